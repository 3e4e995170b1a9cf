namespace Levelwright
{
    /// <summary>An 8-bit sRGB colour.</summary>
    public readonly struct Colour : System.IEquatable<Colour>
    {
        /// <summary>The colour as 0xrrggbb.</summary>
        public readonly int Bits;

        public Colour(byte red, byte green, byte blue) => Bits = red << 16 | green << 8 | blue;

        internal Colour(uint bits) => Bits = (int)bits;

        public byte Red => (byte)(Bits >> 16);
        public byte Green => (byte)(Bits >> 8 & 255);
        public byte Blue => (byte)(Bits & 255);

        public static bool operator ==(Colour a, Colour b) => a.Equals(b);
        public static bool operator !=(Colour a, Colour b) => !a.Equals(b);
        public bool Equals(Colour other) => Bits == other.Bits;
        public override bool Equals(object other) => other is Colour colour && Equals(colour);
        public override int GetHashCode() => Bits;
        public override string ToString() => $"#{Bits:x6}";

        internal uint ToRaw() => (uint)Bits;
    }
}
