namespace Martlet.Interop;

/// <summary>Keeps a handle's value alive for the length of a call.</summary>
public readonly unsafe ref struct SwiftLease
{
    private readonly ISwiftHandle handle;

    /// <summary>Starts the lease.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public SwiftLease(ISwiftHandle handle)
    {
        this.handle = handle;
        Pointer = handle.Acquire();
    }

    /// <summary>The value's storage, or the object.</summary>
    public void* Pointer { get; }

    /// <summary>Ends the lease.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Dispose() => handle.Release();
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
    private readonly SwiftType? temporary;
    private readonly ISwiftHandle? lease;
    private readonly SwiftValue? changed;

    internal SwiftLoan(void* pointer, SwiftType? temporary = null, ISwiftHandle? lease = null,
        SwiftValue? changed = null)
    {
        Pointer = pointer;
        this.temporary = temporary;
        this.lease = lease;
        this.changed = changed;
    }

    /// <summary>The storage.</summary>
    public void* Pointer { get; }

    /// <summary>Ends the loan.</summary>
    public void Dispose()
    {
        temporary?.Destroy(Pointer);
        lease?.Release();
        changed?.EndChange();
    }

    /// <summary>The address of stack space. Swift wants one even for a value of no size.</summary>
    internal static void* AddressOf(Span<byte> scratch) =>
        scratch.IsEmpty ? (void*)16 : Unsafe.AsPointer(ref scratch[0]);
}
