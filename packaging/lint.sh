#!/usr/bin/env bash
# "format" lays out the C++, "layout" checks that and the shell scripts, "tidy" runs clang-tidy after a build.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=packaging/common.sh
source packaging/common.sh

# Versions of clang-format lay code out differently, so 19 is preferred.
tool() { command -v "$1-19" || command -v "$1" || fail "$1 is not installed"; }

sources() { find app engine tests -type f \( -name '*.cpp' -o -name "${1:-*.cpp}" \) -print0; }

# A file is passed over if it was clean and the build has not compiled it since, as it does when a header changes.
tidy_file() {
    local stamp=build/tidy/$1.clean object printed
    object=$(ninja -C build -t query "$PWD/$1" 2>/dev/null | sed -n 's/^ *\(.*\.o\)$/\1/p' | tail -n 1) || true
    [[ -n $object && $stamp -nt build/$object && $stamp -nt .clang-tidy ]] && return
    if ! printed=$("$(tool clang-tidy)" --quiet -p build --extra-arg=-w "$1" 2>&1); then
        printf '%s\n' "$printed"
        return 1
    fi
    mkdir -p "$(dirname "$stamp")"
    touch "$stamp"
}

case $1 in
format)
    sources '*.h' | xargs -0 "$(tool clang-format)" -i
    ;;
layout)
    say "clang-format"
    sources '*.h' | xargs -0 "$(tool clang-format)" --dry-run --Werror
    say "shellcheck"
    find packaging resources tests -name '*.sh' -print0 | xargs -0 shellcheck --external-sources dev .ci/run
    ;;
tidy)
    say "clang-tidy"
    sources | xargs -0 -n 1 -P "$(cores)" packaging/lint.sh tidy-file
    say "No findings"
    ;;
tidy-file)
    tidy_file "$2"
    ;;
esac
