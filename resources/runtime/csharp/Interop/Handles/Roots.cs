namespace Martlet.Interop;

/// <summary>
/// The peers that Swift may hold. After each collection, those that it no longer holds stop being roots.
/// One that survives a few sweeps is looked at only after full collections.
/// </summary>
internal static class Roots
{
    internal static readonly Lock Gate = new();
    private static readonly HashSet<Peer> Young = [], Old = [];
    private static bool isSweepDue;
    private static int fullCollections;

    internal enum Place { None, New, Survived, Old }

    internal static void Add(Peer peer)
    {
        if (peer.Place == Place.None)
        {
            peer.Place = Place.New;
            Young.Add(peer);
            ScheduleSweep();
        }
    }

    internal static void Remove(Peer peer)
    {
        (peer.Place == Place.Old ? Old : Young).Remove(peer);
        peer.Place = Place.None;
    }

    private static void ScheduleSweep()
    {
        if (!isSweepDue)
        {
            isSweepDue = true;
            _ = new Sweeper();
        }
    }

    private static void Sweep()
    {
        isSweepDue = false;
        if (fullCollections != GC.CollectionCount(GC.MaxGeneration))
        {
            fullCollections = GC.CollectionCount(GC.MaxGeneration);
            Old.RemoveWhere(Advance);
        }
        Young.RemoveWhere(Advance);
        if (Young.Count + Old.Count > 0)
        {
            ScheduleSweep();
        }
    }

    /// <summary>Whether the peer leaves the set that it is in.</summary>
    private static bool Advance(Peer peer)
    {
        var before = peer.Place;
        peer.Place = peer.IsAlone ? Place.None : before == Place.New ? Place.Survived : Place.Old;
        return peer.Place == Place.None || (before == Place.Survived && Old.Add(peer));
    }

    private sealed class Sweeper
    {
        ~Sweeper()
        {
            lock (Gate)
            {
                Sweep();
            }
        }
    }
}
