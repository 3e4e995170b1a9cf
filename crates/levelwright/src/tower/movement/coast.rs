//! Many ticks of coasting at once. Placing and proving spend most of their time here.

use super::body::{Body, Footing};
use super::run::{ExactRate, Run};
use super::setup::Integrator;
use crate::tower::units::{Fraction, Length, Speed};

/// Some ticks of drag, as what they do to a speed `v`. Each pair `[a, b]` means `a * v - b`.
#[derive(Clone, Copy)]
struct Stride {
    last_speed: [f64; 2],
    sum_of_speeds: [f64; 2],
}

impl Run {
    /// Steps without steering until the player is no faster than `until`, and gives the ticks that
    /// this took, which are `most` at most. It is exact at a constant rate. Under drag it skips the
    /// rounding of each tick, so it may be out by a small part of a cell.
    #[inline]
    pub fn coast(&self, body: &mut Body, footing: Footing, until: Speed, most: usize) -> usize {
        let (speed, floor) = (body.vx.abs(), until.max(self.rest_speed));
        let mut ticks = 0;
        if let Some(rate) = self.on(footing).coast.filter(|_| speed > floor) {
            let skip = if rate.drag.0 == 0 { skip_evenly } else { skip_with_drag };
            let (count, distance, last) = skip(rate, self.integrator, [speed, floor], most);
            let sign = body.vx.0.signum();
            (ticks, body.x, body.vx) = (count, body.x + distance * sign, last * sign);
        }
        while ticks < most && body.vx.abs() > until {
            self.step(body, 0, footing);
            ticks += 1;
        }
        ticks
    }
}

/// The ticks for which a speed stays over a floor, the distance, and the speed after them.
#[inline]
fn skip_evenly(
    rate: ExactRate,
    integrator: Integrator,
    [speed, floor]: [Speed; 2],
    most: usize,
) -> (usize, Length, Speed) {
    let loss = rate.acceleration.over_one_tick();
    let count = ((speed - floor).0 - 1).checked_div(loss.0).unwrap_or(i64::MAX).min(most as i64);
    let first = integrator.distance(speed, speed - loss);
    let distance = first * count - loss.over_one_tick() * (count * (count - 1) / 2);
    (count as usize, distance, speed - loss * count)
}

/// The same, in strides of 1, 2, 4 and so on ticks. Adding and multiplying floats is the same on every platform.
#[inline]
fn skip_with_drag(
    rate: ExactRate,
    integrator: Integrator,
    [speed, floor]: [Speed; 2],
    most: usize,
) -> (usize, Length, Speed) {
    let after = |[a, b]: [f64; 2], speed: f64| a * speed - b;
    // A tick rounds its loss down, by a half on average.
    let tick =
        [1.0 - rate.drag.0 as f64 / Fraction::WHOLE.0 as f64, rate.acceleration.0 as f64 - 0.5];
    let (mut last, floor) = (speed.0 as f64, floor.0 as f64);
    let mut strides = [Stride { last_speed: tick, sum_of_speeds: tick }; 16];
    let mut longest = 0;
    while longest < 15 && 2 << longest <= most && after(strides[longest].last_speed, last) > floor {
        strides[longest + 1] = strides[longest].twice();
        longest += 1;
    }
    let (mut count, mut sum) = (0, 0.0);
    for (power, stride) in strides[..=longest].iter().enumerate().rev() {
        let next = after(stride.last_speed, last);
        if next > floor && count + (1 << power) <= most {
            (count, sum, last) =
                (count + (1 << power), sum + after(stride.sum_of_speeds, last), next);
        }
    }
    // The sum is of the speeds after each tick. The other integrators also take in the first.
    let last = Speed(last as i64);
    (count, Length(sum as i64) + integrator.distance(speed - last, Speed::ZERO), last)
}

impl Stride {
    fn twice(self) -> Self {
        let ([a, b], [c, d]) = (self.last_speed, self.sum_of_speeds);
        Self { last_speed: [a * a, a * b + b], sum_of_speeds: [c + c * a, 2.0 * d + c * b] }
    }
}

#[cfg(test)]
mod tests {
    use super::super::run::ExactRunning;
    use super::*;
    use crate::Draws;
    use crate::tower::units::Acceleration;

    #[test]
    fn it_agrees_with_one_tick_at_a_time() {
        for case in 0..3000 {
            let draw = |name, range| Draws::new(case.into(), 0).named(name).integer(range);
            let drag = Fraction(draw("drag", 5_000..=500_000) * draw("has drag", 0..=1));
            let acceleration = Acceleration(draw("rate", 1..=9_000_000) * draw("has rate", 0..=1));
            let coast = Some(ExactRate { acceleration, drag });
            let running =
                ExactRunning { speed: Speed(100_000_000), speed_up: None, coast, turn: None };
            let integrator =
                [Integrator::VelocityFirst, Integrator::PositionFirst, Integrator::Trapezoid]
                    [case as usize % 3];
            let run = Run { ground: running, air: running, rest_speed: Speed(100_000), integrator };
            let (until, most) = (
                Speed(draw("until", -9_000_000..=9_000_000).max(0)),
                draw("most", 0..=400) as usize,
            );

            let mut quick =
                Body { vx: Speed(draw("speed", -100_000_000..=100_000_000)), ..Body::default() };
            let (mut slow, mut ticks) = (quick, 0);
            while ticks < most && slow.vx.abs() > until {
                run.step(&mut slow, 0, Footing::Air);
                ticks += 1;
            }
            assert_eq!(run.coast(&mut quick, Footing::Air, until, most), ticks, "{case}");
            let allowed = if drag.0 == 0 { 0 } else { Length::CELL.0 / 4 };
            assert!((quick.x - slow.x).0.abs() <= allowed, "{case}: {quick:?} {slow:?}");
        }
    }
}
