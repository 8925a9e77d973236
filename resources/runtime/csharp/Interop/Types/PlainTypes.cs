namespace Martlet.Interop;

/// <summary>A number, or a struct of numbers, whose bytes are the same on both sides.</summary>
public sealed unsafe class PlainType<T> : SwiftType<T> where T : unmanaged
{
    /// <summary>Checks that the layouts agree.</summary>
    public PlainType(nint metadata) : base(metadata)
    {
        if (Math.Max(Size, 1) != sizeof(T) || !IsTrivial)
        {
            throw new TypeLoadException(
                $"{typeof(T)} does not have the layout of Swift's {Name}. Build the binding again for this version of the library.");
        }
    }

    /// <summary>C# gives an empty struct one byte, so the JIT knows the answer for any larger one.</summary>
    private bool IsEmpty => sizeof(T) == 1 && Size == 0;

    /// <inheritdoc/>
    public override void Store(T value, void* destination)
    {
        if (!IsEmpty)
        {
            Unsafe.WriteUnaligned(destination, value);
        }
    }

    /// <inheritdoc/>
    public override T Load(void* source, bool isSnapshot = false) => IsEmpty ? default : Unsafe.ReadUnaligned<T>(source);

    /// <inheritdoc/>
    public override T Take(void* source, bool isSnapshot = false) => Load(source);

    /// <inheritdoc/>
    public override SwiftLoan Lend(T value, Span<byte> scratch)
    {
        var storage = SwiftLoan.AddressOf(scratch);
        Store(value, storage);
        return new(storage, SwiftLoan.Ending.Nothing, this);
    }

    internal override SwiftType MakeArray() => SwiftTypes.Array(this);

    internal override void Overwrite(object box, void* source) => Unsafe.Unbox<T>(box) = Load(source);

    internal override SwiftType? NewPlainArray() => Size != 0 && Room == sizeof(T) ? new PlainArrayType<T>(this) : null;
}

/// <summary>An enum without payloads. C# numbers the cases in the order of the interface.</summary>
/// <param name="thunk">Operation 1 gives a value's number, or -1, and operation 2 makes the value for a number.</param>
/// <param name="count">How many cases there are.</param>
public sealed unsafe class EnumType<T>(SwiftThunk thunk, int count) : SwiftType<T>(thunk.Metadata) where T
    : unmanaged, Enum
{
    // Nearly every such enum is one byte, and these spare the call. They hold one more than the value, or 0.
    private readonly short[] bytes = new short[count];
    private readonly short[] numbers = new short[256];

    private bool IsByte => Size == 1 && IsTrivial;

    /// <inheritdoc/>
    public override void Store(T value, void* destination)
    {
        var number = Unsafe.BitCast<T, int>(value);
        if ((uint)number >= (uint)count)
        {
            throw new ArgumentException($"{number} is not a case of {typeof(T).Name}.");
        }
        if (bytes[number] != 0)
        {
            *(byte*)destination = (byte)(bytes[number] - 1);
            return;
        }
        thunk.Call(2, &number, destination);
        if (IsByte)
        {
            bytes[number] = (short)(*(byte*)destination + 1);
        }
    }

    /// <inheritdoc/>
    public override T Load(void* source, bool isSnapshot = false)
    {
        var number = IsByte ? numbers[*(byte*)source] - 1 : -1;
        if (number < 0)
        {
            thunk.Call(1, source, &number);
            if (number < 0)
            {
                throw new NotSupportedException($"Swift gave a case of {Name} that the binding does not know.");
            }
            if (IsByte)
            {
                numbers[*(byte*)source] = (short)(number + 1);
            }
        }
        return Unsafe.BitCast<int, T>(number);
    }

    internal override SwiftType MakeArray() => SwiftTypes.Array(this);
}

/// <summary>A type whose few bytes a function can read and write.</summary>
internal sealed unsafe class RawType<T, TBits>(nint metadata, Func<T, TBits> store, Func<TBits, T> load)
    : SwiftType<T>(metadata) where TBits : unmanaged
{
    public override void Store(T value, void* destination) => *(TBits*)destination = store(value);

    public override T Load(void* source, bool isSnapshot = false) => load(*(TBits*)source);
}

internal sealed unsafe class NeverType() : SwiftType<SwiftNever>(SwiftRuntime.Builtin("Never"))
{
    public override void Store(SwiftNever value, void* destination) =>
        throw new ArgumentException("Swift's Never has no values.");

    public override SwiftNever Load(void* source, bool isSnapshot = false) =>
        throw new InvalidOperationException("Swift's Never has no values.");
}
