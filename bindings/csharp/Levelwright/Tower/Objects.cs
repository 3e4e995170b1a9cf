#pragma warning disable CS0649
using System;
using static Levelwright.Interop;

namespace Levelwright
{
    /// <summary>Something to land on. X is its centre or the middle of its path, and Y its top surface.</summary>
    public readonly struct Platform
    {
        public readonly double X, Y, Width, Height;
        readonly MotionPath motion;
        readonly Falling falling;
        /// <summary>Unique among the objects of its level, or of its stream.</summary>
        public readonly uint Id;
        /// <summary>Which spawn of its level made it, from 0.</summary>
        public readonly int Spawn;
        public readonly Layer Layer;
        public readonly PlatformKind Kind;
        public readonly SpawnMethod Method;

        public MotionPath? Motion => motion.IfMoving();
        public Falling? Falling => Kind == PlatformKind.Falling ? falling : (Falling?)null;
    }

    /// <summary>A pickup or an enemy. X and Y are its centre.</summary>
    public abstract class TowerItem
    {
        internal struct Shared { public double X, Y, Width, Height; public MotionPath Motion; public IntPtr Kind, Properties; }

        private protected TowerItem(Shared raw, uint id)
        {
            (Id, X, Y, Width, Height, Motion) = (id, raw.X, raw.Y, raw.Width, raw.Height, raw.Motion.IfMoving());
            (Kind, PropertiesJson) = (Text(raw.Kind), Text(raw.Properties));
        }

        /// <summary>Unique among the objects of its level, or of its stream.</summary>
        public uint Id { get; }
        public double X { get; }
        public double Y { get; }
        public double Width { get; }
        public double Height { get; }
        public MotionPath? Motion { get; }
        /// <summary>The name of its kind in the rules.</summary>
        public string Kind { get; }
        /// <summary>Its kind's properties in the rules, as a JSON object.</summary>
        public string PropertiesJson { get; }
    }

    /// <summary>Something to collect, while its layer is in front.</summary>
    public sealed class Pickup : TowerItem
    {
        struct Raw { public Shared Shared; public uint Id; public int Points; public Layer Layer; }

        Pickup(Raw raw) : base(raw.Shared, raw.Id) => (Points, Layer) = (raw.Points, raw.Layer);

        public int Points { get; }
        public Layer Layer { get; }

        internal static Pickup[] From(Items items) => items.Map((Raw raw) => new Pickup(raw));
    }

    /// <summary>Something that ends the run at a touch, whichever layer is in front.</summary>
    public sealed class Enemy : TowerItem
    {
        struct Raw { public Shared Shared; public uint Id; }

        Enemy(Raw raw) : base(raw.Shared, raw.Id) { }

        internal static Enemy[] From(Items items) => items.Map((Raw raw) => new Enemy(raw));
    }

    /// <summary>A path from side to side and back, at a steady speed.</summary>
    public readonly struct MotionPath
    {
        public readonly double FromX, ToX;
        public readonly uint PeriodTicks, PhaseTicks;

        /// <summary>The centre, at a time in ticks since the run began. Fractions are for drawing.</summary>
        public double XAt(double tick) => Native.lw_motion_x(this, tick);

        internal MotionPath? IfMoving() => PeriodTicks == 0 ? (MotionPath?)null : this;
    }

    /// <summary>The front layer is solid at the start, and the back one after a swap.</summary>
    public enum Layer : byte { Front, Back }

    public enum PlatformKind : byte { Static, Falling, Moving }

    public enum SpawnMethod : byte { Single, Pair, Run, Falling, Moving }
}
