// An optimised Swift precondition is a bare trap instruction, which would end the process without a word.

#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

private struct SymbolInfo {
    var file: UnsafePointer<CChar>?
    var base: UnsafeRawPointer?
    var symbol: UnsafePointer<CChar>?
    var address: UnsafeRawPointer?
}

private typealias Backtrace = @convention(c) (MartletPointer, Int32) -> Int32
private typealias Locate = @convention(c) (UnsafeRawPointer?, MartletPointer) -> Int32

#if arch(x86_64)
private let trapSignal = SIGILL
#else
private let trapSignal = SIGTRAP
#endif

nonisolated(unsafe) private var previousAction = sigaction()

/// The symbols of the native frames below the handler, one a line. Glibc's module lacks both functions.
private func nativeFrames() -> String {
    let process = dlopen(nil, RTLD_NOW)
    let backtrace = unsafeBitCast(dlsym(process, "backtrace"), to: Backtrace.self)
    let locate = unsafeBitCast(dlsym(process, "dladdr"), to: Locate.self)
    var frames = [UnsafeRawPointer?](repeating: nil, count: 64)
    let count = frames.withUnsafeMutableBytes { backtrace($0.baseAddress!, 64) }
    return frames.prefix(Int(count)).compactMap { frame in
        var info = SymbolInfo()
        _ = withUnsafeMutablePointer(to: &info) { locate(frame, $0) }
        return info.symbol.map { String(cString: $0) }
    }.joined(separator: "\n")
}

/// Reports once and steps aside, so that the instruction traps again into .NET's own handler.
func installTrapHandler() {
    let handler: @convention(c) (Int32) -> Void = { _ in
        sigaction(trapSignal, &previousAction, nil)
        nativeFrames().withCString { hooks.reportTrap($0) }
    }
    var action = sigaction()
    #if canImport(Darwin)
    action.__sigaction_u.__sa_handler = handler
    #else
    action.__sigaction_handler.sa_handler = handler
    #endif
    sigaction(trapSignal, &action, &previousAction)
}
