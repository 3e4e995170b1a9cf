//! Play to pin. It is stored with its result, so a change here moves no released case.

use anyhow::Result;
use levelwright::LevelRange;
use levelwright::adventure::{Action, AdventureLevel, Puzzle};
use levelwright::tower::{Input, Recording, Steer, Tower};

/// The proof, and a run that follows it halfway and then flails.
pub fn recordings(tower: &Tower, levels: LevelRange) -> Result<[Recording; 2]> {
    let proof = tower.solve(levels)?;
    let flailing = (0..5_000).map(|tick| Input {
        steer: if tick % 190 < 130 { Steer::Right } else { Steer::Left },
        jump: tick % 7 == 0,
        swap: tick % 97 == 0,
        tilt: 0,
    });
    let inputs = proof.inputs().take(proof.ticks() as usize / 2).chain(flailing);
    let failure = tower.record(levels, inputs)?;
    Ok([proof, failure])
}

/// A near miss or a hit, since a wild guess scores 0 whatever the colour maths does.
pub fn actions(level: &AdventureLevel) -> Vec<Action> {
    let draws = level.draws("conformance");
    let near = |solution: &[u32]| {
        let slides = (0..).zip(solution).map(|(slider, &position): (u32, &u32)| {
            let miss = draws.at(slider.into()).below(4) as u32;
            Action::Slide { slider, position: position.saturating_sub(miss) }
        });
        slides.chain([Action::Submit]).collect()
    };
    let pick = |answer: u32| vec![Action::Pick { index: answer * draws.below(2) as u32 }];
    let moves = match &level.puzzle {
        Puzzle::Match(rush) if rush.seconds.is_some() && draws.below(2) == 0 => {
            vec![Action::Wait { seconds: 10_000.0 }]
        }
        Puzzle::Mix(mix) => near(&mix.solution),
        Puzzle::Match(matching) => near(&matching.solution),
        Puzzle::OddOneOut(grid) => pick(grid.answer),
        Puzzle::WhichOne(choice) => pick(choice.answer),
        Puzzle::Own(_) => vec![Action::Report { passed: true, score: 7 }],
        Puzzle::Gradient(strip) => {
            let loose = (0..strip.tiles.len() as u32).filter(|tile| !strip.fixed.contains(tile));
            let swaps = loose.clone().zip(loose.skip(1));
            let swaps = swaps.map(|(first, second)| Action::Swap { first, second });
            swaps.chain([Action::Submit]).collect()
        }
    };
    [vec![Action::Wait { seconds: 1.1 }], moves].concat()
}
