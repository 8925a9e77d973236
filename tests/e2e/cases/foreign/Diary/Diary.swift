import Foundation

public func offset(of zone: TimeZone) -> Int { zone.secondsFromGMT(for: Date(timeIntervalSince1970: 0)) }
public func zones() -> [TimeZone?] { [TimeZone(secondsFromGMT: 7200), nil] }
public func describe(_ zone: TimeZone) -> String { "zone" }
public func describe(_ decoder: JSONDecoder) -> String { "decoder" }

extension TimeZone {
    public var isEast: Bool { secondsFromGMT() > 0 }
    public mutating func reset() { self = TimeZone(secondsFromGMT: 0)! }
}

private struct Entry: Decodable { let pageCount: Int }
public func pages(in json: String, with decoder: JSONDecoder) throws -> Int {
    try decoder.decode(Entry.self, from: Data(json.utf8)).pageCount
}

public func doubled(_ interval: DispatchTimeInterval) -> DispatchTimeInterval {
    if case .seconds(let count) = interval { .milliseconds(count * 2000) } else { .never }
}

public func size(of text: String, in encoding: String.Encoding = .utf8) -> Int { text.data(using: encoding)!.count }

#if compiler(>=6.1)
#if canImport(FoundationNetworking)
import FoundationNetworking
#endif
public func line(of request: URLRequest) -> String { "\(request.httpMethod!) \(request.url!.path)" }
#endif
