namespace Martlet.Interop;

/// <summary>
/// The runtime's Swift half. The <c>swift_</c> functions are found in the Swift runtime that it links.
/// </summary>
internal static unsafe class Native
{
    internal const string Name = "MartletRuntime";
#if MARTLET_FRAMEWORKS
    // The app is linked against the framework, which .NET would not find by its name.
    internal const string Library = "__Internal";
#else
    internal const string Library = Name;
#endif

    [DllImport(Library, EntryPoint = "martlet_start")]
    internal static extern void Start(Hooks* hooks);

    [DllImport(Library, EntryPoint = "martlet_serve_main_queue")]
    internal static extern void ServeMainQueue();

    [DllImport(Library, EntryPoint = "martlet_on_main")]
    internal static extern void OnMain(delegate* unmanaged<nint, void> body, nint context);

    [DllImport(Library, EntryPoint = "martlet_builtin")]
    internal static extern nint Builtin(byte* name);

    [DllImport(Library, EntryPoint = "martlet_thunk")]
    internal static extern nint Thunk(nint carrier);

    [DllImport(Library, EntryPoint = "martlet_call")]
    internal static extern void Call(nint thunk, nint operation, void** arguments);

    [DllImport(Library, EntryPoint = "martlet_retain")]
    internal static extern void Retain(void* instance);

    [DllImport(Library, EntryPoint = "martlet_release")]
    internal static extern void Release(void* instance);

    [DllImport(Library, EntryPoint = "martlet_string_store")]
    internal static extern void StoreString(void* bytes, nint count, void* result);

    [DllImport(Library, EntryPoint = "martlet_string_load")]
    internal static extern nint LoadString(void* text, byte* buffer, nint capacity, bool takes);

    [DllImport(Library, EntryPoint = "martlet_array_element_type")]
    internal static extern nint ArrayElementType(nint type);

    [DllImport(Library, EntryPoint = "martlet_element_type")]
    internal static extern nint ElementType(nint sequence);

    [DllImport(Library, EntryPoint = "martlet_next")]
    internal static extern void Next(void* cursor, void* result);

    [DllImport(Library, EntryPoint = "martlet_unwrapped_type")]
    internal static extern nint UnwrappedType(nint type, void* value);

    [DllImport(Library, EntryPoint = "martlet_type_name")]
    internal static extern void TypeName(nint type, bool isQualified, void* result);

    [DllImport(Library, EntryPoint = "martlet_object_type")]
    internal static extern nint ObjectType(void* instance);

    [DllImport(Library, EntryPoint = "martlet_superclass")]
    internal static extern nint Superclass(nint type);

    [DllImport(Library, EntryPoint = "martlet_is_class")]
    internal static extern bool IsClass(nint type);

    [DllImport(Library, EntryPoint = "martlet_error_message")]
    internal static extern void ErrorMessage(void* error, void* result);

    [DllImport(Library, EntryPoint = "martlet_expect")]
    internal static extern nint Expect(nint handle, long selector);

    [DllImport(Library, EntryPoint = "martlet_is_peer_type")]
    internal static extern bool IsPeerType(nint type);

    [DllImport(Library, EntryPoint = "martlet_peer_handle")]
    internal static extern nint PeerHandle(void* instance);

    [DllImport(Library, EntryPoint = "martlet_proxy_type")]
    internal static extern nint ProxyType(nint tag);

    [DllImport(Library, EntryPoint = "martlet_proxy")]
    internal static extern void* Proxy(nint type, nint handle, bool isValue);

    [DllImport(Library, EntryPoint = "martlet_adapter")]
    internal static extern void* Adapter(nint type, nint handle);

    [DllImport(Library, EntryPoint = "martlet_loan_place")]
    internal static extern void* LoanPlace(void* loan);

    [DllImport(Library, EntryPoint = "martlet_loan_watch")]
    internal static extern void WatchLoan(void* loan, nint handle);

    [DllImport(Library, EntryPoint = "martlet_cancel_task")]
    internal static extern void CancelTask(nint task);

    [DllImport(Library, EntryPoint = "martlet_resume")]
    internal static extern void Resume(nint resumption, void* result, void* error);

    [DllImport(Library, EntryPoint = "swift_allocObject")]
    internal static extern void* AllocateObject(nint type, nint size, nint alignmentMask);

    [DllImport(Library, EntryPoint = "swift_getDynamicType")]
    internal static extern nint DynamicType(void* value, nint type, bool opensExistentials);

    /// <summary><c>as?</c>, leaving the source alone.</summary>
    internal static bool Cast(nint type, void* value, nint resultType, void* result) =>
        DynamicCast(result, value, type, resultType, flags: 0);

    [DllImport(Library, EntryPoint = "swift_dynamicCast")]
    private static extern bool DynamicCast(void* result, void* value, nint type, nint resultType, nuint flags);

    [DllImport(Library, EntryPoint = "swift_retainCount")]
    internal static extern nuint RetainCount(void* instance);

    [DllImport(Library, EntryPoint = "swift_getGenericMetadata")]
    internal static extern nint GenericMetadata(nuint request, nint* arguments, nint descriptor);

    [DllImport(Library, EntryPoint = "swift_getTupleTypeMetadata")]
    internal static extern nint TupleMetadata(nuint request, nuint flags, nint* elements, byte* labels, nint witnesses);

    [DllImport(Library, EntryPoint = "swift_demangle")]
    internal static extern byte* Demangle(byte* name, nuint length, byte* buffer, nuint* size, uint flags);
}
