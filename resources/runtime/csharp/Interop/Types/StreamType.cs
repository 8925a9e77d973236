using System.Collections;

namespace Martlet.Interop;

/// <summary>A lazy sequence. Either side pulls one element at a time from the other.</summary>
/// <param name="metadata">The Swift type: the one that <paramref name="thunk"/> makes, or an existential that can hold
/// that.</param>
/// <param name="plain">The same, without constraints on its associated types.</param>
/// <param name="thunk">Operation 1 makes a Swift sequence that pulls from C#.</param>
internal abstract unsafe class StreamType<T>(nint metadata, nint plain, SwiftThunk thunk) : SwiftType<T>(metadata)
    where T : class
{
    public sealed override void Store(T value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        if (value is SwiftAny original && original.CastTo(this, destination))
        {
            return;
        }
        var made = SwiftTypes.Opaque(thunk.Metadata);
        var stream = stackalloc byte[made.Room];
        thunk.Call(1, (void*)SwiftHandles.Allocate(Source(value)), stream);
        var fits = Native.Cast(made.Metadata, stream, Metadata, destination);
        made.Destroy(stream);
        if (!fits)
        {
            StoreEagerly(value, destination);
        }
    }

    public sealed override T Load(void* source, bool isSnapshot = false)
    {
        var held = ExistentialType.HeldBy(plain, source);
        return (T)ExistentialType.Unwrap(plain, source, held, new ValueType<SwiftAny>(held, View), isSnapshot)!;
    }

    /// <summary>For an existential that asks for more than a lazy sequence.</summary>
    protected virtual void StoreEagerly(T value, void* destination) => throw Mismatch($"{value.GetType()}");

    protected abstract ICallee Source(T value);

    /// <summary>An empty handle that is a <typeparamref name="T"/>.</summary>
    protected abstract SwiftAny View();
}

internal sealed unsafe class SequenceType<T>(nint metadata, nint plain, SwiftThunk thunk, SwiftType<T> element)
    : StreamType<IEnumerable<T>>(metadata, plain, thunk)
{
    protected override void StoreEagerly(IEnumerable<T> value, void* destination) =>
        ExistentialType.Wrap(this, SwiftTypes.Array(element), (T[])[.. value], destination);

    protected override ICallee Source(IEnumerable<T> value) => new SequenceSource<T>(value, element);

    protected override SwiftAny View() => new Sequence(element);

    private sealed class Sequence(SwiftType<T> element) : SwiftAny, IEnumerable<T>
    {
        public IEnumerator<T> GetEnumerator() =>
            Sequences.Enumerate(SwiftTypes.Opaque(SwiftType.Metadata), this, element);

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}

internal sealed class AsyncSequenceType<T>(nint metadata, nint plain, SwiftThunk thunk, SwiftType<T> element)
    : StreamType<IAsyncEnumerable<T>>(metadata, plain, thunk)
{
    protected override ICallee Source(IAsyncEnumerable<T> value) => new AsyncSequenceSource<T>(value, element);

    protected override SwiftAny View() => new Sequence(element);

    private sealed class Sequence(SwiftType<T> element) : SwiftAny, IAsyncEnumerable<T>
    {
        public IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken cancellationToken = default) =>
            Sequences.EnumerateAsync(SwiftTypes.Opaque(SwiftType.Metadata), this, element, cancellationToken);
    }
}

internal sealed class SequenceSource<T>(IEnumerable<T> source, SwiftType<T> element) : ICallee
{
    private const long Restart = 2;

    private IEnumerator<T>? enumerator;

    public bool Invoke(ref SwiftUpcall call)
    {
        call.Member = "a sequence";
        if (call.Selector == Restart)
        {
            call.Return(SwiftTypes.Int, SwiftHandles.Allocate(new SequenceSource<T>(source, element)));
            return true;
        }
        enumerator ??= source.GetEnumerator();
        call.Return(SwiftTypes.Optional(element), enumerator.MoveNext()
            ? new(enumerator.Current)
            : default(SwiftOptional<T>));
        return true;
    }

    public void Released() => enumerator?.Dispose();
}

internal sealed class AsyncSequenceSource<T>(IAsyncEnumerable<T> source, SwiftType<T> element) : ICallee
{
    private readonly SwiftUpcall.Canceller canceller = new();
    private IAsyncEnumerator<T>? enumerator;

    public bool Invoke(ref SwiftUpcall call)
    {
        call.Member = "an AsyncStream";
        call.CancelThrough(canceller);
        var next = NextAsync();
        if (next.IsCompletedSuccessfully)
        {
            call.ReturnAtOnce(SwiftTypes.Optional(element), next.Result);
        }
        else
        {
            call.ReturnLater(SwiftTypes.Optional(element), next.AsTask());
        }
        return true;
    }

    public void Released() => _ = Task.Run(() => enumerator?.DisposeAsync().AsTask() ?? Task.CompletedTask);

    private async ValueTask<SwiftOptional<T>> NextAsync()
    {
        enumerator ??= source.GetAsyncEnumerator(canceller.Token);
        try
        {
            return await enumerator.MoveNextAsync().ConfigureAwait(false) ? new(enumerator.Current) : default;
        }
        catch (OperationCanceledException) when (canceller.IsCancellationRequested)
        {
            return default;
        }
    }
}
