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
return Check.Done();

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
