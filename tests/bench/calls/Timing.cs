using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Threading;

/// <summary>One way to make a call, which must give the expected result, and the least that it has cost.</summary>
/// <remarks>The delegate makes the call <c>repeats</c> times.</remarks>
sealed class Timing(string name, long expected, Func<long> call, int repeats = 1)
{
    private const int WarmUps = 4, Rounds = 40;
    private static readonly TimeSpan RoundLength = TimeSpan.FromMilliseconds(5);

    private long callsPerRound = 1;
    private double nanoseconds = double.MaxValue;
    private long bytes = long.MaxValue;

    private string Name { get; } = call() == expected ? name : throw new InvalidOperationException($"{name} gave a wrong result.");

    /// <summary>Prints each one's name, picoseconds and allocated bytes for a call, less the cost of the loop.</summary>
    public static void Print(IReadOnlyList<Timing> timings)
    {
        var empty = new Timing("", 0, () => 0);
        Timing[] all = [empty, .. timings];
        // The JIT promotes a method in steps, each after some calls and a pause, and on a thread of its own.
        for (var pass = 0; pass < WarmUps; pass++)
        {
            Array.ForEach(all, timing => timing.Calibrate());
            Thread.Sleep(300);
        }
        for (var round = 0; round < Rounds; round++)
        {
            Array.ForEach(all, timing => timing.Measure());
        }
        foreach (var timing in timings)
        {
            Console.WriteLine($"{timing.Name}\t{(long)((timing.nanoseconds - empty.nanoseconds) * 1000)}\t{timing.bytes}");
        }
    }

    private void Calibrate()
    {
        // Two tries, since a round that was interrupted would end the search too early.
        for (callsPerRound = 1; Run() < RoundLength || Run() < RoundLength; callsPerRound *= 2) { }
    }

    private void Measure()
    {
        var before = GC.GetTotalAllocatedBytes(precise: true);
        nanoseconds = Math.Min(nanoseconds, Run().TotalNanoseconds / callsPerRound / repeats);
        bytes = Math.Min(bytes, (GC.GetTotalAllocatedBytes(precise: true) - before) / callsPerRound / repeats);
    }

    // With a profile, the JIT would inline one of the rivals here.
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private TimeSpan Run()
    {
        var start = Stopwatch.GetTimestamp();
        for (var count = callsPerRound; count > 0; count--)
        {
            call();
        }
        return Stopwatch.GetElapsedTime(start);
    }
}
