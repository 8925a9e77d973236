using Cliff;

return args[0] == "trap" ? Walk() : (int)Globals.Follow(new Lost());

[System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
static int Walk() => 1 + (int)Globals.Element([1], 5);

sealed class Lost : IGuide
{
    public nint Lead() => throw new InvalidOperationException("no map");
}
