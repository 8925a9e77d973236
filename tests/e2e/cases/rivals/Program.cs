using Martlet;
using Rivals;

// Each disfavoured overload answers for itself.
(string, nint)[] rows = [("a", 1)];
Check.Equal("plain labelled", $"{new Ledger<string, nint>(rows).Made} {Ledger<string, nint>.Create2(rows).Made}");
var ledger = new Ledger<string, nint>(rows);
Check.Equal("key 2 noted any", $"{ledger.Note("a")} {ledger.Made} {ledger.Note(2.5)}");
ledger[(nint)1] = "set";
Check.Equal("exact set optional", $"{ledger[(nint)1]} {ledger.Made} {ledger[(nint?)1]}");
Check.Equal("4 any", $"{Ledger<string, nint>.Larger(1, 4)} {Ledger<string, nint>.Larger("a")}");
Check.Equal("text any", $"{ledger + "a"} {ledger + (object)1}");
Check.Equal("number senior any", $"{new Clerk().File((nint)1)} {Globals.Senior().File((nint)1)} {new Clerk().File("a")}");
Check.Equal("3", await new Clerk().LaterAsync(() => Task.FromResult<nint>(3)));
Check.Equal("#a any", $"{new Seal().Stamp("a")} {new Seal().Stamp(1.5)}");
Check.Equal("text a, list 4, any", $"{Globals.Weigh("a")}, {Globals.Weigh<int>([1, 4])}, {Globals.Weigh(1.5)}");

Check.Equal("cooked any", Soup.Create(new Broth())!.Kind);

Check.Equal(1, new[] { new Broth() }.Cooks(new Soup(1)));

var path = new Rivals.Path();
path.Add("a", "b");
Check.Equal("a/b", path.Text);
Check.Throws<ArgumentOutOfRangeException>(() => path.Add());

Check.Equal(2.5, new Cell<double>(2.5).Content);
Check.Throws<NotSupportedException>(() => new Cell<string>("a"));
Check.Equal(2, Globals.UnitSize(new Bytes()));
Check.Throws<NotSupportedException>(() => Globals.UnitSize(new Words()));
Check.Equal(5, Globals.Spread().Total);

var halve = new SwiftCFunction<Func<int, SwiftPointer<byte>?, double>>((number, context) => context is null ? number / 2.0 : 0);
Check.Collect();
Check.Equal(1.5, Globals.Apply(halve));
halve.Dispose();
Check.Throws<ObjectDisposedException>(() => Globals.Apply(halve));
Check.True(Globals.IsEven().Invoke(2) && Globals.Ask(Globals.IsEven()) && !Globals.Ask(null));
Check.Equal(3, Globals.Run(number => number + 1));
return Check.Done();

class Broth : IRecipe<Soup> { public Soup Cook() => new(1); }

class Seal : IStamped { public string Mark => "#"; }
