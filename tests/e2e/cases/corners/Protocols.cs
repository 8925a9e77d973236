using Corners;
using Martlet;
using static Corners.Globals;

static class Protocols
{
    public static async Task RunAsync()
    {
        Check.Equal("named aged hashable", Traits(new Person("Ann")));
        Check.Equal("named titled hashable", Traits(new Doctor()));
        Check.Equal("named aged", Traits(new Cat()));
        Check.Items("Ann0,Bo0", DistinctNames([new Person("Ann"), new Person("Bo"), new Person("Ann")]));
        Check.Equal("Ann 0", Introduce(new Person("Ann")));
        Check.Throws<NotSupportedException>(() => Introduce(new Tree()));
        Check.Equal("Dr Who [\"John\"] a doctor", Retitle(new Doctor()));
        Check.Equal("nobody Tom ?", $"{NameOrNobody(null)} {NameOrNobody(new Cat())} {NameOrNobody(Stranger())}");
        Check.Equal(Stranger(), Stranger());

        var (person, cat, tree) = (new Person("Cy"), new Cat(), new Tree());
        person.GrowTwice();
        ((IAged)person).Grow();
        cat.GrowTwice();
        tree.GrowTwice();
        IAged boxed = tree;
        boxed.Grow();
        Check.Equal("3 3 2 3", $"{person.Age} {cat.Age} {tree.Age} {boxed.Age}");

        Check.Equal<nint>(6, Metres.Total(["1", "x", "2"]).Value);
        Check.Equal(6, Grams.Total(["1", "x", "2"]).Value);

        Check.Equal<nint>(2, new Dice().Distinct());
        Check.Items("7", First(new Noise()));
        Check.Equal("x", First(Constant("x")));
        Check.Items("0,1", Firsts(index => Constant((int)index)));

        Check.Equal("7 Tom default", await UseAsync(new Runner()));
        Check.Throws<ObjectDisposedException>(() => Runner.Kept!());

        new Subscription().Dispose();
        Subscribe().Dispose();
        Check.Scoped(() => _ = new Subscription());
        Check.Collect();
        Check.Equal<nint>(2, Subscription.Disposed);
        var stream = new System.IO.MemoryStream();
        End(stream);
        Check.True(!stream.CanRead);

        Check.Items("{\"a\":[1,2.5,null]},true", Decode<Raw>("""[{"a": [1, 2.5, null]}, true]""").Select(raw => raw.Json));
        Check.Throws<FormatException>(() => Decode<Raw>("[13]"));
        Check.Equal("[{\"b\":\"c\"}]", Encode(new Raw("""{"b": "c"}""")));

        var size = Size.FromJson("3");
        size.Toggle();
        Check.Equal("size 4 4", $"{size.AsNamed().Name} {size.ToJson()}");
        Check.Items("Small,Large", Size.AllCases);
        Check.Equal(null, Size.Create(9));
    }

    sealed record Person(string Name) : INamed, IAged
    {
        public nint Age { get; set; }
    }

    sealed class Doctor : ITitled
    {
        readonly string[] titles = ["Mr"];
        public string Name => "Who";
        public IReadOnlyList<string> Aliases => new List<string> { "John" };
        public string this[nint index] { get => titles[index]; set => titles[index] = value; }
        public override string ToString() => "a doctor";
    }

    sealed record Grams(int Value) : IMeasure, IMeasureStatics<Grams>
    {
        public static Grams Zero => new(0);
        public static SwiftOptional<Grams> Create(string text) => int.TryParse(text, out var value) ? new Grams(value) : default(SwiftOptional<Grams>);
        public static Grams Add(Grams left, Grams right) => new(left.Value + right.Value);
        public IMeasure Doubled() => new Grams(Value * 2);
    }

    sealed class Dice : ICounted<string>
    {
        int throws;
        public nint Count => 5;
        public string Next() => $"{++throws % 2}";
    }

    sealed class Runner : IRunner
    {
        public static Action? Kept;

        public T Run<T>(Func<T> body)
        {
            Kept = () => body();
            return body();
        }

        public void Adjust(ref nint value, nint[] steps) => value += steps.Sum(step => (int)step);
    }

    sealed record Raw(string Json) : ISwiftDecodable<Raw>, ISwiftEncodable
    {
        public static Raw FromJson(string json) => json == "13" ? throw new FormatException() : new(json);
        public string ToJson() => Json;
    }
}
