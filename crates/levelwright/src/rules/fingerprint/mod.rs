//! What a manifest means by "the rules that a pack was verified against".
//!
//! A fingerprint is built from the rules hashes in level ids, so it ignores all that they ignore, and
//! every level that the pack does not touch. Published manifests hold them, so they can never change.
//! An entry has one for each stretch of its pack's levels, and one for the whole pack, which is all
//! that the first release writes and reads.

mod stretches;
mod whole;

pub(crate) use stretches::{Fingerprint, Survey};
pub(crate) use whole::WholeFingerprint;

use super::schedule::refuse_unknown_scopes;
use super::{Pack, Rules, Schedule};
use crate::{Draws, Game, LevelRange, Place, Result, Seed};

/// Places tried, to see which mode and tier each one gets.
const PROBES: u64 = 1024;

impl Rules {
    /// A mode or tier that only other levels have is outside the fingerprint, so a pack for it
    /// could reach rules that lack it, and would not load there.
    pub(crate) fn refuse_idle<G: Game>(&self, pack: &Pack) -> Result<()> {
        let schedule = Schedule::<G>::within(self, pack.levels())?;
        refuse_unknown_scopes(schedule.games(), [pack.layer().overlay])
            .map_err(|error| error.with_note(format_args!("in levels {}", pack.levels())))
    }
}

/// The stretches that start at `firsts`, up to the end of `levels`.
fn ranges(firsts: &[u64], levels: LevelRange) -> impl Iterator<Item = LevelRange> {
    let lasts = firsts[1..].iter().map(|next| next - 1).chain([levels.last()]);
    let range = |(&first, last)| LevelRange::new(first, last).expect("stretches are in order");
    firsts.iter().zip(lasts).map(range)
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
