using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading.Tasks;

/// <summary>The leanest calls that one could write. They check nothing, and take only short strings.</summary>
[SkipLocalsInit]
static unsafe class Hand
{
    private const int Room = 256;

    [DllImport("Glue", EntryPoint = "glue_add")]
    public static extern nint Add(nint a, nint b);

    [DllImport("Glue", EntryPoint = "glue_counter")]
    public static extern nint NewCounter();

    [DllImport("Glue", EntryPoint = "glue_advance")]
    public static extern nint Advance(nint counter, nint step);

    [DllImport("Glue", EntryPoint = "glue_release")]
    public static extern void Release(nint instance);

    public static double FlippedX(double x, double y)
    {
        InlineArray2<double> result;
        glue_flip(x, y, &result);
        return result[0];
    }

    public static nint Size(string text)
    {
        var bytes = stackalloc byte[Room];
        return glue_size(bytes, Encoding.UTF8.GetBytes(text, new Span<byte>(bytes, Room)));
    }

    public static string Echo(string text)
    {
        var bytes = stackalloc byte[Room];
        var count = glue_echo(bytes, Encoding.UTF8.GetBytes(text, new Span<byte>(bytes, Room)), bytes, Room);
        return Encoding.UTF8.GetString(bytes, (int)count);
    }

    public static double[] Mirror(double[] numbers)
    {
        fixed (double* pinned = numbers)
        {
            var first = pinned;
            nint count = numbers.Length;
            var storage = glue_mirror(&first, &count);
            var result = new ReadOnlySpan<double>(first, (int)count).ToArray();
            Release(storage);
            return result;
        }
    }

    /// <summary>The closure cannot escape, so the address of the argument serves as its context.</summary>
    public static nint Sum(nint count, Func<nint, nint> term) => glue_sum(count, &CallTerm, Unsafe.AsPointer(ref term));

    public static nint Larger(nint a, nint b)
    {
        nint result;
        glue_larger(IntThunk.Value, &a, &b, &result);
        return result;
    }

    public static Task<nint> LaterAsync(nint value)
    {
        var source = new TaskCompletionSource<nint>(TaskCreationOptions.RunContinuationsAsynchronously);
        glue_later(value, &Complete, GCHandle.ToIntPtr(GCHandle.Alloc(source)));
        return source.Task;
    }

    [UnmanagedCallersOnly]
    private static nint CallTerm(void* context, nint index) => Unsafe.AsRef<Func<nint, nint>>(context)(index);

    [UnmanagedCallersOnly]
    private static void Complete(nint context, nint result)
    {
        var handle = GCHandle.FromIntPtr(context);
        ((TaskCompletionSource<nint>)handle.Target!).SetResult(result);
        handle.Free();
    }

    [DllImport("Glue")] private static extern void glue_flip(double x, double y, void* result);
    [DllImport("Glue")] private static extern nint glue_size(byte* bytes, nint count);
    [DllImport("Glue")] private static extern nint glue_echo(byte* bytes, nint count, byte* buffer, nint capacity);
    [DllImport("Glue")] private static extern nint glue_mirror(double** first, nint* count);
    [DllImport("Glue")] private static extern nint glue_sum(nint count, delegate* unmanaged<void*, nint, nint> term, void* context);
    [DllImport("Glue")] private static extern nint glue_int_type();
    [DllImport("Glue")] private static extern nint glue_larger_thunk(nint type);
    [DllImport("Glue")] private static extern void glue_larger(nint thunk, void* a, void* b, void* result);
    [DllImport("Glue")] private static extern void glue_later(nint value, delegate* unmanaged<nint, nint, void> complete, nint context);

    private static class IntThunk
    {
        public static readonly nint Value = glue_larger_thunk(glue_int_type());
    }
}
