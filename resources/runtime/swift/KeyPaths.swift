/// Any root, with a subscript that C# serves. It has the root's layout, so its key paths serve as the root's.
private struct Rooted<Root> {
    var root: Root

    subscript<Value>(_ accessors: Accessors<Value>) -> Value {
        get { accessors.callee.answer(1, (root, ())) }
        set { root = accessors.callee.answer(2, (root, newValue)) }
    }

    subscript<Value>(shared accessors: Accessors<Value>) -> Value {
        get { self[accessors] }
        nonmutating set { _ = accessors.callee.answer(2, (root, newValue)) as Root }
    }
}

private struct Accessors<Value>: Hashable {
    let callee: MartletCallee

    static func == (left: Self, right: Self) -> Bool { left.callee === right.callee }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(callee)) }
}

/// Operations 1 and 2 make a key path that calls C#, the second with reference semantics. 3 reads and 4 writes through one.
enum KeyPathCarrier<Root, Value>: MartletCarrier {
    static func call(_ operation: Int, _ arguments: MartletArguments) {
        guard operation > 2 else {
            let accessors = Accessors<Value>(callee: MartletCallee(arguments[0]))
            let path: AnyKeyPath = operation == 1 ? \Rooted<Root>.[accessors] : \Rooted<Root>.[shared: accessors]
            return arguments[1]!.put(path)
        }
        let root = arguments[1]!
        if operation == 3 {
            arguments[2]!.put(root[as: Root.self][keyPath: arguments[0]![as: KeyPath<Root, Value>.self]])
        } else {
            root[as: Root.self][keyPath: arguments[0]![as: WritableKeyPath<Root, Value>.self]] =
                arguments[2]![as: Value.self]
        }
    }
}
