// Generic types whose layout Swift's stable ABI fixes. C# reads and writes them itself, since generic code would look
// up metadata for each value.

enum SliceCarrier<Element>: MartletCarrier {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        arguments[0]!.put(martletMetadata(ArraySlice<Element>.self))
    }
}

enum ResultCarrier<Success, Failure> {}
extension ResultCarrier: MartletCarrier where Failure: Error {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        arguments[0]!.put(martletMetadata(Result<Success, Failure>.self))
    }
}

/// Operation 0 yields the metadata of `Range`, 1 that of `ClosedRange`, and 2 whether two bounds are in order.
enum RangeCarrier<Bound> {}
extension RangeCarrier: MartletCarrier where Bound: Comparable {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        switch operation {
        case 0: arguments[0]!.put(martletMetadata(Range<Bound>.self))
        case 1: arguments[0]!.put(martletMetadata(ClosedRange<Bound>.self))
        default: arguments[2]!.put(arguments[0]![as: Bound.self] <= arguments[1]![as: Bound.self])
        }
    }
}
