using System.Diagnostics.CodeAnalysis;
using System.Linq;

namespace Martlet.Interop;

/// <summary>Reaches a static <c>FromJson</c> through an instance, which needs no reflection.</summary>
public interface IDecoder
{
    internal object Decode(string json);
}

/// <summary>
/// A C# type as Swift sees it: a proxy class of its own, which conforms to the protocols that it implements.
/// </summary>
internal sealed unsafe class ManagedType : SwiftType<object>, ICallee
{
    [ThreadStatic]
    private static HashSet<Type>? composing;

    private readonly ConditionalWeakTable<object, Peer> peers = [];
    private readonly Description description;
    private readonly bool isAdapter;

    private ManagedType(Description description, nint? adapter = null)
        : base(adapter ?? ProxyTag.MetadataOf(description.Marks))
    {
        (this.description, isAdapter) = (description, adapter is not null);
        StaticHandle = GCHandle.ToIntPtr(GCHandle.Alloc(this));
    }

    /// <summary>The selectors that every object answers. They match <c>Standard</c> in Swift.</summary>
    private enum Standard : long { Equals = 1, Hash, Compare, Describe, Encode, Decode, Unshare }

    internal override Type ClrType => description.Type;

    /// <summary>Serves the static requirements, for as long as the process runs.</summary>
    internal nint StaticHandle { get; }

    /// <summary>For a C# type.</summary>
    /// <param name="type">The type.</param>
    /// <param name="compare">Its <see cref="IComparable{T}"/>, where the caller could see that.</param>
    internal static ManagedType For(Type type, Comparison<object>? compare)
    {
        var description = new Description(type, compare);
        if (!(composing ??= []).Add(type))
        {
            throw new SelfReference();
        }
        try
        {
            foreach (var protocol in SwiftTypes.ProtocolsOf(type).Concat(StandardProtocols.Of(type)))
            {
                description.AddIfMet(protocol);
            }
        }
        finally
        {
            composing.Remove(type);
        }
        return new(description);
    }

    /// <summary>For all the objects that implement a protocol's interface, whatever their own types.</summary>
    internal static ManagedType ForInterface(Type type,
        IEnumerable<(SwiftProtocol Protocol, SwiftType[] Associated)> protocols)
    {
        var description = new Description(type, null);
        foreach (var (protocol, associated) in protocols)
        {
            description.Add(protocol, associated);
        }
        return new(description, description.Protocols[0].Adapter?.Class);
    }

    /// <summary>Itself, unless it takes an adapter to meet that interface's protocol: then the most refined one.</summary>
    internal SwiftType Meeting(Type contract)
    {
        SwiftType best = this;
        foreach (var protocol in description.Protocols)
        {
            if (protocol.Adapter?.Type().Inner is { } adapter && contract.IsInterface
                && adapter.ClrType.IsAssignableTo(best == this ? contract : best.ClrType))
            {
                best = adapter;
            }
        }
        return best;
    }

    public override void Store(object value, void* destination)
    {
        ArgumentNullException.ThrowIfNull(value);
        if (!ClrType.IsInstanceOfType(value))
        {
            throw Mismatch($"{value.GetType()}");
        }
        var instance = FindPeer(value) is { } known ? known.Share() : null;
        if (instance == null)
        {
            lock (peers)
            {
                instance = FindPeer(value) is { } raced ? raced.Share() : null;
                if (instance == null)
                {
                    var peer = new Peer(value, this);
                    instance = isAdapter ? Native.Adapter(Metadata, peer.Handle) : Native.Proxy(Metadata, peer.Handle, ValueSemantics.AppliesTo(value));
                    peer.Own(instance);
                    peers.AddOrUpdate(value, peer);
                }
            }
        }
        *(void**)destination = instance;
    }

    public override object Load(void* source, bool isSnapshot = false) =>
        Peer.Of(*(void**)source)?.Target ?? throw new ObjectDisposedException(ClrType.FullName);

    internal Peer? FindPeer(object value) => peers.TryGetValue(value, out var peer) ? peer : null;

    internal SwiftCarrier? RefinedDefault(long selector) => description.Defaults.GetValueOrDefault(selector).Call;

