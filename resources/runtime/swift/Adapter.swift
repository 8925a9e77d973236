/// An NSObject that stands for a C# object under one protocol, where Objective-C would not see a proxy's conformance.
public protocol MartletAdapter: MartletPeer {
    init(martletCallee: MartletCallee)
}

@_cdecl("martlet_adapter")
public func martletAdapter(_ type: MartletPointer, _ handle: MartletPointer) -> MartletPointer {
    MartletPointer(retaining: (type.asType as! any MartletAdapter.Type).init(martletCallee: MartletCallee(handle)))
}
