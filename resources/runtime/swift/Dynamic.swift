// What C# asks about a value whose type it learns at run time.

private func load(_ type: MartletPointer, _ value: MartletPointer) -> Any {
    func open<Value>(_: Value.Type) -> Any { value[as: Value.self] }
    return _openExistential(type.asType, do: open)
}

private protocol Wrapper {
    var wrapped: Any? { get }
}

extension Optional: Wrapper {
    var wrapped: Any? { map { $0 } }
}

extension AnyHashable: Wrapper {
    var wrapped: Any? { base }
}

/// The type of what an existential holds, inside any optionals. Nil if that is nil.
@_cdecl("martlet_unwrapped_type")
public func martletUnwrappedType(_ type: MartletPointer, _ value: MartletPointer) -> MartletPointer? {
    var held = load(type, value)
    while Swift.type(of: held) is any Wrapper.Type {
        guard let inner = (held as! any Wrapper).wrapped else { return nil }
        held = inner
    }
    return metadata(Swift.type(of: held))
}

@_cdecl("martlet_type_name")
public func martletTypeName(_ type: MartletPointer, _ isQualified: Bool, _ result: MartletPointer) {
    result.put(_typeName(type.asType, qualified: isQualified))
}

@_cdecl("martlet_object_type")
public func martletObjectType(_ object: MartletPointer) -> MartletPointer {
    metadata(type(of: object.object(as: AnyObject.self)))
}

@_cdecl("martlet_superclass")
public func martletSuperclass(_ type: MartletPointer) -> MartletPointer? {
    _getSuperclass(type.asType).map(metadata)
}

@_cdecl("martlet_is_class")
public func martletIsClass(_ type: MartletPointer) -> Bool { type.asType is AnyClass }

/// That of a Sequence or an AsyncSequence.
@_cdecl("martlet_element_type")
public func martletElementType(_ type: MartletPointer) -> MartletPointer? {
    func element<Items: Sequence>(_: Items.Type) -> MartletPointer { martletMetadata(Items.Element.self) }
    func asyncElement<Items: AsyncSequence>(_: Items.Type) -> MartletPointer { martletMetadata(Items.Element.self) }
    if let sequence = type.asType as? any Sequence.Type { return element(sequence) }
    guard let sequence = type.asType as? any AsyncSequence.Type else { return nil }
    return asyncElement(sequence)
}
