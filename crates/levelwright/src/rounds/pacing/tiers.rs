//! Moves through the tiers in waves, so that it never skips one.
//!
//! The tiers lie along a line, each as long as its weight. A point goes up and down that line, and a
//! level has the tier that the point is on. It spends as long on every part, so the weights are met. Its
//! speed wavers, but never carries it over a whole tier.

use super::keys::Limit;
use super::layout::{FAR_LEVEL, LEEWAY, ONE};
use crate::rounds::lottery::Lottery;
use crate::{Draws, Place, Seed};

/// The point makes a whole number of waves in so many levels, so that no level depends on earlier ones.
pub(super) const BLOCK: u64 = 128;
/// Its speed changes once in so many levels.
const WAVER: u64 = 4;
/// The speed of one wave in a block. The line is `ONE` long.
const ONE_WAVE: u64 = 2 * ONE / BLOCK;
/// It is added to every speed, so that blocks start all over the line, and no repeating weight keeps step with them.
const DRIFT: u64 = 997;
const SLOWEST: u64 = ONE_WAVE + DRIFT;
/// Any faster, and two tiers would just take turns.
const FASTEST: u64 = ONE * 3 / 5;

pub(crate) struct TierOrder {
    pub max_step: Limit,
    /// Whether weights that repeat change too fast to be met without jumps.
    pub is_too_jumpy: bool,
}

/// The tiers that a wave has to pass through at one level.
pub(crate) struct Passage {
    /// The first of the tiers, as many in a row as a step is long, that have the least share.
    pub tier: usize,
    pub share: u64,
    /// Whether passing through would upset the weights, or cannot be done.
    pub is_too_narrow: bool,
}

impl TierOrder {
    pub fn new(max_step: Limit, tiers: &Lottery) -> Self {
        let mut order = Self { max_step, is_too_jumpy: false };
        if let Some(step) = max_step.most.filter(|_| tiers.repeats()) {
            // No formula says how much smoothing costs here, so a fixed sample is counted. Other seeds may do a little worse.
            let (levels, mut moved) = (20 * BLOCK, vec![0_i64; tiers.entries.len()]);
            for place in
                (0..levels).map(|at| Place { seed: Seed::default(), level: FAR_LEVEL + at })
            {
                moved[on_wave(tiers, step, place)] += 1;
                moved[smoothed(tiers, step, place)] -= 1;
            }
            order.is_too_jumpy =
                moved.iter().any(|count| count.unsigned_abs() * ONE > LEEWAY * levels * 3 / 4);
        }
        order
    }

    /// There is none if the rules set no limit.
    pub fn tier(&self, tiers: &Lottery, place: Place) -> Option<usize> {
        let step = self.max_step.most?;
        let is_too_narrow = || self.passage(tiers, place.level).is_some_and(|it| it.is_too_narrow);
        let gives_way = !self.max_step.is_written && (self.is_too_jumpy || is_too_narrow());
        Some(if gives_way { on_wave(tiers, step, place) } else { smoothed(tiers, step, place) })
    }

    /// There is none where one step reaches every open tier.
    pub fn passage(&self, tiers: &Lottery, level: u64) -> Option<Passage> {
        passage(tiers, self.max_step.most?, level)
    }
}

fn passage(tiers: &Lottery, step: usize, level: u64) -> Option<Passage> {
    let (lowest, highest) = open(tiers, level)?;
    let sum = |first: usize, count| {
        tiers.entries[first..].iter().take(count).map(|it| it.weight_at(level)).sum::<u64>()
    };
    let total = sum(0, usize::MAX);
    let shares = (lowest + 1..(highest + 1).saturating_sub(step)).map(|tier| {
        ((u128::from(sum(tier, step)) * u128::from(ONE)).div_ceil(total.into()) as u64, tier)
    });
    let lack =
        shares.clone().map(|(share, _)| SLOWEST.saturating_sub(share)).sum::<u64>() / step as u64;
    shares.min().map(|(share, tier)| Passage {
        tier,
        share,
        is_too_narrow: share == 0 || lack > LEEWAY,
    })
}

