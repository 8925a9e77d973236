using System;
using Foundation;
using Gate;

var gate = new Gate.Gate();
NSCondition first = gate.MakeSignal("first"), second = gate.MakeSignal("second");
Console.WriteLine($"names: {gate.Name(first)} {second.Shout}");
Console.WriteLine($"same objects: {gate.Reversed([first, second]) is [var one, var other] && one == second && other == first}");

Console.WriteLine($"held by C#: {gate.IsSignalAlive}");
second.Dispose();
Console.WriteLine($"after Dispose: {gate.IsSignalAlive} {Thrown(() => gate.Name(second))} {Thrown(() => gate.Name((NSCondition)null!))}");
Console.WriteLine($"closure: {gate.Swap(given => given)} {gate.Swap(_ => first)}");

Latch latch = Globals.MakeLatch();
Console.WriteLine($"optional: {gate.Latch is null} {(gate.Latch = latch) == gate.Latch} {gate.Name(latch)}");
KeyRing ring = Globals.MakeRing();
Console.WriteLine($"by its runtime name: {ring.Handle != 0}");

Acme.Key copy = Globals.Copy(new Acme.Key(4));
Martlet.SwiftAny fob = Globals.MakeFob();
Console.WriteLine($"another binding's: {copy.Cut}, another tool's: {Globals.Code(fob)}");

static string Thrown(Action work)
{
    try
    {
        work();
        return "nothing";
    }
    catch (Exception error)
    {
        return error.GetType().Name;
    }
}
