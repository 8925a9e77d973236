#!/usr/bin/env bash
# Follows a tutorial word for word: runs each sh block, saves each block that comes after "Save this as `FILE`:",
# and compares each text block with the end of what the commands before it printed.
set -euo pipefail
page=$(<"$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/user"
cd "$work/user"
export NUGET_PACKAGES=$work/packages DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false

compared=0
finish_block() {
    case $language in
    sh)
        printf '%s' "$block"
        eval "$block" >"$work/printed" </dev/null
        ;;
    text)
        diff <(printf '%s' "$block") <(tail -n "$(printf '%s' "$block" | wc -l)" "$work/printed")
        compared=$((compared + 1))
        ;;
    *)
        mkdir -p "$(dirname "$file")"
        printf '%s' "$block" >"$file"
        ;;
    esac
}
trap 'cat "$work/printed" >&2' ERR
set -E

language=''
# shellcheck disable=SC2016
saving='Save this as `([^`]+)`:$'
while IFS= read -r line; do
    if [[ -z $language && $line == '```'?* ]]; then
        language=${line:3} block=''
    elif [[ $line == '```' ]]; then
        finish_block
        language=''
    elif [[ -n $language ]]; then
        block+=$line$'\n'
    elif [[ $line =~ $saving ]]; then
        file=${BASH_REMATCH[1]}
    fi
done <<<"$page"
((compared > 0))
echo "$compared outputs are as the page says"
