using System.Collections;
using System.Security.Cryptography;
using System.Text;
using System.Text.Json;
using System.Text.Json.Nodes;
using Levelwright;

/// <summary>Checks conformance/ through the typed classes, which tests the layout of every struct too.</summary>
static class Conformance
{
    public static int Check()
    {
        var checks = 0;
        foreach (var path in JsonNode.Parse(Read("index.json")).AsArray())
        {
            var file = JsonNode.Parse(Read((string)path));
            var rules = Read((string)file["rules"]);
            var packs = file["packs"].AsArray().Select(pack => Read((string)pack)).ToArray();
            foreach (var check in file["checks"].AsArray())
            {
                var seed = (string)check["seed"];
                using IDisposable game = rules.Contains("game = \"tower\"")
                    ? new Tower(rules, seed, packs) : new Adventure(rules, seed, packs);
                Compare(check["expect"], Answer(game, check), game, $"{path}, check {check.GetElementIndex()}");
                checks++;
            }
        }
        return checks > 0 ? checks : throw new Exception("there are no checks");
    }

    static string Read(string path) => File.ReadAllText(Path.Join("conformance", path));

    static object Answer(dynamic game, JsonNode check)
    {
        switch ((string)check["kind"])
        {
            case "level":
                return game.Level((long)check["level"]);
            case "replay":
                return game.Replay((string)check["recording"]);
            case "score":
                var vision = Enum.Parse<Vision>((string)check["vision"], true);
                using (Attempt attempt = game.Start(game.Level((long)check["level"]), vision))
                {
                    foreach (var action in check["actions"].AsArray()) Play(attempt, action);
                    return attempt.View().Outcome;
                }
            default:
                var lines = new StringBuilder();
                for (var level = (long)check["first"]; level <= (long)check["last"]; level++)
                    lines.Append($"{game.Id(level)} {game.ContentHash(level):x16}\n");
                return Convert.ToHexString(SHA256.HashData(Encoding.UTF8.GetBytes(lines.ToString()))).ToLower();
        }
    }

    static void Play(Attempt attempt, JsonNode action)
    {
        switch ((string)action["kind"])
        {
            case "slide": attempt.Slide((int)action["slider"], (int)action["position"]); break;
            case "swap": attempt.Swap((int)action["first"], (int)action["second"]); break;
            case "pick": attempt.Pick((int)action["index"]); break;
            case "wait": attempt.Wait((double)action["seconds"]); break;
            default: attempt.Submit(); break;
        }
    }

    static void Compare(JsonNode pinned, object actual, object game, string where)
    {
        if (pinned is JsonObject fields && actual is not (null or string))
        {
            foreach (var (key, value) in fields) Compare(value, Field(actual, key, game), game, $"{where}.{key}");
            return;
        }
        if (pinned is JsonArray items && actual is IList list && items.Count == list.Count)
        {
            for (var i = 0; i < list.Count; i++) Compare(items[i], list[i], game, $"{where}[{i}]");
            return;
        }
        var same = (pinned?.GetValueKind(), actual) switch
        {
            (null, _) => actual is null or Ending.None,
            (_, null) => false,
            (JsonValueKind.Object, string json) => JsonNode.DeepEquals(pinned, JsonNode.Parse(json)),
            (JsonValueKind.Number, _) => (double)pinned == Convert.ToDouble(actual),
            (JsonValueKind.String, Enum) => Squash((string)pinned) == Squash(actual.ToString()),
            (JsonValueKind.String, _) => (string)pinned == actual.ToString(),
            (JsonValueKind.True or JsonValueKind.False, bool yes) => (bool)pinned == yes,
            _ => false,
        };
        if (!same) throw new Exception($"{where}: {pinned} is pinned, but it is {actual}");
    }

    static object Field(object owner, string key, object game) => (owner, key) switch
    {
        (IDictionary map, _) => map[key],
        (Level level, "level") => level.Number,
        (Level, "game") => game.GetType().Name.ToLower(),
        (Level, "setup") => ((Tower)game).Setup,
        (Puzzle, "kind") => JsonNamingPolicy.SnakeCaseLower.ConvertName(owner.GetType().Name.Replace("Puzzle", "")),
        (TowerItem item, "properties") => item.PropertiesJson,
        _ => owner.GetType().GetMembers().Single(member => Squash(member.Name) == Squash(key)) switch
        {
            System.Reflection.FieldInfo field => field.GetValue(owner),
            var property => ((System.Reflection.PropertyInfo)property).GetValue(owner),
        },
    };

    static string Squash(string name) => name.Replace("_", "").Replace("-", "").ToLower();
}
