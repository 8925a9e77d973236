// swift-tools-version: 5.9
import PackageDescription

// Only with this feature can a library return a span.
let package = Package(
    name: "Library", products: [.library(name: "Library", targets: ["Library"])],
    targets: [.target(name: "Library", path: "Sources", swiftSettings: [.enableExperimentalFeature("Lifetimes")])])
