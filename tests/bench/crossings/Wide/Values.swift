// The library types that C# has a twin for.

import Foundation

public struct Entry: Codable {
    public var number = 1
    public var text = "sixteen letters."

    public init() {}
}

public actor Counter {
    public init() {}
    public func next(_ value: Int) -> Int { value &+ 1 }
}

public func passData(_ data: Data) -> Data { data }
public func passSlice(_ bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> { bytes }
public func passDate(_ date: Date) -> Date { date }
public func passAddress(_ url: URL) -> URL { url }
public func passIdentifier(_ identifier: UUID) -> UUID { identifier }
public func passDecimal(_ number: Decimal) -> Decimal { number }
public func passDuration(_ duration: Duration) -> Duration { duration }
public func passCharacter(_ character: Character) -> Character { character }
public func passRange(_ range: Range<Int>) -> Range<Int> { range }
public func passResult(_ result: Result<Int, Fault>) -> Result<Int, Fault> { result }
public func renew(_ text: inout String) { text = "sixteen letters." }
public func read(_ note: Note, at path: KeyPath<Note, Int>) -> Int { note[keyPath: path] }
public func adder() -> (Int) -> Int { { $0 &+ 1 } }
@MainActor public func onMainActor(_ value: Int) -> Int { value &+ 1 }
