// Run from the repository's root. `cost RULES ROUNDS LEVELS` is for `cargo xtask cost`.
using System.Diagnostics;
using Levelwright;

if (args is ["cost", var rules, var rounds, var count])
{
    Func<long, Level> level = rules.Contains("tower") ? new Tower(rules, 0).Level : new Adventure(rules, 0).Level;
    var levels = int.Parse(count);
    Console.WriteLine(Enumerable.Range(0, int.Parse(rounds)).Min(_ =>
    {
        var watch = Stopwatch.StartNew();
        for (int number = 1; number <= levels; number++) GC.KeepAlive(level(number));
        return watch.Elapsed.TotalNanoseconds / levels;
    }));
    return;
}

Console.WriteLine($"{Conformance.Check()} conformance checks passed in C#");
Behaviour.Check();
Progress.Check();
Console.WriteLine("the C# tests passed");
