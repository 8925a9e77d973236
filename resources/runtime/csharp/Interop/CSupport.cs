using System.Collections.Concurrent;

namespace Martlet.Interop;

/// <summary>Reads and writes the bit fields of a C struct.</summary>
public static class CBits
{
    /// <summary>The <paramref name="width"/> bits that start at bit <paramref name="offset"/>.</summary>
    public static long Get<T>(in T owner, int offset, int width, bool isSigned) where T : unmanaged
    {
        var bytes = MemoryMarshal.AsBytes(new ReadOnlySpan<T>(in owner));
        UInt128 bits = 0;
        for (var index = (offset + width - 1) / 8; index >= offset / 8; index--)
        {
            bits = bits << 8 | bytes[index];
        }

        return Truncate((long)(ulong)(bits >> (offset % 8)), width, isSigned);
    }

    /// <summary>Throws if the value does not fit.</summary>
    public static void Set<T>(ref T owner, int offset, int width, bool isSigned, long value) where T : unmanaged
    {
        if (Truncate(value, width, isSigned) != value)
        {
            throw new ArgumentOutOfRangeException(nameof(value), value, $"It does not fit a field of {width} bits.");
        }

        var bytes = MemoryMarshal.AsBytes(new Span<T>(ref owner));
        var mask = ((UInt128.One << width) - 1) << (offset % 8);
        var bits = (UInt128)(ulong)value << (offset % 8) & mask;
        for (var index = offset / 8; mask != 0; index++, mask >>= 8, bits >>= 8)
        {
            bytes[index] = (byte)(bytes[index] & ~(byte)mask | (byte)bits);
        }
    }

    private static long Truncate(long value, int width, bool isSigned) =>
        isSigned ? value << (64 - width) >> (64 - width) : value << (64 - width) >>> (64 - width);
}

/// <summary>Keeps the delegates alive that C has pointers to, since the garbage collector cannot see those.</summary>
public static class CCallbacks
{
    private static readonly ConcurrentDictionary<nint, Delegate> Kept = new();

    /// <summary>A new function pointer, which holds until it is released.</summary>
    public static nint Keep<TDelegate>(TDelegate handler) where TDelegate : Delegate
    {
        ArgumentNullException.ThrowIfNull(handler);
        // One delegate has one pointer, and each use of it is released by itself.
        var own = (TDelegate)handler.Clone();
        var address = Marshal.GetFunctionPointerForDelegate(own);
        Kept[address] = own;
        return address;
    }

    /// <summary>Does nothing for a pointer that came from C.</summary>
    public static void Release(nint address) => Kept.TryRemove(address, out _);

    /// <summary>Throws for a null pointer.</summary>
    public static nint NotNull(nint address) =>
        address != 0 ? address : throw new InvalidOperationException("The function pointer is null.");

    /// <summary>A callback type, as Swift has it where it is not optional.</summary>
    public static SwiftType<T> Type<T>(nint metadata) where T : unmanaged => new RawType<T, nint>(
        metadata,
        value => Unsafe.BitCast<T, nint>(value) is not 0 and var address ? address : throw new ArgumentNullException(),
        Unsafe.BitCast<nint, T>);
}
