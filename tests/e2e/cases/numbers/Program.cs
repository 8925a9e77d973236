using Abacus;
using Martlet;

Beads six = 6, three = 3;
Check.Equal("-6 2 7 5 24 3", $"{-six} {six & three} {six | three} {six ^ three} {six << 2} {six >> 1}");
Check.Equal(9L, (long)(six + three));

Check.Items("1.5,4", Globals.Halve([(Half)3, (Half)8]));
Check.Equal((Int128)long.MaxValue * 4, Globals.Widen(long.MaxValue, 4));

var words = SwiftValueBuffer<string>.Copying("a", "a long word that lives on the heap");
words[0] = "b";
Check.Equal("b+a long word that lives on the heap", Globals.Joined(words));
Check.Throws<ArgumentOutOfRangeException>(() => _ = words[2]);
Check.Throws<ArgumentException>(() => Globals.FirstLength(words));
Check.Items("b,a long word that lives on the heap", Globals.Drain(words));
words.Deallocate();
Check.Items("x,y", Globals.Make<string>(2, start => { start.Initialize("x"); (start + 1).Initialize("y"); }));

Check.Items("n1,n2", Globals.Lazily([1, 2]).Elements<string>());
Check.Throws<InvalidCastException>(() => Globals.Identity().Elements<string>());
return Check.Done();
