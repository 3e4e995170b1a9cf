//! How far generator 2 may put one platform from another, worked out once for each set of rules.

use std::sync::Arc;

use super::aims::Target;
use super::arch::Arch;
use super::dash::Dasher;
use super::flight::{Flight, LiftOff};
use super::limits::{Limits, longest_tap, tap, tilts};
use super::spans::{RUN_UPS, Runner, Spans};
use crate::tower::movement::{Body, Envelope, FULL_TILT, Footing, Jump, Landings, Lift, World};
use crate::tower::units::{Fraction, Length, Speed};

/// Rises are grouped by the tick on which the lowest jump lands.
const BANDS: usize = 8;
/// Platforms whose width varies are grouped by it.
const WIDTHS: i64 = 4;

/// What the tables take from the keys that a revision can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Platforms {
    pub least_half_width: Length,
    pub most_half_width: Length,
    /// The fewest ticks for which a falling platform holds, if any fall.
    pub hold_ticks: Option<usize>,
    /// Whether any is only safe for a while.
    pub are_timed: bool,
    pub lift_offs: Vec<LiftOff>,
}

#[derive(Debug)]
pub(crate) struct Reach {
    pub world: Arc<World>,
    pub limits: Limits,
    pub platforms: Platforms,
    /// The lowest and the highest rise from one row to the next.
    pub rises: (Length, Length),
    /// How near to a mark the player can be counted on to stop: the length of one late tap.
    pub(super) tap: Length,
    /// Whether a player can get to rest on a platform that lasts, in the open and under another.
    pub(super) settles: [bool; 2],
    /// The length of platform that each run-up takes.
    pub(super) run_ups: [Option<Length>; RUN_UPS],
    /// Whether a swap can come so late that the old layer is still solid on the way down.
    pub(super) swaps_late: bool,
    pub(super) drift: Length,
    /// For how many ticks a moving platform must be in reach, if a player is to wait for it.
    pub(super) wait_ticks: usize,
    /// The highest rise of each band, from the lowest up.
    pub(super) band_tops: [Length; BANDS],
    /// The contact of each group of widths, from the narrowest up.
    contacts: Vec<Length>,
    /// For each band and then for hops under cover: for each width, each [`Stay`] that these rules have.
    spans: Vec<Vec<Spans>>,
    stays: usize,
    /// A jump from rest and one from the top speed, for the lowest, the declared and the highest player.
    pub(super) arches: Vec<Arch>,
    /// For each of `platforms.lift_offs`, unless no landing can be promised for it.
    flights: Vec<Option<Flight>>,
    /// How far beyond the end of a platform a player gets at the top of a jump that comes back to it.
    pub(super) excursion: Length,
}

/// How long a player can stay on the platform that they land on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stay {
    Lasting,
    Brief,
    /// It throws them up at once.
    None,
}

