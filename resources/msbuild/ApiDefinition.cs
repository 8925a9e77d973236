// A binding project must have an Objective-C API definition. Martlet's bindings need none, so this one is empty.
