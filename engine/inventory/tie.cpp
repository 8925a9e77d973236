#include "demangle/printer.h"
#include "demangle/tree.h"
#include "inventory/inventory.h"
#include "inventory/traits.h"
#include "model/queries.h"
#include "model/text.h"

#include <algorithm>
#include <unordered_set>

namespace martlet {
namespace {

using namespace tying;

/// The compiler rewrites a signature before it mangles it, so what one round leaves untied goes on to a round that
/// compares less. Each ties only pairs that are alone with their key on both sides.
struct Round {
    Precision precision;
    bool comparesType;
    bool comparesRequirements;
};
constexpr Round rounds[] = {
    {Precision::Exact, true, true},  {Precision::Exact, true, false}, {Precision::Rough, true, true},
    {Precision::Rough, true, false}, {Precision::Rough, false, true}, {Precision::Rough, false, false},
};

std::string keyOf(const Traits& traits, const Round& round) {
    const char flags[] = {static_cast<char>(traits.role), traits.isRequirement ? 'r' : '-',
                          traits.isPostfix ? 'p' : '-'};
    return cat(std::string_view(flags, std::size(flags)), traits.module, "\n", traits.owner, "\n", traits.name, "\n",
               round.comparesType ? std::string_view(traits.type) : "", "\n",
               round.comparesRequirements ? spellSet(traits.requirements) : "");
}

/// Whether symbols are named after the declaration. One that has none must not take an overload's.
bool hasMangledSymbols(const Decl& decl) {
    switch (decl.kind) {
    case DeclKind::Module:
    case DeclKind::Extension:
    case DeclKind::TypeAlias:
    case DeclKind::Macro:
        return false;
    default:
        return !decl.attribute("_alwaysEmitIntoClient") && !decl.attribute("_silgen_name") && !decl.attribute("abi");
    }
}

bool isTopLevelFunction(const Graph& graph, const Decl& decl) {
    return decl.kind == DeclKind::Function && graph[decl.parent].kind == DeclKind::Module;
}

/// A top-level function may be called by its symbol, so its types must agree. Only a type that the graph lacks, or
/// a generic one, can have another spelling in the symbol.
bool takesPart(const Graph& graph, const Decl& decl, const Round& round) {
    if (round.precision == Precision::Exact || !isTopLevelFunction(graph, decl))
        return true;
    bool isUncertain = !decl.generics.empty();
    const auto visit = [&](const Type& type) {
        isUncertain |= type.kind == TypeKind::Opaque || (type.kind == TypeKind::Named && !type.decl);
    };
    forEachType(decl.type, visit);
    for (const Parameter& parameter : decl.parameters)
        forEachType(parameter.type, visit);
    return isUncertain && round.comparesType;
}

/// What a group of symbols is evidence of: a property, say, for its accessors and their thunks.
struct Entity {
    std::string_view symbol; ///< any one of the group
    DeclId decl;
};

class Matcher {
public:
    explicit Matcher(const Graph& graph) : m_graph(graph), m_names(graph) {}

    /// The entity that the symbol belongs to, or null. Its declaration is known after `match`.
    const Entity* add(std::string_view symbol, const mangling::Node& tree) {
        std::optional<Traits> traits = traitsOf(tree, Precision::Exact);
        if (!traits)
            return nullptr;
        m_modules.insert(traits->module);
        // Overloads may differ in what the traits leave out, such as @Sendable.
        if (traits->role != Role::Type) {
            const mangling::Subject subject = subjectOf(tree);
            m_printer.printTypeOf(*subject.member);
            if (subject.extension)
                m_printer.print(*subject.extension);
        }
        const std::string identity = cat(keyOf(*traits, rounds[0]), "\n", m_printer.flush());
        return &m_entities.try_emplace(identity, Entity{symbol}).first->second;
    }

    void match(std::vector<DeclId> decls) {
        std::erase_if(decls, [&](DeclId id) {
            return !hasMangledSymbols(m_graph[id]) || !m_modules.contains(std::string(m_names.moduleOf(id)));
        });
        for (const Precision precision : {Precision::Exact, Precision::Rough}) {
            if (decls.empty())
                break;
            Untied<DeclId> declared;
            for (DeclId& id : decls)
                declared.emplace_back(&id, traitsOf(m_graph, m_names, id, precision));
            Untied<Entity> exported;
            for (auto& [identity, entity] : m_entities)
                if (!entity.decl)
                    exported.emplace_back(&entity, *traitsOf(*mangling::parseSymbol(entity.symbol), precision));
            for (const Round& round : rounds)
                if (round.precision == precision)
                    play(round, declared, exported);
            std::erase(decls, DeclId{});
        }
    }

private:
    template <typename Item>
    using Untied = std::vector<std::pair<Item*, Traits>>;

