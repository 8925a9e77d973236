namespace Martlet;

/// <summary>An argument that Swift supplies if it is left out, where <c>null</c> would be a value of its own.</summary>
/// <param name="value">The argument.</param>
public readonly struct SwiftDefault<T>(T value)
{
    /// <summary>False if the argument was left out.</summary>
    public bool HasValue { get; } = true;

    /// <summary>The argument, if it was given.</summary>
    public T Value { get; } = value;

    /// <summary>Gives the argument.</summary>
    public static implicit operator SwiftDefault<T>(T value) => new(value);
}
