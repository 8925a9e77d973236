# shellcheck shell=bash
# What the set-up scripts share.

# Where the dependencies that no system package provides are installed.
# shellcheck disable=SC2034
prefix="${XDG_DATA_HOME:-$HOME/.local/share}/martlet"

say() { printf '==> %s\n' "$*" >&2; }

fail() {
    printf 'dev: %s\n' "$*" >&2
    exit 1
}

has() { command -v "$1" >/dev/null; }

cores() { getconf _NPROCESSORS_ONLN; }

# Runs a command, showing what it printed only if it fails.
quietly() {
    local printed
    printed=$("$@" 2>&1) || fail "$printed"$'\n'"$1 failed"
}

is_debian() { grep -qsx 'ID=debian' /etc/os-release; }

# Prints the dotnet that has the .NET 10 SDK, looking where Martlet does.
find_dotnet() {
    local host
    for host in "$(command -v dotnet)" "$HOME/.dotnet/dotnet"; do
        if [[ -x $host && $'\n'$("$host" --list-sdks 2>/dev/null) == *$'\n'10.* ]]; then
            echo "$host"
            return
        fi
    done
    return 1
}
