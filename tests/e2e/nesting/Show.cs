using System.Collections;
using System.Runtime.CompilerServices;

static class Show
{
    public static string Text(object? value)
    {
        string Inner() => Text(value.GetType().GetProperty("Value")!.GetValue(value));
        return value switch
        {
            null => "nil",
            string text => text,
            Exception error => "error " + error.Message,
            IDictionary items => $"{{{string.Join(",", items.Keys.Cast<object>().Select(key => $"{key}:{Text(items[key])}"))}}}",
            IEnumerable items => $"[{string.Join(",", items.Cast<object?>().Select(Text))}]",
            ITuple pair => $"({Text(pair[0])},{Text(pair[1])})",
            Delegate closure => "->" + Text(closure.DynamicInvoke()),
            _ => value.GetType().Name switch
            {
                "SwiftOptional`1" => value.GetType().GetProperty("HasValue")!.GetValue(value) is true ? Inner() : "nil",
                "SwiftResult`2" when value.GetType().GetProperty("IsSuccess")!.GetValue(value) is true => "success " + Inner(),
                "Box`1" => "box " + Inner(),
                "Right" => "right " + Inner(),
                _ => value.ToString()!,
            },
        };
    }
}
