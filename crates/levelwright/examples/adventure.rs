//! Plays the first level of the adventure: fail, retry, clear, and replay for half the coins.

use levelwright::adventure::{Action, Adventure, Attempt, PRESET, Progress, Puzzle};
use levelwright::colour::Vision;
use levelwright::{Error, Rules};

fn main() -> Result<(), Error> {
    let adventure = Adventure::new(Rules::from_toml(PRESET)?, "launch day")?;
    let mut progress = Progress::new();

    let mut attempt = progress.start(adventure.level(1)?, Vision::Normal)?;
    attempt.play(Action::Submit)?;
    println!("untouched: {:?}", progress.settle(&mut attempt)?);

    for name in ["first clear", "replay"] {
        attempt = attempt.retry();
        solve(&mut attempt)?;
        println!("{name}: {:?}", progress.settle(&mut attempt)?);
    }
    println!("now at level {} with {} coins", progress.current_level(), progress.coins());
    Ok(())
}

/// Stands in for a player, whose moves your screen would forward in the same way.
fn solve(attempt: &mut Attempt) -> Result<(), Error> {
    if let Puzzle::Mix(mix) = attempt.level().puzzle.clone() {
        for (slider, position) in (0..).zip(mix.solution) {
            attempt.play(Action::Slide { slider, position })?;
            println!("  {:?} against {}", attempt.view().colour.map(|c| c.to_string()), mix.target);
        }
    }
    attempt.play(Action::Submit).map(drop)
}
