//! The arc of the built-in `mouse`.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use levelwright::tower::{Bot, Ending, Layer, Level, MOUSE, Method, Platform, Tower};

use crate::built_ins::load;
use crate::{attempt, clears, climber, share};

static TOWER: LazyLock<Tower> = LazyLock::new(|| load(MOUSE));

/// What each of the first levels teaches, as the name of its piece.
const LESSONS: [&str; 8] = ["steer", "swap", "moving", "falling", "spring", "wasp", "paper", "bee"];

fn levels(numbers: RangeInclusive<u64>, seeds: u64) -> impl Iterator<Item = Level> {
    (0..seeds).flat_map(move |seed| {
        numbers.clone().map(move |number| TOWER.with_seed(seed).level(number).unwrap())
    })
}

fn generated(level: &Level) -> Vec<&Platform> {
    level.platforms.iter().filter(|it| it.method != Method::Piece && !it.decoy).collect()
}

/// The method of each generated spawn.
fn spawns(numbers: RangeInclusive<u64>) -> impl Iterator<Item = Method> {
    levels(numbers, 20).flat_map(|level| {
        let platforms = generated(&level);
        Vec::from_iter(platforms.chunk_by(|a, b| a.spawn == b.spawn).map(|spawn| spawn[0].method))
    })
}

fn falling_or_moving(numbers: RangeInclusive<u64>) -> f64 {
    share(spawns(numbers).map(|it| matches!(it, Method::Falling | Method::Moving)))
}

/// The heights at which a level has the thing that a lesson teaches.
fn heights_of(lesson: &str, level: &Level) -> Vec<f64> {
    let platforms = level.platforms.iter().filter(|it| match lesson {
        "swap" => it.layer == Layer::Back,
        "moving" => it.motion.is_some(),
        "falling" => it.falling.is_some(),
        name => it.name == name,
    });
    let enemies = level.enemies.iter().filter(|it| it.kind == lesson);
    platforms.map(|it| it.y).chain(enemies.map(|it| it.y)).collect()
}

#[test]
fn each_of_the_first_eight_levels_shows_a_new_thing_over_a_floor() {
    for level in levels(1..=8, 100) {
        let index = level.id.level as usize - 1;
        let [piece] = &level.pieces[..] else { panic!("{}", level.id) };
        assert_eq!(piece.name, LESSONS[index]);
        let floor = level.platforms.iter().find(|it| it.y == piece.y).unwrap();
        assert_eq!(floor.width, level.setup.width);

        let heights = heights_of(LESSONS[index], &level);
        // Level 1 teaches steering, which needs no new object.
        assert_eq!(heights.is_empty(), index == 0, "{}", level.id);
        assert!(heights.iter().all(|y| (piece.y..=piece.y + piece.height).contains(y)));
        for later in &LESSONS[index + 1..] {
            assert!(heights_of(later, &level).is_empty(), "{later} in {}", level.id);
        }
    }
}

#[test]
fn the_novice_seldom_fails_in_a_lesson() {
    for number in 1..=8 {
        let fails_in_it = |seed: u64| {
            let tower = TOWER.with_seed(seed);
            let level = tower.level(number).unwrap();
            let top = level.pieces[0].y + level.pieces[0].height;
            let landings = attempt(&tower, Bot::NOVICE, number, 1).filter_map(|it| it.landed);
            let last = landings.last();
            let mut lesson = level.platforms.iter().filter(|it| it.method == Method::Piece);
            lesson.any(|it| Some(it.id) == last && it.y < top)
        };
        let failure = share((0..200).map(fails_in_it));
        assert!(failure <= 0.05, "level {number}: {failure}");
    }
}

#[test]
fn the_novice_clears_level_one_nine_times_in_ten() {
    assert!(
        share((0..300_u64).map(|seed| clears(&TOWER.with_seed(seed), Bot::NOVICE, 1, 1))) >= 0.9
    );
}

#[test]
fn the_median_run_ends_where_much_falls_or_moves() {
    let mut ends = Vec::from_iter((0..101_u64).map(|seed| {
        let mut climber = climber(&TOWER.with_seed(seed), Bot::AVERAGE, 1, seed);
        (0..500_000).find(|_| climber.step().ended.is_some());
        climber.climb().state().level
    }));
    ends.sort_unstable();
    let median = ends[50];
    assert!((12..=35).contains(&median), "{median}");
    assert!(falling_or_moving(median - 2..=median + 2) >= 0.4);
}

#[test]
fn nine_spawns_in_ten_fall_or_move_over_levels_36_to_45() {
    assert!(falling_or_moving(36..=45) >= 0.9);
}

#[test]
fn enemies_cause_a_fifth_to_a_half_of_the_average_bots_failures() {
    let tries = (0..60_u64).flat_map(|seed| (1..=40).map(move |level| (seed, level)));
    let ends = tries.filter_map(|(seed, level)| {
        attempt(&TOWER.with_seed(seed), Bot::AVERAGE, level, seed).last()
    });
    let enemies = share(ends.filter(|it| !it.new_level).map(|it| it.ended == Some(Ending::Enemy)));
    assert!((0.2..=0.5).contains(&enemies), "{enemies}");
}

#[test]
fn cheese_stays_at_15_percent_while_enemies_rise() {
    let [early, middle, late] = [12..=19, 41..=49, 201..=209].map(|numbers| {
        let levels = Vec::from_iter(levels(numbers, 30));
        let total = |count: fn(&Level) -> usize| levels.iter().map(count).sum::<usize>() as f64;
        let platforms = total(|it| generated(it).len());
        let cheese = total(|it| it.pickups.len()) / platforms;
        assert!((cheese - 0.15).abs() < 0.015, "{cheese}");
        total(|it| it.enemies.len()) / platforms
    });
    assert!(early < middle && middle < late, "{early} {middle} {late}");
}

#[test]
fn variety_goes_on_after_level_45() {
    for numbers in [9..=35, 46..=60, 61..=75, 1_001..=1_020] {
        assert_eq!(BTreeSet::from_iter(spawns(numbers).map(|it| it.name())).len(), 5);
    }
    let later = Vec::from_iter(levels(46..=100, 1));
    let zones = BTreeSet::from_iter(later.iter().map(|it| it.properties["zone"].to_string()));
    let pieces = BTreeSet::from_iter(later.iter().flat_map(|it| &it.pieces).map(|it| &*it.name));
    assert_eq!((zones.len(), Vec::from_iter(pieces)), (3, vec!["larder", "nest"]));
}
