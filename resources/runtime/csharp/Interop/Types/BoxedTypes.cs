using System.Collections;
using System.Diagnostics.CodeAnalysis;
using System.Linq;

namespace Martlet.Interop;

/// <summary>A collection whose C# element types are known only at run time. Its elements cross as objects.</summary>
/// <param name="boxed">The conversion for a collection of objects.</param>
/// <param name="type">The C# type.</param>
/// <param name="box">Makes such a collection.</param>
/// <param name="unbox">Makes the C# type again.</param>
internal sealed unsafe class BoxedType<TBoxed>(SwiftType<TBoxed> boxed, Type type, Func<object, TBoxed> box,
    Func<TBoxed, object> unbox) : SwiftType<object>(boxed.Metadata)
{
    internal override Type ClrType => type;

    public override void Store(object value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        boxed.Store(box(value), destination);
    }

    public override object Load(void* source, bool isSnapshot = false) => unbox(boxed.Load(source, isSnapshot));
}

internal static class BoxedTypes
{
    /// <summary>For an array type, and one way only, for any other sequence.</summary>
    internal static SwiftType Array(SwiftType element, Type type) =>
        new BoxedType<object?[]>(SwiftTypes.Array(element.As<object?>()), type,
            items => [.. ((IEnumerable)items).Cast<object?>()], items =>
        {
            var result = System.Array.CreateInstanceFromArrayType(type, items.Length);
            for (var index = 0; index < items.Length; index++)
            {
                result.SetValue(items[index], index);
            }
            return result;
        });

    [DynamicDependency(DynamicallyAccessedMemberTypes.PublicParameterlessConstructor, typeof(Dictionary<,>))]
    [UnconditionalSuppressMessage("Trimming", "IL2067",
        Justification = "Only a Dictionary is made, and its constructor is kept.")]
    internal static SwiftType Dictionary(SwiftType key, SwiftType value, Type type) =>
        new BoxedType<Dictionary<object, object?>>(SwiftTypes.Dictionary(key.As<object>(), value.As<object?>()), type,
            items => ((IDictionary)items).Keys.Cast<object>().ToDictionary(one => one,
            one => ((IDictionary)items)[one]), items =>
            {
                var result = (IDictionary)Activator.CreateInstance(type)!;
                foreach (var (one, other) in items)
                {
                    result.Add(one, other);
                }
                return result;
            });
}
