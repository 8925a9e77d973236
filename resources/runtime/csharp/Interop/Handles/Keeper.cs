namespace Martlet.Interop;

/// <summary>
/// Closes a handle that was never disposed, and holds its native memory. An object with a finalizer is slow to make,
/// so the keeper of a disposed handle serves the thread's next one.
/// </summary>
internal sealed unsafe class Keeper
{
    private const int MostSpares = 16, LargestSpare = 256;

    [ThreadStatic]
    private static Keeper? spare;

    /// <summary>
    /// One that has seen a collection is not used again. It may be waiting for its finalizer, and in an older
    /// generation it would keep a lost handle's value for long.
    /// </summary>
    private readonly int birth;
    private SwiftHandle? handle;
    private Keeper? nextSpare;
    private void* storage;
    private ushort capacity;
    private byte sparesBelow;

    private Keeper(int birth) => this.birth = birth;

    ~Keeper()
    {
        if (handle is null)
        {
            NativeMemory.Free(storage);
        }
        else
        {
            handle.Close();
        }
    }

    /// <summary>Mono, which Apple's mobile systems use, leaves full collections out of the first count.</summary>
    private static int Collections
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => GC.CollectionCount(0)
            + (OperatingSystem.IsLinux() || OperatingSystem.IsMacOS() ? 0 : GC.CollectionCount(GC.MaxGeneration));
    }

    internal static Keeper For(SwiftHandle handle)
    {
        var now = Collections;
        ref var first = ref spare;
        var keeper = first is not null && first.birth == now ? first : new(now);
        first = keeper.nextSpare;
        keeper.nextSpare = null;
        keeper.handle = handle;
        return keeper;
    }

    /// <summary>Comes once the handle's value is gone.</summary>
    internal static void Dismiss(ref Keeper? place)
    {
        if (place is not { } keeper)
        {
            return;
        }
        place = null;
        ref var first = ref spare;
        var below = first is null ? 0 : first.sparesBelow + 1;
        if (keeper.birth == Collections && below < MostSpares && keeper.capacity <= LargestSpare)
        {
            keeper.handle = null;
            keeper.nextSpare = first;
            keeper.sparesBelow = (byte)below;
            first = keeper;
        }
        else
        {
            keeper.Retire();
        }
    }

    /// <summary>Swift aligns nothing to more than 16 bytes, which is what malloc gives.</summary>
    internal void* Reserve(int size)
    {
        if (size > capacity)
        {
            storage = NativeMemory.Realloc(storage, (nuint)size);
            capacity = (ushort)Math.Min(size, ushort.MaxValue);
        }
        return storage;
    }

    /// <summary>It keeps its handle, so a finalizer that has started does not free the memory too.</summary>
    private void Retire()
    {
        NativeMemory.Free(storage);
        GC.SuppressFinalize(this);
    }
}
