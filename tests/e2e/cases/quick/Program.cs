using Lanes;
using Martlet;
using Martlet.Interop;
using static Lanes.Globals;

Check.Equal<nint>(0, Twice(_ => SwiftHandles.CalleeCount));
Check.Equal<nint>(9, Twice(Maker()));
Check.Equal(6, Both((small, wide, text) => small + wide + text.Length, GC.Collect));
Check.Equal<nint>(8, Change((ref nint number) => number += 7));
Check.Equal<nint>(3, Nested(step => step(step(1))));
Check.Equal<nint>(2, Typed(() => 2));
Check.Throws<SwiftException<Slip>>(() => Typed(() => throw new SwiftException<Slip>(Slip.Fell)));
Check.Equal("any", AnyTyped<string, Exception>(() => "any"));
Check.Equal("aa", Pairs("a", pair => new SwiftOptional<string>(string.Concat(Enumerable.Repeat(pair.Item1, (int)pair.Item2)))).Value);
Check.Equal("123", Fold("", (ref string text, nint number) => text += number));
Check.Throws<FormatException>(() => Fold("", (ref string _, nint _) => throw new FormatException()));
Check.Equal<nint>(12, Spread([1, 2, 3], number => number * 2));
Check.Equal<nint>(5, OnMain(number => number + 1));

var table = new Table(number => number + 1);
table[number => number * 10] = 3;
Check.Equal<nint>(31, table[number => number + 1]);

var (plan, holder) = (new Plan.Later(number => number + 1), new StepHolder(number => number + 1));
Check.Collect();
Check.Equal<nint>(6, Run(plan));
Check.Equal<nint>(7, holder.Run());

Check.Equal(0, Total(Array.Empty<int>(), default(ReadOnlySpan<double>).ToArray(), []));
Check.Equal(0, Total(default(ReadOnlySpan<int>), default(ReadOnlySpan<double>), default(ReadOnlySpan<bool>)));
Check.Equal(8.5, Total(Enumerable.Range(1, 3), new List<double> { 0.5 }, [true, false, true]));
Check.Throws<ArgumentNullException>(() => Total(null!, new double[0], new bool[0]));
nint[] numbers = [1, 2, 3];
var later = TotalLaterAsync(numbers);
numbers[0] = 100;
Check.Equal<nint>(6, await later);
Check.Equal("100 2 3", numbers.Spaced());
Check.Items("1,2", new Store { Bytes = [1, 2] }.Bytes);
return Check.Done();
