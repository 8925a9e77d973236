// Swift awaits C#.

#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// Where C# leaves the outcome of a call, before or after Swift has begun to wait for it.
private final class Resumption: @unchecked Sendable {
    private let lock = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
    private let takeResult: (MartletPointer) -> Void
    private var error: (any Error)?
    private var isOver = false
    private var waiter: UnsafeContinuation<Void, Never>?

    init(_ takeResult: @escaping (MartletPointer) -> Void) {
        self.takeResult = takeResult
        pthread_mutex_init(lock, nil)
    }

    deinit {
        pthread_mutex_destroy(lock)
        lock.deallocate()
    }

    func end(_ result: MartletPointer?, _ thrown: MartletPointer?) {
        result.map(takeResult)
        error = thrown?.take(as: (any Error).self)
        locked {
            isOver = true
            return waiter
        }?.resume()
    }

    /// Cancellation only reaches C#'s token, and is C#'s to answer.
    func wait(canceller: MartletCallee) async throws {
        if !locked({ isOver }) {
            await withTaskCancellationHandler {
                await withUnsafeContinuation { continuation in
                    let hasEnded = locked {
                        waiter = continuation
                        return isOver
                    }
                    if hasEnded { continuation.resume() }
                }
            } onCancel: {
                var none: Void = ()
                _ = try? canceller.offer(1, &none, Void.self, throwing: false)
            }
        }
        if let error { throw error }
    }

    private func locked<Value>(_ body: () -> Value) -> Value {
        pthread_mutex_lock(lock)
        defer { pthread_mutex_unlock(lock) }
        return body()
    }
}

/// Ends a call, taking the result or the error.
@_cdecl("martlet_resume")
public func martletResume(_ resumption: MartletPointer, _ result: MartletPointer?, _ error: MartletPointer?) {
    Unmanaged<Resumption>.fromOpaque(resumption).takeRetainedValue().end(result, error)
}

extension MartletCallee {
    /// Nil if C# declines.
    public func callAsync<Arguments, Result>(
        _ selector: Int64, _ arguments: inout Arguments, _: Result.Type, throwing: Bool, from sender: AnyObject? = nil,
        unopened _: UnsafePointer<Arguments>? = nil
    ) async throws -> Result? {
        var result: Result?
        let resumption = Resumption { result = $0.take(as: Result.self) }
        func start(_ arguments: UnsafeMutablePointer<Arguments>) throws -> MartletCallee? {
            try self.start(selector, arguments, throwing, sender, resumption)
        }
        guard let canceller = try start(&arguments) else { return nil }
        try await resumption.wait(canceller: canceller)
        return result
    }

    /// C# gets two words as its result: the resumption, and a callee that cancels its token, made on request.
    private func start(
        _ selector: Int64, _ arguments: MartletPointer, _ throwing: Bool, _ sender: AnyObject?, _ resumption: Resumption
    ) throws -> MartletCallee? {
        if let pending = TaskExpectation.current, pending.expectation == Expectation(handle: handle, selector: selector)
        {
            pending.expectation = Expectation()
            return nil
        }
        let retained = Unmanaged.passRetained(resumption)
        var context: (resumption: MartletPointer, canceller: MartletPointer?) = (retained.toOpaque(), nil)
        var hasStarted = false
        defer { if !hasStarted { retained.release() } }
        hasStarted = try withUnsafeMutablePointer(to: &context) { try invoke(selector, arguments, $0, throwing, sender) }
        return hasStarted ? MartletCallee(context.canceller) : nil
    }
}
