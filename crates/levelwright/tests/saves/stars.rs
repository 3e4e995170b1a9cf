//! Stars, scores where lower is better, and what guessing costs.

use levelwright::Rules;
use levelwright::adventure::{Action, Adventure, Progress, Puzzle};
use levelwright::colour::Vision::Normal;
use levelwright::updates::{Save, SaveAttempt};

use crate::{date, game, merged, reloaded};

/// Each level pays 40 coins, and 2 for each star.
pub fn golf(retry_share: f64) -> Adventure {
    let rules = format!(
        "game = 'adventure'\ngenerator = 2\ntiers = [{{ name = 'calm', coins = 40 }}]\n\
         [[modes]]\nname = 'golf'\n\
         rewards = {{ stars = [9, 6, 4], lower_is_better = true, star_coins = 2, retry_share = {retry_share} }}"
    );
    Adventure::new(Rules::from_toml(&rules).unwrap(), 0).unwrap()
}

/// A score of `None` fails.
pub fn ended(mut attempt: SaveAttempt, score: Option<u32>) -> SaveAttempt {
    attempt.play(Action::Report { passed: score.is_some(), score: score.unwrap_or(0) }).unwrap();
    attempt
}

/// The coins and stars of a try at level 1.
fn play(save: &mut Save, game: &Adventure, score: Option<u32>) -> (u32, u32) {
    let mut attempt = ended(save.start(game, 1, Normal).unwrap(), score);
    (save.settle(&mut attempt).unwrap().coins, attempt.star_reward().stars)
}

#[test]
fn each_star_pays_once_and_the_lowest_score_is_the_best() {
    let (mut save, golf) = (Save::new(), golf(1.0));
    let tries =
        [None, Some(9), Some(12), Some(4), Some(4)].map(|score| play(&mut save, &golf, score));
    assert_eq!(tries, [(0, 0), (42, 1), (20, 0), (24, 3), (20, 3)]);
    let mut other = Save::new();
    let mut attempt = ended(other.start(&golf, 1, Normal).unwrap(), Some(5));
    other.settle(&mut attempt).unwrap();
    let stars = attempt.star_reward();
    assert_eq!((stars.stars, stars.new_stars, stars.bonus_coins), (2, 2, 4));

    let both = reloaded(&merged(&save, &other));
    let track = both.progress().track();
    assert_eq!((track.best_score(1), track.total_stars(), both.coins()), (Some(4), 3, 106));
    assert_eq!(Vec::from_iter(both.progress().best_scores()), [(1, 4)]);
}

#[test]
fn failed_tries_count_once_however_the_game_handles_them() {
    let golf = golf(0.5);
    // Each bit says whether one of two failures is settled, and whether the game then restarts.
    for habits in 0..16 {
        let mut save = Save::new();
        let mut attempt = save.start(&golf, 1, Normal).unwrap();
        for habit in [habits & 3, habits >> 2] {
            let made_before_the_failure = attempt.retry();
            let mut failed = ended(attempt, None);
            attempt = if habit == 0 { made_before_the_failure } else { failed.retry() };
            if habit >= 2 {
                save.settle(&mut failed).unwrap();
            }
            if habit == 3 {
                save = reloaded(&save);
                attempt = save.start(&golf, 1, Normal).unwrap();
            }
        }
        assert_eq!(save.settle(&mut ended(attempt, Some(4))).unwrap().coins, 10, "{habits}");
    }
}

#[test]
fn replaying_a_guessed_answer_wins_nothing_back() {
    let (mut save, golf) = (Save::new(), golf(0.5));
    let guess = ended(save.start(&golf, 1, Normal).unwrap(), None).retry();
    assert_eq!(save.settle(&mut ended(guess, Some(4))).unwrap().coins, 22);
    assert_eq!(play(&mut reloaded(&save), &golf, Some(4)), (10, 1));
}

#[test]
fn a_daily_round_remembers_its_failures_too() {
    let (mut save, golf) = (Save::new(), golf(0.7));
    let coins = [None, None, Some(99)].map(|score| {
        let attempt = save.start_day("daily", &golf, date("2027-01-01"), Normal).unwrap();
        save.settle(&mut ended(attempt, score)).unwrap().coins
    });
    assert_eq!(coins, [0, 0, 19]);
}

#[test]
fn generator_1_pays_the_same_after_any_failures() {
    let mut save = Save::new();
    let tries = [None, None, Some(100)].map(|score| play(&mut save, &game(10, &[]), score));
    assert_eq!(tries, [(0, 0), (0, 0), (10, 0)]);
}

#[test]
fn a_built_in_pick_found_by_guessing_earns_less_without_a_save_too() {
    let rules = "game = 'adventure'\ngenerator = 2\nmodes = [{ name = 'odd_one_out' }]";
    let level = Adventure::new(Rules::from_toml(rules).unwrap(), 0).unwrap().level(1).unwrap();
    let Puzzle::OddOneOut(puzzle) = &level.puzzle else { panic!("{level:?}") };
    let [first_try, guess] = [0, 1].map(|failures| {
        let mut progress = Progress::new();
        let mut attempt = progress.start(level.clone(), Normal).unwrap();
        for _ in 0..failures {
            attempt.play(Action::Pick { index: puzzle.answer ^ 1 }).unwrap();
            attempt = attempt.retry();
        }
        attempt.play(Action::Pick { index: puzzle.answer }).unwrap();
        (progress.settle(&mut attempt).unwrap().coins, progress.track().stars(1))
    });
    assert!(guess.0 < first_try.0 && guess.1 == first_try.1 / 2, "{guess:?} and {first_try:?}");
}

#[test]
fn scores_from_a_games_own_progress_are_better_when_lower_too() {
    let golf = golf(1.0);
    let [good, poor] = [5, 11]
        .map(|score| Save::from_progress(Progress::from_parts(2, 0, [(1, score)]).unwrap(), &golf));
    let mut save = merged(&good, &poor);
    let mut attempt = ended(save.start(&golf, 1, Normal).unwrap(), Some(7));
    assert!(!save.settle(&mut attempt).unwrap().new_best);
    assert_eq!(save.progress().best_score(1), Some(5));
}

#[test]
fn stars_in_a_games_own_progress_are_not_paid_again_by_a_merge() {
    let (mut played, golf) = (Save::new(), golf(1.0));
    play(&mut played, &golf, Some(4));
    let imported = reloaded(&Save::from_progress(played.progress().clone(), &golf));
    assert_eq!((imported.coins(), merged(&imported, &played).coins()), (46, 46));
}

#[test]
fn failures_on_a_device_that_never_cleared_do_not_spoil_a_clean_clear() {
    let (mut phone, mut tablet, golf) = (Save::new(), Save::new(), golf(0.5));
    assert_eq!(play(&mut phone, &golf, Some(6)), (44, 2));
    (0..2).for_each(|_| _ = play(&mut tablet, &golf, None));
    for mut both in [merged(&phone, &tablet), merged(&tablet, &phone)] {
        assert_eq!(play(&mut both, &golf, Some(4)), (22, 3));
    }
    assert_eq!(play(&mut merged(&tablet, &Save::new()), &golf, Some(4)), (10, 0));
}
