using System.Runtime.InteropServices;
using Census;
using Martlet;
using Martlet.Interop;
using static Census.Globals;

const int threads = 4, rounds = 100_000;

// .NET takes some microseconds to throw, so that part of a round runs once in ten.
Soak("handles", round =>
{
    var parcel = new Parcel();
    _ = (parcel.Witness.Text, parcel.Words, new Pair<Parcel>(parcel).Item, Anything());
    if (round % 2 == 0)
        parcel.Dispose();
});
Soak("collections", round =>
{
    Pass([(new Parcel(), Mood.Calm)]);
    if (round % 10 == 0)
        Expect<ArgumentException>(() => Pass([(new Parcel(), Mood.Calm), (new Parcel(), (Mood)7)]));
});
Soak("slices, results and ranges", round =>
{
    var (first, last) = (new string('a', 20), new string('z', 20));
    Sift([SwiftResult<Parcel, Mishap>.Success(new()), SwiftResult<Parcel, Mishap>.Failure(new Mishap.With(new Witness()))]);
    Span([new(first, last)]);
    if (round % 10 == 0)
        Expect<ArgumentException>(() => Span([new(first, last), new(last, first)]));
});
Soak("streams", round =>
{
    var task = Parcels().Take(2).CountAsync().AsTask();
    if (round % 1000 == 999)
        task.Wait();
});
Soak("errors", round => Expect<SwiftException<Mishap>>(() => Fail(new Dictionary<string, Parcel> { ["key"] = new() }, new string('x', 300))));
Soak("closures", round =>
{
    Call(parcel => parcel.Words[0]);
    Maker()();
    if (round % 10 == 0)
        Expect<FormatException>(() => Call(_ => throw new FormatException()));
});
Soak("protocols", round =>
{
    Tell(new Ear(fails: false));
    Tell(Echo());
    if (round % 10 == 0)
        Expect<SwiftException<Mishap>>(() => Tell(new Ear(fails: true)));
});
Soak("subclasses", round =>
{
    var derived = new Derived(fails: false);
    derived.Use();
    if (round % 2 == 0)
        derived.Dispose();
    if (round % 10 == 0)
        Expect<SwiftException<Mishap>>(() => new Derived(fails: true));
});
Soak("tasks", round =>
{
    var task = WaitAsync(() => round % 10 == 0 ? Task.FromException<Parcel>(new FormatException()) : Task.FromResult(new Parcel()));
    if (round % 1000 == 999)
        task.Wait();
});
Soak("loans", round =>
{
    var task = SwapAsync(new(new Parcel()), parcel =>
    {
        parcel.Value = new Parcel();
        return round % 10 == 0 ? Task.FromException(new FormatException()) : Task.CompletedTask;
    });
    Show(deed => _ = deed.Witness);
    Count(new Marks());
    if (round % 10 == 0)
        Expect<FormatException>(() => Show(_ => throw new FormatException()));
    if (round % 1000 == 999)
        task.Wait();
});

var shared = new Parcel();
var racing = true;
var readers = Enumerable.Range(0, 2).Select(_ => Task.Run(() =>
{
    while (Volatile.Read(ref racing))
    {
        try { if (Volatile.Read(ref shared).Words[0].Length != 43) return false; }
        catch (ObjectDisposedException) { }
    }
    return true;
})).ToArray();
for (var round = 0; round < rounds; round++)
    Interlocked.Exchange(ref shared, new Parcel()).Dispose();
Volatile.Write(ref racing, false);
Check.True(readers.All(reader => reader.Result));
shared.Dispose();
Check.Equal<nint>(0, Witness.Alive);

