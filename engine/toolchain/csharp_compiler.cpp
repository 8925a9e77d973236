#include "toolchain/csharp_compiler.h"

#include "model/text.h"
#include "support/environment.h"
#include "support/files.h"
#include "support/hash.h"

#include <QFile>

#include <unistd.h>

namespace martlet {
namespace {

constexpr std::uint64_t defaultIdleSeconds = 300;

/// The server opens the files itself, so it serves only those who see the same ones. It is not the one of
/// `dotnet build`, which would inherit its settings.
std::string serverName(const DotnetToolchain& dotnet) {
    const std::string mounts = QFile::symLinkTarget("/proc/self/ns/mnt").toStdString();
    return Key("martlet-csc").add({std::to_string(::geteuid()), nameOf(mounts), dotnet.compiler}).name();
}

Command toolOf(const DotnetToolchain& dotnet, Words arguments) {
    Command command{dotnet.host, std::move(arguments)};
    // By default .NET optimises so much of the compiler that a small build spends more on that than on compiling.
    command.environment = {"DOTNET_TC_CallCountThreshold=0x2000", "DOTNET_TieredPGO=0", "DOTNET_gcConcurrent=0",
                           "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_EnableDiagnostics=0"};
    // The server's launcher finds .NET by these.
    append(command.environment, {"DOTNET_ROOT=" + dotnet.root, cat("DOTNET_HOST_PATH=", dotnet.root, "/dotnet")});
    return command;
}

} // namespace

Command csharpCompiler(const DotnetToolchain& dotnet) {
    Words arguments{dotnet.compiler, "-noconfig"};
    if (const std::uint64_t seconds = numberInEnvironment("MARTLET_CSHARP_IDLE_SECONDS", defaultIdleSeconds))
        append(arguments, {"-shared:" + serverName(dotnet), "-keepalive:" + std::to_string(seconds)});
    return toolOf(dotnet, std::move(arguments));
}

Command stopCsharpServer(const DotnetToolchain& dotnet) {
    return toolOf(dotnet,
                  {parentOf(dotnet.compiler) + "/VBCSCompiler.dll", "-shutdown", "-pipename:" + serverName(dotnet)});
}

} // namespace martlet
