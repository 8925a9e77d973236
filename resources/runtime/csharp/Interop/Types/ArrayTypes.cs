using System.Linq;

namespace Martlet.Interop;

/// <summary>An array. Its elements are converted one by one, and move in bulk.</summary>
internal unsafe class ArrayType<T> : SwiftType<T[]>
{
    private readonly SwiftType<T> element;
    private readonly SwiftThunk thunk;

    internal ArrayType(SwiftType<T> element) : base(SwiftCollections.Carrier.For(element).Metadata) =>
        (this.element, thunk) = (element, SwiftCollections.Carrier.For(element));

    public sealed override void Store(T[] value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        Store(new ReadOnlySpan<T>(value), destination);
    }

    public override T[] Load(void* source, bool isSnapshot = false)
    {
        Opened opened;
        thunk.Call(2, source, &opened);
        try
        {
            var count = checked((int)opened.Count);
            var items = new T[count];
            for (var index = 0; index < count; index++)
            {
                items[index] = element.Load(opened.First + ((nint)index * element.Room), isSnapshot);
            }
            return items;
        }
        finally
        {
            Native.Release(opened.Storage);
        }
    }

    internal virtual void Store(ReadOnlySpan<T> items, void* destination)
    {
        nint stride = element.Room;
        var staged = (byte*)NativeMemory.Alloc((nuint)items.Length, (nuint)stride);
        var count = 0;
        try
        {
            for (; count < items.Length; count++)
            {
                element.Store(items[count], staged + (count * stride));
            }
            thunk.Call(1, staged, (void*)count, destination);
            count = 0;
        }
        finally
        {
            while (count > 0)
            {
                element.Destroy(staged + (--count * stride));
            }
            NativeMemory.Free(staged);
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    private struct Opened
    {
        public void* Storage;
        public byte* First;
        public nint Count;
    }
}

/// <summary>An array whose elements have the same bytes on both sides. Swift's stable ABI fixes its layout.</summary>
internal sealed unsafe class PlainArrayType<T>(PlainType<T> element) : ArrayType<T>(element) where T : unmanaged
{
    /// <summary>Known once Swift has made one such array.</summary>
    private nint storageClass;

    public override T[] Load(void* source, bool isSnapshot = false) =>
        new ReadOnlySpan<T>(*(Header**)source + 1, checked((int)(*(Header**)source)->Count)).ToArray();

    internal override void Store(ReadOnlySpan<T> items, void* destination)
    {
        // All empty arrays share one storage, of another class.
        if (items.IsEmpty)
        {
            base.Store(items, destination);
            return;
        }
        if (storageClass == 0)
        {
            base.Store(items[..1], destination);
            storageClass = Native.ObjectType(*(void**)destination);
            Destroy(destination);
        }
        var size = sizeof(Header) + ((nint)items.Length * sizeof(T));
        var storage = *(Header**)destination = (Header*)Native.AllocateObject(storageClass, size, sizeof(nint) - 1);
        (storage->Count, storage->CapacityAndFlags) = (items.Length, (nint)items.Length << 1);
        items.CopyTo(new Span<T>(storage + 1, items.Length));
    }

    [StructLayout(LayoutKind.Sequential)]
    private struct Header
    {
        public nint Class, References, Count, CapacityAndFlags;
    }
}

/// <summary>Lends the wider forms that collection parameters take.</summary>
public static unsafe class SwiftCollections
{
    internal static readonly SwiftCarrier Carrier = new("Array");

    /// <summary>The elements of any sequence, with no copy if they lie side by side already.</summary>
    public static ReadOnlySpan<T> AsSpan<T>(IEnumerable<T> items) =>
        items.GetType() == typeof(T[]) ? Unsafe.As<T[]>(items)
        : items is List<T> list ? CollectionsMarshal.AsSpan(list)
        : items.ToArray();

    /// <summary>Lets generated code treat all forms alike.</summary>
    public static ReadOnlySpan<T> AsSpan<T>(ReadOnlySpan<T> items) => items;

    /// <summary>Lends any sequence as an array.</summary>
    public static SwiftLoan Lend<T>(this SwiftType<T[]> type, IEnumerable<T>? items, Span<byte> scratch) =>
        items is T[] or null ? type.Lend((T[])items!, scratch) : type.Lend(AsSpan(items), scratch);

    /// <summary>Lends a span as an array.</summary>
    public static SwiftLoan Lend<T>(this SwiftType<T[]> type, scoped ReadOnlySpan<T> items, Span<byte> scratch)
    {
        if (type is not ArrayType<T> array)
        {
            return type.Lend(items.ToArray(), scratch);
        }
        array.Store(items, SwiftLoan.AddressOf(scratch));
        return new(SwiftLoan.AddressOf(scratch), type);
    }

    /// <summary>Lends any sequence as a set.</summary>
    public static SwiftLoan Lend<T>(this SwiftType<HashSet<T>> type, IEnumerable<T>? items, Span<byte> scratch) =>
        type.Lend(items is HashSet<T> or null ? (HashSet<T>)items! : [.. items], scratch);

    /// <summary>Lends any dictionary.</summary>
    public static SwiftLoan Lend<TKey, TValue>(this SwiftType<Dictionary<TKey, TValue>> type,
        IReadOnlyDictionary<TKey, TValue>? items, Span<byte> scratch)
        where TKey : notnull =>
        type.Lend(items is Dictionary<TKey, TValue> or null ? (Dictionary<TKey, TValue>)items! : new(items), scratch);
}
