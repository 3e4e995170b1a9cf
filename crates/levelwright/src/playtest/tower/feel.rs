//! A bot's feel for running: how far it goes if it holds a direction, and if it brakes.
//!
//! Lengths are in the rules' units, and times in ticks.

use crate::tower::{Body, FULL_TILT, Footing, Jump, Length, Run, Speed, World};

/// A rate that has not done its work in this many ticks is as good as none.
const LONGEST_TRAIL: usize = 5_000;

#[derive(Clone, Debug)]
pub(super) struct Feel {
    ground: Grip,
    air: Grip,
    /// How long a bounce lasts, for a player who bounces.
    bounce_ticks: Option<f64>,
    /// Whether speed takes any time to change in the air.
    pub drifts: bool,
}

/// How running feels on one footing.
#[derive(Clone, Debug)]
pub(super) struct Grip {
    top_speed: f64,
    speeding_up: Trail,
    /// Down to the top speed, from the other footing's higher one.
    easing: Trail,
    braking: Trail,
}

/// A way gone, and the speed at its end.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Glide {
    pub way: f64,
    pub speed: f64,
}

/// The best that steering can make of the rest of a jump.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    /// How far from the platform's middle the player lands, or then slides to if that is farther.
    pub miss: f64,
    /// The way to the place to stop at.
    pub aim: f64,
}

/// Each tick of one manoeuvre, during which the speed only rises or only falls.
#[derive(Clone, Debug)]
struct Trail(Vec<Glide>);

impl Feel {
    pub fn new(world: &World, jump_ticks: u64) -> Self {
        let air = world.physics.run.air;
        Self {
            ground: Grip::new(world, Footing::Ground),
            air: Grip::new(world, Footing::Air),
            bounce_ticks: (world.jump == Jump::Bounce).then_some(jump_ticks as f64),
            drifts: [air.speed_up, air.coast, air.turn] != [None; 3],
        }
    }

    pub fn on(&self, footing: Footing) -> &Grip {
        match footing {
            Footing::Ground => &self.ground,
            Footing::Air => &self.air,
        }
    }

    /// Where braking lands a player who has `ticks` left in the air, and where they then slide to.
    pub fn touch_down(&self, speed: f64, ticks: f64) -> [f64; 2] {
        let Glide { way, speed } = self.air.brake(speed, ticks);
        let slide = match self.bounce_ticks {
            // If stopping leaves enough of the next bounce to come back in, only half of it counts.
            Some(bounce) => {
                let share = 2.0 * self.air.ticks_to_stop(speed) / bounce - 0.3;
                share.clamp(0.5, 1.0) * self.air.stopping(speed)
            }
            None => self.ground.stopping(speed),
        };
        [way, way + slide]
    }

    /// Holds a direction and then brakes, so as to land as far before a platform's middle, which is
    /// `way` off, as it slides beyond. If the middle is out of reach, it lands as near as it can.
    pub fn flight(&self, speed: f64, ticks: f64, way: f64) -> Flight {
        let [lands, stops] = self.touch_down(speed, ticks);
        let side = (way - lands.midpoint(stops)).signum();
        let (speed, way) = (side * speed, side * way);
        let after = |held: f64| {
            let glide = self.air.hold(speed, held);
            self.touch_down(glide.speed, ticks - held).map(|rest| glide.way + rest)
        };
        let is_short = |[lands, stops]: [f64; 2]| lands.midpoint(stops) < way;
        let (mut short, mut long, mut ends) = (0.0, ticks, after(ticks));
        if !is_short(ends) {
            while long - short > 0.25 {
                let held = f64::midpoint(short, long);
                ends = after(held);
                *(if is_short(ends) { &mut short } else { &mut long }) = held;
            }
        }
        let [lands, stops] = ends;
        Flight { miss: (lands - way).abs().max((stops - way).abs()), aim: side * stops.max(way) }
    }
}

