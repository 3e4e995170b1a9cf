//! What a manifest means by "the rules that a pack was verified against".
//!
//! A fingerprint is built from the rules hashes in level ids, so it ignores all that they ignore, and
//! every level that the pack does not touch. Published manifests hold them, so they can never change.
//! An entry has one for each stretch of its pack's levels, and one for the whole pack, which is all
//! that the first release writes and reads.

mod places;
mod stretches;
mod whole;

pub(crate) use stretches::{Fingerprint, Survey};
pub(crate) use whole::WholeFingerprint;

use super::resolve::refuse_unknown_scopes;
use super::{Pack, Rules};
use crate::schedule::Schedule;
use crate::{Game, Result};

impl Rules {
    /// A mode or tier that only other levels have is outside the fingerprint, so a pack for it
    /// could reach rules that lack it, and would not load there.
    pub(crate) fn refuse_idle<G: Game>(&self, pack: &Pack) -> Result<()> {
        let schedule = Schedule::<G>::within(self, pack.levels())?;
        refuse_unknown_scopes(&schedule.games, [pack.layer().overlay])
            .map_err(|error| error.with_note(format_args!("in levels {}", pack.levels())))
    }
}
