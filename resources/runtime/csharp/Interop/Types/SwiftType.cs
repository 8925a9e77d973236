namespace Martlet.Interop;

/// <summary>A Swift type, and how its values cross. One of these serves both directions and every nesting.</summary>
public abstract unsafe class SwiftType
{
    private readonly ValueWitnesses* witnesses;
    private readonly int alignmentMask;
    private readonly bool movesAsBytes;
    /// <summary>The size in words, if it is a small whole number of them.</summary>
    private readonly int fewWords;
    private SwiftType? adapter;
    /// <summary>Every existential asks for this one, and would evict the other.</summary>
    private SwiftType<object>? objectAdapter;

    private protected SwiftType(nint metadata)
    {
        Metadata = metadata;
        witnesses = ((ValueWitnesses**)metadata)[-1];
        Size = checked((int)witnesses->Size);
        IsTrivial = (witnesses->Flags & ValueWitnesses.NeedsDestroy) == 0;
        movesAsBytes = (witnesses->Flags & ValueWitnesses.NeedsMove) == 0;
        fewWords = Size <= 8 * sizeof(long) && Size % sizeof(long) == 0 ? Size / sizeof(long) : 0;
        alignmentMask = (int)(witnesses->Flags & ValueWitnesses.AlignmentMask);
    }

    /// <summary>Swift's metadata for the type.</summary>
    public nint Metadata { get; }

    /// <summary>The bytes that a value takes.</summary>
    public int Size { get; }

    /// <summary>The bytes to reserve for a value, which is never none.</summary>
    public int Room => (int)witnesses->Stride;

    internal bool IsTrivial { get; }

    /// <summary>What Swift takes for it as a generic argument.</summary>
    internal nint Argument => Inner is IntegerType integer ? integer.Value : Metadata;

    internal string Name => NameOf(Metadata);

    internal abstract Type ClrType { get; }

    /// <summary>The conversion that this one only passes values on to, or itself.</summary>
    internal virtual SwiftType Inner => this;

    internal SwiftType? CachedArray { get; set; }

    internal SwiftType? CachedOptional { get; set; }

    internal SwiftType? CachedNullable { get; set; }

    /// <summary>The same conversion, for a C# type that its values can be cast to.</summary>
    public SwiftType<T> As<T>() =>
        this as SwiftType<T> ?? adapter as SwiftType<T> ?? (SwiftType<T>)(adapter = SwiftTypes.Adapt<T>(Inner));

    internal SwiftType<object> AsObject => objectAdapter ??= As<object>();

    /// <summary>The C# type for one that has no Swift name of its own, and otherwise the Swift type.</summary>
    public override string ToString() => Inner is ManagedType ? $"{Inner.ClrType}" : Name;

    internal static string NameOf(nint metadata, bool isQualified = true)
    {
        SwiftStringStorage name;
        Native.TypeName(metadata, isQualified, &name);
        return SwiftStrings.Take(&name);
    }

    internal void Destroy(void* value)
    {
        if (!IsTrivial)
        {
            witnesses->Destroy(value, Metadata);
        }
    }

    /// <summary>Initializes the destination with a copy of the source, or by moving it.</summary>
    internal void Transfer(void* source, void* destination, bool takes)
    {
        if (!(takes ? movesAsBytes : IsTrivial))
        {
            CallWitness(takes ? witnesses->InitializeWithTake : witnesses->InitializeWithCopy, source, destination);
        }
        else if (fewWords == 0)
        {
            Unsafe.CopyBlockUnaligned(destination, source, (uint)Size);
        }
        else
        {
            // Wider loads would wait for the words that Swift has just stored.
            for (var index = 0; index < fewWords; index++)
            {
                ((long*)destination)[index] = ((long*)source)[index];
            }
        }
    }

    /// <summary>Whether an optional of this type is <c>nil</c>.</summary>
    internal bool IsNil(void* optional) => witnesses->GetSinglePayloadTag(optional, 1, Metadata) != 0;

    /// <summary>Completes an optional of this type, whose payload is in place unless it is <c>nil</c>.</summary>
    internal void MarkOptional(void* optional, bool isNil) =>
        witnesses->StoreSinglePayloadTag(optional, isNil ? 1u : 0u, 1, Metadata);

