using System.Text.RegularExpressions;

/// <summary>The Swift half of a generic member or type, and the search for type arguments that Swift accepts.</summary>
sealed unsafe class Carrier
{
    readonly nint descriptor;
    readonly Rule[] rules;

    public Carrier(Martlet.Interop.SwiftCarrier carrier)
    {
        var fields = carrier.GetType().GetFields(Members.All).Select(field => field.GetValue(carrier)).ToArray();
        descriptor = ((nint*)fields.OfType<nint>().First())[1];
        Signature = fields.OfType<string>().Single();
        var halves = Signature.Split(" where ");
        Parameters = Regex.Match(halves[0], @"<([\w, ]+)>$").Groups[1].Value.Split(", ", StringSplitOptions.RemoveEmptyEntries);
        rules = [.. from clause in halves.Length == 1 ? [] : Pool.SplitList(halves[1])
            let match = Regex.Match(clause, @"^(.*?)(: | == )(.*)$")
            select new Rule(match.Groups[1].Value, match.Groups[2].Value == " == ", match.Groups[3].Value)];
    }

    public string Signature { get; }

    public string[] Parameters { get; }

    public static IEnumerable<Carrier> AllIn(Type[] types) =>
        from property in types.SelectMany(type => type.GetProperties(Members.All))
        where property.Name.EndsWith("_carrier")
        select new Carrier((Martlet.Interop.SwiftCarrier)property.GetValue(null)!);

    /// <summary>The thunk for these arguments, or 0 if Swift refuses them.</summary>
    public nint Thunk(nint[] arguments)
    {
        // As in the runtime's SwiftCarrier. An integer parameter gets 1, whatever was chosen.
        arguments = [.. arguments.Select((type, index) => (((byte*)descriptor)[44 + index] & 0x3F) == 2 ? 1 : type)];
        fixed (nint* first = arguments)
        {
            return Swift.martlet_thunk(Swift.swift_getGenericMetadata(0, first, descriptor));
        }
    }

    /// <summary>Thunks whose arguments are hints where those fit. Other types are made up to a depth.</summary>
    public IEnumerable<nint> Solve(Pool pool, nint[] hints, int depth) => new Search(this, pool, hints, depth).From(new Dictionary<string, nint>());

    sealed record Rule(string Subject, bool IsEquality, string Other);

    sealed class Search(Carrier carrier, Pool pool, nint[] hints, int depth)
    {
        /// <summary>The rules are only read in order to choose well. Swift's own cast decides.</summary>
        const int MostBranches = 6;

        public IEnumerable<nint> From(IReadOnlyDictionary<string, nint> chosen)
        {
            var open = carrier.Parameters.Where(name => !chosen.ContainsKey(name)).ToArray();
            if (open.Length == 0)
            {
                return new[] { carrier.Thunk(Array.ConvertAll(carrier.Parameters, name => chosen[name])) }.Where(thunk => thunk != 0);
            }
            // What follows from the others comes first, and then what is hardest to find.
            var next = open.MaxBy(name => Equals(name, chosen).Any() ? 100 : carrier.rules.Count(rule => !rule.IsEquality && Pool.Mentions(rule.Subject, name)))!;
            var isFree = !carrier.rules.Any(rule => Pool.Mentions($"{rule.Subject} {rule.Other}", next));
            return hints.Concat(Candidates(next, chosen, depth)).Distinct()
                .Select(type => new Dictionary<string, nint>(chosen) { [next] = type }).Where(Holds)
                .Take(hints.Length + (isFree || depth < 3 ? 1 : MostBranches)).SelectMany(From);
        }

        bool Holds(IReadOnlyDictionary<string, nint> chosen) => carrier.rules.All(rule =>
            Value(rule.Subject, chosen) is not (not 0 and var subject)
            || (rule.IsEquality ? Value(rule.Other, chosen) is var other && (other == subject || other == 0) : pool.Meets(subject, rule.Other)));

        nint Value(string text, IReadOnlyDictionary<string, nint> chosen) =>
            pool.Evaluate(text, name => carrier.Parameters.Contains(name) ? chosen.GetValueOrDefault(name) : null);

        IEnumerable<nint> Equals(string term, IReadOnlyDictionary<string, nint> chosen) =>
            carrier.rules.Where(rule => rule.IsEquality && (rule.Subject == term || rule.Other == term))
                .Select(rule => Value(rule.Subject == term ? rule.Other : rule.Subject, chosen)).Where(type => type != 0);

        IEnumerable<nint> Candidates(string term, IReadOnlyDictionary<string, nint> chosen, int level)
        {
            if (Equals(term, chosen).FirstOrDefault() is not 0 and var only)
            {
                return [only];
            }
            bool IsAlias(string other) => other == term
                || carrier.rules.Contains(new(term, true, other)) || carrier.rules.Contains(new(other, true, term));
            string[] constraints = [.. carrier.rules.Where(rule => !rule.IsEquality && IsAlias(rule.Subject)).Select(rule => rule.Other)];
            bool Fits(nint type) => constraints.All(constraint => pool.Meets(type, constraint));
            // A type that it must equal once the other parameters are known suggests its shape.
            var shapes = carrier.rules.Where(rule => rule.IsEquality && rule.Subject == term).Select(rule => pool.Evaluate(rule.Other,
                name => carrier.Parameters.Contains(name) ? chosen.GetValueOrDefault(name, pool.Types[0]) : null));
            var members = carrier.rules.SelectMany(rule => new[] { rule.Subject, rule.Other })
                .Select(text => Regex.Match(text, $@"^{Regex.Escape(term)}\.\w+").Value).Where(member => member != "").Distinct();
            var known = shapes.Where(type => type != 0).Concat(pool.Types.ToArray()).Where(Fits);
            IEnumerable<nint> Made(int rank) => pool.MakeWith(
                [.. members.Select(member => Candidates(member, chosen, level - 1).Skip(rank).FirstOrDefault()).Where(type => type != 0)], constraints).Where(Fits);
            return level == 0 ? known : members.Any()
                ? Enumerable.Range(0, 2).SelectMany(Made).Concat(known)
                : known.Concat(Enumerable.Range(0, 1).SelectMany(Made));
        }
    }
}
