/// Moves what is not Sendable into a task. C# has no such notion, so the caller answers for it.
private struct Unchecked<Value>: @unchecked Sendable {
    let value: Value
}

/// An expectation that follows a task from thread to thread, until it is met.
private final class TaskExpectation: @unchecked Sendable {
    @TaskLocal static var current: TaskExpectation?

    var expectation: Expectation

    init(_ expectation: Expectation) { self.expectation = expectation }
}

/// Runs `body` for C#. `context` is two words: C#'s handle, and the place for the task, which C# releases.
public func martletStartTask<Result>(_ context: MartletPointer, _ body: @escaping () async throws -> Result) {
    let work = Unchecked(value: (handle: context[as: MartletPointer.self], body: body))
    let expectation = Expectation.exchange()
    let run: @Sendable () async -> Void = {
        do {
            var result = try await work.value.body()
            withUnsafeMutablePointer(to: &result) { hooks.complete(work.value.handle, $0, nil) }
        } catch var error {
            withUnsafeMutablePointer(to: &error) { hooks.complete(work.value.handle, nil, $0) }
        }
    }
    let task = Task.detached {
        guard expectation.handle != nil else { return await run() }
        await TaskExpectation.$current.withValue(TaskExpectation(expectation), operation: run)
    }
    (context + MemoryLayout<Int>.size).put(task)
}

@_cdecl("martlet_cancel_task")
public func martletCancelTask(_ task: MartletPointer) { unsafeBitCast(task, to: Task<Void, Never>.self).cancel() }

private final class Resumption {
    let resume: (_ result: MartletPointer?, _ error: MartletPointer?) -> Void

    init(_ resume: @escaping (MartletPointer?, MartletPointer?) -> Void) { self.resume = resume }
}

/// Ends an asynchronous call into C#, taking the result or the error.
@_cdecl("martlet_resume")
public func martletResume(_ resumption: MartletPointer, _ result: MartletPointer?, _ error: MartletPointer?) {
    Unmanaged<Resumption>.fromOpaque(resumption).takeRetainedValue().resume(result, error)
}

extension MartletCallee {
    /// C# gets two words as its result: a resumption, and a callee that cancels its token, made on request.
    public func callAsync<Arguments, Result>(
        _ selector: Int64, _ arguments: inout Arguments, _: Result.Type, throwing: Bool, from sender: AnyObject? = nil,
        unopened _: UnsafePointer<Arguments>? = nil
    ) async throws -> Result? {
        if let pending = TaskExpectation.current, pending.expectation == Expectation(handle: handle, selector: selector)
        {
            pending.expectation = Expectation()
            return nil
        }
        let (outcomes, outcome) = AsyncThrowingStream.makeStream(of: Unchecked<Result>.self)
        let resumption = Unmanaged.passRetained(
            Resumption { result, error in
                if let result { outcome.yield(Unchecked(value: result.take(as: Result.self))) }
                outcome.finish(throwing: error?.take(as: (any Error).self))
            })
        var context: (resumption: MartletPointer, canceller: MartletPointer?) = (resumption.toOpaque(), nil)
        var hasStarted = false
        defer { if !hasStarted { resumption.release() } }
        hasStarted = try withUnsafeMutablePointer(to: &arguments) { arguments in
            try withUnsafeMutablePointer(to: &context) { try invoke(selector, arguments, $0, throwing, sender) }
        }
        guard hasStarted else { return nil }

        // Waiting in a task of its own, so that cancellation is C#'s to answer.
        let waiter = Task { try await outcomes.first { _ in true }! }
        let canceller = MartletCallee(context.canceller)
        return try await withTaskCancellationHandler {
            .some(try await waiter.value.value)
        } onCancel: {
            var none: Void = ()
            _ = try? canceller.offer(1, &none, Void.self, throwing: false)
        }
    }
}

/// Where a protocol's `self` is while a task changes it. A value stays in its handle. A reference is copied, since
/// C# has it only on its stack.
public final class MartletPlace<Value> {
    public let pointer: MartletPointer

    public init(_ borrowed: MartletPointer, _: Value.Type) {
        pointer = Value.self is AnyClass ? MartletPointer(UnsafeMutablePointer<Value>.allocate(capacity: 1)) : borrowed
        if pointer != borrowed { pointer.put(borrowed[as: Value.self]) }
    }

    deinit {
        guard Value.self is AnyClass else { return }
        _ = pointer.take(as: Value.self)
        pointer.deallocate()
    }
}
