import Dispatch

/// Whatever crosses in these tests holds one of these, so that a leak shows in the count.
public final class Witness: Sendable {
    private static let lock = DispatchSemaphore(value: 1)
    nonisolated(unsafe) private static var count = 0

    public static var alive: Int { add(0) }

    @discardableResult
    private static func add(_ change: Int) -> Int {
        lock.wait()
        defer { lock.signal() }
        count += change
        return count
    }

    public let text = "a text that is too long to be stored inline"
    public init() { Witness.add(1) }
    deinit { Witness.add(-1) }
}

public struct Parcel {
    public var witness = Witness()
    public var words = ["a text that is too long to be stored inline"]
    public init() {}
    public func hold(while body: () -> Void) { body() }
}

public enum Mishap: Error { case with(Witness) }
public struct Pair<Item> { public var item: Item; public init(_ item: Item) { self.item = item } }
public enum Mood { case calm }

public protocol Listener { func hear(_ parcel: Parcel) throws -> Parcel }
struct Echo: Listener {
    let witness = Witness()
    func hear(_ parcel: Parcel) -> Parcel { parcel }
}
public func echo() -> any Listener { Echo() }
public func tell(_ listener: any Listener) throws -> Parcel { try listener.hear(Parcel()) }

open class Base {
    let witness = Witness()
    public init(fails: Bool) throws { if fails { throw Mishap.with(Witness()) } }
    open func make() throws -> Parcel { Parcel() }
    public func use() throws -> Parcel { try make() }
}

public func fail(_ parcels: [String: Parcel], _ text: String) throws -> [Parcel] { throw Mishap.with(Witness()) }
public func pass(_ values: [(Parcel, Mood)]) -> [(Parcel, Mood)] { values }
public func sift(_ outcomes: ArraySlice<Result<Parcel, Mishap>>) -> ArraySlice<Result<Parcel, Mishap>> { outcomes.dropFirst() }
public func span(_ words: Set<Range<String>>) -> Set<Range<String>> { words }
public func parcels() -> AsyncStream<Parcel> { AsyncStream { Parcel() } }
public func call(_ body: (Parcel) throws -> String) rethrows -> String { try body(Parcel()) }
public func spread(_ count: Int, _ body: (Int) -> Void) { DispatchQueue.concurrentPerform(iterations: count, execute: body) }
public func maker() -> () -> Witness { let witness = Witness(); return { witness } }
public func wait(_ body: () async throws -> Parcel) async rethrows -> Parcel { try await body() }
public func anything() -> Any { Parcel() }

public func swap(_ parcel: inout Parcel, by body: (inout Parcel) async throws -> Void) async rethrows { try await body(&parcel) }
public struct Deed: ~Copyable { public let witness = Witness() }
public func show(_ body: (borrowing Deed) throws -> Void) rethrows { try body(Deed()) }
public protocol Tally { mutating func add() }
public func count(on tally: any Tally) { var copy = tally; copy.add(); copy.add() }
