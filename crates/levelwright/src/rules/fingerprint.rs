//! What a manifest means by "the rules that a pack was verified against".
//!
//! It is built from the rules hashes in level ids, so it ignores all that they ignore, and every
//! level that the pack does not touch. Published manifests hold it, so it can never change.

use std::collections::BTreeSet;

use super::overlay::{Overlay, Scope};
use super::{Pack, Rules, Schedule};
use crate::order::gather;
use crate::{Draws, Game, LevelRange, Pin, Place, Result, Seed};

/// Places tried in each stretch of levels, to see which mode and tier each one gets.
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

        let stretches = 0..schedule.firsts.len();
        let covers_any = stretches
            .into_iter()
            .any(|at| probes(overlay.levels).any(|place| schedule.covers(at, overlay, place)));
        let mut previous = None;
        for (stretch, &first) in schedule.firsts.iter().enumerate() {
            let hash = schedule.probe(stretch, overlay, covers_any);
            // A revision that changes nothing here must not count as a boundary.
            if previous.replace(hash) != Some(hash) {
                pin.integer(first.cast_signed()).integer(hash.cast_signed());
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
        a.levels.first() <= b.levels.last()
            && b.levels.first() <= a.levels.last()
            && meet(&a.mode, &b.mode)
            && meet(&a.tier, &b.tier)
    }
}

impl<G: Game> Schedule<G> {
    fn covers(&self, stretch: usize, overlay: &Overlay, place: Place) -> bool {
        let branch = self.general(stretch).branch(place);
        overlay.covers(branch.map(|b| b.mode), branch.map(|b| b.tier))
    }

    /// Hashes the probes that the overlay covers, or all of them if it covers none in any stretch.
    fn probe(&self, stretch: usize, overlay: &Overlay, covers_any: bool) -> u64 {
        let mut pin = Pin::default();
        for place in probes(overlay.levels)
            .filter(|&place| !covers_any || self.covers(stretch, overlay, place))
        {
            let hash = self.in_stretch(stretch, place).rules_hash(place);
            pin.integer((hash.0 ^ place.seed.bits() << 50).cast_signed());
        }
        for hash in self.possible_hashes(stretch, overlay) {
            pin.integer(hash.cast_signed());
        }
        pin.finish()
    }

    /// Of every branch that the overlay covers, however rare.
    fn possible_hashes(&self, stretch: usize, overlay: &Overlay) -> BTreeSet<u64> {
        let (stretch, mut hashes) = (&self.stretches[stretch], BTreeSet::new());
        for game in gather::<BTreeSet<_>, _>(stretch.games.iter().copied()) {
            for (branch, hash) in self.games[game].possible_branches(overlay.levels) {
                let covered = overlay.covers(Some(branch.mode), Some(branch.tier));
                if covered && stretch.game_for(branch) == game {
                    hashes.insert(hash.0);
                }
            }
        }
        hashes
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
