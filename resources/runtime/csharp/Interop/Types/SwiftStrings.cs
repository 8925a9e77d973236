using System.Buffers;
using System.Text;
using System.Text.Unicode;

namespace Martlet.Interop;

/// <summary>Room for one Swift string.</summary>
[InlineArray(2)]
public struct SwiftStringStorage
{
    private long word;
}

/// <summary>A string argument as UTF-8: on the stack, or in native memory if it is long.</summary>
public readonly unsafe ref struct SwiftUtf8
{
    /// <summary>The stack space to offer.</summary>
    public const int Scratch = 256;

    private readonly bool isAllocated;

    /// <summary>Transcodes the text.</summary>
    /// <exception cref="ArgumentException">It holds half of a surrogate pair, which Swift would have to
    /// replace.</exception>
    public SwiftUtf8(string text, Span<byte> scratch)
    {
        ArgumentNullException.ThrowIfNull(text);
        if (text.Length > scratch.Length / 3)
        {
            var length = Encoding.UTF8.GetByteCount(text);
            isAllocated = length > scratch.Length;
            scratch = isAllocated ? new(NativeMemory.Alloc((nuint)length), length) : scratch;
        }
        Pointer = SwiftLoan.AddressOf(scratch);
        if (Utf8.FromUtf16(text, scratch, out _, out var count, replaceInvalidSequences: false) != OperationStatus.Done)
        {
            Dispose();
            throw new ArgumentException("The text holds half of a surrogate pair, which a Swift string cannot.");
        }
        Count = count;
    }

    /// <summary>The first byte.</summary>
    public void* Pointer { get; }

    /// <summary>The number of bytes.</summary>
    public nint Count { get; }

    /// <summary>Frees a long text.</summary>
    public void Dispose()
    {
        if (isAllocated)
        {
            NativeMemory.Free(Pointer);
        }
    }
}

/// <summary>Reads Swift strings.</summary>
public static unsafe class SwiftStrings
{
    /// <summary>Moves a string out.</summary>
    public static string Take(void* source) => Read(source, takes: true);

    internal static string Read(void* source, bool takes)
    {
        const int capacity = 512;
        var buffer = stackalloc byte[capacity];
        var count = Native.LoadString(source, buffer, capacity, takes);
        return count <= capacity ? Encoding.UTF8.GetString(buffer, (int)count) : ReadLong(source, count, takes);
    }

    private static string ReadLong(void* source, nint count, bool takes)
    {
        var buffer = (byte*)NativeMemory.Alloc((nuint)count);
        try
        {
            return Encoding.UTF8.GetString(buffer, checked((int)Native.LoadString(source, buffer, count, takes)));
        }
        finally
        {
            NativeMemory.Free(buffer);
        }
    }
}

internal sealed unsafe class StringType() : SwiftType<string>(SwiftRuntime.Builtin("String"))
{
    public override void Store(string value, void* destination)
    {
        using var text = new SwiftUtf8(value, stackalloc byte[SwiftUtf8.Scratch]);
        Native.StoreString(text.Pointer, text.Count, destination);
    }

    public override string Load(void* source, bool isSnapshot = false) => SwiftStrings.Read(source, takes: false);

    public override string Take(void* source, bool isSnapshot = false) => SwiftStrings.Take(source);

    internal override SwiftType MakeArray() => SwiftTypes.Array(this);
}
