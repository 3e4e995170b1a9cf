//! What the rules ask of a level, for a playtest to set beside what the level holds.

use std::collections::BTreeMap;

use crate::tower::game::TowerGame;
use crate::tower::place::{ItemKind, MILLION, Placing, Tuning};
use crate::{Dial, Prepared};

/// How many there should be of each kind, by name. Where the rules give a range, this is its middle.
pub(crate) struct Asked<'a> {
    /// For each generated platform of the route, as are `pickups` and `enemies`. Decoys are among them.
    pub platforms: Vec<(&'a str, f64)>,
    /// Each pickup of a trail counts.
    pub pickups: Vec<(&'a str, f64)>,
    pub enemies: Vec<(&'a str, f64)>,
    /// For the level. It has the pieces of all other levels too, with 0.
    pub pieces: BTreeMap<&'a str, f64>,
    /// Whether the level is one piece, with only plain steps to it and on from it.
    pub is_one_piece: bool,
}

impl Prepared<TowerGame> {
    pub(crate) fn asked(&self, level: u64) -> Asked<'_> {
        let tuning = &self.game_even_past_the_end(level).placer.tuning;
        let chance = |dial: &Dial| middle(dial, level) / MILLION as f64;
        let mut pickups = shared_out(&tuning.pickups, chance(&tuning.pickup_chance), level);
        for (asked, kind) in pickups.iter_mut().zip(&tuning.pickups) {
            if kind.extra.placing == Placing::Trail {
                asked.1 *= middle(&kind.extra.count, level);
            }
        }
        let everywhere = self.games().iter().flat_map(|game| &game.placer.tuning.pieces);
        let mut pieces = BTreeMap::new();
        pieces.extend(everywhere.map(|piece| (&*piece.name, 0.0)));
        pieces.extend(piece_chances(tuning, level));
        Asked {
            platforms: tuning
                .platforms
                .iter()
                .map(|it| (&*it.label.name, chance(&it.chance)))
                .collect(),
            pickups,
            enemies: shared_out(&tuning.enemies, chance(&tuning.enemy_chance), level),
            pieces,
            is_one_piece: tuning.whole_piece.is_some(),
        }
    }
}

fn piece_chances(tuning: &Tuning, level: u64) -> impl Iterator<Item = (&str, f64)> {
    tuning.pieces.iter().enumerate().map(move |(index, piece)| {
        let chance = match tuning.whole_piece {
            Some(whole) => f64::from(whole == index),
            None if piece.levels.contains(level) => middle(&piece.chance, level) / MILLION as f64,
            None => 0.0,
        };
        (&*piece.name, chance)
    })
}

/// Divides a chance among kinds by their weights.
fn shared_out<Extra>(kinds: &[ItemKind<Extra>], chance: f64, level: u64) -> Vec<(&str, f64)> {
    let total: f64 = kinds.iter().map(|kind| middle(&kind.weight, level)).sum();
    let share = |kind: &ItemKind<Extra>| middle(&kind.weight, level) / total.max(1.0);
    kinds.iter().map(|kind| (&*kind.label.name, chance * share(kind))).collect()
}

fn middle(dial: &Dial, level: u64) -> f64 {
    let (low, high) = dial.at(level).into_inner();
    (low as f64).midpoint(high as f64)
}
