namespace Martlet.Interop;

/// <summary>Generic Swift code, which is instantiated at run time for the type arguments that C# has.</summary>
/// <param name="prototype">The metadata of any one instance.</param>
/// <param name="signature">What it is, with its constraints, for the message when they are not met.</param>
public sealed unsafe class SwiftCarrier(nint prototype, string signature)
{
    private readonly SwiftCache<SwiftThunk> thunks = new();

    internal SwiftCarrier(string builtin) : this(SwiftRuntime.Builtin(builtin), builtin) { }

    /// <summary>The code for these type arguments.</summary>
    /// <exception cref="NotSupportedException">They do not meet its constraints.</exception>
    public SwiftThunk For(params ReadOnlySpan<SwiftType> arguments) => TryFor(arguments) ?? throw Unmet(arguments);

    internal SwiftThunk? TryFor(params ReadOnlySpan<SwiftType> arguments)
    {
        var thunk = thunks.Find(arguments) ?? thunks.Add(Make(arguments), arguments);
        return thunk.IsValid ? thunk : null;
    }

    /// <summary>Another instance of a generic type that has no constraints.</summary>
    internal static nint Instantiate(nint prototype, ReadOnlySpan<nint> arguments)
    {
        fixed (nint* first = arguments)
        {
            return arguments.IsEmpty ? prototype : Native.GenericMetadata(0, first, descriptor: ((nint*)prototype)[1]);
        }
    }

    private SwiftThunk Make(ReadOnlySpan<SwiftType> arguments)
    {
        // An enum's descriptor lists the kinds of its parameters here. Swift would take any word for either kind.
        const int parameterKinds = 44, kindMask = 0x3F, integerKind = 2;
        for (var index = 0; index < arguments.Length; index++)
        {
            if ((((byte**)prototype)[1][parameterKinds + index] & kindMask) == integerKind != arguments[index].Inner is IntegerType)
            {
                return new(0);
            }
        }
        return new(Native.Thunk(Instantiate(prototype, Array.ConvertAll(arguments.ToArray(), type => type.Argument))));
    }

    private NotSupportedException Unmet(ReadOnlySpan<SwiftType> arguments) =>
        new($"The type arguments <{string.Join<SwiftType>(", ", arguments.ToArray())}> do not meet the constraints of {signature}.");
}

/// <summary>A carrier with its type arguments.</summary>
public sealed unsafe class SwiftThunk
{
    private readonly nint thunk;

    internal SwiftThunk(nint thunk) => this.thunk = thunk;

    /// <summary>The metadata of the type that the carrier stands for.</summary>
    public nint Metadata
    {
        get
        {
            if (field == 0)
            {
                nint metadata;
                Call(0, &metadata);
                field = metadata;
            }
            return field;
        }
    }

    internal bool IsValid => thunk != 0;

    /// <summary>Runs one of the carrier's operations on the addresses of its arguments.</summary>
    public void CallWith(nint operation, void** arguments) => Native.Call(thunk, operation, arguments);

    /// <summary>The same, for up to three arguments.</summary>
    internal void Call(nint operation, void* first, void* second = null, void* third = null)
    {
        var arguments = default(InlineArray3<nint>);
        (arguments[0], arguments[1], arguments[2]) = ((nint)first, (nint)second, (nint)third);
        Native.Call(thunk, operation, (void**)&arguments);
    }
}
