namespace Martlet;

/// <summary>Swift's <c>Void</c>, as a type argument.</summary>
public readonly record struct SwiftVoid;

/// <summary>Swift's <c>Never</c>, as a type argument. It has no instances.</summary>
public sealed class SwiftNever
{
    private SwiftNever() { }
}

/// <summary>One character as a reader sees it, which may take many <see cref="char"/>s.</summary>
/// <param name="text">The character. Swift refuses a text that it counts as more or less than one.</param>
public readonly struct SwiftCharacter(string text) : IEquatable<SwiftCharacter>
{
    /// <summary>Converts a <see cref="char"/>.</summary>
    public static implicit operator SwiftCharacter(char character) => new(character.ToString());

    /// <summary>Compares the texts exactly.</summary>
    public static bool operator ==(SwiftCharacter left, SwiftCharacter right) => left.Equals(right);

    /// <summary>Compares the texts exactly.</summary>
    public static bool operator !=(SwiftCharacter left, SwiftCharacter right) => !left.Equals(right);

    /// <inheritdoc/>
    public bool Equals(SwiftCharacter other) => ToString() == other.ToString();

    /// <inheritdoc/>
    public override bool Equals(object? obj) => obj is SwiftCharacter other && Equals(other);

    /// <inheritdoc/>
    public override int GetHashCode() => ToString().GetHashCode();

    /// <summary>The character's text.</summary>
    public override string ToString() => text ?? "";
}

/// <summary>Swift's <c>lower..&lt;upper</c>.</summary>
/// <param name="LowerBound">The first value.</param>
/// <param name="UpperBound">The first value past the range.</param>
public readonly record struct SwiftRange<T>(T LowerBound, T UpperBound);

/// <summary>Swift's <c>lower...upper</c>.</summary>
/// <param name="LowerBound">The first value.</param>
/// <param name="UpperBound">The last value.</param>
public readonly record struct SwiftClosedRange<T>(T LowerBound, T UpperBound);

/// <summary>Swift's <c>Result</c>: a value or an error.</summary>
public sealed record SwiftResult<T, TError>
{
    private readonly SwiftOptional<T> succeeded;
    private readonly SwiftOptional<TError> failed;

    private SwiftResult(SwiftOptional<T> success, SwiftOptional<TError> failure) => (succeeded, failed) = (success, failure);

    /// <summary>Whether there is a <see cref="Value"/>, not an <see cref="Error"/>.</summary>
    public bool IsSuccess => succeeded.HasValue;

    /// <summary>The value. Reading that of a failure throws its error.</summary>
    public T Value => IsSuccess ? succeeded.Value : throw Error as Exception ?? new SwiftException<TError>(Error);

    /// <summary>The error of a failure.</summary>
    public TError Error => IsSuccess ? throw new InvalidOperationException("The result is a success.") : failed.Value;

    /// <summary>Makes a success.</summary>
    public static SwiftResult<T, TError> Success(T value) => new(value, default);

    /// <summary>Makes a failure.</summary>
    public static SwiftResult<T, TError> Failure(TError error) => new(default, error);

    /// <inheritdoc/>
    public override string ToString() => IsSuccess ? $"success({Value})" : $"failure({Error})";
}

/// <summary>A Swift key path that can write. One that only reads is a <see cref="Func{T, TResult}"/>.</summary>
/// <param name="Get">Reads the value.</param>
/// <param name="With">Gives the root with the value replaced: a changed copy of a struct, or the object itself.</param>
public sealed record SwiftKeyPath<TRoot, TValue>(Func<TRoot, TValue> Get, Func<TRoot, TValue, TRoot> With);
