// The arguments for Swift's integer generic parameters, which in C# have to be types.
namespace Martlet.Integers;

#pragma warning disable CS1591 // Each is the digit that it is named after.
public struct N0;
public struct N1;
public struct N2;
public struct N3;
public struct N4;
public struct N5;
public struct N6;
public struct N7;
public struct N8;
public struct N9;
#pragma warning restore CS1591

/// <summary>A number and one more digit: 16 is <c>Digits&lt;N1, N6&gt;</c>.</summary>
public struct Digits<TTens, TLast>;

/// <summary>The negative of a number.</summary>
public struct Minus<T>;
