using System.Collections;
using System.Collections.Concurrent;
using System.Diagnostics.CodeAnalysis;
using System.Linq;

namespace Martlet.Interop;

/// <summary>The conversions of the standard types, and the ways to find one for a type that is known only at run time.</summary>
public static unsafe partial class SwiftTypes
{
    /// <summary>The Swift type that a C# type stands for when nothing else says.</summary>
    public static SwiftType<T> Of<T>() => Default<T>.Type ??= Of(typeof(T), Default<T>.Comparison).As<T>();

    /// <summary>The conversion for the value's own type, seen as a <typeparamref name="T"/>.</summary>
    /// <param name="value">The value.</param>
    /// <param name="box">Where <typeparamref name="T"/> is an interface, makes one for a value that does not implement it.</param>
    public static SwiftType<T> Of<T>(T value, Func<SwiftAny>? box) => Open<T>(Dynamic(value), box);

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
    public static SwiftType<SwiftAny> Opaque(nint metadata) => ByMetadata(metadata, static type => new ValueType<SwiftAny>(type, () => new()));

    /// <summary>An existential, by its metadata and that of its form with no constraints on associated types.</summary>
    public static SwiftType<T> Existential<T>(nint metadata, nint plain, Func<SwiftAny>? box) where T : class =>
        Seen<T>(metadata) ?? Remember(new ExistentialType<T>(metadata, plain, box));

    /// <summary>A protocol's own existential. <paramref name="witness"/> implements its interface for any Swift value.</summary>
    public static SwiftType<T> Protocol<T>(nint metadata, Func<SwiftAny> box, Type witness) where T : class
    {
        Tables.Witnesses[typeof(T)] = witness;
        return Existential<T>(metadata, metadata, box);
    }

    /// <summary>The existential for a protocol's interface, and the interface that implements that by calling Swift.</summary>
    internal static (SwiftType Existential, Type Witness)? ProtocolFor(Type contract) =>
        ModulesFor(contract).SelectMany(module => module.Find(contract.Name)).FirstOrDefault(type => type.ClrType == contract) is { } existential
            ? (existential, Tables.Witnesses[contract]) : null;

    /// <summary>One Swift type that conforms to a protocol for every object that implements its interface.</summary>
    public static SwiftType<T> Proxy<T>(params (SwiftProtocol Protocol, SwiftType[] Associated)[] protocols) =>
        Announce(ManagedType.ForInterface(typeof(T), protocols)).As<T>();

    /// <summary>Says how to get the conversion for one instance of a bound generic type.</summary>
    public static void Register<T>(Func<SwiftType<T>> make) => Tables.Generics[typeof(T)] = make;

    internal static SwiftType Dynamic(object? value)
    {
        ArgumentNullException.ThrowIfNull(value);
        // Exception itself stands for 'any Error', but an instance of just that class is a C# object like any other.
        return value is ISwiftHandle handle ? handle.Type : Of(value.GetType()) switch
        {
            ErrorType or ExistentialType<object> => Managed(value.GetType()),
            ManagedType when value is IEnumerable && Collection(value.GetType()) is { } collection => collection,
            var own => own,
        };
    }

    internal static TType Remember<TType>(TType type) where TType : SwiftType
    {
        Tables.Seen.TryAdd((type.Metadata, type.ClrType), type);
        if (type is ISwiftNominal { Definition: not null })
        {
            Tables.Instances.TryAdd(type.Metadata, type);
        }
        return type;
    }

    internal static SwiftType<T>? Seen<T>(nint metadata) => Tables.Seen.GetValueOrDefault((metadata, typeof(T))) as SwiftType<T>;

    internal static AdaptedType<T> Adapt<T>(SwiftType inner, nint metadata = 0) =>
        (AdaptedType<T>)Tables.Adapters.GetOrAdd((inner, metadata == 0 ? inner.Metadata : metadata, typeof(T)), static key => new AdaptedType<T>(key.Inner, key.Metadata));

    /// <summary>The conversion as a <typeparamref name="T"/>. For a class, <paramref name="metadata"/> may be a subclass that is not bound.</summary>
    internal static SwiftType<T> Open<T>(SwiftType type, Func<SwiftAny>? box, nint metadata = 0)
    {
        var opened = metadata == 0 || metadata == type.Metadata ? type.As<T>() : Adapt<T>(type, metadata);
        if (opened is AdaptedType<T> { Box: null } adapter)
        {
            adapter.Box = box;
        }
        return opened;
    }

