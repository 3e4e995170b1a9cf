//! Counts what some levels hold, beside what the rules ask of them. It is for generator 1 alone, which has
//! no pieces, decoys or trails.

use crate::Dial;
use crate::tower::level::{ExactLevel, ExactMotion, Method, PlatformKind, Role};
use crate::tower::movement::World;
use crate::tower::place::{CellDial, MILLION, Tuning};

/// A tower is short of something when it has less than this share of what was asked.
const ENOUGH: f64 = 0.8;
/// How many standard deviations a shortfall must be beyond that. Chance alone then gives one in
/// about a thousand samples of a tower that has only just enough.
const SURE: f64 = 3.0;

#[derive(Default)]
pub(super) struct Survey {
    pub hops: u32,
    /// The hops in which a jump from one platform's middle comes down on the next with no steering.
    pub straight_hops: u32,
    /// For each platform.
    pub pickups: Amount,
    /// For each platform.
    pub enemies: Amount,
    /// For each spawn.
    pub pairs: Amount,
    /// For each falling or moving spawn.
    pub forks: Amount,
    /// The length of the path, for each moving platform.
    pub platform_travel: Amount,
    /// The enemies that move, for each enemy.
    pub patrolling_enemies: Amount,
    /// The length of the patrol, for each enemy that moves.
    pub enemy_travel: Amount,
}

/// A total that was asked and the total that was found, over some cases such as platforms.
#[derive(Default)]
pub(super) struct Amount {
    cases: f64,
    asked: f64,
    found: f64,
    /// How much the total would vary in a tower that has only just enough, from the draw for each case.
    variance: f64,
}

impl Survey {
    pub fn add(&mut self, world: &World, tuning: &Tuning, level: u64, exact: &ExactLevel) {
        self.add_hops(world, exact);
        self.add_spawns(tuning, level, exact);
        self.add_items(tuning, level, exact);
        self.add_patrols(world, tuning, level, exact);
    }

    fn add_hops(&mut self, world: &World, exact: &ExactLevel) {
        let rows = Vec::from_iter(exact.platforms.chunk_by(|a, b| a.y == b.y));
        // Where a row has two platforms, the first stands for it.
        for (from, to) in rows.windows(2).map(|pair| (&pair[0][0], &pair[1][0])) {
            let step = world.apart(from.motion.middle(), to.motion.middle());
            self.hops += 1;
            self.straight_hops += u32::from(step < to.half_width + world.player_half_width);
        }
    }

    fn add_spawns(&mut self, tuning: &Tuning, level: u64, exact: &ExactLevel) {
        let weights = tuning.weights.each_ref().map(|weight| Chance::of(weight, level));
        let total: f64 = weights.iter().map(|weight| weight.mean).sum();
        let pair = weights[Method::Pair as usize];
        let pair = Chance { mean: pair.mean / total, spread: pair.spread / total };

        // The entry is no spawn of the rules'.
        let spawns = Vec::from_iter(exact.platforms[1..].chunk_by(|a, b| a.spawn == b.spawn));
        let pairs = spawns.iter().filter(|spawn| spawn[0].method == Method::Pair);
        self.pairs.add_count(spawns.len(), pair, pairs.count());
        let may_fork = spawns.iter().filter(|spawn| spawn[0].kind != PlatformKind::Static);
        let forks = may_fork.clone().filter(|spawn| spawn.len() > 1).count();
        self.forks.add_count(may_fork.count(), Chance::of(&tuning.fork_chance, level), forks);
    }

    fn add_items(&mut self, tuning: &Tuning, level: u64, exact: &ExactLevel) {
        let platforms = exact.platforms.len();
        let enemies = exact.items.iter().filter(|item| item.role == Role::Enemy).count();
        // Rules with no kinds ask for none, whatever their chance says.
        if !tuning.enemies.is_empty() {
            self.enemies.add_count(platforms, Chance::of(&tuning.enemy_chance, level), enemies);
        }
        if !tuning.pickups.is_empty() {
            let pickups = exact.items.len() - enemies;
            self.pickups.add_count(platforms, Chance::of(&tuning.pickup_chance, level), pickups);
        }
    }

    fn add_patrols(&mut self, world: &World, tuning: &Tuning, level: u64, exact: &ExactLevel) {
        let travel = |motion: &ExactMotion| world.in_units(2 * motion.sweep());
        let ends = |dial: &CellDial| {
            let range = dial.at(level);
            [range.low, range.high].map(|end| world.in_units(end.length()))
        };
        for platform in exact.platforms.iter().filter(|it| it.kind == PlatformKind::Moving) {
            self.platform_travel.add_length(ends(&tuning.patrol.travel), travel(&platform.motion));
        }
        for enemy in exact.items.iter().filter(|item| item.role == Role::Enemy) {
            let [shortest, longest] = ends(&tuning.enemies[enemy.kind].extra.patrol.travel);
            if longest == 0.0 {
                continue;
            }
            // A range from 0 asks for some enemies to stand: those that would only tremble.
            let tremble = if shortest == 0.0 { world.in_units(enemy.half_width) } else { 0.0 };
            let asked = Chance { mean: (1.0 - tremble / longest).max(0.0), spread: 0.0 };
            let moves = enemy.motion.period > 0;
            self.patrolling_enemies.add_count(1, asked, moves.into());
            if moves {
                self.enemy_travel
                    .add_length([shortest.max(tremble), longest], travel(&enemy.motion));
            }
        }
    }
}

impl Amount {
    /// What was found and what was asked, for each case, if that is more than a fifth short and the
    /// sample is too large for it to be chance.
    pub fn shortfall(&self) -> Option<[f64; 2]> {
        let is_short = self.found + SURE * self.variance.sqrt() < ENOUGH * self.asked;
        is_short.then(|| [self.found / self.cases, self.asked / self.cases])
    }

    /// Adds the cases of one level. They share one draw of the chance, so they vary together.
    fn add_count(&mut self, cases: usize, chance: Chance, found: usize) {
        let cases = cases as f64;
        self.cases += cases;
        self.asked += cases * chance.mean;
        self.found += found as f64;
        let enough = ENOUGH * chance.mean;
        self.variance += cases * enough * (1.0 - enough) + even_variance(cases * chance.spread);
    }

    fn add_length(&mut self, [shortest, longest]: [f64; 2], found: f64) {
        self.cases += 1.0;
        self.asked += shortest.midpoint(longest);
        self.found += found;
        self.variance += even_variance(longest - shortest);
    }
}

/// A chance or a weight at one level, which the rules may give as a range.
#[derive(Clone, Copy)]
struct Chance {
    mean: f64,
    /// From the range's low end to its high end.
    spread: f64,
}

impl Chance {
    fn of(dial: &Dial, level: u64) -> Self {
        let (low, high) = dial.at(level).into_inner();
        let [low, high] = [low, high].map(|end| end as f64 / MILLION as f64);
        Self { mean: low.midpoint(high), spread: high - low }
    }
}

/// The variance of a number that is drawn evenly from a range so wide.
fn even_variance(width: f64) -> f64 {
    width * width / 12.0
}
