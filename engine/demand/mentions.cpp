#include "demand/mentions.h"

#include "locate/skim.h"
#include "model/limits.h"
#include "model/text.h"
#include "parse/lexer.h"
#include "support/files.h"

namespace martlet {
namespace {

using parse::isAmong;

/// Follows a file's tokens, to tell which of them are in the signature of a public declaration.
class Signatures {
public:
    /// Whether this token is.
    bool take(const parse::Token& token, std::string_view text) {
        if (token.startsLine && (token.symbol == 0 || token.symbol == '@') && m_parentheses == 0)
            start(!m_bodies.empty() && m_bodies.back());
        if (isAmong(text, {"public", "open"}))
            start(true);
        else if (isAmong(text, {"private", "fileprivate", "internal"}))
            m_isPublic = m_isPublic && !token.startsLine;
        else if (isAmong(text, {"extension", "protocol", "enum"}))
            m_hasPublicMembers = m_isPublic;
        else if (isAmong(text, {"=", ":", ">"}))
            m_isInValue = text == "=";
        else if (isAmong(text, {"(", ")"}))
            m_parentheses = std::max(0, m_parentheses + (text == "(" ? 1 : -1));
        else if (m_parentheses == 0 && isAmong(text, {"{", "}"}))
            passBrace(text == "{");
        return m_isPublic && !m_isInValue;
    }

private:
    void start(bool isPublic) {
        m_isPublic = isPublic;
        m_hasPublicMembers = false;
        m_isInValue = false;
    }

    void passBrace(bool opens) {
        if (opens)
            m_bodies.push_back(m_hasPublicMembers);
        else if (!m_bodies.empty())
            m_bodies.pop_back();
        start(opens && m_hasPublicMembers);
    }

    std::vector<bool> m_bodies; ///< for each open brace, whether what it holds is public unless it says otherwise
    int m_parentheses = 0;
    bool m_isPublic = false;
    bool m_hasPublicMembers = false;
    bool m_isInValue = false;
};

void addMentions(const parse::Source& source, std::set<std::string>& mentioned, std::set<std::string>& declared) {
    Signatures signatures;
    std::string_view previous;
    std::string_view previousType;
    for (const parse::Token& token : parse::tokenize(source)) {
        const std::string_view text = source.text().substr(token.offset, token.length);
        const bool isInSignature = signatures.take(token, text);
        if (token.kind == parse::TokenKind::Word && std::isupper(static_cast<unsigned char>(text[0])) != 0) {
            if (isAmong(previous, {"actor", "associatedtype", "class", "enum", "protocol", "struct", "typealias"}))
                declared.emplace(text);
            else if (isInSignature)
                mentioned.insert(previous == "." ? cat(previousType, ".", text) : std::string(text));
            previousType = text;
        }
        previous = text;
    }
}

} // namespace

Mentions mentionsIn(const Words& sourceFiles, const Job& job) {
    Mentions mentions;
    std::set<std::string> declared;
    for (const std::string& path : sourceFiles) {
        job.checkCancelled();
        try {
            std::string text = readFile(path, limits::interfaceBytes);
            parse::normalizeText(text);
            addMentions({path, text}, mentions.types, declared);
            for (const std::string& module : importsIn(text))
                appendNew(mentions.imports, module);
        } catch (const Failure& failure) {
            job.log(failure.what());
        }
    }
    std::erase_if(mentions.types,
                  [&](const std::string& name) { return declared.contains(name.substr(0, name.find('.'))); });
    return mentions;
}

} // namespace martlet
