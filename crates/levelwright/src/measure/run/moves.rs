//! Which sideways moves the traces show, judged by the fitted player's speed.

use super::replay::Runner;
use crate::measure::take::{Session, Tick};
use crate::tower::{FULL_TILT, Footing, Jump, Player};

/// How long the top speed must be kept, to tell it from a run that is still speeding up.
const TOP_SPEED_SECONDS: f64 = 0.1;
/// A rate is seen once it has changed the speed by this share of the top speed.
const ENOUGH: f64 = 0.25;

/// In a game that bounces, all moves count as being on the ground.
#[derive(Default)]
pub(crate) struct Moves {
    pub run_up: bool,
    pub stop: bool,
    pub ground: Rates,
    pub air: Rates,
}

/// How much was seen of each rate.
#[derive(Default)]
pub(crate) struct Rates {
    speeding_up: f64,
    coasting: f64,
    turning: f64,
}

impl Rates {
    pub fn shows_steering(&self) -> bool {
        self.speeding_up + self.turning >= ENOUGH
    }

    pub fn shows_coasting(&self) -> bool {
        self.coasting >= ENOUGH
    }

    pub fn shows_turning(&self) -> bool {
        self.turning >= ENOUGH
    }
}

impl Moves {
    pub fn in_session(player: &Player, session: &Session) -> Self {
        let mut moves = Self::default();
        for ticks in session.takes.iter().flat_map(|take| take.stretches()) {
            moves.add(player, session, ticks);
        }
        moves.run_up &= moves.ground.speeding_up >= ENOUGH;
        moves.stop &= moves.ground.shows_coasting();
        moves
    }

    fn add(&mut self, player: &Player, session: &Session, ticks: &[Tick]) {
        let mut runner = Runner::entering(player, ticks, session.rate);
        let (mut seconds_at_top, mut is_stopping) = (0.0, false);
        for (index, tick) in ticks.iter().enumerate().skip(1) {
            let before = runner.pace(tick.footing);
            runner.step(tick);
            // Where rates are instant, nothing says what the speed was before the first step.
            if index == 1 {
                continue;
            }
            let (after, seconds) = (runner.pace(tick.footing), tick.length / session.rate);
            let wanted = tick.tilt as f64 / FULL_TILT as f64;
            let is_grounded = tick.footing == Footing::Ground || session.jump == Jump::Bounce;
            let rates = if is_grounded { &mut self.ground } else { &mut self.air };
            // Time counts too, since a speed that stays as it is also shows its rate.
            let seen = (after - before).abs() + 2.0 * seconds;
            if wanted * before < 0.0 && before.abs() > 0.1 {
                rates.turning += seen;
            } else if wanted == 0.0 && before.abs() > 0.1 {
                rates.coasting += seen;
            } else if before.abs() < 0.9 * wanted.abs() {
                rates.speeding_up += seen;
            }
            let is_at_top =
                is_grounded && wanted.abs() >= 0.8 && (after / wanted - 1.0).abs() < 0.05;
            seconds_at_top = if is_at_top { seconds_at_top + seconds } else { 0.0 };
            // A run that is still gaining steadily passes through its last 5% in a twentieth of its time.
            self.run_up |= seconds_at_top >= TOP_SPEED_SECONDS;
            is_stopping = wanted == 0.0 && (is_stopping || before.abs() > 0.3);
            self.stop |= is_stopping && is_grounded && before.abs() < 0.03;
        }
    }
}

/// Gives each flight the running speed that it took off at.
pub(crate) fn note_take_off_speeds(player: &Player, session: &mut Session) {
    let paces = Vec::from_iter(session.takes.iter().map(|take| {
        Vec::from_iter(take.stretches().flat_map(|ticks| {
            let mut runner = Runner::entering(player, ticks, session.rate);
            let mut paces = Vec::from_iter(ticks[1..].iter().map(|tick| {
                runner.step(tick);
                runner.pace(Footing::Ground)
            }));
            paces.insert(0, paces.first().copied().unwrap_or(0.0));
            paces
        }))
    }));
    for flight in &mut session.flights {
        flight.running = paces[flight.take_off.0][flight.take_off.1].abs().min(1.0);
    }
}
