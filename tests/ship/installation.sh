#!/usr/bin/env bash
# Installs a build, moves the tree, and binds a library with it. Arguments: cmake, and the build folder.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$1" --install "$2" --prefix "$work/first" --strip >/dev/null
tree="$work/moved à part"
mv "$work/first" "$tree"
cd "$work"
set -x

for program in "$2"/bin/martlet*; do
    test -x "$tree/bin/${program##*/}"
    dynamic=$(readelf --dynamic "$tree/bin/${program##*/}" | sed -n "/PATH/p")
    [[ $dynamic != *"$2"* ]]
done
QT_QPA_PLATFORM=offscreen "$tree/bin/martlet-explorer" --version
[[ $(gzip -dc "$tree/share/man/man1/martlet-explorer.1.gz") == *'.SS martlet pack'* ]]
bash -n "$tree/share/bash-completion/completions/martlet"
icon=$(sed -n 's/^Icon=//p' "$tree"/share/applications/*.desktop)
test -f "$tree/share/icons/hicolor/scalable/apps/$icon.svg"
grep -F "\"$(sed -n 's/^MimeType=\(.*\);/\1/p' "$tree"/share/applications/*.desktop)\"" "$tree/share/mime/packages/martlet.xml"
grep -F "$(basename "$tree"/share/applications/*.desktop)" "$tree"/share/metainfo/*.xml

mkdir Shop
echo 'public func answer() -> Int { 42 }' >Shop/Shop.swift
"$tree/bin/martlet" build Shop --strict -o out
test -f out/lib/Shop.dll

# Every link between the installed pages leads somewhere.
set +x
find "$tree/share/doc" -name '*.md' | while read -r page; do
    { grep -o '](\([^):#]\+\)[)#]' "$page" || true; } | while read -r link; do
        ls "$(dirname "$page")/${link:2:-1}" >/dev/null
    done
done
