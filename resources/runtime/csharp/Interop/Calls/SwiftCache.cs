using System.Collections.Concurrent;

namespace Martlet.Interop;

/// <summary>One value for each list of type arguments. Finding one allocates nothing.</summary>
public sealed class SwiftCache<T> where T : class
{
    private ConcurrentDictionary<SwiftType[], Entry>? entries;
    private Entry? last;

    /// <summary>The value for these arguments, if there is one.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T? Find(params ReadOnlySpan<SwiftType> key) =>
        last is { } recent && KeyComparer.AreSame(key, recent.Key) ? recent.Value : Search(key);

    /// <summary>Returns the value that is kept, which is another thread's if that came first.</summary>
    public T Add(T value, params ReadOnlySpan<SwiftType> key)
    {
        var entry = new Entry(key.ToArray(), value);
        // Most caches only ever hold one value, and do without a table.
        if (Interlocked.CompareExchange(ref last, entry, null) is { } earlier)
        {
            var table = LazyInitializer.EnsureInitialized(ref entries,
                () => new([new(earlier.Key, earlier)], KeyComparer.Instance));
            entry = table.GetOrAdd(entry.Key, entry);
        }
        if (entry.Value is SwiftType type)
        {
            SwiftTypes.Remember(type);
        }
        return entry.Value;
    }

    private T? Search(ReadOnlySpan<SwiftType> key) =>
        entries is not null && entries.GetAlternateLookup<ReadOnlySpan<SwiftType>>().TryGetValue(key, out var entry)
            ? (last = entry).Value
            : null;

    private sealed record Entry(SwiftType[] Key, T Value);
}

file sealed class KeyComparer
    : IEqualityComparer<SwiftType[]>, IAlternateEqualityComparer<ReadOnlySpan<SwiftType>, SwiftType[]>
{
    internal static readonly KeyComparer Instance = new();

    public bool Equals(ReadOnlySpan<SwiftType> left, SwiftType[] right) => AreSame(left, right);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static bool AreSame(ReadOnlySpan<SwiftType> left, SwiftType[] right)
    {
        var same = left.Length == right.Length;
        for (var index = 0; same && index < left.Length; index++)
        {
            same = ReferenceEquals(left[index], right[index]);
        }
        return same;
    }

    public int GetHashCode(ReadOnlySpan<SwiftType> key)
    {
        var hash = 0;
        foreach (var type in key)
        {
            hash = (hash * 31) + RuntimeHelpers.GetHashCode(type);
        }
        return hash;
    }

    public SwiftType[] Create(ReadOnlySpan<SwiftType> key) => key.ToArray();

    bool IEqualityComparer<SwiftType[]>.Equals(SwiftType[]? left, SwiftType[]? right) => Equals(left, right!);

    int IEqualityComparer<SwiftType[]>.GetHashCode(SwiftType[] key) => GetHashCode(key.AsSpan());
}
