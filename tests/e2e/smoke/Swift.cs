using System.Runtime.InteropServices;

/// <summary>What Swift's runtime knows of types. The offsets are those of its stable ABI.</summary>
static unsafe class Swift
{
    const string Library = "MartletRuntime";

    static readonly Dictionary<nint, string> Names = [];
    static readonly nint TwoParameters = ((nint*)martlet_builtin("Dictionary"))[1];

    public static string NameOf(nint type) => Names.TryGetValue(type, out var name) ? name : Names[type] = Read(swift_getTypeName(type, true));

    /// <summary>The type with a mangled name, in which <c>x</c> and <c>q_</c> are the arguments; 0 if there is none.</summary>
    public static nint Demangled(string name, nint first = 0, nint second = 0) =>
        swift_getTypeByMangledNameInContext(name, name.Length, TwoParameters, [first, second]);

    public static bool IsCopyable(nint type) => (((uint**)type)[-1][20] & 0x800000) == 0;

    /// <summary>The descriptor of an existential's protocol, which is its last; 0 for a marker.</summary>
    public static nint ProtocolOf(nint existential) =>
        ((uint*)existential)[3] == 0 ? 0 : ((nint*)existential)[(((uint*)existential)[2] & 0x40000000) == 0 ? 2 : 3];

    /// <summary>The type that a type's carrier stands for.</summary>
    public static nint TypeOf(nint thunk)
    {
        nint metadata;
        var place = &metadata;
        martlet_call(thunk, 0, &place);
        return metadata;
    }

    public static nint Tuple(nint[] elements, string labels) => elements.Contains(0) ? 0 : elements.Length == 1 ? elements[0]
        : labels.Trim() == "" ? swift_getTupleTypeMetadata(0, elements.Length, elements, null, 0)
        : swift_getTupleTypeMetadata(0, elements.Length | 0x10000, elements, labels, 0);

    /// <summary>0 unless the type conforms, and the protocol itself declares that name.</summary>
    public static nint AssociatedType(nint type, nint protocol, string name)
    {
        const int associatedTypeKind = 7;
        var header = (int*)protocol;
        var index = header[5] == 0 ? -1 : Array.IndexOf(Marshal.PtrToStringUTF8((nint)(header + 5) + header[5])!.Split(' '), name);
        if (index < 0 || swift_conformsToProtocol(type, protocol) is not (not 0 and var witnesses))
        {
            return 0;
        }
        var first = protocol + 24 + (12 * header[3]);
        var requirement = Enumerable.Range(0, header[4]).Select(place => first + (8 * place)).Where(one => (*(int*)one & 15) == associatedTypeKind).ElementAt(index);
        return swift_getAssociatedTypeWitness(0, witnesses, type, first - 8, requirement);
    }

    static string Read(Text text) => Marshal.PtrToStringUTF8(text.Start, (int)text.Length);

    [DllImport(Library)] public static extern nint martlet_thunk(nint carrier);
    [DllImport(Library)] [return: MarshalAs(UnmanagedType.U1)] public static extern bool martlet_is_class(nint type);
    [DllImport(Library)] public static extern nint swift_conformsToProtocol(nint type, nint protocol);
    [DllImport(Library)] public static extern nint swift_getGenericMetadata(nint request, nint* arguments, nint descriptor);
    [DllImport(Library)] static extern void martlet_call(nint thunk, nint operation, nint** arguments);
    [DllImport(Library)] static extern Text swift_getTypeName(nint type, bool isQualified);
    [DllImport(Library)] static extern nint martlet_builtin(string name);
    [DllImport(Library)] static extern nint swift_getTypeByMangledNameInContext(string name, nint length, nint context, nint[] arguments);
    [DllImport(Library)] static extern nint swift_getTupleTypeMetadata(nint request, nint flags, nint[] elements, string? labels, nint witnesses);
    [DllImport(Library)] static extern nint swift_getAssociatedTypeWitness(nint request, nint witnesses, nint type, nint first, nint requirement);

    readonly record struct Text(nint Start, nint Length);
}
