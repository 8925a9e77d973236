using Martlet.Interop;

namespace Martlet;

/// <summary>Makes a C# type <c>Identifiable</c> to Swift.</summary>
public interface ISwiftIdentifiable<TId> : IIdentified
{
    /// <summary>What tells it from others.</summary>
    TId Id { get; }

    SwiftType IIdentified.IdType => SwiftTypes.Of<TId>();

    object? IIdentified.BoxedId => Id;
}

/// <summary>Makes a C# type <c>RawRepresentable</c> to Swift.</summary>
public interface ISwiftRawRepresentable<TSelf, TRaw> : IRepresented where TSelf : ISwiftRawRepresentable<TSelf, TRaw>
{
    /// <summary>The value that stands for it.</summary>
    TRaw RawValue { get; }

    SwiftType IRepresented.RawType => SwiftTypes.Of<TRaw>();

    object? IRepresented.BoxedRawValue => RawValue;

    /// <summary>The one that a raw value stands for, or null.</summary>
    static abstract TSelf? FromRawValue(TRaw rawValue);

    object? IRepresented.Make(object? rawValue) => TSelf.FromRawValue((TRaw)rawValue!);
}

/// <summary>A Swift <c>CodingKey</c>, which may be any text.</summary>
/// <param name="StringValue">The key.</param>
public sealed record SwiftCodingKey(string StringValue)
{
    /// <summary>The key.</summary>
    public override string ToString() => StringValue;
}

/// <summary>Gives a C# class that implements a protocol the value semantics of a Swift struct.</summary>
public interface ISwiftCloneable
{
    /// <summary>An independent object of the same class. Swift calls this before it changes a copy that is shared.</summary>
    object Clone();
}
