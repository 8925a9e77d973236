namespace Martlet;

/// <summary>A Swift optional that <c>T?</c> cannot express: a nested one, or one of a type parameter.</summary>
public readonly record struct SwiftOptional<T>
{
    private readonly T value;

    /// <summary>Makes an optional that has a value.</summary>
    public SwiftOptional(T value) => (this.value, HasValue) = (value, true);

    /// <summary>False for <c>nil</c>, which is also <c>default</c>.</summary>
    public bool HasValue { get; }

    /// <summary>The value.</summary>
    /// <exception cref="InvalidOperationException">It is <c>nil</c>.</exception>
    public T Value => HasValue ? value : throw new InvalidOperationException("The Swift optional is nil.");

    /// <summary>The value, or <c>default</c> for <c>nil</c>.</summary>
    public T? GetValueOrDefault() => value;

    /// <summary>Gives the value, if there is one.</summary>
    public bool TryGetValue([System.Diagnostics.CodeAnalysis.MaybeNullWhen(false)] out T present)
    {
        present = value;
        return HasValue;
    }

    /// <summary>Makes an optional that has a value.</summary>
    public static implicit operator SwiftOptional<T>(T value) => new(value);

    /// <inheritdoc/>
    public override string ToString() => HasValue ? $"{value}" : "nil";
}
