public final class Key {
    public let cut: Int
    public init(cut: Int) { self.cut = cut }
}

/// Stands for a class that an Objective-C binding project wraps.
public final class Ring {
    public init() {}
}

/// Stands for a struct that another tool has bound.
public struct Fob {
    public var code = 7
    public init() {}
}
