use levelwright::adventure::{Action, AdventureLevel, Attempt, Progress, Puzzle, Reward};
use levelwright::colour::Vision;
use levelwright::{ErrorKind, LAST_LEVEL};

use crate::{MODES, adventure, branch, levels, puzzle};

fn begin(level: &AdventureLevel) -> Attempt {
    Attempt::new(level.clone(), Vision::Normal).unwrap()
}

fn slide(attempt: &mut Attempt, positions: &[u32]) {
    for (slider, &position) in (0..).zip(positions) {
        attempt.play(Action::Slide { slider, position }).unwrap();
    }
}

/// Plays the stored answer, or else gives a wrong one.
fn finish(mut attempt: Attempt, right: bool) -> Attempt {
    let pick =
        |answer: u32| Action::Pick { index: if right { answer } else { u32::from(answer == 0) } };
    let last = match attempt.level().puzzle.clone() {
        Puzzle::OddOneOut(grid) => pick(grid.answer),
        Puzzle::WhichOne(options) => pick(options.answer),
        Puzzle::Own(_) => Action::Report { passed: right, score: 7 },
        puzzle => {
            match puzzle {
                Puzzle::Mix(mix) if right => slide(&mut attempt, &mix.solution),
                Puzzle::Match(matching) if right => slide(&mut attempt, &matching.solution),
                Puzzle::Gradient(strip) if right => {
                    for (first, colour) in (0..).zip(&strip.solution) {
                        let second =
                            attempt.view().tiles.iter().position(|t| t == colour).unwrap() as u32;
                        if first != second {
                            attempt.play(Action::Swap { first, second }).unwrap();
                        }
                    }
                }
                _ => {}
            }
            Action::Submit
        }
    };
    assert_eq!(attempt.play(last).unwrap().unwrap().passed, right);
    attempt
}

#[test]
fn a_player_fails_retries_and_clears_150_levels_under_each_vision() {
    let all = levels(&adventure(""), 1..=150);
    for vision in Vision::ALL {
        let mut progress = Progress::new();
        for level in &all {
            let attempt = progress.start(level.clone(), vision).unwrap();
            let fresh = attempt.view();
            let mut failed = finish(attempt, false);
            assert_eq!(progress.settle(&mut failed).unwrap(), Reward::default());
            let mut cleared = finish(failed.retry(), true);
            assert_eq!((cleared.retry().view(), cleared.retry().level()), (fresh, level));
            assert_eq!(
                progress.settle(&mut cleared).unwrap(),
                Reward { coins: level.coins, advanced: true, new_best: true }
            );
            assert_eq!(progress.best_score(level.level), Some(100));
        }
        assert_eq!(progress.current_level(), 151);
        assert_eq!(progress.coins(), all.iter().map(|level| u64::from(level.coins)).sum::<u64>());
    }
}

#[test]
fn a_replay_pays_half_rounded_down_and_no_attempt_pays_twice() {
    let level = adventure("tiers = [{ name = 'easy', coins = 15 }]").level(1).unwrap();
    let mut progress = Progress::new();
    let (mut first, mut second) = (finish(begin(&level), true), finish(begin(&level), true));
    assert_eq!(progress.settle(&mut first).unwrap().coins, 15);
    assert!(progress.settle(&mut first).unwrap_err().message().contains("settled already"));
    assert!(progress.settle(&mut begin(&level)).unwrap_err().message().contains("has not ended"));
    assert_eq!(
        progress.settle(&mut second).unwrap(),
        Reward { coins: 7, advanced: false, new_best: false }
    );
    assert_eq!((progress.current_level(), progress.coins()), (2, 22));
    assert!(progress.spend(23).is_err() && progress.spend(20).is_ok() && progress.coins() == 2);
}

#[test]
fn a_locked_level_cannot_be_started_or_paid() {
    let (level, mut progress) = (adventure("").level(2).unwrap(), Progress::new());
    assert!(
        progress.start(level.clone(), Vision::Normal).unwrap_err().message().contains("locked")
    );
    assert!(progress.settle(&mut finish(begin(&level), true)).is_err());
    assert_eq!(progress, Progress::new());
}

