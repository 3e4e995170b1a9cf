#pragma warning disable CS0649
using System;
using static Levelwright.Interop;

namespace Levelwright
{
    /// <summary>All that a screen needs to draw one level.</summary>
    public sealed unsafe class AdventureLevel : Level
    {
        struct Round
        {
            public IntPtr Mode, Variant, Tier;
            public MixPuzzle.Raw* Mix;
            public MatchPuzzle.Raw* Match;
            public OddOneOutPuzzle.Raw* OddOneOut;
            public GradientPuzzle.Raw* Gradient;
            public WhichOnePuzzle.Raw* WhichOne;
            public Items* Own;
            public uint Coins;
        }

        internal AdventureLevel(Raw level) : base(level)
        {
            var raw = *(Round*)level.Round;
            (Mode, Variant, Tier, Coins) = (Text(raw.Mode), Text(raw.Variant), Text(raw.Tier), raw.Coins);
            Puzzle = raw.Mix != null ? new MixPuzzle(*raw.Mix)
                : raw.Match != null ? new MatchPuzzle(*raw.Match)
                : raw.OddOneOut != null ? new OddOneOutPuzzle(*raw.OddOneOut)
                : raw.Gradient != null ? new GradientPuzzle(*raw.Gradient)
                : raw.WhichOne != null ? new WhichOnePuzzle(*raw.WhichOne)
                : (Puzzle)new OwnPuzzle(*raw.Own);
        }

        public string Mode { get; }
        /// <summary>Such as "rush", or null.</summary>
        public string Variant { get; }
        public string Tier { get; }
        /// <summary>What the first clear pays.</summary>
        public long Coins { get; }
        public Puzzle Puzzle { get; }
    }
}
