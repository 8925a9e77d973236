using System.Linq;

namespace Martlet.Interop;

public static unsafe partial class SwiftTypes
{
    /// <summary>
    /// An Objective-C class that a .NET assembly binds. The runtime knows no such assembly, so the caller says how.
    /// </summary>
    /// <param name="metadata">Swift's metadata for the class.</param>
    /// <param name="wrap">Finds or makes the C# object, which takes a reference of its own.</param>
    /// <param name="handleOf">Gives the object's pointer, or zero once it is disposed.</param>
    public static SwiftType<T> ObjectiveC<T>(nint metadata, Func<nint, T> wrap, Func<T, nint> handleOf) where T
        : class =>
        Seen<T>(metadata) ?? Remember(Native.IsClass(metadata)
            ? new ObjectiveCType<T>(metadata, wrap, handleOf)
            : throw new NotSupportedException(
                $"Swift's {SwiftType.NameOf(metadata)} is not a class, so {typeof(T)} cannot stand for it."));

    /// <summary>The same for an Objective-C protocol, or a class of Core Foundation's kind.</summary>
    public static SwiftType<T> NativeObject<T>(nint metadata, Func<nint, T> wrap, Func<T, nint> handleOf) where T
        : class =>
        Seen<T>(metadata) ?? Remember(new ObjectiveCType<T>(metadata, wrap, handleOf) is { Size: 8, IsTrivial: false } type
            ? type
            : throw new NotSupportedException(
                $"Swift's {SwiftType.NameOf(metadata)} is not a reference, so {typeof(T)} cannot stand for it."));

    /// <summary>NSObject's conversion, for a class that derives from it and implements no protocol of Swift's.</summary>
    private static SwiftType? Platform(Type type) =>
        Candidates("NSObject").FirstOrDefault(root => root is IObjectiveCType && type.IsAssignableTo(root.ClrType))
            is { } found && !ProtocolsOf(type).Any() ? found : null;
}

internal interface IObjectiveCType;

internal sealed unsafe class ObjectiveCType<T>(nint metadata, Func<nint, T> wrap, Func<T, nint> handleOf)
    : SwiftType<T>(metadata), IObjectiveCType where T : class
{
    public override void Store(T value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        var instance = handleOf(value);
        ObjectDisposedException.ThrowIf(instance == 0, value);
        Native.Retain(*(void**)destination = (void*)instance);
        GC.KeepAlive(value);
    }

    public override T Load(void* source, bool isSnapshot = false) => wrap(*(nint*)source);

    internal override SwiftType MakeArray() => SwiftTypes.Array(this);
}
