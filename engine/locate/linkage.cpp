#include "locate/linkage.h"

#include "support/files.h"

#include <llvm/Object/ELF.h>
#include <llvm/Support/MemoryBuffer.h>

namespace martlet {

std::optional<Linkage> readLinkage(const std::string& path) {
    using namespace llvm;
    const auto buffer = MemoryBuffer::getFile(path, false, false);
    if (!buffer || !(*buffer)->getBuffer().starts_with("\177ELF\2\1"))
        return std::nullopt;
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
