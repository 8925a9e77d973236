import Dispatch

#if canImport(Darwin)
import Darwin

private var isOnMainThread: Bool { pthread_main_np() != 0 }
#else
import Glibc

nonisolated(unsafe) private var mainThread: pthread_t?
private var isOnMainThread: Bool { mainThread == pthread_self() }

/// Serves the main queue for good, as CoreFoundation's run loop would. `dispatchMain()` would end the thread.
/// The queue belongs to the thread that loaded libdispatch, so that one must call this.
@_cdecl("martlet_serve_main_queue")
public func martletServeMainQueue() {
    mainThread = pthread_self()
    let dispatch = dlopen("libdispatch.so", RTLD_NOW | RTLD_NOLOAD)
    let event = unsafeBitCast(
        dlsym(dispatch, "_dispatch_get_main_queue_handle_4CF"), to: (@convention(c) () -> Int32).self)()
    let drain = unsafeBitCast(
        dlsym(dispatch, "_dispatch_main_queue_callback_4CF"), to: (@convention(c) (Int) -> Void).self)
    while true {
        drain(0)
        var waiting = pollfd(fd: event, events: Int16(POLLIN), revents: 0)
        var count: UInt64 = 0
        if poll(&waiting, 1, -1) > 0 { _ = read(event, &count, MemoryLayout.size(ofValue: count)) }
    }
}
#endif

/// Runs a `@MainActor` member's wrapper, from whichever thread.
public func martletOnMain<Result>(_ body: @MainActor () -> Result) -> Result {
    withoutActuallyEscaping(body) { isolated in
        let body = unsafeBitCast(isolated, to: (() -> Result).self)
        if isOnMainThread { return body() }
        var expectation = Expectation.exchange()
        defer { Expectation.current = expectation }
        return DispatchQueue.main.sync {
            Expectation.current = expectation
            defer { expectation = Expectation.exchange() }
            return body()
        }
    }
}

@_cdecl("martlet_on_main")
public func martletRunOnMain(_ body: @convention(c) (MartletPointer) -> Void, _ context: MartletPointer) {
    martletOnMain { body(context) }
}
