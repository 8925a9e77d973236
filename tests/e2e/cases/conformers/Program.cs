using System.Collections;
using Guild;
using Martlet;

Check.Equal("crew: a b", Globals.List(new Crew()));
Check.Equal(6, Globals.Total(new Points()));
Check.Equal(2, Globals.Distinct<Person>([new(1, "a"), new(2, "b"), new(1, "c")]));
Check.Equal(new Grade(2), Globals.Promote(new Grade(1)).Value);
Check.True(!Globals.Promote(new Grade(2)).HasValue);
Check.Equal("key!", Globals.Spell(new SwiftCodingKey("key")));
Check.Equal("7", Globals.Draw(new Well(), 7));

// It would be its own type argument.
Check.True(!Globals.IsSequence(new Tree()) && Globals.IsSequence(new Crew()));

Check.Items("6,6", Globals.Splurge(new SharedPurse()));
var purse = new OwnPurse();
Check.Items("10,6", Globals.Splurge(purse));
Check.Equal((10, 1), (purse.Coins, OwnPurse.Clones));
Check.Items("10,6", Globals.Splurge(new Wallet { Coins = 10 }));
purse.Tip();
Check.Equal(9, purse.Coins);
await purse.RefillLaterAsync();
Check.Equal((20, 1), (purse.Coins, OwnPurse.Clones));

// What is left out gets the default of the most refined protocol.
Check.Equal("novice 1 tries naps", Globals.Hire(new Novice(), "saw"));
Check.Equal("master 2 ++does 7 sleeps", Globals.Hire(new Master(), "saw"));
Check.Equal("own 2 ++does 7 sleeps", Globals.Hire(new Maverick(), "saw"));
return Check.Done();

class Novice : ITrade<string>;
class Master : IMastery<string>, ITradeStatics<Master, string>;
class Maverick : ICraft<string>, ITradeStatics<Maverick, string> { public string Grade => "own"; }

class SharedPurse : IPurse
{
    public nint Coins { get; set; } = 10;
    public nint this[nint pocket] { get => Coins; set => Coins = value; }
    public void Spend(nint coins) => Coins -= coins;
}

class OwnPurse : SharedPurse, ISwiftCloneable
{
    public static int Clones;
    public object Clone() { Clones++; return MemberwiseClone(); }
}

struct Wallet : IPurse
{
    public nint Coins { get; set; }
    public nint this[nint pocket] { get => Coins; set => Coins = value; }
    public void Spend(nint coins) => Coins -= coins;
}

abstract class Items<T>(params T[] items) : IEnumerable<T>
{
    public IEnumerator<T> GetEnumerator() => items.AsEnumerable().GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

class Crew() : Items<string>("a", "b"), IRoster<string> { public string Title => "crew"; }
class Points() : Items<nint>(1, 2, 3), IScores;
class Tree : Items<Tree>;
class Well : ISource<string, int> { public string Take(int id) => $"{id}"; }
record Person(int Id, string Name) : IMember<int>, ISwiftIdentifiable<int>;

record Grade(long RawValue) : IRank, ISwiftRawRepresentable<Grade, long>
{
    public static Grade? FromRawValue(long rawValue) => rawValue <= 2 ? new(rawValue) : null;
}
