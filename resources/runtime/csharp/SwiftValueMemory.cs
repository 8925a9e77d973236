using Martlet.Interop;

namespace Martlet;

/// <summary>
/// One of Swift's unsafe pointers, to values that have to be converted. As in Swift, it keeps nothing alive, and does
/// not know whether its memory is initialized.
/// </summary>
public readonly unsafe record struct SwiftValuePointer<T>
{
    internal SwiftValuePointer(nint address, SwiftType<T> element) => (Address, Element) = (address, element);

    /// <summary>The address.</summary>
    public nint Address { get; }

    /// <summary>The value that is there, which must be initialized. A struct is read as a snapshot.</summary>
    public T Pointee
    {
        get => Element.Load((void*)Address, isSnapshot: true);
        set => Element.Replace(value, (void*)Address);
    }

    internal SwiftType<T> Element { get; }

    /// <summary>The pointer that is <paramref name="count"/> values further.</summary>
    public static SwiftValuePointer<T> operator +(SwiftValuePointer<T> start, nint count) =>
        new(start.Address + (count * start.Element.Room), start.Element);

    /// <summary>Puts a value into memory that has none.</summary>
    public void Initialize(T value) => Element.Store(value, (void*)Address);

    /// <summary>Takes the value out, which leaves the memory with none.</summary>
    public T Move() => Element.Take((void*)Address);
}

/// <summary>One of Swift's unsafe buffer pointers, to values that have to be converted.</summary>
public readonly unsafe record struct SwiftValueBuffer<T>
{
    internal SwiftValueBuffer(SwiftValuePointer<T> start, nint count) => (Start, Count) = (start, count);

    /// <summary>The first element.</summary>
    public SwiftValuePointer<T> Start { get; }

    /// <summary>The number of elements.</summary>
    public nint Count { get; }

    /// <summary>An element, which must be initialized.</summary>
    public T this[nint index]
    {
        get => At(index).Pointee;
        set => At(index).Element.Replace(value, (void*)At(index).Address);
    }

    /// <summary>Allocates memory, as Swift would, for values that are not yet there.</summary>
    public static SwiftValueBuffer<T> Allocate(int count)
    {
        var element = SwiftTypes.Of<T>();
        return new(new((nint)NativeMemory.Alloc(checked((nuint)count), (nuint)element.Room), element), count);
    }

    /// <summary>Allocates memory, and initializes it with the items.</summary>
    public static SwiftValueBuffer<T> Copying(params ReadOnlySpan<T> items)
    {
        var buffer = Allocate(items.Length);
        var count = 0;
        try
        {
            for (; count < items.Length; count++)
            {
                buffer.At(count).Initialize(items[count]);
            }
            return buffer;
        }
        catch
        {
            new SwiftValueBuffer<T>(buffer.Start, count).Deinitialize();
            buffer.Deallocate();
            throw;
        }
    }

    /// <summary>Points to an element.</summary>
    public SwiftValuePointer<T> At(nint index) =>
        (nuint)index < (nuint)Count ? Start + index : throw new ArgumentOutOfRangeException(nameof(index));

    /// <summary>Copies the elements out.</summary>
    public T[] ToArray()
    {
        var items = new T[Count];
        for (var index = 0; index < items.Length; index++)
        {
            items[index] = Start.Element.Load((void*)At(index).Address);
        }
        return items;
    }

    /// <summary>Destroys all the elements.</summary>
    public void Deinitialize()
    {
        for (nint index = 0; index < Count; index++)
        {
            Start.Element.Destroy((void*)At(index).Address);
        }
    }

    /// <summary>Frees the memory, which must hold no elements.</summary>
    public void Deallocate() => NativeMemory.Free((void*)Start.Address);
}
