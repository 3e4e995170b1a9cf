//! When a jump may end, as far as steering is concerned.

use super::setup::Jump;
use super::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Landing {
    pub tick: usize,
    /// It comes no sooner than the player lets go of the direction ahead, and of the one back.
    waits_for: [bool; 2],
}

/// The landings among which a player cannot tell, so that the same inputs must work for all. The
/// first is the soonest, and the last the latest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Landings {
    all: [Landing; 4],
    count: usize,
}

impl Landing {
    /// Whether a player who steers this way is still in the air, however late it is.
    #[inline]
    pub fn waits_for(self, direction: i64) -> bool {
        direction != 0 && self.waits_for[usize::from(direction < 0)]
    }
}

impl Landings {
    pub fn at(tick: usize) -> Self {
        Self { all: [Landing { tick, waits_for: [false; 2] }; 4], count: 1 }
    }

    /// For a jump that a higher platform may catch on any tick from `first` to `last`. Ticks are rounded
    /// outward to `beat`.
    pub fn under_cover(world: &World, first: usize, last: usize, beat: usize) -> Self {
        // A player who stands may slide off what caught them and fall again from rest. Two half falls
        // take 1.41 times as long as a whole.
        let stands = world.jump == Jump::Button;
        let last = last + if stands { (last - first) / 2 + world.input_window_ticks } else { 0 };
        let [first, last] = [(first / beat * beat).max(1), last.next_multiple_of(beat)]
            .map(|tick| Landing { tick, waits_for: [false; 2] });
        if !stands || world.physics.run.ground == world.physics.run.air {
            return Self { all: [first, last, last, last], count: 2 };
        }
        // Where the ground feels different, the worst may be to speed up in the air and brake on the ground.
        let between = |waits_for| Landing { waits_for, ..first };
        Self { all: [first, between([true, false]), between([true, true]), last], count: 4 }
    }
}

impl std::ops::Deref for Landings {
    type Target = [Landing];

    fn deref(&self) -> &[Landing] {
        &self.all[..self.count]
    }
}
