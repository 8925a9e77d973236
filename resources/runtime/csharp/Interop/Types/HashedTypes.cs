namespace Martlet.Interop;

/// <summary>A set's elements, which Swift has as an array.</summary>
internal sealed unsafe class SetWire<T>(ArrayType<T> array) : SwiftType<HashSet<T>>(array.Metadata)
{
    public override void Store(HashSet<T> value, void* destination) =>
        array.Store(value.GetEnumerator(), value.Count, destination);

    public override HashSet<T> Load(void* source, bool isSnapshot = false)
    {
        using var opened = array.Open(source);
        var set = new HashSet<T>(opened.Elements.Count);
        for (var index = 0; index < opened.Elements.Count; index++)
        {
            if (!set.Add(array.Copy(opened.Elements, index, isSnapshot)))
            {
                throw new ArgumentException("Two elements of the Swift set are equal in C#.");
            }
        }
        return set;
    }
}

/// <summary>A dictionary's keys and its values, which Swift has as a pair of arrays.</summary>
internal sealed unsafe class DictionaryWire<TKey, TValue>(ArrayType<TKey> keys, ArrayType<TValue> values)
    : TupleType<Dictionary<TKey, TValue>>("", keys, values) where TKey : notnull
{
    public override Dictionary<TKey, TValue> Load(void* source, bool isSnapshot = false)
    {
        using var allKeys = keys.Open(At(source, 0));
        using var allValues = values.Open(At(source, 1));
        var items = new Dictionary<TKey, TValue>(allKeys.Elements.Count);
        for (var index = 0; index < allKeys.Elements.Count; index++)
        {
            items.Add(keys.Copy(allKeys.Elements, index, isSnapshot), values.Copy(allValues.Elements, index, isSnapshot));
        }
        return items;
    }

    protected override void StoreElement(in Dictionary<TKey, TValue> value, int index, void* destination)
    {
        if (index == 0)
        {
            keys.Store(value.Keys.GetEnumerator(), value.Count, destination);
        }
        else
        {
            values.Store(value.Values.GetEnumerator(), value.Count, destination);
        }
    }
}
