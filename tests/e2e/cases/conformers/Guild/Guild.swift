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

public protocol Purse {
    var coins: Int { get set }
    mutating func spend(_ coins: Int)
    mutating func tip()
    subscript(pocket: Int) -> Int { get set }
}
extension Purse {
    public mutating func tip() { spend(1) }
    public mutating func refill() { coins = 10 }
    public mutating func refillLater() async { coins = 20 }
}
/// What the original and the copy hold after the copy has changed four times.
public func splurge(_ purse: any Purse) -> [Int] {
    var copy = purse
    copy.coins += 1
    copy.spend(3)
    copy.tip()
    copy[0] -= 1
    return [purse.coins, copy.coins]
}

public protocol Trade {
    associatedtype Tool
    var grade: String { get }
    static var fee: Int { get }
    func work<Job>(_ job: Job, with tools: [Tool]) -> String
    mutating func rest() -> String
}
extension Trade {
    public var grade: String { "novice" }
    public static var fee: Int { 1 }
    public func work<Job>(_ job: Job, with tools: [Tool]) -> String { "tries" }
    public mutating func rest() -> String { "naps" }
}
public protocol Craft: Trade {}
extension Craft {
    public var grade: String { "journeyman" }
    public static var fee: Int { 2 }
    public func work<Job>(_ job: Job, with tools: [Tool]) -> String {
        tools.isEmpty ? "does \(job)" : "+" + work(job, with: Array(tools.dropFirst()))
    }
    public mutating func rest() -> String { "sleeps" }
}
public protocol Mastery: Craft {}
extension Mastery { public var grade: String { "master" } }
public func hire<T: Trade>(_ worker: T, _ tool: T.Tool) -> String {
    var worker = worker
    return "\(worker.grade) \(T.fee) \(worker.work(7, with: [tool, tool])) \(worker.rest())"
}
