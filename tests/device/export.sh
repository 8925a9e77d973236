#!/usr/bin/env bash
# Exports the end-to-end cases as one .NET app: export.sh MARTLET TARGET DIR [CASE...]
# TARGET is one of Martlet's platforms, or "host" for a console program. `dotnet run --project DIR/app` runs it.
set -euo pipefail
martlet=$1 target=$2
mkdir -p "$3"
out=$(cd "$3" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
cases=$here/../e2e/cases
shift 3

options=(--target "$target") framework=net10.0-${target%-simulator} runtime=
case $target in
host) options=(-q) framework=net10.0 ;;
ios | tvos) runtime=$target-arm64 ;;
esac

# Left out are the cases that bind the toolchain's own modules, which Apple's SDKs do not have in that form.
if (($# == 0)); then
    for folder in "$cases"/*; do
        [[ -f $folder/args || $folder == */foreign ]] || set -- "$@" "${folder##*/}"
    done
fi

# As `#if compiler(>=6.1)` in a case's Swift.
minor=$(swiftc --version 2>&1 | sed -nE 's/.*Swift version 6\.([0-9]+).*/\1/p')
defines=
for version in 1 2; do
    ((${minor:-99} < version)) || defines+=";SWIFT_6_$version"
done

rm -rf "$out/app" "$out/cases"
mkdir -p "$out/app"
cp "$here/App.csproj" "$here/Program.cs" "$out/app"
cat >"$out/Cases.props" <<END
<Project>
  <PropertyGroup>
    <TargetFramework>$framework</TargetFramework>
    <CaseRuntime>$runtime</CaseRuntime>
    <CaseNames>$*</CaseNames>
    <DefineConstants>\$(DefineConstants)$defines</DefineConstants>
  </PropertyGroup>
</Project>
END

for name in "$@"; do
    inputs=("$cases/$name"/*.martlet.json)
    [[ -f ${inputs[0]} ]] || inputs=("$cases/$name"/*/)
    "$martlet" build "${inputs[@]}" "${options[@]}" -o "$out/bindings/$name"
    mkdir -p "$out/cases/$name"
    cp "$cases/$name"/*.cs "$here/../e2e/Check.cs" "$out/cases/$name"
    cp "$here/Case.csproj" "$out/cases/$name/Case.$name.csproj"
done
