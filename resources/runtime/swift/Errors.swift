/// What a wrapper throws where Swift would trap. C# raises its own exception for it.
enum MartletRefusal: Error {
    case indexOutOfRange
}

public func martletCheck<Items: Collection>(_ index: Items.Index, in items: Items) throws {
    guard index >= items.startIndex, index < items.endIndex else { throw MartletRefusal.indexOutOfRange }
}

public func martletCheck<Items: Collection>(_ range: Range<Items.Index>, in items: Items) throws {
    guard range.lowerBound >= items.startIndex, range.upperBound <= items.endIndex else {
        throw MartletRefusal.indexOutOfRange
    }
}

/// The error that C# threw, where `member` declares a typed throw.
public func martletTyped<Failure: Error>(_ error: any Error, _: Failure.Type, _ member: String) -> Failure {
    guard let failure = error as? Failure else {
        fatalError("C# threw \(error) in \(member), which Swift declares as throwing only \(Failure.self)")
    }
    return failure
}

@_cdecl("martlet_error_message")
public func martletErrorMessage(_ error: MartletPointer, _ result: MartletPointer) {
    result.put(message(of: error[as: (any Error).self]))
}

/// Lets a `rethrows` witness throw what C# threw: `martletRethrow(error) { throw $0 }`.
public func martletRethrow(_ error: any Error, _ rethrow: (any Error) throws -> Never) rethrows -> Never {
    try rethrow(error)
}
