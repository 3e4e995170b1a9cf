using System.Runtime.CompilerServices;
using Levelwright;

/// <summary>What the conformance set does not reach.</summary>
static class Behaviour
{
    const string TowerRules = "game = 'tower'";

    public static void Check()
    {
        using var tower = new Tower(TowerRules, 0);
        Errors(tower);
        Seeds();
        Streams(tower);
        Climbs(tower);
        Checkpoints(tower);
        TiltAndMovement(tower);
        Attempts();

        var draws = tower.Level(42).Draws("loot").Named("chest").At(3);
        Expect(draws.Bits == 0xdb246b1aba92f58a && draws.Integer(1, 6) == 6 && draws.Unit() == 0.8560244503265257);
        Expect(tower.LevelJson(42).Contains(tower.Id(42)));
    }

    static void Errors(Tower tower)
    {
        Refused(() => new Tower(TowerRules + "\nphysics.gravity = 0", 0), ErrorKind.Rules, "line 2: `physics.gravity`");
        Refused(() => new Tower(TowerRules, 0, "levels = 'x'"), ErrorKind.Rules, "not a range");
        Refused(() => new Adventure(TowerRules, 0), ErrorKind.Rules, "is `tower`");
        Refused(() => tower.Level(0), ErrorKind.Level, "no level 0");
        Refused(() => tower.Show(tower.Id(42).Replace("-42-", "-43-")), ErrorKind.Id, "typo");
        Refused(() => tower.Replay("{}"), ErrorKind.Recording, "not a recording");
        Throws<ArgumentNullException>(() => tower.Show(null));
        Throws<ArgumentException>(() => new Tower(TowerRules, "a\0b"));
        Throws<ArgumentException>(() => new Tower(TowerRules, "\ud800"));

        var disposed = new Tower(TowerRules, 0);
        using var stream = disposed.Stream();
        disposed.Dispose();
        disposed.Dispose();
        Throws<ObjectDisposedException>(() => disposed.Level(1));
        Expect(stream.Advance(0, out _));
    }

    static void Seeds()
    {
        static ulong Bits(Seed seed) => new Tower(TowerRules, seed).Level(1).Seed;
        Expect(Bits(-1) == ulong.MaxValue && Bits(ulong.MaxValue) == ulong.MaxValue && Bits("-1") == ulong.MaxValue);
        Expect(Bits(uint.MaxValue) == uint.MaxValue && Bits(default) == 0 && Bits("abc") == 0xba7816bf8f01cfea);
    }

    static void Streams(Tower tower)
    {
        using var stream = tower.Stream(150);
        var (live, seen, y, level) = (new HashSet<uint>(), new List<double>(), 0.0, 0L);
        for (var frame = 0; frame < 1000; frame++, y++)
        {
            if (!stream.Advance(y, out var change)) continue;
            (y, level) = (y - change.Shift, change.Level);
            Expect(change.Removed.All(live.Remove) && change.Platforms.All(it => live.Add(it.Id)));
            Expect(change.Pickups.Concat<TowerItem>(change.Enemies).All(it => live.Add(it.Id)));
            seen.AddRange(change.Platforms.Select(it => it.X));
        }
        var platforms = tower.Level(150).Platforms;
        Expect(y < 200 && live.Count < 100 && level > 152);
        Expect(seen.Take(platforms.Count).Order().SequenceEqual(platforms.Select(it => it.X).Order()));

        var motion = platforms.First(it => it.Kind == PlatformKind.Moving).Motion.Value;
        Expect(motion.XAt(motion.PeriodTicks - motion.PhaseTicks) == motion.FromX);

        stream.Advance(y, out _);
        var before = GC.GetAllocatedBytesForCurrentThread();
        Expect(!stream.Advance(y, out _) && GC.GetAllocatedBytesForCurrentThread() == before);
    }

    static void Climbs(Tower tower)
    {
        using Climb climb = tower.Climb(150);
        using Proof proof = tower.Proof(150);
        var (entry, first) = (tower.Level(150).Platforms[0], climb.Sprites()[0]);
        Expect((first.X, first.Width, first.Role, first.Kind, first.GoneTicks) == (entry.X, entry.Width, SpriteRole.Platform, "static", null));

        var (events, dropped) = (new List<ClimbEvents>(), false);
        while (climb.State is { Level: < 155, Ended: Ending.None })
        {
            var input = proof.Next();
            events.Add(climb.Step(input));
            Expect(events[^1].Swapped == input.Swap);
            dropped |= climb.Sprites().Any(it => it.GoneTicks > 0 && it.Kind == "falling");
        }
        Expect(dropped && events.Count(it => it.NewLevel) == 5 && events[^1].Landed != null && events[0].Landed == null);
        Expect(events.Sum(it => it.Collected) == climb.State.Pickups && events.Count == climb.State.Tick);
    }

