using System.Diagnostics.CodeAnalysis;
using System.Reflection;
using System.Reflection.Emit;

/// <summary>Finds the calls that .NET marks as unsafe for trimming or for ahead-of-time compilation.</summary>
static class Trimming
{
    static readonly Dictionary<short, OpCode> Codes = typeof(OpCodes).GetFields()
        .Select(field => (OpCode)field.GetValue(null)!).ToDictionary(code => code.Value);

    public static IEnumerable<string> Hazards(Assembly assembly) =>
        from type in assembly.GetTypes()
        from caller in type.GetMembers(Members.All).OfType<MethodBase>()
        from callee in Callees(caller)
        where Has<RequiresDynamicCodeAttribute>(callee) || Has<RequiresAssemblyFilesAttribute>(callee)
            || (NeedsKeptMembers(callee) && !SaysWhyTheyAreKept(caller))
        select $"{type}.{caller.Name} calls {callee.DeclaringType}.{callee.Name}";

    static bool Has<T>(MethodBase callee) => callee.IsDefined(typeof(T), false) || callee.DeclaringType!.IsDefined(typeof(T), false);

    static bool NeedsKeptMembers(MethodBase callee) =>
        Has<RequiresUnreferencedCodeAttribute>(callee) || Has<DynamicallyAccessedMembersAttribute>(callee)
        || callee.GetParameters().Any(parameter => parameter.IsDefined(typeof(DynamicallyAccessedMembersAttribute), false));

    /// <summary>A lambda is named after the method that it is in, which may speak for it.</summary>
    static bool SaysWhyTheyAreKept(MethodBase caller) =>
        (caller.DeclaringType!.DeclaringType?.GetMethods(Members.All) ?? []).Where(outer => caller.Name.StartsWith($"<{outer.Name}>"))
            .Append(caller).Any(method => method.IsDefined(typeof(UnconditionalSuppressMessageAttribute)));

    static IEnumerable<MethodBase> Callees(MethodBase caller)
    {
        var il = caller.GetMethodBody()?.GetILAsByteArray() ?? [];
        for (var at = 0; at < il.Length;)
        {
            var code = Codes[il[at] == 0xFE ? (short)(0xFE00 | il[at + 1]) : il[at]];
            at += code.Size;
            if (code.OperandType == OperandType.InlineMethod)
            {
                yield return caller.Module.ResolveMethod(BitConverter.ToInt32(il, at), caller.DeclaringType!.GetGenericArguments(),
                    caller.IsGenericMethod ? caller.GetGenericArguments() : null)!;
            }
            at += code.OperandType switch
            {
                OperandType.InlineNone => 0,
                OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
                OperandType.InlineVar => 2,
                OperandType.InlineI8 or OperandType.InlineR => 8,
                OperandType.InlineSwitch => 4 + (4 * BitConverter.ToInt32(il, at)),
                _ => 4,
            };
        }
    }
}
