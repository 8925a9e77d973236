/// Moves what is not Sendable into a task. C# has no such notion, so the caller answers for it.
private struct Unchecked<Value>: @unchecked Sendable {
    let value: Value
}

/// An expectation that follows a task from thread to thread, until it is met.
final class TaskExpectation: @unchecked Sendable {
    @TaskLocal static var current: TaskExpectation?

    var expectation: Expectation

    init(_ expectation: Expectation) { self.expectation = expectation }
}

/// Runs `body` for C#. `context` is two words: C#'s handle, and the place for the task, which C# releases.
public func martletStartTask<Result>(_ context: MartletPointer, _ body: @escaping () async throws -> Result) {
    func complete(_ handle: MartletPointer, _ result: UnsafeMutablePointer<Result>) { hooks.complete(handle, result, nil) }
    startTask(context) { handle in
        var result = try await body()
        complete(handle, &result)
    }
}

/// This is not generic, so that it looks up no metadata.
@inline(never)
private func startTask(_ context: MartletPointer, _ body: @escaping (_ handle: MartletPointer) async throws -> Void) {
    let work = Unchecked(value: (handle: context[as: MartletPointer.self], body: body))
    let expectation = Expectation.exchange()
    let task = Task.detached {
        let (handle, body) = work.value
        do {
            guard expectation.handle != nil else { return try await body(handle) }
            try await TaskExpectation.$current.withValue(TaskExpectation(expectation)) { try await body(handle) }
        } catch var error {
            withUnsafeMutablePointer(to: &error) { hooks.complete(handle, nil, $0) }
        }
    }
    (context + MemoryLayout<Int>.size).put(task)
}

@_cdecl("martlet_cancel_task")
public func martletCancelTask(_ task: MartletPointer) { unsafeBitCast(task, to: Task<Void, Never>.self).cancel() }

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
