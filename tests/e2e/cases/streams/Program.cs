using Canal;
using Martlet;
using Martlet.Interop;
using static Canal.Globals;

var callees = SwiftHandles.CalleeCount;

// A quick reader keeps one Swift task going, and a slow one needs a new task now and then.
foreach (var pause in new[] { 0, 20, 200, 2_000 })
{
    var (gauge, expected, isInStep) = (new Gauge(5_000, 0), 0, true);
    await foreach (var reading in gauge)
    {
        Thread.SpinWait(reading % 7 == 0 ? pause : 0);
        isInStep &= reading == ++expected && gauge.Readings == expected;
    }
    Check.True(isInStep);
    Check.Equal(5_000, expected);
    Check.True(gauge.IsClosed);
}

foreach (var last in new[] { 1, 2, 255, 256, 1_000 })
{
    var gauge = new Gauge(nint.MaxValue, 0);
    await foreach (var reading in gauge)
    {
        if (reading == last) break;
    }
    Check.True(gauge.IsClosed);
    Check.Equal<nint>(last, gauge.Readings);

    var breached = new Gauge(nint.MaxValue, last);
    Check.Equal(Breach.Leak, Check.Throws<SwiftException<Breach>>(() => Drain(breached))?.Error);
    Check.True(breached.IsClosed);

    var (endless, source) = (new Gauge(nint.MaxValue, 0), new CancellationTokenSource());
    var cancelled = Check.Throws<OperationCanceledException>(() =>
        Drain(endless.Where(reading => { if (reading == last) source.Cancel(); return true; }), source.Token));
    Check.Equal(source.Token, cancelled?.CancellationToken);
    Check.Equal<nint>(last, endless.Readings);
    Check.True(endless.IsClosed);
}

var gate = new Canal.Lock();
var boats = gate.Boats.GetAsyncEnumerator();
var waiting = boats.MoveNextAsync();
Check.True(!waiting.IsCompleted);
Check.Throws<InvalidOperationException>(() => boats.MoveNextAsync().AsTask());
Check.Throws<InvalidOperationException>(() => boats.DisposeAsync().AsTask());
gate.Admit("Ada");
Check.True(await waiting && boats.Current == "Ada");
gate.Admit(null);
Check.True(await boats.MoveNextAsync() && boats.Current is null);
gate.Close();
Check.True(!await boats.MoveNextAsync() && !await boats.MoveNextAsync());
await boats.DisposeAsync();

var quiet = new Canal.Lock();
Check.Throws<OperationCanceledException>(() => Drain(quiet.Boats, new CancellationTokenSource(20).Token));
GC.KeepAlive(quiet);

Check.Items("1,two,System.Double[]", await Cargo().ToListAsync());
Check.Items("(1, one),(2, two)", await Berths().ToListAsync());
Check.Throws<OverflowException>(() => Drain(Tolls()));

// Readers that never stop by themselves leave room for other tasks.
var isDone = false;
var readers = Enumerable.Range(0, Environment.ProcessorCount)
    .Select(_ => Task.Run(() => new Gauge(nint.MaxValue, 0).AnyAsync(_ => Volatile.Read(ref isDone)).AsTask())).ToArray();
for (var number = 0; number < 20; number++)
{
    Check.Equal<nint>(number, EchoAsync(number).Result);
}
Volatile.Write(ref isDone, true);
await Task.WhenAll(readers);

var abandoned = new Gauge(10, 0);
Check.Scoped(() => abandoned.GetAsyncEnumerator().MoveNextAsync().AsTask().Wait());
for (var attempt = 0; attempt < 50 && !(abandoned.IsClosed && SwiftHandles.CalleeCount == callees); attempt++)
{
    Check.Collect();
}
Check.True(abandoned.IsClosed);
Check.Equal(callees, SwiftHandles.CalleeCount);
return Check.Done();

static void Drain<T>(IAsyncEnumerable<T> items, CancellationToken token = default) =>
    items.CountAsync(token).AsTask().GetAwaiter().GetResult();
