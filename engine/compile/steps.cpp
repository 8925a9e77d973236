#include "compile/steps.h"

#include "model/text.h"
#include "support/cache.h"
#include "support/parallel.h"
#include "toolchain/messages.h"

#include <map>
#include <set>
#include <utility>

namespace martlet {
namespace {

constexpr std::string_view printedName = "/printed.txt";
constexpr std::string_view errorsName = "/errors.txt";

class Runner {
public:
    explicit Runner(const Job& job) : m_job(job), m_pool(job) {}

    void run(Steps& steps) {
        std::vector<Step*> ready;
        for (Step& step : steps) {
            if (!step.folder.empty() || step.failure)
                continue;
            m_ranks[&step] = static_cast<std::size_t>(m_total++);
            for (const Step* need : step.needs) {
                if (need->folder.empty()) {
                    m_dependents[need].push_back(&step);
                    ++m_unmet[&step];
                }
            }
            if (!m_unmet.contains(&step))
                ready.push_back(&step);
        }
        for (Step* step : ready)
            start(*step);
        m_pool.wait();
    }

private:
    void start(Step& step) {
        m_job.checkCancelled();
        Recipe recipe = step.recipe();
        static const std::vector<SourceFile> none;
        const std::vector<SourceFile>& sources = recipe.sources == nullptr ? none : *recipe.sources;
        recipe.key.add(hashesOf(sources));
        if (const std::string entry = findEntry(recipe.key); !entry.empty())
            return finish(step, entry);
        // Where things are looked for does not change a result, but may cause a failure.
        const Key failureKey = Key("failure").add(recipe.key.name()).add(shellLine(recipe.command));
        if (const std::string entry = findEntry(failureKey); !entry.empty())
            return fail(step, {.out = readFile(cat(entry, printedName)), .err = readFile(cat(entry, errorsName))});
        const auto [running, isFirst] = m_running.try_emplace(recipe.key.name());
        running->second.push_back(&step);
        step.failureKey = failureKey;
        if (!isFirst)
            return;

        const Draft& draft = m_drafts.try_emplace(&step).first->second;
        Words inputs;
        const std::vector<SourceFile> scratch = recipe.scratchFiles ? recipe.scratchFiles() : none;
        for (const std::vector<SourceFile>* files : {&sources, &scratch}) {
            for (const SourceFile& file : *files) {
                if (!staysInside(file.path))
                    throw Failure(file.path, "a generated file cannot have this name");
                writeScratchFile(cat(draft.path(), "/", file.path), file.text);
                appendNew(inputs, cat(draft.path(), "/", splitAt(file.path, "/").front()));
            }
        }
        recipe.command.folder = draft.path();
        if (recipe.folderArgument)
            recipe.command.arguments.push_back(recipe.folderArgument(realPath(draft.path())));
        m_job.progress({step.stage, step.name, m_done, m_total});
        auto whenDone = [this, &step, inputs, key = recipe.key, command = recipe.command](Outcome outcome) {
            requireNoMishap(command, outcome);
            onExit(step, key, inputs, std::move(outcome));
        };
        m_pool.add(recipe.command, std::move(whenDone), m_ranks.at(&step));
    }

    /// Remembered, since each order of `compileTogether` has a step with the runtime's sources.
    const Words& hashesOf(const std::vector<SourceFile>& sources) {
        const auto [entry, isNew] = m_hashes.try_emplace(&sources, sources.size());
        Words& hashes = entry->second;
        if (isNew)
            inParallel(sources.size(),
                       [&](std::size_t index) { hashes[index] = sources[index].path + hashOf(sources[index].text); });
        return hashes;
    }

    void onExit(Step& step, const Key& key, const Words& inputs, Outcome outcome) {
        const auto draft = m_drafts.extract(&step);
        m_job.progress({step.stage, step.name, m_done + 1, m_total});
        const std::vector<Step*> alike = std::move(m_running.extract(key.name()).mapped());
        if (!outcome.succeeded) {
            for (Step* one : alike)
                fail(*one, outcome);
            return;
        }
        for (const std::string& input : inputs)
            removeTree(input);
        writeScratchFile(cat(draft.mapped().path(), printedName), outcome.out + outcome.err);
        const std::string entry = draft.mapped().publish(key);
        for (Step* one : alike)
            finish(*one, entry);
    }

    void fail(Step& step, Outcome outcome) {
        ++m_done;
        step.failure = std::move(outcome);
    }

    void finish(Step& step, const std::string& entry) {
        ++m_done;
        step.folder = entry;
        step.printed = readFile(cat(entry, printedName));
        for (Step* dependent : m_dependents[&step]) {
            if (--m_unmet[dependent] == 0)
                start(*dependent);
        }
    }

    const Job& m_job;
    std::map<const Step*, std::vector<Step*>> m_dependents;
    std::map<const Step*, int> m_unmet;
    std::map<const Step*, std::size_t> m_ranks;
    std::map<const Step*, Draft> m_drafts;
    std::map<std::string, std::vector<Step*>> m_running; ///< by the name of their key
    std::map<const std::vector<SourceFile>*, Words> m_hashes;
    int m_done = 0;
    int m_total = 0;
    ProcessPool m_pool; ///< last, so that the tools end before their folders go
};

} // namespace

std::vector<const Step*> withAllNeeds(const std::vector<const Step*>& steps) {
    std::vector<const Step*> all;
    std::set<const Step*> seen;
    const auto add = [&](const std::vector<const Step*>& more) {
        std::copy_if(more.begin(), more.end(), std::back_inserter(all),
                     [&](const Step* step) { return seen.insert(step).second; });
    };
    add(steps);
    for (std::size_t index = 0; index < all.size(); ++index)
        add(all[index]->needs);
    return all;
}

void rememberFailure(const Step& step) {
    if (!step.failureKey || !step.failure)
        return;
    cachedEntry(*step.failureKey, [&](const std::string& folder) {
        writeScratchFile(cat(folder, printedName), step.failure->out);
        writeScratchFile(cat(folder, errorsName), step.failure->err);
    });
}

void runSteps(Steps& steps, const Job& job) {
    Runner(job).run(steps);
}

} // namespace martlet
