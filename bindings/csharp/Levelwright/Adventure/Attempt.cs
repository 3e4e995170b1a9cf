#pragma warning disable CS0649
using System;
using System.Collections.Generic;
using static Levelwright.Interop;

namespace Levelwright
{
    /// <summary>One try at a level. A move that throws changes nothing.</summary>
    public sealed unsafe class Attempt : IDisposable
    {
        readonly Handle handle;

        internal Attempt(Handle handle) => this.handle = handle;

        /// <summary>Moves a slider of a Mix or a Match.</summary>
        public void Slide(int slider, int position)
        {
            Outcome outcome;
            Check(Native.lw_attempt_slide(handle, slider, position, &outcome));
        }

        /// <summary>Swaps two tiles of a Gradient.</summary>
        public void Swap(int first, int second)
        {
            Outcome outcome;
            Check(Native.lw_attempt_swap(handle, first, second, &outcome));
        }

        /// <summary>Hands in a Mix, a Match or a Gradient as it stands.</summary>
        public Outcome Submit()
        {
            Outcome outcome;
            Check(Native.lw_attempt_submit(handle, &outcome));
            return outcome;
        }

        /// <summary>Answers an Odd One Out or a Which One.</summary>
        public Outcome Pick(int index)
        {
            Outcome outcome;
            Check(Native.lw_attempt_pick(handle, index, &outcome));
            return outcome;
        }

        /// <summary>Lets time pass. A Rush fails when it reaches its limit.</summary>
        public Outcome? Wait(double seconds)
        {
            Outcome outcome;
            Check(Native.lw_attempt_wait(handle, seconds, &outcome));
            return outcome.IfEnded();
        }

        /// <summary>All that a screen needs beside the level.</summary>
        public AttemptView View()
        {
            Check(Native.lw_attempt_view(handle, out var view));
            return Take(view, (AttemptView.Raw raw) => new AttemptView(raw));
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>How an attempt ended.</summary>
    public readonly struct Outcome
    {
        public readonly double Seconds;
        /// <summary>From 0 to 100.</summary>
        public readonly int Score;
        readonly bool ended;
        public readonly bool Passed, TimedOut;

        internal Outcome? IfEnded() => ended ? this : (Outcome?)null;
    }

    /// <summary>An attempt as it stands.</summary>
    public sealed class AttemptView
    {
        internal struct Raw { public double Seconds, SecondsLeft; public Outcome Outcome; public Items Sliders, Tiles; public Colour Colour; public int Score; }

        internal AttemptView(Raw raw)
        {
            (Seconds, SecondsLeft, Outcome, Score) = (raw.Seconds, Finite(raw.SecondsLeft), raw.Outcome.IfEnded(), raw.Score);
            (Sliders, Tiles) = (raw.Sliders.Map((SliderView.Raw slider) => new SliderView(slider)), raw.Tiles.Copy<Colour>());
            Colour = Sliders.Count > 0 ? raw.Colour : (Colour?)null;
        }

        public IReadOnlyList<SliderView> Sliders { get; }
        /// <summary>The colour that the sliders give.</summary>
        public Colour? Colour { get; }
        /// <summary>The tiles or options, in their present order.</summary>
        public IReadOnlyList<Colour> Tiles { get; }
        /// <summary>The final score, or what handing in now would score.</summary>
        public int Score { get; }
        public double Seconds { get; }
        /// <summary>The time left in a Rush.</summary>
        public double? SecondsLeft { get; }
        public Outcome? Outcome { get; }
    }

    /// <summary>One slider, from 0 to Steps.</summary>
    public sealed class SliderView
    {
        internal struct Raw { public Items Track; public int Position, Steps; }

        internal SliderView(Raw raw) => (Track, Position, Steps) = (raw.Track.Copy<Colour>(), raw.Position, raw.Steps);

        public int Position { get; }
        public int Steps { get; }
        /// <summary>The colour that each position would give, with the other sliders left where they are.</summary>
        public IReadOnlyList<Colour> Track { get; }
    }
}
