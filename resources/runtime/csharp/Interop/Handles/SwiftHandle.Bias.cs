namespace Martlet.Interop;

// A handle that is used a lot gets an owner: one thread that counts its uses with no atomic operation.
// The owner writes its count and then reads the state. Another thread that closes or changes the handle writes the
// state, makes every processor complete its writes, and then reads the count. So at least one of them sees the other.
public abstract partial class SwiftHandle
{
    /// <summary>By then the atomic operations have cost about as much as that barrier may.</summary>
    private const ushort UsesBeforeBias = 1024;

    [ThreadStatic]
    private static int thisThread;
    private static int threadCount;

    /// <summary>Set once. It counts only while the state is <see cref="Biased"/>.</summary>
    private int owner;
    private int ownUses;
    /// <summary>Only a hint, so threads may race on it.</summary>
    private ushort sharedUses;

    /// <summary>Starts a use if this thread is the owner and nothing is in the way.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal bool TryAcquireAsOwner()
    {
        if ((Volatile.Read(ref state) & Biased) == 0 || owner != thisThread)
        {
            return false;
        }
        Volatile.Write(ref ownUses, ownUses + 1);
        if ((Volatile.Read(ref state) & (Biased | Closed | Changes)) == Biased)
        {
            return true;
        }
        // The shared use that follows frees the value, if this count kept another thread from doing so.
        Volatile.Write(ref ownUses, ownUses - 1);
        return false;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal void ReleaseAsOwner()
    {
        Volatile.Write(ref ownUses, ownUses - 1);
        if ((Volatile.Read(ref state) & Closed) != 0)
        {
            Interlocked.MemoryBarrier();
            FreeIfUnused();
        }
    }

    /// <summary>Comes during a shared use, so no change can start.</summary>
    private void Bias()
    {
        if (thisThread == 0)
        {
            thisThread = Interlocked.Increment(ref threadCount);
        }
        if (Interlocked.CompareExchange(ref owner, thisThread, 0) != 0)
        {
            return;
        }
        int seen;
        do
        {
            seen = Volatile.Read(ref state);
        }
        while ((seen & (Closed | HasPeer)) == 0 && Interlocked.CompareExchange(ref state, seen | Biased, seen) != seen);
    }

    private void SeeOwnUses()
    {
        if (owner != thisThread)
        {
            Interlocked.MemoryBarrierProcessWide();
        }
    }

    /// <summary>
    /// For a change that has begun: false if the owner is using the value. Another thread's change ends the bias, so
    /// that the next one needs no barrier.
    /// </summary>
    private bool ExcludeOwner()
    {
        SeeOwnUses();
        var isIdle = Volatile.Read(ref ownUses) == 0;
        if (isIdle && owner != thisThread)
        {
            Interlocked.And(ref state, ~Biased);
        }
        return isIdle;
    }
}