impl Reach {
    pub fn new(
        world: &Arc<World>,
        envelope: &Envelope,
        limits: Limits,
        platforms: Platforms,
    ) -> Self {
        let [narrowest, widest, join] =
            [platforms.least_half_width, platforms.most_half_width, limits.join_half_width]
                .map(|half| half + world.player_half_width);
        // A narrow platform is served by a slower approach, where the player can steer gently.
        let serves = |&tilt: &i64| longest_tap(world, envelope, tilt) * 5 <= narrowest * 8;
        let tilt = tilts(world).find(serves).or(tilts(world).last()).unwrap_or_default();
        let mut contacts = vec![join];
        contacts.extend(
            (0..WIDTHS)
                .map(|step| narrowest + (widest - narrowest) * (step * step) / (WIDTHS * WIDTHS)),
        );
        crate::order::sort_by_key(&mut contacts, |contact| contact.0);
        contacts.dedup();

        // A jump from a run may be the higher or the lower, and either may come.
        let arches = |lift: &Lift| {
            [Fraction(0), Fraction::WHOLE].map(|it| Arch::new(lift.jump_at(lift.launch_speed(it))))
        };
        let jumps = [envelope.weakest(), &envelope.players[0], envelope.strongest()]
            .map(|player| arches(&player.lift));
        let lowest =
            jumps[0].iter().min_by_key(|arch| arch.heights[arch.apex]).expect("there are two");
        // Ticks are whole, so the lowest jump is not always the shortest.
        let all = jumps.as_flattened();
        let landings = |arches: &[Arch], rise| {
            let ticks = arches.iter().map(|arch| arch.landing(rise));
            ticks.fold((usize::MAX, 0), |(soonest, latest), tick| {
                (tick.min(soonest), tick.max(latest))
            })
        };
        let first_fall =
            |arches: &[Arch]| 1 + arches.iter().map(|arch| arch.apex).min().unwrap_or(0);
        let (airtime, least_ticks) =
            (landings(all, Length::ZERO).0, lowest.landing(limits.highest_rise));
        let band_tops: [Length; BANDS] = std::array::from_fn(|band| {
            let ticks =
                least_ticks + airtime.saturating_sub(least_ticks) * (BANDS - 1 - band) / BANDS;
            (lowest.heights[ticks - 1] - Length::LEAST).min(limits.highest_rise)
        });

        // A bouncing player who may stay must be calm before anything can catch their next bounce.
        let (bounces, window) = (world.jump == Jump::Bounce, world.input_window_ticks);
        let lasting = (if bounces { first_fall(all) - 1 } else { usize::MAX }, true);
        let instant = (0, false);
        let until_it_falls =
            platforms.hold_ticks.map_or(usize::MAX, |it| it.saturating_sub(window));
        let brief = match platforms.are_timed {
            _ if bounces => instant,
            true => (until_it_falls.min(envelope.pause), true),
            false => (until_it_falls, true),
        };
        let stays = if bounces || platforms.lift_offs.is_empty() { 2 } else { 3 };
        let targets = |kinds: [(usize, bool); 3]| {
            let each = |&contact| {
                kinds.map(|(grace, keeps)| Target { contact, grace, keeps }).into_iter().take(stays)
            };
            Vec::from_iter(contacts.iter().flat_map(each))
        };
        let mut runners = [envelope.weakest(), envelope.strongest()].map(|player| {
            let widest = 2 * widest.max(join);
            Runner::new(
                Dasher {
                    world,
                    envelope,
                    run: &player.run,
                    tilt,
                    landing: Landings::at(1)[0],
                    widest,
                },
                airtime,
            )
        });
        let mut worst = |cases: &[Landings], targets: &[Target]| {
            let mut worst = vec![Spans::ALL; targets.len()];
            for runner in &mut runners {
                for &landings in cases {
                    let all = runner.spans(landings, targets);
                    worst
                        .iter_mut()
                        .zip(all)
                        .for_each(|(worst, spans)| *worst = worst.shared_with(spans));
                }
            }
            worst
        };
        let (open, beat) = (targets([lasting, brief, instant]), envelope.beat);
        let on_beats =
            |first: usize, last: usize| [(first / beat * beat).max(1), last.next_multiple_of(beat)];
        let mut spans = Vec::from_iter((0..BANDS).map(|band| {
            let bottom = if band == 0 { Length::ZERO } else { band_tops[band - 1] };
            let [first, last] = on_beats(landings(all, band_tops[band]).0, landings(all, bottom).1);
            worst(&[first, last].map(Landings::at), &open)
        }));
        // Under cover, anything may catch the player from the top of the jump on, and may not last.
        let whole_falls = jumps.each_ref().map(|it| {
            Landings::under_cover(world, first_fall(it), landings(it, Length::ZERO).1, beat)
        });
        let covered = targets([brief, brief, instant]);
        spans.push(worst(&whole_falls, &covered));
        let flights = Vec::from_iter(platforms.lift_offs.iter().map(|&lift_off| {
            Flight::new(world, &limits, lift_off, |landings, is_covered| {
                worst(landings, if is_covered { &covered } else { &open })
            })
        }));
        let (rising, tap) = (first_fall(all), longest_tap(world, envelope, tilt));
        let excursion = excursion(envelope, lowest) * 4 / 5 - tap;

        let run_ups = std::array::from_fn(|index| {
            runners[0].run_ups[index]
                .needs
                .zip(runners[1].run_ups[index].needs)
                .map(|(a, b)| a.max(b))
        });
        let mut reach = Self {
            world: Arc::clone(world),
            limits,
            platforms,
            rises: (Length::ZERO, Length::ZERO),
            tap,
            settles: [false; 2],
            run_ups,
            swaps_late: world.swap_ticks + window + 1 >= rising,
            drift: envelope.drift,
            wait_ticks: if bounces { envelope.longest_airtime + window } else { 2 * window } + 2,
            band_tops,
            contacts,
            spans,
            stays,
            arches: jumps.into_iter().flatten().collect(),
            flights,
            excursion,
        };
        reach.settles = reach.ways_to_settle(envelope, tilt, rising);
        reach
    }

