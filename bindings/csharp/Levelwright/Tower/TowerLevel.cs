#pragma warning disable CS0649
using System.Collections.Generic;

namespace Levelwright
{
    /// <summary>One stretch of the tower. X is from the world's left edge, and Y up from this level's floor.</summary>
    public sealed unsafe class TowerLevel : Level
    {
        struct Content { public double Height; public Spot Entry, Exit; public Items Platforms, Pickups, Enemies; }

        internal TowerLevel(Raw level) : base(level)
        {
            var raw = *(Content*)level.Tower;
            (Height, Entry, Exit) = (raw.Height, raw.Entry, raw.Exit);
            Platforms = raw.Platforms.Copy<Platform>();
            Pickups = Pickup.From(raw.Pickups);
            Enemies = Enemy.From(raw.Enemies);
        }

        /// <summary>From this level's floor to the next one's.</summary>
        public double Height { get; }
        /// <summary>Where the climb starts: the middle of the first platform.</summary>
        public Spot Entry { get; }
        /// <summary>Where it ends: the next level's entry.</summary>
        public Spot Exit { get; }
        public IReadOnlyList<Platform> Platforms { get; }
        public IReadOnlyList<Pickup> Pickups { get; }
        public IReadOnlyList<Enemy> Enemies { get; }
    }

    /// <summary>A place for the player's feet, on the front layer.</summary>
    public readonly struct Spot
    {
        public readonly double X, Y;
    }

    /// <summary>The timing of a falling platform.</summary>
    public readonly struct Falling
    {
        /// <summary>It stays solid for this many ticks after it is landed on.</summary>
        public readonly long HoldTicks;
        readonly long returnTicks;

        /// <summary>It is then gone for this many, or for good.</summary>
        public long? ReturnTicks => Interop.UnlessNegative(returnTicks);
    }
}
