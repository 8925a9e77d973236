namespace Martlet.Interop;

/// <summary>Moves a value into and out of an existential, by Swift's own casts.</summary>
internal static unsafe class ExistentialType
{
    /// <summary>The type of what it holds, inside any optionals. It is 0 for <c>nil</c>.</summary>
    internal static nint HeldBy(nint existential, void* source)
    {
        const nint optionalKind = 0x202;
        var held = Native.DynamicType(source, existential, opensExistentials: true);
        return *(nint*)held == optionalKind || held == SwiftTypes.AnyHashable.Metadata
            ? Native.UnwrappedType(existential, source)
            : held;
    }

    internal static void Wrap(SwiftType existential, SwiftType type, object value, void* destination)
    {
        using var loan = type.AsObject.Lend(value, stackalloc byte[type.Size]);
        if (!Native.Cast(type.Metadata, loan.Pointer, existential.Metadata, destination))
        {
            throw new NotSupportedException($"To Swift, {type} does not conform to {existential}.");
        }
    }

    /// <summary>
    /// Loads what is inside, whose own type is <paramref name="held"/>, with a conversion that fits it.
    /// </summary>
    internal static object? Unwrap(nint existential, void* source, nint held, SwiftType type, bool isSnapshot)
    {
        var value = stackalloc byte[type.Room];
        if (!Native.Cast(existential, source, held, value))
        {
            throw new InvalidCastException($"Swift cannot open this {SwiftType.NameOf(existential)}.");
        }
        return type.TakeObject(value, isSnapshot);
    }
}

/// <summary>
/// <c>any P</c> or <c>Any</c>. What is inside arrives as its own C# type if that is a <typeparamref name="T"/>.
/// </summary>
/// <param name="metadata">Swift's metadata for the existential.</param>
/// <param name="plain">The same, without constraints on its associated types.</param>
/// <param name="box">Makes a <typeparamref name="T"/> for any other value.</param>
internal sealed unsafe class ExistentialType<T>(nint metadata, nint plain, Func<SwiftAny>? box) : SwiftType<T>(metadata)
    where T : class
{
    internal ExistentialType(nint metadata) : this(metadata, metadata, null) { }

    /// <inheritdoc/>
    public override void Store(T value, void* destination)
    {
        // Any can hold nil, and gives it back as null.
        var isNil = value is null && Metadata == SwiftTypes.Any.Metadata;
        ExistentialType.Wrap(this, isNil
            ? SwiftTypes.OptionalReference(SwiftTypes.Any)
            : SwiftTypes.DynamicAs(value), value!, destination);
    }

    /// <inheritdoc/>
    public override T Load(void* source, bool isSnapshot = false)
    {
        var held = ExistentialType.HeldBy(plain, source);
        return held == 0 ? null!
            : (T)ExistentialType.Unwrap(plain, source, held,
            SwiftTypes.Open<T>(SwiftTypes.FromMetadata(held), box, held), isSnapshot)!;
    }

    internal override SwiftType MakeArray() => SwiftTypes.Array(this);
}

/// <summary>Another conversion, seen through a C# type that is known to fit only at run time.</summary>
internal sealed unsafe class AdaptedType<T>(SwiftType inner, nint metadata) : SwiftType<T>(metadata)
{
    private readonly bool alwaysFits = inner.ClrType.IsSealed && Fits(inner.ClrType);

    /// <summary>Makes a <typeparamref name="T"/> for a value whose own C# type is none.</summary>
    internal Func<SwiftAny>? Box { get; set; }

    internal override SwiftType Inner => inner;

    public override void Store(T value, void* destination) => inner.StoreObject(value, destination);

    public override SwiftLoan Lend(T value, Span<byte> scratch) =>
        value is SwiftValue handle && handle.SwiftType.Metadata == Metadata
            ? new SwiftLease(handle).Lend()
            : LendCopy(value, scratch);

    public override T Load(void* source, bool isSnapshot = false)
    {
        if (Box is null || alwaysFits)
        {
            return (T)inner.LoadObject(source, isSnapshot)!;
        }
        // Only an object can turn out to be more than its conversion says.
        if (inner is IClassType or ManagedType || Fits(inner.ClrType))
        {
            var value = inner.LoadObject(source, isSnapshot);
            if (value is null || Fits(value.GetType()))
            {
                return (T)value!;
            }
        }
        var box = Box();
        box.Fill(SwiftTypes.Opaque(Metadata), source, takes: false, isSnapshot);
        return (T)(object)box;
    }

    /// <summary>Every handle is <see cref="IDisposable"/>, but only some call Swift's <c>dispose()</c>.</summary>
    private static bool Fits(Type type) =>
        type.IsAssignableTo(typeof(T) == typeof(IDisposable) && type.IsAssignableTo(typeof(SwiftHandle))
            ? typeof(ISwiftDisposable)
            : typeof(T));
}

/// <summary>A metatype, which crosses as <c>Any.Type</c> does, with a cast.</summary>
internal sealed unsafe class MetatypeType(nint metadata) : SwiftType<SwiftMetatype>(metadata)
{
    private static readonly nint AnyType = SwiftRuntime.Builtin("AnyType");

    public override void Store(SwiftMetatype value, void* destination)
    {
        var type = value.Metadata;
        if (type == 0 || !Native.Cast(AnyType, &type, Metadata, destination))
        {
            throw Mismatch($"'{value}.Type'");
        }
    }

    public override SwiftMetatype Load(void* source, bool isSnapshot = false) => new(*(nint*)source);
}
