//! Flights that are not jumps: off a spring or an enemy's head, or under a boost.

use super::body::Body;
use super::physics::Physics;
use crate::tower::units::{Length, Speed};

/// What sends the player up, whatever the jump button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
// Packing keeps a platform within 128 bytes, above which each copy of one is a call.
#[repr(Rust, packed(4))]
pub(crate) struct Throw {
    pub speed: Speed,
    /// For how many ticks the player keeps that speed before gravity takes over. Only a boost has any.
    pub ticks: u32,
}

impl Physics {
    pub fn throw(&self, body: &mut Body, throw: Throw) {
        body.vy = if throw.ticks > 0 { throw.speed } else { self.throw_share.of(throw.speed) };
        (body.launch, body.boost_ticks) = (Speed::ZERO, throw.ticks);
    }

    /// One tick in the air, under a boost or not. `held` is whether the jump button is down.
    #[inline]
    pub fn fly(&self, body: &mut Body, held: bool) {
        if body.boost_ticks == 0 {
            return self.lift.step(body, held);
        }
        body.y += body.vy.over_one_tick();
        body.boost_ticks -= 1;
        if body.boost_ticks == 0 {
            body.vy = self.throw_share.of(body.vy);
        }
    }

    /// The feet's height at each tick of a throw, until they are back down.
    pub fn flight(&self, throw: Throw) -> impl Iterator<Item = Length> + use<'_> {
        let mut start = Body::default();
        self.throw(&mut start, throw);
        let next = move |&(mut body): &Body| {
            (body.y > Length::ZERO || body == start).then(|| {
                self.fly(&mut body, true);
                body
            })
        };
        std::iter::successors(Some(start), next).map(|body| body.y)
    }
}
