using System.Threading.Tasks.Sources;

namespace Martlet.Interop;

/// <summary>
/// Enumerates an <c>AsyncSequence</c>. A Swift task fetches an element only once it is asked for. Waking a thread takes
/// microseconds, so each side spins briefly for the other, and the task ends if no further element is asked for.
/// </summary>
/// <param name="cursor">Holds the iterator, which the task uses only while it is fetching.</param>
/// <param name="element">The elements' conversion.</param>
/// <param name="token">Cancels the task.</param>
internal sealed class AsyncCursor<T>(SwiftAny cursor, SwiftType<T> element, CancellationToken token)
    : IAsyncEnumerator<T>, IValueTaskSource<bool>, ICallee
{
    /// <summary>As many as .NET's own waits take before they block.</summary>
    private const int Spins = 35;

    private ManualResetValueTaskSourceCore<bool> step = new() { RunContinuationsAsynchronously = true };
    private volatile State state;

    private enum State { Idle, Fetching, Lingering, Over }

    public T Current { get; private set; } = default!;

    public ValueTask<bool> MoveNextAsync()
    {
        if (token.IsCancellationRequested)
        {
            return Close() ? ValueTask.FromCanceled<bool>(token) : new(false);
        }
        ThrowIfFetching(state);
        step.Reset();
        switch (Enter(State.Fetching))
        {
            case State.Over:
                return new(false);
            case State.Idle:
                _ = FetchAsync();
                break;
            default:
                var spin = new SpinWait();
                while (step.GetStatus(step.Version) == ValueTaskSourceStatus.Pending && spin.Count < Spins)
                {
                    spin.SpinOnce(sleep1Threshold: -1);
                }
                break;
        }
        return new(this, step.Version);
    }

    public ValueTask DisposeAsync()
    {
        Close();
        return default;
    }

    /// <summary>Takes an element from the task, and tells it whether to fetch another.</summary>
    bool ICallee.Invoke(ref SwiftUpcall call)
    {
        Current = call.Read(element);
        state = State.Lingering;
        step.SetResult(true);
        var spin = new SpinWait();
        while (state == State.Lingering && spin.Count < Spins)
        {
            spin.SpinOnce(sleep1Threshold: -1);
        }
        call.Return(SwiftTypes.Bool, Interlocked.CompareExchange(ref state, State.Idle, State.Lingering) == State.Fetching);
        return true;
    }

    bool IValueTaskSource<bool>.GetResult(short version) => step.GetResult(version);

    ValueTaskSourceStatus IValueTaskSource<bool>.GetStatus(short version) => step.GetStatus(version);

    void IValueTaskSource<bool>.OnCompleted(Action<object?> continuation, object? argument, short version,
        ValueTaskSourceOnCompletedFlags flags) => step.OnCompleted(continuation, argument, version, flags);

    private static void ThrowIfFetching(State seen)
    {
        if (seen == State.Fetching)
        {
            throw new InvalidOperationException("The last MoveNextAsync has not completed.");
        }
    }

    /// <summary>Gives the state before. An enumeration that is over stays so.</summary>
    private State Enter(State next)
    {
        while (true)
        {
            var seen = state;
            ThrowIfFetching(seen);
            if (seen == State.Over || Interlocked.CompareExchange(ref state, next, seen) == seen)
            {
                return seen;
            }
        }
    }

    /// <summary>False if it was over already.</summary>
    private bool Close()
    {
        var wasOpen = Enter(State.Over) != State.Over;
        cursor.Dispose();
        return wasOpen;
    }

    private async Task FetchAsync()
    {
        Exception? failure = null;
        try
        {
            if (!await StartTask().ConfigureAwait(false))
            {
                return;
            }
            // A cancelled Swift stream ends as if it were complete.
            token.ThrowIfCancellationRequested();
        }
        catch (Exception exception)
        {
            failure = exception;
        }
        state = State.Over;
        cursor.Dispose();
        if (failure is null)
        {
            step.SetResult(false);
        }
        else
        {
            step.SetException(failure);
        }
    }

    /// <summary>The task's result is whether the sequence has ended.</summary>
    private unsafe Task<bool> StartTask()
    {
        using var lease = new SwiftLease(cursor);
        Request request;
        var task = new SwiftTask<bool>(SwiftTypes.Bool, token, out request.Context);
        request.Receiver = SwiftHandles.Allocate(this);
        Native.Next(lease.Pointer, &request);
        return task.Started(request.Context);
    }
}

[StructLayout(LayoutKind.Sequential)]
file struct Request
{
    public SwiftTaskContext Context;
    public nint Receiver;
}
