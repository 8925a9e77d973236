namespace Martlet.Interop;

/// <summary>
/// A delegate for a closure that cannot escape. It stays on the stack, where Swift's <c>MartletCallback</c> finds it.
/// </summary>
[StructLayout(LayoutKind.Explicit)]
public unsafe ref struct SwiftCallback
{
    [FieldOffset(0)]
    private delegate* unmanaged<void*, byte*, void*, void*, void> entry;

    [FieldOffset(8)]
    private SwiftType type;

    [FieldOffset(16)]
    private Delegate target;

    /// <summary>What a wrapper takes.</summary>
    public void* Pointer => Unsafe.AsPointer(ref this);

    /// <summary>For a delegate and the conversion of its function type.</summary>
    public static SwiftCallback Of<T>(SwiftType<T> type, T target) where T : Delegate =>
        new() { entry = &Enter, type = type, target = target };

    [UnmanagedCallersOnly]
    private static void Enter(void* address, byte* arguments, void* result, void* error)
    {
        ref var callback = ref Unsafe.AsRef<SwiftCallback>(address);
        var call = new SwiftUpcall(null, 1, arguments, result, canThrow: error != null);
        try
        {
            callback.type.CallDelegate(callback.target, ref call);
        }
        catch (Exception exception)
        {
            SwiftErrors.Send(exception, error, call.Member);
        }
        call.End();
    }
}
