using static Levelwright.Interop;

namespace Levelwright
{
    /// <summary>Gives any level of one adventure.</summary>
    public sealed class Adventure : Generator<AdventureLevel>
    {
        /// <summary>Takes the text of a rules file, and of any packs, of which a later one wins.</summary>
        public Adventure(string rules, Seed seed, params string[] packs)
            : base("adventure", rules, seed, packs, raw => new AdventureLevel(raw)) { }

        /// <summary>Starts a try, scored as someone with this vision sees it. To retry, start another.</summary>
        public Attempt Start(AdventureLevel level, Vision vision = Vision.Normal)
        {
            Check(Native.lw_attempt_new(handle, Utf8(level?.Id, nameof(level)), vision, out var attempt));
            return new Attempt(attempt);
        }
    }

    public enum Vision : byte { Normal, Protanopia, Deuteranopia, Tritanopia }

    /// <summary>An 8-bit sRGB colour.</summary>
    public readonly struct Colour : System.IEquatable<Colour>
    {
        /// <summary>The colour as 0xrrggbb.</summary>
        public readonly int Bits;

        public byte Red => (byte)(Bits >> 16);
        public byte Green => (byte)(Bits >> 8 & 255);
        public byte Blue => (byte)(Bits & 255);

        public static bool operator ==(Colour a, Colour b) => a.Equals(b);
        public static bool operator !=(Colour a, Colour b) => !a.Equals(b);
        public bool Equals(Colour other) => Bits == other.Bits;
        public override bool Equals(object other) => other is Colour colour && Equals(colour);
        public override int GetHashCode() => Bits;
        public override string ToString() => $"#{Bits:x6}";
    }
}
