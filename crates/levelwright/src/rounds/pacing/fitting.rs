//! Picks the decks that suit the weights. It goes by all levels, so that the order does not depend on which
//! of them a revision leaves to these rules.

use super::changes::changes;
use super::debuts::Debuts;
use super::keys::Limit;
use super::layout::{FAR_LEVEL, LEEWAY, Layout, ONE};
use super::modes::ModeOrder;
use crate::rounds::lottery::Lottery;
use crate::{LevelRange, Seed};

/// The levels in a deck when there is no limit on a mode's absence.
const USUAL_DECK: usize = 12;
/// The levels that are counted, at the start and far on, to see whether weights that repeat are met.
const SAMPLE: u64 = 2_400;

pub(super) fn fitted(
    modes: &Lottery,
    debuts: Debuts,
    [max_repeats, max_absence]: [Limit; 2],
) -> ModeOrder {
    let usual = max_absence.most.map_or(USUAL_DECK, |most| most / 2 + 1) as u64;
    let layout = Layout { size: usual, is_staggered: true };
    let mut order =
        ModeOrder { max_repeats, max_absence, debuts, layout, longest_run: max_repeats.most };
    if modes.forced.is_none() {
        order.layout = best_layout(&mut order, modes);
        if modes.repeats() {
            order.longest_run = shortest_runs(&mut order, modes);
        }
    }
    order
}

/// The first that keeps both limits, or else the written one.
fn best_layout(order: &mut ModeOrder, modes: &Lottery) -> Layout {
    let (usual, repeats, absence) = (order.layout, order.max_repeats, order.max_absence);
    // Only a written limit makes it an error that there are too many to look at.
    let changes =
        changes("modes", modes, order.debuts.all.iter().map(|it| it.level), LevelRange::ALL)
            .unwrap_or_default();
    // A mode gets the most from its runs when they fill a deck exactly.
    let round = repeats.most.map_or(1, |most| most as u64 + 1);
    let larger = absence.strict().is_none().then(|| usual.size.next_multiple_of(round));
    let sizes = [usual.size, usual.size - usual.size % round]
        .into_iter()
        .chain(larger)
        .filter(|&size| size > 0);
    let mut best = (u32::MAX, usual);
    for layout in
        sizes.flat_map(|size| [true, false].map(|is_staggered| Layout { size, is_staggered }))
    {
        order.layout = layout;
        let levels = layout.decks_after(&changes);
        let (mut is_crowded, mut is_sparse, mut has_none_to_spare) =
            (false, layout.size > usual.size, false);
        for deck in levels.map(|level| order.deck(modes, level.start)) {
            is_crowded |= repeats.most.is_some_and(|most| deck.too_common(most).is_some());
            let has_a_rare_mode = deck.too_rare().is_some();
            is_sparse |= has_a_rare_mode;
            has_none_to_spare |=
                layout.is_staggered && has_a_rare_mode && !deck.has_a_common_mode();
        }
        let cost = |limit: Limit, is_missed: bool| {
            u32::from(is_missed && limit.most.is_some()) * if limit.is_written { 6 } else { 2 }
        };
        let cost =
            cost(repeats, is_crowded) + cost(absence, is_sparse) + u32::from(has_none_to_spare);
        if cost < best.0 {
            best = (cost, layout);
        }
        if cost == 0 {
            break;
        }
    }
    best.1
}

/// A weight that is high for a few levels in each round needs runs that its mean does not show. No formula says
/// how long, so a fixed sample is dealt with longer and longer ones.
fn shortest_runs(order: &mut ModeOrder, modes: &Lottery) -> Option<usize> {
    let most = order.max_repeats.most?;
    let enough =
        [Some(most), Some(most + 1), Some(2 * most + 2), None].into_iter().find(|&longest| {
            order.longest_run = longest;
            [1, FAR_LEVEL].into_iter().all(|first| meets_weights(order, modes, first))
        });
    enough.unwrap_or(Some(most))
}

fn meets_weights(order: &ModeOrder, modes: &Lottery, first: u64) -> bool {
    let mut lacking = vec![0_i64; modes.entries.len()];
    for levels in order.layout.decks(first, first + SAMPLE) {
        let asked = order.deck(modes, levels.start).sums(|_| true);
        lacking.iter_mut().zip(asked).for_each(|(sum, asked)| *sum += asked.cast_signed());
        order
            .deal(modes, Seed::default(), levels)
            .into_iter()
            .for_each(|mode| lacking[mode] -= ONE.cast_signed());
    }
    lacking.iter().all(|sum| sum.unsigned_abs() <= SAMPLE * LEEWAY * 9 / 8)
}
