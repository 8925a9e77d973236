namespace Martlet.Interop;

/// <summary>
/// Joins a C# object to the Swift object that stands for it, so that both live while either side holds one.
/// The C# object keeps its peer, and the peer owns one Swift reference. While Swift has more, the peer is a root.
/// </summary>
internal sealed unsafe class Peer : ICallee
{
    private readonly SwiftType type;
    private void* instance;
    private bool owns;

    internal Peer(object target, SwiftType type)
    {
        (Target, this.type) = (target, type);
        Handle = SwiftHandles.Allocate(this, GCHandleType.WeakTrackResurrection);
    }

    ~Peer() => Disown();

    internal object Target { get; }

    internal nint Handle { get; }

    /// <summary>Whether the object is a copy that was made for Swift, and that Swift has not passed to C#.</summary>
    internal bool IsKnownOnlyToSwift { get; set; }

    /// <summary>Where <see cref="Roots"/> has it.</summary>
    internal Roots.Place Place { get; set; }

    /// <summary>Whether only the peer refers to the Swift object. Needs the roots' lock.</summary>
    internal bool IsAlone => owns && (OperatingSystem.IsLinux() ? Native.RetainCount(instance) : AppleCount(instance)) == 1;

    /// <summary>The peer of a Swift object that stands for a C# one, unless that is gone or disposed.</summary>
    internal static Peer? Of(void* instance)
    {
        if (Native.PeerHandle(instance) is not 0 and var handle
            && GCHandle.FromIntPtr(handle).Target is Peer { Target: not SwiftHandle { IsClosed: true } } peer)
        {
            peer.Own(instance);
            peer.IsKnownOnlyToSwift = false;
            return peer;
        }
        return null;
    }

    /// <summary>Takes a reference of its own to the object, if it has none.</summary>
    internal void Own(void* swiftObject)
    {
        lock (Roots.Gate)
        {
            if (!owns)
            {
                Native.Retain(swiftObject);
                if (instance != null)
                {
                    GC.ReRegisterForFinalize(this);
                }
                else if (Target is SwiftObject subclass && subclass.SwiftPeer == this)
                {
                    subclass.Adopt(type, swiftObject, hasPeer: true);
                }
                owns = true;
                instance = swiftObject;
            }
            Roots.Add(this);
        }
    }

    /// <summary>Notes that Swift has seen the object, and may have kept it.</summary>
    internal void NoteUse()
    {
        lock (Roots.Gate)
        {
            if (owns)
            {
                Roots.Add(this);
            }
        }
    }

    /// <summary>A new reference for Swift, or null if the peer has given up its own.</summary>
    internal void* Share()
    {
        lock (Roots.Gate)
        {
            if (!owns)
            {
                return null;
            }
            Native.Retain(instance);
            Roots.Add(this);
            return instance;
        }
    }

    /// <summary>
    /// Stays a root until Swift lets go as well, since it may have made a strong reference from a weak one.
    /// </summary>
    internal void Disown()
    {
        lock (Roots.Gate)
        {
            if (!owns)
            {
                return;
            }
            owns = false;
            Roots.Add(this);
        }
        Native.Release(instance);
    }

    /// <summary>Objective-C, not Swift, counts the references to an object that has an Objective-C ancestor.</summary>
    [DllImport("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation", EntryPoint = "CFGetRetainCount")]
    private static extern nuint AppleCount(void* instance);

    bool ICallee.Invoke(ref SwiftUpcall call)
    {
        if (Place == Roots.Place.None)
        {
            NoteUse();
        }
        if (type is ManagedType managed)
        {
            return managed.Dispatch(Target, ref call);
        }
        if (instance == null)
        {
            // Swift's initializer is calling an override.
            Own(call.Sender);
        }
        var subclass = (SwiftObject)Target;
        return !subclass.IsClosed && subclass.__Dispatch(ref call);
    }

    void ICallee.Released()
    {
        lock (Roots.Gate)
        {
            Roots.Remove(this);
        }
        if (type is not ManagedType)
        {
            ((SwiftObject)Target).Close();
        }
    }
}
