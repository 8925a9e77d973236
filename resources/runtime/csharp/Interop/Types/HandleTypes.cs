using System.Collections.Concurrent;

namespace Martlet.Interop;

/// <summary>A bound type whose C# values are handles, which carry its type arguments.</summary>
public interface ISwiftNominal
{
    /// <summary>The same for every instance of one generic type.</summary>
    object? Definition { get; }

    /// <summary>The conversions of its type arguments.</summary>
    SwiftType[] Arguments { get; }

    /// <summary>Its bound superclass.</summary>
    ISwiftNominal? Superclass { get; }
}

/// <summary>A struct, or anything else that C# holds in a <see cref="SwiftValue"/>.</summary>
/// <param name="metadata">Swift's metadata for the type.</param>
/// <param name="create">Makes an empty handle.</param>
public unsafe class ValueType<T>(nint metadata, Func<T>? create) : SwiftType<T>(metadata), ISwiftNominal where T
    : SwiftValue
{
    /// <inheritdoc/>
    public object? Definition { get; init; }

    /// <inheritdoc/>
    public SwiftType[] Arguments { get; init; } = [];

    ISwiftNominal? ISwiftNominal.Superclass => null;

    /// <inheritdoc/>
    public sealed override void Store(T value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        using var lease = new SwiftLease(value);
        if (Accepts(value))
        {
            Transfer(lease.Pointer, destination, takes: false);
        }
        else if (!Native.Cast(value.SwiftType.Metadata, lease.Pointer, Metadata, destination))
        {
            throw Mismatch(value.SwiftType.Name);
        }
    }

    /// <inheritdoc/>
    public sealed override SwiftLoan Lend(T value, Span<byte> scratch) =>
        value is not null && Accepts(value)
            ? new SwiftLease(value).Lend()
            : LendCopy(value!, scratch);

    /// <inheritdoc/>
    public sealed override T Load(void* source, bool isSnapshot = false) => Fill(source, takes: false, isSnapshot);

    /// <inheritdoc/>
    public sealed override T Take(void* source, bool isSnapshot = false) => Fill(source, takes: true, isSnapshot);

    internal sealed override bool Accepts(T value) => value.SwiftType.Metadata == Metadata;

    internal sealed override SwiftType MakeArray() => SwiftTypes.Array(this);

    internal sealed override SwiftException MakeException(object? error, string message) =>
        error is SwiftAny ? new SwiftException(error, message) : base.MakeException(error, message);

    /// <summary>A handle for a value that stays Swift's.</summary>
    internal T Borrow(void* place, bool isSnapshot)
    {
        var handle = Create(place);
        handle.Borrow(this, place, isSnapshot);
        return handle;
    }

    private protected virtual T Create(void* source) => create!();

    private T Fill(void* source, bool takes, bool isSnapshot)
    {
        var handle = Create(source);
        handle.Fill(this, source, takes, isSnapshot);
        return handle;
    }
}

/// <summary>The base of enums with payloads. A value never changes, since its class is its case.</summary>
public abstract class SwiftEnum : SwiftValue;

/// <summary>An enum with payloads.</summary>
/// <param name="thunk">Operation 1 gives the number of a value's case, or -1.</param>
/// <param name="create">Makes an empty handle of that case's class.</param>
public sealed unsafe class PayloadEnumType<T>(SwiftThunk thunk, Func<int, T> create)
    : ValueType<T>(thunk.Metadata, null) where T : SwiftEnum
{
    private protected override T Create(void* source)
    {
        int number;
        thunk.Call(1, source, &number);
        return create(number);
    }
}

internal unsafe interface IClassType
{
    SwiftObject Wrap(void* instance);
}

/// <summary>A class or an actor. An object arrives as its most derived bound class.</summary>
/// <param name="metadata">Swift's metadata for the class.</param>
/// <param name="create">Makes an empty handle.</param>
public sealed unsafe class ClassType<T>(nint metadata, Func<T> create)
    : SwiftType<T>(metadata), ISwiftNominal, IClassType where T : SwiftObject
{
    private ConcurrentDictionary<nint, Subclass>? subclasses;

    /// <inheritdoc/>
    public object? Definition { get; init; }

    /// <inheritdoc/>
    public SwiftType[] Arguments { get; init; } = [];

    /// <summary>Gives the superclass's conversion, whose arguments may include this very class.</summary>
    public Func<SwiftType>? Base { get; init; }

    /// <inheritdoc/>
    public ISwiftNominal? Superclass => field ??= (ISwiftNominal?)Base?.Invoke();

    /// <inheritdoc/>
    public override void Store(T value, void* destination)
    {
        using var loan = Lend(value, stackalloc byte[sizeof(nint)]);
        Native.Retain(*(void**)destination = *(void**)loan.Pointer);
    }

    /// <inheritdoc/>
    public override SwiftLoan Lend(T value, Span<byte> scratch)
    {
        ArgumentNullException.ThrowIfNull(value);
        if (!Accepts(value))
        {
            throw Mismatch(value.SwiftType.Name);
        }
        var storage = (void**)SwiftLoan.AddressOf(scratch);
        var lease = new SwiftLease(value);
        *storage = lease.Pointer;
        return lease.Lend(storage);
    }

    /// <inheritdoc/>
    public override T Load(void* source, bool isSnapshot = false)
    {
        Native.Retain(*(void**)source);
        return Take(source);
    }

    /// <inheritdoc/>
    public override T Take(void* source, bool isSnapshot = false)
    {
        var instance = *(void**)source;
        var actual = Native.ObjectType(instance);
        if (actual == Metadata)
        {
            return (T)Wrap(instance);
        }
        var subclass = LazyInitializer.EnsureInitialized(ref subclasses).GetOrAdd(actual,
            static (type, self) => self.Classify(type), this);
        if (subclass.IsPeer && Peer.Of(instance)?.Target is T itself)
        {
            Native.Release(instance);
            return itself;
        }
        return (T)subclass.Type.Wrap(instance);
    }

    SwiftObject IClassType.Wrap(void* instance) => Wrap(instance);

    internal override bool Accepts(T value)
    {
        var type = (ISwiftNominal?)value.SwiftType;
        while (Definition is not null && type is not null && ((SwiftType)type).Metadata != Metadata)
        {
            type = type.Superclass;
        }
        return type is not null;
    }

    internal override SwiftType MakeArray() => SwiftTypes.Array(this);

    private SwiftObject Wrap(void* instance)
    {
        var handle = create();
        handle.Adopt(this, instance);
        return handle;
    }

    private Subclass Classify(nint actual) =>
        new(SwiftTypes.FromMetadata(actual) is IClassType bound and SwiftType type
            && type.ClrType.IsAssignableTo(typeof(T)) ? bound : this, Native.IsPeerType(actual));

    private sealed record Subclass(IClassType Type, bool IsPeer);
}
