namespace Martlet.Interop;

// Generic types whose layout Swift's stable ABI fixes.

/// <summary>An <c>ArraySlice</c>. One from C# covers a whole array.</summary>
internal sealed unsafe class SliceType<T>(nint metadata, ArrayType<T> array) : ListType<T>(metadata)
{
    private const nint HasNativeStorage = 1;

    public override T[] Load(void* source, bool isSnapshot = false)
    {
        var slice = (Slice*)source;
        return array.Copy(new(slice->Origin + (slice->Start * array.Stride), (slice->EndAndFlags >> 1) - slice->Start),
            isSnapshot);
    }

    internal override void Store(ReadOnlySpan<T> items, void* destination)
    {
        var slice = (Slice*)destination;
        array.Store(items, &slice->Owner);
        // An array that Swift has just made is a reference to its own storage.
        using var opened = array.Open(&slice->Owner);
        slice->Origin = opened.Elements.First;
        (slice->Start, slice->EndAndFlags) = (0, ((nint)items.Length << 1) | HasNativeStorage);
    }

    [StructLayout(LayoutKind.Sequential)]
    private struct Slice
    {
        public void* Owner;
        /// <summary>Where the element with the index 0 would be.</summary>
        public byte* Origin;
        public nint Start, EndAndFlags;
    }
}

/// <summary>A <c>Range</c> or a <c>ClosedRange</c>, which is laid out as the pair of its bounds.</summary>
internal sealed unsafe class RangeType<TRange, T>(SwiftThunk thunk, bool isClosed, SwiftType<T> bound,
    Func<TRange, (T, T)> split, Func<T, T, TRange> join) : SwiftType<TRange>(MetadataOf(thunk, isClosed))
{
    private readonly PairType<T, T> bounds = new(bound, bound);

    public override void Store(TRange value, void* destination)
    {
        bounds.Store(split(value), destination);
        var isInOrder = false;
        thunk.Call(2, destination, (byte*)destination + bounds.Size - bound.Size, &isInOrder);
        if (!isInOrder)
        {
            bounds.Destroy(destination);
            throw CannotHold("its bounds are inverted");
        }
    }

    public override TRange Load(void* source, bool isSnapshot = false)
    {
        var (lower, upper) = bounds.Load(source, isSnapshot);
        return join(lower, upper);
    }

    private static nint MetadataOf(SwiftThunk thunk, bool isClosed)
    {
        nint metadata;
        thunk.Call(isClosed ? 1 : 0, &metadata);
        return metadata;
    }
}

/// <summary>A <c>Result</c>, whose payload is at its start.</summary>
internal sealed unsafe class ResultType<T, TError>(nint metadata, SwiftType<T> success, SwiftType<TError> failure)
    : SwiftType<SwiftResult<T, TError>>(metadata)
{
    private const uint Success = 0, Failure = 1;

    public override void Store(SwiftResult<T, TError> value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        if (value.IsSuccess)
        {
            success.Store(value.Value, destination);
        }
        else
        {
            failure.Store(value.Error, destination);
        }
        MarkCase(destination, value.IsSuccess ? Success : Failure);
    }

    public override SwiftResult<T, TError> Load(void* source, bool isSnapshot = false)
    {
        var copy = stackalloc byte[Room];
        Transfer(source, copy, takes: false);
        return Take(copy, isSnapshot);
    }

    public override SwiftResult<T, TError> Take(void* source, bool isSnapshot = false) => UnmarkCase(source) == Success
        ? SwiftResult<T, TError>.Success(success.Take(source, isSnapshot))
        : SwiftResult<T, TError>.Failure(failure.Take(source, isSnapshot));
}
