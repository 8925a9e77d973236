public func engaged() -> clutch { clutch(driven: gear_standard(), slip: 4) }
