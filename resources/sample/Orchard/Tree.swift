/// A place in the orchard, in metres from the gate.
public struct Spot {
    /// Metres to the east.
    public var east: Double
    /// Metres to the north.
    public var north: Double

    /// Makes a spot.
    public init(east: Double, north: Double) {
        self.east = east
        self.north = north
    }

    /// The straight distance to another spot, in metres.
    public func distance(to other: Spot) -> Double {
        let (across, along) = (other.east - east, other.north - north)
        return (across * across + along * along).squareRoot()
    }
}

/// Why a harvest failed.
public enum HarvestError: Error {
    /// The tree is not yet three years old.
    case tooYoung
    /// The basket has no room left.
    case basketFull
}

/// A fruit tree.
open class Tree {
    /// The variety that it bears.
    public let variety: String
    /// Where it stands.
    public let spot: Spot
    /// Its age in years.
    public private(set) var age = 0
    /// What the grower calls it, if anything.
    public var nickname: String?

    /// Plants a sapling.
    public init(variety: String, at spot: Spot) {
        self.variety = variety
        self.spot = spot
    }

    /// Lets some years pass.
    public func grow(years: Int = 1) { age += years }

    /// Picks this year's crop.
    /// - Returns: One fruit for each year of the tree's age.
    /// - Throws: `HarvestError.tooYoung` before its third year.
    open func harvest() throws -> [Fruit] {
        guard age >= 3 else { throw HarvestError.tooYoung }
        return (0..<age).map { Fruit(variety: variety, grams: 120 + 15 * Double($0)) }
    }
}

/// A tree trained flat against a wall, where its fruit grows larger.
public final class Espalier: Tree {
    /// Picks this year's crop, which is a fifth heavier than another tree's.
    public override func harvest() throws -> [Fruit] {
        try super.harvest().map { Fruit(variety: $0.variety, grams: $0.grams * 1.2) }
    }
}
