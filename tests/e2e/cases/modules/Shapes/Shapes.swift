public struct Label { public var text: String; public init(_ text: String) { self.text = text } }
public protocol Shape { var label: Label { get } }
open class Canvas {
    public init() {}
    open func title() -> Label { Label("canvas") }
    public func show(_ shape: any Shape) -> String { "\(title().text): \(shape.label.text)" }
}
public let Shapes = 2
