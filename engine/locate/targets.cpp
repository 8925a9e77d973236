#include "locate/targets.h"

#include "model/text.h"

#include <QString>
#include <QSysInfo>

#include <tuple>

namespace martlet {
namespace {

auto usefulness(const Variant& variant) {
    const std::string& target = variant.target;
    return std::tuple(target == hostTarget() && variant.hasModule(), !variant.interfacePath.empty(),
                      !variant.libraryPath.empty(), target.ends_with("-ios"), target.find("-ios") != std::string::npos,
                      architectureOf(target) == "arm64");
}

} // namespace

std::string normalTarget(std::string_view triple) {
    Words parts = splitAt(triple, "-");
    if (parts.size() < 3)
        return std::string(triple);
    if (parts[1] == "linux")
        parts.insert(parts.begin() + 1, "unknown");
    for (std::size_t index = 2; index < parts.size(); ++index)
        parts[index].erase(parts[index].find_last_not_of("0123456789.") + 1);
    std::string& architecture = parts[0];
    std::string& system = parts[2];
    const bool isApple = parts[1] == "apple";
    if (architecture == "arm64" || architecture == "aarch64")
        architecture = isApple ? "arm64" : "aarch64";
    if (system == "macosx")
        system = "macos";
    if (system == "linux")
        parts[1] = "unknown";
    // Old compilers left this out: no such device has an Intel processor.
    if (isApple && system != "macos" && parts.size() == 3 && (architecture == "x86_64" || architecture == "i386"))
        parts.emplace_back("simulator");
    return join(parts, "-");
}

std::string versionOf(std::string_view target) {
    const Words parts = splitAt(target, "-");
    const std::string system = parts.empty() ? "" : parts[parts.size() < 3 ? 0 : 2];
    return system.substr(system.find_last_not_of("0123456789.") + 1);
}

const std::string& hostTarget() {
    static const std::string host =
        normalTarget(cat(QSysInfo::buildCpuArchitecture().toStdString(),
                         QSysInfo::kernelType() == "darwin" ? "-apple-macos" : "-unknown-linux-gnu"));
    return host;
}

std::string architectureOf(std::string_view triple) {
    return std::string(triple.substr(0, triple.find('-')));
}

bool isAppleTarget(std::string_view triple) {
    return triple.find("-apple-") != std::string_view::npos;
}

bool targetsFit(std::string_view one, std::string_view other) {
    return one.empty() || other.empty() || normalTarget(one) == normalTarget(other) || architectureOf(one) == other ||
           architectureOf(other) == one;
}

const Variant* pickVariant(const Offer& offer, const std::string& target) {
    const Variant* best = nullptr;
    for (const Variant& variant : offer.variants) {
        if (targetsFit(variant.target, target) && (best == nullptr || usefulness(variant) > usefulness(*best)))
            best = &variant;
    }
    return best;
}

} // namespace martlet
