// The .NET members that stand for Swift's standard protocols.

#include "emit/csharp/csharp.h"

#include <QString>

namespace martlet::csharp {
namespace {

constexpr std::string_view collections = "global::System.Collections.Generic.";

std::string summaryOf(std::string_view symbol) {
    return cat("Swift's <c>",
               QString::fromLatin1(symbol.data(), static_cast<qsizetype>(symbol.size())).toHtmlEscaped().toStdString(),
               "</c>.");
}

/// Prints the members of one type.
struct Members {
    Writer& out;
    const TypePlan& type;
    std::string self = type.csharp;
    std::string maybe = type.layout ? self : self + '?';

    template <typename... Parts>
    void add(std::string_view summary, const Parts&... parts) const {
        out.gap();
        out.line(summary.empty() ? "/// <inheritdoc/>" : cat("/// <summary>", summary, "</summary>"));
        out.line("public ", parts...);
    }

    /// The converter, in a static member.
    std::string of(std::string_view operand) const {
        return type.parameters.empty() ? type.ownConverter : cat(operand, "?.__Type");
    }

    void binary(std::string_view symbol, std::string_view result, std::string_view operand,
                const std::string& body) const {
        add(summaryOf(symbol), "static ", result, " operator ", symbol, "(", operand, " left, ", operand, " right) => ",
            body, ";");
    }

    void equality() const {
        add("", "bool Equals(", maybe, " other) => Conformances.AreEqual(__Type, this, other);");
        add("", "override bool Equals(object? obj) => obj is ", self, " other && Equals(other);");
        add("", "override int GetHashCode() => Conformances.Hash(__Type, this);");
        binary("==", "bool", maybe, cat("Conformances.AreEqual(", of("left"), ", left, right)"));
        binary("!=", "bool", maybe, "!(left == right)");
    }

    void order() const {
        add("", "int CompareTo(", maybe, " other) => Conformances.Compare(__Type, this, other);");
        binary("<", "bool", maybe, cat("Conformances.IsLess(", of("left"), ", left, right)"));
        binary("<=", "bool", maybe, cat("Conformances.IsAtMost(", of("left"), ", left, right)"));
        binary(">", "bool", maybe, "right < left");
        binary(">=", "bool", maybe, "right <= left");
    }

    void options() const {
        add("Whether it has all of these options.", "bool HasFlag(", self,
            " flag) => Conformances.IsSuperset(__Type, this, flag);");
    }

    void standard(const StandardOperator& op) const {
        using enum StandardOperator::Operands;
        const std::string call = cat(op.function, "(", of("left"), ", left");
        if (op.operands == Two)
            binary(op.symbol, self, self, call + ", right)");
        else if (op.operands == Converted)
            add("The same number. One that does not fit throws <c>OverflowException</c>.", "static explicit operator ",
                op.symbol, "(", self, " left) => ", call, ");");
        else
            add(summaryOf(op.symbol), "static ", self, " operator ", op.symbol, "(", self, " left",
                op.operands == One ? "" : ", int count", ") => ", call, op.operands == One ? "" : ", count", ");");
    }

    void guardConcatenation() const {
        for (const std::string& operands : {cat("string left, ", self, " right"), cat(self, " left, string right")}) {
            out.gap();
            out.line(
                "[global::System.Obsolete(\"Call ToString() to concatenate, or cast the text to add.\", error: true)]");
            out.line("public static string operator +(", operands,
                     ") => throw new global::System.NotSupportedException();");
        }
    }