    /// For a hop that rises by this much, or for one under cover, and how much wider to each side
    /// the target is than the one that the table is for.
    #[inline]
    pub(super) fn spans(
        &self,
        rise: Option<Length>,
        contact: Length,
        stay: Stay,
    ) -> (&Spans, Length) {
        let (column, wider) = self.column(contact, stay);
        (&self.spans[rise.map_or(BANDS, |rise| self.band(rise))][column], wider)
    }

    /// The same for a hop whose rise may be anything from `least` to `most`.
    pub(super) fn spans_between(
        &self,
        [least, most]: [Length; 2],
        contact: Length,
        stay: Stay,
    ) -> (Spans, Length) {
        let (column, wider) = self.column(contact, stay);
        let bands = self.spans[self.band(least)..=self.band(most)].iter();
        (bands.map(|band| band[column]).fold(Spans::ALL, Spans::shared_with), wider)
    }

    #[inline]
    fn band(&self, rise: Length) -> usize {
        self.band_tops.iter().filter(|&&top| top < rise).count()
    }

    /// Where a target is in a row of the tables, and how much wider it is than the one there.
    #[inline]
    pub(super) fn column(&self, contact: Length, stay: Stay) -> (usize, Length) {
        let width = self.contacts[1..].iter().filter(|&&it| it <= contact).count();
        (self.stays * width + (stay as usize).min(self.stays - 1), contact - self.contacts[width])
    }

    /// The flight that begins like this, if the rules have one.
    pub fn flight(&self, lift_off: LiftOff) -> Option<&Flight> {
        self.flights[self.platforms.lift_offs.iter().position(|&it| it == lift_off)?].as_ref()
    }

    /// A bouncing player must be able to get back from the very end of a platform. Under another,
    /// each tap must also have died down by tick `rising`, when that one can catch them.
    fn ways_to_settle(&self, envelope: &Envelope, tilt: i64, rising: usize) -> [bool; 2] {
        let (world, window) = (&self.world, self.world.input_window_ticks);
        let stops =
            envelope.players.iter().all(|it| tap(world, envelope, &it.run, tilt).vx == Speed::ZERO);
        let stops = stops && self.tap < 2 * self.contacts[0];
        if world.jump == Jump::Button {
            return [stops; 2];
        }
        let gets_back = |rise| {
            self.contacts.iter().all(|&contact| {
                envelope.carry_speed == Speed::ZERO
                    || self.spans(rise, contact, Stay::Lasting).0.at_once >= Some(contact)
            })
        };
        let dies_down = envelope.players.iter().all(|player| {
            let mut body = Body::default();
            for tick in window..rising {
                player.run.step(&mut body, if tick <= 2 * window { tilt } else { 0 }, Footing::Air);
            }
            2 * window < rising && body.vx <= envelope.carry_speed
        });
        let in_the_open = stops && gets_back(Some(Length::ZERO));
        [in_the_open, in_the_open && dies_down && gets_back(None)]
    }
}

/// How far the slowest player is at the top of a jump from rest, if they turn in time to land where they began.
fn excursion(envelope: &Envelope, jump: &Arch) -> Length {
    let (run, airtime) = (&envelope.weakest().run, jump.heights.len() - 1);
    let at_the_top = |held: usize| {
        let (mut body, mut at_the_top) = (Body::default(), Length::ZERO);
        for tick in 1..=airtime {
            run.step(&mut body, if tick <= held { FULL_TILT } else { -FULL_TILT }, Footing::Air);
            at_the_top = if tick == jump.apex { body.x } else { at_the_top };
        }
        (body.x <= Length::ZERO).then_some(at_the_top)
    };
    (1..airtime).step_by(envelope.beat).map_while(at_the_top).last().unwrap_or_default()
}
