// What C# has a better form for than the generated one.
using System;
using System.Collections.Generic;
using System.Globalization;
using static Levelwright.Interop;

namespace Levelwright
{
    public enum Steer : sbyte { Left = -1, None, Right }

    public abstract unsafe partial class Level
    {
        /// <summary>Randomness for your own code, apart from the generator's.</summary>
        public Draws Draws(string name) => new Draws(Library.LevelDraws(Id, name));

        internal static Level Of(in LwLevel raw) =>
            raw.tower != null ? new TowerLevel(*raw.tower) : (Level)new AdventureLevel(*raw.round);
    }

    public partial struct MotionPath
    {
        /// <summary>The centre, at a time in ticks since the run began. Fractions are for drawing.</summary>
        public readonly double XAt(double tick) => Library.MotionX(this, tick);
    }

    public partial struct VerticalMotion
    {
        /// <summary>How far below its Y the platform's top is, at a time in ticks since the run began.</summary>
        public readonly double DropAt(double tick) => Library.VerticalDrop(this, tick);
    }

    public partial struct Blinking
    {
        /// <summary>Whether the platform is there, at a tick since the run began.</summary>
        public readonly bool IsSolidAt(long tick) => Library.IsSolid(this, tick);
    }

    public sealed unsafe partial class TowerStream
    {
        /// <summary>
        /// Tells the stream where the player's feet are, from the current origin. The first call gives the
        /// opening window. Most later calls give false, and allocate nothing.
        /// </summary>
        public bool Advance(double playerY, out TowerChange change)
        {
            using var stream = Loan.Of(handle, "this");
            LwChange* result;
            Check(Native.lw_stream_advance((LwStream*)stream.Pointer, playerY, &result));
            try { return (change = result == null ? null : new TowerChange(*result)) != null; }
            finally { Native.lw_free(result); }
        }
    }

    public sealed partial class Adventure
    {
        /// <summary>Starts a level that you hold, for practice. An attempt that a save starts pays.</summary>
        public Attempt Start(AdventureLevel level, Vision vision = Vision.Normal) => PractiseId(level?.Id, vision);
    }

    public sealed partial class Save
    {
        /// <summary>
        /// Takes in another device's save. If the two differ in their data, the function is given this
        /// save's and the other's, and what it gives is kept.
        /// </summary>
        public void Merge(Save other, Func<string, string, string> mergeData)
        {
            string ours = Data, theirs = other?.Data ?? ours;
            Merge(other, ours == theirs ? ours : mergeData?.Invoke(ours, theirs));
        }

        /// <summary>Starts a day's round on a daily track. Give the player's local date: DateTime.Today.</summary>
        public Attempt StartDay(string track, Adventure adventure, DateTime date, Vision vision = Vision.Normal) =>
            StartDay(track, adventure, Written(date), vision);

        /// <summary>A day's round as this player cleared it or, if they have not, as the adventure gives it.</summary>
        public AdventureLevel DayOn(string track, Adventure adventure, DateTime date) => DayOn(track, adventure, Written(date));

        /// <summary>What the player has done on a day of a daily track.</summary>
        public LevelResult DayResult(string track, DateTime date) => DayResult(track, Written(date));

        /// <summary>The streak of a daily track, as of the player's local date.</summary>
        public Streak Streak(string track, DateTime today) => Streak(track, Written(today));

        // The player's own culture may count years in another calendar.
        static string Written(DateTime date) => date.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture);
    }

    /// <summary>A mode of your own, which your game draws and judges.</summary>
    public sealed unsafe class OwnPuzzle : Puzzle
    {
        internal OwnPuzzle(in LwParameterList raw) => Parameters = new Dictionary<string, object>(
            Map(raw.items, raw.count, it => new KeyValuePair<string, object>(Text(it.name), it.kind switch
            {
                LwParameterKind.Boolean => it.number != 0,
                LwParameterKind.Integer => (long)it.number,
                LwParameterKind.Number => it.number,
                _ => (object)Text(it.choice),
            })));

        /// <summary>By name: each is a bool, a long, a double or a string.</summary>
        public IReadOnlyDictionary<string, object> Parameters { get; }
    }
}
