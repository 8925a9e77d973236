namespace Martlet.Interop;

public static partial class SwiftTypes
{
    /// <summary>An <c>inout</c> argument of a task.</summary>
    public static SwiftType<SwiftRef<T>> Cell<T>(SwiftType<T> value) =>
        Generic.Cell.For(value, static (thunk, value) => new CellType<T>(thunk, value));

    /// <summary>A value that cannot be copied, which Swift lends to a closure.</summary>
    public static SwiftType<T> Lent<T>(nint metadata, ValueType<T> value, bool isMutable) where T : SwiftValue =>
        Seen<T>(metadata) ?? Remember(new LentType<T>(metadata, value, isMutable));
}

/// <summary>A <c>MartletLoan</c>, which says when it ends.</summary>
internal abstract unsafe class LoanType<T>(nint metadata) : SwiftType<T>(metadata)
{
    protected static nint PlaceOf(void* loan) => (nint)Native.LoanPlace(*(void**)loan);

    protected static void AtEnd(void* loan, Action action) =>
        Native.WatchLoan(*(void**)loan, SwiftHandles.Allocate(new Watcher(action)));

    private sealed class Watcher(Action action) : ICallee
    {
        public bool Invoke(ref SwiftUpcall call)
        {
            call.Member = "an inout argument";
            action();
            return true;
        }
    }
}

internal sealed unsafe class CellType<T>(SwiftThunk thunk, SwiftType<T> type) : LoanType<SwiftRef<T>>(thunk.Metadata)
{
    public override void Store(SwiftRef<T> value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        using var loan = type.Lend(value.Value, stackalloc byte[type.Size]);
        thunk.Call(1, loan.Pointer, destination);
        var place = PlaceOf(destination);
        AtEnd(destination, () => value.Value = type.Load((void*)place));
    }

    public override SwiftRef<T> Load(void* source, bool isSnapshot = false)
    {
        var place = PlaceOf(source);
        var cell = new SwiftRef<T>(type.Load((void*)place));
        AtEnd(source, () => type.Replace(cell.Value, (void*)place));
        return cell;
    }
}

internal sealed unsafe class LentType<T>(nint metadata, ValueType<T> type, bool isMutable) : LoanType<T>(metadata)
    where T : SwiftValue
{
    public override void Store(T value, void* destination) =>
        throw new NotSupportedException($"Only Swift can lend a {type}.");

    public override T Load(void* source, bool isSnapshot = false)
    {
        var handle = type.Borrow((void*)PlaceOf(source), isSnapshot: !isMutable);
        AtEnd(source, handle.GiveBack);
        return handle;
    }
}
