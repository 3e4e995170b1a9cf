//! Reads the modes and tiers of levels in a row, and finds where they break the pacing. It knows the limits
//! and the weights, and nothing of how the order was dealt, except which debuts came before its first level.

use super::lottery::Entry;
use super::pacing::Limit;
use super::progression::{Progression, Selection};
use crate::{BreakCause, LevelRange, PacingBreak, PacingReport};

const MAX_LISTED: usize = 1_000;
pub(super) const DEBUT: &str = "pacing.debut";

#[derive(Default)]
pub(super) struct Audit<'a> {
    pub report: PacingReport,
    previous: Option<(&'a Progression, Selection)>,
    /// The first level of the present run of one mode.
    run_start: u64,
    /// The last level whose modes or variants were dealt under other rules than the level before.
    last_edge: u64,
    absences: Vec<Absence<'a>>,
    /// Each mode and variant that has been open, and the level since which it has waited for its debut.
    opened: Vec<(Name<'a>, Option<u64>)>,
}

/// An open mode that the last drawn level lacks.
#[derive(Clone, Copy)]
struct Absence<'a> {
    mode: &'a str,
    first: u64,
    /// The drawn levels from the first on.
    count: u64,
    /// Its place among the breaks, which grows with it.
    listed: Option<usize>,
}

/// A mode, and perhaps one of its variants.
type Name<'a> = (&'a str, Option<&'a str>);

impl<'a> Audit<'a> {
    /// Starts after a level, or after 0. What has opened by then has had its debut, unless that is still to come.
    pub fn after(level: u64, progression: &'a Progression) -> Self {
        let debuts = progression.pacing.as_ref().map_or(&[][..], |it| &it.modes.debuts.all);
        let mut opened = Vec::new();
        for (mode, (entry, variants)) in
            progression.modes.entries.iter().zip(&progression.variants).enumerate()
        {
            for variant in [None].into_iter().chain((0..variants.entries.len()).map(Some)) {
                let debut = debuts.iter().find(|it| (it.mode, it.variant) == (mode, variant));
                let name = (&*entry.name, variant.map(|at| &*variants.entries[at].name));
                opened.extend(
                    debut
                        .is_none_or(|it| it.level <= level)
                        .then_some((name, None))
                        .filter(|_| level > 0),
                );
            }
        }
        Self { opened, ..Self::default() }
    }

    /// Adds the next level.
    pub fn add(&mut self, level: u64, progression: &'a Progression, selection: Selection) {
        let (mode, variant, tier) = progression.entries(selection);
        let mut resting = None;
        if let Some((earlier, before)) = self.previous.replace((progression, selection)) {
            let (last_mode, _, last_tier) = earlier.entries(before);
            let [is_mode_edge, is_tier_edge] = edges(earlier, progression);
            if is_mode_edge {
                self.last_edge = level;
            }
            let most = progression.pacing.as_ref().and_then(|it| it.modes.max_repeats.most);
            resting = most
                .filter(|&most| level - self.run_start >= most as u64)
                .map(|_| &*last_mode.name);
            if last_mode.name != mode.name {
                self.run_start = level;
            }
            self.step(level, [last_tier, tier], progression, is_tier_edge);
        } else {
            self.run_start = level;
        }
        self.run(level, mode, progression);
        self.debuts(level, (&mode.name, variant.map(|it| &*it.name)), progression, resting);
        if progression.modes.forced.is_none() {
            self.absences(level, mode, progression);
        }
    }

    fn run(&mut self, level: u64, mode: &Entry, progression: &Progression) {
        let length = level - self.run_start + 1;
        self.report.longest_run = self.report.longest_run.max(length);
        let Some(limit) = progression.pacing.as_ref().map(|it| it.modes.max_repeats) else {
            return;
        };
        // A forced run counts only where it meets a drawn level.
        let is_new = limit.most.is_some_and(|most| match progression.modes.forced {
            Some(_) => length > most as u64 && self.last_edge == level,
            None => length == most as u64 + 1 || (length > most as u64 && self.last_edge == level),
        });
        if is_new {
            let first = level - limit.most.unwrap_or_default() as u64;
            let message = format!("`{}` comes {length} times running", mode.name);
            self.note(limit, [self.run_start, level], self.last_edge > first, message);
        }
    }

    fn step(
        &mut self,
        level: u64,
        [from, to]: [&Entry; 2],
        progression: &Progression,
        is_edge: bool,
    ) {
        let place =
            |tier: &Entry| progression.tiers.entries.iter().position(|it| it.name == tier.name);
        let Some(step) = place(from).zip(place(to)).map(|(from, to)| from.abs_diff(to)) else {
            return;
        };
        self.report.largest_tier_step = self.report.largest_tier_step.max(step as u64);
        let limit = progression.pacing.as_ref().map(|it| it.tiers.max_step);
        if let Some(limit) = limit.filter(|it| it.most.is_some_and(|most| step > most)) {
            self.note(
                limit,
                [level - 1, level],
                is_edge,
                format!("the tier jumps from `{}` to `{}`", from.name, to.name),
            );
        }
    }

