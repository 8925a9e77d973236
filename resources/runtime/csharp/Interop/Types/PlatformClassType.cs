namespace Martlet.Interop;

/// <summary>A Swift class with an Objective-C ancestor. An object arrives as the C# object that .NET has for it.</summary>
/// <param name="metadata">Swift's metadata for the class.</param>
/// <param name="create">Makes a C# object that stands for nothing yet.</param>
/// <param name="find">Gives the C# object that .NET has for a pointer, if any.</param>
public sealed unsafe class PlatformClassType<T>(nint metadata, Func<T> create, Func<nint, object?> find)
    : SwiftType<T>(metadata), ISwiftNominal, IClassType where T : class, IPlatformObject
{
    /// <inheritdoc/>
    public object? Definition { get; init; }

    /// <inheritdoc/>
    public SwiftType[] Arguments { get; init; } = [];

    /// <summary>Gives the bound superclass's conversion.</summary>
    public Func<SwiftType>? Base { get; init; }

    /// <inheritdoc/>
    public ISwiftNominal? Superclass => field ??= (ISwiftNominal?)Base?.Invoke();

    /// <inheritdoc/>
    public override void Store(T value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        using var lease = new SwiftLease(value);
        var instance = lease.Pointer;
        if (!Native.Cast(value.Type.Metadata, &instance, Metadata, destination))
        {
            throw Mismatch(value.Type.Name);
        }
    }

    /// <inheritdoc/>
    public override T Load(void* source, bool isSnapshot = false)
    {
        var instance = *(void**)source;
        if (find((nint)instance) is T { Companion.IsOpen: true } existing)
        {
            return existing;
        }
        var actual = Native.ObjectType(instance);
        var mostDerived = actual != Metadata && SwiftTypes.FromMetadata(actual) is IClassType bound and SwiftType type
            && type.ClrType.IsAssignableTo(typeof(T)) ? bound : this;
        Native.Retain(instance);
        return (T)((SwiftCompanion)mostDerived.Wrap(instance)).Owner;
    }

    SwiftObject IClassType.Wrap(void* instance)
    {
        var companion = create().Companion;
        companion.Take(this, instance);
        return companion;
    }

    internal override SwiftType MakeArray() => SwiftTypes.Array(this);
}
