// Runs each case's entry point, off the main thread, which must stay free for @MainActor.
using System.Reflection;

var runner = new Thread(RunCases, 8 << 20);
runner.Start();
#if IOS || MACCATALYST || TVOS
UIKit.UIApplication.Main(args, null, typeof(AppDelegate));
#elif MACOS
AppKit.NSApplication.Init();
AppKit.NSApplication.SharedApplication.Run();
#endif

static void RunCases()
{
    var names = Assembly.GetExecutingAssembly().GetCustomAttributes<AssemblyMetadataAttribute>()
        .First(attribute => attribute.Key == "Cases").Value!.Split(' ');
    var failed = names.Where(name => !Passes(name)).ToArray();
    Console.WriteLine(failed.Length == 0 ? $"All {names.Length} cases passed" : "Failed: " + string.Join(", ", failed));
    Environment.Exit(failed.Length == 0 ? 0 : 1);
}

static bool Passes(string name)
{
    Console.Write(name + ": ");
    try
    {
        return Assembly.Load("Case." + name).EntryPoint!.Invoke(null, [Array.Empty<string>()]) is 0;
    }
    catch (TargetInvocationException error)
    {
        Console.WriteLine(error.InnerException);
        return false;
    }
}

#if IOS || MACCATALYST || TVOS
[Foundation.Register(nameof(AppDelegate))]
sealed class AppDelegate : UIKit.UIApplicationDelegate
{
    public override UIKit.UIWindow? Window { get; set; }
}
#endif
