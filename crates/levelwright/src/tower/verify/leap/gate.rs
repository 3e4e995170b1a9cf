//! Hops that have to be timed: to a platform that blinks, or past an enemy that crosses or walks.
//!
//! The player waits where nothing can touch them. They take off at a moment of their choosing and, if the
//! platform that they land on is only safe for a while, go straight on from it. All five players are given the
//! same moments, and the whole of the time for which any of them is in danger.

use super::approach::take_off_ticks;
use super::ends::{Departure, Foothold};
use super::search::Leaps;
use super::stretches::Stretch;
use crate::tower::level::{Blinking, ExactItem, ExactMotion, ExactPlatform, Roaming};
use crate::tower::movement::{Edges, Jump};
use crate::tower::simulation::{Arch, Gate, Leap};
use crate::tower::units::Length;
use crate::tower::verify::failure::Failure;

#[derive(Clone, Copy)]
pub(super) enum ThingToTime {
    Blinking(Blinking),
    Enemy(usize),
}

/// The ticks of each period during which something does no harm.
#[derive(Clone, Copy)]
struct Respite {
    period: i64,
    first: i64,
    ticks: i64,
}

/// The first and the last tick after the take-off on which the player can be harmed.
type Exposure = [i64; 2];

impl Leaps<'_> {
    /// What has to be timed for a hop with this air. An enemy that passes the platform that is left was
    /// timed on the way to it.
    pub(super) fn thing_to_time(
        &self,
        from: usize,
        to: usize,
        air: Stretch,
    ) -> Result<Option<ThingToTime>, Failure> {
        let blinking = self.inspection.platform(to).blinking.map(ThingToTime::Blinking);
        if !self.inspection.has_timed_enemies && blinking.is_none() {
            return Ok(None);
        }
        let on_the_way = self.timed_enemies_in(air, *self.inspection.platform(from));
        let mut enemies = Vec::from_iter(
            on_the_way.filter(|&enemy| self.enemies_passing(from).all(|it| it != enemy)),
        );
        for enemy in self.enemies_passing(to) {
            enemies.extend((!enemies.contains(&enemy)).then_some(enemy));
        }
        let mut things = blinking.into_iter().chain(enemies.into_iter().map(ThingToTime::Enemy));
        match (things.next(), things.next()) {
            (Some(_), _) if !self.lasts(from) => Err(Failure::NoPlaceToWait),
            (thing, None) => Ok(thing),
            _ => Err(Failure::TwoThingsToTime),
        }
    }

    pub(super) fn through_a_gate(
        &self,
        departure: &Departure,
        to: usize,
        target: Foothold,
        thing: ThingToTime,
    ) -> Result<Leap, Failure> {
        let (world, source) = (self.world, &departure.foothold);
        let stay = match world.jump {
            Jump::Button if self.is_timed(to) => {
                world.envelope().pause + world.input_window_ticks + 3
            }
            _ => 0,
        };
        let soonest = self.ticks(|arch| arch.landing(target.platform.y - source.platform.y))?[0];
        let latest =
            self.ticks(|arch| arch.landing(target.platform.lowest_y() - source.platform.y))?[1];
        let stop = [soonest, latest + stay as i64];
        match thing {
            ThingToTime::Blinking(blinking) => {
                let [period, ticks, phase] =
                    [blinking.period_ticks, blinking.solid_ticks, blinking.phase_ticks]
                        .map(i64::from);
                let gate =
                    self.gate(Respite { period, first: -phase, ticks: ticks.min(period) }, stop)?;
                self.leap(departure, to, target, Some(gate))
            }
            ThingToTime::Enemy(enemy) => self.past_an_enemy(departure, to, target, enemy, stop),
        }
    }

    /// `stop` is from the soonest landing on the target to the latest take-off from it.
    fn past_an_enemy(
        &self,
        departure: &Departure,
        to: usize,
        whole: Foothold,
        index: usize,
        stop: Exposure,
    ) -> Result<Leap, Failure> {
        let (world, source, enemy) =
            (self.world, &departure.foothold, &self.inspection.level.items[index]);
        let bounce = self
            .tables
            .arches
            .iter()
            .flatten()
            .map(Arch::height)
            .min()
            .filter(|_| world.jump == Jump::Bounce);
        if enemy.top() > source.platform.y + world.view_above() + bounce.unwrap_or_default() {
            return Err(Failure::Unseen(index));
        }
        let head = enemy.bottom - world.player_height - source.platform.y;
        let reaching = self
            .tables
            .arches
            .iter()
            .flatten()
            .filter_map(|arch| arch.rising_to(head + Length::LEAST))
            .min();
        let onward = self.is_timed(to).then(|| self.way_on(to, enemy)).transpose()?;
        let (clearing, onward_air) = onward.unwrap_or((0, whole.over()));
        let exposure = [reaching.map_or(stop[0], |it| it as i64), stop[1] + clearing];
        let getaway = world.envelope().strongest().run.top_speed().over_one_tick() * clearing;

        let landing_on = |target: Foothold| {
            let (left, right) = target.over();
            let mut danger =
                ((left - getaway).max(onward_air.0), (right + getaway).min(onward_air.1));
            if reaching.is_some() {
                let air = target.air_to(source, world).0;
                danger = (danger.0.min(air.0), danger.1.max(air.1));
            }
            let gate = self.gate(self.respite(enemy, danger), exposure)?;
            self.leap(departure, to, target, Some(gate))
        };
        let first_try = landing_on(whole);
        if first_try.is_ok() || enemy.roaming != Roaming::Walks || whole.platform.motion.period > 0
        {
            return first_try;
        }
        // Under a walker, the player lands on as much of the platform as it leaves free for long enough.
        let (motion, step) = (&enemy.motion, take_off_ticks(world) as i64);
        let needed = exposure[1] - exposure[0]
            + step
            + (i64::from(motion.period) - world.longest_wait() as i64).max(0);
        let clear = motion.covered_in(needed as usize / 2 + 1)
            + enemy.half_width
            + world.player_half_width
            + getaway.max(world.envelope().drift)
            + 4 * Length::LEAST;
        let (left, right) = (
            whole.platform.motion.left - whole.contact,
            whole.platform.motion.left + whole.contact,
        );
        let parts =
            [(left, right.min(motion.right - clear)), (left.max(motion.left + clear), right)];
        // Only the air of the shorter way to the whole platform is known to be free of other enemies.
        let way_round = |(left, right): Stretch| {
            world.wrap_offset(left.midpoint(right) - source.platform.motion.middle())
        };
        let mut tries = parts
            .into_iter()
            .filter(|&part| part.0 < part.1 && way_round(part) == way_round(whole.over()))
            .map(|(left, right)| {
                let platform = ExactPlatform {
                    motion: ExactMotion::still(left.midpoint(right)),
                    ..whole.platform
                };
                landing_on(Foothold::in_the_open(platform, (right - left) / 2))
            });
        tries.find(Result::is_ok).unwrap_or(first_try)
    }

    /// For the hop that leaves a timed platform: the ticks until the player is clear of an enemy, and its air.
    fn way_on(&self, from: usize, enemy: &ExactItem) -> Result<(i64, Stretch), Failure> {
        let source = Foothold::of(self.inspection, from);
        let mut targets = self.inspection.above(from, self.world.jump_height);
        // A platform with no way on is a fault of its own, and any air will do until that is mended.
        let Some(to) = targets.find(|&to| self.check(from, to).is_ok()) else {
            return Ok((0, source.over()));
        };
        let (target, start) = (Foothold::of(self.inspection, to), source.platform.lowest_y());
        let ticks = match target.platform.lowest_y() >= enemy.top() {
            true => self.ticks(|arch| arch.rising_to(enemy.top() - start))?,
            false => {
                self.ticks(|arch| arch.landing(target.platform.lowest_y() - source.platform.y))?
            }
        };
        Ok((ticks[1], source.air_to(&target, self.world).0))
    }

    /// The longer of the two times, at the ends of its patrol, for which an enemy is clear of a player in `danger`.
    fn respite(&self, enemy: &ExactItem, danger: Stretch) -> Respite {
        let (world, ExactMotion { left, right, period, phase }) = (self.world, enemy.motion);
        let (touch, period) =
            (enemy.half_width + world.player_half_width, i64::from(period).max(1));
        let turns = if world.edges == Edges::Wrap { -2..=2 } else { 0..=0 };
        let copies = turns.map(|turn: i64| {
            (danger.0 - touch + turn * world.width, danger.1 + touch + turn * world.width)
        });
        let met = copies.filter(|it| it.0 < right && it.1 > left);
        let Some(rooms) = met
            .map(|it| [it.0 - left, right - it.1])
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1])])
        else {
            return Respite { period, first: 0, ticks: period };
        };
        let (room, middle) =
            if rooms[0] >= rooms[1] { (rooms[0], 0) } else { (rooms[1], period / 2) };
        // A tick is kept back on each side, for paths and periods that do not divide evenly.
        let half = (i128::from(room.0) * i128::from(period)
            / i128::from(2 * (right - left).0.max(1)))
        .max(-1) as i64
            - 1;
        Respite { period, first: middle - half - i64::from(phase), ticks: 2 * half + 1 }
    }

    fn gate(
        &self,
        Respite { period, first, ticks }: Respite,
        [from, until]: Exposure,
    ) -> Result<Gate, Failure> {
        let step = take_off_ticks(self.world) as i64;
        let safe = if ticks == period { period } else { ticks - (until - from) };
        if safe < step.min(period) {
            return Err(Failure::TooBrief([safe, step]));
        } else if safe < period && period - safe + step > self.world.longest_wait() as i64 {
            return Err(Failure::LongWait(period - safe + step));
        }
        let [period, first, ticks] =
            [period, (first - from).rem_euclid(period), safe].map(i64::cast_unsigned);
        Ok(Gate { period, first, ticks })
    }

    /// The soonest and the latest that something happens in any player's jump.
    fn ticks(&self, tick_of: impl Fn(&Arch) -> Option<usize>) -> Result<[i64; 2], Failure> {
        self.tables.arches.iter().flatten().try_fold([i64::MAX, 0], |[soonest, latest], arch| {
            let tick = tick_of(arch).ok_or(Failure::TooHigh)? as i64;
            Ok([soonest.min(tick), latest.max(tick)])
        })
    }
}
