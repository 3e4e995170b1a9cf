#pragma warning disable CS0649
using System;
using static Levelwright.Interop;

namespace Levelwright
{
    /// <summary>A level of either game. It is plain data, with nothing to dispose.</summary>
    public abstract class Level
    {
        internal struct Raw { public IntPtr Id; public ulong Seed; public long Number; public IntPtr Tower, Round; }

        private protected Level(Raw raw) => (Id, Seed, Number) = (Text(raw.Id), raw.Seed, raw.Number);

        /// <summary>Names this level for good.</summary>
        public string Id { get; }
        public ulong Seed { get; }
        public long Number { get; }

        /// <summary>Randomness for your own code, apart from the generator's.</summary>
        public Draws Draws(string name)
        {
            Check(Native.lw_draws(Utf8(Id, nameof(Id)), Utf8(name, nameof(name)), out var draws));
            return new Draws(draws);
        }
    }
}
