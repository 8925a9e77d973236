/// The address of a Swift value's native storage. Arguments are borrowed; results are initialized by the callee.
public typealias MartletPointer = UnsafeMutableRawPointer

extension UnsafeMutableRawPointer {
    @inlinable @inline(__always)
    public subscript<T: ~Copyable>(as type: T.Type) -> T {
        @_transparent unsafeAddress { UnsafePointer(assumingMemoryBound(to: T.self)) }
        @_transparent nonmutating unsafeMutableAddress { assumingMemoryBound(to: T.self) }
    }

    /// `unopened` keeps Swift from opening an existential, which would store what is inside it instead.
    @_transparent
    public func put<T: ~Copyable>(_ value: consuming T, unopened _: UnsafePointer<T>? = nil) {
        assumingMemoryBound(to: T.self).initialize(to: value)
    }

    @_transparent
    public func take<T: ~Copyable>(as type: T.Type) -> T {
        assumingMemoryBound(to: T.self).move()
    }

    /// The object that this points to, where a reference travels by value. C# holds it for the length of the call.
    @_transparent
    public func object<T: AnyObject>(as type: T.Type) -> T {
        Unmanaged<T>.fromOpaque(self)._withUnsafeGuaranteedRef { $0 }
    }

    var asType: Any.Type { unsafeBitCast(self, to: Any.Type.self) }

    init(retaining object: AnyObject) { self = Unmanaged.passRetained(object).toOpaque() }
}

@_transparent
public func martletMetadata<T: ~Copyable>(_ type: T.Type) -> MartletPointer {
    unsafeBitCast(type, to: MartletPointer.self)
}

func metadata(_ type: Any.Type) -> MartletPointer { unsafeBitCast(type, to: MartletPointer.self) }

@_cdecl("martlet_retain")
public func martletRetain(_ object: MartletPointer) { _ = Unmanaged<AnyObject>.fromOpaque(object).retain() }

@_cdecl("martlet_release")
public func martletRelease(_ object: MartletPointer) { Unmanaged<AnyObject>.fromOpaque(object).release() }

extension Optional {
    /// Names a type that an expression cannot spell.
    @_transparent
    public var martletWrapped: Wrapped.Type { Wrapped.self }
}