    /// <summary>The conversion for a Swift type; for a class with no binding, that of its nearest bound superclass.</summary>
    internal static SwiftType FromMetadata(nint metadata) => Tables.Instances.GetValueOrDefault(metadata) ?? Tables.ByMetadata.GetOrAdd(metadata, static type =>
    {
        if (Candidates(SwiftType.NameOf(type, isQualified: false)).FirstOrDefault(candidate => candidate.Metadata == type) is { } named)
        {
            return named;
        }
        if (Native.ArrayElementType(type) is not 0 and var element && FromMetadata(element) is { ClrType.IsArray: false } known && known.Metadata == element)
        {
            return known is ManagedType ? Array(known.As<object>()) : known.MakeArray();
        }
        return Native.IsClass(type) && Native.Superclass(type) is not 0 and var superclass && FromMetadata(superclass) is IClassType and SwiftType bound ? bound : Opaque(type);
    });

    [UnconditionalSuppressMessage("Trimming", "IL2070", Justification = "A binding uses the interfaces of its protocols, which keeps them.")]
    internal static IEnumerable<SwiftProtocol> ProtocolsOf(Type type)
    {
        Type[] interfaces = type.IsInterface ? [type, .. type.GetInterfaces()] : type.GetInterfaces();
        return interfaces.SelectMany(contract => ModulesFor(contract).Select(module => module.FindProtocol(contract))).OfType<SwiftProtocol>();
    }

    private static TType ByMetadata<TType>(nint metadata, Func<nint, TType> make) where TType : SwiftType =>
        (TType)Tables.Made.GetOrAdd((metadata, typeof(TType)), static (key, make) => make(key.Metadata), make);

    private static SwiftType Of(Type type, Comparison<object>? compare = null) =>
        Tables.ByClrType.GetOrAdd(type, static (type, compare) => Bound(type) ?? Announced(type) ?? Composite(type) ?? Managed(type, compare), compare);

    private static ManagedType Managed(Type type, Comparison<object>? compare = null) =>
        Tables.Managed.GetOrAdd(type, static (type, compare) => Announce(ManagedType.For(type, compare)), compare);

    private static ManagedType Announce(ManagedType type)
    {
        Tables.ByMetadata[type.Metadata] = type;
        return type;
    }

    [UnconditionalSuppressMessage("Trimming", "IL2059", Justification = "A class that is used keeps its static constructor.")]
    private static SwiftType? Bound(Type type)
    {
        _ = ModulesFor(type);
        if (type.IsAssignableTo(typeof(SwiftHandle)) && type != typeof(SwiftAny))
        {
            RuntimeHelpers.RunClassConstructor(type.TypeHandle);
            // A case of an enum, and a C# subclass, stand for the type that they derive from.
            return Tables.Generics.GetValueOrDefault(type)?.Invoke() ?? Named(type) ?? Of(type.BaseType == typeof(SwiftHandle) ? typeof(object) : type.BaseType!);
        }
        return Named(type);
    }

    private static SwiftType? Named(Type type) => Candidates(type.Name).FirstOrDefault(candidate => candidate.ClrType == type);

    private static SwiftType? Announced(Type type) => SwiftRuntime.Modules.Select(module => module.FindArgument(type)).FirstOrDefault(found => found is not null);

    private static SwiftType? Composite(Type type)
    {
        if (type.IsSZArray)
        {
            var element = Of(type.GetElementType()!);
            return element.MakeArray() is var array && array.ClrType == type ? array : BoxedTypes.Array(element, type);
        }
        if (type.IsGenericType && type.GetGenericTypeDefinition() == typeof(Dictionary<,>))
        {
            return BoxedTypes.Dictionary(KeyOf(type.GenericTypeArguments[0]), Of(type.GenericTypeArguments[1]), type);
        }
        if (Nullable.GetUnderlyingType(type) is { } wrapped)
        {
            return OptionalReference(Of(wrapped).As<object>());
        }
        return type == typeof(SwiftAny) ? Any : type.IsAssignableTo(typeof(SwiftException)) ? Error : null;
    }

