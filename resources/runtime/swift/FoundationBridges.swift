// The essentials spare an app the loading of ICU.
#if canImport(FoundationEssentials)
import FoundationEssentials
#else
import Foundation
#endif

func foundationBridge(_ name: String) -> Any.Type? {
    switch name {
    case "Data": DataBridge.self
    case "Date": DateBridge.self
    case "URL": URLBridge.self
    case "UUID": UUIDBridge.self
    case "Decimal": DecimalBridge.self
    default: nil
    }
}

enum DataBridge: Bridge {
    static func value(_ wire: [UInt8]) -> Data? { Data(wire) }
    static func wire(_ value: Data) -> [UInt8] { [UInt8](value) }
}

enum DateBridge: Bridge {
    static func value(_ wire: Double) -> Date? { Date(timeIntervalSinceReferenceDate: wire) }
    static func wire(_ value: Date) -> Double { value.timeIntervalSinceReferenceDate }
}

enum URLBridge: Bridge {
    static func value(_ wire: String) -> URL? { URL(string: wire) }
    static func wire(_ value: URL) -> String { value.absoluteString }
}

enum UUIDBridge: Bridge {
    static func value(_ wire: (UInt64, UInt64)) -> UUID? { UUID(uuid: unsafeBitCast(wire, to: uuid_t.self)) }
    static func wire(_ value: UUID) -> (UInt64, UInt64) { unsafeBitCast(value.uuid, to: (UInt64, UInt64).self) }
}

enum DecimalBridge: Bridge {
    static func value(_ wire: String) -> Decimal? { Decimal(string: wire) }
    static func wire(_ value: Decimal) -> String { value.description }
}

func message(of error: any Error) -> String {
    (error as? any LocalizedError)?.errorDescription ?? String(describing: error)
}

func encodeJSON(_ value: some Encodable) throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return String(decoding: try encoder.encode(value), as: UTF8.self)
}

func decodeJSON<Value: Decodable>(_ text: String) throws -> Value {
    try JSONDecoder().decode(Value.self, from: Data(text.utf8))
}
