using System;
using System.Runtime.CompilerServices;

/// <summary>Compares what a call allocates with what its result keeps alive. The difference is garbage.</summary>
static class Allocation
{
    private const int ItemsPerRound = 100_000, Rounds = 3;

    /// <summary>Prints the name, and the allocated and the kept bytes for each of a call's items.</summary>
    public static void Print(string name, Func<object?> call, int items = 1)
    {
        var calls = ItemsPerRound / items;
        var (allocated, kept) = (long.MaxValue, long.MaxValue);
        for (var round = 0; round < Rounds; round++)
        {
            var (roundAllocated, roundKept) = Measure(call, calls);
            (allocated, kept) = (Math.Min(allocated, roundAllocated), Math.Min(kept, roundKept));
        }
        Console.WriteLine($"{name}\t{Each(allocated)}\t{Each(kept)}");

        long Each(long bytes) => (long)Math.Round((double)bytes / calls / items);
    }

    private static (long Allocated, long Kept) Measure(Func<object?> call, int calls)
    {
        var results = new object?[calls];
        var before = GC.GetTotalAllocatedBytes(precise: true);
        Fill(results, call);
        var allocated = GC.GetTotalAllocatedBytes(precise: true) - before;
        var withResults = LiveBytes();
        Array.Clear(results);
        var kept = withResults - LiveBytes();
        GC.KeepAlive(results);
        return (allocated, kept);
    }

    /// <summary>A frame of its own, so that no register keeps the last result.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Fill(object?[] results, Func<object?> call)
    {
        for (var index = 0; index < results.Length; index++)
        {
            results[index] = call();
        }
    }

    /// <summary>A handle outlasts one collection, to be finalized.</summary>
    private static long LiveBytes()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        GC.Collect();
        return GC.GetTotalMemory(forceFullCollection: false);
    }
}
