//! Refuses a limit in `[pacing]` that the user wrote and the weights do not allow.

use super::audit::{Audit, DEBUT};
use super::lottery::Lottery;
use super::pacing::{ModeOrder, ONE, Pacing, changes};
use super::progression::Progression;
use crate::{BreakCause, LAST_LEVEL, LevelRange, Place, Result, Seed};

/// The seeds under which the levels around each change are dealt and read.
const SEEDS: u64 = 3;

/// The levels that a check is for.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    /// These pick the levels that are looked at.
    pub levels: LevelRange,
    /// Any before this one are exempt, such as a tutorial's. A later one never finds more, so rules that have
    /// loaded also load for one level of a save.
    pub first: u64,
}

impl Scope {
    pub fn covers(self, other: Self) -> bool {
        self.first <= other.first && self.levels.shared_with(other.levels) == Some(other.levels)
    }
}

pub(super) fn check(progression: &Progression, scope: Scope) -> Result<()> {
    let Some(pacing) = &progression.pacing else { return Ok(()) };
    let (modes, tiers) = (&pacing.modes, &pacing.tiers);
    let mut changes = Vec::new();
    if progression.modes.forced.is_none()
        && modes.max_repeats.strict().or(modes.max_absence.strict()).is_some()
    {
        changes = check_shares(modes, &progression.modes, scope)?;
    }
    if progression.tiers.forced.is_none() && tiers.max_step.strict().is_some() {
        changes.extend(check_tiers(progression, pacing, scope)?);
    }
    check_deals(progression, pacing, &changes, scope)
}

/// Checks the modes' weights, and gives the levels at which they or the debuts change.
fn check_shares(order: &ModeOrder, modes: &Lottery, scope: Scope) -> Result<Vec<u64>> {
    let changes =
        changes("modes", modes, order.debuts.all.iter().map(|it| it.level), scope.levels)?;
    let name = |mode: usize| &modes.entries[mode].name;
    for within in order
        .layout
        .decks_after(&changes)
        .filter(|deck| deck.end > scope.first && deck.start <= scope.levels.last())
    {
        let (deck, first) = (order.deck(modes, within.start), within.start.max(scope.first));
        if let Some((repeats, (mode, share))) =
            order.max_repeats.strict().and_then(|it| Some((it, deck.too_common(it)?)))
        {
            let (most, ideal) =
                (order.layout.most_share(repeats), ONE - ONE / (repeats as u64 + 1));
            let limit = match share <= ideal {
                true => {
                    format!("with this `max_absence`, runs that short leave it {}", percent(most))
                }
                false => format!("runs that short leave it {}", percent(ideal)),
            };
            let reason = format!(
                "from level {first} the weights give `{}` {} of the levels, and {limit}",
                name(mode),
                percent(share)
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
    match order.max_repeats.is_written && order.longest_run != order.max_repeats.most {
        true => Err(order.max_repeats.refuse(
            "a weight that repeats gives one mode most of several levels in a row",
            "raise it, even that weight out",
        )),
        false => Ok(changes),
    }
}

/// The same for the tiers.
fn check_tiers(progression: &Progression, pacing: &Pacing, scope: Scope) -> Result<Vec<u64>> {
    let (order, tiers) = (&pacing.tiers, &progression.tiers);
    let changes = changes("tiers", tiers, [].into_iter(), scope.levels)?;
    for &level in changes.iter().filter(|&&level| level >= scope.first) {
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
    scope: Scope,
) -> Result<()> {
    let order = &pacing.modes;
    for decks in decks_around(order, changes, scope) {
        for seed in (0..SEEDS).map(Seed::from) {
            let mut audit = Audit::after(decks.first().max(scope.first) - 1, progression);
            let modes = order
                .layout
                .decks(decks.first(), decks.last())
                .flat_map(|deck| order.deal(&progression.modes, seed, deck));
            for (level, mode) in decks
                .into_iter()
                .zip(modes)
                .filter(|it| (scope.first..=scope.levels.last()).contains(&it.0))
            {
                let mode = progression.modes.forced.unwrap_or(mode);
                audit.add(
                    level,
                    progression,
                    progression.selection_of(mode, Place { seed, level }),
                );
            }
            let Some(fault) = audit
                .report
                .breaks
                .iter()
                .find(|it| it.cause == BreakCause::Fault && it.key != DEBUT)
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

/// The deck that holds each of some levels and those on both sides, joined into runs. Each run is longer
/// than the longest that a mode may have.
fn decks_around(order: &ModeOrder, changes: &[u64], scope: Scope) -> Vec<LevelRange> {
    let reach = order.layout.size.max(order.max_repeats.strict().unwrap_or(0) as u64);
    LevelRange::union(changes.iter().filter_map(|&level| {
        let first = order.layout.deck_at(level.saturating_sub(reach).max(scope.first)).start;
        let last = order.layout.deck_at(level + reach).end - 1;
        LevelRange::new(first, last.min(LAST_LEVEL)).ok()
    }))
}

fn percent(share: u64) -> String {
    format!("{}%", (share as f64 * 1000.0 / ONE as f64).round() / 10.0)
}
