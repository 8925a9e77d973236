using System.Reflection;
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
    /// <param name="module">Finds its types.</param>
    /// <param name="library">Its wrappers.</param>
    public static void Register(SwiftModule module, string library)
    {
        MainThread.Load(library, module.GetType().Assembly);
#if !MARTLET_FRAMEWORKS
        // A binding for a Mac imports from the app, and a plain .NET program is not linked against the wrappers.
        if (OperatingSystem.IsMacOS())
        {
            NativeLibrary.SetDllImportResolver(module.GetType().Assembly,
                (name, assembly, paths) => name == "__Internal" ? NativeLibrary.Load(library, assembly, paths) : 0);
        }
#endif
        lock (Gate)
        {
            modules = [.. modules, module];
        }
    }

    internal static nint Builtin(string name)
    {
        fixed (byte* text = Encoding.UTF8.GetBytes(name + '\0'))
        {
            return Native.Builtin(text) is not 0 and var type
                ? type
                : throw new EntryPointNotFoundException($"{Native.Name} has no {name}.");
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

/// <summary>
/// On Linux the main queue belongs to the thread that loads libdispatch, so the runtime brings its own.
/// </summary>
file static unsafe class MainThread
{
    /// <summary>
    /// Foundation initializes libdispatch again as it loads, and so gives the main queue to the thread that loads it.
    /// </summary>
    internal static void Load(string library, Assembly assembly)
    {
        if (OperatingSystem.IsLinux())
        {
            Native.OnMain(&LoadHere, GCHandle.ToIntPtr(GCHandle.Alloc((library, assembly))));
        }
    }

    /// <summary>If it fails, so does the first call, with .NET's account of where it looked.</summary>
    [UnmanagedCallersOnly]
    private static void LoadHere(nint context)
    {
        var handle = GCHandle.FromIntPtr(context);
        var (library, assembly) = ((string, Assembly))handle.Target!;
        handle.Free();
        NativeLibrary.TryLoad(library, assembly, null, out _);
        MainBundle.MoveToApp();
    }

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
