//! One fingerprint for all of a pack's levels. It samples the weights, and any change drops the pack.

use std::collections::BTreeSet;

use super::places::probes;
use crate::order::gather;
use crate::rules::overlay::Overlay;
use crate::rules::resolve::{ranges, refuse_unknown_scopes};
use crate::rules::{Pack, Rules};
use crate::schedule::Schedule;
use crate::{Game, LevelRange, Pin, Place, Result, RulesHash};

/// Stands for what a pack makes of a rules file, on top of the packs that are already in force.
pub(crate) struct WholeFingerprint<'a> {
    pub rules: &'a Rules,
    pub in_force: &'a [Pack],
    pub pack: &'a Pack,
}

impl WholeFingerprint<'_> {
    /// A pack may make sense only on top of another, whose own fingerprint has been checked.
    pub fn text<G: Game>(&self) -> Result<String> {
        Ok(self.form::<G>(true).or_else(|_| self.form::<G>(false))?.0)
    }

    /// If this is the published fingerprint, the [vocabulary](Game::vocabulary) of the pack's levels.
    ///
    /// Both forms count, since this release may load a pack alone where its publisher's did not.
    pub fn vocabulary_if<G: Game>(&self, published: &str) -> Option<Vec<(String, &'static str)>> {
        let matching = |alone| self.form::<G>(alone).ok().filter(|(text, _)| text == published);
        let schedule = matching(true).map(|(_, schedule)| schedule).or_else(|| {
            matching(false)?;
            let rules = self.rules.with_packs(self.in_force.iter().chain([self.pack]).cloned());
            Schedule::within(&rules.ok()?, self.pack.levels()).ok()
        })?;
        Some(schedule.games.iter().flat_map(G::vocabulary).collect())
    }

    /// Of the file under this pack alone, or else of the bare file.
    fn form<G: Game>(&self, alone: bool) -> Result<(String, Schedule<G>)> {
        let overlay = self.pack.layer().overlay;
        let rules = self.rules.with_packs(alone.then(|| self.pack.clone()))?;
        let schedule = Schedule::<G>::within(&rules, overlay.levels.span())?;
        let mut pin = Pin::default();
        pin.text(G::NAME).integer(self.rules.generator().into());
        for beneath in self.in_force.iter().filter(|other| other.overlaps(self.pack)) {
            pin.text(beneath.hash());
        }
        pin.integer(alone.into());
        pin.integer(refuse_unknown_scopes(&schedule.games, [overlay]).is_ok().into());

        // A pack that covers nothing here may be for a mode that one beneath adds, so all counts.
        let covered = schedule.spans(overlay, true);
        let covers_any = !covered.is_empty();
        for (hash, levels) in if covers_any { covered } else { schedule.spans(overlay, false) } {
            for number in [hash.0, levels.first(), levels.last()] {
                pin.integer(number.cast_signed());
            }
        }
        for place in probes(overlay.levels.span()) {
            if !covers_any || schedule.covers(overlay, place) {
                let hash = schedule.at(place).rules_hash(place);
                pin.integer((hash.0 ^ place.seed.bits() << 50).cast_signed());
            }
        }
        Ok((format!("{:016x}", pin.finish()), schedule))
    }
}

impl<G: Game> Schedule<G> {
    fn covers(&self, overlay: &Overlay, place: Place) -> bool {
        let branch = self.games[self.case_at(place.level).games[0]].branch(place);
        overlay.covers(branch.map(|b| b.mode), branch.map(|b| b.tier))
    }

    /// Each rules hash in the overlay's range, with each run of levels at which it can come up.
    fn spans(&self, overlay: &Overlay, covered_only: bool) -> Vec<(RulesHash, LevelRange)> {
        let mut pieces = BTreeSet::new();
        for stretch in ranges(&self.firsts, overlay.levels.span()) {
            self.find_hashes(stretch, covered_only.then_some(overlay), &mut pieces);
        }
        // A revision that changes nothing here must not count as a boundary.
        let mut spans: Vec<(RulesHash, LevelRange)> = Vec::new();
        for (hash, levels) in pieces {
            if let Some((_, run)) = spans.last_mut().filter(|(known, _)| *known == hash)
                && let Some(both) = run.joined_to(levels)
            {
                *run = both;
            } else {
                spans.push((hash, levels));
            }
        }
        spans
    }

    /// `levels` are one stretch. A game that lists no branches is sampled.
    fn find_hashes(
        &self,
        levels: LevelRange,
        scope: Option<&Overlay>,
        found: &mut BTreeSet<(RulesHash, LevelRange)>,
    ) {
        // The first release reads no rules with an `every`, so a stretch that matters to it has one case.
        let case = self.case_at(levels.first());
        for game in gather::<BTreeSet<_>, _>(case.games.iter().copied()) {
            let listed = self.games[game].possible_branches();
            if listed.is_empty() {
                let covered =
                    probes(levels).filter(|&at| scope.is_none_or(|it| self.covers(it, at)));
                return found.extend(covered.map(|at| (self.at(at).rules_hash(at), levels)));
            }
            for (branch, hash, possible) in listed {
                let covered =
                    scope.is_none_or(|it| it.covers(Some(branch.mode), Some(branch.tier)));
                if covered && case.game_for(branch) == game {
                    found.extend(possible.shared_with(levels).map(|levels| (hash, levels)));
                }
            }
        }
    }
}
