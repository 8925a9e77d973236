#include "demangle/phrases.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace martlet::mangling {
namespace {

constexpr Phrase phrases[] = {
    {"HF", "a", "accessible function runtime record for %0"},
    {"Hc", "c", "protocol conformance descriptor runtime record for %0"},
    {"Hn", "t", "nominal type descriptor runtime record for %0"},
    {"Ho", "a", "opaque type descriptor runtime record for %0"},
    {"Hr", "p", "protocol descriptor runtime record for %0"},
    {"MA", "c", "reflection metadata associated type descriptor %0"},
    {"MB", "t", "reflection metadata builtin descriptor %0"},
    {"MC", "t", "reflection metadata superclass descriptor %0"},
    {"MD", "t", "demangling cache variable for type metadata for %0"},
    {"MF", "t", "reflection metadata field descriptor %0"},
    {"MI", "t", "type metadata instantiation cache for %0"},
    {"MJ", "a", "cache variable for noncanonical specialized generic type metadata for %0"},
    {"MK", "a", "metadata instantiation cache for %0"},
    {"ML", "t", "lazy cache variable for type metadata for %0"},
    {"MM", "t", "specialized generic metaclass for %0"},
    {"MN", "t", "noncanonical specialized generic type metadata for %0"},
    {"MP", "t", "generic type metadata pattern for %0"},
    {"MQ", "a", "opaque type descriptor for %0"},
    {"MS", "p", "protocol self-conformance descriptor for %0"},
    {"MU", "t", "ObjC metadata update function for %0"},
    {"MV", "a", "property descriptor for %0"},
    {"MXA", "tl", "generic parameter reference for associated type %0%1"},
    {"MXE", "x", "extension descriptor %0"},
    {"MXM", "m", "module descriptor %0"},
    {"MXX", "x", "anonymous descriptor %0"},
    {"MXY", "xi", "anonymous descriptor %0"},
    {"Ma", "t", "type metadata accessor for %0"},
    {"Mb", "t", "canonical specialized generic type metadata accessor for %0"},
    {"Mc", "c", "protocol conformance descriptor for %0"},
    {"Mf", "t", "full type metadata for %0"},
    {"Mg", "a", "opaque type descriptor accessor for %0"},
    {"Mh", "a", "opaque type descriptor accessor impl for %0"},
    {"Mi", "t", "type metadata instantiation function for %0"},
    {"Mj", "a", "opaque type descriptor accessor key for %0"},
    {"Mk", "a", "opaque type descriptor accessor var for %0"},
    {"Ml", "t", "type metadata singleton initialization cache for %0"},
    {"Mm", "t", "metaclass for %0"},
    {"Mn", "t", "nominal type descriptor for %0"},
    {"Mo", "t", "class metadata base offset for %0"},
    {"Mp", "p", "protocol descriptor for %0"},
    {"Mq", "a", "uniquable %0"},
    {"Mr", "t", "type metadata completion function for %0"},
    {"Ms", "t", "ObjC resilient class stub for %0"},
    {"Mt", "t", "full ObjC resilient class stub for %0"},
    {"Mu", "t", "method lookup function for %0"},
    {"Mz", "t", "flag for loading of canonical specialized generic type metadata for %0"},
    {"N", "t", "type metadata for %0"},
    {"TA", "f", "partial apply forwarder%0"},
    {"TC", "t", "coroutine continuation prototype for %0"},
    {"TD", "a", "dynamic %0"},
    {"TE", "a", "distributed thunk %0"},
    {"TF", "a", "distributed accessor for %0"},
    {"TI", "a", "dynamically replaceable thunk for %0"},
    {"TL", "p", "protocol requirements base descriptor for %0"},
    {"TM", "n", "default associated type metadata accessor for %0"},
    {"TN", "tlp", "default associated conformance accessor for %0.%1: %2"},
    {"TO", "a", "@nonobjc %0"},
    {"TQ", "a#", "(%n) await resume partial function for %0"},
    {"TR", "tts", "reabstraction thunk helper %2from %0 to %1"},
    {"TS", "a", "protocol self-conformance witness for %0"},
    {"TU", "at", "%0 with global actor constraint %1"},
    {"TV", "aa", "vtable thunk for %1 dispatching to %0"},
    {"TX", "a", "dynamically replaceable variable for %0"},
    {"TY", "a#", "(%n) suspend resume partial function for %0"},
    {"Ta", "f", "partial apply ObjC forwarder%0"},
    {"Tb", "tp", "base conformance descriptor for %0: %1"},
    {"Tc", "a", "curry thunk of %0"},
    {"Td", "a", "super %0"},
    {"Tj", "a", "dispatch thunk of %0"},
    {"Tl", "n", "associated type descriptor for %0"},
    {"Tm", "a", "merged %0"},
    {"Tn", "tlp", "associated conformance descriptor for %0.%1: %2"},
    {"To", "a", "@objc %0"},
    {"Tq", "a", "method descriptor for %0"},
    {"Tr", "tts", "reabstraction thunk %2from %0 to %1"},
    {"Tu", "a", "async function pointer to %0"},
    {"TwB", "a", "back deployment fallback for %0"},
    {"TwS", "a", "#_hasSymbol query for %0"},
    {"Twb", "a", "back deployment thunk for %0"},
    {"Twc", "a", "coro function pointer to %0"},
    {"Twd", "a", "default override of %0"},
    {"Tx", "a", "dynamically replaceable key for %0"},
    {"Ty", "ttts", "reabstraction thunk %3from %0 to %1 self %2"},
    {"WC", "a", "enum case for %0"},
    {"WG", "c", "generic protocol witness table for %0"},
    {"WI", "c", "instantiation function for generic protocol witness table for %0"},
    {"WL", "tc", "lazy protocol witness table cache variable for type %0 and conformance %1"},
    {"WOB", "tg", "outlined init with take of %0"},
    {"WOC", "tg", "outlined init with copy of %0"},
    {"WOD", "tg", "outlined assign with take of %0"},
    {"WOF", "tg", "outlined assign with copy of %0"},
    {"WOH", "tg", "outlined destroy of %0"},
    {"WOb", "tg", "outlined init with take of %0"},
    {"WOc", "tg", "outlined init with copy of %0"},
    {"WOd", "tg", "outlined assign with take of %0"},
    {"WOe", "tg", "outlined consume of %0%1"},
    {"WOf", "tg", "outlined assign with copy of %0"},
    {"WOg", "tg", "outlined enum get tag of %0"},
    {"WOh", "tg", "outlined destroy of %0"},
    {"WOi", "tg#", "outlined enum tag store of %0"},
    {"WOj", "tg#", "outlined enum project data for load of %0"},
    {"WOr", "tg", "outlined retain of %0"},
    {"WOs", "tg", "outlined release of %0"},
    {"WOy", "tg", "outlined copy of %0%1"},
    {"WP", "c", "protocol witness table for %0"},
    {"WS", "p", "protocol self-conformance witness table for %0"},
    {"WT", "clp", "associated type witness table accessor for %1 : %2 in %0"},
    {"WV", "t", "value witness table for %0"},
    {"WZ", "xv", "one-time initialization function for %1"},
    {"Wa", "c", "protocol witness table accessor for %0"},
    {"Wb", "cp", "base witness table accessor for %1 in %0"},
    {"Wl", "tc", "lazy protocol witness table accessor for type %0 and conformance %1"},
    {"Wp", "c", "protocol witness table pattern for %0"},
    {"Wr", "c", "resilient protocol witness table for %0"},
    {"Wt", "ci", "associated type metadata accessor for %1 in %0"},
    {"Wvd", "a", "direct field offset for %0"},
    {"Wvi", "a", "indirect field offset for %0"},
    {"Wz", "xv", "one-time initialization token for %1"},
    {"wCP", "t", "initializeBufferWithCopyOfBuffer value witness for %0"},
    {"wCc", "t", "initializeArrayWithCopy value witness for %0"},
    {"wCp", "t", "initializeBufferWithCopy value witness for %0"},
    {"wTK", "t", "initializeBufferWithTakeOfBuffer value witness for %0"},
    {"wTk", "t", "initializeBufferWithTake value witness for %0"},
    {"wTt", "t", "initializeArrayWithTakeFrontToBack value witness for %0"},
    {"wXX", "t", "destroyBuffer value witness for %0"},
    {"wXx", "t", "destroyArray value witness for %0"},
    {"wal", "t", "allocateBuffer value witness for %0"},
    {"wca", "t", "assignWithCopy value witness for %0"},
    {"wcp", "t", "initializeWithCopy value witness for %0"},
    {"wde", "t", "deallocateBuffer value witness for %0"},
    {"wet", "t", "getEnumTagSinglePayload value witness for %0"},
    {"wpr", "t", "projectBuffer value witness for %0"},
    {"wst", "t", "storeEnumTagSinglePayload value witness for %0"},
    {"wtT", "t", "initializeArrayWithTakeBackToFront value witness for %0"},
    {"wta", "t", "assignWithTake value witness for %0"},
    {"wtk", "t", "initializeWithTake value witness for %0"},
    {"wug", "t", "getEnumTag value witness for %0"},
    {"wui", "t", "destructiveInjectEnumTag value witness for %0"},
    {"wup", "t", "destructiveProjectEnumData value witness for %0"},
    {"wxg", "t", "getExtraInhabitantIndex value witness for %0"},
    {"wxs", "t", "storeExtraInhabitant value witness for %0"},
    {"wxx", "t", "destroy value witness for %0"},
};

constexpr std::uint32_t keyOf(std::string_view code) {
    std::uint32_t key = 0;
    for (std::size_t i = 0; i < 3; ++i)
        key = key << 8 | (i < code.size() ? static_cast<unsigned char>(code[i]) : 0U);
    return key;
}

constexpr auto keys = [] {
    std::array<std::uint32_t, std::size(phrases)> all{};
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = keyOf(phrases[i].code);
    return all;
}();
static_assert(std::is_sorted(keys.begin(), keys.end()));

} // namespace

const Phrase* findPhrase(std::string_view text) {
    // No code starts another, so only the last one that does not sort after the text can match.
    const std::ptrdiff_t count = std::upper_bound(keys.begin(), keys.end(), keyOf(text)) - keys.begin();
    return count > 0 && text.starts_with(phrases[count - 1].code) ? &phrases[count - 1] : nullptr;
}

} // namespace martlet::mangling
