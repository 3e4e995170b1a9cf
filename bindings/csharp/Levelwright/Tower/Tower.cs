using static Levelwright.Interop;

namespace Levelwright
{
    /// <summary>Gives any level of one tower.</summary>
    public sealed unsafe class Tower : Generator<TowerLevel>
    {
        /// <summary>Takes the text of a rules file, and of any packs, of which a later one wins.</summary>
        public Tower(string rules, Seed seed, params string[] packs)
            : base("tower", rules, seed, packs, raw => new TowerLevel(raw))
        {
            Setup setup;
            Check(Native.lw_setup(handle, &setup));
            Setup = setup;
        }

        /// <summary>The physics, world and player, with defaults filled in.</summary>
        public Setup Setup { get; }

        /// <summary>
        /// A stream whose origin starts at a level's floor. It changes each time the player has climbed
        /// <paramref name="every"/>, or a quarter of a view if that is 0.
        /// </summary>
        public TowerStream Stream(long level = 1, double every = 0)
        {
            Check(Native.lw_stream_new(handle, level, every, out var stream));
            return new TowerStream(stream);
        }

        /// <summary>Starts a run on a level's entry.</summary>
        public Climb Climb(long level = 1)
        {
            Check(Native.lw_climb_new(handle, level, out var climb));
            return new Climb(climb);
        }

        /// <summary>The inputs for a climb that starts at the same level.</summary>
        public Proof Proof(long level = 1)
        {
            Check(Native.lw_proof_new(handle, level, out var proof));
            return new Proof(proof);
        }

        /// <summary>Plays the text of a recording through the simulation, under the recording's own seed.</summary>
        public Replay Replay(string recording)
        {
            Replay replay;
            Check(Native.lw_replay(handle, Utf8(recording, nameof(recording)), &replay));
            return replay;
        }
    }
}
