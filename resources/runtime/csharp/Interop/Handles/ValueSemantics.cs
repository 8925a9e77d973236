namespace Martlet.Interop;

/// <summary>Copies a C# struct or an <see cref="ISwiftCloneable"/> before Swift changes it while another holds it.</summary>
internal static unsafe class ValueSemantics
{
    /// <summary>How many calls from C# are changing each object. Those change the object itself.</summary>
    private static readonly ConditionalWeakTable<object, StrongBox<int>> InPlace = [];

    internal static bool AppliesTo(object? value) => value is ISwiftCloneable or ValueType;

    internal static void BeginInPlace(object? value) => CountCalls(value, 1);

    internal static void EndInPlace(object? value) => CountCalls(value, -1);

    /// <summary>Leaves a proxy that nothing else holds in a Swift variable.</summary>
    internal static void Unshare(ManagedType type, object target, void** variable)
    {
        const int peerAndVariable = 2;
        if ((InPlace.TryGetValue(target, out var calls) && Volatile.Read(ref calls.Value) > 0)
            || (type.FindPeer(target) is { IsKnownOnlyToSwift: true } && Native.RetainCount(*variable) == peerAndVariable))
        {
            return;
        }
        var copy = target is ISwiftCloneable cloneable ? cloneable.Clone() : RuntimeHelpers.GetObjectValue(target);
        if (copy?.GetType() != target.GetType())
        {
            throw new InvalidOperationException($"Clone() has to give a {target.GetType()}.");
        }
        type.Replace(copy, variable);
        type.FindPeer(copy)!.IsKnownOnlyToSwift = true;
    }

    private static void CountCalls(object? value, int more)
    {
        if (AppliesTo(value))
        {
            Interlocked.Add(ref InPlace.GetOrAdd(value!, static _ => new()).Value, more);
        }
    }
}
