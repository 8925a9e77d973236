using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

/// <summary>Calls with a <see cref="SafeHandle"/> for each value, and an array's elements one at a time.</summary>
[SkipLocalsInit]
static unsafe class Naive
{
    [DllImport("Glue", EntryPoint = "glue_counter")]
    public static extern Handle NewCounter();

    [DllImport("Glue", EntryPoint = "glue_advance")]
    public static extern nint Advance(Handle counter, nint step);

    [DllImport("Glue", EntryPoint = "naive_ticket")]
    public static extern Handle NewTicket(nint number);

    public static string Echo(string text)
    {
        const int room = 256;
        using var argument = naive_string(text);
        using var result = naive_echo(argument);
        var bytes = stackalloc byte[room];
        return Encoding.UTF8.GetString(bytes, (int)naive_string_read(result, bytes, room));
    }

    public static double[] Mirror(double[] numbers)
    {
        using var argument = naive_array();
        foreach (var number in numbers)
        {
            naive_append(argument, number);
        }
        using var result = naive_mirror(argument);
        var mirrored = new double[naive_count(result)];
        for (var index = 0; index < mirrored.Length; index++)
        {
            mirrored[index] = naive_element(result, index);
        }
        return mirrored;
    }

    [DllImport("Glue")] private static extern Handle naive_string([MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("Glue")] private static extern nint naive_string_read(Handle text, byte* buffer, nint capacity);
    [DllImport("Glue")] private static extern Handle naive_echo(Handle text);
    [DllImport("Glue")] private static extern Handle naive_array();
    [DllImport("Glue")] private static extern void naive_append(Handle array, double element);
    [DllImport("Glue")] private static extern nint naive_count(Handle array);
    [DllImport("Glue")] private static extern double naive_element(Handle array, nint index);
    [DllImport("Glue")] private static extern Handle naive_mirror(Handle array);

    public sealed class Handle() : SafeHandleZeroOrMinusOneIsInvalid(ownsHandle: true)
    {
        protected override bool ReleaseHandle()
        {
            Hand.Release(handle);
            return true;
        }
    }
}
