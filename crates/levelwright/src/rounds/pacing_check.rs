//! Refuses a limit in `[pacing]` that the user wrote and the weights do not allow.

use super::audit::Audit;
use super::lottery::Lottery;
use super::pacing::{ModeOrder, ONE, Pacing};
use super::progression::Progression;
use crate::tunable::key_levels;
use crate::{BreakCause, LAST_LEVEL, LevelRange, Place, Result, Seed};

/// The seeds under which the levels around each change are dealt and read.
const SEEDS: u64 = 3;

pub(super) fn check(progression: &Progression, levels: LevelRange) -> Result<()> {
    let Some(pacing) = &progression.pacing else { return Ok(()) };
    let (modes, tiers) = (&pacing.modes, &pacing.tiers);
    let mut changes = Vec::new();
    if progression.modes.forced.is_none()
        && modes.max_repeats.strict().or(modes.max_absence.strict()).is_some()
    {
        changes = check_shares(modes, &progression.modes, levels)?;
    }
    if progression.tiers.forced.is_none() && tiers.max_step.strict().is_some() {
        changes.extend(check_tiers(progression, pacing, levels)?);
    }
    check_deals(progression, pacing, &changes, levels)
}

/// Checks the modes' weights, and gives the levels at which they or the debuts change.
pub(super) fn check_shares(
    order: &ModeOrder,
    modes: &Lottery,
    levels: LevelRange,
) -> Result<Vec<u64>> {
    let changes = changes("modes", modes, order.debuts.all.iter().map(|it| it.level), levels)?;
    for decks in decks_around(order, &changes, levels) {
        for first in
            decks.into_iter().step_by(order.deck_size as usize).filter(|&it| levels.contains(it))
        {
            let (deck, name) = (order.deck(modes, first), |mode: usize| &modes.entries[mode].name);
            if let Some((mode, share, most)) =
                order.max_repeats.strict().and_then(|it| deck.too_common(it))
            {
                let (name, share, most) = (name(mode), percent(share), percent(most));
                let reason = format!(
                    "from level {first} the weights give `{name}` {share} of the levels, and runs that short leave it {most}"
                );
                return Err(order.max_repeats.refuse(reason, "raise it, lower that weight"));
            }
            if let Some((mode, share)) = order.max_absence.strict().and_then(|_| deck.too_rare()) {
                let (name, enough) = (name(mode), 2 * ONE.div_ceil(share) - 2);
                let reason = format!(
                    "from level {first} the weights give `{name}` only {} of the levels, which needs {enough}",
                    percent(share)
                );
                return Err(order.max_absence.refuse(reason, "raise it, raise that weight"));
            }
        }
    }
    Ok(changes)
}

/// The same for the tiers.
fn check_tiers(progression: &Progression, pacing: &Pacing, levels: LevelRange) -> Result<Vec<u64>> {
    let (order, tiers) = (&pacing.tiers, &progression.tiers);
    let changes = changes("tiers", tiers, [].into_iter(), levels)?;
    for &level in &changes {
        if let Some(passage) = order.passage(tiers, level).filter(|it| it.is_too_narrow) {
            let (name, share) = (&tiers.entries[passage.tier].name, percent(passage.share));
            let reason = format!(
                "at level {level} the way between the tiers leads through `{name}`, which has {share} of the levels"
            );
            return Err(order.max_step.refuse(reason, "open that tier with more weight"));
        }
    }
    match order.is_too_jumpy {
        true => Err(order.max_step.refuse(
            "the tiers' weights repeat with jumps of their own",
            "give a tier in between more weight there",
        )),
        false => Ok(changes),
    }
}

/// Debuts, and levels with one mode or tier to choose from, can leave no way to keep a limit. That is so under
/// any seed, so a few are enough to find it.
fn check_deals(
    progression: &Progression,
    pacing: &Pacing,
    changes: &[u64],
    levels: LevelRange,
) -> Result<()> {
    let order = &pacing.modes;
    for decks in decks_around(order, changes, levels) {
        for seed in (0..SEEDS).map(Seed::from) {
            let mut audit = Audit::default();
            let firsts = decks.into_iter().step_by(order.deck_size as usize);
            let modes = firsts.flat_map(|first| {
                order.deal(&progression.modes, seed, first, order.deck_size as usize)
            });
            for (level, mode) in decks.into_iter().zip(modes).filter(|it| levels.contains(it.0)) {
                let mode = progression.modes.forced.unwrap_or(mode);
                audit.add(
                    level,
                    progression,
                    progression.selection_of(mode, Place { seed, level }),
                );
            }
            let Some(fault) = audit.report.breaks.iter().find(|it| it.cause == BreakCause::Fault)
            else {
                continue;
            };
            let limit =
                [order.max_repeats, order.max_absence].into_iter().find(|it| it.key == fault.key);
            let reason = format!(
                "at levels {} {}, since the unlocks, debuts and weights leave no other choice",
                fault.levels, fault.message
            );
            return Err(limit
                .unwrap_or(pacing.tiers.max_step)
                .refuse(reason, "raise it, open more there"));
        }
    }
    Ok(())
}

/// The levels at which the shares of a lottery's entries are at their extremes.
fn changes(
    key: &str,
    lottery: &Lottery,
    others: impl Iterator<Item = u64>,
    levels: LevelRange,
) -> Result<Vec<u64>> {
    let unlocks = lottery.entries.iter().flat_map(|it| [it.unlock, it.unlock.saturating_add(1)]);
    let weights = Vec::from_iter(lottery.entries.iter().map(|entry| &entry.weight));
    key_levels(key, &weights, &Vec::from_iter(unlocks.chain(others)), levels)
}

/// The deck that holds each of some levels and those on both sides, joined into runs. Each run is longer
/// than the longest that a mode may have.
fn decks_around(order: &ModeOrder, changes: &[u64], levels: LevelRange) -> Vec<LevelRange> {
    let reach = order.deck_size.max(order.max_repeats.most.unwrap_or(0) as u64);
    LevelRange::union(changes.iter().filter_map(|&level| {
        let first = order.deck_start(level.saturating_sub(reach).max(levels.first()));
        let last = order.deck_start(level + reach) + order.deck_size - 1;
        LevelRange::new(first, last.min(LAST_LEVEL)).ok()
    }))
}

fn percent(share: u64) -> String {
    format!("{}%", (share as f64 * 1000.0 / ONE as f64).round() / 10.0)
}
