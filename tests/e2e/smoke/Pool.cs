using System.Text.RegularExpressions;
using Martlet.Interop;

/// <summary>Swift types to try as arguments: standard ones, all that the bindings know, and what can be made of them.</summary>
sealed class Pool
{
    /// <summary>As Swift mangles them, for the arguments <c>x</c> and <c>q_</c>.</summary>
    static readonly Dictionary<string, string> Standard = new()
    {
        ["Array"] = "SayxG", ["Optional"] = "xSg", ["Set"] = "ShyxG", ["Dictionary"] = "SDyxq_G", ["Range"] = "SnyxG",
        ["ClosedRange"] = "SNyxG", ["Result"] = "s6ResultOyxq_G", ["AsyncStream"] = "ScSyxG", ["ArraySlice"] = "s10ArraySliceVyxG",
        ["Slice"] = "s5SliceVyxG", ["IndexingIterator"] = "s16IndexingIteratorVySayxGG",
        ["SystemRandomNumberGenerator"] = "s27SystemRandomNumberGeneratorV", ["ContinuousClock"] = "12_Concurrency15ContinuousClockV",
    };

    readonly Dictionary<string, List<nint>> protocols = [];
    readonly List<(string Name, Carrier Carrier)> generics = [];
    readonly Dictionary<string, (SwiftProtocol Protocol, System.Reflection.MethodInfo Proxy)> implementable = [];
    readonly Dictionary<SwiftProtocol, Type> contracts = [];

    public Pool(Type[] bound)
    {
        SwiftType[] likeliest = [SwiftTypes.Int, SwiftTypes.String, SwiftTypes.Double, SwiftTypes.Of<Martlet.SwiftCodingKey>()];
        var standard = typeof(SwiftTypes).GetProperties().Select(property => property.GetValue(null)).OfType<SwiftType>();
        Add(likeliest.Concat(standard).Select(type => type.Metadata));
        foreach (var holder in bound.Where(type => type.Namespace == "Martlet.Bound" && !type.ContainsGenericParameters))
        {
            object? Read(string name) => holder.GetField(name, Members.All)?.GetValue(null) ?? holder.GetProperty(name, Members.All)?.GetValue(null);
            var metadata = (Read("Type") as SwiftType)?.Metadata ?? Read("Metadata") as nint? ?? 0;
            Add([metadata]);
            if (holder.GetField("Carrier")?.GetValue(null) is SwiftCarrier generic && new Carrier(generic) is var carrier)
            {
                generics.Add((Regex.Match(carrier.Signature, @"\w+(?=<)").Value, carrier));
            }
            if (holder.GetMethod("Proxy") is { } proxy && Swift.ProtocolOf(metadata) != 0 && Swift.NameOf(metadata).Split('.')[^1] is var name)
            {
                ProtocolsNamed(name).Add(Swift.ProtocolOf(metadata));
                if (Read("Protocol") is SwiftProtocol protocol)
                {
                    implementable[name] = (protocol, proxy);
                    contracts[protocol] = holder.GetField("Type")!.FieldType.GenericTypeArguments[0];
                }
            }
        }
        Add([.. MakeWith([], []), .. implementable.Keys.SelectMany(name => Proxies([name], Types[0]))]);
    }

    public List<nint> Types { get; } = [];

    public static bool Mentions(string text, string name) => Regex.IsMatch(text, $@"(?<![\w.]){name}\b");

    /// <summary>Splits at the commas that are outside all brackets.</summary>
    public static string[] SplitList(string text) =>
        [.. Regex.Matches(text.Replace("->", "→"), @"(?:[^,<>()\[\]]|(?<in>[<(\[])|(?<-in>[>)\]])|(?(in),|(?!)))+").Select(match => match.Value.Trim())];

    /// <summary>True also where the constraint is no protocol that is known here.</summary>
    public bool Meets(nint type, string constraint) => constraint == "AnyObject" ? Swift.martlet_is_class(type)
        : ProtocolsNamed(constraint.Split('.')[^1]) is not { Count: > 0 } found || found.Any(protocol => Swift.swift_conformsToProtocol(type, protocol) != 0);

    /// <summary>Instances of generic types, and C# types, whose arguments are among the hints.</summary>
    public IEnumerable<nint> MakeWith(nint[] hints, string[] constraints)
    {
        nint[] arguments = hints.Length == 0 ? [Types[0]] : hints;
        return Standard.Keys.SelectMany(name => arguments.Select(argument => Instance(name, [argument, name == "Result" ? SwiftTypes.Error.Metadata : arguments[^1]])))
            .Concat(generics.SelectMany(generic => generic.Carrier.Solve(this, hints, depth: 0).Take(16).Select(Swift.TypeOf)))
            .Concat((hints.Length == 0 ? [.. Types] : hints).SelectMany(argument => Proxies(constraints, argument))).Where(type => type != 0 && Swift.IsCopyable(type));
    }

