using Shapes;
using Solids;
using Globals = Solids.Globals;

Check.Equal("canvas: cube", new Canvas().Show(new Cube()));
Check.Equal("theatre: ball", new Theatre().Show(new Ball()));
Check.Equal("BALL 4", Globals.Describe(new Ball()).Loud().Text);
Check.Equal("canvas: plain", new Canvas().Show(new Label("plain").AsShape()));
Check.Equal<nint>(2, Shapes.Globals.Shapes);
Check.True(Globals.Stage() is Stage);
return Check.Done();

sealed class Ball : ISolid
{
    public Label Label => new("ball");
    public nint Volume => 4;
}

sealed class Theatre : Stage
{
    public override Label Title() => new("theatre");
}
