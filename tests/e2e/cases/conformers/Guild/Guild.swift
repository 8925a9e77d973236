public protocol Roster<Element>: Sequence { var title: String { get } }
public protocol Scores: Sequence where Element == Int {}
public protocol Member: Identifiable { var name: String { get } }
public protocol Rank: RawRepresentable where RawValue == Int64 {}
public protocol Source { associatedtype Element; associatedtype ID; func take(_ id: ID) -> Element }

public func list<R: Roster>(_ roster: R) -> String { roster.title + ": " + roster.map { "\($0)" }.joined(separator: " ") }
public func total(_ scores: any Scores) -> Int { scores.reduce(0, +) }
public func distinct<M: Member>(_ members: [M]) -> Int { Set(members.map(\.id)).count }
public func promote<R: Rank>(_ rank: R) -> R? { R(rawValue: rank.rawValue + 1) }
public func spell<K: CodingKey>(_ key: K) -> String { K(stringValue: key.stringValue + "!")!.stringValue }
public func draw<S: Source>(_ source: S, _ id: S.ID) -> S.Element { source.take(id) }
public func isSequence(_ value: Any) -> Bool { value is any Sequence }
