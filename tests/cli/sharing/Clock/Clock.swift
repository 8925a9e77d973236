import Dispatch
import Units

public func period() -> DispatchTimeInterval { .seconds(5) }
public func tick() -> Tick { Tick(count: 7) }
