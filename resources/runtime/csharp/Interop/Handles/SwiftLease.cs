namespace Martlet.Interop;

/// <summary>Keeps a handle's value alive for the length of a call.</summary>
public readonly unsafe ref struct SwiftLease
{
    private readonly ISwiftHandle handle;
    private readonly bool isOwners;

    /// <summary>Starts the lease.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public SwiftLease(ISwiftHandle handle)
    {
        this.handle = handle;
        Pointer = handle.Acquire();
    }

    /// <inheritdoc cref="SwiftLease(ISwiftHandle)"/>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public SwiftLease(SwiftHandle handle)
    {
        this.handle = handle;
        isOwners = handle.TryAcquireAsOwner();
        Pointer = isOwners ? handle.SwiftPointer : ((ISwiftHandle)handle).Acquire();
    }

    /// <summary>The value's storage, or the object.</summary>
    public void* Pointer { get; }

    /// <summary>Ends the lease.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Dispose() => End(handle, isOwners);

    /// <summary>Leaves it to a loan of the value's storage to end the lease.</summary>
    internal SwiftLoan Lend() => Lend(Pointer);

    /// <summary>The same for storage that holds the object's reference.</summary>
    internal SwiftLoan Lend(void* storage) =>
        new(storage, isOwners ? SwiftLoan.Ending.ReleaseAsOwner : SwiftLoan.Ending.Release, handle);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static void End(ISwiftHandle handle, bool isOwners)
    {
        if (isOwners)
        {
            Unsafe.As<SwiftHandle>(handle).ReleaseAsOwner();
        }
        else
        {
            handle.Release();
        }
    }
}

/// <summary>Gives one call a handle's value to change.</summary>
public readonly unsafe ref struct SwiftChange
{
    private readonly SwiftValue value;

    /// <summary>Starts the change. The value must not be a snapshot, or in use.</summary>
    public SwiftChange(SwiftValue value)
    {
        this.value = value;
        Pointer = SwiftHandles.Mutable(value).BeginChange();
    }

    /// <summary>The value's storage.</summary>
    public void* Pointer { get; }

    /// <summary>Ends the change.</summary>
    public void Dispose() => value.EndChange();
}

/// <summary>
/// An argument in native storage, for the length of a call. The default is an argument that was left out.
/// </summary>
public readonly unsafe ref struct SwiftLoan
{
    private readonly object? subject;
    private readonly Ending ending;

    /// <summary>For a value that is destroyed afterwards.</summary>
    internal SwiftLoan(void* pointer, SwiftType temporary)
        : this(pointer, temporary.IsTrivial ? Ending.Nothing : Ending.Destroy, temporary) { }

    internal SwiftLoan(void* pointer, Ending ending, object subject)
    {
        Pointer = pointer;
        this.ending = ending;
        this.subject = subject;
    }

    /// <summary>What is done with the type or the handle when the loan ends.</summary>
    internal enum Ending { Nothing, Destroy, Release, ReleaseAsOwner, EndChange, EndInPlace }

    /// <summary>The storage.</summary>
    public void* Pointer { get; }

    /// <summary>Ends the loan.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Dispose()
    {
        if (ending != Ending.Nothing)
        {
            End(ending, subject!, Pointer);
        }
    }

    /// <summary>The address of stack space. Swift wants one even for a value of no size.</summary>
    internal static void* AddressOf(Span<byte> scratch) =>
        scratch.IsEmpty ? (void*)16 : Unsafe.AsPointer(ref scratch[0]);

    private static void End(Ending ending, object subject, void* pointer)
    {
        switch (ending)
        {
            case Ending.Destroy:
                Unsafe.As<SwiftType>(subject).Destroy(pointer);
                break;
            case Ending.EndChange:
                Unsafe.As<SwiftValue>(subject).EndChange();
                break;
            case Ending.EndInPlace:
                ValueSemantics.EndInPlace(subject);
                Native.Release(*(void**)pointer);
                break;
            default:
                SwiftLease.End(Unsafe.As<ISwiftHandle>(subject), ending == Ending.ReleaseAsOwner);
                break;
        }
    }
}
