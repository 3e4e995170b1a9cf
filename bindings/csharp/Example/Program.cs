using System;
using System.Collections.Generic;
using Levelwright;

using var tower = new Tower("game = 'tower'", "launch day");
using var stream = tower.Stream(level: 1);
var spawned = new Dictionary<uint, string>();

double playerY = 0;
for (int frame = 0; frame < 10_000; frame++)
{
    playerY += 0.1; // Your own physics moves the player.
    if (!stream.Advance(playerY, out var change)) continue;

    playerY -= change.Shift; // Lower the camera and all that you have spawned, too.
    foreach (var id in change.Removed) spawned.Remove(id);
    foreach (var platform in change.Platforms)
        spawned.Add(platform.Id, $"{platform.Kind} platform at x = {platform.X}");
    foreach (var pickup in change.Pickups) spawned.Add(pickup.Id, pickup.Kind);
    foreach (var enemy in change.Enemies) spawned.Add(enemy.Id, enemy.Kind);
}
Console.WriteLine(string.Join("\n", spawned.Values));
