//! The verifier, handed levels that were broken on purpose.

use levelwright::adventure::{Attempt, Puzzle};
use levelwright::colour::{Colour, Vision};

use crate::{adventure, branch, puzzle};

fn colour(text: &str) -> Colour {
    text.parse().unwrap()
}

#[track_caller]
fn check(mode: &str, expected: &str, edit: impl FnOnce(&mut Puzzle)) {
    let game = branch(mode, "easy");
    let mut level = game.level(70).unwrap();
    assert_eq!(game.verify(&level), []);
    edit(&mut level.puzzle);
    let faults = game.verify(&level);
    assert!(faults.iter().any(|fault| fault.to_string().contains(expected)), "{faults:?}");
}

#[test]
fn odd_one_out() {
    check("odd_one_out", "0 differ from the rest", |p| {
        puzzle!(OddOneOut in p).tiles.fill(colour("#808080"))
    });
    check("odd_one_out", "2 differ from the rest", |p| {
        let grid = puzzle!(OddOneOut in p);
        grid.tiles.fill(colour("#808080"));
        grid.tiles[3..5].fill(colour("#ffffff"));
    });
    check("odd_one_out", "with deuteranopia", |p| {
        let grid = puzzle!(OddOneOut in p);
        grid.tiles.fill(colour("#c8503c"));
        grid.tiles[grid.answer as usize] = colour("#c8503c").seen_with(Vision::Deuteranopia);
    });
    check("odd_one_out", "but the right one is", |p| {
        let grid = puzzle!(OddOneOut in p);
        grid.answer = (grid.answer + 1) % 9;
    });
    check("odd_one_out", "answer: has 999", |p| puzzle!(OddOneOut in p).answer = 999);
    check("odd_one_out", "tiles: has 0", |p| puzzle!(OddOneOut in p).tiles.clear());
}

#[test]
fn which_one() {
    check("which_one", "0 are the target", |p| puzzle!(WhichOne in p).target = colour("#010203"));
    check("which_one", "2 are the target", |p| {
        let pick = puzzle!(WhichOne in p);
        pick.options.push(pick.target);
    });
    check("which_one", "with tritanopia", |p| {
        let pick = puzzle!(WhichOne in p);
        pick.target = colour("#5060e0");
        (pick.options, pick.answer) =
            (vec![pick.target, pick.target.seen_with(Vision::Tritanopia)], 0);
    });
    check("which_one", "but the right one is", |p| {
        let pick = puzzle!(WhichOne in p);
        pick.answer = (pick.answer + 1) % 3;
    });
}

#[test]
fn gradient() {
    check("gradient", "already solved", |p| {
        let strip = puzzle!(Gradient in p);
        strip.tiles.clone_from(&strip.solution);
    });
    check("gradient", "do not settle", |p| puzzle!(Gradient in p).fixed.clear());
    check("gradient", "not where the order needs them", |p| {
        puzzle!(Gradient in p).tiles.swap(0, 1)
    });
    check("gradient", "is not the order", |p| puzzle!(Gradient in p).solution.swap(1, 2));
    check("gradient", "differs from tile 1 by 0.00", |p| {
        let strip = puzzle!(Gradient in p);
        strip.tiles[2] = strip.tiles[1];
    });
    check("gradient", "with protanopia, so the order is in doubt", |p| {
        let strip = puzzle!(Gradient in p);
        strip.solution = ["#000000", "#707070", "#ff0000", "#d0d0d0", "#ffffff"].map(colour).into();
        strip.tiles = [0, 3, 2, 1, 4].map(|at| strip.solution[at]).into();
        strip.fixed = vec![0, 4];
    });
    check("gradient", "fixed: has 40", |p| puzzle!(Gradient in p).fixed.push(40));
}

#[test]
fn sliders() {
    check("mix", "start: already scores 100", |p| {
        let mix = puzzle!(Mix in p);
        mix.start.clone_from(&mix.solution);
    });
    check("mix", "no position of the sliders", |p| puzzle!(Mix in p).target = colour("#000000"));
    check("mix", "though another position does", |p| {
        let mix = puzzle!(Mix in p);
        mix.solution.clone_from(&mix.start);
    });
    check("mix", "looks like the target", |p| puzzle!(Mix in p).pass_score = 100);
    check("mix", "start: has 1, but needs 2", |p| _ = puzzle!(Mix in p).start.pop());
    check("mix", "steps: must be from 1", |p| puzzle!(Mix in p).steps = u32::MAX);
    check("match", "no position of the sliders", |p| {
        let matching = puzzle!(Match in p);
        (matching.steps, matching.start, matching.solution) = (1, vec![0; 3], vec![0; 3]);
        matching.target = colour("#808080");
    });
    check("match", "with protanopia", |p| {
        let matching = puzzle!(Match in p);
        matching.start = vec![0, matching.steps, matching.steps];
        matching.target = colour("#ff0000").seen_with(Vision::Protanopia);
    });
    check("match", "no time to play", |p| puzzle!(Match in p).seconds = Some(0));
    check("match", "penalty: is -1", |p| puzzle!(Match in p).penalty = -1.0);
}

#[test]
fn a_round_must_belong_to_its_rules() {
    let game = adventure("");
    let mut level = game.level(1).unwrap();
    level.mode = "gradient".into();
    assert_eq!(game.verify(&level)[0].object, "puzzle");
    level.tier = "brutal".into();
    assert_eq!(game.verify(&level)[0].object, "tier");
}

#[test]
fn a_malformed_level_cannot_be_attempted() {
    let mut level = adventure("").level(1).unwrap();
    puzzle!(Mix in &mut level.puzzle).start.clear();
    assert!(Attempt::new(level, Vision::Normal).unwrap_err().message().contains("`start` has 0"));
}
