#pragma warning disable CS0649
using System;

namespace Levelwright
{
    /// <summary>What the player does during one tick.</summary>
    public struct ClimbInput
    {
        public Steer Steer;
        /// <summary>Whether the jump button is down. A bouncing game ignores it.</summary>
        public bool Jump;
        /// <summary>Swaps the layers. Set it for one tick.</summary>
        public bool Swap;
    }

    /// <summary>What happened during one tick, for sounds and effects.</summary>
    public readonly struct ClimbEvents
    {
        readonly long landed;
        public readonly int Collected;
        public readonly bool Jumped, Swapped, NewLevel;
        public readonly Ending Ended;

        /// <summary>The id of the platform that the player landed on.</summary>
        public uint? Landed => (uint?)Interop.UnlessNegative(landed);
    }

    /// <summary>Where a run stands. Heights are measured from Origin, which rises to keep them small.</summary>
    public readonly struct ClimbState
    {
        /// <summary>The clock of everything that moves.</summary>
        public readonly long Tick;
        /// <summary>The player's feet, and their speed.</summary>
        public readonly double X, Y, Vx, Vy;
        /// <summary>The view's bottom edge.</summary>
        public readonly double Camera;
        /// <summary>How far above the start Y = 0 is.</summary>
        public readonly double Origin;
        /// <summary>The farthest above the start that the player has been.</summary>
        public readonly double Height;
        public readonly long Level, Score;
        public readonly int Pickups;
        public readonly bool Standing;
        /// <summary>The layer that is solid now.</summary>
        public readonly Layer Front;
        public readonly Ending Ended;
    }

    /// <summary>How a recording ends.</summary>
    public readonly struct Replay
    {
        public readonly ClimbState State;
        /// <summary>Whether the player landed above the recording's last level.</summary>
        public readonly bool Cleared;
    }

    /// <summary>One thing to draw. Y is the top of a platform, and the centre of anything else.</summary>
    public readonly struct ClimbSprite
    {
        internal struct Raw
        {
            public double X, Y, Width, Height;
            public long GoneTicks;
            public IntPtr Kind;
            public uint Id;
            public SpriteRole Role;
            public Layer Layer;
            public bool Shaking;
        }

        readonly Raw raw;

        internal ClimbSprite(Raw raw) => (this.raw, Kind) = (raw, Interop.Text(raw.Kind));

        /// <summary>The same from tick to tick, and unique in the run.</summary>
        public uint Id => raw.Id;
        public double X => raw.X;
        public double Y => raw.Y;
        public double Width => raw.Width;
        public double Height => raw.Height;
        public SpriteRole Role => raw.Role;
        /// <summary>For a platform "static", "falling" or "moving", or else the name of its kind in the rules.</summary>
        public string Kind { get; }
        /// <summary>A platform or pickup counts while this is the state's Front. An enemy always does.</summary>
        public Layer Layer => raw.Layer;
        /// <summary>Whether a platform has been landed on and is about to drop.</summary>
        public bool Shaking => raw.Shaking;
        /// <summary>The ticks since a platform dropped away, while it is gone.</summary>
        public long? GoneTicks => Interop.UnlessNegative(raw.GoneTicks);
    }

    public enum Steer : sbyte { Left = -1, None, Right }

    public enum Ending : byte { None, Fell, Enemy }

    public enum SpriteRole : byte { Platform, Pickup, Enemy }
}
