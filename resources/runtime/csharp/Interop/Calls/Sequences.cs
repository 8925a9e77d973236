namespace Martlet.Interop;

/// <summary>Swift's sequences and collections, as .NET enumerates them.</summary>
public static class Sequences
{
    private static readonly SwiftCarrier Sequence = new("Sequence");
    private static readonly SwiftCarrier Collection = new("Collection");
    private static readonly SwiftCarrier AsyncSequence = new("AsyncSequence");
    private static readonly SwiftType<SwiftAny> Cursor = SwiftTypes.Opaque(SwiftRuntime.Builtin("Cursor"));

    /// <summary>Iterates lazily, over the value as it is now.</summary>
    public static IEnumerator<TElement> Enumerate<T, TElement>(SwiftType<T> type, T value, SwiftType<TElement> element) =>
        Walk(Start(Sequence.For(type, element), type, value), SwiftTypes.Optional(element));

    /// <summary>The same for an <c>AsyncSequence</c>.</summary>
    public static IAsyncEnumerator<TElement> EnumerateAsync<T, TElement>(SwiftType<T> type, T value,
        SwiftType<TElement> element, CancellationToken token) =>
        new AsyncCursor<TElement>(Start(AsyncSequence.For(type, element), type, value), element, token);

    /// <summary>The conversion for the elements of a sequence whose type has no binding.</summary>
    public static SwiftType<TElement> ElementOf<TElement>(SwiftAny sequence) =>
        Native.ElementType(sequence.SwiftType.Metadata) is not 0 and var element
            ? SwiftTypes.Matching<TElement>(element)
            : throw new InvalidCastException($"A Swift {sequence.TypeName} is not a sequence.");

    /// <summary>A collection's <c>count</c>.</summary>
    public static unsafe int Count<T>(SwiftType<T> type, T value, SwiftType element)
    {
        using var loan = type.Lend(value, stackalloc byte[type.Size]);
        nint count;
        Collection.For(type, element).Call(0, loan.Pointer, &count);
        return checked((int)count);
    }

    /// <summary>The element that is <paramref name="index"/> places from a collection's start.</summary>
    public static unsafe TElement ElementAt<T, TElement>(SwiftType<T> type, T value, SwiftType<TElement> element,
        int index)
    {
        using var loan = type.Lend(value, stackalloc byte[type.Size]);
        var optional = SwiftTypes.Optional(element);
        var result = stackalloc byte[optional.Room];
        Collection.For(type, element).Call(1, loan.Pointer, result, (void*)(nint)index);
        return optional.Take(result, isSnapshot: true) is { HasValue: true } found
            ? found.Value
            : throw new ArgumentOutOfRangeException(nameof(index));
    }

    private static unsafe SwiftAny Start<T>(SwiftThunk thunk, SwiftType<T> type, T value)
    {
        using var loan = type.Lend(value, stackalloc byte[type.Size]);
        void* cursor;
        thunk.Call(0, loan.Pointer, &cursor);
        return Cursor.Take(&cursor);
    }

    private static IEnumerator<T> Walk<T>(SwiftAny cursor, SwiftType<SwiftOptional<T>> type)
    {
        using (cursor)
        {
            while (Next(cursor, type) is { HasValue: true } next)
            {
                yield return next.Value;
            }
        }
    }

    private static unsafe T Next<T>(SwiftAny cursor, SwiftType<T> type)
    {
        using var lease = new SwiftLease(cursor);
        var result = stackalloc byte[type.Room];
        Native.Next(lease.Pointer, result);
        return type.Take(result);
    }
}