// A handle that one thread has used a lot counts that thread's uses in another way.
for (var round = 0; round < 300; round++)
{
    var (parcel, calls) = (new Parcel(), 0);
    var owner = Task.Run(() =>
    {
        try { while (parcel.Words[0].Length == 43) Interlocked.Increment(ref calls); }
        catch (ObjectDisposedException) { return true; }
        return false;
    });
    SpinWait.SpinUntil(() => Volatile.Read(ref calls) > 1100);
    parcel.Dispose();
    Check.True(owner.Result && Witness.Alive == 0);
}
foreach (var elsewhere in new Action<Action>[] { action => action(), OnAnotherThread })
{
    var parcel = Worn(new Parcel());
    parcel.Hold(() => elsewhere(() => Check.Throws<InvalidOperationException>(() => parcel.Words = [])));
    elsewhere(() => parcel.Words = ["changed"]);
    Check.Equal("changed", parcel.Words[0]);
    parcel.Dispose();

    parcel = Worn(new Parcel());
    parcel.Hold(() =>
    {
        elsewhere(parcel.Dispose);
        Check.Throws<ObjectDisposedException>(() => _ = parcel.Words);
        Check.Equal<nint>(1, Witness.Alive);
    });
    Check.Equal<nint>(0, Witness.Alive);
}

// What a finalizer disposes was itself waiting to be finalized, which must not close a later handle.
Check.Scoped(() => Enumerable.Range(0, 100).ToList().ForEach(_ => new Replacer()));
Check.Collect();
Check.True(Replacer.Replacements.Count == 100 && Replacer.Replacements.All(parcel => parcel.Words.Count == 1));
Replacer.Replacements.ForEach(parcel => parcel.Dispose());
Check.Equal<nint>(0, Witness.Alive);

// A closure that does not escape is found on the stack, from any thread and after the delegate has moved.
var visits = 0;
Spread(8, _ => { GC.Collect(); Interlocked.Increment(ref visits); });
Check.Equal(8, visits);
return Check.Done();

static Parcel Worn(Parcel parcel)
{
    for (var use = 0; use < 2000; use++)
        parcel.Hold(() => { });
    return parcel;
}

static void OnAnotherThread(Action action)
{
    var thread = new Thread(() => action());
    thread.Start();
    thread.Join();
}

static void Expect<E>(Action action) where E : Exception
{
    try { action(); }
    catch (E) { return; }
    Check.True(false, $"expected {typeof(E).Name}");
}

static void Soak(string kind, Action<int> round)
{
    long Run(int count)
    {
        var workers = Enumerable.Range(0, threads).Select(_ => new Thread(() =>
        {
            for (var index = 0; index < count / threads; index++)
            {
                round(index);
                if (index % 5000 == 0)
                    GC.Collect();
            }
        })).ToList();
        workers.ForEach(worker => worker.Start());
        workers.ForEach(worker => worker.Join());
        for (var attempt = 0; attempt == 0 || (attempt < 50 && (Witness.Alive != 0 || SwiftHandles.CalleeCount != 0)); attempt++)
            Check.Collect();
        return Heap.InUse;
    }

    // The smallest block that malloc gives is 32 bytes, so one leak a round would be twice this.
    const long allowance = rounds * 16;
    // .NET's own tables grow at first and then stay as they are, whereas a leak goes on.
    var (inUse, growth) = (Run(rounds / 10), allowance);
    for (var attempt = 0; attempt < 3 && growth >= allowance; attempt++)
        inUse += growth = Run(rounds) - inUse;
    Check.Equal<nint>(0, Witness.Alive, $"live Swift objects after {kind}");
    Check.Equal(0, SwiftHandles.CalleeCount, $"GCHandles after {kind}");
    Check.True(growth < allowance, $"native memory grew by {growth} bytes during {kind}");
}

sealed class Ear(bool fails) : IListener
{
    public Parcel Hear(Parcel parcel) => fails ? throw new SwiftException<Mishap>(new Mishap.With(new Witness())) : parcel;
}

sealed class Marks : ITally, ISwiftCloneable
{
    public void Add() { }
    public object Clone() => new Marks();
}

sealed class Derived(bool fails) : Base(fails)
{
    public override Parcel Make() => base.Make();
}

sealed class Replacer
{
    public static readonly List<Parcel> Replacements = [];
    private readonly Parcel parcel = new();

    ~Replacer()
    {
        parcel.Dispose();
        Replacements.Add(new Parcel());
    }
}

static class Heap
{
    public static long InUse => mallinfo2()[7];

    [DllImport("libc")]
    static extern System.Runtime.CompilerServices.InlineArray10<long> mallinfo2();
}
