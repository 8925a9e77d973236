#include "nesting.h"

#include "convert/mappings.h"
#include "model/text.h"
#include "support/files.h"

#include <array>
#include <random>

namespace martlet {
namespace {

/// A type, a Swift expression of it, and how the C# program shows that value.
struct Sample {
    std::string swift;
    std::string value;
    std::string csharp;
    std::string shown;
    bool isOptional = false;
};

const std::array<Sample, 15> leaves{{
    {"Int", "-7", "nint", "-7"},
    {"UInt8", "200", "byte", "200"},
    {"Bool", "true", "bool", "True"},
    {"Double", "2.5", "double", "2.5"},
    {"String", "\"a text that is not stored inline, é\"", "string", "a text that is not stored inline, é"},
    {"Data", "Data([1, 2])", "byte[]", "[1,2]"},
    {"Range<Int>", "1..<4", "SwiftRange<nint>", "SwiftRange { LowerBound = 1, UpperBound = 4 }"},
    {"Plain", "Plain(wide: 9, narrow: 3)", "Plain", "plain 9 3"},
    {"Thing", "Thing(name: \"n\")", "Thing", "thing n"},
    {"Colour", "Colour.green", "Colour", "Green"},
    {"any Part", "Thing(name: \"p\")", "IPart", "thing p"},
    // Too large for an existential's own storage, and for the room that a call into C# keeps on the stack.
    {"Bulk", "Bulk()", "Bulk", "bulk abcde"},
    {"any Part", "Bulk()", "IPart", "bulk abcde"},
    {"any Error", "Bulk()", "Exception", "error bulk abcde"},
    // Swift converts a closure inside a tuple for generic code.
    {"(first: UInt8, second: () -> Bool)", "(first: 1, second: { true })", "(byte First, Func<bool> Second)",
     "(1,->True)"},
}};

/// `$0` stands for the same field of the inner sample.
const std::array<Sample, 11> wrappers{{
    {"Optional<$0>", ".some($0)", "$0?", "$0", true},
    {"Optional<$0>", ".none", "$0?", "nil", true},
    {"[$0]", "[$0, $0]", "$0[]", "[$0,$0]"},
    {"ArraySlice<$0>", "[$0, $0].dropFirst()", "$0[]", "[$0]"},
    {"Result<$0, any Error>", ".success($0)", "SwiftResult<$0, Exception>", "success $0"},
    {"Result<$0, Bulk>", ".failure(Bulk())", "SwiftResult<$0, Bulk>", "failure(bulk abcde)"},
    {"[String: $0]", "[\"k\": $0]", "Dictionary<string, $0>", "{k:$0}"},
    {"(first: UInt8, second: $0)", "(first: 1, second: $0)", "(byte First, $0 Second)", "(1,$0)"},
    {"Box<$0>", "Box($0)", "Box<$0>", "box $0"},
    {"Either<$0>", ".right($0)", "Either<$0>", "right $0"},
    {"() -> $0", "{ $0 }", "Func<$0>", "->$0"},
}};

Sample nested(std::mt19937& random, int depth) {
    if (depth == 0)
        return leaves.at(random() % leaves.size());
    const Sample inner = nested(random, depth - 1);
    const Sample& outer = wrappers.at(random() % wrappers.size());
    const std::string csharp =
        expand(outer.isOptional && inner.isOptional ? "SwiftOptional<$0>" : outer.csharp, {inner.csharp});
    return {expand(outer.swift, {inner.swift}), expand(outer.value, {cat("(", inner.value, " as ", inner.swift, ")")}),
            csharp, expand(outer.shown, {inner.shown}), outer.isOptional};
}

// In these, $0 is the number, $1 the type, $2 the value or how it is shown, and $3 "@escaping " or nothing.

constexpr std::string_view swiftPositions = R"(
public typealias T$0 = $1
public func make$0() -> T$0 { $2 }
public func echo$0(_ value: $3T$0) -> T$0 { value }
public func swap$0(_ left: inout T$0, _ right: inout T$0) { swap(&left, &right) }
public func apply$0(_ value: $3T$0, _ body: ($3T$0) -> T$0) -> T$0 { body(value) }
public func later$0(_ value: $3T$0) async -> T$0 { value }
public func fetch$0(_ body: ($3T$0) async -> T$0) async -> T$0 { await body(make$0()) }
public func box$0() -> Box<T$0> { Box(make$0()) }
public protocol Pass$0 { func pass(_ value: $3T$0) -> T$0 }
open class Holder$0 {
    public var stored = make$0()
    public init() {}
    open func pass(_ value: $3T$0) -> T$0 { value }
    public func send(to other: any Pass$0) -> T$0 { other.pass(pass(stored)) }
}
)";

constexpr std::string_view csharpPositions = R"(
sealed class Case$0 : Holder$0
{
    int calls;

    public override $1 Pass($1 value) { calls++; return base.Pass(value); }

    sealed class Other : IPass$0 { public $1 Pass($1 value) => value; }

    public static async Task RunAsync()
    {
        $1 value = Make$0(), other = Make$0();
        Swap$0(ref value, ref other);
        var holder = new Case$0 { Stored = value };
        var box = Box$0();
        box.Value = value;
        object?[] all = [value, Echo$0(value), Apply$0(value, given => given), await Later$0Async(value),
            await Fetch$0Async(Task.FromResult), await Fetch$0Async(async given => { await Task.Yield(); return given; }),
            holder.Stored, holder.Send(new Other()), box.Value];
        foreach (var one in all)
            Check.Equal("$2", Show.Text(one), "$1");
        Check.Equal(1, holder.calls);
    }
}
)";

} // namespace

void writeNestingCase(const std::string& folder, unsigned seed, std::size_t count) {
    std::mt19937 random(seed);
    std::string swift = readFile("tests/e2e/nesting/Leaves.swift");
    std::string calls;
    std::string classes;
    for (std::size_t index = 0; index < leaves.size() + count; ++index) {
        const Sample sample = index < leaves.size() ? leaves.at(index) : nested(random, 3);
        const std::string number = std::to_string(index);
        swift += expand(swiftPositions,
                        {number, sample.swift, sample.value, sample.swift.starts_with("() ->") ? "@escaping " : ""});
        classes += expand(csharpPositions, {number, sample.csharp, sample.shown});
        calls += cat("await Case", number, ".RunAsync();\n");
    }
    writeFile(folder + "/Nest/Nest.swift", swift);
    writeFile(folder + "/Program.cs", cat("using Martlet;\nusing Nest;\nusing static Nest.Globals;\n", calls,
                                          "return Check.Done();\n", classes));
    copyTree("tests/e2e/nesting/Show.cs", folder + "/Show.cs");
}

} // namespace martlet
