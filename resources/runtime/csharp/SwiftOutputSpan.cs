using System.Collections.ObjectModel;

namespace Martlet;

/// <summary>Swift's <c>OutputSpan</c>: a list that cannot grow past its capacity.</summary>
public sealed class SwiftOutputSpan<T> : Collection<T>
{
    /// <summary>Makes one with room for <paramref name="capacity"/> elements.</summary>
    public SwiftOutputSpan(int capacity) : this([], capacity) => ArgumentOutOfRangeException.ThrowIfNegative(capacity);

    internal SwiftOutputSpan(List<T> items, int capacity) : base(items) => Capacity = capacity;

    /// <summary>How many elements it can hold.</summary>
    public int Capacity { get; }

    /// <summary>Whether it has no room left.</summary>
    public bool IsFull => Count == Capacity;

    /// <inheritdoc/>
    protected override void InsertItem(int index, T item) =>
        base.InsertItem(index, IsFull ? throw new InvalidOperationException("The span is full.") : item);
}
