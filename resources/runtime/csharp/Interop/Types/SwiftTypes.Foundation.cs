using System.Globalization;

namespace Martlet.Interop;

#pragma warning disable CS1591 // Each member is the conversion for the Swift type that it is named after.

public static partial class SwiftTypes
{
    public static SwiftType<byte[]> Data =>
        field ??= Bridge("Data", Array(UInt8), (byte[] bytes) => bytes, bytes => bytes);

    public static SwiftType<DateTimeOffset> Date =>
        field ??= Bridge("Date", Double, (DateTimeOffset date) => Times.ToDate(date), Times.FromDate);

    public static SwiftType<Uri> URL =>
        field ??= Bridge("URL", String, (Uri uri) => uri.OriginalString, text => new(text, UriKind.RelativeOrAbsolute),
            "it is not a valid URL");

    public static SwiftType<Guid> UUID =>
        field ??= Bridge<Guid, Guid>("UUID", new PlainType<Guid>(new PairType<ulong, ulong>(UInt64, UInt64).Metadata),
            SwapByteOrder, SwapByteOrder);

    public static SwiftType<decimal> Decimal => field ??= Bridge(new SwiftCarrier("Decimal").For(), new DecimalWire());

    /// <summary>A <c>UUID</c> has its first three fields big-endian.</summary>
    private static Guid SwapByteOrder(Guid id) =>
        new(MemoryMarshal.AsBytes(new ReadOnlySpan<Guid>(in id)), bigEndian: true);
}

/// <summary>A <c>Decimal</c>'s digits, as a Swift string. Its layout differs between systems.</summary>
internal sealed unsafe class DecimalWire() : SwiftType<decimal>(SwiftTypes.String.Metadata)
{
    /// <summary>Swift writes at most 39 digits, 128 zeros, a sign and a point.</summary>
    private const int Longest = 256;

    public override void Store(decimal value, void* destination)
    {
        var text = stackalloc byte[Longest];
        value.TryFormat(new Span<byte>(text, Longest), out var length, provider: CultureInfo.InvariantCulture);
        Native.StoreString(text, length, destination);
    }

    public override decimal Load(void* source, bool isSnapshot = false)
    {
        var buffer = stackalloc byte[Longest];
        var text = new ReadOnlySpan<byte>(buffer, Longest)[..(int)Native.LoadString(source, buffer, Longest, false)];
        return text.SequenceEqual("NaN"u8)
            ? throw new OverflowException("A decimal cannot be NaN.")
            : decimal.Parse(text, NumberStyles.Float, CultureInfo.InvariantCulture);
    }
}

internal static class Times
{
    private const long AttosecondsPerTick = 100_000_000_000;

    // Foundation's calendar is Julian that far back, which puts this two days before .NET's first.
    private const double DistantPast = -63_114_076_800;

    private static readonly long ReferenceTicks = new DateTime(2001, 1, 1).Ticks;

    internal static double ToDate(DateTimeOffset date)
    {
        var (seconds, ticks) = Math.DivRem(date.UtcTicks - ReferenceTicks, TimeSpan.TicksPerSecond);
        return date == DateTimeOffset.MinValue ? DistantPast : seconds + ((double)ticks / TimeSpan.TicksPerSecond);
    }

    internal static DateTimeOffset FromDate(double seconds)
    {
        if (seconds == DistantPast)
        {
            return DateTimeOffset.MinValue;
        }
        if (seconds == ToDate(DateTimeOffset.MaxValue))
        {
            return DateTimeOffset.MaxValue;
        }
        var whole = Math.Floor(seconds);
        return new(checked(
            ReferenceTicks + ((long)whole * TimeSpan.TicksPerSecond) + (long)Math.Round(
            (seconds - whole) * TimeSpan.TicksPerSecond)), TimeSpan.Zero);
    }

    internal static (long, long) ToDuration(TimeSpan span) =>
        (span.Ticks / TimeSpan.TicksPerSecond, span.Ticks % TimeSpan.TicksPerSecond * AttosecondsPerTick);

    internal static TimeSpan FromDuration((long Seconds, long Attoseconds) duration) =>
        new(checked((duration.Seconds * TimeSpan.TicksPerSecond) + (long)Math.Round(
            (decimal)duration.Attoseconds / AttosecondsPerTick)));
}
