//! How a player sets about a leap: at once, from a chosen spot, after a run-up, or after a wait.

use super::player::Player;
use super::stretches::{Stretch, mirrored};
use crate::tower::level::ExactPlatform;
use crate::tower::movement::{Jump, World};
use crate::tower::simulation::{Approach, Arrival, Wait};
use crate::tower::units::{Length, Speed};

/// What is the same for every player in one leap.
pub(super) struct Pair<'a> {
    pub source: &'a ExactPlatform,
    pub target: &'a ExactPlatform,
    pub source_contact: Length,
    pub source_extent: Length,
    pub source_lasts: bool,
    /// The soonest that any player starts to come down.
    pub first_fall: usize,
    pub wrap_offset: Length,
    pub goes_either_way: bool,
    /// Whether a bounce in place can come down on another platform.
    pub is_overhung: bool,
    /// Whether the player has to wait for a safe moment, and so cannot leave at once or wait for anything else.
    pub is_gated: bool,
}

impl Pair<'_> {
    /// The approach, what it waits for, and whether it goes whichever way round is shorter at the time.
    pub(super) fn approach(&self, player: &Player<'_>) -> Option<(Approach, Option<Wait>, bool)> {
        let Pair { source, target, source_contact: contact, wrap_offset, .. } = *self;
        let between =
            |from: Stretch, to: Stretch| (to.0 + wrap_offset - from.1, to.1 + wrap_offset - from.0);
        let [sources, targets] = [source, target].map(|it| (it.motion.left, it.motion.right));
        // Going either way, nothing is farther than half way round.
        let half = player.world.width / 2;
        let either_way = |ways: Stretch| self.goes_either_way && (ways.0 < -half || ways.1 > half);
        let shortest = |ways: Stretch| if either_way(ways) { (-half, half) } else { ways };

        let ways = between(sources, targets);
        let from_anywhere = (ways.0 - self.source_extent, ways.1 + self.source_extent);
        if !self.is_gated && player.can_go_at_once(shortest(from_anywhere)) {
            return Some((Approach::AtOnce, None, either_way(from_anywhere)));
        }
        let tap = player
            .runner
            .tap
            .filter(|&tap| tap < 2 * contact - Length::LEAST && self.can_settle(player))?;
        let from_rest = |ways: Stretch| {
            let most = contact - tap / 2 - 2 * Length::LEAST;
            let mark = ways.0.midpoint(ways.1).max(-most).min(most);
            let (from, to) = (mark - tap / 2 - Length::LEAST, mark + tap / 2);
            let from_the_mark = (ways.0 - to, ways.1 - from);
            if player.can_steer(Speed::ZERO, shortest(from_the_mark)) {
                return Some((Approach::Standing { from, to }, either_way(from_the_mark)));
            }
            if self.is_overhung && player.world.jump == Jump::Bounce {
                return None;
            }
            let is_leftward = ways.0 + ways.1 < Length::ZERO;
            match player.run_up(contact, if is_leftward { mirrored(ways) } else { ways })? {
                Approach::Running { from, to, .. } if is_leftward => {
                    Some((Approach::Running { from: -to, to: -from, direction: -1 }, false))
                }
                approach => Some((approach, false)),
            }
        };

        let ticks = take_off_ticks(player.world);
        let may_wait = !self.is_gated && !target.bobs();
        let nearest = |mover: &ExactPlatform, to: Length, is_for_target| {
            let (motion, length) = (&mover.motion, mover.motion.covered_in(ticks));
            let from = (to - length / 2).min(motion.right - length).max(motion.left);
            (may_wait && length < motion.right - motion.left).then_some(Wait {
                is_for_target,
                from,
                to: from + length,
            })
        };
        let waits = [
            nearest(target, source.motion.middle() - wrap_offset, true),
            nearest(source, target.motion.middle() + wrap_offset, false),
        ];
        [None].into_iter().chain(waits.into_iter().flatten().map(Some)).find_map(|wait| {
            let (approach, is_either_way) = from_rest(match wait {
                Some(Wait { is_for_target: true, from, to }) => between(sources, (from, to)),
                Some(Wait { from, to, .. }) => between((from, to), targets),
                None => ways,
            })?;
            Some((approach, wait, is_either_way))
        })
    }

    /// Whether the player can come to rest where they like. One who bounces must get back from the
    /// very end, and be calm whenever another platform could catch them.
    fn can_settle(&self, player: &Player<'_>) -> bool {
        if !self.source_lasts || player.world.jump == Jump::Button {
            return self.source_lasts;
        }
        let (contact, rising) = (self.source_contact, self.first_fall - 1);
        let arrival = Arrival {
            contact,
            grace: 0,
            rebound_grace: (!self.is_overhung).then_some(rising),
            stands: false,
        };
        let in_place =
            Player { rises: [Length::ZERO; 2], is_covered: self.is_overhung, arrival, ..*player };
        (!self.is_overhung || player.runner.tap_ticks <= self.first_fall)
            && in_place.can_go_at_once((
                Length::LEAST - self.source_extent,
                self.source_extent - Length::LEAST,
            ))
    }
}

/// For how long a take-off must be possible, if a player who waits is to be sure of one. One who bounces
/// gets one a bounce. Any other has a window to start and one to jump.
pub(super) fn take_off_ticks(world: &World) -> usize {
    let window = world.input_window_ticks;
    2 + window + if world.jump == Jump::Bounce { world.envelope().longest_airtime } else { window }
}
