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
