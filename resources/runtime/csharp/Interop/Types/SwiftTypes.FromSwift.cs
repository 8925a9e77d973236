using System.Linq;

namespace Martlet.Interop;

// Finds the conversion for Swift metadata.
public static partial class SwiftTypes
{
    /// <summary>
    /// The conversion for a Swift type; for a class with no binding, that of its nearest bound superclass.
    /// </summary>
    internal static SwiftType FromMetadata(nint metadata) =>
        Tables.Instances.GetValueOrDefault(metadata) ?? Tables.ByMetadata.GetOrAdd(metadata, static type =>
    {
        if (Candidates(SwiftType.NameOf(type, isQualified: false)).FirstOrDefault(candidate =>
        candidate.Metadata == type) is { } named)
        {
            return named;
        }
        if (Native.ArrayElementType(type) is not 0 and var element
            && FromMetadata(element) is { ClrType.IsArray: false } known && known.Metadata == element)
        {
            return known is ManagedType ? Array(known.As<object>()) : known.MakeArray();
        }
        return Native.IsClass(type) && Native.Superclass(type) is not 0 and var superclass
            && FromMetadata(superclass) is (IClassType or IObjectiveCType) and SwiftType bound
            ? bound : Opaque(type);
    });

    private static IEnumerable<SwiftType> Candidates(string name) =>
        Standard(name).Concat(SwiftRuntime.Modules.SelectMany(module => module.Find(name)));

    /// <summary>The standard types that have this name in Swift or in .NET.</summary>
    private static SwiftType[] Standard(string name) => name switch
    {
        "Int" or "IntPtr" => [Int],
        "Int8" or "SByte" => [Int8],
        "Int16" => [Int16],
        "Int32" => [Int32],
        "Int64" => [Int64],
        "UInt" or "UIntPtr" => [UInt],
        "UInt8" or "Byte" => [UInt8],
        "UInt16" => [UInt16],
        "UInt32" => [UInt32],
        "UInt64" => [UInt64],
        "Int128" => [Int128],
        "UInt128" => [UInt128],
        "Float16" or nameof(Half) => [Float16],
        "Float" or "Single" => [Float],
        "Double" => [Double],
        "Bool" or "Boolean" => [Bool],
        "()" or nameof(SwiftVoid) => [Void],
        "Never" or nameof(SwiftNever) => [Never],
        "String" => [String],
        "Substring" => [Substring],
        "Character" or nameof(SwiftCharacter) => [Character],
        "Scalar" or "Rune" => [UnicodeScalar],
        "Duration" or nameof(TimeSpan) => [Duration],
        "Error" or "any Error" or nameof(Exception) => [Error],
        "Any" or "Object" => [Any],
        "AnyHashable" => [AnyHashable],
        "Data" => [Data],
        "Date" or nameof(DateTimeOffset) => [Date],
        "URL" or nameof(Uri) => [URL],
        "UUID" or nameof(Guid) => [UUID],
        "Decimal" => [Decimal],
        "Dictionary<String, Any>" or "Dictionary<AnyHashable, Any>" or "Dictionary<String, String>" or "Dictionary`2" =>
            [Dictionary(String, Any), Dictionary(AnyHashable, Any), Dictionary(String, String)],
        _ => [],
    };
}
