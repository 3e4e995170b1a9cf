use levelwright::adventure::{Adventure, AdventureLevel, Bot, Puzzle};
use levelwright::colour::Vision;

use crate::{MODES, TIERS, adventure, branch, levels};

const SKILLS: [Bot; 3] = [Bot::NOVICE, Bot::AVERAGE, Bot::EXPERT];

/// Tiles are quicker to play than sliders and fail less often, so they get more levels.
fn sample(game: &Adventure) -> Vec<AdventureLevel> {
    let sliders = MODES[..2].contains(&&*game.level(1).unwrap().mode);
    levels(game, 101..=if sliders { 350 } else { 1600 })
}

fn failures(levels: &[AdventureLevel], bot: Bot, vision: Vision) -> f64 {
    let fails = |level: &&AdventureLevel| {
        !bot.play(level, vision, level.draws("bot")).unwrap().unwrap().passed
    };
    100.0 * levels.iter().filter(fails).count() as f64 / levels.len() as f64
}

#[test]
fn tiers_and_skills_are_in_order_and_no_vision_is_10_points_worse_off() {
    for mode in MODES {
        let by_tier = TIERS.map(|tier| {
            let levels = sample(&branch(mode, tier));
            SKILLS.map(|bot| {
                let rates = Vision::ALL.map(|vision| failures(&levels, bot, vision));
                assert!(
                    rates.iter().all(|rate| rate - rates[0] <= 10.0),
                    "{mode} {tier}: {rates:?}"
                );
                rates[0]
            })
        });
        let [easy, medium, hard] = by_tier;
        for skill in 0..3 {
            assert!(
                easy[skill] <= medium[skill] && medium[skill] < hard[skill],
                "{mode}: {by_tier:?}"
            );
        }
        assert!(
            easy[0] < medium[0] && hard[0] > hard[1] && hard[1] > hard[2],
            "{mode}: {by_tier:?}"
        );
    }
}

#[test]
fn closer_colours_raise_the_failure_rate() {
    for mode in MODES {
        let (key, values) = if MODES[..2].contains(&mode) {
            ("pass_score", [75, 93])
        } else {
            ("difference", [6, 3])
        };
        let [far, close] = values.map(|value| {
            let keys = format!(
                "force_mode = '{mode}'\nforce_tier = 'medium'\n{mode}.medium.{key} = {value}"
            );
            failures(&sample(&adventure(&keys)), Bot::NOVICE, Vision::Normal)
        });
        assert!(close > far + 5.0, "{mode}: {far} and {close}");
    }
}

#[test]
fn a_bot_is_deterministic_and_blind_to_the_stored_answer() {
    for mut level in levels(&adventure(""), 101..=300) {
        let play = |level: &AdventureLevel| {
            Bot::AVERAGE.play(level, Vision::Normal, level.draws("bot")).unwrap().unwrap()
        };
        let honest = play(&level);
        assert_eq!(play(&level), honest);
        match &mut level.puzzle {
            Puzzle::Mix(mix) => mix.solution.fill(0),
            Puzzle::Match(matching) => matching.solution.fill(0),
            Puzzle::OddOneOut(grid) => grid.answer = u32::from(grid.answer == 0),
            Puzzle::WhichOne(pick) => pick.answer = u32::from(pick.answer == 0),
            Puzzle::Gradient(strip) => strip.solution.swap(1, 2),
            Puzzle::Own(_) => unreachable!(),
        }
        // It plays as before. Only sliders are not judged by what is stored.
        let misled = play(&level);
        assert_eq!(misled.seconds, honest.seconds);
        let sliders = MODES[..2].contains(&&*level.mode);
        assert!(if sliders { misled == honest } else { !(honest.passed && misled.passed) });
    }
}

#[test]
fn a_slow_bot_runs_out_of_time_in_a_rush() {
    let level = adventure("force_mode = 'match'\nforce_variant = 'rush'").level(1).unwrap();
    let slow = Bot { look_seconds: 5.0, ..Bot::EXPERT };
    assert!(slow.play(&level, Vision::Normal, level.draws("bot")).unwrap().unwrap().timed_out);
}

#[test]
fn own_modes_are_not_played_and_bad_settings_are_refused() {
    let level = adventure("modes = [{ name = 'quiz' }]").level(1).unwrap();
    assert_eq!(Bot::EXPERT.play(&level, Vision::Normal, level.draws("bot")), Ok(None));
    let error = Bot { noise: f64::NAN, ..Bot::EXPERT }.check().unwrap_err();
    assert!(error.message().contains("`noise` is NaN"));
}

/// Such a level would show in a report as a spike, though the fault is the bot's.
#[test]
fn no_mix_traps_the_expert_every_time() {
    let traps = levels(&adventure(""), 101..=3000).into_iter().filter(|level| {
        let fails = |run| {
            !Bot::EXPERT
                .play(level, Vision::Normal, level.draws("bot").at(run))
                .unwrap()
                .unwrap()
                .passed
        };
        level.mode == "mix" && (0..12).all(fails)
    });
    assert_eq!(traps.map(|level| level.level).collect::<Vec<_>>(), [0_u64; 0]);
}
