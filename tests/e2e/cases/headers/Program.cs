using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Kit;
using Martlet;
using static Kit.Globals;

// Constants.
const int count = KIT_COUNT;
Check.Equal(3, count);
Check.Equal(0x8000_0000u, KIT_MASK);
Check.Equal(long.MinValue, KIT_LOWEST);
Check.Equal(ulong.MaxValue, KIT_HUGE);
Check.Equal(1.0 / 3, KIT_THIRD);
Check.Equal(0.1f, KIT_TENTH);
Check.Equal(double.PositiveInfinity, KIT_FAR);
Check.Equal("say \"né\"\ntwice", KIT_NAME);
Check.Equal('A', (char)KIT_LETTER);
Check.Equal(level.HIGH, (level)KIT_BEST);
Check.Equal((nuint)Unsafe.SizeOf<packed>(), KIT_SIZE);
Check.Equal((-1, 0, (short)-300), (KIT_FIRST, KIT_SECOND, kit_limit));
Check.Equal("READ, WRITE", (rights.READ | rights.WRITE).ToString());
Check.Equal(1, sizeof(rights));

// Numbers, enums, and structs by value.
Check.Equal(long.MaxValue - 1, kit_add(-1, long.MaxValue));
Check.True(kit_not(false) && !kit_not(true));
Check.Equal(level.LOW, kit_flip(level.HIGH));
Check.Equal((1L << 40) + 2, kit_unpack(new() { tag = 2, value = 1L << 40 }));
Check.Equal(new point { x = 3, y = 5 }, kit_scale(new() { x = 1.5f, y = 2.5 }, 2));
var one = kit_word(1);
Check.Equal((0x3F80_0000u, (byte)0x3F), (one.bits, one.bytes[3]));
var changed = kit_bits(new() { small = 6, negative = -15, on = false, rank = level.HIGH, wide = 1UL << 59 });
Check.Equal((7u, -16, true, level.LOW, (1UL << 59) + 1), (changed.small, changed.negative, changed.on, changed.rank, changed.wide));
Check.Throws<ArgumentOutOfRangeException>(() => changed.small = 8);
Check.Throws<ArgumentOutOfRangeException>(() => changed.negative = 16);
var lanes = new vector();
lanes.lanes[7] = 4;
Check.Equal(8f, kit_doubled(lanes).lanes[7]);
Check.Equal(2030, kit_year(new() { tm_year = 130 }));

var all = new mixed_up { mixed_upValue = 1, @in = 10, whole = 100 << 16, inner = new() { flag = true } };
all.grid[1][2] = 1000;
all.corners[1].y = 10_000;
"abc"u8.CopyTo(all.name);
Check.Equal(11_115, kit_sum(new(in all)));
Check.True(typeof(mixed_up).GetField("secret") is null);

// Pointers and strings.
using var owners = new SwiftMemory<owner>([new owner { age = 40 }]);
using var pets = new SwiftMemory<pet>([new pet { owner = owners }]);
pets.Span[0].friends[1] = pets;
Check.Equal((40, -1), (kit_age(pets), kit_age(default)));
Check.Equal("né 😀", Echo("né 😀"));
Check.Equal("cut", Echo("cut off"u8[..3]));
Check.Equal(null, Echo(null));
Check.Throws<ArgumentException>(() => Echo("\ud800"));
nuint length = 0;
var bytes = kit_bytes(new(ref length));
Check.Items("97,0,98", bytes.AsSpan((int)length).ToArray());
var values = new int[4];
kit_fill(values.AsSpan(1), 3);
Check.Items("0,0,1,2", values);
var counting = kit_counter();
Check.Equal((1, 2), (kit_next(counting), kit_next(counting)));
kit_free(counting);

// Callbacks.
var direction = -1;
using (var descending = new compare((left, right) => direction * (left.Pointee - right.Pointee)))
{
    Check.Collect();
    kit_sort(MemoryMarshal.AsBytes(values.AsSpan()), 4, sizeof(int), descending);
    Check.Items("2,1,0,0", values);
}

kit_sort(MemoryMarshal.AsBytes(values.AsSpan()), 4, sizeof(int), kit_ascending());
Check.Items("0,0,1,2", values);
using var swap = new transform_ptr(p => new point { x = (float)p.y, y = p.x });
Check.Equal(new point { x = 2, y = 1 }, kit_apply(swap, kit_origin));
Check.Equal(new point { x = 2, y = 1 }, swap.Invoke(kit_origin));
Check.Throws<InvalidOperationException>(() => default(hooks_notify).Invoke(1));
WeakReference? held = null;
Check.Scoped(() =>
{
    var heard = new int[1];
    using var notify = new hooks_notify(code => heard[0] = code);
    kit_notify(new() { notify = notify });
    Check.Equal(42, heard[0]);
    held = new(heard);
});
Check.Collect();
Check.True(!held!.IsAlive);

// What has no symbol of its own name, and variables.
Check.Equal((5, 49, 27, 6), (kit_renamed(), kit_square(7), kit_cube(3), kit_shadowed(6)));
Check.Equal(("Kit", "früh"), (kit_title, kit_motto));
Check.Items("4,5,6", kit_table.AsSpan(3).ToArray());

// One header and one source, under two tags.
Check.Equal((10, 12), (Metric.Globals.RULER_UNIT, Old.Units.Globals.RULER_UNIT));
Check.Equal(30, Metric.Globals.ruler_length(new() { marks = 3 }));
Old.Units.Globals.ruler_uses = 100;
Check.Equal(36, Old.Units.Globals.ruler_length(new() { margin = 1, marks = 3 }));
Check.Equal((1, 101), (Metric.Globals.ruler_uses, Old.Units.Globals.ruler_uses));
Check.Equal(20, Tape.Globals.tape_length(2));
return Check.Done();
