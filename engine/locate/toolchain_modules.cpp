#include "locate/toolchain_modules.h"

#include "locate/binary_module.h"
#include "locate/prebuilt.h"
#include "locate/targets.h"
#include "model/text.h"
#include "support/cache.h"
#include "support/process.h"
#include "toolchain/messages.h"
#include "toolchain/toolchain.h"

namespace martlet {
namespace {

/// Their private parts need headers that the toolchain leaves out, so the compiler cannot print their interfaces.
const Words& foundationAddOns() {
    static const Words names{"FoundationNetworking", "FoundationXML"};
    return names;
}

/// Swift 6.1 and later can print what a client sees. That omits storage, so no struct counts as having a fixed layout.
std::string synthesizeInterface(const std::string& module, const SwiftToolchain& swift, const Job& job) {
    const std::string name = cat("/", module, ".swiftinterface");
    const Key key = Key("synthesized").add({swift.version, module});
    return cachedEntry(key,
                       [&](const std::string& folder) {
                           job.progress({"print interface", module});
                           const Outcome outcome = runCommand(
                               {swift.resourceFolder + "/../../bin/swift-synthesize-interface",
                                {"-module-name", module, "-target", swift.target, "-print-fully-qualified-types"}},
                               job);
                           if (!outcome.succeeded)
                               throw Failure(
                                   {}, cat("the interface of ", module, " cannot be printed:\n", lastWordsOf(outcome)));
                           std::string text = cat("// swift-module-flags: -target ", swift.target,
                                                  " -enable-library-evolution -module-name ", module, "\n");
                           for (const std::string& line : linesIn(outcome.out))
                               text += withReplaced(line, "@frozen ", "") + '\n';
                           writeScratchFile(folder + name, text);
                       }) +
           name;
}

} // namespace

const Words& foundationModules() {
    static const Words names{"FoundationEssentials", "FoundationInternationalization", "Foundation"};
    return names;
}

bool isFoundationModule(std::string_view name) {
    return holds(foundationModules(), name) || holds(foundationAddOns(), name);
}

bool isToolchainModule(std::string_view name) {
    return name == "Dispatch" || isFoundationModule(name);
}

std::string toolchainInterface(const std::string& module, const std::string& target, const Job& job) {
    if (isAppleTarget(target))
        return {};
    try {
        const SwiftToolchain swift = findSwift(job);
        // Swift 6.0 has Dispatch in a folder for the architecture.
        const std::string architecture = swift.target.substr(0, swift.target.find('-'));
        const std::string path = findModule(module, {swift.runtimeFolder, swift.runtimeFolder + '/' + architecture});
        if (path.empty() || !targetsFit(target, swift.target))
            return {};
        const Offer offer = offerOfModule(path, {});
        const Variant* variant = pickVariant(offer, normalTarget(swift.target));
        if (!variant)
            return {};
        if (!variant->interfacePath.empty())
            return variant->interfacePath;
        return holds(foundationAddOns(), module) ? synthesizeInterface(module, swift, job)
                                                 : printInterface(module, *variant, job);
    } catch (const Failure& failure) {
        job.log(failure.what());
        return {};
    }
}

} // namespace martlet
