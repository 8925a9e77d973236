namespace Martlet;

/// <summary>
/// A <c>@convention(c)</c> function. Once Swift has had it, it lives until <see cref="Dispose"/>, since Swift does not
/// say when it lets go. An exception that leaves it ends the process.
/// </summary>
/// <param name="function">What it does.</param>
public sealed class SwiftCFunction<TDelegate>(TDelegate function) : IDisposable where TDelegate : Delegate
{
    private readonly Lock gate = new();
    private GCHandle root;
    private nint address;
    private bool isDisposed;

    internal SwiftCFunction(TDelegate function, nint address) : this(function) => this.address = address;

    /// <summary>Calls it.</summary>
    public TDelegate Invoke { get; } = function ?? throw new ArgumentNullException(nameof(function));

    /// <summary>Lets it be collected. Swift must not call it again.</summary>
    public void Dispose()
    {
        lock (gate)
        {
            isDisposed = true;
            if (root.IsAllocated)
            {
                root.Free();
            }
        }
    }

    internal nint AddressAs<TNative>(Func<TDelegate, TNative> adapt) where TNative : Delegate
    {
        lock (gate)
        {
            ObjectDisposedException.ThrowIf(isDisposed, this);
            if (address == 0)
            {
                var native = adapt(Invoke);
                (root, address) = (GCHandle.Alloc(native), Marshal.GetFunctionPointerForDelegate(native));
            }
            return address;
        }
    }
}