    /// <summary>Completes a value of this enum, whose payload is in place.</summary>
    internal void MarkCase(void* value, uint number) => witnesses->InjectCase(value, number, Metadata);

    /// <summary>Leaves only the payload of a value of this enum, and gives the number of its case.</summary>
    internal uint UnmarkCase(void* value)
    {
        var number = witnesses->GetCase(value, Metadata);
        witnesses->ProjectPayload(value, Metadata);
        return number;
    }

    /// <summary>
    /// Where a value goes in a tuple that is filled up to <paramref name="end"/>, which moves past it.
    /// </summary>
    internal int Place(ref int end)
    {
        var offset = (end + alignmentMask) & ~alignmentMask;
        end = offset + Size;
        return offset;
    }

    internal abstract void StoreObject(object? value, void* destination);

    internal abstract object? LoadObject(void* source, bool isSnapshot);

    internal abstract object? TakeObject(void* source, bool isSnapshot);

    internal abstract SwiftException MakeException(object? error, string message);

    /// <summary>The conversion for arrays of this, where the C# element type is not known statically.</summary>
    internal abstract SwiftType MakeArray();

    /// <summary>Puts a changed value back into the box of a C# struct.</summary>
    internal virtual void Overwrite(object box, void* source) { }

    /// <summary>For a function type: passes Swift's call to a delegate.</summary>
    internal virtual void CallDelegate(Delegate target, ref SwiftUpcall call) => throw new NotSupportedException();

    /// <summary>A method that may call native code prepares for that on entry, so the quicker path stays out.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    private void CallWitness(delegate* unmanaged<void*, void*, nint, void*> witness, void* source, void* destination) =>
        witness(destination, source, Metadata);

    /// <summary>The table that Swift's stable ABI puts before all metadata.</summary>
    [StructLayout(LayoutKind.Sequential)]
    private struct ValueWitnesses
    {
        public const uint AlignmentMask = 0xFF, NeedsDestroy = 0x10000, NeedsMove = 0x100000;

        public nint InitializeBuffer;
        public delegate* unmanaged<void*, nint, void> Destroy;
        public delegate* unmanaged<void*, void*, nint, void*> InitializeWithCopy;
        public nint AssignWithCopy;
        public delegate* unmanaged<void*, void*, nint, void*> InitializeWithTake;
        public nint AssignWithTake;
        public delegate* unmanaged<void*, uint, nint, uint> GetSinglePayloadTag;
        public delegate* unmanaged<void*, uint, uint, nint, void> StoreSinglePayloadTag;
        public nuint Size;
        public nuint Stride;
        public uint Flags;
        public uint ExtraInhabitants;
        // Only an enum has these.
        public delegate* unmanaged<void*, nint, uint> GetCase;
        public delegate* unmanaged<void*, nint, void> ProjectPayload;
        public delegate* unmanaged<void*, uint, nint, void> InjectCase;
    }
}

/// <summary>Converts between a C# <typeparamref name="T"/> and a Swift value's native storage.</summary>
/// <param name="metadata">Swift's metadata for the type.</param>
public abstract unsafe class SwiftType<T>(nint metadata) : SwiftType(metadata)
{
    internal override Type ClrType => typeof(T);

    /// <summary>Initializes the destination, or throws and leaves it uninitialized.</summary>
    public abstract void Store(T value, void* destination);

    /// <summary>Copies a value out.</summary>
    /// <param name="source">It stays initialized.</param>
    /// <param name="isSnapshot">Whether the structs in the result are to refuse changes.</param>
    public abstract T Load(void* source, bool isSnapshot = false);

    /// <summary>Moves a value out. The source is uninitialized afterwards, even if this throws.</summary>
    public virtual T Take(void* source, bool isSnapshot = false)
    {
        T value;
        try
        {
            value = Load(source, isSnapshot);
        }
        catch
        {
            Destroy(source);
            throw;
        }
        // In a finally block, a call of native code would take a slower way.
        Destroy(source);
        return value;
    }

