//! Proves each hand-made piece when the rules load, as a small level of its own.
//!
//! The verifier only says yes or no here. So a better one can accept more rules, but cannot change a level.

use super::level::Join;
use super::place::Placer;
use super::prepare::Unproven;
use super::verify::{self, Reckoning};
use crate::{Error, Place, Result};

/// `proven` are pieces that have passed under the same physics, as most do under every revision.
pub(super) fn prove<'a>(
    pieces: &[Unproven],
    proven: &[Unproven],
    placer: &Placer,
    reckoning: impl Fn() -> &'a Reckoning,
) -> Result<()> {
    for piece in pieces.iter().filter(|piece| !proven.contains(piece)) {
        let mirrored = piece
            .may_be_mirrored
            .then(|| (piece.level.mirrored(placer.world.width), "in the mirror, "));
        for (level, way_round) in [(piece.level.clone(), "")].into_iter().chain(mirrored) {
            let (entry, exit) = (level.platforms[0].motion.left, level.exit_x);
            let join = Join {
                entry,
                exit,
                gap_below: piece.air_below,
                ..placer.join(Place { seed: 0.into(), level: 1 })
            };
            let problems = verify::check_piece(
                &placer.world,
                reckoning(),
                &join,
                level,
                piece.numbers.clone(),
            );
            if let Some((object, reason)) = problems.first() {
                let problem = format!("cannot be proven: {way_round}{object} {reason}");
                return Err(Error::rules(&format!("pieces.{}", piece.name), problem));
            }
        }
    }
    Ok(())
}
