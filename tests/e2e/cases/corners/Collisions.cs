using Corners;

static class Collisions
{
    public static async Task RunAsync()
    {
        Check.Equal("adapter", Adapter.AdapterValue.Name);
        Check.Equal(3, Watch<Fetch<int>>.Tracking(3).Reducer.Value);
        var twig = new Twig();
        Check.True(ReferenceEquals(twig, twig.Twice()) && twig.Calls == 2);
        _ = new Badge();
        Check.Throws<NotSupportedException>(() => new Forgery());
        Check.Equal("slice array", $"{new Hasher().UpdateArraySliceOfUInt8([])} {new Hasher().UpdateArrayOfUInt8([])}");
        Check.Equal<nint>(0, Globals.Counter()([]));
        Check.Items("Protocol,Type,self,init,none", Enum.GetValues<Keyword>().Select(Globals.Spelled));
        Check.True(Rank.Low.IsLessThan(Rank.High) && Rank.IsLess(Rank.High, Rank.Low));
        Check.Equal<nint>(1, Globals.Unit(default));
        Check.Equal("now later", await Globals.ReadBothAsync(new Reader()));
        Check.Equal("left level 1 mine 2 both", Globals.Sides(new Ambidextrous(), new Ambidextrous()));
    }

    sealed class Reader : IReader
    {
        public string Read() => "now ";
        public Task<string> ReadAsync(CancellationToken cancellationToken) => Task.FromResult("later");
    }

    sealed class Ambidextrous : ILeft, IBoth
    {
        public string Description => "mine";
        public nint Side => 2;
        public string Turn() => "both";
    }

    sealed class Forgery : Badge;

    sealed class Twig : Leaf
    {
        public int Calls;
        public override Leaf With(string name) { Calls++; return base.With(name); }
        public override Node With(nint number) { Calls++; return base.With(number); }
    }
}
