//! What to tell someone whose traces lack a move.

use super::jump::Jumps;
use super::numbers::percent;
use super::run::Moves;
use super::take::Session;
use crate::tower::Jump;

/// The moves that nothing can be measured without, each with how to record it.
pub(super) fn missing_moves(session: &Session, moves: &Moves, has_jump: bool) -> Vec<&'static str> {
    let has_button = session.jump == Jump::Button;
    let essential = [
        (
            has_jump || !has_button,
            "a standing, fully held jump (stand still, then hold the button until the player lands)",
        ),
        (
            has_jump || has_button,
            "a whole bounce (let the player bounce three times on one platform)",
        ),
        (
            moves.run_up,
            "a run up to top speed (from rest, steer fully one way until the speed has been steady for half a second)",
        ),
        (
            moves.stop,
            "letting go until at rest (at top speed, stop steering and wait until the player is still)",
        ),
        (
            moves.air.shows_steering() || !has_button,
            "steering in the air (jump from rest, then steer one way until the player lands)",
        ),
    ];
    essential.into_iter().filter(|(is_seen, _)| !is_seen).map(|(_, how)| how).collect()
}

/// What had to be assumed, and how to have it measured.
pub(super) fn warnings(session: &Session, moves: &Moves, jumps: &Jumps) -> Vec<String> {
    let has_button = session.jump == Jump::Button;
    let optional = [
        (
            moves.ground.shows_turning(),
            "No turning was recorded, so it is assumed to be as quick as speeding up. To measure it, steer the other way at top speed.",
        ),
        (
            moves.air.shows_coasting() || !has_button,
            "No coasting in the air was recorded, so it is assumed to be like coasting on the ground or, where that has no key, like steering in the air. To measure it, jump from a run and stop steering.",
        ),
        (
            moves.air.shows_turning() || !has_button,
            "No turning in the air was recorded, so it is assumed to be like turning on the ground or, where that has no key, like steering in the air. To measure it, jump from a run and steer the other way.",
        ),
        (
            jumps.shows_running(),
            "No running jump was recorded, so it is assumed to be as high as a standing one. To measure it, take off at top speed.",
        ),
        (
            jumps.shows_short_press() || !has_button,
            "No short press was recorded, so letting go is assumed to end any thrust and do nothing else. To measure it, tap the jump button.",
        ),
        (
            !session.step_varies,
            "The game's time step varies, so this is its physics at the usual frame rate. At another rate its jump may differ a little.",
        ),
    ];
    let mut warnings =
        Vec::from_iter(optional.into_iter().filter(|it| !it.0).map(|it| it.1.to_owned()));
    // One tick is only the order in which a game reads the button and moves.
    let crouch = jumps.standing.iter().map(|flight| flight.crouch).min().filter(|&it| it > 1);
    warnings.extend(crouch.map(|ticks| {
        format!(
            "The jump starts {ticks} ticks after the press, which no key can say. Routes count from the take-off, so a player must press that much earlier."
        )
    }));
    let grain = jumps.resolution / jumps.height;
    if grain > 0.01 {
        warnings.push(format!(
            "Positions are rounded to {}, which is {} of the jump, so a smaller error cannot be seen, and the margin allows for one. Record them with decimals if the game has any.",
            jumps.resolution,
            percent(grain)
        ));
    }
    warnings
}
