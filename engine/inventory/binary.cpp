// All formats are read in this one file, since LLVM's headers for them are slow to compile.

#include "inventory/binary.h"

#include "inventory/inventory.h"
#include "inventory/stub_faults.h"
#include "model/diagnostic.h"
#include "model/text.h"
#include "support/words.h"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ELFObjectFile.h>
#include <llvm/Object/MachO.h>
#include <llvm/Object/MachOUniversal.h>
#include <llvm/Support/DataExtractor.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/TextAPI/InterfaceFile.h>
#include <llvm/TextAPI/TextAPIReader.h>

#include <algorithm>
#include <functional>

namespace martlet {
namespace {

namespace macho = llvm::MachO;
namespace object = llvm::object;

/// The code for one architecture. It has several targets if it serves both macOS and Mac Catalyst.
struct Slice {
    std::vector<std::string> targets;
    std::function<void(std::vector<Export>&)> collect;
};

struct Unreadable {
    std::string cause;
};

Unreadable damaged(llvm::StringRef detail) {
    return {cat("the library is damaged or cut off: ", detail.trim())};
}

void check(llvm::Error error) {
    if (error)
        throw damaged(toString(std::move(error)));
}

template <typename Value>
Value take(llvm::Expected<Value> value) {
    check(value.takeError());
    return std::move(*value);
}

std::string withoutUnderscore(llvm::StringRef name) {
    name.consume_front("_");
    return name.str();
}

template <typename Symbols>
void collectSymbols(const Symbols& symbols, bool isMachO, std::vector<Export>& exports) {
    using Flag = object::SymbolRef;
    constexpr unsigned wanted = Flag::SF_Global | Flag::SF_Exported;
    constexpr unsigned unwanted = Flag::SF_Undefined | Flag::SF_Hidden | Flag::SF_FormatSpecific;
    for (const object::SymbolRef& symbol : symbols) {
        if ((take(symbol.getFlags()) & (wanted | unwanted)) != wanted)
            continue;
        const llvm::StringRef name = take(symbol.getName());
        exports.push_back({isMachO ? withoutUnderscore(name) : name.str(), take(symbol.getValue())});
    }
}

/// The trie is what the loader reads, and it survives stripping.
void collectTrie(const object::MachOObjectFile& file, std::vector<Export>& exports) {
    llvm::Error error = llvm::Error::success();
    for (const object::ExportEntry& entry : file.exports(error))
        exports.push_back({withoutUnderscore(entry.name()), entry.address()});
    check(std::move(error));
}

std::string appleTarget(macho::Architecture architecture, macho::PlatformType platform) {
    return cat(getArchitectureName(architecture), "-apple-", getOSAndEnvironmentName(platform));
}

std::vector<std::string> targetsOf(const object::MachOObjectFile& file) {
    const macho::Architecture architecture =
        macho::getArchitectureFromCpuType(file.getHeader().cputype, file.getHeader().cpusubtype);
    // The older load commands do not say whether they mean the simulator, but only it ran on Intel.
    const bool isIntel = file.getArch() == llvm::Triple::x86 || file.getArch() == llvm::Triple::x86_64;
    const auto platformOf = [&](const object::MachOObjectFile::LoadCommandInfo& command) {
        switch (command.C.cmd) {
        case macho::LC_BUILD_VERSION:
            return file.getBuildVersionLoadCommand(command).platform;
        case macho::LC_VERSION_MIN_MACOSX:
            return std::uint32_t{macho::PLATFORM_MACOS};
        case macho::LC_VERSION_MIN_IPHONEOS:
            return std::uint32_t{isIntel ? macho::PLATFORM_IOSSIMULATOR : macho::PLATFORM_IOS};
        case macho::LC_VERSION_MIN_TVOS:
            return std::uint32_t{isIntel ? macho::PLATFORM_TVOSSIMULATOR : macho::PLATFORM_TVOS};
        case macho::LC_VERSION_MIN_WATCHOS:
            return std::uint32_t{isIntel ? macho::PLATFORM_WATCHOSSIMULATOR : macho::PLATFORM_WATCHOS};
        default:
            return std::uint32_t{macho::PLATFORM_UNKNOWN};
        }
    };
    std::vector<std::string> targets;
    for (const auto& command : file.load_commands()) {
        // LLVM has no name for a platform that is newer than itself.
        const std::uint32_t platform = platformOf(command);
        if (platform != macho::PLATFORM_UNKNOWN && platform <= macho::PLATFORM_XROS_SIMULATOR)
            targets.push_back(appleTarget(architecture, static_cast<macho::PlatformType>(platform)));
    }
    if (targets.empty())
        targets.push_back(cat(getArchitectureName(architecture), "-apple-darwin"));
    return targets;
}

Slice machOSlice(llvm::MemoryBufferRef bytes) {
    const std::shared_ptr<object::MachOObjectFile> file = take(object::ObjectFile::createMachOObjectFile(bytes));
    return {targetsOf(*file), [file](std::vector<Export>& exports) {
                if (file->getDyldInfoExportsTrie().empty() && file->getDyldExportsTrie().empty())
                    collectSymbols(file->symbols(), true, exports);
                else
                    collectTrie(*file, exports);
            }};
}

Slice elfSlice(llvm::MemoryBufferRef bytes) {
    const std::shared_ptr<object::ObjectFile> file = take(object::ObjectFile::createELFObjectFile(bytes));
    const bool isAndroid = llvm::any_of(file->sections(), [](const object::SectionRef& section) {
        return take(section.getName()) == ".note.android.ident";
    });
    return {{cat(llvm::Triple::getArchTypeName(file->getArch()), "-unknown-linux-", isAndroid ? "android" : "gnu")},
            [file](std::vector<Export>& exports) {
                if (file->isRelocatableObject())
                    collectSymbols(file->symbols(), false, exports);
                else
                    collectSymbols(llvm::cast<object::ELFObjectFileBase>(*file).getDynamicSymbolIterators(), false,
                                   exports);
            }};
}

/// Nothing if the bytes are neither ELF nor thin Mach-O.
std::optional<Slice> objectSlice(llvm::MemoryBufferRef bytes) {
    using Magic = llvm::file_magic;
    switch (llvm::identify_magic(bytes.getBuffer())) {
    case Magic::elf_relocatable:
    case Magic::elf_executable:
    case Magic::elf_shared_object:
        return elfSlice(bytes);
    case Magic::macho_object:
    case Magic::macho_executable:
    case Magic::macho_bundle:
    case Magic::macho_dynamically_linked_shared_lib:
    case Magic::macho_dynamically_linked_shared_lib_stub:
        return machOSlice(bytes);
    case Magic::bitcode:
        throw Unreadable{"it holds LLVM bitcode, not machine code; build it without link-time optimisation"};
    default:
        return std::nullopt;
    }
}

/// An archive that is cut between two members shows it only in its index. LLVM follows those offsets unchecked.
void checkIndex(const object::Archive& archive) {
    using Format = object::Archive;
    const bool isGnu = archive.kind() == Format::K_GNU || archive.kind() == Format::K_GNU64;
    const bool isWide = archive.kind() == Format::K_GNU64 || archive.kind() == Format::K_DARWIN64;
    const std::uint8_t width = isWide ? 8 : 4;
    const llvm::DataExtractor index(archive.getSymbolTable(), /*IsLittleEndian=*/!isGnu, width);
    if (index.size() == 0 || archive.kind() == Format::K_COFF)
        return;
    // GNU's starts with a count of offsets; BSD's with the size of its pairs of name and offset.
    llvm::DataExtractor::Cursor cursor(0);
    std::uint64_t count = index.getAddress(cursor) / (isGnu ? 1U : 2U * width);
    std::uint64_t last = 0;
    for (; count > 0 && cursor; --count) {
        index.skip(cursor, isGnu ? 0 : width);
        last = std::max(last, index.getAddress(cursor));
    }
    check(cursor.takeError());
    if (last >= archive.getData().size())
        throw damaged("its index names a member past its end");
}

Slice archiveSlice(llvm::MemoryBufferRef bytes) {
    const auto archive = take(object::Archive::create(bytes));
    // Its members are paths, which could name any file or device.
    if (archive->isThin())
        throw Unreadable{"a thin archive holds no code of its own; make it without ar's T option"};
    std::vector<object::Archive::Child> children;
    llvm::Error error = llvm::Error::success();
    for (const object::Archive::Child& child : archive->children(error))
        children.push_back(child);
    check(std::move(error));
    checkIndex(*archive);

    std::vector<Slice> members;
    for (const object::Archive::Child& child : children)
        if (std::optional<Slice> member = objectSlice(take(child.getMemoryBufferRef())))
            members.push_back(std::move(*member));
    std::vector<std::string> targets = members.empty() ? std::vector<std::string>() : members.front().targets;
    return {std::move(targets), [members = std::move(members)](std::vector<Export>& exports) {
                for (const Slice& member : members)
                    member.collect(exports);
            }};
}

Slice thinSlice(llvm::MemoryBufferRef bytes) {
    if (llvm::identify_magic(bytes.getBuffer()) == llvm::file_magic::archive)
        return archiveSlice(bytes);
    if (std::optional<Slice> slice = objectSlice(bytes))
        return std::move(*slice);
    throw Unreadable{bytes.getBufferSize() == 0
                         ? "the file is empty"
                         : "not a library: expected ELF, Mach-O, a static archive or a .tbd file"};
}

std::vector<Slice> fatSlices(llvm::MemoryBufferRef bytes) {
    const auto file = take(object::MachOUniversalBinary::create(bytes));
    std::vector<Slice> slices;
    for (const auto& part : file->objects())
        slices.push_back(
            thinSlice({bytes.getBuffer().substr(part.getOffset(), part.getSize()), bytes.getBufferIdentifier()}));
    return slices;
}

void collectStub(const macho::InterfaceFile& stub, const macho::Target& target, std::vector<Export>& exports) {
    for (const macho::Symbol* symbol : stub.symbols()) {
        if (symbol->isUndefined() || !llvm::is_contained(symbol->targets(), target))
            continue;
        const llvm::StringRef name = symbol->getName();
        switch (symbol->getKind()) {
        case macho::EncodeKind::GlobalSymbol:
            exports.push_back({withoutUnderscore(name)});
            break;
        case macho::EncodeKind::ObjectiveCClass:
            exports.push_back({cat("OBJC_CLASS_$_", name)});
            exports.push_back({cat("OBJC_METACLASS_$_", name)});
            break;
        case macho::EncodeKind::ObjectiveCClassEHType:
            exports.push_back({cat("OBJC_EHTYPE_$_", name)});
            break;
        case macho::EncodeKind::ObjectiveCInstanceVariable:
            exports.push_back({cat("OBJC_IVAR_$_", name)});
            break;
        }
    }
}

std::vector<Slice> stubSlices(llvm::MemoryBufferRef text) {
    if (const std::string fault = faultOfStub(text.getBuffer()); !fault.empty())
        throw damaged(fault);
    const std::shared_ptr<macho::InterfaceFile> stub = take(macho::TextAPIReader::get(text));
    std::vector<Slice> slices;
    for (const macho::Target& target : stub->targets())
        slices.push_back({{appleTarget(target.Arch, target.Platform)},
                          [stub, target](std::vector<Export>& exports) { collectStub(*stub, target, exports); }});
    return slices;
}

std::vector<Slice> slicesOf(llvm::MemoryBufferRef bytes) {
    if (llvm::identify_magic(bytes.getBuffer()) == llvm::file_magic::macho_universal_binary)
        return fatSlices(bytes);
    const llvm::StringRef text = withoutByteOrderMark(bytes.getBuffer());
    if (text.starts_with("---") || text.starts_with("{")) {
        // LLVM expects a bare line feed after a stub's first line.
        std::string lines = text.str();
        std::erase(lines, '\r');
        return stubSlices({lines, bytes.getBufferIdentifier()});
    }
    return {thinSlice(bytes)};
}

std::vector<std::string> targetsOf(const std::vector<Slice>& slices) {
    std::vector<std::string> targets;
    for (const Slice& slice : slices)
        llvm::append_range(targets, slice.targets);
    return targets;
}

/// 0 for another architecture, and more the better the rest agrees. Versions do not count.
int likeness(const std::string& target, const std::string& wanted) {
    const llvm::Triple a(target);
    const llvm::Triple b(wanted);
    if (a.getArch() != b.getArch())
        return 0;
    return 1 + 4 * int(a.getSubArch() == b.getSubArch()) + 2 * int(a.getOS() == b.getOS()) +
           int(a.getEnvironment() == b.getEnvironment());
}

const Slice& pick(const std::vector<Slice>& slices, const std::string& wanted) {
    if (slices.empty())
        throw Unreadable{"the library holds no code for any target"};
    if (wanted.empty() || slices.size() == 1)
        return slices.front();
    const Slice* best = nullptr;
    int bestLikeness = 0;
    for (const Slice& slice : slices)
        for (const std::string& target : slice.targets)
            if (const int score = likeness(target, wanted); score > bestLikeness) {
                best = &slice;
                bestLikeness = score;
            }
    if (!best)
        throw Unreadable{cat("the library has no code for ", wanted, "; it has ", join(targetsOf(slices)))};
    return *best;
}

template <typename Use>
auto withSlices(const std::string& path, const Use& use) {
    // Reading a pipe or a device might never end.
    if (bool isSpecial = false; !llvm::sys::fs::is_other(path, isSpecial) && isSpecial)
        throw Failure(path, "cannot read the library: it is not a regular file");
    const auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
    if (!file)
        throw Failure(path, "cannot read the library: " + file.getError().message());
    try {
        return use(slicesOf((*file)->getMemBufferRef()));
    } catch (const Unreadable& error) {
        throw Failure(path, error.cause);
    }
}

} // namespace

std::vector<Export> readBinary(const std::string& path, const std::string& target) {
    return withSlices(path, [&](const std::vector<Slice>& slices) {
        std::vector<Export> exports;
        pick(slices, target).collect(exports);
        return exports;
    });
}

std::vector<std::string> readTargets(const std::string& path) {
    return withSlices(path, [](const std::vector<Slice>& slices) { return targetsOf(slices); });
}

} // namespace martlet
