#include "locate/toolchain_modules.h"

#include "locate/binary_module.h"
#include "locate/prebuilt.h"
#include "locate/targets.h"
#include "toolchain/toolchain.h"

namespace martlet {

const Words& foundationModules() {
    static const Words names{"FoundationEssentials", "FoundationInternationalization", "Foundation"};
    return names;
}

bool isToolchainModule(std::string_view name) {
    return name == "Dispatch" || holds(foundationModules(), name);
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
        return variant->interfacePath.empty() ? printInterface(module, *variant, job) : variant->interfacePath;
    } catch (const Failure& failure) {
        job.log(failure.what());
        return {};
    }
}

} // namespace martlet
