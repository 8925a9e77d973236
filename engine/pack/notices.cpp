#include "pack/notices.h"

#include "model/embedded_file.h"
#include "model/text.h"

namespace martlet {

std::span<const EmbeddedFile> licenceTexts();

std::string licenceOfMartlet() {
    return std::string(embeddedText(licenceTexts(), "LICENSE"));
}

OutputFile runtimeNotices() {
    const auto text = [](std::string_view path) { return embeddedText(licenceTexts(), path); };
    return {"Martlet.Runtime.NOTICES.txt", cat("Martlet.Runtime.dll and libMartletRuntime\n\n", licenceOfMartlet(),
                                               "\n\n", text("licenses/Swift.txt"), "\n\n", text("licenses/ICU.txt"))};
}

} // namespace martlet
