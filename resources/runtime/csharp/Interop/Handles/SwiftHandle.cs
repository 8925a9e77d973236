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
public abstract unsafe partial class SwiftHandle : ISwiftHandle, IDisposable
{
    // The state is four flags and two counts: of the changes under way, and of all uses but the owner's.
    private const int Closed = 1, Freed = 2, HasPeer = 4, Biased = 8, OneChange = 16, Changes = 16 | 32, OneUse = 64;

    private SwiftType? type;
    private Keeper? keeper;
    private int state = Closed | Freed;

    private protected SwiftHandle() { }

    SwiftType ISwiftHandle.Type => SwiftType;

    internal SwiftType SwiftType => type ?? throw new ObjectDisposedException(GetType().FullName);

    internal void* SwiftPointer { get; private set; }

    internal bool IsClosed => (Volatile.Read(ref state) & Closed) != 0;

    private protected bool IsFreed => (Volatile.Read(ref state) & Freed) != 0;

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
        catch
        {
            Close();
            throw;
        }
        // In a finally block, a call of native code would take a slower way.
        Close();
        GC.SuppressFinalize(this);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    void* ISwiftHandle.Acquire()
    {
        if ((Interlocked.Add(ref state, OneUse) & (Closed | Changes)) != 0)
        {
            Refuse();
        }
        if (++sharedUses == UsesBeforeBias)
        {
            Bias();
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
        if (!hasPeer)
        {
            keeper ??= Keeper.For(this);
        }
        Volatile.Write(ref state, hasPeer ? HasPeer : 0);
    }

    internal void Close()
    {
        if (Interlocked.CompareExchange(ref state, Closed | Freed, 0) == 0)
        {
            Free();
            return;
        }
        if ((Interlocked.Or(ref state, Closed) & (Closed | Biased)) == Biased)
        {
            SeeOwnUses();
            Interlocked.And(ref state, ~Biased);
        }
        FreeIfUnused();
    }

    /// <summary>
    /// Swift changes a value on the promise that nothing else is using it, so all other uses are refused.
    /// </summary>
    internal void* BeginChange()
    {
        var bias = Volatile.Read(ref state) & Biased;
        if (Interlocked.CompareExchange(ref state, bias + OneChange + OneUse, bias) != bias)
        {
            throw Refusal();
        }
        if (bias != 0 && !ExcludeOwner())
        {
            EndChange();
            throw Refusal();
        }
        return SwiftPointer;
    }

    /// <summary>Makes a change that is under way last until one more <see cref="EndChange"/>.</summary>
    internal void ProlongChange() => Interlocked.Add(ref state, OneChange + OneUse);

    internal void EndChange()
    {
        if ((Interlocked.Add(ref state, -(OneChange + OneUse)) & Closed) != 0)
        {
            FreeIfUnused();
        }
    }

    /// <summary>Moves the value out, after which the handle is disposed.</summary>
    internal void MoveTo(void* destination)
    {
        SwiftType.Transfer(BeginChange(), destination, takes: true);
        // The change never ends, so nothing else frees the value.
        Interlocked.Or(ref state, Closed | Freed);
        Keeper.Dismiss(ref keeper);
    }

    /// <summary>Native memory that lasts until the value is freed.</summary>
    private protected void* Reserve(int size) => (keeper = Keeper.For(this)).Reserve(size);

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
        if ((seen & ~HasPeer) == Closed && Volatile.Read(ref ownUses) == 0
            && Interlocked.CompareExchange(ref state, Closed | Freed, seen) == seen)
        {
            Free();
        }
    }

    private void Free()
    {
        FreeSwiftValue();
        Keeper.Dismiss(ref keeper);
    }

    private void Refuse()
    {
        ((ISwiftHandle)this).Release();
        throw Refusal();
    }

    private InvalidOperationException Refusal() => IsClosed
        ? new ObjectDisposedException(GetType().FullName)
        : new InvalidOperationException($"A {GetType().Name} cannot be used by one call while another changes it.");
}

/// <summary>Owns one Swift value, in native memory.</summary>
public abstract unsafe class SwiftValue : SwiftHandle
{
    internal bool IsSnapshot { get; private set; }

    internal bool IsBorrowed { get; private set; }

    /// <summary>Moves or copies the value in.</summary>
    internal void Fill(SwiftType type, void* source, bool takes, bool isSnapshot)
    {
        var storage = Reserve(type.Room);
        type.Transfer(source, storage, takes);
        IsSnapshot = isSnapshot;
        Adopt(type, storage);
    }

    internal void Borrow(SwiftType type, void* place, bool isSnapshot)
    {
        (IsBorrowed, IsSnapshot) = (true, isSnapshot);
        Adopt(type, place);
    }

    /// <summary>Ends a <see cref="Borrow"/>, once other threads' calls have returned.</summary>
    internal void GiveBack()
    {
        Close();
        SpinWait.SpinUntil(() => IsFreed);
    }

    private protected sealed override void FreeSwiftValue()
    {
        if (!IsBorrowed)
        {
            SwiftType.Destroy(SwiftPointer);
        }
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