    /// <summary>The type that a signature spells, or 0. <paramref name="parameter"/> gives null for what is no generic parameter.</summary>
    public nint Evaluate(string text, Func<string, nint?> parameter)
    {
        nint[] All(string list) => Array.ConvertAll(SplitList(list), part => Evaluate(Regex.Replace(part, @"^\w+: ", ""), parameter));
        var path = text.Split('.');
        var generic = Regex.Match(text, @"^[\w.]*?(\w+)<(.*)>$");
        return text switch
        {
            [.. var wrapped, '?'] => Instance("Optional", [Evaluate(wrapped, parameter)]),
            ['[', .. var inner, ']'] => All(inner.Contains('(') ? inner : inner.Replace(':', ',')) is var parts && parts.Length == 1 ? Instance("Array", parts) : Instance("Dictionary", parts),
            "Void" or "()" => SwiftTypes.Void.Metadata,
            ['(', .. var inner, ')'] => Swift.Tuple(All(inner), string.Concat(SplitList(inner).Select(part => Regex.Match(part, @"^\w+(?=: )").Value + ' '))),
            _ when parameter(path[0]) is { } root => path.Skip(1).Aggregate(root, Associated),
            _ when generic.Success => Instance(generic.Groups[1].Value, All(generic.Groups[2].Value)),
            _ => Types.Find(type => $".{Swift.NameOf(type)}".EndsWith($".{text.Replace("any ", "")}") && (text.StartsWith("any ") || !Swift.NameOf(type).Contains('<'))),
        };
    }

    nint Instance(string name, nint[] arguments) =>
        arguments.Contains(0) ? 0
            : Standard.TryGetValue(name, out var pattern) ? Swift.Demangled(pattern, arguments[0], arguments[^1])
            : generics.Where(generic => generic.Name == name && generic.Carrier.Parameters.Length == arguments.Length)
                .Select(generic => generic.Carrier.Thunk(arguments)).Where(thunk => thunk != 0).Select(Swift.TypeOf).FirstOrDefault();

    nint Associated(nint type, string name) => type == 0 ? 0
        : protocols.Values.SelectMany(found => found).Concat(new[] { "Sequence", "Collection", "RawRepresentable", "Identifiable", "Strideable" }.SelectMany(ProtocolsNamed).ToArray())
            .ToArray().Select(protocol => Swift.AssociatedType(type, protocol, name)).FirstOrDefault(found => found != 0);

    /// <summary>C# types that implement all the protocols, and the standard ones, with one associated type throughout.</summary>
    IEnumerable<nint> Proxies(string[] constraints, nint argument)
    {
        SwiftType[] one = [SwiftTypes.Opaque(argument).As<object>()];
        var wanted = constraints.Select(constraint => constraint.Split('.')[^1]).Where(implementable.ContainsKey).Select(name => implementable[name].Protocol);
        var lineage = wanted.SelectMany(protocol => implementable.Values.Where(other => other.Protocol == protocol || Refines(protocol, other.Protocol))).Distinct();
        var standard = "70 72 73 740 741 742 743".Split(' ').Select(path => (new SwiftProtocol(SwiftTypes.Bool.Metadata, path, (_, ref _) => false), one));
        yield return constraints.Length == 0 ? 0 : SwiftTypes.Proxy<object>(
            [.. standard, .. lineage.Select(part => (part.Protocol, part.Proxy.GetParameters().Select(_ => one[0]).ToArray()))]).Metadata;
        foreach (var (_, proxy) in implementable.Values.Where(part => wanted.Contains(part.Protocol)))
        {
            var count = proxy.GetParameters().Length;
            var method = count == 0 ? proxy : proxy.MakeGenericMethod([.. Enumerable.Repeat(typeof(object), count)]);
            yield return ((SwiftType)method.Invoke(null, [.. Enumerable.Repeat(one[0], count)])!).Metadata;
        }
    }

    bool Refines(SwiftProtocol protocol, SwiftProtocol other) => contracts[protocol].IsAssignableTo(contracts[other]);

    List<nint> ProtocolsNamed(string name) => protocols.TryGetValue(name, out var found) ? found
        : protocols[name] = [.. from module in new[] { "s", "12_Concurrency", "20FoundationEssentials", "10Foundation" }
            let existential = Regex.IsMatch(name, @"^\w+$") ? Swift.Demangled($"{module}{name.Length}{name}_p") : 0
            where existential != 0 && Swift.ProtocolOf(existential) != 0
            select Swift.ProtocolOf(existential)];

    void Add(IEnumerable<nint> more) => Types.AddRange([.. more.Where(type => type != 0 && Swift.IsCopyable(type)).Except(Types)]);
}
