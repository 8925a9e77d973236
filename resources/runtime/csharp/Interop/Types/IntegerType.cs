using Martlet.Integers;

namespace Martlet.Interop;

/// <summary>The argument for an integer generic parameter. It has no values.</summary>
internal sealed unsafe class IntegerType(Type type) : SwiftType<object>(SwiftTypes.Never.Metadata)
{
    internal nint Value { get; } = ValueOf(type);

    internal override Type ClrType => type;

    internal static IntegerType? For(Type type) => type.Namespace == typeof(N0).Namespace ? new(type) : null;

    public override string ToString() => $"{Value}";

    public override void Store(object value, void* destination) => throw Mismatch($"{value}");

    public override object Load(void* source, bool isSnapshot = false) => throw new InvalidOperationException();

    private static nint ValueOf(Type type) => type.GenericTypeArguments switch
    {
        _ when type.Namespace != typeof(N0).Namespace => throw new NotSupportedException($"{type} stands for no integer."),
        [var positive] => -ValueOf(positive),
        [var tens, var last] => checked((ValueOf(tens) * 10) + ValueOf(last)),
        _ => type.Name[1] - '0',
    };
}
