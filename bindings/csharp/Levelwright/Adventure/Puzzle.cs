#pragma warning disable CS0649
using System;
using System.Collections.Generic;
using static Levelwright.Interop;

namespace Levelwright
{
    /// <summary>What the player has to do. Switch on its type.</summary>
    public abstract class Puzzle
    {
        private protected Puzzle() { }
    }

    /// <summary>Blend the sources to reach the target. Each has a slider from 0 to Steps.</summary>
    public sealed class MixPuzzle : Puzzle
    {
        internal struct Raw { public double Penalty; public Items Sources, Start, Solution; public Colour Target; public int PassScore, Steps; }

        internal MixPuzzle(Raw raw)
        {
            (Sources, Start, Solution) = (raw.Sources.Copy<Colour>(), raw.Start.Copy<int>(), raw.Solution.Copy<int>());
            (Target, PassScore, Penalty, Steps) = (raw.Target, raw.PassScore, raw.Penalty, raw.Steps);
        }

        public IReadOnlyList<Colour> Sources { get; }
        public Colour Target { get; }
        public int PassScore { get; }
        /// <summary>The points lost for each unit of CIEDE2000.</summary>
        public double Penalty { get; }
        public int Steps { get; }
        public IReadOnlyList<int> Start { get; }
        public IReadOnlyList<int> Solution { get; }
    }

    /// <summary>Reach the target with hue (0 to HueSteps), saturation and value (0 to Steps).</summary>
    public sealed class MatchPuzzle : Puzzle
    {
        internal struct Raw { public double Penalty; public Items Start, Solution; public Colour Target; public int PassScore, Seconds, HueSteps, Steps; }

        internal MatchPuzzle(Raw raw)
        {
            (Start, Solution, Seconds) = (raw.Start.Copy<int>(), raw.Solution.Copy<int>(), raw.Seconds == 0 ? (int?)null : raw.Seconds);
            (Target, PassScore, Penalty, HueSteps, Steps) = (raw.Target, raw.PassScore, raw.Penalty, raw.HueSteps, raw.Steps);
        }

        public Colour Target { get; }
        public int PassScore { get; }
        /// <summary>The points lost for each unit of CIEDE2000.</summary>
        public double Penalty { get; }
        /// <summary>The time limit of a Rush.</summary>
        public int? Seconds { get; }
        public int HueSteps { get; }
        public int Steps { get; }
        public IReadOnlyList<int> Start { get; }
        public IReadOnlyList<int> Solution { get; }
    }

    /// <summary>Find the one tile that differs. They run row by row.</summary>
    public sealed class OddOneOutPuzzle : Puzzle
    {
        internal struct Raw { public Items Tiles; public int Columns, Answer; }

        internal OddOneOutPuzzle(Raw raw) => (Tiles, Columns, Answer) = (raw.Tiles.Copy<Colour>(), raw.Columns, raw.Answer);

        public IReadOnlyList<Colour> Tiles { get; }
        public int Columns { get; }
        public int Answer { get; }
    }

    /// <summary>Put the tiles in order. Those whose indices are in Fixed cannot move.</summary>
    public sealed class GradientPuzzle : Puzzle
    {
        internal struct Raw { public Items Tiles, Solution, Fixed; }

        internal GradientPuzzle(Raw raw) =>
            (Tiles, Solution, Fixed) = (raw.Tiles.Copy<Colour>(), raw.Solution.Copy<Colour>(), raw.Fixed.Copy<int>());

        public IReadOnlyList<Colour> Tiles { get; }
        public IReadOnlyList<Colour> Solution { get; }
        public IReadOnlyList<int> Fixed { get; }
    }

    /// <summary>Pick the target among the options.</summary>
    public sealed class WhichOnePuzzle : Puzzle
    {
        internal struct Raw { public Items Options; public Colour Target; public int Answer; }

        internal WhichOnePuzzle(Raw raw) => (Options, Target, Answer) = (raw.Options.Copy<Colour>(), raw.Target, raw.Answer);

        public Colour Target { get; }
        public IReadOnlyList<Colour> Options { get; }
        public int Answer { get; }
    }

    /// <summary>A mode of your own, which your game draws and judges.</summary>
    public sealed class OwnPuzzle : Puzzle
    {
        enum Kind : byte { Boolean, Integer, Number, Choice }

        struct Raw { public double Number; public IntPtr Name, Choice; public Kind Kind; }

        internal OwnPuzzle(Items raw) => Parameters = new Dictionary<string, object>(
            raw.Map((Raw it) => new KeyValuePair<string, object>(Text(it.Name), it.Kind switch
            {
                Kind.Boolean => it.Number != 0,
                Kind.Integer => (long)it.Number,
                Kind.Number => it.Number,
                _ => (object)Text(it.Choice),
            })));

        /// <summary>By name: each is a bool, a long, a double or a string.</summary>
        public IReadOnlyDictionary<string, object> Parameters { get; }
    }
}
