import Shapes

public protocol Solid: Shape { var volume: Int { get } }
public struct Cube: Solid {
    public init() {}
    public var label: Label { Label("cube") }
    public var volume: Int { 8 }
}
open class Stage: Canvas { public override init() {} }
public func stage() -> Canvas { Stage() }
public func describe(_ solid: any Solid) -> Label { Label("\(solid.label.text) \(solid.volume)") }
extension Label: Shape { public var label: Label { self } }
extension Label { public func loud() -> Label { Label(text.uppercased()) } }
