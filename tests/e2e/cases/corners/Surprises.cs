using Corners;
using static Corners.Globals;

static class Surprises
{
    public static async Task RunAsync()
    {
        Check.Equal("main!", await ViaMainQueueAsync());
        Check.Equal("short long", $"{Log("x")} {Log("x", error: null)}");
        Check.Equal("hi many", $"{DumpObject("hi")} {DumpObjects("hi".ToCharArray())}");
        Check.Equal("[\"a\": [1, 2]]", DumpObject(new Dictionary<string, object> { ["a"] = new List<int> { 1, 2 } }));
        Check.Equal("[nil]", DumpObject(new object?[] { null }));
        Check.Equal(2, Decode<Dictionary<string, int>>("""[{"a": 2}]""")[0]["a"]);

        Number seven = "7";
        Check.Equal<nint>(14, (seven + seven).Value);
        Check.Throws<FormatException>(() => seven = "zz");
        Check.True(typeof(Number).GetMethod("op_Addition", [typeof(string), typeof(Number)])!.IsDefined(typeof(ObsoleteAttribute), false));
        Check.Equal("0 1", $"{new Number(5).Value} {Number.FromArrayLiteral(5).Value}");

        var chain = new Chain();
        chain.Append(chain);
        Check.Throws<InvalidOperationException>(() => chain.Prune(() => chain.Links.Count > 0));
        chain.Add(["one more"]);
        Check.Equal(3, chain.Links.Count);

        var spot = new Spot { Column = "c" };
        Check.Equal("1 c 3 4.5 -1 1", $"{spot.Row} {spot.Column} {spot.Width} {spot.Height} {Spot.Low} {Spot.High}");

        object pet = Pet();
        Check.Equal("pet 3", $"{((INamed)pet).Name} {((IAged)pet).Age}");
        Check.True(pet is not ITitled and not IComparable);

        Check.Equal("default default players", $"{Table(new Bare())} {Table(new Modest())} {Table(new Player())}");
        Check.Equal("once often", $"{new Signal<Once>().Times()} {new Signal<Often>().Times()}");
    }

    sealed class Bare : ITable;

    sealed class Modest : ITable, ITableStatics<Modest, Martlet.SwiftNever>;

    sealed class Player : ITable, ITableStatics<Player, Martlet.SwiftNever>
    {
        public static string Table => "players";
    }
}
