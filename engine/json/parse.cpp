#include "json/json.h"

#include "model/diagnostic.h"
#include "model/text.h"
#include "support/words.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <unordered_set>

namespace martlet {
namespace {

std::size_t startOfText(std::string_view source) {
    return source.size() - withoutByteOrderMark(source).size();
}

class Parser {
public:
    Parser(std::string_view source, const std::string& file) : source(source), file(file) {}

    Json document() {
        if (source.starts_with("\xFF\xFE") || source.starts_with("\xFE\xFF"))
            fail("the file is UTF-16; save it as UTF-8", 0);
        at = startOfText(source);
        Json root = value(0);
        skipSpace();
        if (at < source.size())
            expected("the end of the file");
        return root;
    }

private:
    std::string_view source;
    const std::string& file;
    std::size_t at = 0;

    [[noreturn]] void fail(std::string message, std::size_t offset) const {
        const auto place = PlaceFinder(source).at(offset);
        throw Failure(file, std::move(message), place.line, place.column);
    }

    [[noreturn]] void expected(std::string_view what) const {
        if (at == source.size())
            fail(cat("expected ", what, ", but the file ends"), at);
        fail(cat("expected ", what, source[at] == '/' ? "; JSON has no comments" : ""), at);
    }

    void skipSpace() { at = std::min(source.find_first_not_of(" \t\r\n", at), source.size()); }

    bool sees(char symbol) {
        skipSpace();
        return at < source.size() && source[at] == symbol;
    }

    bool takes(char symbol) {
        const bool isThere = sees(symbol);
        at += isThere ? 1 : 0;
        return isThere;
    }

    static QJsonValue decodeScalar(std::string_view spelling) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(cat("[", spelling, "]"))).array().at(0);
    }

    std::string string() {
        const std::size_t opening = at++;
        bool isPlain = true;
        for (; at < source.size() && source[at] != '"' && source[at] != '\n'; ++at) {
            isPlain = isPlain && source[at] != '\\' && static_cast<unsigned char>(source[at]) < 0x80;
            if (source[at] == '\\' && ++at < source.size() &&
                std::string_view("\"\\/bfnrtu").find(source[at]) == std::string_view::npos)
                fail("unknown escape; write a backslash as \\\\, or use / in a path", at - 1);
        }
        if (at >= source.size() || source[at] != '"')
            fail("this string has no closing quote", opening);
        const std::string_view spelling = source.substr(opening, ++at - opening);
        if (isPlain)
            return std::string(spelling.substr(1, spelling.size() - 2));
        const QJsonValue decoded = decodeScalar(spelling);
        if (!decoded.isString())
            fail("this string is not UTF-8, or has an incomplete \\u escape", opening);
        return decoded.toString().toStdString();
    }

    Json word() {
        const std::size_t end = std::min(source.find_first_of(" \t\r\n,:[]{}\"/", at), source.size());
        const std::string spelling(source.substr(at, end - at));
        const QJsonValue decoded = decodeScalar(spelling);
        if (decoded.isUndefined())
            expected("a value");
        at = end;
        if (decoded.isDouble())
            return {Json::Kind::Number, spelling};
        return {decoded.isBool() ? Json::Kind::Boolean : Json::Kind::Null, spelling};
    }

    Json member(int depth, std::unordered_set<std::string>& keys) {
        if (!sees('"'))
            expected("a key in double quotes");
        const std::size_t start = at;
        std::string key = string();
        if (!keys.insert(key).second)
            fail(cat("the key ", quoteJson(key), " is given twice"), start);
        if (!takes(':'))
            expected("':'");
        Json result = value(depth);
        result.key = std::move(key);
        result.start = start;
        return result;
    }

    Json container(Json::Kind kind, int depth) {
        if (depth > maxJsonNesting)
            fail(cat("values are nested more than ", std::to_string(maxJsonNesting), " deep"), at - 1);
        const bool isObject = kind == Json::Kind::Object;
        const char closing = isObject ? '}' : ']';
        Json result{kind};
        std::unordered_set<std::string> keys;
        while (!takes(closing)) {
            const std::size_t comma = at;
            if (!result.children.empty() && !takes(','))
                expected(isObject ? "',' or '}'" : "',' or ']'");
            if (sees(closing))
                fail("nothing follows this comma; remove it", comma);
            result.children.push_back(isObject ? member(depth, keys) : value(depth));
        }
        return result;
    }

    Json value(int depth) {
        skipSpace();
        const std::size_t start = at;
        Json result;
        if (takes('{'))
            result = container(Json::Kind::Object, depth + 1);
        else if (takes('['))
            result = container(Json::Kind::Array, depth + 1);
        else
            result = sees('"') ? Json::string(string()) : word();
        result.start = result.valueStart = start;
        result.end = at;
        return result;
    }
};

} // namespace

Json parseJson(std::string_view source, const std::string& file) {
    return Parser(source, file).document();
}

PlaceFinder::Place PlaceFinder::at(std::size_t offset) {
    if (offset < reached)
        *this = PlaceFinder(source);
    if (reached == 0)
        reached = startOfText(source);
    for (; reached < std::min(offset, source.size()); ++reached) {
        if (source[reached] == '\n')
            place = {place.line + 1, 1};
        else if ((static_cast<unsigned char>(source[reached]) & 0xC0U) != 0x80U)
            ++place.column;
    }
    return place;
}

const Json* Json::find(std::string_view memberKey) const {
    const auto found = std::ranges::find(children, memberKey, &Json::key);
    return found == children.end() ? nullptr : &*found;
}

void Json::add(std::string memberKey, Json value) {
    value.key = std::move(memberKey);
    children.push_back(std::move(value));
}

void Json::addText(std::string memberKey, std::string value) {
    if (!value.empty())
        add(std::move(memberKey), string(std::move(value)));
}

} // namespace martlet
