using System.Collections;
using System.Diagnostics.CodeAnalysis;
using System.Linq;

namespace Martlet.Interop;

/// <summary>Reaches an <see cref="ISwiftIdentifiable{TId}"/> with no reflection.</summary>
public interface IIdentified
{
    internal SwiftType IdType { get; }

    internal object? BoxedId { get; }
}

/// <summary>Reaches an <see cref="ISwiftRawRepresentable{TSelf, TRaw}"/> with no reflection.</summary>
public interface IRepresented
{
    internal SwiftType RawType { get; }

    internal object? BoxedRawValue { get; }

    internal object? Make(object? rawValue);
}

/// <summary>
/// The standard protocols that a C# type meets much as it does a library's. The paths and selectors are those of
/// <c>StandardProtocols.swift</c>.
/// </summary>
internal static class StandardProtocols
{
    private enum Selector : long { Id = 16, RawValue, FromRawValue, Iterator, Key }

    /// <summary>Each with the way to its associated types.</summary>
    internal static IEnumerable<SwiftProtocol> Of(Type type)
    {
        if (type.IsAssignableTo(typeof(IIdentified)))
        {
            yield return Make("740", DispatchId) with { Associated = target => [((IIdentified)target).IdType] };
        }
        if (type.IsAssignableTo(typeof(IRepresented)))
        {
            yield return Make("741", DispatchRawValue) with { Associated = target => [((IRepresented)target).RawType] };
        }
        if (ElementOf(type) is { } element)
        {
            yield return Make("742", (target, ref call) => Answer(ref call, Selector.Iterator, "GetEnumerator")
                && Return(ref call, SwiftTypes.AnyIterator(SwiftTypes.Of(element).As<object?>()), ((IEnumerable)target).Cast<object?>()))
                with { Associated = _ => [SwiftTypes.Of(element)] };
        }
        if (type == typeof(SwiftCodingKey))
        {
            yield return Make("743", (_, ref call) => Answer(ref call, Selector.Key, nameof(SwiftCodingKey))
                && Return(ref call, SwiftTypes.Of<SwiftCodingKey>(), new SwiftCodingKey(call.Read(SwiftTypes.String))));
        }
    }

    private static SwiftProtocol Make(string path, SwiftDispatch dispatch) => new(SwiftTypes.Bool.Metadata, path, dispatch);

    [UnconditionalSuppressMessage("Trimming", "IL2070", Justification = "The runtime uses IEnumerable<T>, which keeps it.")]
    private static Type? ElementOf(Type type) =>
        type.GetInterfaces().Where(contract => contract.IsGenericType && contract.GetGenericTypeDefinition() == typeof(IEnumerable<>))
            .ToArray() is [{ GenericTypeArguments: [{ IsByRefLike: false } element] }] ? element : null;

    private static bool DispatchId(object target, ref SwiftUpcall call) =>
        Answer(ref call, Selector.Id, "Id") && Return(ref call, ((IIdentified)target).IdType, ((IIdentified)target).BoxedId);

    private static bool DispatchRawValue(object target, ref SwiftUpcall call)
    {
        var represented = (IRepresented)target;
        return Answer(ref call, Selector.RawValue, "RawValue")
            ? Return(ref call, represented.RawType, represented.BoxedRawValue)
            : Answer(ref call, Selector.FromRawValue, "FromRawValue")
                && Return(ref call, SwiftTypes.OptionalReference(SwiftTypes.Of(target.GetType()).As<object>()),
                    represented.Make(call.Read(represented.RawType.As<object?>())));
    }

    private static bool Answer(ref SwiftUpcall call, Selector selector, string member)
    {
        if (call.Selector != (long)selector)
        {
            return false;
        }
        call.Member = member;
        return true;
    }

    private static bool Return(ref SwiftUpcall call, SwiftType type, object? value)
    {
        call.Return(type.As<object?>(), value);
        return true;
    }
}
