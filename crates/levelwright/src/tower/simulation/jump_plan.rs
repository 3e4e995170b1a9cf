//! Finds the steering for one jump, from the exact state at its take-off.

use super::input::Input;
use super::steering::{Arrival, Outcome, Steerer, Track};
use crate::Draws;
use crate::tower::movement::{Landings, World};
use crate::tower::units::{Length, Speed};

pub(super) struct JumpPlan<'a> {
    pub world: &'a World,
    pub speed: Speed,
    /// The direction that is held already, or 0.
    pub held: i64,
    /// From the take-off to the target's middle.
    pub way: Length,
    pub landings: Landings,
    pub tilt: i64,
    pub arrival: Arrival,
}

/// How late each input comes. The proof has a window of 0, and is never late.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lateness {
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

/// The same inputs so far, for each way that the jump may end.
type Tracks<'a> = Vec<(Steerer<'a>, Track)>;

impl JumpPlan<'_> {
    /// The inputs from the take-off until the last direction is let go, if the target can be made.
    pub fn steering(&self, lateness: &mut Lateness) -> Option<Vec<Input>> {
        let window = lateness.window;
        let towards = if self.way < Length::ZERO { -1 } else { 1 };
        let idle = let_go(&self.take_off(towards));
        let idle = idle.and_then(|outcome| self.room(&outcome, towards)).filter(|_| self.held == 0);
        // A player who is nowhere near an end has no need to steer. Nor may one who is late find better.
        if idle.is_some_and(|room| window > 0 || 2 * room > self.arrival.contact) {
            return Some(Vec::new());
        }
        let delay = if self.held == 0 { lateness.next() } else { 0 };
        let directions: &[i64] = if self.held == 0 { &[towards, -towards] } else { &[self.held] };
        let found = directions
            .iter()
            .find_map(|&direction| Some((direction, self.best_window(direction, delay, window)?)));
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
    fn best_window(&self, direction: i64, delay: usize, window: usize) -> Option<Vec<Release>> {
        let mut tracks = self.take_off(direction);
        let steer = |tracks: &mut Tracks<'_>, direction, ticks| {
            tracks.iter_mut().for_each(|(steerer, track)| steerer.steer(track, direction, ticks));
        };
        steer(&mut tracks, 0, delay);
        steer(&mut tracks, 1, usize::from(self.held == 0));
        let (mut run, mut best) = (Vec::new(), None::<(Length, Vec<Release>)>);
        let end =
            self.landings[0].tick + self.world.input_window_ticks + 3 * self.world.envelope().beat;
        for tick in tracks[0].1.tick..=end {
            match self.best_brake(&tracks, direction, window) {
                Some((room, back)) => run.push((room, (tick, back))),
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
        tracks: &Tracks<'_>,
        direction: i64,
        window: usize,
    ) -> Option<(Length, usize)> {
        let (Track { body, tick, .. }, landing) = (tracks[0].1, self.landings[0].tick);
        let unbraked =
            body.x + body.vx.max(Speed::ZERO).over_one_tick() * landing.saturating_sub(tick) as i64;
        if unbraked < self.way * direction - self.arrival.contact {
            return None;
        }
        let letting_go = let_go(tracks).and_then(|it| Some((self.room(&it, direction)?, 0)));
        // Letting go is the simpler, so it is kept unless it ends near an edge.
        if letting_go.is_some_and(|it| 3 * it.0 > self.arrival.contact) {
            return letting_go;
        }
        let each = Vec::from_iter(
            tracks.iter().map(|(steerer, track)| steerer.steer_back(*track, 1, window)),
        );
        let rooms = Outcome::of_each_braking(each.iter())
            .filter_map(|(ticks, outcome)| Some((self.room(&outcome, direction)?, ticks)));
        rooms.chain(letting_go).max_by_key(|it| it.0)
    }

    fn take_off(&self, direction: i64) -> Tracks<'_> {
        let steerers = self
            .landings
            .iter()
            .map(|&landing| Steerer::new(self.world, &self.world.physics.run, self.tilt, landing));
        steerers.map(|steerer| (steerer, steerer.take_off(self.speed * direction))).collect()
    }

    /// How far inside the target's ends the player stays.
    fn room(&self, outcome: &Outcome, direction: i64) -> Option<Length> {
        let ((left, right), way) = (outcome.middles(&self.arrival)?, self.way * direction);
        Some((way - left).min(right - way)).filter(|&room| room >= Length::ZERO)
    }
}

fn let_go(tracks: &Tracks<'_>) -> Option<Outcome> {
    Outcome::of_any(tracks.iter().map(|(steerer, track)| steerer.coast(*track)))
}