    private static SwiftType KeyOf(Type type) => type == typeof(object) ? AnyHashable : Of(type);

    /// <summary>Where Swift takes any value, it expects its own collections, although as type arguments these stay C# objects.</summary>
    private static SwiftType? Collection(Type type) => Tables.Collections.GetOrAdd(type, static type => type switch
    {
        { Namespace: not ("System.Collections.Generic" or "System.Collections.ObjectModel" or "System.Collections.Immutable" or null) } => null,
        { Namespace: not null, GenericTypeArguments: [var key, var value] } when type.IsAssignableTo(typeof(IDictionary)) => BoxedTypes.Dictionary(KeyOf(key), Of(value), type),
        { GenericTypeArguments: [var element] } when type.IsAssignableTo(typeof(IEnumerable)) && (type.Namespace is not null || type.Name.StartsWith('<')) => BoxedTypes.Array(Of(element), type),
        _ => null,
    });

    private static SwiftModule[] ModulesFor(Type type)
    {
        RuntimeHelpers.RunModuleConstructor(type.Module.ModuleHandle);
        return SwiftRuntime.Modules;
    }

    private static IEnumerable<SwiftType> Candidates(string name) => Standard(name).Concat(SwiftRuntime.Modules.SelectMany(module => module.Find(name)));

    /// <summary>The standard types that have this name in Swift or in .NET.</summary>
    private static SwiftType[] Standard(string name) => name switch
    {
        "Int" or "IntPtr" => [Int],
        "Int8" or "SByte" => [Int8],
        "Int16" => [Int16],
        "Int32" => [Int32],
        "Int64" => [Int64],
        "UInt" or "UIntPtr" => [UInt],
        "UInt8" or "Byte" => [UInt8],
        "UInt16" => [UInt16],
        "UInt32" => [UInt32],
        "UInt64" => [UInt64],
        "Float" or "Single" => [Float],
        "Double" => [Double],
        "Bool" or "Boolean" => [Bool],
        "()" or nameof(SwiftVoid) => [Void],
        "Never" or nameof(SwiftNever) => [Never],
        "String" => [String],
        "Substring" => [Substring],
        "Character" or nameof(SwiftCharacter) => [Character],
        "Scalar" or "Rune" => [UnicodeScalar],
        "Duration" or nameof(TimeSpan) => [Duration],
        "Error" or "any Error" or nameof(Exception) => [Error],
        "Any" or "Object" => [Any],
        "AnyHashable" => [AnyHashable],
        "Data" => [Data],
        "Date" or nameof(DateTimeOffset) => [Date],
        "URL" or nameof(Uri) => [URL],
        "UUID" or nameof(Guid) => [UUID],
        "Decimal" => [Decimal],
        "Dictionary<String, Any>" or "Dictionary<AnyHashable, Any>" or "Dictionary<String, String>" or "Dictionary`2" =>
            [Dictionary(String, Any), Dictionary(AnyHashable, Any), Dictionary(String, String)],
        _ => [],
    };

    private static class Default<T>
    {
        internal static readonly Comparison<object>? Comparison =
            typeof(T).IsAssignableTo(typeof(IComparable<T>)) ? (left, right) => ((IComparable<T>)left).CompareTo((T)right) : null;

        internal static SwiftType<T>? Type { get; set; }
    }

    private static class Tables
    {
        internal static readonly ConcurrentDictionary<Type, SwiftType> ByClrType = new();
        internal static readonly ConcurrentDictionary<Type, SwiftType?> Collections = new();
        internal static readonly ConcurrentDictionary<Type, Type> Witnesses = new();
        internal static readonly ConcurrentDictionary<Type, ManagedType> Managed = new();
        internal static readonly ConcurrentDictionary<Type, Func<SwiftType>> Generics = new();
        internal static readonly ConcurrentDictionary<nint, SwiftType> ByMetadata = new(), Instances = new();
        internal static readonly ConcurrentDictionary<(nint Metadata, Type Type), SwiftType> Seen = new(), Made = new();
        internal static readonly ConcurrentDictionary<(SwiftType Inner, nint Metadata, Type Type), SwiftType> Adapters = new();
    }
}
