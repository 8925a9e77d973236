/// A value that C# can reach until the loan ends, which C# is told of.
public class MartletLoan: @unchecked Sendable {
    let place: MartletPointer
    var watcher: MartletCallee?

    init(place: MartletPointer) { self.place = place }

    public func end() { try! end(throwing: false) }

    func end(throwing: Bool) throws {
        var none = 0
        _ = try watcher?.offer(1, &none, Void.self, throwing: throwing)
    }
}

@_cdecl("martlet_loan_place")
public func martletLoanPlace(_ loan: MartletPointer) -> MartletPointer { loan.object(as: MartletLoan.self).place }

@_cdecl("martlet_loan_watch")
public func martletLoanWatch(_ loan: MartletPointer, _ handle: MartletPointer) {
    loan.object(as: MartletLoan.self).watcher = MartletCallee(handle)
}

/// A value that cannot be copied, where it is.
public final class MartletLent<Value: ~Copyable>: MartletLoan, @unchecked Sendable {
    public init(_ place: UnsafePointer<Value>) { super.init(place: MartletPointer(mutating: place)) }
}

/// Out of line, because Swift 6.0 inlines `withUnsafePointer` and then drops the value that only the pointer reaches.
@inline(never)
public func martletBorrow<Value: ~Copyable, Failure: Error, Result: ~Copyable>(
    _ value: borrowing Value, _ body: (UnsafePointer<Value>) throws(Failure) -> Result
) throws(Failure) -> Result {
    try withUnsafePointer(to: value, body)
}

public final class MartletLentMutable<Value: ~Copyable>: MartletLoan, @unchecked Sendable {
    public init(_ place: UnsafeMutablePointer<Value>) { super.init(place: place) }
}

/// The `inout` argument of a task.
public final class MartletCell<Value>: MartletLoan, @unchecked Sendable {
    public init(_ value: Value) {
        super.init(place: UnsafeMutablePointer<Value>.allocate(capacity: 1))
        place.put(value)
    }

    deinit { place.assumingMemoryBound(to: Value.self).deinitialize(count: 1).deallocate() }

    public var value: Value {
        unsafeAddress { UnsafePointer(place.assumingMemoryBound(to: Value.self)) }
        unsafeMutableAddress { place.assumingMemoryBound(to: Value.self) }
    }
}

enum CellCarrier<Value>: MartletCarrier {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        guard operation != 0 else { return arguments[0]!.put(martletMetadata(MartletCell<Value>.self)) }
        arguments[1]!.put(MartletCell(arguments[0]![as: Value.self]))
    }
}

/// C# gets the value back, also when `body` throws.
public func martletLend<Value, Result>(_ cell: MartletCell<Value>, _ body: (inout Value) async throws -> Result)
    async throws -> Result
{
    let outcome: Swift.Result<Result, any Error>
    do { outcome = .success(try await body(&cell.value)) } catch { outcome = .failure(error) }
    try cell.end(throwing: true)
    return try outcome.get()
}
