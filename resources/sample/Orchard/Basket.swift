/// Carries fruit to market.
public final class Basket {
    /// How many pieces fit.
    public let capacity: Int
    /// What is in it, in the order of picking.
    public private(set) var contents: [Fruit] = []

    /// Makes an empty basket.
    public init(capacity: Int = 12) { self.capacity = capacity }

    /// The weight of the contents in grams.
    public var totalGrams: Double { contents.reduce(0) { $0 + $1.grams } }

    /// The heaviest piece, or `nil` if the basket is empty.
    public var heaviest: Fruit? { contents.max { $0.grams < $1.grams } }

    /// Puts a piece in.
    /// - Throws: `HarvestError.basketFull` if there is no room.
    public func add(_ fruit: Fruit) throws {
        guard contents.count < capacity else { throw HarvestError.basketFull }
        contents.append(fruit)
    }

    /// The varieties in the basket, sorted, each once.
    public func varieties() -> [String] { Set(contents.map(\.variety)).sorted() }

    /// Packs the contents in the old way.
    public func crate() -> LegacyCrate { LegacyCrate(count: contents.count) }
}

/// The wooden crate that baskets replaced.
public final class LegacyCrate {
    /// How many pieces it holds.
    public let count: Int

    /// Nails a crate shut.
    public init(count: Int) { self.count = count }
}
