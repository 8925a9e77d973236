// The comment of Noted holds a carriage return, Unicode's line breaks, and characters that XML forbids.

/// Ends */ a comment, <b>markup</b> &amp; "quotes", ]]> and <!-- and `a<b` `unclosed.
///
/// </summary><exception cref="X"/> #if false \u0041 \(x) {0}
/// - Parameter a: </param> & `x
///   next line
/// - Parameters:
///   - class: a keyword
/// - Returns: */ "done"
/// - Throws: <never>
public func documented(a: Int, class: Int) -> Int { a + `class` }

/** A block /* nested */ comment
    with   class X {}   and  and  class Y {}   ￿ 🍐 breaks. */
public struct Noted {
    /// 	
    public var a = 1
    /** */
    public init() {}
}
