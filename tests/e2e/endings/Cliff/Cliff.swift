@inline(never)
public func element(of values: [Int], at index: Int) -> Int { values[index] }

public protocol Guide { func lead() -> Int }
public func follow(_ guide: any Guide) -> Int { guide.lead() }
