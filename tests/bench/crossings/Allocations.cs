using System;
using System.Linq;
using System.Threading.Tasks;
using Martlet;
using Wide;
using static Wide.Globals;

/// <summary>What each kind of crossing allocates. A result that is a C# struct counts with its box on both sides.</summary>
static class Allocations
{
    private const int Count = 10_000;

    public static void Print()
    {
        PrintValues();
        PrintCollections();
        PrintCalls();
    }

    private static void PrintValues()
    {
        var (node, token, doubler, seven) = (new Node(), new Token.Number(7), new Doubler(), (object)(nint)7);
        var (address, success) = (new Uri("https://example.com/a/b?c=d"), SwiftResult<nint, Fault>.Success(7));
        SwiftCharacter letter = 'e';
        Allocation.Print("Optional, enum, `Date`, `Duration` and `Range`", () =>
            (PassOptional(7), PassSide(Side.Left), PassDate(DateTimeOffset.UnixEpoch), PassDuration(default), PassRange(new(1, 7))));
        Allocation.Print("Tuple", () => PassPair((7, "seven")));
        Allocation.Print("Enum with a payload", () => PassToken(token));
        Allocation.Print("Object", () => PassNode(node));
        Allocation.Print("`Any`", () => PassAny(seven));
        Allocation.Print("Existential", () => PassScale(doubler));
        Allocation.Print("`URL`", () => PassAddress(address));
        Allocation.Print("`UUID`", () => PassIdentifier(Guid.AllBitsSet));
        Allocation.Print("`Decimal`", () => PassDecimal(1234.56m));
        Allocation.Print("`Character`", () => PassCharacter(letter));
        Allocation.Print("`Result`", () => PassResult(success));
    }

    private static void PrintCollections()
    {
        var numbers = Enumerable.Range(0, Count).Select(number => (nint)number).ToArray();
        var texts = Array.ConvertAll(numbers, number => $"{number:D16}");
        var notes = Array.ConvertAll(numbers, number => new Note(number));
        var (table, set, bytes) = (numbers.ToDictionary(number => texts[number]), numbers.ToHashSet(), new byte[Count]);
        var series = new Series(Count);
        PrintEach("byte of `Data`", () => PassData(bytes));
        PrintEach("byte of a slice", () => PassSlice(bytes.AsSpan()));
        PrintEach("string of an array", () => Pass(texts));
        PrintEach("struct of an array", () => PassNotes(notes));
        PrintEach("dictionary entry", () => PassTable(table));
        PrintEach("set element", () => PassSet(set));
        PrintEach("element enumerated", () => series.Count(number => number >= 0));
        PrintEach("element of an async stream", () => Stream(Count).CountAsync().AsTask().Result);
        PrintEach("element of a C# async sequence", () => DrainAsync(numbers.ToAsyncEnumerable()).Result);
    }

    private static void PrintCalls()
    {
        var (scale, step, one) = (new ManagedScale(), new ManagedStep(), Task.FromResult<nint>(1));
        Allocation.Print("Passing an escaping closure", () => Repeating(0, value => value + 1));
        Allocation.Print("Passing a C# implementation", () => Weigh(0, scale));
        PrintEach("call of an escaping closure", () => Repeating(Count, value => value + 1));
        PrintEach("call of an async closure that is done at once", () => AwaitingAsync(Count, _ => one).Result);
        PrintEach("call of a C# implementation", () => Weigh(Count, scale));
        PrintEach("call of an override", () => step.Walk(Count));
    }

    private static void PrintEach(string item, Func<object?> call) => Allocation.Print($"Each {item}", call, Count);
}
