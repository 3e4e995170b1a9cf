using System;
using System.Collections.Generic;
using static Levelwright.Interop;

namespace Levelwright
{
    /// <summary>One run up the tower, as a fixed-tick simulation.</summary>
    public sealed unsafe class Climb : IDisposable
    {
        readonly Handle handle;

        internal Climb(Handle handle) => this.handle = handle;

        public ClimbState State
        {
            get
            {
                ClimbState state;
                Check(Native.lw_climb_state(handle, &state));
                return state;
            }
        }

        /// <summary>Plays one tick. Once the run has ended, nothing changes.</summary>
        public ClimbEvents Step(ClimbInput input)
        {
            ClimbEvents events;
            Check(Native.lw_climb_step(handle, &input, &events));
            return events;
        }

        /// <summary>Everything in view, or within a quarter of a view of it.</summary>
        public IReadOnlyList<ClimbSprite> Sprites()
        {
            Check(Native.lw_climb_sprites(handle, out var sprites));
            return Take(sprites, (Items items) => items.Map((ClimbSprite.Raw raw) => new ClimbSprite(raw)));
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>The inputs that climb the tower for ever.</summary>
    public sealed unsafe class Proof : IDisposable
    {
        readonly Handle handle;

        internal Proof(Handle handle) => this.handle = handle;

        /// <summary>The next tick's input.</summary>
        public ClimbInput Next()
        {
            ClimbInput input;
            Check(Native.lw_proof_next(handle, &input));
            return input;
        }

        public void Dispose() => handle.Dispose();
    }
}
