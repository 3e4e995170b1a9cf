//! Which prepared rules are in force at each level.

use crate::beat::{Beat, Chord, chord_at};
use crate::{Branch, Game, Place};

/// Every combination of revisions and packs is prepared at load, so no level can fail later.
pub(crate) struct Schedule<G> {
    pub games: Vec<G>,
    /// The first level of each stretch.
    pub firsts: Vec<u64>,
    pub stretches: Vec<Stretch>,
}

/// Levels that lie in the ranges of the same overlays.
pub(crate) struct Stretch {
    /// Those of the overlays with an `every`.
    pub beats: Vec<Beat>,
    /// One for each way in which the beats fall on these levels, in order.
    pub cases: Vec<(Chord, Case)>,
}

/// Levels that the same overlays cover.
pub(crate) struct Case {
    /// The modes and tiers that overlays here are limited to.
    pub modes: Vec<String>,
    pub tiers: Vec<String>,
    /// Indices of games: a row per mode and a column per tier. The first of each is for all the others.
    pub games: Vec<usize>,
}

impl<G: Game> Schedule<G> {
    /// One game at every level.
    pub fn of(game: G) -> Self {
        let case = Case { modes: Vec::new(), tiers: Vec::new(), games: vec![0] };
        let stretch = Stretch { beats: Vec::new(), cases: vec![(0, case)] };
        Self { games: vec![game], firsts: vec![1], stretches: vec![stretch] }
    }

    pub fn at(&self, place: Place) -> &G {
        self.case_at(place.level).game_at(&self.games, place)
    }

    pub fn stretch_at(&self, level: u64) -> &Stretch {
        &self.stretches[self.firsts.partition_point(|&first| first <= level) - 1]
    }

    pub fn case_at(&self, level: u64) -> &Case {
        let Stretch { beats, cases } = self.stretch_at(level);
        let chord = chord_at(beats, level);
        &cases[cases.partition_point(|case| case.0 < chord)].1
    }
}

impl Stretch {
    /// The indices of all its games. One can come more than once.
    pub fn games(&self) -> impl Iterator<Item = usize> {
        self.cases.iter().flat_map(|(_, case)| &case.games).copied()
    }
}

impl Case {
    /// The rules without a mode or tier choose the branch, which then chooses among the rest.
    pub fn game_at<'a, G: Game>(&self, games: &'a [G], place: Place) -> &'a G {
        let general = &games[self.games[0]];
        if self.games.len() == 1 {
            return general;
        }
        general.branch(place).map_or(general, |branch| &games[self.game_for(branch)])
    }

    pub fn game_for(&self, branch: Branch<'_>) -> usize {
        let slot = |names: &[String], name: &str| {
            names.iter().position(|known| is_name(known, name)).map_or(0, |index| index + 1)
        };
        let row = slot(&self.modes, branch.mode) * (self.tiers.len() + 1);
        self.games[row + slot(&self.tiers, branch.tier)]
    }
}

/// Whether `name` is `lower` in any letter case. It is asked per level, so ASCII does not allocate.
pub(crate) fn is_name(lower: &str, name: &str) -> bool {
    if name.is_ascii() { lower.eq_ignore_ascii_case(name) } else { lower == name.to_lowercase() }
}
