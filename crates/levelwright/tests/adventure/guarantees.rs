use std::collections::BTreeMap;

use levelwright::LAST_LEVEL;
use levelwright::adventure::{Action, AdventureLevel, Attempt, Puzzle};
use levelwright::colour::{Colour, Vision};

use crate::colour::hue_twelfth;
use crate::{MODES, TIERS, adventure, branch, levels, puzzle};

fn least_difference(first: Colour, second: Colour) -> f64 {
    Vision::ALL.into_iter().map(|vision| first.difference(second, vision)).fold(f64::MAX, f64::min)
}

/// The smallest difference that a player must see.
fn finest_difference(level: &AdventureLevel) -> f64 {
    let colours = match &level.puzzle {
        Puzzle::Mix(mix) => return f64::from(100 - mix.pass_score) / mix.penalty,
        Puzzle::Match(matching) => return f64::from(100 - matching.pass_score) / matching.penalty,
        Puzzle::OddOneOut(grid) => {
            vec![grid.tiles[grid.answer as usize], grid.tiles[usize::from(grid.answer == 0)]]
        }
        Puzzle::Gradient(strip) => strip.tiles.clone(),
        Puzzle::WhichOne(pick) => pick.options.clone(),
        Puzzle::Own(_) => unreachable!(),
    };
    let pairs = (0..colours.len()).flat_map(|first| (0..first).map(move |second| (first, second)));
    pairs
        .map(|(first, second)| least_difference(colours[first], colours[second]))
        .fold(f64::MAX, f64::min)
}

/// Pearson's statistic stays within five deviations of its mean.
fn assert_uniform<T: Ord + std::fmt::Debug>(values: impl Iterator<Item = T>, kinds: usize) {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), kinds, "{counts:?}");
    let (expected, freedom) = (counts.values().sum::<f64>() / kinds as f64, kinds as f64 - 1.0);
    let statistic: f64 =
        counts.values().map(|count| (count - expected) * (count - expected) / expected).sum();
    assert!(statistic < freedom + 5.0 * (2.0 * freedom).sqrt(), "{counts:?}");
}

#[test]
fn near_and_far_levels_verify_survive_json_and_rarely_fall_back() {
    let (mut fallbacks, mut count) = (0, 0);
    for seed in [0, 1, u64::MAX] {
        let game = adventure("").with_seed(seed);
        for level in levels(&game, (1..=1500).chain(LAST_LEVEL - 500..=LAST_LEVEL)) {
            assert_eq!(game.verify(&level), []);
            let json = serde_json::to_string(&level).unwrap();
            assert_eq!(serde_json::from_str::<AdventureLevel>(&json).unwrap(), level);
            fallbacks += u32::from(game.uses_fallback(level.level).unwrap());
            count += 1;
        }
    }
    assert!(fallbacks * 100 < count, "{fallbacks} of {count}");
}

#[test]
fn every_level_of_a_harder_tier_asks_for_a_finer_difference() {
    for mode in MODES {
        let [easy, medium, hard] = TIERS.map(|tier| {
            let mut finest: Vec<_> =
                levels(&branch(mode, tier), 101..=400).iter().map(finest_difference).collect();
            finest.sort_by(f64::total_cmp);
            finest
        });
        assert!(
            easy[0] > medium[299] && medium[0] > hard[299],
            "{mode}: {} {} {}",
            easy[0],
            medium[0],
            hard[0]
        );
        assert!(hard[0] >= if MODES[..2].contains(&mode) { 1.0 } else { 3.0 }, "{mode}");
    }
}

#[test]
fn answers_are_uniform() {
    let grids = levels(
        &adventure("force_mode = 'odd_one_out'\nforce_tier = 'hard'\nodd_one_out.hard.columns = 5"),
        1..=2500,
    );
    assert_uniform(grids.iter().map(|level| puzzle!(OddOneOut in &level.puzzle).answer), 25);

    let picks = levels(
        &adventure("force_mode = 'which_one'\nforce_tier = 'hard'\nwhich_one.hard.options = 6"),
        1..=1200,
    );
    let picks = picks.iter().map(|level| puzzle!(WhichOne in &level.puzzle));
    assert_uniform(picks.clone().map(|pick| pick.answer), 6);
    let lightness = |colour: &Colour| colour.lab(Vision::Normal).lightness;
    let rank = picks.map(|pick| {
        pick.options.iter().filter(|option| lightness(option) < lightness(&pick.target)).count()
    });
    assert_uniform(rank, 6);

    let strips = levels(
        &adventure("force_mode = 'gradient'\nforce_tier = 'easy'\ngradient.easy.tiles = 6"),
        1..=2300,
    );
    let deals = strips.iter().map(|level| {
        let strip = puzzle!(Gradient in &level.puzzle);
        let order: Vec<_> =
            strip.tiles.iter().map(|tile| strip.solution.iter().position(|t| t == tile)).collect();
        (order, lightness(&strip.tiles[0]) < lightness(&strip.tiles[5]))
    });
    assert_uniform(deals, 2 * 23);
}

/// The largest share of these levels that one position of the sliders passes.
fn best_fixed_share(levels: &[AdventureLevel], positions: &[Vec<u32>], vision: Vision) -> f64 {
    let mut passes = vec![0; positions.len()];
    for level in levels {
        let fresh = Attempt::new(level.clone(), vision).unwrap();
        for (count, positions) in passes.iter_mut().zip(positions) {
            let mut attempt = fresh.retry();
            for (slider, &position) in (0..).zip(positions) {
                attempt.play(Action::Slide { slider, position }).unwrap();
            }
            *count += u32::from(attempt.play(Action::Submit).unwrap().unwrap().passed);
        }
    }
    f64::from(passes.into_iter().max().unwrap()) / levels.len() as f64
}

/// The first level of each mode is its most forgiving.
#[test]
fn no_fixed_position_passes_over_35_percent() {
    let first = |mode, level| {
        let game = branch(mode, "easy");
        (0..1000).map(|seed| game.with_seed(seed).level(level).unwrap()).collect::<Vec<_>>()
    };
    let ratios: Vec<_> = (0..=20).flat_map(|part| [vec![part, 20], vec![20, part]]).collect();
    let grid = (0..120).step_by(10).flat_map(|hue| {
        [12, 20, 28].into_iter().flat_map(move |s| [28, 32, 36].map(|v| vec![hue, s, v]))
    });
    for (levels, positions) in [(first("mix", 1), ratios), (first("match", 6), grid.collect())] {
        for vision in Vision::ALL {
            let share = best_fixed_share(&levels, &positions, vision);
            assert!(share <= 0.35, "{} with {vision}: {share}", levels[0].mode);
        }
    }
}

#[test]
fn every_mode_goes_round_the_hues() {
    for mode in MODES {
        let mut hues = [0; 12];
        for level in levels(&branch(mode, "medium"), 1..=600) {
            hues[hue_twelfth(match &level.puzzle {
                Puzzle::Mix(mix) => mix.target,
                Puzzle::Match(matching) => matching.target,
                Puzzle::OddOneOut(grid) => grid.tiles[0],
                Puzzle::Gradient(strip) => strip.tiles[1],
                Puzzle::WhichOne(pick) => pick.target,
                Puzzle::Own(_) => unreachable!(),
            })] += 1;
        }
        assert!(hues.iter().all(|&count| count >= 15), "{mode}: {hues:?}");
    }
}
