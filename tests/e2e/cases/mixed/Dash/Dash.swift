import Gearbox

/// Gearbox's C calls this, though this module imports Gearbox.
@_cdecl("dash_light") public func light() -> Int32 { 7 }

public func shown(_ gear: gear) -> String { "\(gear.teeth) teeth, light \(gear_warning())" }
