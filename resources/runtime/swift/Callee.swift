#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// The functions through which Swift reaches C#. The order is that of `Hooks` there.
struct Hooks {
    /// Takes a handle, the sender, a selector, the arguments, the result and the error.
    let invoke:
        @convention(c) (MartletPointer, MartletPointer?, Int64, MartletPointer, MartletPointer, MartletPointer?) ->
            Int32
    let release: @convention(c) (MartletPointer) -> Void
    /// The handle that serves a proxy type's static requirements.
    let findType: @convention(c) (MartletPointer) -> MartletPointer
    /// Takes a task's handle, and its result or its error.
    let complete: @convention(c) (MartletPointer, MartletPointer?, MartletPointer?) -> Void
    let reportTrap: @convention(c) (UnsafePointer<CChar>) -> Void
}

nonisolated(unsafe) private(set) var hooks: Hooks!

@_cdecl("martlet_start")
public func martletStart(_ table: MartletPointer) {
    hooks = table[as: Hooks.self]
    installTrapHandler()
}

enum Outcome: Int32 {
    case returned, threw, declined
}

/// What C# announces just before it calls down: that this object's next call of this member is a `base` call,
/// which must not come up again, or, with the selector 0, that the next subclass instance is this object's.
struct Expectation: Equatable, @unchecked Sendable {
    var handle: MartletPointer?
    var selector: Int64 = 0

    private static let keys: (handle: pthread_key_t, selector: pthread_key_t) = {
        var keys = (pthread_key_t(), pthread_key_t())
        pthread_key_create(&keys.0, nil)
        pthread_key_create(&keys.1, nil)
        return keys
    }()

    static var current: Expectation {
        get {
            guard let handle = pthread_getspecific(keys.handle) else { return Expectation() }
            return Expectation(handle: handle, selector: Int64(Int(bitPattern: pthread_getspecific(keys.selector))))
        }
        set {
            pthread_setspecific(keys.handle, newValue.handle)
            pthread_setspecific(keys.selector, UnsafeRawPointer(bitPattern: Int(newValue.selector)))
        }
    }

    static func exchange(_ next: Expectation = Expectation()) -> Expectation {
        defer { current = next }
        return current
    }
}

/// Returns the handle of the expectation that it replaces, which Swift has not used.
@_cdecl("martlet_expect")
public func martletExpect(_ handle: MartletPointer?, _ selector: Int64) -> MartletPointer? {
    Expectation.exchange(Expectation(handle: handle, selector: selector)).handle
}

/// What Swift can call in C#. The arguments are one value or a tuple, whose layout C# works out from their types.
public protocol MartletTarget {
    /// False if C# leaves the call to Swift's own implementation.
    func invoke(
        _ selector: Int64, _ arguments: MartletPointer, _ result: MartletPointer, _ throwing: Bool, _ sender: AnyObject?
    ) throws -> Bool
}

// `unopened` is as in `put`: a lone argument may be an existential.
extension MartletTarget {
    /// For a closure of a concrete type. This is quick only where it is specialised, and it is slow to compile.
    @inlinable @inline(__always)
    public func call<Arguments, Result>(
        _ selector: Int64, _ arguments: inout Arguments, _: Result.Type, throwing: Bool,
        unopened _: UnsafePointer<Arguments>? = nil
    ) throws -> Result {
        try withUnsafeTemporaryAllocation(byteCount: MemoryLayout<Result>.stride, alignment: 16) { room in
            let result = room.baseAddress.unsafelyUnwrapped
            let returned = try withUnsafeMutablePointer(to: &arguments) { try invoke(selector, $0, result, throwing, nil) }
            precondition(returned, "C# declined the call of a closure")
            return result.take(as: Result.self)
        }
    }

    /// For any other call. Nil if C# declines.
    @_transparent
    public func offer<Arguments, Result>(
        _ selector: Int64, _ arguments: inout Arguments, _: Result.Type, throwing: Bool, from sender: AnyObject? = nil,
        unopened _: UnsafePointer<Arguments>? = nil
    ) throws -> Result? {
        var room = Room()
        return try exchange(selector, at: &arguments, &room, throwing, sender)
    }