    fn absences(&mut self, level: u64, drawn: &Entry, progression: &'a Progression) {
        let limit = progression.pacing.as_ref().map(|it| it.modes.max_absence);
        let before = std::mem::take(&mut self.absences);
        for entry in progression
            .modes
            .entries
            .iter()
            .filter(|it| it.weight_at(level) > 0 && it.name != drawn.name)
        {
            let known = before.iter().copied().find(|it| it.mode == entry.name);
            let mut absence = known.unwrap_or(Absence {
                mode: &entry.name,
                first: level,
                count: 0,
                listed: None,
            });
            absence.count += 1;
            let Absence { mode, first, count, listed } = absence;
            self.report.longest_absence = self.report.longest_absence.max(count);
            let message = || format!("`{mode}` stays away for {count} levels");
            if let Some(found) = listed.map(|at| &mut self.report.breaks[at]) {
                (found.levels, found.message) =
                    (LevelRange::new(first, level).unwrap_or(found.levels), message());
            } else if let Some(limit) =
                limit.filter(|it| it.most.is_some_and(|most| count == most as u64 + 1))
            {
                absence.listed =
                    self.note(limit, [first, level], self.last_edge > first, message());
            }
            self.absences.push(absence);
        }
    }

    /// `resting` is a mode that has come as often as it may, so that a variant of it has to wait a level.
    fn debuts(
        &mut self,
        level: u64,
        name: Name<'_>,
        progression: &'a Progression,
        resting: Option<&str>,
    ) {
        let open = Vec::from_iter(open_at(progression, level));
        for &name in &open {
            if self.opened.iter().all(|known| known.0 != name) {
                self.opened.push((name, Some(level)));
            }
        }
        let mut is_a_debut = false;
        for (known, since) in &mut self.opened {
            let has_come = *known == name || *known == (name.0, None);
            is_a_debut |= has_come && since.is_some();
            since.take_if(|_| has_come);
        }
        let is_asked = progression.modes.forced.is_none()
            && progression.pacing.as_ref().is_some_and(|it| it.has_debuts);
        let is_excused =
            is_a_debut || self.opened.iter().any(|it| it.1.is_some() && Some(it.0.0) == resting);
        for at in (0..self.opened.len()).filter(|_| is_asked && !is_excused) {
            let (mode, variant) = self.opened[at].0;
            // One whose weight has gone back to 0 has to wait.
            let Some(since) = self.opened[at].1.take_if(|_| open.contains(&(mode, variant))) else {
                continue;
            };
            let name =
                variant.map_or(format!("`{mode}`"), |variant| format!("`{variant}` of `{mode}`"));
            let limit = Limit { key: DEBUT, most: None, is_written: true };
            // Other rules have other debuts, which can hold this one up even after their last level.
            self.note(
                limit,
                [since, level],
                self.last_edge > 0,
                format!("{name} opens without a debut"),
            );
        }
    }

    /// Gives its place in the list, if it is listed.
    fn note(
        &mut self,
        limit: Limit,
        [first, last]: [u64; 2],
        is_at_an_edge: bool,
        message: String,
    ) -> Option<usize> {
        let cause = match (is_at_an_edge, limit.is_written) {
            (true, _) => BreakCause::Edge,
            (false, false) => BreakCause::GivesWay,
            (false, true) => BreakCause::Fault,
        };
        let breaks = &mut self.report.breaks;
        if cause == BreakCause::Edge && breaks.len() >= MAX_LISTED {
            self.report.breaks_not_listed += 1;
        } else if cause == BreakCause::Edge
            || !breaks.iter().any(|it| it.cause == cause && it.key == limit.key)
        {
            let levels = LevelRange::new(first, last).expect("they are levels that were added");
            breaks.push(PacingBreak { levels, key: limit.key.into(), cause, message });
            return Some(breaks.len() - 1);
        }
        None
    }
}

/// Whether two sets of rules differ in their order of modes and variants, and in that of tiers.
fn edges(earlier: &Progression, later: &Progression) -> [bool; 2] {
    let Some((before, after)) = earlier.pacing.as_ref().zip(later.pacing.as_ref()) else {
        return [false; 2];
    };
    [
        before.orders[0] != after.orders[0] || earlier.plain != later.plain,
        before.orders[1] != after.orders[1],
    ]
}

/// The modes and variants that have some weight at a level.
fn open_at(progression: &Progression, level: u64) -> impl Iterator<Item = Name<'_>> {
    let modes = progression.modes.entries.iter().zip(&progression.variants);
    modes.filter(move |(mode, _)| mode.weight_at(level) > 0).flat_map(move |(mode, variants)| {
        let are_drawn = !progression.plain && variants.forced.is_none();
        let open = variants.entries.iter().filter(move |it| are_drawn && it.weight_at(level) > 0);
        [None]
            .into_iter()
            .chain(open.map(|it| Some(&*it.name)))
            .map(|variant| (&*mode.name, variant))
    })
}
