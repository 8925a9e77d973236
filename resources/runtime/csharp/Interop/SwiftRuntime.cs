using System.Runtime.ExceptionServices;
using System.Text;

namespace Martlet.Interop;

/// <summary>Loads Swift, and knows the bindings in the process.</summary>
public static unsafe class SwiftRuntime
{
    private static readonly Lock Gate = new();
    private static SwiftModule[] modules = [];

    static SwiftRuntime() => MainThread.Start();

    internal static SwiftModule[] Modules => Volatile.Read(ref modules);

    /// <summary>Each binding calls this before anything else.</summary>
    public static void Register(SwiftModule module)
    {
        lock (Gate)
        {
            modules = [.. modules, module];
        }
    }

    internal static nint Builtin(string name)
    {
        fixed (byte* text = Encoding.UTF8.GetBytes(name + '\0'))
        {
            return Native.Builtin(text) is not 0 and var type ? type : throw new EntryPointNotFoundException($"{Native.Library} has no {name}.");
        }
    }
}

/// <summary>Finds a binding's types, where only Swift's metadata or a <see cref="Type"/> is at hand.</summary>
public abstract class SwiftModule
{
    /// <summary>The types that are not generic and have this unqualified name in Swift or in C#.</summary>
    protected internal abstract SwiftType[] Find(string name);

    /// <summary>The protocol that has this interface, if C# can implement it.</summary>
    protected internal abstract SwiftProtocol? FindProtocol(Type contract);

    /// <summary>A dictionary, tuple, closure or the like that the library itself uses as a type argument.</summary>
    protected internal abstract SwiftType? FindArgument(Type type);
}

/// <summary>On Linux the main queue belongs to the thread that loads libdispatch, so the runtime brings its own.</summary>
file static unsafe class MainThread
{
    internal static void Start()
    {
        if (!OperatingSystem.IsLinux())
        {
            Hooks.Install();
            return;
        }
        using var loaded = new SemaphoreSlim(0);
        ExceptionDispatchInfo? failure = null;
        const int stackSize = 8 << 20;
        new Thread(Serve, stackSize) { IsBackground = true, Name = "Swift main actor" }.UnsafeStart();
        loaded.Wait();
        failure?.Throw();

        void Serve()
        {
            try
            {
                Hooks.Install();
            }
            catch (TypeLoadException error)
            {
                failure = ExceptionDispatchInfo.Capture(error);
            }
            loaded.Release();
            if (failure is null)
            {
                Native.ServeMainQueue();
            }
        }
    }
}
