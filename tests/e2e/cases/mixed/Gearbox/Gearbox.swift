@_cdecl("gearbox_loss") public func loss(_ input: Int, _ isCold: Bool) -> Int { isCold ? input / 10 : 0 }

public func output(of gear: gear) -> Int32 { gear_output(gear, 100) }
public func gears(_ count: gear_count) -> [gear] { (0..<count).map { gear(ratio: 1, teeth: Int32($0)) } }
public func larger(_ first: gear?, _ second: gear?) -> gear? { first ?? second }
public func grow(_ gear: inout gear) { gear.teeth += 1 }
public func teeth(at pointer: UnsafePointer<gear>) -> Int32 { pointer.pointee.teeth }
public func other(_ range: gear_range) -> gear_range { range == gear_low ? gear_high : gear_low }
public func real(_ reading: reading) -> Float { reading.real }
public func filtered(_ filter: gear_filter) -> Int32 { filter(21) }
public func changed(_ change: (gear) -> gear) -> Int32 { change(gear_standard()).teeth }

public protocol Sieve {
    func sift(_ filter: gear_filter) -> Int32
}
public func sifted(_ sieve: any Sieve, _ then: (gear_filter) -> Int32) -> Int32 { sieve.sift { $0 + 1 } + then { $0 * 100 } }

public struct Shaft {
    public var gear: gear
    public var range: gear_range
    public init(gear: gear, range: gear_range) { (self.gear, self.range) = (gear, range) }
}

extension gear {
    public var isLarge: Bool { teeth > 10 }
    public static func small() -> gear { gear(ratio: 1, teeth: 3) }
    public mutating func wear() { teeth -= 1 }
}
