// Foundation's class Timer hides this module.
import B0
import Foundation

public struct Lap {
    public var bits: Int
    public init(bits: Int) { self.bits = bits }
    public func seconds(at baud: Baud) -> Int { bits / baud.rate }
}
