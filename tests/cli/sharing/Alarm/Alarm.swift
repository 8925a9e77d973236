import Dispatch
import Units

public func describe(_ interval: DispatchTimeInterval) -> String { "\(interval)" }
public func next(_ tick: Tick) -> Pair<Int> { Pair(first: tick.count + 1) }
public func unused(_ group: DispatchGroup) {}
