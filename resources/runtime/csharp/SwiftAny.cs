using Martlet.Interop;

namespace Martlet;

/// <summary>A Swift value whose type has no binding. It can be passed back to Swift wherever that type fits,
/// and cast to the interface of any protocol that it meets.</summary>
public unsafe class SwiftAny : SwiftValue, IDynamicInterfaceCastable
{
    /// <summary>For generated code.</summary>
    protected internal SwiftAny() { }

    /// <summary>The Swift name of the value's type.</summary>
    public string TypeName => SwiftType.Name;

    /// <summary>A copy of any value, to pass where a signature has a <see cref="SwiftAny"/>.</summary>
    public static SwiftAny From<T>(T value)
    {
        var type = SwiftTypes.Of(value, null);
        var copy = stackalloc byte[type.Room];
        type.Store(value, copy);
        return SwiftTypes.Opaque(type.Metadata).Take(copy);
    }

    /// <summary>Converts the value as Swift's <c>as!</c> would.</summary>
    /// <exception cref="InvalidCastException">It is not a <typeparamref name="T"/>.</exception>
    public T As<T>() =>
        TryAs<T>(out var value) ? value : throw new InvalidCastException($"A Swift {TypeName} is not a {typeof(T)}.");

    /// <summary>Converts the value as Swift's <c>as?</c> would.</summary>
    public bool TryAs<T>([System.Diagnostics.CodeAnalysis.MaybeNullWhen(false)] out T value)
    {
        var wanted = SwiftTypes.Seen<T>(SwiftType.Metadata) ?? SwiftTypes.Of<T>();
        var result = stackalloc byte[wanted.Size];
        var fits = CastTo(wanted, result);
        value = fits ? wanted.Take(result) : default;
        return fits;
    }

    /// <summary>The elements of a value that is a Swift <c>Sequence</c>, such as a slice or a lazy view.</summary>
    /// <exception cref="InvalidCastException">It is no sequence.</exception>
    public IEnumerable<T> Elements<T>()
    {
        var element = Sequences.ElementOf<T>(this);
        return Walk();

        IEnumerable<T> Walk()
        {
            using var items = Sequences.Enumerate(Opaque, this, element);
            while (items.MoveNext())
            {
                yield return items.Current;
            }
        }
    }

    /// <summary>Swift's <c>==</c> where the type has it, and otherwise whether both are the same object.</summary>
    public override bool Equals(object? obj) =>
        ReferenceEquals(this, obj) || (obj is SwiftAny other && other.SwiftType.Metadata == SwiftType.Metadata &&
            (Conformances.IsEquatable(SwiftType)
                ? Conformances.AreEqual(Opaque, this, other)
                : Identity is not 0 and var identity && identity == other.Identity));

    /// <inheritdoc/>
    public override int GetHashCode() =>
        Conformances.IsHashable(SwiftType)
            ? Conformances.Hash(Opaque, this)
            : Conformances.IsEquatable(SwiftType) ? 0 : Identity.GetHashCode();

    /// <summary>Swift's description of the value.</summary>
    public override string ToString() => Conformances.Describe(Opaque, this);

    bool IDynamicInterfaceCastable.IsInterfaceImplemented(RuntimeTypeHandle contract, bool throwIfNotImplemented)
    {
        if (IsClosed || SwiftTypes.ProtocolFor(Type.GetTypeFromHandle(contract)!) is not var (existential, _))
        {
            return false;
        }
        var result = stackalloc byte[existential.Room];
        var conforms = CastTo(existential, result);
        if (conforms)
        {
            existential.Destroy(result);
        }
        return conforms;
    }

    RuntimeTypeHandle IDynamicInterfaceCastable.GetInterfaceImplementation(RuntimeTypeHandle contract) =>
        SwiftTypes.ProtocolFor(Type.GetTypeFromHandle(contract)!)?.Witness.TypeHandle ?? default;

    internal bool CastTo(SwiftType type, void* result)
    {
        using var source = new SwiftLease(this);
        return Native.Cast(SwiftType.Metadata, source.Pointer, type.Metadata, result);
    }

    private SwiftType<SwiftAny> Opaque => SwiftType.As<SwiftAny>();

    private nint Identity
    {
        get
        {
            using var source = new SwiftLease(this);
            return Native.IsClass(SwiftType.Metadata) ? *(nint*)source.Pointer : 0;
        }
    }
}
