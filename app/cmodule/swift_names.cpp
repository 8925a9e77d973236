#include "swift_names.h"

#include "model/text.h"

#include <cctype>

namespace martlet::c {
namespace {

bool isUpper(char letter) {
    return std::isupper(static_cast<unsigned char>(letter)) != 0;
}

std::string lowered(std::string word) {
    for (char& letter : word)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return word;
}

/// "initWithURLString" has "init", "With", "URL" and "String".
Words wordsIn(std::string_view name) {
    Words words;
    for (std::size_t index = 0; index < name.size(); ++index) {
        const bool isPlural =
            index + 1 < name.size() && name[index + 1] == 's' && (index + 2 == name.size() || isUpper(name[index + 2]));
        const bool startsWord =
            isUpper(name[index]) && index > 0 &&
            (!isUpper(name[index - 1]) || (index + 1 < name.size() && !isUpper(name[index + 1]) && !isPlural));
        if (words.empty() || startsWord)
            words.emplace_back();
        words.back() += name[index];
    }
    return words;
}

std::string nameFrom(Words words) {
    if (!words.empty())
        words[0] = lowered(words[0]);
    return join(words, "");
}

bool isPreposition(const std::string& word) {
    static const Words all = splitAt("above after along as at before below between by following for from given in "
                                     "including inside into matching of on over passing preceding since to until "
                                     "using via when with within without",
                                     " ");
    return holds(all, lowered(word));
}

bool isVerb(const std::string& word) {
    static const Words all = splitAt(
        "change discover authorize accept add append apply attach begin call cancel check clear close compare "
        "configure connect contain contains "
        "convert copy create decode delete detach disable dismiss display download draw enable encode end enumerate "
        "evaluate execute fetch filter find finish format get handle has hide insert invoke load log make match "
        "matches merge move observe open parse perform play post prepare present print process push put read receive "
        "record refresh register reload remove render replace report request reset resolve resume run save schedule "
        "select send set show sign sort start stop store submit track unregister update upload use validate verify "
        "write",
        " ");
    return holds(all, lowered(word)) || word.ends_with("ing");
}

/// "URL" also ends "NSURL", whose prefix is no word of its own.
bool matches(const std::string& word, const std::string& typeWord) {
    if (word == "Index" && typeWord == "Integer")
        return true;
    return lowered(typeWord).ends_with(lowered(word)) &&
           std::all_of(typeWord.begin(), typeWord.end() - std::ssize(word), isUpper) &&
           (word.size() == typeWord.size() || isUpper(typeWord[typeWord.size() - word.size()]));
}

/// Where the words before `end` start to repeat the end of the type's name.
std::size_t startOfMatch(const Words& words, std::size_t end, const std::string& type) {
    // An array goes by the plural of its elements.
    if (end > 0 && words[end - 1] == "Array" && type.ends_with('s'))
        return end - 1;
    Words typeWords = type.ends_with("_t") ? splitAt(type.substr(0, type.size() - 2), "_") : wordsIn(type);
    if (end > 0 && typeWords.size() > 1 && holds({"Ref", "Type", "Mask"}, typeWords.back()) &&
        words[end - 1] != typeWords.back())
        typeWords.pop_back();
    for (; end > 0 && !typeWords.empty() && matches(words[end - 1], typeWords.back()); --end)
        typeWords.pop_back();
    return end;
}

/// Drops the words at the end that only repeat the type, if a verb or a preposition stands before them. Any word will
/// do in the name of a value of that type. Words that name one of the `properties` stay.
void omitTypeName(Words& words, const std::string& type, bool namesValue = false, const Words& properties = {}) {
    const std::size_t kept = startOfMatch(words, words.size(), type);
    if (kept == words.size() || kept == 0 || (kept + 1 == words.size() && words.back() == "Error"))
        return;
    if (!namesValue && !isPreposition(words[kept - 1]) && !isVerb(words[kept - 1]))
        return;
    const std::string omitted = nameFrom({words.begin() + static_cast<std::ptrdiff_t>(kept), words.end()});
    if (!holds(properties, omitted) && !holds(properties, omitted + 's') &&
        (kept != 1 || !holds({"get", "set"}, words[0])))
        words.resize(kept);
}

/// Drops the name of the method's own class where it follows a verb.
void omitOwnerName(Words& words, const std::string& owner) {
    for (std::size_t end = words.size(); end > 1; --end) {
        const std::size_t start = startOfMatch(words, end, owner);
        if (start == end)
            continue;
        if (start > 0 && isVerb(words[start - 1]) &&
            (words.size() - (end - start) > 1 || !holds({"get", "set"}, words[0])))
            words.erase(words.begin() + static_cast<std::ptrdiff_t>(start),
                        words.begin() + static_cast<std::ptrdiff_t>(end));
        return;
    }
}

/// How many words at the start of a class method repeat the end of its class's name.
std::size_t factoryPrefix(const Words& words, const std::string& owner) {
    const Words ownerWords = wordsIn(owner);
    for (std::size_t count = std::min(words.size(), ownerWords.size()); count > 0; --count)
        if (std::equal(ownerWords.end() - static_cast<std::ptrdiff_t>(count), ownerWords.end(), words.begin(),
                       [](const std::string& one, const std::string& other) { return lowered(one) == lowered(other); }))
            return count;
    return 0;
}

void dropErrorSuffix(Words& words) {
    for (const Words& suffix : {Words{"And", "Return", "Error"}, Words{"With", "Error"}})
        if (words.size() > suffix.size() && std::equal(suffix.rbegin(), suffix.rend(), words.rbegin()))
            words.resize(words.size() - suffix.size());
}

/// Where the first label starts: at the last preposition, if at all.
std::size_t startOfLabel(const Words& words, const std::string& type) {
    if (words.size() > 1 && words.back() == "Animated" && type == "BOOL")
        return words.size() - 1;
    const auto last =
        static_cast<std::size_t>(words.rend() - std::find_if(words.rbegin(), words.rend(), isPreposition));
    const bool staysWhole = last < 2 || words[0] == "set" || (last == 2 && words[0] == "get") ||
                            (last + 1 == words.size() && words[last - 1] == "With" && words.back() == "Error");
    return staysWhole ? words.size() : last - 1;
}

void nameMethod(MethodName& name, Words words, const Selector& selector) {
    const std::string& type = selector.parameterTypes[0];
    const std::string whole = join(words, "");
    omitOwnerName(words, selector.owner);
    Words label(words.begin() + static_cast<std::ptrdiff_t>(startOfLabel(words, type)), words.end());
    words.resize(words.size() - label.size());
    if (label.empty())
        omitTypeName(words, type, false, selector.properties);
    omitTypeName(label, type);
    if (type == "Block" && !label.empty() && (label[0] == "With" || label[0] == "Using"))
        label.erase(label.begin());
    name = {nameFrom(words), {nameFrom(label)}};
    if (holds({"init", "self", "Type", "Protocol"}, name.base))
        name = {whole, {""}};
}

} // namespace

MethodName importedName(const Selector& selector) {
    Words words = wordsIn(selector.pieces[0]);
    const Words& types = selector.parameterTypes;
    if (selector.dropsError && types.empty())
        dropErrorSuffix(words);

    const std::size_t prefix = words.empty() || !selector.returnsOwner ? 0
                               : selector.isInstance                   ? std::size_t{words[0] == "init"}
                                                                       : factoryPrefix(words, selector.owner);
    MethodName name;
    if (prefix > 0 && (!types.empty() || words.size() == prefix)) {
        name.base = "init";
        const bool hasWith = words.size() > prefix + 1 && words[prefix] == "With";
        words.erase(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(prefix + (hasWith ? 1 : 0)));
        if (!types.empty()) {
            omitTypeName(words, types[0]);
            name.labels.push_back(nameFrom(words));
        }
    } else if (types.empty() || words.empty()) {
        if (selector.returnsOwner)
            omitTypeName(words, selector.owner, true);
        omitOwnerName(words, selector.owner);
        name = {nameFrom(words), Words(std::min<std::size_t>(1, types.size()))};
    } else {
        nameMethod(name, words, selector);
    }
    for (std::size_t index = 1; index < types.size(); ++index) {
        Words label = wordsIn(index < selector.pieces.size() ? selector.pieces[index] : "");
        omitTypeName(label, types[index]);
        name.labels.push_back(nameFrom(label));
    }
    return name;
}

std::string importedPropertyName(std::string_view name, const std::string& owner) {
    Words words = wordsIn(name);
    omitTypeName(words, owner, true);
    return nameFrom(words);
}

MethodName parsedName(std::string_view stated) {
    const std::size_t open = std::min(stated.find('('), stated.size());
    MethodName name{std::string(stated.substr(0, open)), splitAt(stated.substr(open), "(:)")};
    std::ranges::replace(name.labels, std::string("_"), std::string());
    return name;
}

} // namespace martlet::c