    /// <summary>Gives Swift a value to read.</summary>
    /// <param name="value">The argument.</param>
    /// <param name="scratch"><see cref="SwiftType.Size"/> bytes of the stack.</param>
    public virtual SwiftLoan Lend(T value, Span<byte> scratch) => LendCopy(value, scratch);

    /// <summary>Gives Swift a copy, which it may change.</summary>
    public SwiftLoan LendCopy(T value, Span<byte> scratch)
    {
        var storage = SwiftLoan.AddressOf(scratch);
        Store(value, storage);
        return new(storage, this);
    }

    /// <summary>
    /// Gives Swift a protocol's <c>self</c> to change in place. <see cref="Mutated"/> must follow the call.
    /// </summary>
    public SwiftLoan LendMutable(T value, Span<byte> scratch) => value switch
    {
        SwiftEnum => throw new NotSupportedException(
            "An enum's case cannot change in place. Use the member that takes it by ref."),
        SwiftValue handle when SwiftHandles.Mutable(handle).SwiftType.Metadata == Metadata =>
            new(handle.BeginChange(), SwiftLoan.Ending.EndChange, handle),
        SwiftValue handle => throw Mismatch(handle.SwiftType.Name),
        _ when Inner is ManagedType && ValueSemantics.AppliesTo(value) => LendInPlace(value!, scratch),
        _ => LendCopy(value, scratch),
    };

    /// <summary>The body of a member that takes only its receiver, and gives a value of this type.</summary>
    public T Get(SwiftHandle receiver, delegate*<void*, void*, void> wrapper, bool isSnapshot)
    {
        using var self = new SwiftLease(receiver);
        var result = stackalloc byte[Room];
        wrapper(self.Pointer, result);
        return Take(result, isSnapshot);
    }

    /// <summary>The body of a member that takes a value of this type, changes its receiver and gives nothing.</summary>
    public void Set(SwiftValue receiver, T value, delegate*<void*, void*, void> wrapper)
    {
        using var loan = Lend(value, stackalloc byte[Size]);
        using var self = new SwiftChange(receiver);
        wrapper(self.Pointer, loan.Pointer);
    }

    /// <summary>Ends what <see cref="LendMutable"/> began.</summary>
    public void Mutated(T value, void* storage) => Inner.Overwrite(value!, storage);

    /// <summary>Assigns to initialized storage, as for an <c>inout</c> argument.</summary>
    public virtual void Replace(T value, void* destination)
    {
        var replacement = stackalloc byte[Room];
        Store(value, replacement);
        Destroy(destination);
        Transfer(replacement, destination, takes: true);
    }

    /// <summary>False for a handle whose C# type is right, but whose Swift type arguments are others.</summary>
    internal virtual bool Accepts(T value) => true;

    internal sealed override void StoreObject(object? value, void* destination)
    {
        if (value is SwiftAny box && box is not T)
        {
            if (!box.CastTo(this, destination))
            {
                throw Mismatch(box.TypeName);
            }
        }
        else
        {
            Store(value is T or null ? (T)value! : throw Mismatch($"{value.GetType()}"), destination);
        }
    }

    internal sealed override object? LoadObject(void* source, bool isSnapshot) => Load(source, isSnapshot);

    internal sealed override object? TakeObject(void* source, bool isSnapshot) => Take(source, isSnapshot);

    internal override SwiftException MakeException(object? error, string message) =>
        new SwiftException<T>((T)error!, message);

    /// <summary>A quicker conversion for arrays of this, if there is one.</summary>
    internal virtual SwiftType? NewPlainArray() => null;

    internal override SwiftType MakeArray() => BoxedTypes.Array(this, typeof(T[]));

    private SwiftLoan LendInPlace(object value, Span<byte> scratch)
    {
        Inner.StoreObject(value, SwiftLoan.AddressOf(scratch));
        ValueSemantics.BeginInPlace(value);
        return new(SwiftLoan.AddressOf(scratch), SwiftLoan.Ending.EndInPlace, value);
    }

    internal ArgumentException CannotHold(string reason) => new($"Swift's {Name} cannot hold this value: {reason}.");

    internal ArgumentException Mismatch(string actual) =>
        new($"Swift needs a {this} here, but the value is a {actual}.");
}