    void collection() const {
        const Capabilities& can = type.capabilities;
        const std::string count = cat("Count => Sequences.Count(__Type, this, ", can.element->converter, ");");
        if (can.showsCount)
            add("The number of elements.", "int ", count);
        else
            out.line("int ", collections, "IReadOnlyCollection<", can.element->csharp, ">.", count);
        if (can.isList)
            out.line(can.element->csharp, " ", collections, "IReadOnlyList<", can.element->csharp,
                     ">.this[int index] => Sequences.ElementAt(__Type, this, ", can.element->converter, ", index);");
    }
};

} // namespace

std::vector<std::string> standardInterfaces(const TypePlan& type) {
    const Capabilities& can = type.capabilities;
    std::vector<std::string> interfaces;
    if (can.isEquatable)
        interfaces.push_back(cat("global::System.IEquatable<", type.csharp, ">"));
    if (can.isComparable)
        interfaces.push_back(cat("global::System.IComparable<", type.csharp, ">"));
    if (can.element)
        interfaces.push_back(cat(collections,
                                 can.isList         ? "IReadOnlyList<"
                                 : can.isCollection ? "IReadOnlyCollection<"
                                                    : "IEnumerable<",
                                 can.element->csharp, ">"));
    if (can.asyncElement)
        interfaces.push_back(cat(collections, "IAsyncEnumerable<", can.asyncElement->csharp, ">"));
    return interfaces;
}

void writeEnumerators(Writer& out, const Capabilities& can, const std::string& converter,
                      const std::function<std::string(const Conversion&)>& element) {
    out.gap();
    if (can.element) {
        out.line("/// <inheritdoc/>");
        out.line("public ", collections, "IEnumerator<", can.element->csharp,
                 "> GetEnumerator() => Sequences.Enumerate(", converter, ", this, ", element(*can.element), ");");
        out.line("global::System.Collections.IEnumerator global::System.Collections.IEnumerable.GetEnumerator() => "
                 "GetEnumerator();");
    }
    if (can.asyncElement) {
        out.line("/// <inheritdoc/>");
        out.line("public ", collections, "IAsyncEnumerator<", can.asyncElement->csharp,
                 "> GetAsyncEnumerator(global::System.Threading.CancellationToken cancellationToken = default) => ",
                 "Sequences.EnumerateAsync(", converter, ", this, ", element(*can.asyncElement),
                 ", cancellationToken);");
    }
}

void writeStandardMembers(Writer& out, const TypePlan& type) {
    const Capabilities& can = type.capabilities;
    const Members members{out, type};
    if (type.shape == Shape::Namespace)
        return;
    out.gap();
    out.line("private ", type.layout ? "readonly " : "", "SwiftType<", type.csharp, "> __Type => ", type.ownConverter,
             ";");
    if (can.isEquatable)
        members.equality();
    if (can.isComparable)
        members.order();
    if (can.isOptionSet)
        members.options();
    for (const StandardOperator& op : can.operators)
        members.standard(op);
    if (can.guardsConcatenation)
        members.guardConcatenation();
    if (can.hasDescription)
        members.add("Swift's <c>description</c>.",
                    "override string ToString() => Conformances.Describe(__Type, this);");
    if (can.isEncodable)
        members.add("The value as JSON.", "string ToJson() => Conformances.ToJson(__Type, this);");
    if (can.isDecodable)
        members.add("Reads a value from JSON.", "static ", type.csharp,
                    " FromJson(string json) => Conformances.FromJson(SwiftTypes.Of<", type.csharp, ">(), json);");
    writeEnumerators(out, can, "__Type", &Conversion::converter);
    if (can.isCollection)
        members.collection();
    if (!can.disposer.empty())
        out.line(type.layout ? "void global::System.IDisposable.Dispose() => "
                             : "protected override void __Disposing() => ",
                 can.disposer, "(this);");
}

void writeEnumCoding(Writer& out, const TypePlan& type) {
    const Members members{out, type};
    const Writer::Cause cause(out, type.api);
    out.gap();
    out.open("extension", angled(type.parameters), "(", type.csharp, " self)");
    if (type.capabilities.isEncodable)
        members.add("The value as JSON.", "string ToJson() => Conformances.ToJson(", type.ownConverter, ", self);");
    if (type.capabilities.isDecodable)
        members.add("Reads a value from JSON.", "static ", type.csharp,
                    " FromJson(string json) => Conformances.FromJson(", type.ownConverter, ", json);");
    out.close();
}

} // namespace martlet::csharp
