// The standard protocols that a C# type meets much as it does a library's, at the paths below 74.
// The selectors match `StandardProtocols` there.

private enum Selector: Int64 {
    case id = 16, rawValue, fromRawValue, iterator, key
}

extension MartletCallee {
    fileprivate func ask<Arguments, Result>(_ selector: Selector, _ arguments: Arguments) -> Result {
        answer(selector.rawValue, arguments)
    }

    /// For a call that C# never declines, and that may not throw.
    func answer<Arguments, Result>(_ selector: Int64, _ arguments: Arguments) -> Result {
        var arguments = arguments
        return try! offer(selector, &arguments, Result.self, throwing: false)!
    }
}

extension MartletProxy: Identifiable
where
    MartletTags.C7: MartletTag, MartletTags.C7.C4: MartletTag, MartletTags.C7.C4.C0: MartletTag,
    MartletTags.C7.C4.C0.C0: MartletTag, MartletTags.C7.C4.C0.C0.Leaf: Hashable
{
    @_implements(Identifiable, ID) public typealias MartletID = MartletTags.C7.C4.C0.C0.Leaf
    @_implements(Identifiable, id) public var martletID: MartletID { martletCallee.ask(.id, ()) }
}

extension MartletProxy: RawRepresentable
where
    MartletTags.C7: MartletTag, MartletTags.C7.C4: MartletTag, MartletTags.C7.C4.C1: MartletTag,
    MartletTags.C7.C4.C1.C0: MartletTag
{
    @_implements(RawRepresentable, RawValue) public typealias MartletRawValue = MartletTags.C7.C4.C1.C0.Leaf
    @_implements(RawRepresentable, rawValue)
    public var martletRawValue: MartletRawValue { martletCallee.ask(.rawValue, ()) }

    public convenience init?(rawValue: MartletRawValue) {
        guard let instance: MartletProxy = Self.martletCallee.ask(.fromRawValue, rawValue) else { return nil }
        self.init(martletInstance: instance)
    }
}

extension MartletProxy: Sequence
where
    MartletTags.C7: MartletTag, MartletTags.C7.C4: MartletTag, MartletTags.C7.C4.C2: MartletTag,
    MartletTags.C7.C4.C2.C0: MartletTag
{
    @_implements(Sequence, Element) public typealias MartletElement = MartletTags.C7.C4.C2.C0.Leaf
    @_implements(Sequence, Iterator) public typealias MartletIterator = AnyIterator<MartletElement>
    @_implements(Sequence, makeIterator())
    public func martletIterator() -> MartletIterator { martletCallee.ask(.iterator, ()) }
}

extension MartletProxy: CodingKey
where MartletTags.C7: MartletTag, MartletTags.C7.C4: MartletTag, MartletTags.C7.C4.C3: MartletTag {
    @_implements(CodingKey, stringValue) public var martletKey: String { description }
    @_implements(CodingKey, intValue) public var martletNumber: Int? { Int(description) }

    public convenience init?(stringValue: String) { self.init(martletInstance: Self.martletCallee.ask(.key, stringValue)) }

    public convenience init?(intValue: Int) { self.init(stringValue: String(intValue)) }
}
