using Corners;
using Martlet;
using static Corners.Globals;

static class Arguments
{
    public static void Run()
    {
        Check.Equal("false 2 80 1.5 untitled right ab none -1 16 true 0..<3.", new Layout().Text);
        Check.Equal("false 2 7 1.5 untitled right c nil -1 16 true 0..<3!", new Layout(width: 7, tags: ["c"], note: null, finish: text => text + "!").Text);
        Check.Equal("true 0 1 2.0 t left  n 3 4 false 5..<6", new Layout(true, 0, 1, 2, "t", Align.Left, [], "n", 3, 4, false, new(5, 6), text => text).Text);
        Check.Equal<nint>(4, new Margin().Width);
        Check.Equal<nint>(6, new Margin { Height = 6 }.Width);
        Check.Equal("1 2 [9]", Middle(second: 2));
        Check.Equal("3 2 []", Middle(3, 2, null));
        Check.Equal("3 2 [7]", Middle(3, 2, [7]));
        Check.True(Origin().EndsWith("Arguments.cs:17:Run"));
        Check.Equal("failed fine", $"{Verify(false)} {Verify(true, "unused")}");
        Check.Equal("[1, 2] [\"a\"]", Both([1, 2], "a"));
        Check.Equal(5, Sum(stackalloc[] { 2, 3 }));
        Check.Throws<ArgumentNullException>(() => Sum((int[])null!));
        Check.Throws<ArgumentException>(() => Both([], "\ud800"));

        string left = "l", right = "r";
        Check.Throws<SwiftException<Refusal>>(() => Swapped(ref left, ref right, fails: true));
        Check.Equal("rl", left + right);

        var tally = new Tally();
        tally.Add("a", "b");
        tally.SetAt(1, "c");
        Check.Equal("cac a ||", $"{tally[1, 0, 1]} {tally.GetAt((byte)0)} {Tally.GetItem(2)}");
        Check.Throws<ArgumentOutOfRangeException>(() => tally.Add(new string[17]));
        Check.Throws<NotSupportedException>(() => tally.GetAt("no integer"));

        Check.True(Check.Throws<SwiftException<Refusal>>(() => Refuse("no"))?.Error is Refusal.Because("no"));
        var refusal = new SwiftException<Refusal>(new Refusal.Because("c#"));
        Check.Equal("because(\"c#\")", Attempt(() => throw refusal));
        Check.True(ReferenceEquals(refusal, Check.Throws<SwiftException>(() => Relay(() => throw refusal))));
        Check.Throws<Exception>(() => Relay(() => throw new Exception("plain")));
        Check.Equal<nint>(2, Outcome(2).Value);
        Check.True(Outcome(0).Error is Refusal.Because("low"));
        var obsolete = (ObsoleteAttribute)typeof(Globals).GetMethod("Old")!.GetCustomAttributes(typeof(ObsoleteAttribute), false)[0];
        Check.Equal("say \"no\" </summary> \\ \n now", obsolete.Message);

        var point = Moved(Point(1, 7), 2);
        Check.Equal((3f, -1f, 0.5, (byte)8), (point.X, point.Y, point.Z, point.Tag));
        AddAssign(ref point, 1);
        Check.Equal(-8f, (-(point + point)).X);
    }
}
