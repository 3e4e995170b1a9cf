using System.Net;
using System.Net.Sockets;
using Levelwright;
using static Behaviour;

/// <summary>Own modes, saves, the verifier, recordings and the refresh. $SITE is a published folder.</summary>
static class Progress
{
    static readonly string Site = Environment.GetEnvironmentVariable("SITE");

    public static void Check()
    {
        EveryCallIsThere();
        Saves();
        TracksAndMerging();
        Recordings();
        Refreshes().GetAwaiter().GetResult();
    }

    static void EveryCallIsThere()
    {
        var (calls, types) = (File.ReadAllLines("target/calls/csharp.txt"), typeof(Tower).Assembly.GetExportedTypes());
        var lacking = calls.Select(call => call.Split('.', 2))
            .Where(it => types.Single(type => type.Name.Split('`')[0] == it[0]).GetMember(it[1]).Length == 0);
        // A call that gives another generator is in each kind of generator.
        lacking = lacking.Where(it => it[0] != "Generator" || new[] { typeof(Tower), typeof(Adventure) }.Any(type => type.GetMember(it[1]).Length == 0));
        Expect(calls.Length > 0 && !lacking.Any(), string.Join(", ", lacking.Select(it => string.Join('.', it))));
    }

    static void Saves()
    {
        using var game = new Adventure("game = 'adventure'\nmodes = [{ name = 'memory' }]", 0);
        var path = Path.Join(Site, "sauvegardé.json");
        using var first = Save.FromProgress(game, 3, 50, new[] { new BestScore { Level = 2, Score = 90 } });
        using Save save = Save.InFile(path, first), other = Save.InFile(path);
        using var attempt = save.Start(game, save.CurrentLevel);
        Refused(() => attempt.Report(true, -1), ErrorKind.Argument, "must be from 0");
        Expect(attempt.Level.Mode == "memory" && attempt.Report(true, 1250).Passed && save.Settle(attempt).Advanced);
        save.Spend(15, "hat = 🎩");
        Refused(() => other.SetData("scarf"), ErrorKind.Save, "another writer");
        using var copy = Save.FromJson(other.ToJson());
        Expect((copy.Coins, copy.Data, copy.BestScore(2), copy.BestScore(3), copy.BestScore(4)) == (45, "hat = 🎩", 90, 1250, null));
        using var updated = new Adventure("game = 'adventure'", 0);
        Expect(copy.Level(updated, 3).Puzzle is OwnPuzzle && copy.Level(updated, 4).Puzzle is MixPuzzle);
        Expect(game.OwnModes.Single() == "memory" && updated.UnlockedBy(5).Single() is { Kind: UnlockKind.Mode, Name: "match", Mode: null });
    }

    static void TracksAndMerging()
    {
        using var golf = new Adventure("game = 'adventure'\ngenerator = 2\ntiers = [{ name = 'calm', coins = 10 }]\n"
            + "modes = [{ name = 'golf', rewards = { stars = [9, 6, 4], lower_is_better = true, star_coins = 2 } }]", 0);
        using Save phone = new(), tablet = new();
        var today = new DateTime(2027, 1, 2, 23, 59, 0);
        using var attempt = phone.StartDay("daily", golf, today);
        attempt.Report(true, 5);
        Expect(phone.Settle(attempt).Coins == 14 && attempt.StarReward.Stars == 2 && attempt.Date == "2027-01-02");
        Expect(attempt.Level.Id == golf.Id(Library.LevelOfDay("2027-01-02")) && phone.Buy("hat", 12, "hat") && tablet.Grant("gift", 3));
        tablet.Skip(1);

        Refused(() => tablet.Merge(phone), ErrorKind.Argument, "differ in their data");
        tablet.Merge(phone, (ours, theirs) => ours + theirs);
        Expect((tablet.Coins, tablet.Purchases.Single(), tablet.Data, tablet.Track().CurrentLevel) == (5, "hat", "hat", 2));
        Expect(tablet.Streak("daily", today.AddDays(1)).Current == 1 && tablet.DayResult("daily", today).BestScore == 5);
        Expect(tablet.Result(1) is { Skipped: true, BestScore: null });
    }

    static void Recordings()
    {
        using var tower = new Tower("game = 'tower'", 0);
        using var proof = tower.Proof();
        Expect(tower.Level(number: 42).Id == tower.Id(number: 42));
        var replay = tower.Replay(tower.Record("1", Enumerable.Range(0, 3000).Select(_ => proof.Next())));
        Expect(replay.Cleared && replay.State.Tick == 3000 && tower.Replay(tower.Solve("1-3")).Cleared);
        using var perTick = new Tower("game = 'tower'\nphysics = { gravity = 0.5, jump_speed = 12 }");
        Expect(tower.Verify(42).Count == 0 && perTick.Verify(43).Single() is { Level: 43, Object: "physics" });
        using Tower reseeded = tower.WithSeed(7);
        Expect(reseeded.Seed == 7 && tower.Diff(reseeded, "1-2").Changes.Single().Levels == "1-2");
        var draws = tower.Level(1).Draws("deck");
        Expect(draws.Shuffled(new[] { 1, 2, 3 }).Order().SequenceEqual(new[] { 1, 2, 3 }) && draws.Weighted(0, 5) == 1 && draws.Weighted(0) == null);
    }

    static async Task Refreshes()
    {
        using var probe = new TcpListener(IPAddress.Loopback, 0);
        probe.Start();
        var address = $"http://{probe.LocalEndpoint}/";
        probe.Stop();
        using var server = new HttpListener { Prefixes = { address } };
        server.Start();
        _ = Task.Run(async () =>
        {
            for (var served = 0; ; served++)
            {
                var context = await server.GetContextAsync();
                context.Response.Headers["ETag"] = "\"1\"";
                var status = context.Response.StatusCode = served == 0 ? 503 : context.Request.Headers["If-None-Match"] == "\"1\"" ? 304 : 200;
                context.Response.Close(status == 200 ? File.ReadAllBytes(Site + context.Request.Url.AbsolutePath) : Array.Empty<byte>(), true);
            }
        });
        using var client = new HttpClient(new HttpClientHandler { UseProxy = false });
        var key = File.ReadAllText(Path.Join(Site, "levelwright.pub"));
        using var content = new Content(address, key, "Test");
        Expect(await content.RefreshAsync(client) == RefreshOutcome.Updated);
        using var stored = new Content(address, key, "Test", content.ToJson());
        Expect(await stored.RefreshAsync(client) == RefreshOutcome.Unchanged && stored.Version == content.Version);
        using Adventure builtIn = new("game = 'adventure'", 0), live = builtIn.WithContent(stored);
        Expect(live.Level(2).Puzzle is GradientPuzzle && live.Skipped(stored).Count == 0 && builtIn.Skipped(stored).Single().Levels.Single() == "2-3");
        using var other = new Content(address, key, "Other");
        Refused(() => other.RefreshAsync(client).GetAwaiter().GetResult(), ErrorKind.Content, "Other");
    }
}
