namespace Martlet.Interop;

/// <summary>The standard protocols, as the members that .NET has for them.</summary>
public static unsafe class Conformances
{
    private static readonly SwiftCarrier Equatable = new("Equatable");
    private static readonly SwiftCarrier Hashable = new("Hashable");
    private static readonly SwiftCarrier Comparable = new("Comparable");
    private static readonly SwiftCarrier Description = new("Description");
    private static readonly SwiftCarrier Encodable = new("Encodable");
    private static readonly SwiftCarrier Decodable = new("Decodable");
    private static readonly SwiftCarrier OptionSet = new("OptionSet");

    /// <summary>
    /// Swift's <c>==</c>. Values of different Swift types are unequal, and without a conditional conformance only a
    /// handle equals itself.
    /// </summary>
    public static bool AreEqual<T>(SwiftType<T> type, T? left, T? right) =>
        left is null || right is null || !IsEquatable(type)
            ? ReferenceEquals(left, right)
            : type.Accepts(right) && Combine(Equatable, 0, type, left, right, SwiftTypes.Bool);

    /// <summary>Swift's <c>&lt;</c>. Null comes first.</summary>
    public static bool IsLess<T>(SwiftType<T> type, T? left, T? right) =>
        left is null || right is null ? right is not null : Combine(Comparable, 0, type, left, right, SwiftTypes.Bool);

    /// <summary>Swift's <c>&lt;=</c>. Null comes first.</summary>
    public static bool IsAtMost<T>(SwiftType<T> type, T? left, T? right) =>
        left is null || right is null ? left is null : Combine(Comparable, 1, type, left, right, SwiftTypes.Bool);

    /// <summary>The order that Swift's <c>&lt;</c> gives.</summary>
    public static int Compare<T>(SwiftType<T> type, T? left, T? right) =>
        IsLess(type, left, right) ? -1 : IsLess(type, right, left) ? 1 : 0;

    /// <summary>Swift's <c>hashValue</c>; a constant for a type that is only <c>Equatable</c>.</summary>
    public static int Hash<T>(SwiftType<T> type, T value)
    {
        nint hash = 0;
        using var loan = type.Lend(value, stackalloc byte[type.Size]);
        Hashable.TryFor(type)?.Call(0, loan.Pointer, &hash);
        return hash.GetHashCode();
    }

    /// <summary>Swift's <c>description</c>.</summary>
    public static string Describe<T>(SwiftType<T> type, T value) => Text(Description, type, value);

    /// <summary>Encodes with Foundation's <c>JSONEncoder</c>, with sorted keys.</summary>
    public static string ToJson<T>(SwiftType<T> type, T value) => Text(Encodable, type, value);

    /// <summary>Decodes with Foundation's <c>JSONDecoder</c>.</summary>
    public static T FromJson<T>(SwiftType<T> type, string json)
    {
        using var text = SwiftTypes.String.Lend(json, stackalloc byte[sizeof(SwiftStringStorage)]);
        var result = stackalloc byte[type.Room];
        Call(Decodable.For(type), text.Pointer, result);
        return type.Take(result);
    }

    /// <summary>An option set's <c>union</c>.</summary>
    public static T Union<T>(SwiftType<T> type, T left, T right) => Combine(OptionSet, 0, type, left, right, type);

    /// <summary>An option set's <c>intersection</c>.</summary>
    public static T Intersection<T>(SwiftType<T> type, T left, T right) =>
        Combine(OptionSet, 1, type, left, right, type);

    /// <summary>An option set's <c>symmetricDifference</c>.</summary>
    public static T Difference<T>(SwiftType<T> type, T left, T right) => Combine(OptionSet, 2, type, left, right, type);

    /// <summary>An option set's <c>isSuperset(of:)</c>.</summary>
    public static bool IsSuperset<T>(SwiftType<T> type, T left, T right) =>
        Combine(OptionSet, 3, type, left, right, SwiftTypes.Bool);

    internal static bool IsEquatable(SwiftType type) => Equatable.TryFor(type) is not null;

    internal static bool IsHashable(SwiftType type) => Hashable.TryFor(type) is not null;

    private static TResult Combine<T, TResult>(SwiftCarrier carrier, int operation, SwiftType<T> type, T left, T right,
        SwiftType<TResult> resultType) => Combine(carrier, operation, type, left, type, right, resultType);

    internal static TResult Combine<T, TRight, TResult>(SwiftCarrier carrier, int operation, SwiftType<T> type, T left,
        SwiftType<TRight> rightType, TRight right, SwiftType<TResult> resultType)
    {
        // A generic type's operator takes its conversion from the left operand.
        ArgumentNullException.ThrowIfNull(type, nameof(left));
        using var first = type.Lend(left, stackalloc byte[type.Size]);
        using var second = rightType.Lend(right, stackalloc byte[rightType.Size]);
        var result = stackalloc byte[resultType.Room];
        carrier.For(type).Call(operation, first.Pointer, second.Pointer, result);
        return resultType.Take(result);
    }

    private static string Text<T>(SwiftCarrier carrier, SwiftType<T> type, T value)
    {
        using var loan = type.Lend(value, stackalloc byte[type.Size]);
        SwiftStringStorage text;
        Call(carrier.For(type), loan.Pointer, &text);
        return SwiftStrings.Take(&text);
    }

    private static void Call(SwiftThunk thunk, void* argument, void* result)
    {
        void* error = null;
        thunk.Call(0, argument, result, &error);
        if (error != null)
        {
            SwiftErrors.Throw(error);
        }
    }
}