    /// Moves each declaration that it ties into its entity, and removes both from the lists.
    void play(const Round& round, Untied<DeclId>& declared, Untied<Entity>& exported) const {
        struct Bucket {
            int declCount = 0;
            int entityCount = 0;
            DeclId* decl = nullptr;
            Entity* entity = nullptr;
        };
        std::unordered_map<std::string, Bucket> buckets;
        for (const auto& [id, traits] : declared) {
            Bucket& bucket = buckets[keyOf(traits, round)];
            ++bucket.declCount;
            bucket.decl = id;
        }
        for (const auto& [entity, traits] : exported) {
            if (const auto found = buckets.find(keyOf(traits, round)); found != buckets.end()) {
                ++found->second.entityCount;
                found->second.entity = entity;
            }
        }
        for (const auto& [key, bucket] : buckets)
            if (bucket.declCount == 1 && bucket.entityCount == 1 && takesPart(m_graph, m_graph[*bucket.decl], round))
                bucket.entity->decl = std::exchange(*bucket.decl, {});
        std::erase_if(declared, [](const auto& one) { return !*one.first; });
        std::erase_if(exported, [](const auto& one) { return static_cast<bool>(one.first->decl); });
    }

    const Graph& m_graph;
    AbiNames m_names;
    mangling::Printer m_printer;
    std::unordered_set<std::string> m_modules;
    std::unordered_map<std::string, Entity> m_entities;
};

/// The declarations that choose their symbol's name, by that name.
std::unordered_map<std::string_view, DeclId> namedSymbols(const Graph& graph, const std::vector<DeclId>& decls) {
    std::unordered_map<std::string_view, DeclId> named;
    for (const DeclId id : decls) {
        for (const Attribute& attribute : graph[id].attributes) {
            const std::string_view text = attribute.arguments;
            if ((attribute.name != "_cdecl" && attribute.name != "_silgen_name") || text.size() < 2)
                continue;
            if (const auto [entry, isNew] = named.emplace(text.substr(1, text.size() - 2), id); !isNew)
                entry->second = {};
        }
    }
    return named;
}

} // namespace

void tieSymbols(Inventory& inventory, const Graph& graph) {
    Matcher matcher(graph);
    std::vector<const Entity*> entities;
    for (const Symbol& symbol : inventory.symbols) {
        const mangling::Node* tree = mangling::parseSymbol(symbol.mangled);
        entities.push_back(tree ? matcher.add(symbol.mangled, *tree) : nullptr);
    }
    std::vector<DeclId> decls;
    for (DeclId id{0}; id.index < graph.decls.size(); ++id.index)
        if (graph[id].kind != DeclKind::Module && graph.moduleOf(id).role != ModuleRole::Prelude)
            decls.push_back(id);
    const auto named = namedSymbols(graph, decls);
    matcher.match(std::move(decls));

    for (std::size_t i = 0; i < entities.size(); ++i) {
        Symbol& symbol = inventory.symbols[i];
        symbol.decl = entities[i] ? entities[i]->decl : DeclId{};
        if (const auto found = symbol.decl ? named.end() : named.find(symbol.mangled); found != named.end())
            symbol.decl = found->second;
    }
}

std::vector<std::pair<DeclId, std::string>> functionSymbols(const std::vector<std::string>& exports, const Graph& graph,
                                                            DeclId module, const std::vector<DeclId>& members) {
    std::vector<DeclId> functions = graph[module].children;
    std::erase_if(functions, [&](DeclId id) { return graph[id].kind != DeclKind::Function; });
    // A member's overloads take part too, so that it gets none of their symbols.
    std::unordered_set<std::string_view> names;
    for (const DeclId member : members)
        names.insert(graph[member].name);
    for (DeclId id{0}; !names.empty() && id.index < graph.decls.size(); ++id.index)
        if (graph[id].module == module && graph[id].parent != module && names.contains(graph[id].name))
            functions.push_back(id);
    if (functions.empty())
        return {};

    Matcher matcher(graph);
    std::vector<const Entity*> entities;
    for (const std::string& name : exports) {
        // The last operator says what a symbol is: F for a function, FZ for a static one, fC for an initializer.
        const bool isWanted =
            name.ends_with('F') || (!members.empty() && (name.ends_with("FZ") || name.ends_with("fC")));
        const mangling::Node* tree = isWanted ? mangling::parseSymbol(name) : nullptr;
        if (tree && (!members.empty() ||
                     (tree->kind == mangling::Kind::Function && isModule((*tree)[mangling::Slot::Context].kind))))
            entities.push_back(matcher.add(name, *tree));
    }
    matcher.match(std::move(functions));

    std::vector<std::pair<DeclId, std::string>> symbols;
    for (const Entity* entity : entities)
        if (entity && entity->decl)
            symbols.emplace_back(entity->decl, entity->symbol);
    std::ranges::sort(symbols);
    return symbols;
}

} // namespace martlet
