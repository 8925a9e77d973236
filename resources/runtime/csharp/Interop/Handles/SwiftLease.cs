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

    /// <summary>Starts a lease for a call that changes the value.</summary>
    public static SwiftLease Mutable(SwiftValue value) => new(SwiftHandles.Mutable(value));

    /// <summary>Ends the lease.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Dispose() => handle.Release();
}

/// <summary>
/// An argument in native storage, for the length of a call. The default is an argument that was left out.
/// </summary>
public readonly unsafe ref struct SwiftLoan
{
    private readonly SwiftType? temporary;
    private readonly ISwiftHandle? lease;

    internal SwiftLoan(void* pointer, SwiftType? temporary = null, ISwiftHandle? lease = null)
    {
        Pointer = pointer;
        this.temporary = temporary;
        this.lease = lease;
    }

    /// <summary>The storage.</summary>
    public void* Pointer { get; }

    /// <summary>Ends the loan.</summary>
    public void Dispose()
    {
        temporary?.Destroy(Pointer);
        lease?.Release();
    }

    /// <summary>The address of stack space. Swift wants one even for a value of no size.</summary>
    internal static void* AddressOf(Span<byte> scratch) =>
        scratch.IsEmpty ? (void*)16 : Unsafe.AsPointer(ref scratch[0]);
}
