using System.Diagnostics;
using System.Text;

namespace Martlet.Interop;

/// <summary>What Swift can call: a delegate, an object or a type of C#.</summary>
internal interface ICallee
{
    /// <summary>False leaves the call to Swift's own implementation.</summary>
    bool Invoke(ref SwiftUpcall call);

    /// <summary>Swift has dropped its last reference.</summary>
    void Released() { }
}

/// <summary>The functions through which Swift reaches C#. The order is that of <c>Hooks</c> there.</summary>
[StructLayout(LayoutKind.Sequential)]
internal unsafe struct Hooks
{
    private delegate* unmanaged<nint, void*, long, byte*, void*, void*, Outcome> invoke;
    private delegate* unmanaged<nint, void> release;
    private delegate* unmanaged<nint, nint> findType;
    private delegate* unmanaged<nint, void*, void*, void> complete;
    private delegate* unmanaged<byte*, void> reportTrap;

    private enum Outcome { Returned, Threw, Declined }

    internal static void Install()
    {
        var hooks = new Hooks { invoke = &Invoke, release = &Release, findType = &FindType, complete = &Complete,
            reportTrap = &ReportTrap };
        Native.Start(&hooks);
    }

    [UnmanagedCallersOnly]
    private static Outcome Invoke(nint handle, void* sender, long selector, byte* arguments, void* result, void* error)
    {
        var call = new SwiftUpcall(sender, selector, arguments, result, canThrow: error != null);
        try
        {
            return GCHandle.FromIntPtr(handle).Target is { } callee && Unsafe.As<ICallee>(callee).Invoke(ref call)
                ? Outcome.Returned
                : Outcome.Declined;
        }
        catch (Exception exception)
        {
            SwiftErrors.Send(exception, error, call.Member);
            return Outcome.Threw;
        }
        finally
        {
            call.End();
        }
    }

    [UnmanagedCallersOnly]
    private static void Release(nint address)
    {
        var handle = GCHandle.FromIntPtr(address);
        Unsafe.As<ICallee?>(handle.Target)?.Released();
        SwiftHandles.Free(handle);
    }

    [UnmanagedCallersOnly]
    private static nint FindType(nint metadata) => ((ManagedType)SwiftTypes.FromMetadata(metadata)).StaticHandle;

    [UnmanagedCallersOnly]
    private static void Complete(nint address, void* result, void* error)
    {
        var handle = GCHandle.FromIntPtr(address);
        ((ICompletion)handle.Target!).Complete(result, error);
        SwiftHandles.Free(handle);
    }

    [UnmanagedCallersOnly]
    private static void ReportTrap(byte* symbols)
    {
        var report = new StringBuilder("Swift trapped: a precondition failed, or an operation overflowed.\n");
        foreach (var symbol in Marshal.PtrToStringUTF8((nint)symbols)!.Split('\n'))
        {
            // An optimised library may have inlined the function that trapped into its wrapper.
            if (symbol.StartsWith("$s", StringComparison.Ordinal)
                ? !symbol.Contains(Native.Name, StringComparison.Ordinal)
                : symbol.StartsWith("martlet_", StringComparison.Ordinal))
            {
                report.Append("   in ").AppendLine(Demangle(symbol));
            }
        }
        Console.Error.Write(report.Append(new StackTrace(skipFrames: 1)));
    }

    private static string Demangle(string symbol)
    {
        var bytes = Encoding.UTF8.GetBytes(symbol);
        fixed (byte* name = bytes)
        {
            return Marshal.PtrToStringUTF8((nint)Native.Demangle(name, (nuint)bytes.Length, null, null, 0)) ?? symbol;
        }
    }
}
