#pragma warning disable CS0649
using System;
using System.Collections.Generic;
using static Levelwright.Interop;

namespace Levelwright
{
    /// <summary>Adds the tower above the player and drops it below, for a game that runs its own physics.</summary>
    public sealed class TowerStream : IDisposable
    {
        readonly Handle handle;

        internal TowerStream(Handle handle) => this.handle = handle;

        /// <summary>
        /// Tells the stream where the player's feet are, from the current origin. The first call gives the
        /// opening window. Most later calls give false, and allocate nothing.
        /// </summary>
        public bool Advance(double playerY, out TowerChange change)
        {
            Check(Native.lw_stream_advance(handle, playerY, out var owned));
            change = owned == IntPtr.Zero ? null : Take(owned, (TowerChange.Raw raw) => new TowerChange(raw));
            return change != null;
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>What came and went. New objects have Y from the new origin.</summary>
    public sealed class TowerChange
    {
        internal struct Raw { public double Shift; public long Level; public Items Removed, Platforms, Pickups, Enemies; }

        internal TowerChange(Raw raw)
        {
            (Shift, Level, Removed) = (raw.Shift, raw.Level, raw.Removed.Copy<uint>());
            Platforms = raw.Platforms.Copy<Platform>();
            Pickups = Pickup.From(raw.Pickups);
            Enemies = Enemy.From(raw.Enemies);
        }

        /// <summary>How far the origin rose. First subtract it from every height that the game already has.</summary>
        public double Shift { get; }
        /// <summary>The level that the player is in.</summary>
        public long Level { get; }
        /// <summary>The ids of what is now out of sight below.</summary>
        public IReadOnlyList<uint> Removed { get; }
        public IReadOnlyList<Platform> Platforms { get; }
        public IReadOnlyList<Pickup> Pickups { get; }
        public IReadOnlyList<Enemy> Enemies { get; }
    }
}
