using System;

/// <summary>Compares what a call allocates with what its result keeps alive. The difference is garbage.</summary>
static class Allocation
{
    private const int Calls = 200, Rounds = 5;

    /// <summary>Prints the name, and the allocated and the kept bytes for each of a call's items.</summary>
    public static void Print(string name, Func<object?> call, int items = 1)
    {
        var (allocated, kept) = (long.MaxValue, long.MaxValue);
        for (var round = 0; round < Rounds; round++)
        {
            var (roundAllocated, roundKept) = Measure(call);
            (allocated, kept) = (Math.Min(allocated, roundAllocated), Math.Min(kept, roundKept));
        }
        Console.WriteLine($"{name}\t{Each(allocated)}\t{Each(kept)}");

        long Each(long bytes) => (long)Math.Round((double)bytes / Calls / items);
    }

    private static (long Allocated, long Kept) Measure(Func<object?> call)
    {
        var results = new object?[Calls];
        var before = GC.GetTotalAllocatedBytes(precise: true);
        for (var index = 0; index < Calls; index++)
        {
            results[index] = call();
        }
        var allocated = GC.GetTotalAllocatedBytes(precise: true) - before;
        var withResults = GC.GetTotalMemory(forceFullCollection: true);
        Array.Clear(results);
        var kept = withResults - GC.GetTotalMemory(forceFullCollection: true);
        GC.KeepAlive(results);
        return (allocated, kept);
    }
}
