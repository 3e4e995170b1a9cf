//! Choosing what to fit from long traces, so that fitting takes about as long for any length.

use crate::measure::take::{Session, Tick};
use crate::tower::{FULL_TILT, Footing};

const EXCERPT_SECONDS: f64 = 4.0;
const MOST_EXCERPTS: usize = 12;

/// Starting, stopping and turning on each footing, a long run and a long rest.
type Variety = [f64; 8];

/// All of a short session. Of a long one, excerpts that between them show each kind of move.
pub(super) fn choose<'a>(session: &'a Session) -> Vec<&'a [Tick]> {
    let length = (EXCERPT_SECONDS * session.rate) as usize;
    let stretches = session.takes.iter().flat_map(|take| take.stretches());
    let stretches = Vec::from_iter(stretches.filter(|ticks| ticks.len() > 2));
    if stretches.iter().map(|ticks| ticks.len()).sum::<usize>() <= MOST_EXCERPTS * length {
        return stretches;
    }
    let excerpts =
        stretches.iter().flat_map(|ticks| ticks.chunks(length)).filter(|it| it.len() > 2);
    let mut left = Vec::from_iter(excerpts.map(|ticks| (ticks, variety(ticks, session.rate))));
    let (mut chosen, mut shown) = (Vec::new(), Variety::default());
    while chosen.len() < MOST_EXCERPTS {
        // A move is worth less with each excerpt that already shows it.
        let worth = |index: &usize| {
            let moves = left[*index].1.iter().zip(shown);
            moves.map(|(new, old)| new / ((1.0 + old) * (1.0 + old))).sum::<f64>()
        };
        let best = (0..left.len()).max_by(|a, b| worth(a).total_cmp(&worth(b)));
        let Some((ticks, variety)) = best.map(|index| left.swap_remove(index)) else { break };
        shown.iter_mut().zip(variety).for_each(|(old, new)| *old += new);
        chosen.push(ticks);
    }
    chosen
}

/// For each kind of move, from 0 to 1 by how long its longest example lasts.
fn variety(ticks: &[Tick], rate: f64) -> Variety {
    let mut variety = Variety::default();
    let holds = Vec::from_iter(ticks.chunk_by(|a, b| a.tilt.signum() == b.tilt.signum()));
    for pair in holds.windows(2) {
        let (before, hold) = (pair[0][0].tilt, pair[1]);
        let kind = if before == 0 { 0 } else { 1 + usize::from(hold[0].tilt != 0) };
        let footing = hold[0].footing;
        let seconds = |count: usize| count as f64 / rate;
        let mut note =
            |index: usize, share: f64| variety[index] = share.min(1.0).max(variety[index]);
        let on_footing = hold.iter().take_while(|tick| tick.footing == footing).count();
        note(kind + 3 * usize::from(footing == Footing::Air), seconds(on_footing) / 0.3);
        note(6, seconds(hold.iter().filter(|tick| tick.tilt.abs() == FULL_TILT).count()) / 1.5);
        note(7, seconds(hold.iter().filter(|tick| tick.tilt == 0).count()) / 1.5);
    }
    variety
}
