using System.Collections;
using System.Diagnostics.CodeAnalysis;
using System.Linq;

namespace Martlet.Interop;

// Finds the conversion for a C# type.
public static partial class SwiftTypes
{
    /// <summary>The Swift type that a C# type stands for when nothing else says.</summary>
    public static SwiftType<T> Of<T>() => Default<T>.Type ??= Of(typeof(T), Default<T>.Comparison).As<T>();

    /// <summary>Says how to get the conversion for one instance of a bound generic type.</summary>
    public static void Register<T>(Func<SwiftType<T>> make) => Tables.Generics[typeof(T)] = make;

    /// <summary>The conversion for the own type of a value that is passed as a <typeparamref name="T"/>.</summary>
    internal static SwiftType DynamicAs<T>(T? value) => Dynamic(value) switch
    {
        ManagedType managed => managed.Meeting(typeof(T)),
        var own => own,
    };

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

    [UnconditionalSuppressMessage("Trimming", "IL2070",
        Justification = "A binding uses the interfaces of its protocols, which keeps them.")]
    internal static IEnumerable<SwiftProtocol> ProtocolsOf(Type type)
    {
        Type[] interfaces = type.IsInterface ? [type, .. type.GetInterfaces()] : type.GetInterfaces();
        return interfaces.SelectMany(contract =>
            ModulesFor(contract).Select(module => module.FindProtocol(contract))).OfType<SwiftProtocol>();
    }

    internal static SwiftType Of(Type type, Comparison<object>? compare = null) =>
        Tables.ByClrType.GetOrAdd(type, static (type, compare) => IntegerType.For(type)
            ?? Bound(type) ?? Announced(type) ?? Composite(type)
            ?? Platform(type) ?? Managed(type, compare), compare);

    private static ManagedType Managed(Type type, Comparison<object>? compare = null) =>
        Tables.Managed.GetOrAdd(type, static (type, compare) => Announce(ManagedType.For(type, compare)), compare);

    private static ManagedType Announce(ManagedType type)
    {
        Tables.ByMetadata[type.Metadata] = type;
        return type;
    }

    [UnconditionalSuppressMessage("Trimming", "IL2059",
        Justification = "A class that is used keeps its static constructor.")]
    private static SwiftType? Bound(Type type)
    {
        _ = ModulesFor(type);
        if (type.IsAssignableTo(typeof(ISwiftHandle)) && type.IsClass && type != typeof(SwiftAny))
        {
            RuntimeHelpers.RunClassConstructor(type.TypeHandle);
            // A case of an enum, and a C# subclass, stand for the type that they derive from.
            return Tables.Generics.GetValueOrDefault(type)?.Invoke() ?? Named(type)
                ?? Of(type.BaseType == typeof(SwiftHandle) ? typeof(object) : type.BaseType!);
        }
        return Named(type);
    }

    private static SwiftType? Named(Type type) =>
        Candidates(type.Name).FirstOrDefault(candidate => candidate.ClrType == type);

    private static SwiftType? Announced(Type type) =>
        SwiftRuntime.Modules.Select(module => module.FindArgument(type)).FirstOrDefault(found => found is not null);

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

    /// <summary>
    /// Where Swift takes any value, it expects its own collections, although as type arguments these stay C# objects.
    /// </summary>
    private static SwiftType? Collection(Type type) => Tables.Collections.GetOrAdd(type, static type => type switch
    {
        { Namespace: not (
            "System.Collections.Generic" or "System.Collections.ObjectModel" or "System.Collections.Immutable" or null) } => null,
        { Namespace: not null, GenericTypeArguments: [var key, var value] }
            when type.IsAssignableTo(typeof(IDictionary)) => BoxedTypes.Dictionary(KeyOf(key), Of(value), type),
        { GenericTypeArguments: [var element] } when type.IsAssignableTo(typeof(IEnumerable))
            && (type.Namespace is not null || type.Name.StartsWith('<')) => BoxedTypes.Array(Of(element), type),
        _ => null,
    });

    private static SwiftModule[] ModulesFor(Type type)
    {
        RuntimeHelpers.RunModuleConstructor(type.Module.ModuleHandle);
        return SwiftRuntime.Modules;
    }

    private static class Default<T>
    {
        internal static readonly Comparison<object>? Comparison =
            typeof(T).IsAssignableTo(typeof(IComparable<T>)) ? (left, right) =>
                ((IComparable<T>)left).CompareTo((T)right) : null;

        internal static SwiftType<T>? Type { get; set; }
    }
}
