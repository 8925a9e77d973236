using System.Reflection;
using System.Xml.Linq;
using Hostile;
#pragma warning disable CS0618

var docs = XDocument.Load(System.IO.Path.Combine(AppContext.BaseDirectory, "Hostile.xml"));
XElement DocsOf(string name) => docs.Descendants("member").First(member => member.Attribute("name")!.Value.Contains(name));
var documented = DocsOf("Globals.Documented");
Check.Equal("Ends */ a comment, <b>markup</b> &amp; \"quotes\", ]]> and <!-- and a<b `unclosed.", documented.Element("summary")!.Value);
Check.Items("</param> & `x next line,a keyword", documented.Elements("param").Select(element => element.Value));
Check.Items("<never>", documented.Elements("exception").Select(element => element.Value));
Check.Equal("</summary><exception cref=\"X\"/> #if false \\u0041 \\(x) {0}", documented.Element("remarks")!.Value);
Check.Items("A,block,/*,nested,*/,comment,with,class,X,{},and,and,class,Y,{},🍐,breaks.",
    DocsOf("T:Hostile.Noted").Value.Split([' ', '\n'], StringSplitOptions.RemoveEmptyEntries));

string? MessageOf(MemberInfo? member) => member!.GetCustomAttribute<ObsoleteAttribute>()!.Message;
Check.Equal("Say \"no\" */ \\ \r\nnext\u2028\u0085\0 <b>&amp; {0} 🍐", MessageOf(typeof(Globals).GetMethod("Escaped")));
Check.Equal("two\n\"lines\" joined", MessageOf(typeof(Globals).GetMethod("Long")));
Check.Equal("*/ \"\n", MessageOf(typeof(IFormer)));
Check.Equal("\")] class X {} //", MessageOf(typeof(Mark).GetField("Old")));
Check.Equal("q\"*/\n", Mark.Odd.RawValue);
Check.Equal("a\"b\n*/ \u2028", Globals.UD83CuDF50());

// By reflection, since older compilers leave these out.
object? Call(string name, params object?[] arguments) => typeof(Globals).GetMethod(name)!.Invoke(null, arguments);
if (Globals.HasRawIdentifiers)
{
    Check.Equal<object?>((nint)2, Call("Adds_One_____B_____0_", (nint)1));
    Check.Equal("12345", Call("Labels", (nint)1, (nint)2, (nint)3, (nint)4, null));
    Check.Equal("x", Call("get_A__Foo___41"));
    Check.Equal<object?>(((nint)1, (nint)2), Call("Tuple"));
    Check.True(Check.Throws<TargetInvocationException>(() => Call("Fails_Hard_"))?.InnerException is Martlet.SwiftException);
    Check.Equal(7, Enum.GetNames(typeof(Globals).Assembly.GetType("Hostile.Plain")!).Length);
}
return Check.Done();
