//! The `colours` built-in.

use levelwright::adventure::{Action, Adventure, Attempt, Bot, COLOURS, Puzzle};
use levelwright::colour::Vision;
use levelwright::{Draws, LAST_LEVEL, Rules};

use crate::{levels, longest_run, paced};

fn colours() -> Adventure {
    Adventure::new(Rules::from_toml(COLOURS).unwrap(), 0).unwrap()
}

#[test]
fn it_keeps_its_pacing_even_at_the_edges_of_its_revisions() {
    let colours = colours();
    for seed in 0..100 {
        for range in ["1-300", "999999999800-1000000000000"] {
            let report = colours.with_seed(seed).pacing(range.parse().unwrap());
            assert_eq!(
                (report.breaks, report.longest_run, report.largest_tier_step),
                (vec![], 2, 1)
            );
        }
    }
}

#[test]
fn each_mode_comes_when_it_is_announced_and_sliders_do_not_drag_on() {
    let colours = colours();
    for seed in 0..20 {
        let levels = levels(&colours.with_seed(seed), 1..=110);
        for next in &levels[1..] {
            for unlock in colours.unlocked_by(next.level - 1).unwrap() {
                assert!(
                    [&next.mode, &next.tier].contains(&&unlock.name)
                        || next.variant == Some(unlock.name)
                );
            }
        }
        let sliders = levels
            .iter()
            .map(|it| if ["mix", "match"].contains(&&*it.mode) { 0 } else { it.level });
        assert!(longest_run(&Vec::from_iter(sliders)) <= 10);
    }
}

#[test]
fn each_chapter_ends_on_its_peak() {
    let colours = colours();
    for last in (20..=600).step_by(20).chain([LAST_LEVEL]) {
        let difficulty = |level| colours.difficulty(level).unwrap().unwrap();
        assert!((last - 19..last).all(|level| difficulty(level) < difficulty(last)));
        let level = colours.level(last).unwrap();
        assert_eq!(level.tier, if last > 100 { "hard" } else { "easy" });
        assert_eq!(colours.verify(&level), []);
    }
}

#[test]
fn its_easy_levels_grow_harder_up_to_the_gate() {
    let colours = colours();
    let failures = |first: u64| {
        let levels = (0..12).flat_map(|seed| levels(&colours.with_seed(seed), first..first + 20));
        let tries = levels.flat_map(|level| {
            (0..4).map(move |run| {
                Bot::NOVICE
                    .play(&level, Vision::Normal, Draws::new(level.seed, level.level).at(run))
                    .unwrap()
                    .unwrap()
            })
        });
        tries.filter(|outcome| !outcome.passed).count()
    };
    let [early, middle, late] = [1, 41, 81].map(failures);
    assert!(early < middle && middle < late && 2 * early < late, "{early} {middle} {late}");
}

#[test]
fn it_spells_out_the_defaults_of_generator_2_and_adds_its_revisions() {
    assert_eq!(levels(&colours(), 1..=100), levels(&paced(""), 1..=100));
    assert_eq!(levels(&colours(), 602..=608), levels(&paced(""), 602..=608));
}

#[test]
fn every_star_can_be_earned() {
    for level in levels(&colours(), 1..=600) {
        let solution = match &level.puzzle {
            Puzzle::Mix(mix) => mix.solution.clone(),
            Puzzle::Match(matching) => matching.solution.to_vec(),
            _ => continue,
        };
        for vision in Vision::ALL {
            let mut attempt = Attempt::new(level.clone(), vision).unwrap();
            for (slider, &position) in (0..).zip(&solution) {
                attempt.play(Action::Slide { slider, position }).unwrap();
            }
            assert_eq!(attempt.view().score, 100, "level {}", level.level);
        }
    }
}
