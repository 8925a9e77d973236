// Tries every binding beside this program: each entry point resolves, each generic member has an instantiation, and
// nothing is called that trimming or ahead-of-time compilation would break.

using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

var runtime = typeof(Martlet.SwiftAny).Assembly;
var bindings = Directory.GetFiles(AppContext.BaseDirectory, "*.dll").Order().Select(Assembly.LoadFrom)
    .Where(assembly => assembly != Assembly.GetExecutingAssembly() && assembly != runtime).ToArray();
foreach (var binding in bindings)
{
    RuntimeHelpers.RunModuleConstructor(binding.ManifestModule.ModuleHandle);
}
var types = bindings.SelectMany(binding => binding.GetTypes()).ToArray();

var imports = types.SelectMany(type => type.GetMethods(Members.All))
    .Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl)).ToArray();
Array.ForEach(imports, Marshal.Prelink);
Check.True(imports.Length > 0);

// A type that is bound on demand comes without the types that meet its module's protocols.
var own = types.Where(type => !type.Assembly.FullName!.StartsWith("Martlet.")).ToArray();
var carriers = Carrier.AllIn(own).Where(carrier => carrier.Parameters.Length > 0).ToArray();
var pool = new Pool(types);
var unmet = carriers.Where(carrier => !carrier.Solve(pool, [], depth: 3).Any()).ToArray();
foreach (var carrier in unmet)
{
    Check.True(false, $"no instantiation of {carrier.Signature}");
}

Check.Items("", bindings.Append(runtime).SelectMany(Trimming.Hazards));
Check.True(Trimming.Hazards(Assembly.GetExecutingAssembly()).Any(hazard => hazard.EndsWith("GetTypes")));

Console.WriteLine($"{imports.Length} entry points; {carriers.Length - unmet.Length} of {carriers.Length} generic ones instantiated");
return Check.Done();

static class Members
{
    public const BindingFlags All = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static
        | BindingFlags.Instance | BindingFlags.DeclaredOnly;
}
