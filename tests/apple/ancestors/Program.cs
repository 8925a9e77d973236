using Foundation;
using Jobs;

// The platform's class has the handle and the lifetime.
var job = new Job("wash");
NSOperation operation = job;
Check.True(Globals.IsJob(operation));
Check.True(ReferenceEquals(job, ObjCRuntime.Runtime.TryGetNSObject(job.Handle)));
Check.Equal("wash", Globals.TitleOf(job));
Check.Equal(1, job.During(operation.Dispose));
Check.Equal(0, Globals.Living);
Check.Throws<ObjectDisposedException>(() => job.Cost());
Check.Throws<Martlet.SwiftException>(() => _ = new Job(""));
Check.Scoped(() => _ = new Job("lost"));
Check.Collect();
Check.Equal(0, Globals.Living);

// An object arrives as its most derived class, and as the same C# object each time.
var board = new Board();
board.PostErrand();
using (var errand = board.Jobs[0])
{
    Check.True(errand is Errand);
    Check.True(ReferenceEquals(errand, board.Jobs[0]));
    Check.True(ReferenceEquals(errand, Globals.Same(errand)));
    using var crate = new Crate<Job>(errand);
    Check.True(ReferenceEquals(errand, crate.Content));
}
Check.Equal(2, board.Total);

// Swift calls a C# subclass, from its initializer on, for as long as it is not disposed.
Check.Scoped(() => board.Jobs = [new Chore(10)]);
Check.Collect();
Check.Equal(11, board.Total);
Check.Equal("sweep!", board.Jobs[0].Title);
board.Jobs[0].Dispose();
Check.Equal(1, board.Total);
board.Jobs = [];
Check.Collect();
Check.Equal(0, Globals.Living);
Check.Equal(0, Martlet.Interop.SwiftHandles.CalleeCount);

// The platform's own objects are known inside Any and as type arguments, and its structs cross by value.
var latch = Globals.MakeLock();
Check.Equal("NSLock", Globals.TypeName(latch));
Check.True(ReferenceEquals(latch, new Crate<NSLock>(latch).Content));
Check.Equal("NSCondition", Globals.TypeName((NSObject)Globals.SomeCondition()!));
Check.Equal(new NSRange(3, 8), Globals.Widen(new NSRange(3, 4)));

// A protocol that refines NSObjectProtocol gets one NSObject for a C# object, which a weak reference can hold.
var bell = new Bell();
Check.Scoped(() =>
{
    var boss = new Boss();
    bell.Watcher = boss;
    Check.Collect();
    using var errand = new Errand("post");
    Check.Equal("hello from boss 2", bell.Ring(errand));
    Check.True(bell.IsWatched(boss));
    Check.True(ReferenceEquals(boss, bell.Watcher));
    Globals.Lengthen(boss);
    Check.Equal(1, boss.Shift);
    Check.Equal("BOSS", boss.Shout());
    Check.Equal("boss", Globals.TitleOf(boss));
});
Check.Collect();
Check.True(bell.Watcher is null);
return Check.Done();

sealed class Boss : IForeman
{
    public string Title => "boss";
    public nint Shift { get; set; }
    public nint Finished(Job job) => job.Cost();
}

sealed class Chore(int effort) : Job("sweep")
{
    public override string Suffix() => "!";
    public override nint Cost() => base.Cost() + effort;
}