    static void Checkpoints(Tower tower)
    {
        using var climb = tower.ResumeClimb("{\"level\": 9, \"score\": 40}");
        using var stream = tower.ResumeStream(climb.Checkpoint());
        Expect(climb.State.Score == 40 && stream.Advance(0, out var opening) && opening.Entered.Single().Number == 9);
        Refused(() => tower.ResumeClimb("{}"), ErrorKind.Argument, "not a checkpoint");

        var entry = tower.Level(9).Platforms[0];
        Expect(entry is { Level: 9, Name: "plain", LaunchSpeed: null, Blinking: null } && climb.Sprites()[0].Blinking == null);
        Expect(new VerticalMotion { Travel = 2, PeriodTicks = 100 }.DropAt(25) == 1);
        var blinking = new Blinking { SolidTicks = 5, PeriodTicks = 10 };
        Expect(blinking.IsSolidAt(14) && !blinking.IsSolidAt(15));
    }

    static void TiltAndMovement(Tower older)
    {
        using var tower = new Tower(TowerRules + "\ngenerator = 2\n[physics]\nsteering = 'analogue'\nrun_speed = 8\ncoast_drag = 30\nintegrator = 'trapezoid'", 0);
        Expect(tower.Movement is { Steering: Steering.Analogue, JumpHeights.Count: 0, Air: { SpeedUp: null, Coast.Drag: 30 } });
        Expect(tower.Level(1) is { Movement.Ground.Speed: 8, Setup.Integrator: Integrator.Trapezoid });
        Expect(older.Movement == null && older.Level(1).Movement == null);

        using Climb climb = tower.Climb();
        var inputs = new[] { new ClimbInput { Tilt = -25 }, new ClimbInput { Steer = Steer.Left, Jump = false, Swap = false } };
        foreach (var (input, speed) in inputs.Zip(new[] { -2, -8 }))
        {
            climb.Step(input);
            Expect(Math.Abs(climb.State.Vx - speed) < 1e-4);
        }
        Expect(tower.Replay(tower.Record("1", inputs)).State.X == climb.State.X);

        using var ladder = new Tower(TowerRules + "\nspawn.sideways = 0", 0);
        Expect(ladder.Advice("1-5").Any(it => it.Kind == AdviceKind.StraightHops));
    }

    static void Attempts()
    {
        using var adventure = new Adventure("game = 'adventure'", 0);
        var level = adventure.Show(adventure.Id(1));
        var mix = (MixPuzzle)level.Puzzle;
        using var attempt = adventure.Start(level);
        Refused(() => attempt.Pick(0), ErrorKind.Answer, "takes `slide`");
        Refused(() => attempt.Slide(9, 0), ErrorKind.Answer, "no slider 9");
        for (var i = 0; i < mix.Solution.Count; i++) attempt.Slide(i, mix.Solution[i]);
        var (view, target) = (attempt.View(), mix.Target);
        Expect(view.Colour == target && view.Sliders[0].Track[view.Sliders[0].Position] == target);
        Expect(view is { Outcome: null, SecondsLeft: null, Score: 100 } && attempt.Wait(2) == null);
        Expect(attempt.Submit() is { Passed: true, Seconds: 2 });
        Expect($"#{target.Red:x2}{target.Green:x2}{target.Blue:x2}" == target.ToString());
    }

    public static void Expect(bool holds, [CallerArgumentExpression(nameof(holds))] string what = "")
    {
        if (!holds) throw new Exception($"not so: {what}");
    }

    public static void Refused(Action action, ErrorKind kind, string words)
    {
        var error = Throws<LevelwrightException>(action);
        Expect(error.Kind == kind && error.Message.Contains(words), $"{kind}, \"{words}\" in {error}");
    }

    static T Throws<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T error) { return error; }
        throw new Exception($"nothing threw {typeof(T).Name}");
    }
}
