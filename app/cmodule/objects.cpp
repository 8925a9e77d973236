#include "objects.h"

#include "clang.h"
#include "model/text.h"
#include "support/files.h"
#include "toolchain/make_rule.h"
#include "toolchain/messages.h"

namespace martlet::c {
namespace {

/// GCC and clang each list the headers that they read when the environment asks, so the command stays as it is.
Command commandFor(const Json& request, const std::string& source, const std::string& output) {
    Command command{.folder = textIn(request, "folder"),
                    .environment = {"SUNPRO_DEPENDENCIES=/dev/stdout", "CC_PRINT_HEADERS=1", "CCACHE_DISABLE=1",
                                    cat("CC_PRINT_HEADERS_FILE=", output, ".headers")}};
    // With a relative path, the object does not depend on where the project is.
    const std::string relative = relativePath(source, command.folder);
    const std::string spelled = relative.starts_with('-') || relative.starts_with('@') ? "./" + relative : relative;
    for (const std::string& word : textsIn(request, "command"))
        command.arguments.push_back(withReplaced(withReplaced(word, "__SOURCES__", spelled), "__OUTPUT__", output));
    const std::string program = command.arguments.at(0);
    command.arguments.erase(command.arguments.begin());
    command.program =
        program.find('/') == std::string::npos ? findProgram(program) : absolutePath(program, command.folder);
    if (!isFile(command.program))
        throw Failure(source, cat("it cannot be compiled: there is no program called '", program, "'"));
    return command;
}

/// For a compiler that does not say.
Words headersFoundByClang(const std::string& source, const Words& flags) {
    const Index index(clang_createIndex(0, 0), clang_disposeIndex);
    const TranslationUnit unit = parse(index, source, flags, {});
    return unit ? includedFilesOf(unit.get()) : Words();
}

Words inputsOf(const Command& command, const Outcome& outcome, const std::string& source, const std::string& output,
               const Words& flags) {
    Words inputs = prerequisitesIn(outcome.out);
    if (const std::string list = output + ".headers"; isFile(list))
        for (const std::string& line : linesIn(readFile(list)))
            inputs.push_back(withReplaced(line, "\\\\", "\\"));
    removeTree(output + ".headers");
    if (inputs.empty())
        inputs = headersFoundByClang(source, flags);
    for (std::string& input : inputs)
        input = absolutePath(input, command.folder);
    inputs.push_back(command.program);
    return inputs;
}

} // namespace

Json compileObjects(const Json& request, const Job& job) {
    const std::span<const Json> wanted = objectsIn(request, "objects");
    std::vector<Json> objects(wanted.size());
    const Words flags = textsIn(request, "flags");
    ProcessPool pool(job);
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        const std::string& source = textIn(wanted[index], "source");
        const std::string& output = textIn(wanted[index], "output");
        const Command command = commandFor(request, source, output);
        pool.add(command, [=, &objects](const Outcome& outcome) {
            requireSuccess(command, {outcome.succeeded, outcome.signal, {}, outcome.err}, source, "compiling it");
            if (!isFile(output))
                throw Failure(source, "the command wrote no object file: " + shellLine(command));
            objects[index] = objectOf({{"inputs", arrayOf(inputsOf(command, outcome, source, output, flags))}});
        });
    }
    pool.wait();
    return objectOf({{"objects", arrayOf(std::move(objects))}});
}

} // namespace martlet::c
