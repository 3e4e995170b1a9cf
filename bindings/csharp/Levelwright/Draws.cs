using System.Collections.Generic;
using System.Linq;

namespace Levelwright
{
    /// <summary>An address in a level's randomness. Asking twice gives the same value, on every platform.</summary>
    public readonly struct Draws
    {
        internal Draws(ulong bits) => Bits = bits;

        /// <summary>All 64 bits of the value.</summary>
        public ulong Bits { get; }

        /// <summary>The address of a named part of this decision.</summary>
        public Draws Named(string name) => new Draws(Library.DrawsNamed(Bits, name));

        /// <summary>The address of one of many like decisions.</summary>
        public Draws At(long index) => new Draws(Native.lw_draws_at(Bits, unchecked((ulong)index)));

        /// <summary>A number from 0 up to, but not including, 1.</summary>
        public double Unit() => Library.DrawsUnit(Bits);

        /// <summary>An integer in the range, both ends included.</summary>
        public long Integer(long low, long high) => Library.DrawsInteger(Bits, low, high);

        /// <summary>True with this probability, from 0 to 1.</summary>
        public bool Chance(double probability) => Library.DrawsChance(Bits, probability);

        /// <summary>An index, as likely as its weight, or null when all are 0.</summary>
        public int? Weighted(params long[] weights) => Library.DrawsWeighted(Bits, weights);

        /// <summary>The items in a random order.</summary>
        public List<T> Shuffled<T>(IReadOnlyList<T> items) =>
            Library.DrawsOrder(Bits, items.Count).Select(index => items[index]).ToList();
    }
}
