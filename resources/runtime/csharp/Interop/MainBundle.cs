using System.IO;

namespace Martlet.Interop;

/// <summary>
/// A package's <c>Bundle.module</c> looks in <c>Bundle.main</c>, which Foundation takes to be the running program's
/// folder. Under <c>dotnet App.dll</c> that is .NET's own, so Foundation is told that the program is in the app's.
/// </summary>
internal static unsafe class MainBundle
{
    private const int Lazy = 1;
    private const int OnlyIfLoaded = 4;
    private static bool isMoved;

    /// <summary>For Linux. Call it once a binding's libraries have loaded, and before their code runs.</summary>
    internal static void MoveToApp()
    {
        string folder = AppContext.BaseDirectory;
        if (isMoved || folder.Length == 0 || folder == Path.GetDirectoryName(Environment.ProcessPath) + '/')
        {
            return;
        }
        var open = (delegate* unmanaged<byte*, int, nint>)NativeLibrary.GetExport(
            NativeLibrary.GetMainProgramHandle(), "dlopen");
        fixed (byte* name = "libFoundation.so"u8)
        {
            if (open(name, Lazy | OnlyIfLoaded) is not 0 and var foundation &&
                NativeLibrary.TryGetExport(foundation, "_CFGetProcessPath", out nint getPath))
            {
                string program = Path.Join(folder, AppDomain.CurrentDomain.FriendlyName);
                *((delegate* unmanaged<nint*>)getPath)() = Marshal.StringToCoTaskMemUTF8(program);
                isMoved = true;
            }
        }
    }
}
