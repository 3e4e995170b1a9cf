//! From dashes to the places where a platform can be, so that a player who is late still gets onto it.

use super::dash::{Dashes, Stop, Stops};
use crate::tower::units::Length;

/// Where a platform's middle can be, ahead of the take-off. Both ends are included.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aims {
    pub near: Length,
    pub far: Length,
}

/// What a platform asks of a player who lands on it.
#[derive(Clone, Copy)]
pub(super) struct Target {
    /// How far from its middle they can be.
    pub contact: Length,
    /// The ticks after the landing by which they must be calm.
    pub grace: usize,
    /// Whether they must stay on it after the landing, which a player who bounces straight on need not.
    pub keeps: bool,
}

impl Aims {
    pub const ALL: Self = Self { near: Length(i64::MIN / 4), far: Length(i64::MAX / 4) };
    pub const NONE: Self = Self { near: Self::ALL.far, far: Self::ALL.near };

    #[inline]
    pub fn shared_with(self, other: Self) -> Self {
        Self { near: self.near.max(other.near), far: self.far.min(other.far) }
    }

    #[inline]
    pub fn length(self) -> Length {
        self.far - self.near
    }

    pub fn mirrored(self) -> Self {
        Self { near: -self.far, far: -self.near }
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.near > self.far
    }

    /// Both, if they touch.
    #[inline]
    fn joined(self, other: Self) -> Option<Self> {
        (!self.shared_with(other).is_empty())
            .then(|| Self { near: self.near.min(other.near), far: self.far.max(other.far) })
    }
}

impl Target {
    /// The unbroken stretches of aims, for a release whose window is `holds` entries long. With two
    /// `landings`, the same inputs must work for both, since the player cannot tell which will come.
    pub fn stretches(&self, landings: [&Dashes; 2], holds: usize) -> Vec<Aims> {
        let [early, late] = landings;
        let each =
            Vec::from_iter(early.holds.iter().zip(&late.holds).map(|(a, b)| self.aims([a, b])));
        let windows =
            each.windows(holds).map(|run| run.iter().copied().fold(Aims::ALL, Aims::shared_with));
        // The tables stand for speeds and heights between their own, at which a stretch can end one
        // hold sooner. So a stretch counts only as far as its last hold but one.
        let (mut stretches, mut open) = (Vec::new(), None::<(Aims, Aims)>);
        for aims in windows.chain([Aims::NONE]) {
            open = match open.map(|(whole, counted)| (whole, whole.joined(aims), counted)) {
                Some((whole, Some(longer), _)) => Some((longer, whole)),
                ended => {
                    stretches.extend(ended.map(|it| it.2).filter(|counted| !counted.is_empty()));
                    (!aims.is_empty()).then_some((aims, Aims::NONE))
                }
            };
        }
        stretches.extend(Some(self.aims([&early.idle, &late.idle])).filter(|it| !it.is_empty()));
        stretches
    }

    /// For one length of hold, braking in whichever way suits.
    #[inline]
    fn aims(&self, [early, late]: [&Stops; 2]) -> Aims {
        let each = late.iter().filter_map(|(ticks, late)| {
            let (_, early) = early.iter().find(|it| it.0 == *ticks)?;
            Some(self.aims_for(early).shared_with(self.aims_for(late)))
        });
        // Each way stops the player sooner than the one before, so those that touch come together.
        let longer = |a: Aims, b: Aims| if b.length() > a.length() { b } else { a };
        let (best, _) = each.fold((Aims::NONE, Aims::NONE), |(best, run), aims| {
            let run = run.joined(aims).unwrap_or(aims);
            (longer(best, run), run)
        });
        best
    }

    #[inline]
    fn aims_for(&self, stop: &Stop) -> Aims {
        if stop.calm_after > self.grace {
            return Aims::NONE;
        }
        let (nearest, farthest) = if self.keeps { stop.later } else { stop.landing };
        // A fiftieth is kept back for what lies between the tables' own speeds and heights.
        let contact = self.contact - self.contact / 50;
        Aims { near: farthest - contact, far: nearest + contact }
    }
}

/// How far the stretches reach, without a break, from straight above the take-off.
pub(super) fn unbroken_reach(stretches: &[Aims]) -> Option<Length> {
    let farther = |from: Length| {
        stretches.iter().filter(|it| it.near <= from && from < it.far).map(|it| it.far).max()
    };
    std::iter::successors(farther(Length::ZERO), |&from| farther(from)).last()
}
