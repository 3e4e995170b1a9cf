//! What a manifest means by "the rules that a pack was verified against".
//!
//! It is built from the rules hashes in level ids, so it ignores all that they ignore, and every
//! level that the pack does not touch. Published manifests hold it, so it can never change.

use std::collections::BTreeSet;

use super::overlay::{Overlay, Scope};
use super::{Pack, Rules, Schedule};
use crate::order::gather;
use crate::{Draws, Game, LevelRange, Pin, Place, Result, RulesHash, Seed};

/// Places tried, to see which mode and tier each one gets.
const PROBES: u64 = 1024;

impl Rules {
    /// Stands for what `pack` makes of this file, on top of the packs that are already `in_force`.
    pub(crate) fn fingerprint<G: Game>(&self, in_force: &[Pack], pack: &Pack) -> Result<String> {
        let overlay = &pack.0.overlay;
        let mut pin = Pin::default();
        pin.text(G::NAME).integer(self.generator().into());
        // Naming the packs beneath is much cheaper than preparing the rules under them each time.
        for beneath in in_force.iter().filter(|other| other.overlaps(pack)) {
            pin.text(beneath.hash());
        }
        let alone = Schedule::<G>::within(&self.with_packs([pack.clone()])?, overlay.levels);
        pin.integer(alone.is_ok().into());
        // A pack may make sense only on top of another, whose own fingerprint has been checked.
        let schedule =
            alone.or_else(|_| Schedule::within(&self.with_packs([])?, overlay.levels))?;

        pin.integer(schedule.refuse_unknown_scopes(&[overlay]).is_ok().into());

        // A pack that covers nothing here may be for a mode that one beneath adds, so all counts.
        let covered = schedule.spans(overlay, true);
        let covers_any = !covered.is_empty();
        for (hash, levels) in if covers_any { covered } else { schedule.spans(overlay, false) } {
            for number in [hash.0, levels.first(), levels.last()] {
                pin.integer(number.cast_signed());
            }
        }
        for place in probes(overlay.levels) {
            if !covers_any || schedule.covers(overlay, place) {
                let hash = schedule.at(place).rules_hash(place);
                pin.integer((hash.0 ^ place.seed.bits() << 50).cast_signed());
            }
        }
        Ok(format!("{:016x}", pin.finish()))
    }

    /// A mode or tier that only other levels have is outside the fingerprint, so a pack for it
    /// could reach rules that lack it, and would not load there.
    pub(crate) fn refuse_idle<G: Game>(&self, pack: &Pack) -> Result<()> {
        (Schedule::<G>::within(self, pack.levels())?.refuse_unknown_scopes(&[&pack.0.overlay]))
            .map_err(|error| error.with_note(format_args!("in levels {}", pack.levels())))
    }
}

impl Pack {
    /// Whether some level could be under both packs.
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        let (a, b) = (&self.0.overlay, &other.0.overlay);
        let meet = |a: &Option<Scope>, b: &Option<Scope>| {
            a.as_ref().zip(b.as_ref()).is_none_or(|(a, b)| a.name == b.name)
        };
        a.levels.shared_with(b.levels).is_some() && meet(&a.mode, &b.mode) && meet(&a.tier, &b.tier)
    }
}

impl<G: Game> Schedule<G> {
    fn covers(&self, overlay: &Overlay, place: Place) -> bool {
        let branch = self.games()[self.stretch_at(place.level).games[0]].branch(place);
        overlay.covers(branch.map(|b| b.mode), branch.map(|b| b.tier))
    }

    /// Each rules hash in the overlay's range, with each run of levels at which it can come up.
    fn spans(&self, overlay: &Overlay, covered_only: bool) -> Vec<(RulesHash, LevelRange)> {
        let lasts = self.firsts[1..].iter().map(|next| next - 1).chain([overlay.levels.last()]);
        let mut pieces = BTreeSet::new();
        for (&first, last) in self.firsts.iter().zip(lasts) {
            let stretch = LevelRange::new(first, last).expect("stretches are in order");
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
        let stretch = self.stretch_at(levels.first());
        for game in gather::<BTreeSet<_>, _>(stretch.games.iter().copied()) {
            let listed = self.games()[game].possible_branches();
            if listed.is_empty() {
                let covered =
                    probes(levels).filter(|&at| scope.is_none_or(|it| self.covers(it, at)));
                return found.extend(covered.map(|at| (self.at(at).rules_hash(at), levels)));
            }
            for (branch, hash, possible) in listed {
                let covered =
                    scope.is_none_or(|it| it.covers(Some(branch.mode), Some(branch.tier)));
                if covered && stretch.game_for(branch) == game {
                    found.extend(possible.shared_with(levels).map(|levels| (hash, levels)));
                }
            }
        }
    }
}

/// Each has its own seed, since players' seeds differ. In a long range every order of magnitude
/// gets its share, or the early levels, where curves move and modes unlock, would get none.
fn probes(levels: LevelRange) -> impl Iterator<Item = Place> {
    (0..PROBES).map(move |probe| {
        let seed = Seed::from(probe);
        let offset = if levels.count() <= PROBES {
            probe % levels.count()
        } else {
            let reach = levels.count() >> (probe % u64::from(levels.count().ilog2()));
            Draws::new(seed, 0).named("probe").below(reach)
        };
        Place { seed, level: levels.first() + offset }
    })
}