    internal bool Dispatch(object target, ref SwiftUpcall call)
    {
        switch ((Standard)call.Selector)
        {
            case Standard.Equals:
                call.Member = "Equals";
                call.Return(SwiftTypes.Bool, target.Equals(call.Read(this)));
                return true;
            case Standard.Hash:
                call.Member = "GetHashCode";
                call.Return(SwiftTypes.Int32, target.GetHashCode());
                return true;
            case Standard.Compare:
                call.Member = "CompareTo";
                call.Return(SwiftTypes.Int32, description.Compare!(target, call.Read(this)));
                return true;
            case Standard.Describe:
                call.Member = "ToString";
                call.Return(SwiftTypes.String, (target as Exception)?.Message ?? target.ToString() ?? "");
                return true;
            case Standard.Unshare:
                call.Member = "Clone";
                ValueSemantics.Unshare(this, target, (void**)call.Read(SwiftTypes.Int));
                return true;
            case Standard.Encode:
                call.Return(SwiftTypes.String, ((ISwiftEncodable)target).ToJson());
                return true;
            case Standard.Decode:
                call.Return(this, ((IDecoder)target).Decode(call.Read(SwiftTypes.String)));
                return true;
        }
        foreach (var protocol in description.Protocols)
        {
            if (protocol.Dispatch(target, ref call))
            {
                return true;
            }
        }
        return false;
    }

    bool ICallee.Invoke(ref SwiftUpcall call) => Dispatch(description.Prototype!, ref call);

    internal override SwiftException MakeException(object? error, string message) => new(error, message);

    internal override void Overwrite(object box, void* source)
    {
        if (Native.PeerHandle(*(void**)source) != FindPeer(box)?.Handle)
        {
            throw new NotSupportedException($"Swift assigned to 'self', which it cannot do for a {ClrType}.");
        }
    }

    private sealed class SelfReference : Exception;

    private sealed class Description
    {
        internal Description(Type type, Comparison<object>? compare)
        {
            Type = type;
            Compare = compare
                ?? (type.IsAssignableTo(typeof(IComparable))
                    ? (left, right) => ((IComparable)left).CompareTo(right)
                    : null);
            (bool Holds, string Path)[] standard =
            [
                (Compare is not null, ProxyTag.Comparable),
                (type.IsAssignableTo(typeof(Exception)), ProxyTag.Error),
                (type.IsAssignableTo(typeof(ISwiftEncodable)), ProxyTag.Encodable),
                (type.IsAssignableTo(typeof(IDecoder)) && !type.IsAbstract, ProxyTag.Decodable),
            ];
            Marks = [.. standard.Where(mark => mark.Holds).Select(mark => (mark.Path, SwiftTypes.Bool.Metadata))];
        }

        internal Type Type { get; }

        internal Comparison<object>? Compare { get; }

        internal List<SwiftProtocol> Protocols { get; } = [];

        internal Dictionary<long, (int Depth, SwiftCarrier? Call)> Defaults { get; } = [];

        internal List<(string Path, nint Leaf)> Marks { get; }

        /// <summary>An instance that was never constructed. Its interfaces' own code is all that runs on it.</summary>
        internal object? Prototype => field ??= Type.IsAbstract ? null : Uninitialized(Type);

        internal void AddIfMet(SwiftProtocol protocol)
        {
            try
            {
                if (protocol.IsMetBy(Type, () => Prototype) is { } associated)
                {
                    Add(protocol, associated);
                }
            }
            catch (SelfReference)
            {
                // A proxy's associated types are among its own type arguments, so none of them can mention it.
            }
        }

        internal void Add(SwiftProtocol protocol, SwiftType[] associated)
        {
            Protocols.Add(protocol);
            foreach (var (selector, call) in protocol.Defaults.Where(one => Defaults.GetValueOrDefault(one.Selector).Depth < protocol.Depth))
            {
                Defaults[selector] = (protocol.Depth, call);
            }
            Marks.Add((protocol.Path, protocol.Metadata));
            Marks.AddRange(associated.Select((type, index) => (protocol.Path + index, type.Metadata)));
            if (protocol.IsError)
            {
                Marks.Add((ProxyTag.Error, SwiftTypes.Bool.Metadata));
            }
        }

        [UnconditionalSuppressMessage("Trimming", "IL2067",
            Justification = "No constructor runs, and a type that implements a Swift protocol is constructed.")]
        private static object Uninitialized(Type type)
        {
            var prototype = RuntimeHelpers.GetUninitializedObject(type);
            GC.SuppressFinalize(prototype);
            return prototype;
        }
    }
}
