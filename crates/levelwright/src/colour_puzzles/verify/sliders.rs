//! Slider puzzles: the start fails, and some real position passes, for every kind of vision.

use crate::colour::{Colour, Vision};
use crate::colour_puzzles::sliders::Board;
use crate::rounds::puzzle_set::{Flaw, flaw};
use crate::{Draws, Seed};

/// How many quick searches come before trying every position.
const DESCENTS: u64 = 40;

pub(crate) fn check(board: &Board, visions: &[Vision]) -> Result<(), Flaw> {
    let pass_score = board.scoring.pass_score;
    for &vision in visions {
        let score = board.score(&board.start, vision);
        if score >= pass_score {
            return flaw(
                "start",
                format!("already scores {score} with {vision}, and {pass_score} passes"),
            );
        }
    }
    if board.scoring.tolerance() < 1.0 {
        let reason = format!("is {pass_score}, which can fail a colour that looks like the target");
        return flaw("pass_score", reason);
    }
    if let Some(vision) = shut_out(board, visions) {
        return flaw(
            "target",
            format!("no position of the sliders scores {pass_score} with {vision}"),
        );
    }
    match visions.iter().find(|&&vision| board.score(&board.solution, vision) < pass_score) {
        Some(vision) => {
            flaw("solution", format!("does not pass with {vision}, though another position does"))
        }
        None => Ok(()),
    }
}

/// A vision for which no position passes.
fn shut_out(board: &Board, visions: &[Vision]) -> Option<Vision> {
    let steps = &board.steps;
    let mut waiting: Vec<_> =
        visions.iter().map(|&vision| (vision, board.target.lab(vision))).collect();
    let promising = (0..DESCENTS).map(|round| descend(board, steps, round));
    for positions in promising.chain(every_position(steps)) {
        let (colour, scoring) = (board.blend.colour(&positions), board.scoring);
        waiting.retain(|&(vision, target)| {
            scoring.score(colour.lab(vision), target) < scoring.pass_score
        });
        waiting.first()?;
    }
    waiting.first().map(|&(vision, _)| vision)
}

fn every_position(steps: &[u32]) -> impl Iterator<Item = Vec<u32>> {
    std::iter::successors(Some(vec![0; steps.len()]), move |positions| {
        let slider = (0..steps.len()).find(|&slider| positions[slider] < steps[slider])?;
        let mut next = positions.clone();
        next[..slider].fill(0);
        next[slider] += 1;
        Some(next)
    })
}

/// From a random position, moves one or two sliders by ever smaller strides while that helps.
fn descend(board: &Board, steps: &[u32], round: u64) -> Vec<u32> {
    let draws = Draws::new(Seed::default(), round).named("descent");
    let mut best: Vec<u32> = (0..)
        .zip(steps)
        .map(|(at, &last)| draws.at(at).below(u64::from(last) + 1) as u32)
        .collect();
    let miss = |positions: &[u32]| channel_distance(board.blend.colour(positions), board.target);
    let (mut least, mut trial) = (miss(&best), best.clone());
    let mut stride = steps.iter().max().map_or(0, |&last| (last / 4).max(1).cast_signed());
    while stride > 0 && least > 0 {
        let before = least;
        for (first, second) in
            (0..steps.len()).flat_map(|first| (0..=first).map(move |second| (first, second)))
        {
            for signs in [[1, 1], [-1, -1], [1, -1], [-1, 1]].into_iter().take(if first == second {
                2
            } else {
                4
            }) {
                trial.copy_from_slice(&best);
                for (slider, sign) in [first, second].into_iter().zip(signs) {
                    trial[slider] =
                        best[slider].saturating_add_signed(sign * stride).min(steps[slider]);
                }
                let distance = miss(&trial);
                if distance < least {
                    least = distance;
                    best.copy_from_slice(&trial);
                }
            }
        }
        if least == before {
            stride /= 2;
        }
    }
    best
}

/// A cheap guide for the descent. Whether a position passes is never decided by it.
fn channel_distance(a: Colour, b: Colour) -> u32 {
    let channels = [(a.red, b.red), (a.green, b.green), (a.blue, b.blue)];
    channels.into_iter().map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
