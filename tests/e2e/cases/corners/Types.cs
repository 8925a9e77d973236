using Corners;
using Martlet;
using static Corners.Globals;

static class Types
{
    public static async Task RunAsync()
    {
        var vault = new Vault();
        foreach (var item in new byte[][] { [], [9], [2, 2], [3, 3, 3], [4] })
            vault.Add(item);
        Check.Items("1,2,3", Sizes(vault));
        Check.Equal("(>archive)", await ReportAsync(vault));
        Check.True(typeof(Archive).GetMethod("Title")!.IsFinal);
        Check.Items("1,2", Sizes(new Archive([1], [2, 2])));
        Check.Throws<ArgumentException>(() => Sizes(new Store<byte[]>([1])));
        Check.Equal("#shop", await new Shop().ReportAsync());

        var shelf = new Shelf<Cat>([new Cat { Name = "Zoe" }, new Cat()]);
        Check.Items("Zoe,Tom", shelf.Names);
        Check.Equal("ZoeTom", shelf.AsNamed().Name);
        Check.Equal("Tom Bottom", shelf.SlotMethod(Shelf<Cat>.Side.Bottom) is var slot ? $"{slot.Item.Name} {slot.Side}" : "");
        Check.Throws<InvalidOperationException>(() => shelf.Items[0].Name = "lost");
        Check.Items("Tom,Zoe", shelf.Sorted(cat => cat.Name).Select(cat => cat.Name));
        shelf.Set(CatName(), "Kit");
        shelf.Set(new SwiftKeyPath<Cat, nint>(cat => cat.Age, (cat, age) => { cat.Age = age; return cat; }), 5);
        Check.Equal("Kit 5 Max", $"{shelf.First().Name} {shelf.First().Age} {CatName().Get(CatName().With(new Cat(), "Max"))}");
        var seen = 0;
        shelf.With(items => { seen = items.Length; });
        Check.Equal(4, seen + shelf.With(items => items.Length));
        Check.True(new Shelf<int>([1]) == new Shelf<int>([1]) && shelf != shelf.Clone());

        Check.Equal<nint>(2, Stock(new([new() { ["a"] = (1, 2) }])));

        var light = Light.FromLevel(1);
        Light.Brighten(ref light);
        Check.True(light is Light.On(2));
        Check.Equal("dim", new Light.Custom(() => "dim").Value());

        var token = new Token("t");
        Check.Equal("t t 0", $"{Peek(token)} {token.Spend()} {Token.Alive}");
        Check.Throws<ObjectDisposedException>(() => token.Spend());
        new Token("u").Dispose();
        Check.Equal<nint>(0, Token.Alive);

        var dial = new Dial { Value = 20 };
        Check.Equal("9 True 5", $"{dial.Value} {dial.ProjectedValue} {dial.Spare}");
        Check.Equal("[a/b]", Page(() => Lines.BuildBlock("a", "b")));

        using (var memory = new SwiftMemory<int>([5, 5, 5]))
        {
            Check.Equal(4, Read(memory) + Read(null));
            Fill(memory);
            Check.Items("0,1,2", memory.Span.ToArray());
        }
        Check.Equal<nint>(3, WithBytes(bytes => bytes.Span[^1]));

        Check.Items("1,2,3", Naturals().Take(3));
        Check.Items("a,b,a", Head(Letters()));
        Check.Items("2,4", Evens());
        Check.Equal<nint>(3, await DrainAsync(CountAsync()));
        Check.Equal("nil  1", $"{Nest(default)} {Nest((nint?)null)} {Nest((nint?)1)}");
        Check.True(Wide((1, "s", true, 4, 5, 6, 7, 8, [9])) is { Item2: "s", A: true, Item8: 8, Last: [9] });
        Check.Equal(TimeSpan.FromTicks(-30_000_002), Longer(TimeSpan.FromTicks(-15_000_001)));
        Check.Equal(DateTimeOffset.MinValue, Past());
        Check.Equal("Cat", TypeName(SwiftMetatype.Of<Cat>()));
        Check.Throws<ArgumentException>(() => TypeName(SwiftMetatype.Of<Tree>()));
        Check.True(Settings() is Dictionary<string, object> settings && settings["tags"] is string[] and ["a"]);
        Check.Equal<nint>(3, Nested(next => next(next(1))));
        Check.Equal("later 1", await Later()(1));

        var counter = new Counter();
        await counter.TickAsync();
        Check.Equal<nint>(2, await counter.TickAsync());

        var (stars, number) = (string.FromStars(2), (nint)1);
        StringExtensions.Shout(ref stars);
        number.Bump();
        Check.Equal("**! 2", $"{stars} {number}");
    }

    static IEnumerable<string> Letters()
    {
        for (var letter = 'a'; ; letter++)
            yield return $"{letter}";
    }

    static async IAsyncEnumerable<nint> CountAsync()
    {
        yield return 1;
        await Task.Yield();
        yield return 2;
    }

    sealed class Vault() : Archive([1])
    {
        public override nint Limit => 3;
        public override bool Accepts(byte[] item) => item is not [9] && base.Accepts(item);
        public override async Task<string> ReportAsync(string? prefix = null, CancellationToken cancellationToken = default) =>
            $"({await base.ReportAsync(prefix, cancellationToken)})";
    }

    sealed class Shop() : Store<string>("a", "b")
    {
        public override string Title() => "shop";
    }
}
