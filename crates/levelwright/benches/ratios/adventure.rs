//! The adventure beside one call of `palette`'s CIEDE2000, in `f64`.

use std::hint::black_box;

use levelwright::adventure::{Adventure, Bot, PRESET};
use levelwright::colour::{Colour, Vision};
use levelwright::{Draws, Rules, Seed};
use palette::color_difference::Ciede2000;
use palette::white_point::D65;

use crate::{fastest, report};

const LEVELS: u64 = 1_000_000;
const SAMPLE: u64 = 3_000;
const PAIRS: u64 = 2_000;

pub fn run() {
    let adventure = Adventure::new(Rules::from_toml(PRESET).unwrap(), 0).unwrap();
    let colour = |index| {
        let [red, green, blue, ..] =
            Draws::new(Seed::from(1), index).named("colour").bits().to_le_bytes();
        Colour::new(red, green, blue).lab(Vision::Normal)
    };
    let ours: Vec<_> = (0..=PAIRS).map(colour).collect();
    let theirs: Vec<palette::Lab<D65, f64>> =
        ours.iter().map(|lab| palette::Lab::new(lab.lightness, lab.a, lab.b)).collect();
    let sum = || black_box(&theirs).windows(2).map(|pair| pair[0].difference(pair[1])).sum::<f64>();
    let call = fastest(200, sum) / PAIRS as f64;
    let compare = |what: &str, nanoseconds: f64| {
        let detail = format_args!("{nanoseconds:.0} ns and {call:.0} ns");
        report(&format!("{what} : palette's CIEDE2000"), nanoseconds / call, detail);
    };

    let sum = || black_box(&ours).windows(2).map(|pair| pair[0].difference(pair[1])).sum::<f64>();
    compare("our CIEDE2000", fastest(200, sum) / PAIRS as f64);

    // Each try is a whole pass, so that a busy moment cannot spoil all five for one level.
    let mut costs = vec![f64::INFINITY; LEVELS as usize];
    for _ in 0..5 {
        for (level, cost) in (1..).zip(&mut costs) {
            *cost = cost.min(fastest(1, || adventure.level(level).unwrap()));
        }
    }
    costs.sort_by(f64::total_cmp);
    compare("median level", costs[costs.len() / 2]);
    compare("slowest level in a million", costs[costs.len() - 1]);

    let sample: Vec<_> = (101..101 + SAMPLE).map(|level| adventure.level(level).unwrap()).collect();
    let verify = || sample.iter().for_each(|level| assert_eq!(adventure.verify(level), []));
    compare("verifying, mean level", fastest(5, verify) / SAMPLE as f64);
    let play = || {
        for level in &sample {
            black_box(Bot::AVERAGE.play(level, Vision::Normal, level.draws("bot")).unwrap());
        }
    };
    compare("average bot, mean attempt", fastest(5, play) / SAMPLE as f64);

    let fallbacks = (1..=LEVELS).filter(|&level| adventure.uses_fallback(level).unwrap()).count();
    println!("  fallbacks serve {fallbacks} of {LEVELS} levels");
}
