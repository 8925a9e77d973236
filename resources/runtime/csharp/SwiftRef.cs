namespace Martlet;

/// <summary>An <c>inout</c> argument of a task, which cannot have a <c>ref</c>.</summary>
/// <param name="value">What the task starts with.</param>
public sealed class SwiftRef<T>(T value)
{
    /// <summary>The callee's changes reach the caller when the task ends.</summary>
    public T Value { get; set; } = value;
}
