using System.Linq;

namespace Martlet.Interop;

/// <summary>A type that is an array in C#, and can also be made from a span.</summary>
internal abstract unsafe class ListType<T>(nint metadata) : SwiftType<T[]>(metadata)
{
    public sealed override void Store(T[] value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        Store(new ReadOnlySpan<T>(value), destination);
    }

    internal abstract void Store(ReadOnlySpan<T> items, void* destination);
}

/// <summary>An array. Its elements are converted one by one, and move in bulk.</summary>
internal unsafe class ArrayType<T> : ListType<T>
{
    private readonly SwiftType<T> element;
    private readonly SwiftThunk thunk;

    internal ArrayType(SwiftType<T> element) : base(SwiftCollections.Carrier.For(element).Metadata) =>
        (this.element, thunk) = (element, SwiftCollections.Carrier.For(element));

    internal nint Stride => element.Room;

    public override T[] Load(void* source, bool isSnapshot = false)
    {
        using var opened = Open(source);
        return Copy(opened.Elements, isSnapshot);
    }

    internal override void Store(ReadOnlySpan<T> items, void* destination) =>
        Store(items.GetEnumerator(), items.Length, destination);

    internal void Store<TItems>(TItems items, int length, void* destination)
        where TItems : IEnumerator<T>, allows ref struct
    {
        var stride = Stride;
        var staged = (byte*)NativeMemory.Alloc((nuint)length, (nuint)stride);
        var count = 0;
        try
        {
            for (; count < length && items.MoveNext(); count++)
            {
                element.Store(items.Current, staged + (count * stride));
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

    internal virtual OpenArray Open(void* source)
    {
        OpenArray opened;
        thunk.Call(2, source, &opened);
        return opened;
    }

    internal T Copy(Elements elements, int index, bool isSnapshot) =>
        element.Load(elements.First + (index * Stride), isSnapshot);

    internal virtual T[] Copy(Elements elements, bool isSnapshot)
    {
        var items = new T[elements.Count];
        for (var index = 0; index < items.Length; index++)
        {
            items[index] = Copy(elements, index, isSnapshot);
        }
        return items;
    }
}

/// <summary>Swift values that lie side by side.</summary>
[StructLayout(LayoutKind.Sequential)]
internal readonly unsafe struct Elements(void* first, nint count)
{
    public readonly byte* First = (byte*)first;
    private readonly nint count = count;

    public int Count => checked((int)count);
}

/// <summary>An array's elements, and their storage if the array alone does not keep it.</summary>
[StructLayout(LayoutKind.Sequential)]
internal readonly unsafe ref struct OpenArray(void* storage, Elements elements)
{
    private readonly void* storage = storage;
    public readonly Elements Elements = elements;

    public void Dispose()
    {
        if (storage != null)
        {
            Native.Release(storage);
        }
    }
}

/// <summary>An array whose elements have the same bytes on both sides. Swift's stable ABI fixes its layout.</summary>
internal sealed unsafe class PlainArrayType<T>(PlainType<T> element) : ArrayType<T>(element) where T : unmanaged
{
    /// <summary>Known once Swift has made one such array.</summary>
    private nint storageClass;

    public override T[] Load(void* source, bool isSnapshot = false) => Copy(Open(source).Elements, isSnapshot);

    internal override OpenArray Open(void* source) => new(null, new(*(Header**)source + 1, (*(Header**)source)->Count));

    internal override T[] Copy(Elements elements, bool isSnapshot) =>
        new ReadOnlySpan<T>(elements.First, elements.Count).ToArray();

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
        if (type is not ListType<T> list)
        {
            return type.Lend(items.ToArray(), scratch);
        }
        list.Store(items, SwiftLoan.AddressOf(scratch));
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
