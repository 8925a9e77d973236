using System.Collections.Concurrent;
using System.Text;

namespace Martlet.Interop;

#pragma warning disable CS1591 // Each member is the conversion for the Swift type that it is named after.

public static unsafe partial class SwiftTypes
{
    public static PlainType<nint> Int => Number<nint>.Type;

    public static PlainType<sbyte> Int8 => Number<sbyte>.Type;

    public static PlainType<short> Int16 => Number<short>.Type;

    public static PlainType<int> Int32 => Number<int>.Type;

    public static PlainType<long> Int64 => Number<long>.Type;

    public static PlainType<nuint> UInt => Number<nuint>.Type;

    public static PlainType<byte> UInt8 => Number<byte>.Type;

    public static PlainType<ushort> UInt16 => Number<ushort>.Type;

    public static PlainType<uint> UInt32 => Number<uint>.Type;

    public static PlainType<ulong> UInt64 => Number<ulong>.Type;

    public static PlainType<Int128> Int128 => field ??= Plain<Int128>("Int128");

    public static PlainType<UInt128> UInt128 => field ??= Plain<UInt128>("UInt128");

    public static PlainType<Half> Float16 => field ??= Plain<Half>("Float16");

    public static PlainType<float> Float => Number<float>.Type;

    public static PlainType<double> Double => Number<double>.Type;

    public static PlainType<bool> Bool => Number<bool>.Type;

    public static PlainType<SwiftVoid> Void => field ??= Plain<SwiftVoid>("Void");

    public static SwiftType<SwiftNever> Never => field ??= new NeverType();

    public static SwiftType<string> String => field ??= new StringType();

    public static SwiftType<Exception> Error => field ??= new ErrorType();

    public static SwiftType<object> Any => field ??= new ExistentialType<object>(SwiftRuntime.Builtin("Any"));

    public static SwiftType<object> AnyHashable =>
        field ??= new ExistentialType<object>(SwiftRuntime.Builtin("AnyHashable"));

    public static SwiftType<string> Substring =>
        field ??= Bridge("Substring", String, (string text) => text, text => text);

    public static SwiftType<string> StaticString =>
        field ??= Bridge("StaticString", new PairType<nint, nint>(Int, Int), (string text) => Immortal.Text(text),
            Immortal.Read);

    public static SwiftType<SwiftCharacter> Character => field ??=
        Bridge("Character", String, (SwiftCharacter character) => character.ToString(), text => new(text),
            "it is not one character");

    public static SwiftType<Rune> UnicodeScalar =>
        field ??= Bridge("UnicodeScalar", UInt32, (Rune rune) => (uint)rune.Value, value => new(value));

    public static SwiftType<TimeSpan> Duration =>
        field ??= Bridge("Duration", new PairType<long, long>(Int64, Int64), (TimeSpan span) => Times.ToDuration(span),
            Times.FromDuration);

    public static SwiftType<T[]> Array<T>(SwiftType<T> element) =>
        Unsafe.As<SwiftType<T[]>>(element.CachedArray ??= Remember(element.NewPlainArray() ?? new ArrayType<T>(element)));

    public static SwiftType<SwiftOptional<T>> Optional<T>(SwiftType<T> wrapped) =>
        Unsafe.As<SwiftType<SwiftOptional<T>>>(wrapped.CachedOptional ??=
            Remember(new ExplicitOptionalType<T>(wrapped)));

    public static SwiftType<T?> OptionalValue<T>(SwiftType<T> wrapped) where T : struct =>
        Unsafe.As<SwiftType<T?>>(wrapped.CachedNullable ??= Remember(new NullableValueType<T>(wrapped)));

    public static SwiftType<T?> OptionalReference<T>(SwiftType<T> wrapped) where T : class =>
        Unsafe.As<SwiftType<T?>>(wrapped.CachedNullable ??= Remember(new NullableReferenceType<T>(wrapped)));

