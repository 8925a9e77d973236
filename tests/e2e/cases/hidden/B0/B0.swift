// Foundation brings termios's constant B0, which hides this module.
import Foundation

public struct Baud {
    public var rate = 9600
    public init() {}
}

public func describe(_ baud: Baud) -> String { "\(baud.rate) baud" }
