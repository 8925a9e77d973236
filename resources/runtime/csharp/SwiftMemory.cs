namespace Martlet;

/// <summary>One of Swift's unsafe pointers; a raw one points to bytes. As in Swift, it keeps nothing alive.</summary>
/// <param name="Address">The address.</param>
public readonly unsafe record struct SwiftPointer<T>(nint Address) where T : unmanaged
{
    /// <summary>What it points to.</summary>
    public ref T Pointee => ref *(T*)Address;

    /// <summary>The <paramref name="count"/> elements that start here.</summary>
    public Span<T> AsSpan(int count) => new((void*)Address, count);
}

/// <summary>One of Swift's unsafe buffer pointers. As in Swift, it keeps nothing alive.</summary>
public readonly record struct SwiftBuffer<T> where T : unmanaged
{
    /// <summary>Describes the <paramref name="count"/> elements at <paramref name="start"/>.</summary>
    public SwiftBuffer(SwiftPointer<T> start, nint count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(count, start.Address == 0 ? 0 : nint.MaxValue);
        (Start, Count) = (start, count);
    }

    /// <summary>The first element.</summary>
    public SwiftPointer<T> Start { get; }

    /// <summary>The number of elements.</summary>
    public nint Count { get; }

    /// <summary>The elements.</summary>
    public Span<T> Span => Start.AsSpan(checked((int)Count));
}

/// <summary>
/// Native memory to pass where Swift wants a pointer or a buffer. Only <see cref="Dispose"/> frees it, since the
/// garbage collector cannot see Swift's pointers to it.
/// </summary>
/// <param name="count">The number of elements, which start as zeros.</param>
public sealed unsafe class SwiftMemory<T>(int count) : IDisposable where T : unmanaged
{
    private nint address = (nint)NativeMemory.AllocZeroed(checked((nuint)count), (nuint)sizeof(T));

    /// <summary>Copies the elements.</summary>
    public SwiftMemory(ReadOnlySpan<T> elements) : this(elements.Length) => elements.CopyTo(Span);

    /// <summary>The elements.</summary>
    public Span<T> Span => ((SwiftBuffer<T>)this).Span;

    private int Count => count;

    /// <summary>Points to the first element.</summary>
    public static implicit operator SwiftPointer<T>(SwiftMemory<T> memory)
    {
        ObjectDisposedException.ThrowIf(memory.address == 0, memory);
        return new(memory.address);
    }

    /// <summary>Covers all the elements.</summary>
    public static implicit operator SwiftBuffer<T>(SwiftMemory<T> memory) => new(memory, memory.Count);

    /// <summary>Frees the memory.</summary>
    public void Dispose() => NativeMemory.Free((void*)Interlocked.Exchange(ref address, 0));
}
