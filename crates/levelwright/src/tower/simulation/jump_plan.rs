//! Finds the steering for one jump, from the exact state at its take-off.

use super::input::Input;
use super::steering::{Arrival, Outcome, Steerer, Track};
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

/// The tick on which a direction is let go, and the ticks for which the player then steers back.
type Release = (usize, usize);

impl JumpPlan<'_> {
    /// The inputs from the take-off until the last direction is let go, if the target can be made.
    pub fn steering(&self, lateness: &mut Lateness) -> Option<Vec<Input>> {
        let window = lateness.window;
        let steerers = self
            .landings
            .map(|landing| Steerer::new(self.world, &self.world.physics.run, self.tilt, landing));
        let towards = if self.way < Length::ZERO { -1 } else { 1 };
        let idle = self.let_go(&steerers, [Steerer::take_off(self.speed * towards); 2]);
        let idle = idle.and_then(|outcome| self.room(&outcome, towards)).filter(|_| self.held == 0);
        // A player who is nowhere near an end has no need to steer. Nor may one who is late find better.
        if idle.is_some_and(|room| window > 0 || 2 * room > self.arrival.contact) {
            return Some(Vec::new());
        }
        let delay = if self.held == 0 { lateness.next() } else { 0 };
        let directions: &[i64] = if self.held == 0 { &[towards, -towards] } else { &[self.held] };
        let found = directions.iter().find_map(|&direction| {
            Some((direction, self.best_window(&steerers, direction, delay, window)?))
        });
        let Some((direction, releases)) = found else { return idle.map(|_| Vec::new()) };
        let (tick, back) = releases[lateness.next()];
        let mut inputs = vec![Input::default(); delay];
        inputs.resize(tick, Input::tilted(direction * self.tilt));
        if back > 0 {
            inputs.resize(tick + back + lateness.next(), Input::tilted(-direction * self.tilt));
        }
        Some(inputs)
    }

    /// The releases, one after another for a whole window, that keep farthest from the target's ends.
    fn best_window(
        &self,
        steerers: &[Steerer<'_>; 2],
        direction: i64,
        delay: usize,
        window: usize,
    ) -> Option<Vec<Release>> {
        let mut tracks = [Steerer::take_off(self.speed * direction); 2];
        let steer = |tracks: &mut [Track; 2], direction, ticks| {
            steerers
                .iter()
                .zip(tracks)
                .for_each(|(steerer, track)| steerer.steer(track, direction, ticks));
        };
        steer(&mut tracks, 0, delay);
        steer(&mut tracks, 1, usize::from(self.held == 0));
        let (mut run, mut best) = (Vec::new(), None::<(Length, Vec<Release>)>);
        while tracks[1].tick
            <= self.landings[1] + self.world.input_window_ticks + 2 * self.world.envelope().beat
        {
            match self.best_brake(steerers, tracks, direction, window) {
                Some((room, back)) => run.push((room, (tracks[1].tick, back))),
                None => run.clear(),
            }
            let last = run.len().checked_sub(window + 1).map(|first| &run[first..]);
            match last.and_then(|last| Some((last.iter().map(|it| it.0).min()?, last))) {
                Some((room, last)) if best.as_ref().is_none_or(|it| room > it.0) => {
                    best = Some((room, last.iter().map(|it| it.1).collect()));
                }
                _ if best.is_some() => break,
                _ => {}
            }
            steer(&mut tracks, 1, 1);
        }
        best.map(|it| it.1)
    }

    /// The room that the best braking leaves, and its ticks of steering back.
    fn best_brake(
        &self,
        steerers: &[Steerer<'_>; 2],
        tracks: [Track; 2],
        direction: i64,
        window: usize,
    ) -> Option<(Length, usize)> {
        let outcome = self.let_go(steerers, tracks);
        let letting_go = outcome.and_then(|it| Some((self.room(&it, direction)?, 0)));
        // Letting go is the simpler, so it is kept unless it ends near an edge.
        if letting_go.is_some_and(|it| 3 * it.0 > self.arrival.contact)
            || outcome
                .is_some_and(|it| it.falls_short_of(self.way * direction - self.arrival.contact))
        {
            return letting_go;
        }
        let late = steerers[1].steer_back(tracks[1], 1, window);
        let early = (self.landings[0] != self.landings[1])
            .then(|| steerers[0].steer_back(tracks[0], 1, window));
        let rooms = late.iter().filter_map(|(ticks, outcome)| {
            let other = early.as_ref().unwrap_or(&late).iter().find(|it| it.0 == *ticks)?;
            Some((self.room(&outcome.or(&other.1), direction)?, *ticks))
        });
        rooms.chain(letting_go).max_by_key(|it| it.0)
    }

    fn let_go(&self, steerers: &[Steerer<'_>; 2], tracks: [Track; 2]) -> Option<Outcome> {
        let outcome = steerers[1].coast(tracks[1])?;
        if self.landings[0] == self.landings[1] {
            Some(outcome)
        } else {
            Some(outcome.or(&steerers[0].coast(tracks[0])?))
        }
    }

    /// How far inside the target's ends the player stays.
    fn room(&self, outcome: &Outcome, direction: i64) -> Option<Length> {
        let ((left, right), way) = (outcome.middles(&self.arrival)?, self.way * direction);
        Some((way - left).min(right - way)).filter(|&room| room >= Length::ZERO)
    }
}
