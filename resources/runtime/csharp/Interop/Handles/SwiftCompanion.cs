namespace Martlet.Interop;

/// <summary>
/// An instance of a Swift class with an Objective-C ancestor. It derives from that ancestor's .NET binding, which holds
/// the reference.
/// </summary>
public unsafe interface IPlatformObject : ISwiftHandle
{
    /// <summary>What it has in place of the base class of other handles.</summary>
    SwiftCompanion Companion { get; }

    SwiftType ISwiftHandle.Type => Companion.SwiftType;

    /// <summary>Takes over a reference to the object that it stands for from now on.</summary>
    void Become(nint instance);

    /// <summary>Passes Swift's call to the override.</summary>
    bool Dispatch(ref SwiftUpcall call);

    void* ISwiftHandle.Acquire() => ((ISwiftHandle)Companion).Acquire();

    void ISwiftHandle.Release() => ((ISwiftHandle)Companion).Release();
}

/// <summary>
/// Counts the calls on an <see cref="IPlatformObject"/>. It only borrows the owner's reference, since .NET takes any
/// further one for a sign that Objective-C still uses the object.
/// </summary>
/// <remarks>
/// The instance of a C# subclass also has a peer, which never is alone with the object and so stays a root until the
/// owner is disposed. That is meant: the platform's own members pass the object on without the peer's knowledge.
/// </remarks>
public sealed unsafe class SwiftCompanion(IPlatformObject owner) : SwiftObject
{
    private readonly Lock gate = new();
    private bool isJoined;

    /// <summary>Whether the owner has its object, and is not disposed.</summary>
    public bool IsOpen => !IsClosed;

    internal IPlatformObject Owner => owner;

    /// <summary>Comes just before the owner gives up its reference. Calls that are under way get one.</summary>
    public void Leave()
    {
        lock (gate)
        {
            if (IsOpen && SwiftPeer is null)
            {
                Native.Retain(SwiftPointer);
            }
            Close();
        }
    }

    /// <summary>Gives the owner this reference.</summary>
    internal void Take(SwiftType type, void* instance)
    {
        // As with a peer, another's finalizer closes it.
        Adopt(type, instance, hasPeer: true);
        owner.Become((nint)instance);
    }

    /// <summary>Gives the owner a reference of its own to the peer's object, if it has none yet.</summary>
    internal void Join()
    {
        if (!isJoined && !Interlocked.Exchange(ref isJoined, true))
        {
            Native.Retain(SwiftPointer);
            owner.Become((nint)SwiftPointer);
        }
    }

    /// <inheritdoc/>
    protected internal override bool __Dispatch(ref SwiftUpcall call)
    {
        // Swift's initializer may be calling an override.
        Join();
        return owner.Dispatch(ref call);
    }
}

/// <summary>What generated code does with a <see cref="SwiftObject"/>, for an <see cref="IPlatformObject"/>.</summary>
public static unsafe class PlatformObjects
{
    /// <summary>The body of a member that takes only its receiver.</summary>
    public static T Get<T>(this SwiftType<T> type, IPlatformObject receiver, delegate*<void*, void*, void> wrapper,
        bool isSnapshot) => type.Get(receiver.Companion, wrapper, isSnapshot);

    extension(SwiftHandles)
    {
        /// <summary>Ends a constructor.</summary>
        public static void Construct(IPlatformObject instance, SwiftType type, void* result)
        {
            if (instance.Companion.SwiftPeer is null)
            {
                instance.Companion.Take(type, *(void**)result);
                return;
            }
            SwiftHandles.Construct(instance.Companion, type, result);
            instance.Companion.Join();
        }

        /// <summary>Refuses a C# subclass.</summary>
        public static void RequireExactly(IPlatformObject instance, Type bound)
        {
            if (instance.GetType() != bound)
            {
                SwiftHandles.RequireExactly(instance.Companion, bound);
            }
        }
    }

    extension(SwiftExpectation)
    {
        /// <summary>In a constructor of an open class.</summary>
        public static SwiftExpectation Subclass(IPlatformObject instance, Type bound, SwiftType type) =>
            instance.GetType() == bound ? default : SwiftExpectation.Subclass(instance.Companion, bound, type);

        /// <summary>In a virtual member.</summary>
        public static SwiftExpectation Base(IPlatformObject instance, long selector) =>
            SwiftExpectation.Base(instance.Companion, selector);
    }
}
