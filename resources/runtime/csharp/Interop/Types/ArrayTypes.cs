using System.Linq;

namespace Martlet.Interop;

/// <summary>An array. Elements move in bulk, and with no conversion where their bytes agree.</summary>
internal sealed unsafe class ArrayType<T> : SwiftType<T[]>
{
    private readonly SwiftType<T> element;
    private readonly SwiftThunk thunk;

    internal ArrayType(SwiftType<T> element) : base(SwiftCollections.Carrier.For(element).Metadata) =>
        (this.element, thunk) = (element, SwiftCollections.Carrier.For(element));

    public override void Store(T[] value, void* destination)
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
            if (element.IsBlittable)
            {
                return MemoryMarshal.CreateReadOnlySpan(ref Unsafe.AsRef<T>(opened.First), count).ToArray();
            }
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

    internal void Store(ReadOnlySpan<T> items, void* destination)
    {
        if (element.IsBlittable)
        {
            fixed (byte* first = &Unsafe.As<T, byte>(ref MemoryMarshal.GetReference(items)))
            {
                thunk.Call(1, first, (void*)items.Length, destination);
            }
            return;
        }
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

/// <summary>Lends the wider forms that collection parameters take.</summary>
public static unsafe class SwiftCollections
{
    internal static readonly SwiftCarrier Carrier = new("Array");

    /// <summary>Lends any sequence as an array.</summary>
    public static SwiftLoan Lend<T>(this SwiftType<T[]> type, IEnumerable<T>? items, Span<byte> scratch) => items switch
    {
        T[] or null => type.Lend((T[])items!, scratch),
        List<T> list => type.Lend(CollectionsMarshal.AsSpan(list), scratch),
        _ => type.Lend(items.ToArray(), scratch),
    };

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
