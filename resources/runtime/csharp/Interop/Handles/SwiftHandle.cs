using System.ComponentModel;

namespace Martlet.Interop;

/// <summary>Owns something of Swift's. Conversions need only this, so an owner may derive from any class.</summary>
public unsafe interface ISwiftHandle
{
    /// <summary>The Swift type, with its type arguments.</summary>
    SwiftType Type { get; }

    /// <summary>
    /// A value's storage, or an object. It stays valid until <see cref="Release"/>, even if the handle is disposed.
    /// </summary>
    void* Acquire();

    /// <summary>Ends one <see cref="Acquire"/>.</summary>
    void Release();
}

/// <summary>Marks a type whose <c>Dispose</c> calls the <c>dispose()</c> of a Swift protocol.</summary>
public interface ISwiftDisposable : IDisposable;

/// <summary>Marks the constructor that makes a handle before it owns anything.</summary>
public readonly struct SwiftEmpty;

/// <summary>The base of the generated classes.</summary>
public abstract unsafe class SwiftHandle : ISwiftHandle, IDisposable
{
    // The state is three flags and two counts: of the changes under way, and of all uses.
    private const int Closed = 1, Freed = 2, HasPeer = 4, OneChange = 8, Changes = 8 | 16, OneUse = 32;

    private SwiftType? type;
    private int state = Closed | Freed;

    private protected SwiftHandle() { }

    /// <summary>Releases what was never disposed.</summary>
    ~SwiftHandle() => Close();

    SwiftType ISwiftHandle.Type => SwiftType;

    internal SwiftType SwiftType => type ?? throw new ObjectDisposedException(GetType().FullName);

    internal void* SwiftPointer { get; private set; }

    internal bool IsClosed => (Volatile.Read(ref state) & Closed) != 0;

    /// <summary>Releases the Swift value now, or when the calls that are using it return.</summary>
    public void Dispose()
    {
        try
        {
            if (!IsClosed)
            {
                __Disposing();
            }
        }
        finally
        {
            Close();
            GC.SuppressFinalize(this);
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    void* ISwiftHandle.Acquire()
    {
        if ((Interlocked.Add(ref state, OneUse) & (Closed | Changes)) != 0)
        {
            Refuse();
        }
        return SwiftPointer;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    void ISwiftHandle.Release()
    {
        if ((Interlocked.Add(ref state, -OneUse) & (Closed | HasPeer)) != 0)
        {
            AfterUnusualUse();
        }
    }

    internal void Adopt(SwiftType ownType, void* pointer, bool hasPeer = false)
    {
        type = ownType;
        SwiftPointer = pointer;
        Volatile.Write(ref state, hasPeer ? HasPeer : 0);
    }

    internal void Close()
    {
        Interlocked.Or(ref state, Closed);
        FreeIfUnused();
    }

    /// <summary>
    /// Swift changes a value on the promise that nothing else is using it, so all other uses are refused.
    /// </summary>
    internal void* BeginChange()
    {
        Claim(OneChange + OneUse);
        return SwiftPointer;
    }

    /// <summary>Makes a change that is under way last until one more <see cref="EndChange"/>.</summary>
    internal void ProlongChange() => Interlocked.Add(ref state, OneChange + OneUse);

    internal void EndChange()
    {
        Interlocked.Add(ref state, -(OneChange + OneUse));
        FreeIfUnused();
    }

    /// <summary>Closes the handle, leaving its value to the caller.</summary>
    private protected void Abandon() => Claim(Closed | Freed);

    /// <summary>For generated code: calls a Swift <c>dispose()</c> requirement.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    protected virtual void __Disposing() { }

    private protected abstract void FreeSwiftValue();

    private void AfterUnusualUse()
    {
        (this as SwiftObject)?.SwiftPeer?.NoteUse();
        FreeIfUnused();
    }

    private void FreeIfUnused()
    {
        var seen = Volatile.Read(ref state);
        if ((seen & ~HasPeer) == Closed && Interlocked.CompareExchange(ref state, Closed | Freed, seen) == seen)
        {
            FreeSwiftValue();
        }
    }

    private void Refuse()
    {
        ((ISwiftHandle)this).Release();
        throw Refusal();
    }

    private void Claim(int newState)
    {
        if (Interlocked.CompareExchange(ref state, newState, 0) != 0)
        {
            throw Refusal();
        }
    }

    private InvalidOperationException Refusal() => IsClosed
        ? new ObjectDisposedException(GetType().FullName)
        : new InvalidOperationException($"A {GetType().Name} cannot be used by one call while another changes it.");
}

/// <summary>Owns one Swift value, in native memory.</summary>
public abstract unsafe class SwiftValue : SwiftHandle
{
    internal bool IsSnapshot { get; private set; }

    /// <summary>Moves or copies the value in.</summary>
    internal void Fill(SwiftType type, void* source, bool takes, bool isSnapshot)
    {
        // Swift aligns nothing to more than 16 bytes, which is what malloc gives.
        var storage = NativeMemory.Alloc((nuint)type.Room);
        type.Transfer(source, storage, takes);
        IsSnapshot = isSnapshot;
        Adopt(type, storage);
    }

    /// <summary>Moves the value out, after which the handle is disposed.</summary>
    internal void MoveTo(void* destination)
    {
        Abandon();
        SwiftType.Transfer(SwiftPointer, destination, takes: true);
        NativeMemory.Free(SwiftPointer);
    }

    private protected sealed override void FreeSwiftValue()
    {
        SwiftType.Destroy(SwiftPointer);
        NativeMemory.Free(SwiftPointer);
    }
}

/// <summary>Holds a reference to a Swift object.</summary>
public abstract unsafe class SwiftObject : SwiftHandle
{
    /// <summary>Set if this is an instance of a C# subclass. The peer then holds the reference.</summary>
    internal Peer? SwiftPeer { get; set; }

    /// <summary>Whether both refer to the same Swift object.</summary>
    public override bool Equals(object? obj) =>
        ReferenceEquals(this, obj)
            || (obj is SwiftObject other && other.SwiftPointer == SwiftPointer && !IsClosed && !other.IsClosed);

    /// <inheritdoc/>
    public override int GetHashCode() => ((nint)SwiftPointer).GetHashCode();

    /// <summary>For generated code: passes Swift's call to the override.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    protected internal virtual bool __Dispatch(ref SwiftUpcall call) => false;

    private protected sealed override void FreeSwiftValue()
    {
        if (SwiftPeer is null)
        {
            Native.Release(SwiftPointer);
        }
        else
        {
            SwiftPeer.Disown();
        }
    }
}
