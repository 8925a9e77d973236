using Diary;
using Dispatch;
using Foundation;
using Martlet;
using TimeZone = Foundation.TimeZone;

// Before anything of the library's own has loaded Foundation.
var oslo = TimeZone.CreateFromIdentifier("Europe/Oslo")!;
Check.Equal(3600, Globals.Offset(oslo));
Check.True(oslo.IsEast);
Check.Equal(7200, Globals.Zones()[0]!.SecondsFromGMT());
Check.True(Globals.Zones()[1] is null);
var copy = oslo.Clone();
copy.Reset();
Check.Equal((0, 3600), (Globals.Offset(copy), Globals.Offset(oslo)));

SwiftAny opaque = oslo;
Check.Equal(3600, Globals.Offset(opaque));
Check.Throws<System.InvalidCastException>(() => Globals.Offset(SwiftAny.From("Oslo")));

var decoder = new JSONDecoder();
Check.Equal("zone decoder", $"{Globals.Describe(oslo)} {Globals.Describe(decoder)}");
Check.Throws<SwiftException>(() => Globals.Pages("""{"page_count": 3}""", decoder));
decoder.KeyDecodingStrategyValue = new JSONDecoder.KeyDecodingStrategy.ConvertFromSnakeCase();
Check.Equal(3, Globals.Pages("""{"page_count": 3}""", decoder));

Check.True(Globals.Doubled(new DispatchTimeInterval.Seconds(2)) is DispatchTimeInterval.Milliseconds(4000));
Check.True(Globals.Doubled(new DispatchTimeInterval.Nanoseconds(1)) is DispatchTimeInterval.Never);

Check.Equal((2, 4), (Globals.Size("é"), Globals.Size("é", StringEncoding.Utf32LittleEndian)));
#if SWIFT_6_1
Check.Equal("PUT /page", Globals.Line(new URLRequest(new Uri("http://localhost/page")) { HttpMethod = "PUT" }));
#endif
return Check.Done();
