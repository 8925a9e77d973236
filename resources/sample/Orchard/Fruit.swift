/// How far a fruit has come.
public enum Ripeness: Int {
    /// Too early to pick.
    case green
    /// Just right.
    case ripe
    /// Good for cider.
    case overripe

    /// Whether the fruit can go to market.
    public var isSaleable: Bool { self == .ripe }
}

/// One piece of fruit.
public struct Fruit {
    /// The variety, such as "Cox".
    public var variety: String
    /// The weight in grams.
    public var grams: Double
    /// How ripe it was when it was picked.
    public var ripeness: Ripeness

    /// Makes a fruit.
    /// - Parameters:
    ///   - variety: The variety's name.
    ///   - grams: The weight in grams.
    ///   - ripeness: How ripe it is.
    public init(variety: String, grams: Double = 150, ripeness: Ripeness = .ripe) {
        self.variety = variety
        self.grams = grams
        self.ripeness = ripeness
    }

    /// A line for a market stall.
    public func label() -> String { "\(variety), \(Int(grams)) g" }
}

/// The juice that some fruit gives.
/// - Parameters:
///   - grams: The weight of the fruit.
///   - efficiency: The share of that weight which the press gets out.
/// - Returns: The volume in litres.
public func litresOfJuice(grams: Double, efficiency: Double = 0.7) -> Double {
    grams * efficiency / 1000
}
