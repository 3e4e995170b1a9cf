//! Saves: their tracks, coins, merges and file.

mod content;
mod file;
mod merging;
mod model;
mod stars;
mod tracks;

use levelwright::adventure::{Action, Adventure, AdventureLevel, Date, Reward};
use levelwright::colour::Vision;
use levelwright::updates::{Save, SaveAttempt};
use levelwright::{Pack, Rules};

/// A mode of the game's own, whose levels differ with the app's version and with each pack.
fn game(app: u64, packs: &[Pack]) -> Adventure {
    let rules = format!(
        "game = 'adventure'\ntiers = [{{ name = 'calm', coins = {app} }}]\nmodes = [{{ name = 'words' }}]"
    );
    Adventure::new(Rules::from_toml(&rules).unwrap().with_packs(packs.to_vec()).unwrap(), 0)
        .unwrap()
}

fn pack(levels: &str, coins: u64) -> Pack {
    let text =
        format!("levels = '{levels}'\nmodes = [{{ name = 'words', extra_coins = {coins} }}]");
    Pack::from_toml(&text).unwrap()
}

fn passed(mut attempt: SaveAttempt) -> SaveAttempt {
    attempt.play(Action::Report { passed: true, score: 100 }).unwrap();
    attempt
}

fn clear_next(save: &mut Save, game: &Adventure) -> AdventureLevel {
    let level = save.progress().current_level();
    let mut attempt = passed(save.start(game, level, Vision::Normal).unwrap());
    assert!(save.settle(&mut attempt).unwrap().advanced);
    attempt.level().clone()
}

fn reloaded(save: &Save) -> Save {
    let again = Save::from_json(&save.to_json().unwrap()).unwrap();
    assert_eq!(&again, save);
    again
}

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn clear(save: &mut Save, track: &str, game: &Adventure, level: u64) -> Reward {
    let attempt = save.start_on(track, game, level, Vision::Normal).unwrap();
    save.settle(&mut passed(attempt)).unwrap()
}

fn clear_day(save: &mut Save, game: &Adventure, day: Date) -> Reward {
    let attempt = save.start_day("daily", game, day, Vision::Normal).unwrap();
    save.settle(&mut passed(attempt)).unwrap()
}

/// The same in either order, which is checked here.
fn merged(one: &Save, other: &Save) -> Save {
    let [merged, reversed] = [(one, other), (other, one)].map(|(ours, theirs)| {
        let mut save = ours.clone();
        save.merge(theirs, |ours, theirs| ours.max(theirs).into()).unwrap();
        save
    });
    assert_eq!(merged.to_json(), reversed.to_json());
    merged
}
