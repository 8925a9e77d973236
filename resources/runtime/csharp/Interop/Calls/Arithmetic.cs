namespace Martlet.Interop;

#pragma warning disable CS1591 // Each member is the Swift operator that it is named after.

/// <summary>The operators of Swift's numeric protocols, for a type that has only their defaults.</summary>
public static class Arithmetic
{
    private static readonly SwiftCarrier Additive = new("AdditiveArithmetic");
    private static readonly SwiftCarrier Numeric = new("Numeric");
    private static readonly SwiftCarrier Signed = new("SignedNumeric");
    private static readonly SwiftCarrier Integer = new("BinaryInteger");

    public static T Add<T>(SwiftType<T> type, T left, T right) => Binary(Additive, 0, type, left, right);

    public static T Subtract<T>(SwiftType<T> type, T left, T right) => Binary(Additive, 1, type, left, right);

    public static T Multiply<T>(SwiftType<T> type, T left, T right) => Binary(Numeric, 0, type, left, right);

    public static T Negate<T>(SwiftType<T> type, T value) => WithCount(Signed, 0, type, value, 0, type);

    public static T Divide<T>(SwiftType<T> type, T left, T right) => Binary(Integer, 0, type, left, Divisor(type, right));

    public static T Remainder<T>(SwiftType<T> type, T left, T right) =>
        Binary(Integer, 1, type, left, Divisor(type, right));

    public static T And<T>(SwiftType<T> type, T left, T right) => Binary(Integer, 2, type, left, right);

    public static T Or<T>(SwiftType<T> type, T left, T right) => Binary(Integer, 3, type, left, right);

    public static T Xor<T>(SwiftType<T> type, T left, T right) => Binary(Integer, 4, type, left, right);

    public static T ShiftLeft<T>(SwiftType<T> type, T value, int count) => WithCount(Integer, 5, type, value, count, type);

    public static T ShiftRight<T>(SwiftType<T> type, T value, int count) => WithCount(Integer, 6, type, value, count, type);

    public static long ToInt64<T>(SwiftType<T> type, T value) =>
        Exactly(type, value) ?? throw new OverflowException($"The {typeof(T).Name} does not fit a long.");

    private static long? Exactly<T>(SwiftType<T> type, T value) =>
        WithCount(Integer, 7, type, value, 0, SwiftTypes.OptionalValue(SwiftTypes.Int64));

    private static T Divisor<T>(SwiftType<T> type, T value) =>
        Exactly(type, value) != 0 ? value : throw new DivideByZeroException();

    private static T Binary<T>(SwiftCarrier carrier, int operation, SwiftType<T> type, T left, T right) =>
        Conformances.Combine(carrier, operation, type, left, type, right, type);

    private static TResult WithCount<T, TResult>(SwiftCarrier carrier, int operation, SwiftType<T> type, T value,
        int count, SwiftType<TResult> result) =>
        Conformances.Combine(carrier, operation, type, value, SwiftTypes.Int32, count, result);
}
