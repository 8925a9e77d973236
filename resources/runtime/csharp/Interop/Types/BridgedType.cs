namespace Martlet.Interop;

/// <summary>A type that crosses as a simpler one, its wire. Its other half is a <c>Bridge</c> in Swift.</summary>
/// <param name="thunk">That bridge.</param>
/// <param name="wire">The wire's conversion.</param>
/// <param name="toWire">May throw.</param>
/// <param name="fromWire">May throw.</param>
/// <param name="refusal">Why Swift would refuse a wire.</param>
internal sealed unsafe class BridgedType<T, TWire>(SwiftThunk thunk, SwiftType<TWire> wire, Func<T, TWire> toWire,
    Func<TWire, T> fromWire, string refusal = "")
    : SwiftType<T>(thunk.Metadata)
{
    public override void Store(T value, void* destination)
    {
        if (value is null)
        {
            throw new ArgumentNullException(nameof(value));
        }
        using var loan = wire.Lend(toWire(value), stackalloc byte[wire.Size]);
        var fits = false;
        thunk.Call(1, loan.Pointer, destination, &fits);
        if (!fits)
        {
            throw CannotHold(refusal);
        }
    }

    public override T Load(void* source, bool isSnapshot = false)
    {
        var storage = stackalloc byte[wire.Room];
        thunk.Call(2, source, storage);
        return fromWire(wire.Take(storage, isSnapshot));
    }
}
