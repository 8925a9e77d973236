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
return Check.Done();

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

sealed class Derived(bool fails) : Base(fails)
{
    public override Parcel Make() => base.Make();
}

static class Heap
{
    public static long InUse => mallinfo2()[7];

    [DllImport("libc")]
    static extern System.Runtime.CompilerServices.InlineArray10<long> mallinfo2();
}