    // The standard library's functions for pointers take closures, and unspecialised they look up metadata each time.
    @usableFromInline @_transparent
    func exchange<Arguments, Result>(
        _ selector: Int64, at arguments: UnsafeMutablePointer<Arguments>, _ room: MartletPointer, _ throwing: Bool,
        _ sender: AnyObject?
    ) throws -> Result? {
        try exchange(selector, arguments, room, throwing, sender)
    }

    /// All members with one type of result share a copy of this.
    @inlinable @inline(never)
    func exchange<Result>(
        _ selector: Int64, _ arguments: MartletPointer, _ room: MartletPointer, _ throwing: Bool, _ sender: AnyObject?
    ) throws -> Result? {
        let size = MemoryLayout<Result>.size
        let result = size <= MemoryLayout<Room>.size ? room : .allocate(byteCount: size, alignment: 16)
        defer { if result != room { result.deallocate() } }
        guard try invoke(selector, arguments, result, throwing, sender) else { return nil }
        return result.take(as: Result.self)
    }
}

/// Arguments whose closures are already in the form that generic code takes. Swift 6.0 can crash if it has to convert
/// those of an `inout` value.
@frozen
public struct MartletConverted<Value> {
    public var value: Value

    @inlinable
    public init(_ value: Value) { self.value = value }
}

/// Enough for most results, and aligned for any.
@usableFromInline typealias Room = SIMD8<Int64>

/// A C# delegate or object that Swift may keep.
public final class MartletCallee: MartletTarget, @unchecked Sendable {
    let handle: MartletPointer?
    private let ownsHandle: Bool

    public init(_ handle: MartletPointer?, owning: Bool = true) {
        self.handle = handle
        ownsHandle = owning
    }

    deinit {
        if ownsHandle, let handle { hooks.release(handle) }
    }

    public static var isExpected: Bool {
        let expectation = Expectation.current
        return expectation.handle != nil && expectation.selector == 0
    }

    /// For an instance that Swift makes by itself, this declines every call.
    public static func expected() -> MartletCallee { MartletCallee(isExpected ? Expectation.exchange().handle : nil) }

    public func invoke(
        _ selector: Int64, _ arguments: MartletPointer, _ result: MartletPointer, _ throwing: Bool, _ sender: AnyObject?
    ) throws -> Bool {
        guard let handle else { return false }
        if Expectation.current == Expectation(handle: handle, selector: selector) {
            Expectation.current = Expectation()
            return false
        }
        var error: (any Error)?
        let outcome = withUnsafeMutablePointer(to: &error) { error in
            let sender = sender.map { Unmanaged.passUnretained($0).toOpaque() }
            return hooks.invoke(handle, sender, selector, arguments, result, throwing ? error : nil)
        }
        if let error { throw error }
        return withExtendedLifetime(self) { outcome == Outcome.returned.rawValue }
    }
}

/// A C# delegate that does not outlive the call that it is passed to. It is a `SwiftCallback` on C#'s stack.
@frozen
public struct MartletCallback: MartletTarget {
    /// The first word of that. It takes the callback, the arguments, the result and the error.
    @usableFromInline
    typealias Entry = @convention(c) (MartletPointer, MartletPointer, MartletPointer, MartletPointer?) -> Void

    @usableFromInline let address: MartletPointer

    @inlinable
    public init(_ address: MartletPointer) { self.address = address }

    @inlinable @inline(__always)
    public func invoke(
        _: Int64, _ arguments: MartletPointer, _ result: MartletPointer, _ throwing: Bool, _: AnyObject?
    ) throws -> Bool {
        var error: (any Error)?
        withUnsafeMutablePointer(to: &error) {
            address.load(as: Entry.self)(address, arguments, result, throwing ? $0 : nil)
        }
        if let error { throw error }
        return true
    }
}

/// A Swift object that stands for a C# one.
public protocol MartletPeer: AnyObject {
    var martletCallee: MartletCallee { get }
}

@_cdecl("martlet_is_peer_type")
public func martletIsPeerType(_ type: MartletPointer) -> Bool { type.asType is any MartletPeer.Type }

@_cdecl("martlet_peer_handle")
public func martletPeerHandle(_ object: MartletPointer) -> MartletPointer? {
    let object = object.object(as: AnyObject.self)
    return ((object as? MartletProxyBase)?.martletCallee ?? (object as! any MartletPeer).martletCallee).handle
}
