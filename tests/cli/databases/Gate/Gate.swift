import Foundation
import Keys

// On Linux these Foundation classes are Swift's, and stand for Objective-C ones. Martlet's outline of Foundation has
// NSLock, and lacks NSCondition.
public final class Gate {
    private weak var watched: NSCondition?
    public var latch: NSLock?

    public init() {}

    public func makeSignal(_ name: String) -> NSCondition {
        let signal = NSCondition()
        signal.name = name
        watched = signal
        return signal
    }
    public var isSignalAlive: Bool { watched != nil }
    public func name(_ signal: NSCondition) -> String { signal.name ?? "" }
    public func name(_ latch: NSLock) -> String { "a latch" }
    public func reversed(_ signals: [NSCondition]) -> [NSCondition] { signals.reversed() }
    public func swap(_ change: (NSCondition) -> NSCondition) -> String { name(change(makeSignal("given"))) }
}

extension NSCondition {
    public var shout: String { (name ?? "").uppercased() }
}

public func makeLatch() -> NSLock { NSLock() }
public func makeRing() -> Ring { Ring() }
public func copy(_ key: Key) -> Key { Key(cut: key.cut + 1) }
public func makeFob() -> Fob { Fob() }
public func code(_ fob: Fob) -> Int { fob.code }
