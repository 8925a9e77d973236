namespace Martlet.Interop;

/// <summary><c>AsyncStream</c> or <c>AsyncThrowingStream</c>. Either side pulls one element at a time from the other.</summary>
internal sealed unsafe class StreamType<T>(SwiftThunk thunk, SwiftType<T> element) : SwiftType<IAsyncEnumerable<T>>(thunk.Metadata)
{
    public override void Store(IAsyncEnumerable<T> value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        thunk.Call(1, (void*)SwiftHandles.Allocate(new StreamSource<T>(value, element)), destination);
    }

    public override IAsyncEnumerable<T> Load(void* source, bool isSnapshot = false) => new Stream(SwiftTypes.Opaque(Metadata).Load(source), element);

    private sealed class Stream(SwiftAny stream, SwiftType<T> element) : IAsyncEnumerable<T>
    {
        public IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken cancellationToken = default) =>
            Sequences.EnumerateAsync(stream.SwiftType.As<SwiftAny>(), stream, element, cancellationToken);
    }
}

internal sealed class StreamSource<T>(IAsyncEnumerable<T> source, SwiftType<T> element) : ICallee
{
    private readonly CancellationTokenSource cancellation = new();
    private IAsyncEnumerator<T>? enumerator;

    public bool Invoke(ref SwiftUpcall call)
    {
        call.Member = "an AsyncStream";
        call.ReturnLater(SwiftTypes.Optional(element), NextAsync(call.Token));
        return true;
    }

    public void Released() => _ = Task.Run(() => enumerator?.DisposeAsync().AsTask() ?? Task.CompletedTask);

    private async Task<SwiftOptional<T>> NextAsync(CancellationToken token)
    {
        using var link = token.Register(cancellation.Cancel);
        enumerator ??= source.GetAsyncEnumerator(cancellation.Token);
        try
        {
            return await enumerator.MoveNextAsync().ConfigureAwait(false) ? new(enumerator.Current) : default;
        }
        catch (OperationCanceledException) when (token.IsCancellationRequested)
        {
            return default;
        }
    }
}
