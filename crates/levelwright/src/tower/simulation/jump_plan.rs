//! Finds the steering for one jump, from the exact state at its take-off.

use super::input::Input;
use super::steering::{Arrival, Brake, Steerer, Track};
use crate::Draws;
use crate::tower::movement::World;
use crate::tower::units::{Length, Speed};

pub(super) struct JumpPlan<'a> {
    pub world: &'a World,
    pub speed: Speed,
    /// The direction that is held already, or 0.
    pub held: i64,
    /// From the take-off to the target's middle.
    pub way: Length,
    /// The first and the last tick on which the player may land.
    pub landings: [usize; 2],
    pub tilt: i64,
    pub arrival: Arrival,
}

/// How late each input comes. The proof has a window of 0, and is never late.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lateness {
    pub window: usize,
    pub draws: Draws,
}

impl Default for Lateness {
    fn default() -> Self {
        Self { window: 0, draws: Draws::from_bits(0) }
    }
}

impl Lateness {
    /// The ends of the window are the likeliest to show a fault, so they come twice as often together.
    pub(super) fn next(&mut self) -> usize {
        self.draws = self.draws.named("next");
        let window = self.window as i64;
        self.draws.integer(-window / 2..=window + window / 2).clamp(0, window) as usize
    }
}

impl JumpPlan<'_> {
    /// The inputs from the take-off until the last direction is let go, if the target can be made.
    pub fn steering(&self, lateness: &mut Lateness) -> Option<Vec<Input>> {
        let window = lateness.window;
        let steerers = self.landings.map(|landing| {
            Steerer::new(self.world, &self.world.physics.run, self.tilt, landing, window)
        });
        let towards = if self.way < Length::ZERO { -1 } else { 1 };
        let idle = self.room(
            &steerers,
            [Steerer::take_off(self.speed * towards); 2],
            towards,
            Brake::LetGo,
        );
        // A player who is nowhere near an end has no need to steer.
        if self.held == 0 && idle.is_some_and(|room| window > 0 || 2 * room > self.arrival.contact)
        {
            return Some(Vec::new());
        }
        let delay = if self.held == 0 { lateness.next() } else { 0 };
        let directions: &[i64] = if self.held == 0 { &[towards, -towards] } else { &[self.held] };
        let found = directions.iter().find_map(|&direction| {
            Some((direction, self.best_holds(&steerers, direction, delay, window)?))
        });
        let Some((direction, holds)) = found else {
            return idle.filter(|_| self.held == 0).map(|_| Vec::new());
        };
        let (mut track, brake) = holds[lateness.next()];
        let mut inputs = vec![Input::default(); delay];
        inputs.resize(track.tick, Input::tilted(direction * self.tilt));
        if brake == Brake::SteerBack {
            let ticks = steerers[1].steer_back(&mut track)? + lateness.next();
            inputs.extend(std::iter::repeat_n(Input::tilted(-direction * self.tilt), ticks));
        }
        Some(inputs)
    }

    /// The window of releases that keeps farthest from the target's ends, with the way to brake after each.
    fn best_holds(
        &self,
        steerers: &[Steerer<'_>; 2],
        direction: i64,
        delay: usize,
        window: usize,
    ) -> Option<Vec<(Track, Brake)>> {
        let mut tracks = [Steerer::take_off(self.speed * direction); 2];
        let steer = |tracks: &mut [Track; 2], direction, ticks| {
            steerers
                .iter()
                .zip(tracks)
                .for_each(|(steerer, track)| steerer.steer(track, direction, ticks));
        };
        steer(&mut tracks, 0, delay);
        steer(&mut tracks, 1, usize::from(self.held == 0));
        let (mut run, mut best) = (Vec::new(), None::<(Length, Vec<(Track, Brake)>)>);
        while tracks[1].tick <= self.landings[1] + window + 2 * self.world.envelope().beat {
            let room = |brake| Some((self.room(steerers, tracks, direction, brake)?, brake));
            // Letting go is the simpler, so it is kept unless it ends near an edge.
            let letting_go = room(Brake::LetGo);
            let is_roomy = letting_go.is_some_and(|it| 2 * it.0 > self.arrival.contact);
            let steering_back = if is_roomy { None } else { room(Brake::SteerBack) };
            match [steering_back, letting_go].into_iter().flatten().max_by_key(|it| it.0) {
                Some((room, brake)) => run.push((room, (tracks[1], brake))),
                None => run.clear(),
            }
            let last = run.len().checked_sub(window + 1).map(|first| &run[first..]);
            let least = last.and_then(|holds| holds.iter().map(|it| it.0).min());
            match (least, last) {
                (Some(least), Some(holds)) if best.as_ref().is_none_or(|it| least > it.0) => {
                    best = Some((least, holds.iter().map(|it| it.1).collect()));
                }
                _ if best.is_some() => break,
                _ => {}
            }
            steer(&mut tracks, 1, 1);
        }
        best.map(|it| it.1)
    }

    /// How far inside the target's ends the player stays if they brake now.
    fn room(
        &self,
        steerers: &[Steerer<'_>; 2],
        tracks: [Track; 2],
        direction: i64,
        brake: Brake,
    ) -> Option<Length> {
        let mut outcome = steerers[1].brake(tracks[1], brake)?;
        if self.landings[0] != self.landings[1] {
            outcome = outcome.or(&steerers[0].brake(tracks[0], brake)?);
        }
        let ((left, right), way) = (outcome.middles(&self.arrival)?, self.way * direction);
        Some((way - left).min(right - way)).filter(|&room| room >= Length::ZERO)
    }
}
