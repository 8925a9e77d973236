using System.Collections.Concurrent;
using System.Linq;

namespace Martlet.Interop;

/// <summary>
/// The conversions of the standard types, and the ways to find one for a type that is known only at run time.
/// </summary>
public static partial class SwiftTypes
{
    /// <summary>The conversion for the value's own type, seen as a <typeparamref name="T"/>.</summary>
    /// <param name="value">The value.</param>
    /// <param name="box">Where <typeparamref name="T"/> is an interface, makes one for a value that does not implement
    /// it.</param>
    public static SwiftType<T> Of<T>(T value, Func<SwiftAny>? box) => Open<T>(DynamicAs(value), box);

    /// <summary>The conversion between a Swift type and a C# type that are both given.</summary>
    public static SwiftType<T> Matching<T>(nint metadata, Func<SwiftAny>? box = null)
    {
        if (Seen<T>(metadata) is { } seen && box is null)
        {
            return seen;
        }
        var matches = box is null && typeof(T) != typeof(object) && Of<T>().Metadata == metadata;
        return matches ? Remember(Of<T>()) : Open<T>(FromMetadata(metadata), box, metadata);
    }

    /// <summary>A type argument that a handle carries.</summary>
    /// <param name="handle">An instance of the generic type or of a subclass.</param>
    /// <param name="definition">The generic type.</param>
    /// <param name="index">Which of its arguments.</param>
    public static SwiftType<T> Argument<T>(ISwiftHandle handle, object definition, int index)
    {
        ArgumentNullException.ThrowIfNull(handle);
        var type = (ISwiftNominal)handle.Type;
        while (type.Definition != definition)
        {
            type = type.Superclass!;
        }
        return type.Arguments[index].As<T>();
    }

    /// <summary>Holds values of a Swift type that has no binding.</summary>
    public static SwiftType<SwiftAny> Opaque(nint metadata) =>
        ByMetadata(metadata, static type => new ValueType<SwiftAny>(type, () => new()));

    /// <summary>An existential, by its metadata and that of its form with no constraints on associated types.</summary>
    public static SwiftType<T> Existential<T>(nint metadata, nint plain, Func<SwiftAny>? box) where T : class =>
        Seen<T>(metadata) ?? Remember(new ExistentialType<T>(metadata, plain, box));

    /// <summary>
    /// A protocol's own existential. <paramref name="witness"/> implements its interface for any Swift value.
    /// </summary>
    public static SwiftType<T> Protocol<T>(nint metadata, Func<SwiftAny> box, Type witness) where T : class
    {
        Tables.Witnesses[typeof(T)] = witness;
        return Existential<T>(metadata, metadata, box);
    }

    /// <summary>
    /// The existential for a protocol's interface, and the interface that implements that by calling Swift.
    /// </summary>
    internal static (SwiftType Existential, Type Witness)? ProtocolFor(Type contract) =>
        ModulesFor(contract).SelectMany(module => module.Find(contract.Name)).FirstOrDefault(type =>
            type.ClrType == contract) is { } existential
            ? (existential, Tables.Witnesses[contract]) : null;

    /// <summary>One Swift type that conforms to a protocol for every object that implements its interface.</summary>
    public static SwiftType<T> Proxy<T>(params (SwiftProtocol Protocol, SwiftType[] Associated)[] protocols) =>
        Announce(ManagedType.ForInterface(typeof(T), protocols)).As<T>();

    internal static TType Remember<TType>(TType type) where TType : SwiftType
    {
        Tables.Seen.TryAdd((type.Metadata, type.ClrType), type);
        if (type is ISwiftNominal { Definition: not null })
        {
            Tables.Instances.TryAdd(type.Metadata, type);
        }
        return type;
    }

    internal static SwiftType<T>? Seen<T>(nint metadata) =>
        Tables.Seen.GetValueOrDefault((metadata, typeof(T))) as SwiftType<T>;

    internal static AdaptedType<T> Adapt<T>(SwiftType inner, nint metadata = 0) =>
        (AdaptedType<T>)Tables.Adapters.GetOrAdd((inner, metadata == 0 ? inner.Metadata : metadata, typeof(T)),
            static key => new AdaptedType<T>(key.Inner, key.Metadata));

    /// <summary>
    /// The conversion as a <typeparamref name="T"/>. For a class, <paramref name="metadata"/> may be a subclass that is
    /// not bound.
    /// </summary>
    internal static SwiftType<T> Open<T>(SwiftType type, Func<SwiftAny>? box, nint metadata = 0)
    {
        var opened = metadata == 0 || metadata == type.Metadata ? type.As<T>() : Adapt<T>(type, metadata);
        if (opened is AdaptedType<T> { Box: null } adapter)
        {
            adapter.Box = box;
        }
        return opened;
    }

    private static TType ByMetadata<TType>(nint metadata, Func<nint, TType> make) where TType : SwiftType =>
        (TType)Tables.Made.GetOrAdd((metadata, typeof(TType)), static (key, make) => make(key.Metadata), make);

    private static class Tables
    {
        internal static readonly ConcurrentDictionary<Type, SwiftType> ByClrType = new();
        internal static readonly ConcurrentDictionary<Type, SwiftType?> Collections = new();
        internal static readonly ConcurrentDictionary<Type, Type> Witnesses = new();
        internal static readonly ConcurrentDictionary<Type, ManagedType> Managed = new();
        internal static readonly ConcurrentDictionary<Type, Func<SwiftType>> Generics = new();
        internal static readonly ConcurrentDictionary<nint, SwiftType> ByMetadata = new(), Instances = new();
        internal static readonly ConcurrentDictionary<(nint Metadata, Type Type), SwiftType> Seen = new(), Made = new();
        internal static readonly ConcurrentDictionary<(SwiftType Inner, nint Metadata, Type Type), SwiftType> Adapters =
            new();
    }
}
