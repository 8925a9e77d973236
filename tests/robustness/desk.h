#pragma once

#include "../support/sandbox.h"

namespace martlet {

inline std::string martletProgram() {
    return QCoreApplication::applicationDirPath().toStdString() + "/../bin/martlet";
}

/// A user's folder with two versions of a library, v1 and v2, and the output of v1 in out/ beside a file of theirs.
class Desk {
public:
    Desk() {
        copyTree("tests/cli/fixtures", folder());
        writeScratchFile(path("out/csharp/Mine.cs"), "mine");
        runIn(folder(), martletProgram(), generating("v1"));
    }

    static Words generating(const std::string& version) {
        // The namespace changes every C# file, and the rule makes one come and go.
        return {"generate",    version + "/Shop.swiftinterface",
                "--namespace", "Shop=" + version,
                "--exclude",   version == "v1" ? "Shop.Receipt" : "Shop.Coupon",
                "--quiet",     "-o",
                "out"};
    }

    const Sandbox& box() const { return m_box; }
    std::string folder() const { return m_box.path("desk"); }
    std::string path(const std::string& name) const { return cat(folder(), "/", name); }

    /// `launcher` is a command that runs the words after it.
    Outcome run(Words launcher, const std::string& program, const Words& arguments) const {
        launcher.push_back(program);
        append(launcher, arguments);
        return runCommand({"/usr/bin/env", launcher, folder()}, Job());
    }
    Outcome martlet(const Words& arguments) const { return run({}, martletProgram(), arguments); }

    /// Without what a killed build was preparing, which the next one removes.
    Files output() const {
        Files files = contentsOf(path("out"));
        std::erase_if(files, [](const auto& file) { return file.first.starts_with(".martlet-staging/"); });
        return files;
    }

private:
    Sandbox m_box;
};

} // namespace martlet
