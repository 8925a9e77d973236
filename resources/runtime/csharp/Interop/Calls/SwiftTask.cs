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
public sealed unsafe class SwiftTask<T> : ICompletion
{
    private readonly TaskCompletionSource<T> source = new(TaskCreationOptions.RunContinuationsAsynchronously);
    private readonly SwiftType<T> type;
    private readonly SwiftValue? mutated;
    private readonly CancellationToken token;
    private CancellationTokenRegistration registration;
    private nint task;
    // Starting and completing race; whichever comes second cleans up.
    private int steps;

    /// <summary>Comes just before the call of an <c>async</c> member's wrapper.</summary>
    /// <param name="type">The result's conversion.</param>
    /// <param name="token">Cancels the Swift task.</param>
    /// <param name="context">To be passed to the wrapper.</param>
    /// <param name="mutated">A value that the task changes in place, and that must outlive it.</param>
    public SwiftTask(SwiftType<T> type, CancellationToken token, out SwiftTaskContext context, object? mutated = null)
    {
        (this.type, this.token, this.mutated) = (type, token, mutated as SwiftValue);
        this.mutated?.ProlongChange();
        context = new() { Completion = SwiftHandles.Allocate(this) };
    }

    /// <summary>Comes just after that call.</summary>
    public Task<T> Started(in SwiftTaskContext context)
    {
        task = context.Task;
        registration = token.UnsafeRegister(static self => Native.CancelTask(((SwiftTask<T>)self!).task), this);
        Step();
        return source.Task;
    }

    void ICompletion.Complete(void* result, void* error)
    {
        mutated?.EndChange();
        try
        {
            switch (error == null ? null : SwiftTypes.Error.Load(error))
            {
                case null:
                    source.SetResult(type.Load(result));
                    break;
                case OperationCanceledException:
                    source.SetCanceled(token.IsCancellationRequested ? token : default);
                    break;
                case var exception:
                    source.SetException(exception);
                    break;
            }
        }
        catch (Exception exception)
        {
            source.SetException(exception);
        }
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
