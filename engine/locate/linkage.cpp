#include "locate/linkage.h"

#include "support/files.h"

#include <llvm/Object/Archive.h>
#include <llvm/Object/ELF.h>
#include <llvm/Object/MachOUniversal.h>
#include <llvm/Support/MemoryBuffer.h>

namespace martlet {
namespace {

/// Of a fat file, the first architecture.
llvm::MemoryBufferRef thinned(llvm::MemoryBufferRef bytes) {
    using namespace llvm;
    if (identify_magic(bytes.getBuffer()) != file_magic::macho_universal_binary)
        return bytes;
    const auto fat = expectedToOptional(object::MachOUniversalBinary::create(bytes));
    if (!fat || (*fat)->getNumberOfObjects() == 0)
        return {};
    const auto first = (*fat)->begin_objects();
    return {bytes.getBuffer().substr(first->getOffset(), first->getSize()), bytes.getBufferIdentifier()};
}

std::unique_ptr<llvm::object::MachOObjectFile> machOFile(llvm::MemoryBufferRef bytes) {
    return expectedToOptional(llvm::object::ObjectFile::createMachOObjectFile(thinned(bytes))).value_or(nullptr);
}

/// A compiler leaves "-framework Name" in an object for each framework that its source imports.
void addAutolinked(llvm::MemoryBufferRef bytes, Words& frameworks) {
    const auto file = machOFile(bytes);
    if (!file)
        return;
    for (const auto& command : file->load_commands()) {
        if (command.C.cmd != llvm::MachO::LC_LINKER_OPTION)
            continue;
        const std::string_view whole(command.Ptr, command.C.cmdsize);
        const Words words = splitAt(whole.substr(sizeof(llvm::MachO::linker_option_command)), {"\0", 1});
        if (words.size() == 2 && words[0] == "-framework")
            appendNew(frameworks, nameOf(words[1]));
    }
}

std::optional<Linkage> machOLinkage(const std::string& path, llvm::MemoryBufferRef bytes) {
    namespace macho = llvm::MachO;
    const auto file = machOFile(bytes);
    if (!file || file->getHeader().filetype != macho::MH_DYLIB)
        return std::nullopt;
    Linkage linkage{nameOf(path)};
    for (const auto& command : file->load_commands()) {
        const std::uint32_t kind = command.C.cmd;
        if (kind != macho::LC_ID_DYLIB && kind != macho::LC_LOAD_DYLIB && kind != macho::LC_LOAD_WEAK_DYLIB &&
            kind != macho::LC_REEXPORT_DYLIB)
            continue;
        // LLVM has checked that the name ends within its command.
        const std::string name = command.Ptr + file->getDylibIDLoadCommand(command).dylib.name;
        if (kind == macho::LC_ID_DYLIB)
            linkage.installName = name;
        else if (name.starts_with('@'))
            (name.find(".framework/") == std::string::npos ? linkage.needed : linkage.frameworks)
                .push_back(nameOf(name));
    }
    return linkage;
}

} // namespace

Words frameworksNeededBy(const std::string& path) {
    using namespace llvm;
    if (const std::optional<Linkage> linkage = readLinkage(path))
        return linkage->frameworks;
    Words frameworks;
    const auto buffer = MemoryBuffer::getFile(path, false, false);
    if (!buffer)
        return frameworks;
    addAutolinked(**buffer, frameworks);
    const auto archive = expectedToOptional(object::Archive::create(thinned(**buffer)));
    if (!archive || (*archive)->isThin())
        return frameworks;
    // Whoever reads its symbols tells of any damage.
    Error error = Error::success();
    for (const object::Archive::Child& child : (*archive)->children(error))
        addAutolinked(expectedToOptional(child.getMemoryBufferRef()).value_or(MemoryBufferRef()), frameworks);
    consumeError(std::move(error));
    return frameworks;
}

bool isStaticLibrary(const std::string& path) {
    return extensionOf(path) == ".a" || (extensionOf(path).empty() && isFile(path) && !readLinkage(path));
}

std::optional<Linkage> readLinkage(const std::string& path) {
    using namespace llvm;
    const auto buffer = MemoryBuffer::getFile(path, false, false);
    if (!buffer)
        return std::nullopt;
    if (!(*buffer)->getBuffer().starts_with("\177ELF\2\1"))
        return machOLinkage(path, **buffer);
    const auto file = expectedToOptional(object::ELF64LEFile::create((*buffer)->getBuffer()));
    const auto sections = file ? expectedToOptional(file->sections()) : std::nullopt;
    if (!sections)
        return std::nullopt;

    Linkage linkage{nameOf(path)};
    for (const auto& section : *sections) {
        if (section.sh_type != ELF::SHT_DYNAMIC)
            continue;
        const auto entries = expectedToOptional(file->getSectionContentsAsArray<object::ELF64LE::Dyn>(section));
        const auto strings = expectedToOptional(file->getLinkAsStrtab(section));
        if (!entries || !strings)
            return std::nullopt;
        for (const auto& entry : *entries) {
            const auto text = [&] { return strings->substr(entry.getVal()).split('\0').first.str(); };
            if (entry.getTag() == ELF::DT_NEEDED) {
                linkage.needed.push_back(text());
            } else if (entry.getTag() == ELF::DT_SONAME) {
                linkage.name = nameOf(text());
            } else if (entry.getTag() == ELF::DT_RUNPATH || entry.getTag() == ELF::DT_RPATH) {
                for (const std::string& folder : splitAt(withReplaced(text(), "${ORIGIN}", "$ORIGIN"), ":"))
                    linkage.searchFolders.push_back(withReplaced(folder, "$ORIGIN", parentOf(realPath(path))));
            }
        }
    }
    return linkage;
}

} // namespace martlet
