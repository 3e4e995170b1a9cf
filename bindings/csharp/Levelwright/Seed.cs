using System.Globalization;

namespace Levelwright
{
    /// <summary>Any integer or text. Text that reads as an integer is that integer, and the default is 0.</summary>
    public readonly struct Seed
    {
        readonly string text;

        Seed(string text) => this.text = text ?? throw new System.ArgumentNullException("seed");

        public static implicit operator Seed(string text) => new Seed(text);
        public static implicit operator Seed(int number) => (long)number;
        public static implicit operator Seed(uint number) => (long)number;
        public static implicit operator Seed(long number) => unchecked((ulong)number);
        public static implicit operator Seed(ulong number) => new Seed(number.ToString(CultureInfo.InvariantCulture));

        public override string ToString() => text ?? "0";
    }
}
