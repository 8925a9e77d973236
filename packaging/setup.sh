#!/usr/bin/env bash
# Installs what is missing for each argument: "build", "swift", "lint" or "sanitize".
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=packaging/common.sh
source "$here/common.sh"

as_root() {
    if [[ $EUID -eq 0 ]]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        fail "This needs root, and there is no sudo: $*"
    fi
}

is_installed() { [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]; }

is_debian_12() { grep -qsx 'VERSION_ID="12"' /etc/os-release; }

has_fresh_lists=false
refresh_lists() {
    $has_fresh_lists && return
    # A third party's broken source must not stop the set-up.
    as_root apt-get update -qq || say "apt-get update reported errors; going on with the lists that there are"
    has_fresh_lists=true
}

install_packages() {
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [[ ${#missing[@]} -eq 0 ]] && return
    say "Installing ${missing[*]}"
    refresh_lists
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_group() {
    local packages
    read -ra packages <<<"$(sed -n "s/^$1 //p" "$here/debian-packages.txt" | tr '\n' ' ')"
    install_packages "${packages[@]}"
}

install_libraries() {
    install_group build
    if is_debian_12; then
        install_group debian12
        if [[ ! -f $prefix/highlighting/copyright ]]; then
            refresh_lists # the archive to fetch the source from is read from them
            "$here/highlighting.sh"
        fi
    else
        install_group debian13
    fi
}

dotnet_from_conda() {
    local root=$prefix/dotnet/lib/dotnet
    has micromamba && [[ ! -e $HOME/.dotnet/dotnet ]] || return 1
    micromamba create --yes --quiet --prefix "$prefix/dotnet" --override-channels --channel conda-forge \
        'dotnet-sdk=10' || return 1
    if [[ -d $HOME/.dotnet ]]; then
        ln -sf "$root/dotnet" "$HOME/.dotnet/dotnet"
    else
        ln -sfn "$root" "$HOME/.dotnet"
    fi
}

dotnet_from_microsoft() {
    local installer
    installer=$(curl --fail --silent --show-error --location https://dot.net/v1/dotnet-install.sh) &&
        bash -s -- --channel 10.0 --install-dir "$HOME/.dotnet" <<<"$installer"
}

install_dotnet() {
    find_dotnet >/dev/null && return
    say "Installing the .NET 10 SDK at ~/.dotnet"
    dotnet_from_conda || dotnet_from_microsoft || true
    find_dotnet >/dev/null || fail "Install the .NET 10 SDK from https://dotnet.microsoft.com/download and try again."
}

# Debian 13 has Swift 6; what Debian 12 has under that name is too old.
install_swift() {
    has swiftc && return
    if is_debian && ! is_debian_12; then
        install_packages swiftlang swiftlang-dev
    fi
    has swiftc || fail "Install Swift 6.0 or later from https://www.swift.org/install, put swiftc on PATH and try again."
}

is_debian || say "This is not Debian: install the libraries that docs/building.md lists yourself."
# Swift comes first, so that its absence shows before the long downloads.
[[ " $* " == *" swift "* ]] && install_swift
if [[ " $* " == *" build "* ]]; then
    if is_debian; then
        install_libraries
    fi
    install_dotnet
fi
for group in lint sanitize; do
    if [[ " $* " == *" $group "* ]] && is_debian; then
        install_group "$group"
    fi
done
