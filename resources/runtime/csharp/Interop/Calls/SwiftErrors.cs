using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.ExceptionServices;

namespace Martlet.Interop;

/// <summary>Carries errors across, in both directions.</summary>
public static unsafe class SwiftErrors
{
    /// <summary>Takes the error that a wrapper left, and throws it.</summary>
    [DoesNotReturn, StackTraceHidden]
    public static void Throw(void* error) => ExceptionDispatchInfo.Throw(SwiftTypes.Error.Take(&error));

    /// <summary>Hands a callback's exception to Swift, or ends the process if there is no place for one.</summary>
    internal static void Send(Exception exception, void* error, string member)
    {
        if (error == null)
        {
            Environment.FailFast($"C# threw an exception in {member}, which Swift declares as not throwing.",
                exception);
        }
        try
        {
            SwiftTypes.Error.Store(exception, error);
        }
        catch (Exception unfit) when (exception is SwiftException)
        {
            SwiftTypes.Error.Store(unfit, error);
        }
    }

    internal static void SendCancellation(void* error) =>
        Native.Cast(ErrorType.Cancellation, error, SwiftTypes.Error.Metadata, error);
}

/// <summary><c>any Error</c>. An exception that did not come from Swift travels as itself.</summary>
internal sealed unsafe class ErrorType() : SwiftType<Exception>(SwiftRuntime.Builtin("Error"))
{
    internal static readonly nint Cancellation = SwiftRuntime.Builtin("CancellationError");
    private static readonly nint Refusal = SwiftRuntime.Builtin("Refusal");

    // Swift sees only the error inside a SwiftException. This recognises it if it comes straight back.
    [ThreadStatic]
    private static (nint Box, WeakReference<SwiftException>? Exception) lastSent;

    public override void Store(Exception value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        var error = (value as SwiftException)?.Error ?? value;
        ExistentialType.Wrap(this, SwiftTypes.Dynamic(error), error, destination);
        if (value is SwiftException exception)
        {
            lastSent = (*(nint*)destination, new(exception));
        }
    }

    public override Exception Load(void* source, bool isSnapshot = false)
    {
        var metadata = ExistentialType.HeldBy(Metadata, source);
        if (metadata == Cancellation)
        {
            return new OperationCanceledException();
        }
        if (metadata == Refusal)
        {
            return new ArgumentOutOfRangeException(null, "The index is outside the collection.");
        }
        var type = SwiftTypes.FromMetadata(metadata);
        var error = ExistentialType.Unwrap(Metadata, source, metadata, type, isSnapshot);
        if (error is Exception itself)
        {
            return itself;
        }
        if (lastSent.Box == *(nint*)source && lastSent.Exception!.TryGetTarget(out var sent)
            && Equals(sent.Error, error))
        {
            lastSent = default;
            return sent;
        }
        SwiftStringStorage message;
        Native.ErrorMessage(source, &message);
        return type.MakeException(error, SwiftStrings.Take(&message));
    }
}
