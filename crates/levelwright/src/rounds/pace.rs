//! Gives a progression its pacing.

use std::sync::Arc;

use super::branches::{PacedFor, RoundsGame};
use super::pacing::{Pacing, PacingRules};
use super::pacing_check::{self, Scope};
use super::progression::Progression;
use super::puzzle_set::PuzzleSet;
use crate::{Context, LevelRange, Result};

/// Most revisions leave the order alone, and share the work that was done for the rules before.
pub(super) fn pace<P: PuzzleSet>(
    progression: &mut Progression,
    rules: PacingRules,
    context: &Context<'_, RoundsGame<P>>,
) -> Result<PacedFor> {
    // Whether limits give way shapes the levels, so that must not depend on which levels are asked for.
    let scope = match context.is_intermittent {
        true => Scope { levels: LevelRange::ALL, first: 1 },
        false => Scope { levels: context.levels, first: context.first },
    };
    // Even an entry that never opens counts, since it moves the others in their list.
    let lotteries = progression.lotteries().hashes(0, [u64::MAX; 2]).0;
    let is_alike =
        |it: &PacedFor| (it.rules, it.lotteries) == (rules, lotteries) && it.scope.covers(scope);
    if let Some((sibling, paced_for)) =
        context.sibling.and_then(|it| Some((it, it.paced_for.filter(is_alike)?)))
    {
        progression.pacing.clone_from(&sibling.progression.pacing);
        return Ok(paced_for);
    }
    let mut checked = |rules| {
        progression.pacing = Some(Arc::new(Pacing::new(rules, progression.lotteries())?));
        pacing_check::check(progression, scope).map(|()| PacedFor { rules, lotteries, scope })
    };
    match checked(rules) {
        // No two of these levels are neighbours, so no limit holds among them, and their weights should.
        Err(_) if context.is_intermittent => {
            let mut rules = rules;
            rules.is_lenient = true;
            checked(rules)
        }
        result => result,
    }
}
