namespace Martlet.Interop;

public static partial class SwiftTypes
{
    /// <summary>A pointer to plain elements, or a raw one.</summary>
    public static SwiftType<SwiftPointer<T>> Pointer<T>(nint metadata) where T : unmanaged =>
        ByMetadata(metadata, static type =>
            new RawType<SwiftPointer<T>, nint>(type, pointer => NotNull(pointer.Address), address => new(address)));

    /// <summary>A buffer of plain elements.</summary>
    public static SwiftType<SwiftBuffer<T>> Buffer<T>(nint metadata) where T : unmanaged =>
        ByMetadata(metadata, static type => new RawType<SwiftBuffer<T>, Words>(type,
            buffer => new(buffer.Start.Address, buffer.Count), words => new(new(words.First), words.Second)));

    /// <summary>A raw buffer holds its end, where a typed one holds its count.</summary>
    public static SwiftType<SwiftBuffer<byte>> RawBuffer(nint metadata) =>
        ByMetadata(metadata, static type => new RawType<SwiftBuffer<byte>, Words>(type,
            buffer => new(buffer.Start.Address, buffer.Start.Address + buffer.Count),
            words => new(new(words.First), words.Second - words.First)));

    /// <summary>A pointer to any other elements.</summary>
    public static SwiftType<SwiftValuePointer<T>> ValuePointer<T>(SwiftType<T> element, nint metadata) =>
        Seen<SwiftValuePointer<T>>(metadata) ?? MakeValuePointer(element, metadata);

    /// <summary>A buffer of any other elements.</summary>
    public static SwiftType<SwiftValueBuffer<T>> ValueBuffer<T>(SwiftType<T> element, nint metadata) =>
        Seen<SwiftValueBuffer<T>>(metadata) ?? MakeValueBuffer(element, metadata);

    /// <summary>A C function pointer.</summary>
    /// <param name="metadata">Swift's metadata for its type.</param>
    /// <param name="adapt">Makes a delegate that takes the machine's types.</param>
    /// <param name="wrap">Makes a delegate that calls an address.</param>
    public static SwiftType<SwiftCFunction<T>> CFunction<T, TNative>(nint metadata, Func<T, TNative> adapt, Func<nint, T> wrap)
        where T : Delegate where TNative : Delegate =>
        new RawType<SwiftCFunction<T>, nint>(metadata,
            function => (function ?? throw new ArgumentNullException(nameof(function))).AddressAs(adapt),
            address => new(wrap(address), address));

    private static RawType<SwiftValuePointer<T>, nint> MakeValuePointer<T>(SwiftType<T> element, nint metadata) =>
        Remember(new RawType<SwiftValuePointer<T>, nint>(metadata, pointer => NotNull(AddressOf(pointer, element)),
            address => new(address, element)));

    private static RawType<SwiftValueBuffer<T>, Words> MakeValueBuffer<T>(SwiftType<T> element, nint metadata) =>
        Remember(new RawType<SwiftValueBuffer<T>, Words>(metadata,
            buffer => new(AddressOf(buffer.Start, element), buffer.Count),
            words => new(new(words.First, element), words.Second)));

    /// <summary>One C# type can stand for several Swift types, whose bytes differ.</summary>
    private static nint AddressOf<T>(SwiftValuePointer<T> pointer, SwiftType<T> element) =>
        pointer.Address == 0 || pointer.Element.Metadata == element.Metadata
            ? pointer.Address
            : throw element.Mismatch(pointer.Element.Name);

    private static nint NotNull(nint pointer) =>
        pointer != 0 ? pointer : throw new ArgumentNullException(nameof(pointer));

    private readonly record struct Words(nint First, nint Second);
}
