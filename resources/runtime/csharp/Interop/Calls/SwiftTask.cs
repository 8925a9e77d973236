namespace Martlet.Interop;

internal unsafe interface ICompletion
{
    void Complete(void* result, void* error);
}

/// <summary>What a wrapper needs to start a Swift task, and where it leaves that task.</summary>
[StructLayout(LayoutKind.Sequential)]
public struct SwiftTaskContext
{
    internal nint Completion;
    internal nint Task;
}

/// <summary>Joins a Swift task to a .NET one.</summary>
public readonly unsafe ref struct SwiftTask<T>
{
    private readonly Completion completion;

    /// <summary>Comes just before the call of an <c>async</c> member's wrapper.</summary>
    /// <param name="type">The result's conversion.</param>
    /// <param name="token">Cancels the Swift task.</param>
    /// <param name="context">To be passed to the wrapper.</param>
    /// <param name="mutated">A value that the task changes in place, and that must outlive it.</param>
    public SwiftTask(SwiftType<T> type, CancellationToken token, out SwiftTaskContext context, object? mutated = null)
    {
        completion = token.CanBeCanceled || mutated is not null
            ? new TiedCompletion(type, token, mutated)
            : new Completion(type);
        context = new() { Completion = SwiftHandles.Allocate(completion) };
    }

    /// <summary>Comes just after that call.</summary>
    public Task<T> Started(in SwiftTaskContext context)
    {
        completion.Started(context.Task);
        return completion.Task;
    }

    /// <summary>The task's state holds the conversion, so this is no larger than any task's source.</summary>
    private class Completion(SwiftType<T> type)
        : TaskCompletionSource<T>(type, TaskCreationOptions.RunContinuationsAsynchronously), ICompletion
    {
        public virtual void Complete(void* result, void* error) => Settle(result, error, default);

        internal virtual void Started(nint task) => Native.Release((void*)task);

        protected void Settle(void* result, void* error, CancellationToken token)
        {
            try
            {
                switch (error == null ? null : SwiftTypes.Error.Load(error))
                {
                    case null:
                        SetResult(((SwiftType<T>)Task.AsyncState!).Load(result));
                        break;
                    case OperationCanceledException:
                        SetCanceled(token.IsCancellationRequested ? token : default);
                        break;
                    case var exception:
                        SetException(exception);
                        break;
                }
            }
            catch (Exception exception)
            {
                SetException(exception);
            }
        }
    }

    /// <summary>For a task that can be cancelled, or that changes a value.</summary>
    private sealed class TiedCompletion : Completion
    {
        private readonly object? mutated;
        private readonly CancellationToken token;
        private CancellationTokenRegistration registration;
        private nint task;
        // Starting and completing race; whichever comes second cleans up.
        private int steps;

        internal TiedCompletion(SwiftType<T> type, CancellationToken token, object? mutated) : base(type)
        {
            (this.token, this.mutated) = (token, mutated);
            (mutated as SwiftValue)?.ProlongChange();
            ValueSemantics.BeginInPlace(mutated);
        }

        public override void Complete(void* result, void* error)
        {
            (mutated as SwiftValue)?.EndChange();
            ValueSemantics.EndInPlace(mutated);
            Settle(result, error, token);
            Step();
        }

        internal override void Started(nint started)
        {
            task = started;
            registration = token.UnsafeRegister(static self => Native.CancelTask(((TiedCompletion)self!).task), this);
            Step();
        }

        private void Step()
        {
            if (Interlocked.Increment(ref steps) == 2)
            {
                registration.Dispose();
                Native.Release((void*)task);
            }
        }
    }
}
