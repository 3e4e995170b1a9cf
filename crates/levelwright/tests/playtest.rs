//! The bots notice what a designer changes, and the built-in tower has the curve that we want.

use levelwright::playtest::{Bots, Playtest, Report, Skill};
use levelwright::{AnyGenerator, Rules};

fn playtest(rules: &str, levels: &str, bots: Bots, runs: u32) -> Report {
    let generator = AnyGenerator::new(Rules::from_toml(rules).unwrap(), 0).unwrap();
    let playtest = Playtest::new(generator, levels.parse().unwrap(), bots, runs).unwrap();
    let mut tally = playtest.tally();
    (0..playtest.jobs()).for_each(|job| tally.add(playtest.play(job).unwrap()));
    tally.report()
}

/// The mean failure rate of each skill.
fn failure(report: &Report) -> [f64; 3] {
    let sum =
        |skill| report.bands.iter().map(|band| band.failure.unwrap()[skill].rate).sum::<f64>();
    Skill::ALL.map(|skill| sum(skill) / report.bands.len() as f64)
}

fn tower(rules: &str, levels: &str) -> [f64; 3] {
    failure(&playtest(&format!("game = 'tower'\n{rules}"), levels, Bots::default(), 6))
}

#[test]
fn the_novice_clears_level_one() {
    assert!(failure(&playtest("game = 'tower'", "1", Bots::default(), 200))[0] <= 0.1);
}

#[test]
fn failure_rises_to_a_plateau_where_the_skills_are_apart() {
    let curve = ["1-20", "71-90", "141-160", "201-220"].map(|levels| tower("", levels));
    assert!(
        curve.windows(2).all(|pair| (0.03..0.4).contains(&(pair[1][0] - pair[0][0]))),
        "{curve:?}"
    );
    for [novice, average, expert] in [curve[3], tower("", "1000000-1000019")] {
        assert!(
            expert < 0.5 && average > expert + 0.1 && novice > average + 0.1,
            "{novice} {average} {expert}"
        );
    }
}

#[test]
fn narrower_platforms_fail_more() {
    let [wide, narrow] =
        [2.5, 0.4].map(|width| tower(&format!("platform.width = {width}"), "150-165"));
    assert!((0..3).all(|skill| narrow[skill] > wide[skill] + 0.1), "{wide:?} {narrow:?}");
}

#[test]
fn bots_play_other_physics() {
    let rules = "physics = { jump = 'button', run_acceleration = 60, ticks_per_second = 30 }\nworld = { edges = 'walls', layers = 1 }";
    assert!(tower(rules, "1-10")[2] < 0.1);
}

#[test]
fn a_hard_level_among_easy_ones_is_the_spike() {
    let rules = "game = 'tower'\n[[revisions]]\nlevels = 12\nplatform.width = 0.2\nspawn.gap = 1\nspawn.weights.falling = 1000";
    let report = playtest(rules, "1-25", Bots::default(), 8);
    assert_eq!(report.spikes[0].level, 12);
    assert_eq!(report, playtest(rules, "1-25", Bots::default(), 8));
}

#[test]
fn settings_change_one_bot_and_mistakes_are_named() {
    let bots = Bots::from_toml("[Tower.Expert]\nmissed_swaps = 1").unwrap();
    let [novice, _, expert] = failure(&playtest("game = 'tower'", "200-203", bots, 4));
    assert!(expert == 1.0 && novice < 1.0);
    assert_eq!(Bots::from_toml(&bots.to_toml()), Ok(bots));
    assert!(
        Bots::from_toml("tower.novice.traking = 1").unwrap_err().message().contains("`tracking`")
    );
    assert!(Bots::from_toml("tower.novice.missed_swaps = 2").is_err());
}

#[test]
fn modes_of_your_own_get_their_mix_and_parameters() {
    let report = playtest(
        include_str!("../../../examples/rules/own-modes.toml"),
        "1-600",
        Bots::default(),
        1,
    );
    let last = report.bands.last().unwrap();
    assert!(last.failure.is_none() && report.spikes.is_empty() && last.mix.len() > 1);
    assert!(last.measures.keys().any(|name| name.contains('.')));
    assert!(
        last.choices
            .values()
            .map(|shares| shares.values().sum::<f64>())
            .all(|sum| (sum - 1.0).abs() < 1e-9)
    );
    assert!(!last.choices.is_empty());
}