/// The wave's tier, moved just enough that it is within a step of its neighbours'. That is needed only where
/// the weights change, or a tier is narrower than the slowest speed. Easier levels move, so peaks stay.
fn smoothed(tiers: &Lottery, step: usize, place: Place) -> usize {
    // A tier pulls its neighbour to at most the one below itself, so no pull goes further than this.
    let reach = tiers.entries.len().saturating_sub(2) as u64;
    let around = |reach| place.level.saturating_sub(reach).max(1)..place.level + reach + 1;
    let is_open = |level, tier: usize| tiers.entries[tier].weight_at(level) > 0;
    let highest_within = |level, most: usize| {
        (0..=most.min(tiers.entries.len() - 1)).rfind(|&it| is_open(level, it))
    };

    // A level's ceiling is the highest tier from which its neighbours can reach one of their own.
    let levels = around(2 * reach);
    let mut ceilings = vec![tiers.entries.len(); levels.clone().count()];
    let index = |level: u64| (level - levels.start) as usize;
    for order in [&mut levels.clone() as &mut dyn Iterator<Item = u64>, &mut levels.clone().rev()] {
        let mut before = tiers.entries.len();
        for level in order {
            let most = ceilings[index(level)].min(before + step);
            before = highest_within(level, most).unwrap_or(most);
            ceilings[index(level)] = before;
        }
    }
    let at_least = |level, least| {
        let higher = (least..tiers.entries.len()).find(|&it| is_open(level, it));
        higher.or_else(|| highest_within(level, least)).unwrap_or(0)
    };
    let pull = |before: usize, level| {
        let own = on_wave(tiers, step, Place { level, ..place }).min(ceilings[index(level)]);
        at_least(level, own.max(before.saturating_sub(step)))
    };
    let levels = around(reach);
    let below = (levels.start..place.level).fold(0, pull);
    let above = (place.level + 1..levels.end).rev().fold(0, pull);
    pull(below.max(above), place.level)
}

fn on_wave(tiers: &Lottery, step: usize, Place { seed, level }: Place) -> usize {
    let (at, first) = ((level - 1) % BLOCK, level - (level - 1) % BLOCK);
    let passages =
        [0, BLOCK / 3, 2 * BLOCK / 3, BLOCK - 1].map(|at| passage(tiers, step, first + at));
    let top_speed =
        passages.iter().flatten().map(|it| it.share).filter(|&it| it > 0).fold(FASTEST, u64::min);
    let speed = ONE_WAVE * (top_speed * 2 / 3 / ONE_WAVE).max(1);
    let lead = |at: u64| match at % BLOCK {
        0 => 0,
        _ => Draws::new(seed, first + at)
            .named("waver")
            .below(WAVER * top_speed.saturating_sub(speed + DRIFT)),
    };
    let (before, part) = (at - at % WAVER, at % WAVER);
    let lead = (lead(before) * (WAVER - part) + lead(before + WAVER) * part) / WAVER;
    let travelled =
        (Draws::new(seed, 0).named("waves").below(2 * ONE) + level * DRIFT + at * speed + lead)
            % (2 * ONE);
    let point = travelled.min(2 * ONE - 1 - travelled);
    let weights = tiers.entries.iter().map(|entry| entry.weight_at(level));
    Draws::from_bits(point * (u64::MAX / ONE + 1)).weighted(weights).unwrap_or(0)
}

/// The lowest and the highest tier that can come at a level.
fn open(tiers: &Lottery, level: u64) -> Option<(usize, usize)> {
    let mut weights = tiers.entries.iter().map(|entry| entry.weight_at(level));
    weights.clone().position(|it| it > 0).zip(weights.rposition(|it| it > 0))
}
