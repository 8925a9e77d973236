import Foundation

// On Linux Foundation's classes are Swift's, and stand for Objective-C ones.
nonisolated(unsafe) public private(set) var living = 0

public struct Refusal: Error {}

public protocol Titled {
    var title: String { get }
}

open class Job: Operation, Titled, @unchecked Sendable {
    public private(set) var title = ""

    public init(title: String) throws {
        if title.isEmpty { throw Refusal() }
        super.init()
        living += 1
        self.title = title + suffix()
    }
    deinit { if !title.isEmpty { living -= 1 } }

    open func suffix() -> String { "" }
    open func cost() -> Int { 1 }
    public func during(_ body: () -> Void) -> Int {
        body()
        return living
    }
}

public final class Errand: Job, @unchecked Sendable {
    public override func cost() -> Int { 2 }
}

public final class Crate<Content>: NSObject {
    public let content: Content
    public init(_ content: Content) { self.content = content }
}

public final class Board {
    public var jobs: [Job] = []
    public init() {}
    public func postErrand() { jobs.append(try! Errand(title: "milk")) }
    public var total: Int { jobs.reduce(0) { $0 + $1.cost() } }
}

public func isJob(_ operation: Operation) -> Bool { operation is Job }
public func titleOf(_ item: any Titled) -> String { item.title }
public func same(_ value: Any) -> Any { value }
public func typeName(_ value: Any) -> String { "\(type(of: value))" }
public func someCondition() -> Any { NSCondition() }
public func makeLock() -> NSLock { NSLock() }
public func widen(_ range: NSRange) -> NSRange? { NSRange(location: range.location, length: range.length * 2) }

public protocol Watcher: NSObjectProtocol, Titled {
    func finished(_ job: Job) -> Int
    func greeting() -> String
}

extension Watcher {
    public func greeting() -> String { "hello from " + title }
    public func shout() -> String { title.uppercased() }
}

public protocol Foreman: Watcher {
    var shift: Int { get set }
}

public final class Bell {
    public weak var watcher: (any Watcher)?
    public init() {}
    public func ring(_ job: Job) -> String { watcher.map { "\($0.greeting()) \($0.finished(job))" } ?? "nobody" }
    public func isWatched(by foreman: any Foreman) -> Bool { watcher === foreman }
}

public func lengthen(_ foreman: some Foreman) { foreman.shift += 1 }
