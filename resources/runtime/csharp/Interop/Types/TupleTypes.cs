using System.Text;

namespace Martlet.Interop;

/// <summary>A tuple. A subclass for each length takes the C# tuple apart and puts it together.</summary>
/// <param name="labels">Each element's label and a space, or nothing if there are no labels.</param>
/// <param name="elements">The elements' conversions.</param>
public abstract unsafe class TupleType<T>(string labels, params SwiftType[] elements)
    : SwiftType<T>(MetadataOf(labels, elements))
{
    private readonly int[] offsets = OffsetsOf(elements);

    /// <inheritdoc/>
    public sealed override void Store(T value, void* destination)
    {
        var count = 0;
        try
        {
            for (; count < elements.Length; count++)
            {
                StoreElement(value, count, At(destination, count));
            }
            count = 0;
        }
        finally
        {
            while (count-- > 0)
            {
                elements[count].Destroy(At(destination, count));
            }
        }
    }

    /// <summary>Stores one element.</summary>
    protected abstract void StoreElement(in T value, int index, void* destination);

    /// <summary>The address of one element.</summary>
    protected void* At(void* tuple, int index) => (byte*)tuple + offsets[index];

    private static int[] OffsetsOf(SwiftType[] elements)
    {
        var end = 0;
        return Array.ConvertAll(elements, element => element.Place(ref end));
    }

    private static nint MetadataOf(string labels, SwiftType[] elements)
    {
        const uint copiesLabels = 0x10000;
        fixed (nint* types = Array.ConvertAll(elements, element => element.Metadata))
        fixed (byte* text = labels.Length == 0 ? null : Encoding.UTF8.GetBytes(labels + '\0'))
        {
            return Native.TupleMetadata(0, (uint)elements.Length | (text == null ? 0 : copiesLabels), types, text, 0);
        }
    }
}

/// <summary>The pairs that the runtime's own bridges use.</summary>
internal sealed unsafe class PairType<T1, T2>(SwiftType<T1> first, SwiftType<T2> second)
    : TupleType<(T1, T2)>("", first, second)
{
    public override (T1, T2) Load(void* source, bool isSnapshot = false) =>
        (first.Load(At(source, 0), isSnapshot), second.Load(At(source, 1), isSnapshot));

    protected override void StoreElement(in (T1, T2) value, int index, void* destination)
    {
        if (index == 0)
        {
            first.Store(value.Item1, destination);
        }
        else
        {
            second.Store(value.Item2, destination);
        }
    }
}
