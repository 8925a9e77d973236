namespace Martlet.Interop;

public static partial class SwiftTypes
{
    /// <summary>A copy of a <c>MutableSpan</c>'s elements.</summary>
    public static SwiftType<T[]> MutableSpan<T>(SwiftType<T> element) =>
        Generic.MutableSpan.For(element, static (thunk, element) =>
            new SpanCopyType<T[]>(AsArray(thunk, element), items => items.Length));

    /// <summary>A copy of an <c>OutputSpan</c>'s elements, with its capacity.</summary>
    public static SwiftType<SwiftOutputSpan<T>> OutputSpan<T>(SwiftType<T> element) =>
        Generic.OutputSpan.For(element, static (thunk, element) => new SpanCopyType<SwiftOutputSpan<T>>(
            Bridge(thunk, new PairType<T[], nint>(Array(element), Int),
                (SwiftOutputSpan<T> span) => ([.. span], span.Capacity),
                wire => new([.. wire.Item1], checked((int)wire.Item2))),
            span => span.Capacity));
}

/// <summary>The copy of a span, which can be replaced only by one that takes the same room.</summary>
internal sealed unsafe class SpanCopyType<T>(SwiftType<T> copy, Func<T, int> room) : SwiftType<T>(copy.Metadata)
{
    public override void Store(T value, void* destination) => copy.Store(value, destination);

    public override T Load(void* source, bool isSnapshot = false) => copy.Load(source, isSnapshot);

    public override void Replace(T value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        base.Replace(room(value) == room(Load(destination))
            ? value
            : throw new InvalidOperationException("A span cannot be replaced by one of another size."), destination);
    }
}
