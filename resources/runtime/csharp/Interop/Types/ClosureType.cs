namespace Martlet.Interop;

/// <summary>A function type. A generated subclass for each shape of closure makes the calls.</summary>
/// <param name="thunk">Operation 1 makes a Swift closure that calls C#, and operation 2 calls a Swift closure.</param>
public abstract unsafe class ClosureType<T>(SwiftThunk thunk) : SwiftType<T>(thunk.Metadata) where T : Delegate
{
    /// <summary>The Swift half.</summary>
    protected SwiftThunk Thunk { get; } = thunk;

    /// <inheritdoc/>
    public sealed override void Store(T value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        if (value is { HasSingleTarget: true, Target: SwiftClosure closure } && closure.SwiftType.Metadata == Metadata)
        {
            using var lease = new SwiftLease(closure);
            Transfer(lease.Pointer, destination, takes: false);
        }
        else
        {
            Thunk.Call(1, (void*)SwiftHandles.Allocate(new Callee(this, value)), destination);
        }
    }

    /// <inheritdoc/>
    public sealed override T Load(void* source, bool isSnapshot = false)
    {
        var closure = Wrap();
        ((SwiftClosure)closure.Target!).Fill(this, source, takes: false, isSnapshot: false);
        return closure;
    }

    /// <summary>A delegate whose target is an empty <see cref="SwiftClosure"/>.</summary>
    protected abstract T Wrap();

    /// <summary>Passes Swift's call to the delegate.</summary>
    protected abstract void Invoke(T target, ref SwiftUpcall call);

    internal sealed override void CallDelegate(Delegate target, ref SwiftUpcall call) =>
        Invoke(Unsafe.As<T>(target), ref call);

    private sealed class Callee(ClosureType<T> type, T target) : ICallee
    {
        public bool Invoke(ref SwiftUpcall call)
        {
            type.Invoke(target, ref call);
            return true;
        }
    }
}

/// <summary>Holds a Swift closure, as the target of a delegate.</summary>
public abstract class SwiftClosure : SwiftValue;
