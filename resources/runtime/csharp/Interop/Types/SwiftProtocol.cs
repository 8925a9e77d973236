using System.Linq;

namespace Martlet.Interop;

/// <summary>Passes Swift's call to an object. False if the selector is not one of this protocol's.</summary>
public delegate bool SwiftDispatch(object target, ref SwiftUpcall call);

/// <summary>What a C# type needs in order to conform to a Swift protocol.</summary>
/// <param name="Metadata">That of <c>any P</c>.</param>
/// <param name="Path">Its place in a proxy's tag, in octal digits.</param>
/// <param name="Dispatch">Serves its requirements.</param>
public sealed record SwiftProtocol(nint Metadata, string Path, SwiftDispatch Dispatch)
{
    /// <summary>Whether it refines <c>Error</c>.</summary>
    public bool IsError { get; init; }

    /// <summary>
    /// For a protocol of Objective-C's: the Swift class that conforms in place of a proxy, and the conversion to it.
    /// </summary>
    public (nint Class, Func<SwiftType> Type)? Adapter { get; init; }

    /// <summary>Its own defaults for the requirements that it inherits.</summary>
    public (long Selector, SwiftCarrier Call)[] Defaults { get; init; } = [];

    /// <summary>How many protocols it refines. The defaults of the deepest win.</summary>
    public int Depth { get; init; }

    /// <summary>The interface of its static requirements, if it has any.</summary>
    public Type? Statics { get; init; }

    /// <summary>
    /// Asks an object for its associated types, if the protocol has any. Null if the object does not say.
    /// </summary>
    public Func<object, SwiftType[]?>? Associated { get; init; }

    /// <summary>
    /// The associated types, or null if the type, which implements the interface, still does not conform.
    /// </summary>
    internal SwiftType[]? IsMetBy(Type type, Func<object?> prototype)
    {
        if (Statics is not null && (type.IsAbstract || !type.IsAssignableTo(Statics)))
        {
            return null;
        }
        return Associated is null ? [] : prototype() is { } instance ? Associated(instance) : null;
    }
}

/// <summary>
/// Composes the tree of types that says which protocols a proxy meets. See <c>MartletTag</c> in Swift.
/// </summary>
internal static class ProxyTag
{
    internal const string Comparable = "70", Error = "71", Encodable = "72", Decodable = "73";
    private const string Identity = "77";

    private static readonly nint Tag = SwiftRuntime.Builtin("Tag");
    private static int count;

    internal static nint MetadataOf(List<(string Path, nint Leaf)> marks)
    {
        // A mark of its own makes each C# type a distinct Swift type.
        var identity = (Identity + Convert.ToString(Interlocked.Increment(ref count), 8), SwiftTypes.Bool.Metadata);
        return Native.ProxyType(Compose([.. marks.Distinct(), identity], 0));
    }

    private static nint Compose(List<(string Path, nint Leaf)> marks, int depth)
    {
        if (marks.Count == 0)
        {
            return SwiftTypes.Void.Metadata;
        }
        var here = marks.FindAll(mark => mark.Path.Length == depth);
        if (here.Count > 1)
        {
            throw new NotSupportedException(
                $"One C# type cannot conform to both {SwiftType.NameOf(here[0].Leaf)} and {SwiftType.NameOf(here[1].Leaf)}.");
        }
        var children = "01234567".Select(digit =>
            Compose(marks.FindAll(mark => mark.Path.Length > depth && mark.Path[depth] == digit), depth + 1));
        return SwiftCarrier.Instantiate(Tag, [.. children, here.Count == 0 ? SwiftTypes.Void.Metadata : here[0].Leaf]);
    }
}
