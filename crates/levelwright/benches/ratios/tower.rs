//! The tower beside the plain gap rule, which makes the same draws and guarantees nothing.

use std::hint::black_box;

use levelwright::playtest::{Bots, Playtest};
use levelwright::tower::{BOUNCER, CLIMBER, MOUSE, PRESET, Tower};
use levelwright::{AnyGenerator, Draws, LevelRange, Rules, Seed};

use crate::{fastest, report};

const LEVELS: u64 = 200;
const TRIES: u32 = 60;

pub fn run() {
    let tower = Tower::new(Rules::from_toml(PRESET).unwrap(), 1).unwrap();
    let range = |first, count| LevelRange::new(first, first + count - 1).unwrap();
    let generate = |levels: LevelRange| {
        levels
            .into_iter()
            .map(|level| black_box(tower.level(level).unwrap()).platforms.len())
            .sum::<usize>()
    };
    for levels in [range(1, LEVELS), range(1000, LEVELS)] {
        let platforms = generate(levels);
        let per_level = platforms as u64 / LEVELS;
        let plain =
            fastest(TRIES, || plain_gap_rule(levels, per_level)) / (per_level * LEVELS) as f64;
        let compare = |what: &str, nanoseconds: f64| {
            let each = nanoseconds / platforms as f64;
            let what = format!("{what}, levels {levels} : plain gap rule");
            report(&what, each / plain, format_args!("{each:.0} ns and {plain:.1} ns a platform"));
        };
        compare("generate", fastest(TRIES, || generate(levels)));
        compare(
            "generate, solve, replay",
            fastest(TRIES, || {
                assert!(tower.replay(&tower.solve(levels).unwrap()).unwrap().cleared)
            }),
        );
        let verify = |level| assert_eq!(tower.verify(&tower.level(level).unwrap()), []);
        compare("generate, verify", fastest(TRIES / 4, || levels.into_iter().for_each(verify)));
    }
    let levels = range(1000, 20);
    let playtest =
        Playtest::new(AnyGenerator::Tower(tower.clone()), levels, Bots::default(), 8).unwrap();
    let bots = fastest(TRIES / 4, || {
        (0..levels.count()).for_each(|job| _ = black_box(playtest.play(job)))
    }) / 24.0;
    let proof = tower.solve(levels).unwrap();
    let replay = fastest(TRIES, || tower.replay(&proof));
    report(
        "a bot's try at a level : replaying its proof",
        bots / replay,
        format_args!("{:.0} µs and {:.0} µs", bots / 20e3, replay / 20e3),
    );
    let [near, far] = [1000, 1_000_000_000]
        .map(|first| fastest(TRIES, || generate(range(first, LEVELS))) / LEVELS as f64);
    report(
        "level 1,000,000,000 : level 1,000",
        far / near,
        format_args!("{far:.0} ns and {near:.0} ns a level"),
    );
}

pub fn run_generator_2() {
    let sliding = "physics = { jump = 'button', run_acceleration = 60, air_coast_drag = 4 }";
    let close = "spawn.gap = { min = 0, max = 0.5 }";
    let own = [("defaults", ""), ("a player who slides", sliding), ("close platforms", close)]
        .map(|(name, keys)| (name, format!("game = 'tower'\ngenerator = 2\n{keys}")));
    let built_in = [("mouse", MOUSE), ("bouncer", BOUNCER), ("climber", CLIMBER)]
        .map(|(name, rules)| (name, rules.to_owned()));
    for (name, rules) in own.into_iter().chain(built_in) {
        let rules = Rules::from_toml(&rules).unwrap();
        let load = || Tower::new(rules.clone(), 1).unwrap();
        let (tower, levels) = (load(), LevelRange::new(1, LEVELS).unwrap());
        let all = || levels.into_iter().map(|level| black_box(tower.level(level).unwrap()));
        let platforms = all().map(|level| level.platforms.len() as u64).sum::<u64>();
        let per_level = platforms / LEVELS;
        let plain =
            fastest(TRIES, || plain_gap_rule(levels, per_level)) / (per_level * LEVELS) as f64;
        let generate = fastest(TRIES / 4, || all().count());
        let verify = fastest(5, || all().for_each(|level| assert_eq!(tower.verify(&level), [])));
        for (work, time) in [("generate", generate), ("generate, verify", verify)] {
            let (ratio, each) = (time / platforms as f64 / plain, time / LEVELS as f64 / 1e3);
            report(
                &format!("{name}, {work} : plain gap rule"),
                ratio,
                format_args!("{each:.0} µs a level"),
            );
        }
        let loading = fastest(5, load);
        report(
            &format!("{name}, loading : one level"),
            loading * LEVELS as f64 / generate,
            format_args!("{:.1} ms", loading / 1e6),
        );
    }
}

/// A gap, a place, a layer and a pickup for each platform, from the same addressed draws.
fn plain_gap_rule(levels: LevelRange, per_level: u64) {
    let (seed, gap, width) = black_box((Seed::from(1), 400..=4_600, 10_000));
    let mut platforms = Vec::new();
    for level in levels {
        let (draws, mut y) = (Draws::new(seed, level), 0);
        platforms.clear();
        for index in 0..per_level {
            y += draws.named("gap").at(index).integer(gap.clone());
            let x = draws.named("x").at(index).integer(0..=width);
            let back = draws.named("swap").at(index).chance(500_000);
            platforms.push((x, y, back, draws.named("pickup").at(index).chance(150_000)));
        }
        black_box(&platforms);
    }
}
