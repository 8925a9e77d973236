#!/usr/bin/env bash
# Builds KSyntaxHighlighting for Qt 6 from Debian's source package, where Debian packages it for Qt 5 only.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

say "Building KSyntaxHighlighting for Qt 6 into $prefix/highlighting"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# A private source list, derived from the system's, leaves the system's own alone.
mkdir -p lists/partial
# shellcheck disable=SC2016
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
    'Created-By: Packages' 'Label: Debian' 'Component: main' | sort -u >sources.list
[[ -s sources.list ]] || fail "apt knows no Debian archive. Install KSyntaxHighlighting for Qt 6 yourself."
private=(-o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=- -o "Dir::State::lists=$work/lists"
    -o "Dir::Cache=$work")
quietly apt-get "${private[@]}" update
quietly apt-get "${private[@]}" source ksyntax-highlighting

quietly cmake -S ksyntax-highlighting-*/ -B build -G Ninja -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DBUILD_WITH_QT6=ON -DQT_MAJOR_VERSION=6 -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON \
    -DKDE_INSTALL_LIBDIR=lib -DKDE_INSTALL_USE_QT_SYS_PATHS=OFF "-DCMAKE_INSTALL_PREFIX=$prefix/highlighting"
quietly cmake --build build --parallel "$(cores)"

# The folder appears whole or not at all, so an interrupted build is simply run again.
mkdir -p "$prefix"
DESTDIR="$prefix/highlighting.partial" quietly cmake --install build
cp ksyntax-highlighting-*/debian/copyright "$prefix/highlighting.partial/$prefix/highlighting"
rm -rf "$prefix/highlighting"
mv "$prefix/highlighting.partial/$prefix/highlighting" "$prefix/highlighting"
rm -rf "$prefix/highlighting.partial"
