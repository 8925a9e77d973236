namespace Martlet.Interop;

/// <summary>What generated code does with handles, kept out of their own members.</summary>
public static unsafe class SwiftHandles
{
    private static int calleeCount;

    /// <summary>How many C# delegates, objects and tasks Swift holds. For finding leaks.</summary>
    public static int CalleeCount => Volatile.Read(ref calleeCount);

    /// <summary>Ends a constructor: the handle takes the value that Swift made.</summary>
    public static void Construct(SwiftHandle handle, SwiftType type, void* result)
    {
        if (handle is SwiftValue value)
        {
            value.Fill(type, result, takes: true, isSnapshot: false);
        }
        else if (((SwiftObject)handle).SwiftPeer is { } peer)
        {
            peer.Own(*(void**)result);
            Native.Release(*(void**)result);
        }
        else
        {
            handle.Adopt(type, *(void**)result);
        }
    }

    /// <summary>A copy that can be changed.</summary>
    public static T Clone<T>(T value) where T : SwiftValue
    {
        using var lease = new SwiftLease(value);
        return (T)value.SwiftType.LoadObject(lease.Pointer, isSnapshot: false)!;
    }

    /// <summary>Puts a value into a box that implements a protocol's interface for it.</summary>
    public static T Box<T, TValue>(T box, SwiftType<TValue> type, TValue value) where T : SwiftAny
    {
        using var loan = type.Lend(value, stackalloc byte[type.Size]);
        box.Fill(SwiftTypes.Opaque(type.Metadata), loan.Pointer, takes: false, isSnapshot: false);
        return box;
    }

    /// <summary>The plain struct that starts at one of another's fields.</summary>
    public static ref T Field<TFirst, T>(in TFirst first) => ref Unsafe.As<TFirst, T>(ref Unsafe.AsRef(in first));

    /// <summary>Refuses a C# subclass, where Swift would allow none.</summary>
    public static void RequireExactly(SwiftObject instance, Type bound)
    {
        if (instance.GetType() != bound)
        {
            throw new NotSupportedException($"Swift does not let a subclass of {bound.Name} use this initializer.");
        }
    }

    /// <summary>
    /// Refuses a struct that was boxed only for the call, since the change would be lost with the box.
    /// </summary>
    public static void RequireReference(object value)
    {
        if (value is ValueType)
        {
            throw new NotSupportedException(
                $"This would change a copy of the {value.GetType().Name}. Call it on a variable of that type.");
        }
    }

    /// <summary>Moves a value that cannot be copied into the scratch space, for Swift to consume.</summary>
    public static void* Consume(SwiftValue value, Span<byte> scratch)
    {
        if (value.IsBorrowed)
        {
            throw new InvalidOperationException($"This {value.GetType().Name} is only lent, so nothing can consume it.");
        }
        Mutable(value).MoveTo(SwiftLoan.AddressOf(scratch));
        return SwiftLoan.AddressOf(scratch);
    }

    internal static SwiftValue Mutable(SwiftValue value) =>
        !value.IsSnapshot ? value : throw new InvalidOperationException(
        $"This {value.GetType().Name} is a read-only snapshot of a property, so the change would be lost. Change a Clone() of it, and assign that.");

    internal static nint Allocate(object target, GCHandleType kind = GCHandleType.Normal)
    {
        Interlocked.Increment(ref calleeCount);
        return GCHandle.ToIntPtr(GCHandle.Alloc(target, kind));
    }

    internal static void Free(GCHandle handle)
    {
        handle.Free();
        Interlocked.Decrement(ref calleeCount);
    }
}