impl Grip {
    fn new(world: &World, footing: Footing) -> Self {
        let run = &world.physics.run;
        let fastest = run.ground.speed.max(run.air.speed);
        let holding = |body| stepped(run, body, FULL_TILT, footing);
        let braking = |body: Body| {
            // Either of letting go and steering back may be the stronger.
            let [coasts, turns] = [0, -FULL_TILT].map(|tilt| stepped(run, body, tilt, footing));
            let next = if coasts.vx <= turns.vx { coasts } else { turns };
            Body { x: next.x.max(body.x), vx: next.vx.max(Speed::ZERO), ..next }
        };
        let top = run.on(footing).speed;
        Self {
            top_speed: world.in_units(top.over_one_tick()),
            speeding_up: Trail::new(world, Speed::ZERO, top, holding),
            easing: Trail::new(world, fastest, top, holding),
            braking: Trail::new(world, fastest, Speed::ZERO, braking),
        }
    }

    /// Steers to the right for some ticks.
    pub fn hold(&self, speed: f64, ticks: f64) -> Glide {
        if speed > self.top_speed {
            return self.easing.follow(speed, ticks);
        }
        if speed >= 0.0 {
            return self.speeding_up.follow(speed, ticks);
        }
        let turning = self.ticks_to_stop(speed);
        if ticks <= turning {
            return self.brake(speed, ticks);
        }
        let glide = self.speeding_up.at(ticks - turning);
        Glide { way: glide.way + self.stopping(speed), ..glide }
    }

    /// Brakes for some ticks, or until it rests.
    pub fn brake(&self, speed: f64, ticks: f64) -> Glide {
        let (glide, side) = (self.braking.follow(speed.abs(), ticks), speed.signum());
        Glide { way: side * glide.way, speed: side * glide.speed }
    }

    fn ticks_to_stop(&self, speed: f64) -> f64 {
        self.braking.ticks() - self.braking.tick_at(speed.abs())
    }

    /// The way that it takes to stop.
    pub fn stopping(&self, speed: f64) -> f64 {
        if speed == 0.0 { 0.0 } else { self.brake(speed, self.braking.ticks()).way }
    }
}

impl Trail {
    fn new(world: &World, from: Speed, to: Speed, next: impl Fn(Body) -> Body) -> Self {
        let glide = |way: Length, speed: Speed| Glide {
            way: world.in_units(way),
            speed: world.in_units(speed.over_one_tick()),
        };
        // Drag never quite gets there.
        let near = (from - to).abs() / 1000;
        let mut body = Body { vx: from, ..Body::default() };
        let mut ticks = vec![glide(body.x, body.vx)];
        while (body.vx - to).abs() > near && ticks.len() < LONGEST_TRAIL {
            body = next(body);
            ticks.push(glide(body.x, if (body.vx - to).abs() > near { body.vx } else { to }));
        }
        Self(ticks)
    }

    fn ticks(&self) -> f64 {
        (self.0.len() - 1) as f64
    }

    /// Joins the trail where it has this speed.
    fn follow(&self, speed: f64, ticks: f64) -> Glide {
        let start = self.tick_at(speed);
        let end = self.at(start + ticks);
        Glide { way: end.way - self.at(start).way, ..end }
    }

    fn tick_at(&self, speed: f64) -> f64 {
        let rises = self.0[0].speed < self.0[self.0.len() - 1].speed;
        let next =
            self.0.partition_point(|it| if rises { it.speed < speed } else { it.speed > speed });
        match (next.checked_sub(1), self.0.get(next)) {
            (None, _) => 0.0,
            (_, None) => self.ticks(),
            (Some(last), Some(next)) => {
                let before = self.0[last].speed;
                last as f64 + (speed - before) / (next.speed - before)
            }
        }
    }

    /// Past its end, it goes on at its last speed.
    fn at(&self, tick: f64) -> Glide {
        let index = (tick as usize).min(self.0.len() - 1);
        let (last, part) = (self.0[index], tick - index as f64);
        let next = self.0.get(index + 1).copied();
        let next = next.unwrap_or(Glide { way: last.way + last.speed, ..last });
        Glide {
            way: last.way + part * (next.way - last.way),
            speed: last.speed + part * (next.speed - last.speed),
        }
    }
}

/// The player after one more tick of this steering.
#[inline]
pub(super) fn stepped(run: &Run, mut body: Body, tilt: i64, footing: Footing) -> Body {
    run.step(&mut body, tilt, footing);
    body
}
