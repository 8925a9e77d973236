using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Gauge;

/// <summary>Times the cases that calls.cpp lists. Given "bound" or "hand", it makes one call in that way and ends.</summary>
static class Program
{
    private const string Text = "sixteen letters.";
    private static readonly List<Timing> Timings = [];

    private static int Main(string[] arguments) => arguments switch
    {
        ["bound"] => FirstBoundCall() == Text ? 0 : 1,
        ["hand"] => Hand.Echo(Text) == Text ? 0 : 1,
        _ => TimeAll(),
    };

    // A method of its own, so that the other way does not load the binding.
    private static string FirstBoundCall() => Globals.Echo(Text);

    private static int TimeAll()
    {
        var counter = new Counter();
        var bareCounter = Hand.NewCounter();
        var safeCounter = Naive.NewCounter();
        Func<nint, nint> next = index => index + 1;

        Add("direct", 5, () => Globals.Add(2, 3), () => Hand.Add(2, 3));
        Add("wrapper", 5, () => Scalars.Add(2, 3), () => Hand.Add(2, 3));
        var point = new Point(2, 3);
        Add("plain", 3, () => (long)Globals.Flip(point).X, () => (long)Hand.FlippedX(point.X, point.Y));
        Add("method", 1, () => counter.Advance(1), () => Hand.Advance(bareCounter, 1), () => Naive.Advance(safeCounter, 1));
        Add("argument", 16, () => Globals.Size(Text), () => Hand.Size(Text));
        Add("string", '.', () => Globals.Echo(Text)[15], () => Hand.Echo(Text)[15], () => Naive.Echo(Text)[15]);
        AddArray("shortArray", 8);
        AddArray("longArray", 1000);
        Add("value", 0, () => Discard(new Ticket(7)), null, () => Discard(Naive.NewTicket(7)));
        Add("callback", 1, () => Globals.Sum(1, next), () => Hand.Sum(1, next));
        Add("callbacks", 5050, () => Globals.Sum(100, next), () => Hand.Sum(100, next));
        Add("generic", 3, () => Globals.Larger<nint>(2, 3), () => Hand.Larger(2, 3));
        AddAwaited("async bound", () => Globals.LaterAsync(2));
        AddAwaited("async hand", () => Hand.LaterAsync(2));
        Timing.Print(Timings);
        return 0;
    }

    private static void AddArray(string name, int count)
    {
        double[] numbers = [.. Enumerable.Range(1, count)];
        Add(name, count, () => (long)Globals.Mirror(numbers)[^1], () => (long)Hand.Mirror(numbers)[^1], () => (long)Naive.Mirror(numbers)[^1]);
    }

    /// <summary>Blocking on each task would time mostly how long the system takes to wake this thread.</summary>
    private static void AddAwaited(string name, Func<Task<nint>> call)
    {
        const int trips = 500;
        Timings.Add(new(name, 3 * trips, () => AwaitAll().Result, trips));

        async Task<long> AwaitAll()
        {
            long sum = 0;
            for (var trip = 0; trip < trips; trip++)
            {
                sum += await call();
            }
            return sum;
        }
    }

    private static long Discard(IDisposable value)
    {
        value.Dispose();
        return 0;
    }

    private static void Add(string name, long expected, Func<long> bound, Func<long>? hand, Func<long>? naive = null)
    {
        foreach (var (way, call) in new[] { ("bound", bound), ("hand", hand), ("naive", naive) })
        {
            if (call is not null)
            {
                Timings.Add(new($"{name} {way}", expected, call));
            }
        }
    }
}
