//! The steps of measuring, in order, and their result.

use super::advice;
use super::jump::{self, Jumps};
use super::keys::Keys;
use super::numbers::{percent, to_digits};
use super::run::{self, Moves};
use super::take::{Session, Source};
use super::trace::{Trace, refusal};
use super::write::{self, Edited, Margin};
use crate::Result;
use crate::tower::Player;

/// The margin that rules have when they name none, in hundredths.
const USUAL_MARGIN: f64 = 5.0;
/// The usual margin takes an error up to this share in its stride.
const HARMLESS: f64 = 0.005;

/// A game's physics, and how near it is to the traces that it came from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Measurement {
    /// The worst miss in height at any tick of a fully held jump, as a share of the jump's height.
    pub jump_error: f64,
    /// The worst miss in distance over any half second, as a share of the distance that half a
    /// second from rest covers.
    pub run_error: f64,
    /// What had to be assumed, in whole sentences.
    pub warnings: Vec<String>,
    keys: Keys,
    margin: Margin,
}

/// Works out how the player moves from traces of one game.
///
/// Traces that lack an essential move are refused, and so is movement that no margin can cover.
pub fn measure(traces: &[Trace]) -> Result<Measurement> {
    let mut session = Session::new(traces)?;
    let names = match traces {
        [only] => only.name.clone(),
        _ => "the traces".to_owned(),
    };
    let runs = run::fit(&mut session);
    let mut moves = Moves::default();
    if let Some(keys) = runs.first() {
        let runner = keys.player()?;
        moves = Moves::in_session(&runner, &session);
        run::note_take_off_speeds(&runner, &mut session);
    }
    let jumps = Jumps::in_session(&session);
    let missing = advice::missing_moves(&session, &moves, jumps.is_some());
    let Some(jumps) = jumps.filter(|_| missing.is_empty()) else {
        return Err(refusal(format!(
            "in {names} there is no sign of {}; record that too, in the same file or in another",
            missing.join(", nor of ")
        )));
    };

    let unlike_a_jump = || {
        refusal(format!(
            "the jump at {} is {} high and rises for {} ticks, which is out of all proportion to the running or to a tick; check that `x` and `y` are in the same units",
            jumps.standing[0].source,
            to_digits(jumps.height, 4),
            to_digits(jumps.rise_ticks, 4)
        ))
    };
    let keys = jump::fit(&jumps, &runs).ok_or_else(unlike_a_jump)?;
    let (keys, release_error) = jump::with_release(jump::with_run_bonus(keys, &jumps), &jumps);
    let player = keys.player().map_err(|_| unlike_a_jump())?;

    let mut warnings = advice::warnings(&session, &moves, &jumps);
    if release_error > 0.02 {
        warnings.push(format!(
            "Short presses are up to {} of the jump off. No route relies on them.",
            percent(release_error)
        ));
    }
    let [(jump_error, jump_source), (run_error, run_source)] = errors(&player, &session, &jumps);
    // Rounded positions can hide a miss of half their grid, and the margin must cover that too.
    let hidden = session.resolution / 2.0;
    let jump_doubt = jump_error + hidden / jumps.height;
    let run_doubt = run_error + hidden / run::half_second_distance(&player, session.rate);
    let margin = Margin {
        jump: margin("jump", jump_doubt, jump_source, 0.3, "a ceiling, a spring or a second jump")?,
        run: margin("run", run_doubt, run_source, 0.5, "a wall, a slope, a dash or a run button")?,
    };
    for (name, error, source) in [("jump", jump_error, jump_source), ("run", run_error, run_source)]
    {
        if error > 0.02 {
            warnings.push(format!("The {name} is furthest off from {source}."));
        }
    }
    Ok(Measurement { jump_error, run_error, warnings, keys, margin })
}

/// The worst errors of the jump and of running, each with where it is.
fn errors<'a>(player: &Player, session: &Session<'a>, jumps: &Jumps<'a>) -> [(f64, Source<'a>); 2] {
    let misses = [jump::worst_miss(player, jumps), jump::worst_running_miss(player, jumps)];
    let (miss, source) = if misses[1].0 > misses[0].0 { misses[1] } else { misses[0] };
    // A bounce that starts under the ground gets that much less high above it.
    let sunk = session.flights.iter().map(|flight| flight.sunk).fold(0.0, f64::max);
    let jump_error = miss + (sunk - session.resolution).max(0.0) / jumps.height;
    [(jump_error, source), run::worst_miss(player, session)]
}

/// The usual margin and the error, rounded up to a hundredth, or nothing if the error is harmless.
fn margin(key: &str, error: f64, source: Source, most: f64, causes: &str) -> Result<Option<f64>> {
    let margin = (USUAL_MARGIN + (100.0 * error).ceil()) / 100.0;
    if margin > most {
        return Err(refusal(format!(
            "the nearest physics may miss the {key} by {} from {source}, which needs a `margin.{key}` of {margin}, but the most is {most}; record again without anything like {causes}",
            percent(error)
        )));
    }
    Ok((error > HARMLESS).then_some(margin))
}

impl Measurement {
    /// Both errors, as a sentence.
    pub fn summary(&self) -> String {
        format!(
            "Worst errors: {} of the jump's height, {} of half a second's run.",
            percent(self.jump_error),
            percent(self.run_error)
        )
    }

    /// The jump's and the run's worst error in other traces of the game, which need a standing jump.
    pub fn errors_in(&self, traces: &[Trace]) -> Result<[f64; 2]> {
        let mut session = Session::new(traces)?;
        let player = Keys { ticks_per_second: session.rate, ..self.keys.clone() }.player()?;
        run::note_take_off_speeds(&player, &mut session);
        let jumps = Jumps::in_session(&session).ok_or_else(|| {
            refusal("the traces have no standing, fully held jump to compare with")
        })?;
        Ok(errors(&player, &session, &jumps).map(|(error, _)| error))
    }

    /// A whole rules file, with the errors in a comment.
    pub fn to_toml(&self) -> String {
        write::whole_file(&self.keys, self.margin, &self.summary())
    }

    /// Puts the physics into the text of a tower's rules, and widens its margin where that is
    /// needed. All else stays as it is, byte for byte. Blank text gives a whole file.
    pub fn apply_to(&self, rules: &str) -> Result<Edited> {
        match rules.trim_start_matches('\u{feff}').trim().is_empty() {
            true => Ok(Edited { text: self.to_toml(), notes: Vec::new() }),
            false => write::into_rules(&self.keys, self.margin, rules),
        }
    }
}
