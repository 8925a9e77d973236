namespace Martlet.Interop;

/// <summary>Tells Swift, just before a call, that the call is on behalf of a C# subclass or implementation.</summary>
public readonly ref struct SwiftExpectation
{
    private readonly bool isActive;
    private readonly bool ownsHandle;

    private SwiftExpectation(nint handle, long selector)
    {
        Native.Expect(handle, selector);
        (isActive, ownsHandle) = (true, selector == 0);
    }

    /// <summary>
    /// In a constructor of an open class: the object that Swift makes next is to call this one's overrides.
    /// </summary>
    public static SwiftExpectation Subclass(SwiftObject instance, Type bound, SwiftType type)
    {
        if (instance.GetType() == bound)
        {
            return default;
        }
        return new((instance.SwiftPeer = new Peer(instance, type)).Handle, 0);
    }

    /// <summary>
    /// In a virtual member: Swift is to run its own implementation, not the override that may have called this.
    /// </summary>
    public static SwiftExpectation Base(SwiftObject instance, long selector) =>
        instance.SwiftPeer is { } peer ? new(peer.Handle, selector) : default;

    /// <summary>In a requirement that has a default: Swift is to run that default.</summary>
    public static SwiftExpectation Default(object instance, SwiftType type, long selector) =>
        type.Inner is ManagedType managed && managed.FindPeer(instance) is { } peer && Refined(type, selector) is null
            ? new(peer.Handle, selector)
            : default;

    /// <summary>The same for a static requirement.</summary>
    public static SwiftExpectation Static(SwiftType type, long selector) =>
        type.Inner is ManagedType managed && Refined(type, selector) is null ? new(managed.StaticHandle, selector) : default;

    /// <summary>The default that a C# type has from a protocol that refines the requirement's, if any.</summary>
    public static SwiftCarrier? Refined(SwiftType type, long selector) => (type.Inner as ManagedType)?.RefinedDefault(selector);

    /// <summary>Withdraws what Swift did not use.</summary>
    public void Dispose()
    {
        if (isActive && Native.Expect(0, 0) is not 0 and var unused && ownsHandle)
        {
            SwiftHandles.Free(GCHandle.FromIntPtr(unused));
        }
    }
}
