namespace Martlet;

/// <summary>An error that Swift threw.</summary>
public class SwiftException : Exception
{
    internal SwiftException(object? error, string? message) : base(message ?? error?.ToString()) => Error = error;

    /// <summary>The error, or a <see cref="SwiftAny"/> if its type is not bound.</summary>
    public object? Error { get; }
}

/// <summary>An error of a bound type. Thrown from a callback, it reaches Swift as that error.</summary>
/// <param name="error">The Swift error.</param>
/// <param name="message">By default, the error's description.</param>
public sealed class SwiftException<TError>(TError error, string? message = null) : SwiftException(error, message)
{
    /// <summary>The error.</summary>
    public new TError Error { get; } = error;
}
