using static Levelwright.Interop;

namespace Levelwright
{
    /// <summary>An address in a level's randomness. Asking twice gives the same value, on every platform.</summary>
    public readonly struct Draws
    {
        internal Draws(ulong bits) => Bits = bits;

        /// <summary>All 64 bits of the value.</summary>
        public ulong Bits { get; }

        /// <summary>The address of a named part of this decision.</summary>
        public Draws Named(string name)
        {
            Check(Native.lw_draws_named(Bits, Utf8(name, nameof(name)), out var named));
            return new Draws(named);
        }

        /// <summary>The address of one of many like decisions.</summary>
        public Draws At(long index) => new Draws(Native.lw_draws_at(Bits, index));

        /// <summary>A number from 0 up to, but not including, 1.</summary>
        public double Unit() => Native.lw_draws_unit(Bits);

        /// <summary>An integer in the range, both ends included.</summary>
        public long Integer(long low, long high) => Native.lw_draws_integer(Bits, low, high);
    }
}
