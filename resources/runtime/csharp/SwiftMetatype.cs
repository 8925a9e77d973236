using Martlet.Interop;

namespace Martlet;

/// <summary>A Swift type as a value, such as <c>Any.Type</c>.</summary>
public readonly record struct SwiftMetatype
{
    internal SwiftMetatype(nint metadata) => Metadata = metadata;

    internal nint Metadata { get; }

    /// <summary>The Swift type that <typeparamref name="T"/> stands for.</summary>
    public static SwiftMetatype Of<T>() => new(SwiftTypes.Of<T>().Metadata);

    /// <summary>The type's qualified Swift name.</summary>
    public override string ToString() => Metadata == 0 ? "" : SwiftType.NameOf(Metadata);
}
