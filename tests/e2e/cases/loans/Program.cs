using Library;
using Martlet;

// inout, where a task can have no ref.
var title = new SwiftRef<string>("Emma");
await Globals.RenewAsync(title, false);
Check.Throws<SwiftException<Lost>>(() => Globals.RenewAsync(title, true).GetAwaiter().GetResult());
Check.Equal("Emma!!", title.Value);
Check.Items("1,2", await Globals.ConsultAsync(async pages => { await Task.Yield(); pages.Value = [.. pages.Value, 2]; }));
var number = new SwiftRef<nint>(4);
await Globals.Doubler()(number);
Check.Equal(8, number.Value);
Check.Equal("bound draft", await Globals.BoundAsync(new Press()));
var fine = new SwiftRef<Fine>(new Fine());
await fine.RaiseAsync();
Check.Equal(2, fine.Value.Cents);
var card = new SwiftRef<Card>(new Card.Valid(1));
await Card.CancelAsync(card);
Check.True(card.Value is Card.Void);

// Values that cannot be copied.
Check.True(Key.Create(0) is null && Key.Create(3)!.Cuts[0] == 3);
Key? kept = null;
Check.Equal(2, Globals.Edit(key => { (kept = key).Cut(); return 0; }));
Check.Throws<ObjectDisposedException>(kept!.Cut);
Check.Throws<InvalidOperationException>(() => Globals.Edit(key => { key.Melt(); return 0; }));
Check.Equal(7, Globals.Inspect(key => { Check.Throws<InvalidOperationException>(key.Cut); return key.Cuts[0]; }));

#if SWIFT_6_2
Check.Equal(6, Globals.Total([1, 2, 3]));
Check.Equal((2, true, false), (Globals.ByteCount("ab"u8), Globals.IsASCII("a"), Globals.IsASCII("é")));
nint[] numbers = [1, 2];
Globals.Double(ref numbers);
Check.Items("2,4", numbers);
Check.Equal(4, numbers.Second);
var names = new SwiftOutputSpan<string>(3) { "first" };
Globals.Fill(ref names);
Check.Items("first,n1,n2", names);
var padded = new SwiftOutputSpan<byte>(2) { 1 };
Globals.Pad(ref padded);
Check.Items("1,7", padded);

var shelf = Shelf<string>.FromCapacityFilling<Exception>(2, (ref output) => output.Add("a"));
shelf.GetMutableSpan((ref items) => items[0] += "b");
Check.Throws<InvalidOperationException>(() => shelf.GetMutableSpan((ref items) => items = []));
Check.Items("ab", shelf.Span);
Check.Throws<InvalidOperationException>(() => Shelf<string>.FromCapacityFilling<Exception>(0, (ref output) => output.Add("a")));
Check.Throws<InvalidOperationException>(() => Shelf<string>.FromCapacityFilling<Exception>(1, (ref output) => output = new(5)));
Check.Equal("y", new Shelf<string>(["x", "y"]).Read((items, index) => items[index]));

byte[] data = [1, 2];
DataExtensions.GetEditable(ref data, (ref items) => items[1] = 3);
Check.Items("1,3", data.View);

var row = new Row<Martlet.Integers.N3, nint>(5);
Check.Equal((3, 5, 12, 36), (row.Count, row[2], Globals.Dozen().Count, Globals.Area(Globals.Dozen(), row)));
Check.Throws<NotSupportedException>(() => new Row<string, nint>(5));
Check.Throws<NotSupportedException>(() => new Row<Martlet.Integers.N3, Martlet.Integers.N3>(default));
#endif
return Check.Done();

class Press : IBinder
{
    public async Task BindAsync(SwiftRef<string> title, CancellationToken token)
    {
        await Task.Yield();
        title.Value = "bound " + title.Value;
    }
}
