namespace Martlet.Interop;

/// <summary>An optional, whose payload is at its start. Subclasses say how C# spells <c>nil</c>.</summary>
internal abstract unsafe class OptionalType<T, TWrapped>(SwiftType<TWrapped> wrapped)
    : SwiftType<T>(Optionals.Carrier.For(wrapped).Metadata)
{
    public sealed override void Store(T value, void* destination)
    {
        var optional = Unwrap(value);
        if (optional.HasValue)
        {
            wrapped.Store(optional.Value, destination);
        }
        wrapped.MarkOptional(destination, isNil: !optional.HasValue);
    }

    public sealed override T Load(void* source, bool isSnapshot = false) =>
        wrapped.IsNil(source) ? default! : Wrap(wrapped.Load(source, isSnapshot));

    public sealed override T Take(void* source, bool isSnapshot = false) =>
        wrapped.IsNil(source) ? default! : Wrap(wrapped.Take(source, isSnapshot));

    protected abstract SwiftOptional<TWrapped> Unwrap(T value);

    protected abstract T Wrap(TWrapped value);
}

internal sealed class ExplicitOptionalType<T>(SwiftType<T> wrapped) : OptionalType<SwiftOptional<T>, T>(wrapped)
{
    protected override SwiftOptional<T> Unwrap(SwiftOptional<T> value) => value;

    protected override SwiftOptional<T> Wrap(T value) => value;
}

internal sealed class NullableValueType<T>(SwiftType<T> wrapped) : OptionalType<T?, T>(wrapped) where T : struct
{
    protected override SwiftOptional<T> Unwrap(T? value) => value is { } present ? new(present) : default;

    protected override T? Wrap(T value) => value;
}

internal sealed class NullableReferenceType<T>(SwiftType<T> wrapped) : OptionalType<T?, T>(wrapped) where T : class
{
    protected override SwiftOptional<T> Unwrap(T? value) => value is null ? default : new(value);

    protected override T? Wrap(T value) => value;
}

file static class Optionals
{
    internal static readonly SwiftCarrier Carrier = new("Optional");
}
