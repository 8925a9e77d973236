using System.ComponentModel;
using System.Text;

namespace Martlet;

/// <summary>
/// What a C function's <c>T *</c> takes: an array, a span, <c>new(ref variable)</c>, a pointer, or <c>default</c> for
/// null. Managed memory stays in place only during the call; for a pointer that C keeps, use <see cref="SwiftMemory{T}"/>.
/// </summary>
public readonly unsafe ref struct CPointer<T> where T : unmanaged
{
    private readonly ref T target;

    /// <summary>Points to one variable.</summary>
    public CPointer(ref T variable) => target = ref variable;

    /// <summary>Points to the first element.</summary>
    public static implicit operator CPointer<T>(Span<T> span) => new(ref MemoryMarshal.GetReference(span));

    /// <summary>Points to the first element.</summary>
    public static implicit operator CPointer<T>(T[]? array) => array.AsSpan();

    /// <summary>Points to the first element.</summary>
    public static implicit operator CPointer<T>(SwiftMemory<T> memory) => (SwiftPointer<T>)memory;

    /// <summary>Points to the same place.</summary>
    public static implicit operator CPointer<T>(SwiftPointer<T> pointer) => new(ref Unsafe.AsRef<T>((void*)pointer.Address));

    /// <summary>For <c>fixed</c>.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public ref T GetPinnableReference() => ref target;
}

/// <summary>What a C function's <c>const T *</c> takes: all that <see cref="CPointer{T}"/> does, and read-only spans.</summary>
public readonly unsafe ref struct CConstPointer<T> where T : unmanaged
{
    private readonly ref readonly T target;

    /// <summary>Points to one variable.</summary>
    public CConstPointer(ref readonly T variable) => target = ref variable;

    /// <summary>Points to the first element.</summary>
    public static implicit operator CConstPointer<T>(ReadOnlySpan<T> span) => new(in MemoryMarshal.GetReference(span));

    /// <summary>Points to the first element.</summary>
    public static implicit operator CConstPointer<T>(Span<T> span) => (ReadOnlySpan<T>)span;

    /// <summary>Points to the first element.</summary>
    public static implicit operator CConstPointer<T>(T[]? array) => array.AsSpan();

    /// <summary>Points to the first element.</summary>
    public static implicit operator CConstPointer<T>(SwiftMemory<T> memory) => (SwiftPointer<T>)memory;

    /// <summary>Points to the same place.</summary>
    public static implicit operator CConstPointer<T>(SwiftPointer<T> pointer) =>
        new(in Unsafe.AsRef<T>((void*)pointer.Address));

    /// <summary>For <c>fixed</c>.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public ref readonly T GetPinnableReference() => ref target;
}

/// <summary>
/// What a C function's <c>const char *</c> takes: a string, which goes as UTF-8, bytes, a pointer, or null. A string
/// or bytes are copied, with a zero after them, and last for the call.
/// </summary>
public readonly ref struct CString
{
    private static readonly UTF8Encoding Strict = new(false, throwOnInvalidBytes: true);
    private readonly CConstPointer<byte> start;

    private CString(CConstPointer<byte> start) => this.start = start;

    /// <summary>Encodes the text.</summary>
    public static implicit operator CString(string? text)
    {
        if (text is null)
        {
            return default;
        }

        var bytes = new byte[Strict.GetByteCount(text) + 1];
        Strict.GetBytes(text, bytes);
        return new(bytes);
    }

    /// <summary>Copies the bytes.</summary>
    public static implicit operator CString(ReadOnlySpan<byte> bytes) => new((byte[])[.. bytes, 0]);

    /// <summary>Points to the same place.</summary>
    public static implicit operator CString(SwiftPointer<byte> pointer) => new(pointer);

    /// <summary>The text that a pointer from C points to, up to its zero. Null for a null pointer.</summary>
    public static string? Read(SwiftPointer<byte> pointer) => Marshal.PtrToStringUTF8(pointer.Address);

    /// <summary>For <c>fixed</c>.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public ref readonly byte GetPinnableReference() => ref start.GetPinnableReference();
}