    public static SwiftType<T[]> ArraySlice<T>(SwiftType<T> element) =>
        Generic.ArraySlice.For(element, static (thunk, element) => new SliceType<T>(thunk.Metadata, ArrayOf(element)));

    public static SwiftType<T[]> ContiguousArray<T>(SwiftType<T> element) =>
        Generic.ContiguousArray.For(element, AsArray);

    public static SwiftType<T[]> AnyCollection<T>(SwiftType<T> element) => Generic.AnyCollection.For(element, AsArray);

    public static SwiftType<HashSet<T>> Set<T>(SwiftType<T> element) =>
        Generic.Set.For(element, static (thunk, element) =>
            Bridge(thunk, new SetWire<T>(ArrayOf(element)), "two elements are equal in Swift"));

    public static SwiftType<Dictionary<TKey, TValue>> Dictionary<TKey, TValue>(SwiftType<TKey> key,
        SwiftType<TValue> value) where TKey : notnull =>
        Generic.Dictionary.For(key, value, static (thunk, key, value) =>
            Bridge(thunk, new DictionaryWire<TKey, TValue>(ArrayOf(key), ArrayOf(value)), "two keys are equal in Swift"));

    public static SwiftType<SwiftRange<T>> Range<T>(SwiftType<T> bound) =>
        Generic.Range.For(bound, static (thunk, bound) => new RangeType<SwiftRange<T>, T>(thunk, isClosed: false, bound,
            range => (range.LowerBound, range.UpperBound), (lower, upper) => new(lower, upper)));

    public static SwiftType<SwiftClosedRange<T>> ClosedRange<T>(SwiftType<T> bound) =>
        Generic.ClosedRange.For(bound, static (thunk, bound) => new RangeType<SwiftClosedRange<T>, T>(thunk,
            isClosed: true, bound, range => (range.LowerBound, range.UpperBound), (lower, upper) => new(lower, upper)));

    public static SwiftType<SwiftResult<T, TError>> Result<T, TError>(SwiftType<T> success,
        SwiftType<TError> failure) =>
        Generic.Result.For(success, failure,
            static (thunk, success, failure) => new ResultType<T, TError>(thunk.Metadata, success, failure));

    public static SwiftType<IAsyncEnumerable<T>> AsyncStream<T>(SwiftType<T> element) =>
        Generic.AsyncStream.For(element,
            static (thunk, element) => new AsyncSequenceType<T>(thunk.Metadata, thunk.Metadata, thunk, element));

    public static SwiftType<IAsyncEnumerable<T>> AsyncThrowingStream<T>(SwiftType<T> element) =>
        Generic.AsyncThrowingStream.For(element,
            static (thunk, element) => new AsyncSequenceType<T>(thunk.Metadata, thunk.Metadata, thunk, element));

    public static SwiftType<IEnumerable<T>> AnySequence<T>(SwiftType<T> element) =>
        Generic.AnySequence.For(element,
            static (thunk, element) => new SequenceType<T>(thunk.Metadata, thunk.Metadata, thunk, element));

    public static SwiftType<IEnumerable<T>> AnyIterator<T>(SwiftType<T> element) =>
        Generic.AnyIterator.For(element,
            static (thunk, element) => new SequenceType<T>(thunk.Metadata, thunk.Metadata, thunk, element));

    public static SwiftType<IEnumerable<T>> SomeSequence<T>(nint metadata, nint plain, SwiftType<T> element) =>
        Seen<IEnumerable<T>>(metadata)
            ?? Remember(new SequenceType<T>(metadata, plain, Generic.AnySequence.Carrier.For(element), element));

    public static SwiftType<IAsyncEnumerable<T>> SomeAsyncSequence<T>(nint metadata, nint plain,
        SwiftType<T> element) =>
        Seen<IAsyncEnumerable<T>>(metadata)
            ?? Remember(new AsyncSequenceType<T>(metadata, plain, Generic.AsyncThrowingStream.Carrier.For(element),
            element));

