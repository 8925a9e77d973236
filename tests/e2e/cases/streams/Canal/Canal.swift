import Foundation

public enum Breach: Error { case leak }

/// Counts from 1 without ever waiting, and tells what was asked of it.
public final class Gauge: AsyncSequence, @unchecked Sendable {
    public final class Reader: AsyncIteratorProtocol {
        let gauge: Gauge

        init(_ gauge: Gauge) { self.gauge = gauge }
        deinit { gauge.isClosed = true }

        public func next() async throws -> Int? {
            gauge.readings += 1
            if gauge.readings == gauge.breach { throw Breach.leak }
            return gauge.readings <= gauge.limit ? gauge.readings : nil
        }
    }

    let limit: Int
    let breach: Int
    public private(set) var readings = 0
    public private(set) var isClosed = false

    public init(limit: Int, breach: Int) { (self.limit, self.breach) = (limit, breach) }
    public func makeAsyncIterator() -> Reader { Reader(self) }
}

public final class Lock: Sendable {
    private let channel = AsyncStream<String?>.makeStream()

    public init() {}
    public var boats: AsyncStream<String?> { channel.stream }
    public func admit(_ boat: String?) { channel.continuation.yield(boat) }
    public func close() { channel.continuation.finish() }
}

private func stream<Element: Sendable>(_ elements: Element...) -> AsyncStream<Element> {
    AsyncStream { stream in
        elements.forEach { stream.yield($0) }
        stream.finish()
    }
}

public func cargo() -> AsyncStream<any Sendable> { stream(1, "two", [3.5]) }
public func berths() -> AsyncStream<(Int8, String)> { stream((1, "one"), (2, "two")) }
public func tolls() -> AsyncStream<Decimal> { stream(1, .nan, 3) }
public func echo(_ number: Int) async -> Int { number }
