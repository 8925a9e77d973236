/// A tree of types that C# composes for each of its own types, to say which protocols that type meets.
/// Each protocol has a path of its own, and a proxy conforms where the leaf at that path is the protocol.
/// The leaves just below it are its associated types. The paths below `C7` are the runtime's.
/// The branches are unconstrained, because the compiler would search a recursive tree breadth first.
public protocol MartletTag {
    associatedtype C0
    associatedtype C1
    associatedtype C2
    associatedtype C3
    associatedtype C4
    associatedtype C5
    associatedtype C6
    associatedtype C7
    associatedtype Leaf
}

enum Tag<C0, C1, C2, C3, C4, C5, C6, C7, Leaf>: MartletTag {}

/// The selectors that every C# object answers. They match `ManagedType.Standard` there.
private enum Standard: Int64 {
    case equals = 1, hash, compare, describe, encode, decode, unshare
}

public class MartletProxyBase: MartletPeer, @unchecked Sendable {
    public let martletCallee: MartletCallee

    /// Whether its C# object has to be copied before a shared proxy changes.
    let isValue: Bool

    required init(callee: MartletCallee, isValue: Bool) { (martletCallee, self.isValue) = (callee, isValue) }

    /// Serves the static requirements.
    public static var martletCallee: MartletCallee { MartletCallee(hooks.findType(metadata(self)), owning: false) }
}

/// A C# object, as Swift holds it.
public final class MartletProxy<MartletTags: MartletTag>: MartletProxyBase, MartletTagged, @unchecked Sendable {
    private func ask<Arguments, Result>(_ selector: Standard, _ arguments: Arguments) -> Result {
        martletCallee.answer(selector.rawValue, arguments)
    }
}

/// A proxy. Only in a protocol's extension can a class assign to `self`, so its mutating witnesses are there.
public protocol MartletTagged {
    associatedtype MartletTags: MartletTag
}

extension MartletTagged {
    /// Lets an initializer yield an instance that exists already.
    public init(martletInstance: Self) { self = martletInstance }

    public var martletProxy: MartletProxy<MartletTags> {
        get { self as! MartletProxy<MartletTags> }
        set { self = newValue as! Self }
    }

    /// The C# object to change, which is a new one if it has value semantics and is shared.
    public mutating func martletUnshared() -> MartletCallee { withUnsafeMutablePointer(to: &self) { unshare($0) } }
}

/// It takes no reference of its own, since C# counts them.
private func unshare(_ variable: MartletPointer) -> MartletCallee {
    let (callee, isValue) = variable[as: Unmanaged<MartletProxyBase>.self]._withUnsafeGuaranteedRef {
        ($0.martletCallee, $0.isValue)
    }
    guard isValue else { return callee }
    callee.answer(Standard.unshare.rawValue, variable) as Void
    return variable[as: MartletProxyBase.self].martletCallee
}

extension MartletProxy: Hashable, CustomStringConvertible, CustomDebugStringConvertible {
    public static func == (left: MartletProxy, right: MartletProxy) -> Bool { left.ask(.equals, right) }

    @_disfavoredOverload
    public func hash(into hasher: inout Hasher) { hasher.combine(ask(.hash, ()) as Int32) }

    public var description: String { ask(.describe, ()) }
    public var debugDescription: String { description }
}

extension MartletProxy: Comparable
where MartletTags.C7: MartletTag, MartletTags.C7.C0: MartletTag, MartletTags.C7.C0.Leaf == Bool {
    public static func < (left: MartletProxy, right: MartletProxy) -> Bool { (left.ask(.compare, right) as Int32) < 0 }
}

extension MartletProxy: Error
where MartletTags.C7: MartletTag, MartletTags.C7.C1: MartletTag, MartletTags.C7.C1.Leaf == Bool {}

extension MartletProxy: Encodable
where MartletTags.C7: MartletTag, MartletTags.C7.C2: MartletTag, MartletTags.C7.C2.Leaf == Bool {
    public func encode(to encoder: any Encoder) throws {
        var arguments: Void = ()
        let text = try martletCallee.offer(Standard.encode.rawValue, &arguments, String.self, throwing: true)!
        try (decodeJSON(text) as JSONTree).encode(to: encoder)
    }
}

extension MartletProxy: Decodable
where MartletTags.C7: MartletTag, MartletTags.C7.C3: MartletTag, MartletTags.C7.C3.Leaf == Bool {
    public convenience init(from decoder: any Decoder) throws {
        var text = try encodeJSON(JSONTree(from: decoder))
        let selector = Standard.decode.rawValue
        self.init(martletInstance: try Self.martletCallee.offer(selector, &text, MartletProxy.self, throwing: true)!)
    }
}

@_cdecl("martlet_proxy_type")
public func martletProxyType(_ tag: MartletPointer) -> MartletPointer {
    func open<Tag: MartletTag>(_: Tag.Type) -> MartletPointer { martletMetadata(MartletProxy<Tag>.self) }
    let type = tag.asType as! any MartletTag.Type
    return open(type)
}

@_cdecl("martlet_proxy")
public func martletProxy(_ type: MartletPointer, _ handle: MartletPointer, _ isValue: Bool) -> MartletPointer {
    let type = unsafeBitCast(type, to: MartletProxyBase.Type.self)
    return MartletPointer(retaining: type.init(callee: MartletCallee(handle), isValue: isValue))
}
