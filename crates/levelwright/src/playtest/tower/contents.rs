//! Counts what a level holds, beside what the rules ask of it.

use crate::playtest::sample::LevelSample;
use crate::tower::{Asked, Level, Method, Platform};

/// Adds the mix of spawns and the rates of each kind. What was drawn by hand counts only as its piece.
pub(super) fn count(sample: &mut LevelSample, level: &Level, asked: &Asked<'_>) {
    for (&name, &chance) in &asked.pieces {
        let found = level.pieces.iter().filter(|it| it.name == name).count();
        sample.measure(format!("pieces: {name}"), found as f64);
        sample.measure(format!("pieces asked: {name}"), chance);
    }
    if asked.is_one_piece {
        return;
    }
    let generated = Vec::from_iter(level.platforms.iter().filter(|it| it.method != Method::Piece));
    let route: Vec<&Platform> = generated.iter().copied().filter(|it| !it.decoy).collect();
    for spawn in route.chunk_by(|a, b| a.spawn == b.spawn) {
        sample.add_to_mix(spawn[0].method.name());
    }

    // A piece's items reach up to the first generated platform above it.
    let is_generated = |y: f64| {
        let below = route.iter().rfind(|it| it.y <= y).map_or(f64::MIN, |it| it.y);
        !level.pieces.iter().any(|piece| (below..=y).contains(&piece.y))
    };
    let pickups = level.pickups.iter().filter(|it| is_generated(it.y)).map(|it| &*it.kind);
    let enemies = level.enemies.iter().filter(|it| is_generated(it.y)).map(|it| &*it.kind);
    let lists = [
        ("platforms", Vec::from_iter(generated.iter().map(|it| &*it.name)), &asked.platforms),
        ("pickups", pickups.collect(), &asked.pickups),
        ("enemies", enemies.collect(), &asked.enemies),
    ];
    let platforms = route.len() as f64;
    for (list, names, kinds) in lists {
        let mut add = |suffix: &str, found: usize, rate: f64| {
            sample.measures.push((format!("{list}{suffix}"), found as f64, platforms));
            sample.measures.push((format!("{list} asked{suffix}"), rate * platforms, platforms));
        };
        if list != "platforms" {
            add("", names.len(), kinds.iter().map(|kind| kind.1).fold(0.0, |sum, rate| sum + rate));
        }
        for &(name, rate) in kinds {
            add(&format!(": {name}"), names.iter().filter(|&&it| it == name).count(), rate);
        }
    }
}
