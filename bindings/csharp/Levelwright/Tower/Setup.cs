#pragma warning disable CS0649

namespace Levelwright
{
    /// <summary>What is the same at every level, in the rules' units and in seconds.</summary>
    public readonly struct Setup
    {
        public readonly double TicksPerSecond, Gravity, FallGravity;
        readonly double maxFallSpeed;
        public readonly double JumpSpeed, JumpHeight, RunSpeed;
        readonly double runAcceleration;
        public readonly double Width, ViewHeight, CameraHeight, PlayerWidth, PlayerHeight;
        public readonly Integrator Integrator;
        public readonly Jump Jump;
        public readonly Edges Edges;
        /// <summary>2, or 1 when there is no swap.</summary>
        public readonly byte Layers;

        /// <summary>The fastest fall, if there is a limit.</summary>
        public double? MaxFallSpeed => Interop.Finite(maxFallSpeed);
        /// <summary>How fast running starts and stops, if it is not instant.</summary>
        public double? RunAcceleration => Interop.Finite(runAcceleration);
    }

    public enum Integrator : byte { VelocityFirst, PositionFirst }

    public enum Jump : byte { Bounce, Button }

    public enum Edges : byte { Wrap, Walls }
}