    public static SwiftType<SwiftMetatype> Metatype(nint metadata) =>
        ByMetadata(metadata, static type => new MetatypeType(type));

    private static PlainType<T> Plain<T>(string name) where T : unmanaged => new(SwiftRuntime.Builtin(name));

    private static BridgedType<T, TWire> Bridge<T, TWire>(string name, SwiftType<TWire> wire, Func<T, TWire> toWire,
        Func<TWire, T> fromWire, string refusal = "") =>
        Bridge(new SwiftCarrier(name).For(), wire, toWire, fromWire, refusal);

    private static BridgedType<T, TWire> Bridge<T, TWire>(SwiftThunk thunk, SwiftType<TWire> wire,
        Func<T, TWire> toWire, Func<TWire, T> fromWire, string refusal = "") =>
        new(thunk, wire, toWire, fromWire, refusal);

    private static BridgedType<T, T> Bridge<T>(SwiftThunk thunk, SwiftType<T> wire, string refusal = "") =>
        new(thunk, wire, value => value, value => value, refusal);

    private static ArrayType<T> ArrayOf<T>(SwiftType<T> element) => (ArrayType<T>)Array(element);

    private static SwiftType<T[]> AsArray<T>(SwiftThunk thunk, SwiftType<T> element) =>
        Bridge(thunk, Array(element));

    /// <summary>The JIT takes a read-only field for a constant, where it would call a lazy property.</summary>
    private static class Number<T> where T : unmanaged
    {
        internal static readonly PlainType<T> Type = Plain<T>(default(T) switch
        {
            nint => "Int",
            nuint => "UInt",
            sbyte => "Int8",
            byte => "UInt8",
            float => "Float",
            bool => "Bool",
            _ => typeof(T).Name,
        });
    }

    /// <summary>A generic type of the standard library, with one conversion for each list of arguments.</summary>
    private sealed class Generic(string name)
    {
        internal static readonly Generic ArraySlice = new("ArraySlice"), ContiguousArray = new("ContiguousArray"),
            Set = new("Set"),
            Dictionary = new("Dictionary"), Range = new("Range"), ClosedRange = new("Range"),
                Result = new("Result"),
            AnyCollection = new("AnyCollection"), AnySequence = new("AnySequence"), AnyIterator = new("AnyIterator"),
            Cell = new("Cell"), MutableSpan = new("MutableSpan"), OutputSpan = new("OutputSpan"),
            AsyncStream = new("AsyncStream"), AsyncThrowingStream = new("AsyncThrowingStream");

        private readonly SwiftCache<SwiftType> instances = new();

        internal SwiftCarrier Carrier => field ??= new(name);

        internal TType For<T, TType>(SwiftType<T> argument, Func<SwiftThunk, SwiftType<T>, TType> make) where TType
            : SwiftType =>
            (TType)(instances.Find(argument) ?? instances.Add(make(Carrier.For(argument), argument), argument));

        internal TType For<T1, T2, TType>(SwiftType<T1> first, SwiftType<T2> second,
            Func<SwiftThunk, SwiftType<T1>, SwiftType<T2>, TType> make) where TType : SwiftType =>
            (TType)(instances.Find(first, second)
                ?? instances.Add(make(Carrier.For(first, second), first, second), first, second));
    }

    /// <summary>A <c>StaticString</c> is never freed, so each distinct text is kept once.</summary>
    private static class Immortal
    {
        private static readonly ConcurrentDictionary<string, (nint, nint)> Texts = new();

        internal static (nint, nint) Text(string text) =>
            Texts.GetOrAdd(text, key => (Marshal.StringToCoTaskMemUTF8(key), Encoding.UTF8.GetByteCount(key)));

        internal static string Read((nint Address, nint Count) text) =>
            text.Address == 0
                ? new Rune((int)text.Count).ToString()
                : Encoding.UTF8.GetString((byte*)text.Address, checked((int)text.Count));
    }
}