#[test]
fn progress_starts_from_a_games_own_and_keeps_the_best_score() {
    let game = adventure("modes = [{ name = 'quiz' }]");
    let mut progress = Progress::from_parts(40, u64::MAX - 1, [(3, 9), (4, 2), (3, 5)]).unwrap();
    for (level, new_best) in [(3, false), (4, true), (39, true)] {
        let mut attempt =
            finish(progress.start(game.level(level).unwrap(), Vision::Normal).unwrap(), true);
        assert_eq!(
            progress.settle(&mut attempt).unwrap(),
            Reward { coins: 5, advanced: false, new_best }
        );
    }
    assert_eq!(progress.best_scores().collect::<Vec<_>>(), [(3, 9), (4, 7), (39, 7)]);
    assert_eq!(progress.coins(), u64::MAX);
    for (current, scored) in [(0, 1), (LAST_LEVEL + 2, 1), (5, 5), (5, 0)] {
        assert_eq!(
            Progress::from_parts(current, 0, [(scored, 1)]).unwrap_err().kind(),
            ErrorKind::Save
        );
    }
}

#[test]
fn a_wrong_kind_of_answer_or_one_out_of_range_changes_nothing() {
    let never = [
        Action::Slide { slider: 0, position: 1000 },
        Action::Slide { slider: 3, position: 0 },
        Action::Swap { first: 1, second: 12 },
        Action::Swap { first: 0, second: 1 },
        Action::Pick { index: 36 },
        Action::Report { passed: true, score: 100 },
        Action::Wait { seconds: -1.0 },
        Action::Wait { seconds: f64::NAN },
    ];
    for (mode, also) in MODES.into_iter().zip([
        Action::Pick { index: 0 },
        Action::Swap { first: 1, second: 2 },
        Action::Submit,
        Action::Pick { index: 1 },
        Action::Submit,
    ]) {
        let mut attempt = begin(&branch(mode, "easy").level(1).unwrap());
        let before = attempt.view();
        for action in never.into_iter().chain([also]) {
            assert_eq!(attempt.play(action).unwrap_err().kind(), ErrorKind::Answer, "{action:?}");
            assert_eq!(attempt.view(), before);
        }
        let mut ended = finish(attempt, false);
        assert!(ended.play(Action::Submit).unwrap_err().message().contains("is over"));
    }
}

#[test]
fn a_rush_runs_on_the_callers_time() {
    let level =
        adventure("force_mode = 'match'\nforce_variant = 'rush'\nmatch.easy.rush_seconds = 10")
            .level(1)
            .unwrap();
    let mut attempt = begin(&level);
    for _ in 0..99 {
        assert_eq!(attempt.play(Action::Wait { seconds: 0.1 }).unwrap(), None);
    }
    assert!((attempt.seconds_left().unwrap() - 0.1).abs() < 1e-9);
    let outcome = attempt.play(Action::Wait { seconds: 1e300 }).unwrap().unwrap();
    assert_eq!((outcome.passed, outcome.timed_out, outcome.seconds), (false, true, 10.0));

    let mut cleared = finish(attempt.retry(), true);
    assert!(cleared.play(Action::Wait { seconds: 60.0 }).unwrap().unwrap().passed);
    assert_eq!(cleared.seconds_left(), Some(10.0));
}

#[test]
fn the_score_follows_the_penalty_and_the_players_vision() {
    let level = adventure("force_mode = 'match'\nscore.penalty = 2").level(1).unwrap();
    let target = puzzle!(Match in &level.puzzle).target;
    for vision in Vision::ALL {
        let mut attempt = Attempt::new(level.clone(), vision).unwrap();
        let track = attempt.view().sliders[0].track.clone();
        for (position, colour) in (0..).zip(track) {
            attempt.play(Action::Slide { slider: 0, position }).unwrap();
            let (view, exact) = (attempt.view(), 100.0 - 2.0 * colour.difference(target, vision));
            assert_eq!((view.colour, view.score), (Some(colour), exact.max(0.0).floor() as u32));
        }
    }
}

#[test]
fn a_mix_is_its_source_with_one_slider_up_and_even_with_none() {
    for level in levels(&branch("mix", "medium"), 1..=50) {
        let mut attempt = begin(&level);
        let mut colour = |positions| {
            slide(&mut attempt, positions);
            attempt.view().colour.unwrap()
        };
        assert_eq!(colour(&[0, 3, 0]), puzzle!(Mix in &level.puzzle).sources[1]);
        assert_eq!(colour(&[0, 0, 0]), colour(&[1, 1, 1]));
    }
}

#[test]
fn a_preview_shows_each_colour_as_a_dichromat_sees_it() {
    let level = branch("which_one", "easy").level(1).unwrap();
    let (plain, preview) = (
        puzzle!(WhichOne in &level.puzzle),
        puzzle!(WhichOne in level.puzzle.seen_with(Vision::Tritanopia)),
    );
    assert_eq!(preview.target, plain.target.seen_with(Vision::Tritanopia));
    assert_eq!(preview.options[plain.answer as usize], preview.target);
    assert_ne!(preview.options, plain.options);
}
