//! The rises at which there is always a next platform.

use super::hop::Sky;
use super::reach::Reach;
use crate::tower::level::{ExactMotion, ExactPlatform};
use crate::tower::units::Length;

impl Reach {
    /// The lowest and the highest rise, if there are any. Between them, a plain platform of any width
    /// can go over any other, or a little to one side. That is why a level can always go on, and can
    /// always get to its exit.
    pub(super) fn sound_rises(&self) -> Option<(Length, Length)> {
        let (limits, world) = (&self.limits, &*self.world);
        let widths = [
            self.platforms.least_half_width,
            self.platforms.most_half_width,
            limits.join_half_width,
        ];
        let gains = |rise, sky| {
            widths.iter().all(|&from| {
                widths.iter().all(|&to| {
                    let [from, to] = [(from, Length::ZERO), (to, rise)]
                        .map(|(half, y)| ExactPlatform::plain(Length::ZERO, y, half, half));
                    // The world's edge can push the wider one this far from the other.
                    let pushed = (from.half_width - to.half_width).abs();
                    let step = pushed + from.contact(world).min(to.contact(world)) / 16;
                    let moved = |x| ExactPlatform { motion: ExactMotion::still(x), ..to };
                    self.longest_step(&from, &to, sky) >= step
                        && [Length::ZERO, pushed, step]
                            .iter()
                            .all(|&x| self.allows(&from, &moved(x), sky))
                })
            })
        };
        let highest =
            self.band_tops.iter().take_while(|&&top| gains(top, Sky::Overhung)).last()?.on_grid();
        // Two rises of `join_air` are above any jump, so no hop is under cover. Otherwise the least
        // is a fiftieth of a jump, which bounds the platforms in a level.
        let lowest = if gains(highest, Sky::Covered) {
            (world.jump_height / 50).on_grid()
        } else {
            limits.join_air
        };
        (highest >= limits.join_air).then_some((lowest, highest))
    }
}
