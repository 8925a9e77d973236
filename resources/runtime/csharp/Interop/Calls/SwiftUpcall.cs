namespace Martlet.Interop;

/// <summary>A call from Swift into C#. Its arguments are a Swift tuple, to be read in order.</summary>
public unsafe ref struct SwiftUpcall
{
    private readonly byte* arguments;
    private readonly void* result;
    private readonly bool canThrow;
    private int offset;
    private Canceller? canceller;
    private List<SwiftHandle>? scoped;

    internal SwiftUpcall(void* sender, long selector, byte* arguments, void* result, bool canThrow)
    {
        Sender = sender;
        Selector = selector;
        this.arguments = arguments;
        this.result = result;
        this.canThrow = canThrow;
    }

    /// <summary>Which member is called.</summary>
    public long Selector { get; }

    /// <summary>Its Swift name, for the message if it throws where Swift does not allow that.</summary>
    public string Member { readonly get => field ?? "a callback"; set; }

    /// <summary>Cancelled when the Swift task is.</summary>
    public CancellationToken Token => (canceller ??= new()).Token;

    internal void* Sender { get; }

    /// <summary>The address of the next argument.</summary>
    public void* Next(SwiftType type) => arguments + type.Place(ref offset);

    /// <summary>The next argument.</summary>
    public T Read<T>(SwiftType<T> type) => type.Load(Next(type));

    /// <inheritdoc cref="Read{T}(SwiftType{T})"/>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Read<T>(PlainType<T> type) where T : unmanaged => type.Load(Next(type));

    /// <summary>The next argument, which is a closure that must not outlive the call.</summary>
    public T ReadScoped<T>(SwiftType<T> type) where T : Delegate
    {
        var closure = Read(type);
        (scoped ??= []).Add((SwiftHandle)closure.Target!);
        return closure;
    }

    /// <summary>The next argument, which is the metadata of a type argument.</summary>
    public nint ReadType() => *(nint*)Next(SwiftTypes.Int);

    /// <summary>Gives the result.</summary>
    public readonly void Return<T>(SwiftType<T> type, T value) => type.Store(value, result);

    /// <inheritdoc cref="Return{T}(SwiftType{T}, T)"/>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly void Return<T>(PlainType<T> type, T value) where T : unmanaged => type.Store(value, result);

    /// <summary>Gives a copy of what is lent.</summary>
    public readonly void ReturnCopy(SwiftType type, scoped SwiftLoan loan) =>
        type.Transfer(loan.Pointer, result, takes: false);

    /// <summary>Gives the result when the task has it.</summary>
    public void ReturnLater<T>(SwiftType<T> type, Task<T> task) =>
        Resume(type, task, static done => ((Task<T>)done).GetAwaiter().GetResult());

    /// <summary>Lets Swift go on when the task ends.</summary>
    public void ReturnLater(Task task) => Resume(SwiftTypes.Void, task, static done =>
    {
        done.GetAwaiter().GetResult();
        return default;
    });

    internal readonly void End()
    {
        if (scoped is not null)
        {
            EndScope(scoped);
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void EndScope(List<SwiftHandle>? closures) => closures?.ForEach(closure => closure.Dispose());

    /// <summary>Gives the result of an <c>async</c> call that did not have to wait.</summary>
    internal readonly void ReturnAtOnce<T>(SwiftType<T> type, T value)
    {
        var storage = stackalloc byte[type.Room];
        type.Store(value, storage);
        Native.Resume(*(nint*)result, storage, null);
    }

    /// <summary>For calls that share one <see cref="Token"/>.</summary>
    internal void CancelThrough(Canceller shared) => canceller = shared;

    private void Resume<T>(SwiftType<T> type, Task task, Func<Task, T> outcome)
    {
        ArgumentNullException.ThrowIfNull(task);
        if (task.IsCompletedSuccessfully)
        {
            ReturnAtOnce(type, outcome(task));
        }
        else
        {
            ResumeWhenDone(type, task, outcome);
        }
    }

    private void ResumeWhenDone<T>(SwiftType<T> type, Task task, Func<Task, T> outcome)
    {
        var context = (nint*)result;
        var (resumption, member, mayThrow, token) = (context[0], Member, canThrow, canceller?.Token ?? default);
        (var closures, scoped) = (scoped, null);
        context[1] = canceller is null ? 0 : SwiftHandles.Allocate(canceller);
        task.ConfigureAwait(false).GetAwaiter().UnsafeOnCompleted(Finish);

        void Finish()
        {
            var value = stackalloc byte[type.Room];
            void* error = null;
            EndScope(closures);
            try
            {
                type.Store(outcome(task), value);
            }
            catch (OperationCanceledException) when (mayThrow && token.IsCancellationRequested)
            {
                SwiftErrors.SendCancellation(&error);
            }
            catch (Exception exception)
            {
                SwiftErrors.Send(exception, mayThrow ? &error : null, member);
            }
            Native.Resume(resumption, error == null ? value : null, error == null ? null : &error);
        }
    }

    internal sealed class Canceller : CancellationTokenSource, ICallee
    {
        public bool Invoke(ref SwiftUpcall call)
        {
            // Swift holds a lock on the task here, so C#'s callbacks run elsewhere.
            _ = CancelAsync();
            return true;
        }
    }
}
