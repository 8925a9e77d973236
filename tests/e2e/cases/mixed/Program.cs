using System;
using Gearbox;
using Martlet;
using static Gearbox.Globals;

// C calls Swift, and Swift calls C.
var standard = gear_standard();
Check.Equal((2.5, 20), (standard.ratio, standard.teeth));
Check.Equal(240, gear_output(standard, 100));
Check.Equal(240, Output(standard));
Check.Equal(20, gear_double_loss());

// C types in Swift's signatures.
Check.Equal(2, Gears(3)[2].teeth);
Check.Equal(20, Larger(null, standard)?.teeth);
Check.True(Larger(null, null) is null);
Grow(ref standard);
using var memory = new SwiftMemory<gear>([standard]);
Check.Equal(21, Teeth(memory));
Check.Equal(gear_range.gear_high, Other(gear_range.gear_low));
Check.Equal(1f, Real(new reading { whole = 0x3F80_0000 }));
using var twice = new gear_filter(teeth => teeth * 2);
Check.Equal(42, Filtered(twice));
Check.Throws<ArgumentNullException>(() => Filtered(default));
Check.Equal(203, Sifted(new Sieve(), filter => filter.Invoke(2)));
Check.Equal(5, Changed(given => given with { teeth = given.teeth / 4 }));
var shaft = new Shaft(standard, gear_range.gear_high);
Check.True(typeof(Shaft).IsValueType);
Check.Equal((21, gear_range.gear_high), (shaft.Gear.teeth, shaft.Range));
Check.True(standard.IsLarge && !gear.Small().IsLarge);
standard.Wear();
Check.Equal(20, standard.teeth);

// Between modules, in both directions.
Check.Equal("20 teeth, light 7", Dash.Globals.Shown(standard));
Check.Equal(7, gear_warning());
Check.Equal(235, Clutch.Globals.clutch_output(Clutch.Globals.Engaged()));
return Check.Done();

class Sieve : ISieve
{
    public int Sift(gear_filter filter) => filter.Invoke(2);
}
