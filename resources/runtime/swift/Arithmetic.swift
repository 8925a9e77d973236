// The operators of the numeric protocols. Arguments 0 and 1 are the operands, and 2 is the result.

func arithmetic(_ name: String) -> Any.Type? {
    switch name {
    case "AdditiveArithmetic": AdditiveCarrier<Void>.self
    case "Numeric": NumericCarrier<Void>.self
    case "SignedNumeric": SignedCarrier<Void>.self
    case "BinaryInteger": IntegerCarrier<Void>.self
    default: nil
    }
}

enum AdditiveCarrier<Value> {}
extension AdditiveCarrier: MartletCarrier where Value: AdditiveArithmetic {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        let (left, right) = (arguments[0]![as: Value.self], arguments[1]![as: Value.self])
        arguments[2]!.put(operation == 0 ? left + right : left - right)
    }
}

enum NumericCarrier<Value> {}
extension NumericCarrier: MartletCarrier where Value: Numeric {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        arguments[2]!.put(arguments[0]![as: Value.self] * arguments[1]![as: Value.self])
    }
}

enum SignedCarrier<Value> {}
extension SignedCarrier: MartletCarrier where Value: SignedNumeric {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        arguments[2]!.put(-arguments[0]![as: Value.self])
    }
}

enum IntegerCarrier<Value> {}
extension IntegerCarrier: MartletCarrier where Value: BinaryInteger {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        let (left, result) = (arguments[0]![as: Value.self], arguments[2]!)
        var right: Value { arguments[1]![as: Value.self] }
        switch operation {
        case 0: result.put(left / right)
        case 1: result.put(left % right)
        case 2: result.put(left & right)
        case 3: result.put(left | right)
        case 4: result.put(left ^ right)
        case 5: result.put(left << arguments[1]![as: Int32.self])
        case 6: result.put(left >> arguments[1]![as: Int32.self])
        default: result.put(Int64(exactly: left))
        }
    }
}
