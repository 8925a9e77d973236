private final class AsyncCursor<Iterator: AsyncIteratorProtocol>: Cursor {
    var iterator: Iterator

    init(_ iterator: Iterator) { self.iterator = iterator }

    /// `request` is a task's context and then the callee that takes each element, and says whether it wants another.
    override func next(_ request: MartletPointer) {
        let receiver = MartletCallee((request + 2 * MemoryLayout<Int>.size)[as: MartletPointer.self])
        // C# holds the cursor while it waits for an element, and ends the iteration by releasing it.
        martletStartTask(request) { [unowned(unsafe) self] in
            var turns: UInt8 = 0
            while var element = try await iterator.next() {
                guard try receiver.offer(1, &element, Bool.self, throwing: true)! else { return false }
                // A sequence that never waits must not keep a thread from other tasks.
                turns &+= 1
                if turns == 0 { await Task.yield() }
            }
            return true
        }
    }
}

enum AsyncSequenceCarrier<Value, Element> {}
extension AsyncSequenceCarrier: MartletCarrier where Value: AsyncSequence, Value.Element == Element {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        arguments[1]!.put(AsyncCursor(arguments[0]![as: Value.self].makeAsyncIterator()) as Cursor)
    }
}

/// Operation 1 makes a sequence that pulls from C#: selector 1 gives the next element, and 2 a new enumerator.
protocol StreamCarrier: MartletCarrier {
    associatedtype Stream

    static func stream(pulling callee: MartletCallee) -> Stream
}

extension StreamCarrier {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        guard operation != 0 else { return arguments[0]!.put(martletMetadata(Stream.self)) }
        arguments[1]!.put(stream(pulling: MartletCallee(arguments[0])))
    }

    static func next<Element>(from callee: MartletCallee, throwing: Bool) async throws -> Element? {
        var none: Void = ()
        return try await callee.callAsync(1, &none, Element?.self, throwing: throwing)!
    }
}

enum AsyncStreamCarrier<Element>: StreamCarrier {
    static func stream(pulling callee: MartletCallee) -> AsyncStream<Element> {
        AsyncStream(unfolding: { (try? await next(from: callee, throwing: false) as Element?) ?? nil })
    }
}

enum AsyncThrowingStreamCarrier<Element>: StreamCarrier {
    static func stream(pulling callee: MartletCallee) -> AsyncThrowingStream<Element, any Error> {
        AsyncThrowingStream(unfolding: { try await next(from: callee, throwing: true) })
    }
}

enum AnyIteratorCarrier<Element>: StreamCarrier {
    static func stream(pulling callee: MartletCallee) -> AnyIterator<Element> {
        AnyIterator {
            var none: Void = ()
            return try! callee.offer(1, &none, Element?.self, throwing: false)!
        }
    }
}

enum AnySequenceCarrier<Element>: StreamCarrier {
    static func stream(pulling callee: MartletCallee) -> AnySequence<Element> {
        AnySequence {
            var none: Void = ()
            let handle = try! callee.offer(2, &none, MartletPointer.self, throwing: false)!
            return AnyIteratorCarrier<Element>.stream(pulling: MartletCallee(handle))
        }
    }
}
