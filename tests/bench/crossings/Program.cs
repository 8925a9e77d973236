using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Martlet;
using Wide;
using static Wide.Globals;

// Times each kind of crossing. A name ends in a bar and the number of items, where there is one.

if (args is ["allocation"])
{
    Allocations.Print();
    return;
}

List<Timing> timings = [];
var (note, twin, node, box) = (new Note(1), new Note(1), new Node(), new Box<nint>(7));
var (doubler, hidden, managed) = (new Doubler(), HiddenScale(), new ManagedScale());
var (token, folder) = (new Token.Number(7), new Folder());
var (now, address, identifier) = (DateTimeOffset.UnixEpoch, new Uri("https://example.com/a/b?c=d"), Guid.NewGuid());
var (success, adder) = (SwiftResult<nint, Fault>.Success(7), Adder());
var (entry, counter) = (new Entry(), new Counter());

Add("Optional in and out", 7, () => PassOptional(7)!.Value);
Add("Tuple in and out", 7, () => PassPair((7, "seven")).Item1);
Add("Enum in and out", 1, () => (long)PassSide(Side.Right));
Add("Enum with a payload in and out, read and disposed", 7, () => Using((Token.Number)PassToken(token), number => number.Value));
Add("Object in and out, disposed", 1, () => Using(PassNode(node), _ => 1));
Add("Make a struct, and leave it to the collector", 1, () => new Note(1) is null ? 0 : 1);
Add("Mutating method", 0, () => { note.Bump(); return 0; });
Add("Read a property that is a struct, disposed", 1, () => Using(folder.Note, _ => 1));
Add("Set a property to an optional struct", 0, () => { folder.Spare = twin; return 0; });
Add("Property of a generic struct", 7, () => box.Item);
Add("`Equals` and `GetHashCode`", 1, () => twin.Equals(twin) && twin.GetHashCode() != 0 ? 1 : 0);
Add("`Any` in and out", 7, () => (nint)PassAny((nint)7));
Add("Existential in and out, disposed", 1, () => Using((Doubler)PassScale(doubler), _ => 1));
Add("Requirement of a hidden Swift type", 2, () => hidden.Weigh(1));
Add("Pass a C# implementation", 0, () => Weigh(0, managed));
Add("Make and dispose a C# subclass", 0, () => Using(new ManagedStep(), _ => 0));
Add("`Date` in and out", 1, () => PassDate(now) == now ? 1 : 0);
Add("`URL` in and out", 1, () => PassAddress(address).IsAbsoluteUri ? 1 : 0);
Add("`UUID` in and out", 1, () => PassIdentifier(identifier) == identifier ? 1 : 0);
Add("`Decimal` in and out", 1, () => PassDecimal(1234.56m) == 1234.56m ? 1 : 0);
Add("`Duration` in and out", 7, () => PassDuration(TimeSpan.FromTicks(7)).Ticks);
Add("`Character` in and out", 1, () => PassCharacter('e').ToString().Length);
Add("`Range` in and out", 7, () => PassRange(new(1, 7)).UpperBound);
Add("`Result` in and out", 7, () => PassResult(success).Value);
Add("`inout` string", 16, () => { var text = ""; Renew(ref text); return text.Length; });
Add("Pass a key path, read once", 7, () => Read(twin, _ => 7));
Add("Call a Swift closure", 7, () => adder(6));
Add("`ToJson` and `FromJson`", 1, () => Using(Entry.FromJson(entry.ToJson()), copy => copy.Number));
Add("Call on the main actor", 7, () => OnMainActor(6));
Add("Call that could throw", 1, () => Refuse(false));
Add("Error from Swift, caught", 1, () => { try { return Refuse(true); } catch (SwiftException) { return 1; } });
Add("Exception from C#, caught", 0, () => Attempt(() => throw new FormatException()) ? 1 : 0);

foreach (var count in new[] { 10, 10_000 })
{
    var numbers = Enumerable.Range(0, count).Select(number => (nint)number).ToArray();
    var (text, accented) = (new string('e', count), new string('é', count));
    var texts = Array.ConvertAll(numbers, number => $"{number:D16}");
    var notes = Array.ConvertAll(numbers, number => new Note(number));
    var nodes = Array.ConvertAll(numbers, _ => new Node());
    var mixed = Array.ConvertAll(numbers, number => number % 2 == 0 ? number : (object)texts[number]);
    var (table, set) = (numbers.ToDictionary(number => texts[number]), numbers.ToHashSet());
    var bytes = new byte[count];
    var (series, chain, step) = (new Series(count), new Chain(count), new ManagedStep());

    AddSized("ASCII characters in and out", () => Pass(text).Length);
    AddSized("Accented characters in and out", () => Pass(accented).Length);
    AddSized("Bytes of `Data` in and out", () => PassData(bytes).Length);
    AddSized("Bytes of a slice in and out", () => PassSlice(bytes).Length);
    AddSized("Strings in and out", () => Pass(texts).Length);
    AddSized("Structs in and out, disposed", () => DisposeAll(PassNotes(notes)));
    AddSized("Objects in and out, disposed", () => DisposeAll(PassNodes(nodes)));
    AddSized("`Any` values in and out", () => PassAll(mixed).Length);
    AddSized("Dictionary entries in and out", () => PassTable(table).Count);
    AddSized("Set elements in and out", () => PassSet(set).Count);
    AddSized("Elements enumerated", () => Walk(series));
    AddSized("Elements by index", () => Enumerable.Range(0, count).Count(index => series[index] == index));
    AddSized("Elements of a forward-only collection, copied", () => chain.ToArray().Length);
    AddSized("Elements of an async stream", () => Stream(count).CountAsync().AsTask().Result);
    AddSized("Elements of an async stream, read by Swift", () => DrainAsync(Stream(count)).Result);
    AddSized("Elements of a C# sequence", () => Count(numbers.Select(number => number)));
    AddSized("Elements of a C# async sequence", () => DrainAsync(numbers.ToAsyncEnumerable()).Result);
    AddSized("Calls of an actor", () => AskAsync(counter, count).Result);
    AddSized("Calls of an escaping closure", () => Repeating(count, value => value + 1));
    AddSized("Calls of a generic closure", () => Iterate<nint>(count, 0, value => value + 1));
    AddSized("Calls of an async closure that is done at once", () => AwaitingAsync(count, value => Task.FromResult(value + 1)).Result);
    AddSized("Calls of an async closure that yields", () => AwaitingAsync(count, async value => { await Task.Yield(); return value + 1; }).Result);
    AddSized("Calls of a C# implementation", () => Weigh(count, managed));
    AddSized("Calls of an override", () => step.Walk(count));

    void AddSized(string name, Func<long> call) => Add($"{name}|{count}", count, call);
}
Timing.Print(timings);

void Add(string name, long expected, Func<long> call) => timings.Add(new(name, expected, call));

static long Using<T>(T value, Func<T, long> use) where T : IDisposable
{
    using (value)
    {
        return use(value);
    }
}

static long DisposeAll<T>(T[] values) where T : IDisposable
{
    foreach (var value in values)
    {
        value.Dispose();
    }
    return values.Length;
}

static async Task<long> AskAsync(Counter counter, int count)
{
    nint value = 0;
    while (value < count)
    {
        value = await counter.NextAsync(value);
    }
    return value;
}

static long Walk(IEnumerable<nint> items)
{
    long count = 0;
    foreach (var _ in items)
    {
        count++;
    }
    return count;
}

sealed class ManagedScale : IScale
{
    public nint Weigh(nint amount) => amount;
}

sealed class ManagedStep : Step
{
    public override nint Next(nint value) => value + 1;
}
