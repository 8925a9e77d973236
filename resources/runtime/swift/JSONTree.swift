/// Carries a C# object's JSON to and from any self-describing encoder or decoder.
enum JSONTree: Codable {
    case null
    case scalar(any Codable)
    case array([JSONTree])
    case object([String: JSONTree])

    init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        func scalar(_ type: (some Codable).Type) -> JSONTree? { (try? container.decode(type)).map(JSONTree.scalar) }

        if container.decodeNil() {
            self = .null
        } else if let object = try? container.decode([String: JSONTree].self) {
            self = .object(object)
        } else if let array = try? container.decode([JSONTree].self) {
            self = .array(array)
        } else if let number = scalar(Bool.self) ?? scalar(Int64.self) ?? scalar(UInt64.self) ?? scalar(Double.self) {
            self = number
        } else {
            self = .scalar(try container.decode(String.self))
        }
    }

    func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .null: try container.encodeNil()
        case .scalar(let value): try container.encode(value)
        case .array(let items): try container.encode(items)
        case .object(let members): try container.encode(members)
        }
    }
}
