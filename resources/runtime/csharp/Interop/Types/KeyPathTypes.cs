namespace Martlet.Interop;

public static partial class SwiftTypes
{
    /// <summary>A <c>KeyPath</c>, as the function that reads through it.</summary>
    public static SwiftType<Func<TRoot, TValue>> KeyPath<TRoot, TValue>(nint metadata, SwiftType<TRoot> root,
        SwiftType<TValue> value) =>
        Seen<Func<TRoot, TValue>>(metadata)
            ?? Remember(new KeyPathType<Func<TRoot, TValue>, TRoot, TValue>(metadata, root, value, false,
                get => (get, null), (get, _) => get));

    /// <summary>A <c>WritableKeyPath</c> or a <c>ReferenceWritableKeyPath</c>.</summary>
    public static SwiftType<SwiftKeyPath<TRoot, TValue>> WritableKeyPath<TRoot, TValue>(nint metadata,
        SwiftType<TRoot> root, SwiftType<TValue> value, bool isOfReference) =>
        Seen<SwiftKeyPath<TRoot, TValue>>(metadata)
            ?? Remember(new KeyPathType<SwiftKeyPath<TRoot, TValue>, TRoot, TValue>(
            metadata, root, value, isOfReference, path => (path.Get, path.With), (get, with) => new(get, with)));
}

/// <summary>A key path, as its accessors. One that came from Swift goes back as itself.</summary>
internal sealed unsafe class KeyPathType<T, TRoot, TValue>(
    nint metadata,
    SwiftType<TRoot> root,
    SwiftType<TValue> value,
    bool isOfReference,
    Func<T, (Func<TRoot, TValue> Get, Func<TRoot, TValue, TRoot>? With)> split,
    Func<Func<TRoot, TValue>, Func<TRoot, TValue, TRoot>, T> join) : SwiftType<T>(metadata) where T : class
{
    private readonly SwiftThunk thunk = KeyPaths.Carrier.For(root, value);

    public override void Store(T path, void* destination)
    {
        ArgumentNullException.ThrowIfNull(path);
        var (get, with) = split(path);
        if (get.Target is Held held && (with is null || ReferenceEquals(with.Target, held))
            && held.Path.CastTo(this, destination))
        {
            return;
        }
        thunk.Call(isOfReference
            ? 2
            : 1, (void*)SwiftHandles.Allocate(new Callee(root, value, get, with)), destination);
    }

    public override T Load(void* source, bool isSnapshot = false)
    {
        var held = new Held(SwiftTypes.Opaque(Metadata).Load(source), thunk, root, value);
        return join(held.Get, held.With);
    }

    private sealed record Held(SwiftAny Path, SwiftThunk Thunk, SwiftType<TRoot> Root, SwiftType<TValue> Value)
    {
        internal TValue Get(TRoot from)
        {
            using var path = new SwiftLease(Path);
            using var loan = Root.Lend(from, stackalloc byte[Root.Size]);
            var result = stackalloc byte[Value.Room];
            Thunk.Call(3, path.Pointer, loan.Pointer, result);
            return Value.Take(result);
        }

        internal TRoot With(TRoot from, TValue replacement)
        {
            using var path = new SwiftLease(Path);
            using var copy = Root.LendCopy(from, stackalloc byte[Root.Size]);
            using var loan = Value.Lend(replacement, stackalloc byte[Value.Size]);
            Thunk.Call(4, path.Pointer, copy.Pointer, loan.Pointer);
            return Root.Load(copy.Pointer);
        }
    }

    private sealed class Callee(SwiftType<TRoot> root, SwiftType<TValue> value, Func<TRoot, TValue> get,
        Func<TRoot, TValue, TRoot>? with) : ICallee
    {
        public bool Invoke(ref SwiftUpcall call)
        {
            call.Member = "a key path";
            var from = call.Read(root);
            if (call.Selector == 1)
            {
                call.Return(value, get(from));
            }
            else
            {
                call.Return(root,
                    (with ?? throw new NotSupportedException("The key path is read-only."))(from, call.Read(value)));
            }
            return true;
        }
    }
}

file static class KeyPaths
{
    internal static readonly SwiftCarrier Carrier = new("KeyPath");
}
