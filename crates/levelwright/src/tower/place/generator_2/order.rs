//! A row as it is asked for, before it has a place.

use crate::Draws;
use crate::tower::level::{Blinking, ExactPlatform, Falling};
use crate::tower::movement::World;
use crate::tower::place::tuning::{CellRange, OwnPlatform};
use crate::tower::units::Length;

/// A path that does not fit is shortened by this many equal parts, one at a time.
const SHORTENINGS: i64 = 8;

#[derive(Clone, Copy)]
pub(super) struct Order {
    pub platform: ExactPlatform,
    /// Sideways.
    pub path: Option<Path>,
    pub vertical_path: Option<Path>,
    pub twin: Twin,
    /// How its spawn's platforms fall, whatever its own kind does.
    pub spawn_falling: Option<Falling>,
}

/// A path is as much of its travel as there is room for.
#[derive(Clone, Copy)]
pub(super) struct Path {
    pub travel: CellRange,
    /// What is covered in a second.
    pub speed: CellRange,
}

/// What else is at a platform's height.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Twin {
    None,
    /// Another such as its spawn makes. Only the first of two is of one of the user's own kinds.
    Alike,
    /// A plain one that does not fall.
    Sound,
}

impl Order {
    pub fn alone(platform: ExactPlatform) -> Self {
        Self {
            platform,
            path: None,
            vertical_path: None,
            twin: Twin::None,
            spawn_falling: platform.falling,
        }
    }

    /// The same as one of the user's own kinds. `falling` is the level's timing for what falls.
    pub fn of_kind(
        self,
        world: &World,
        (index, kind): (usize, &OwnPlatform),
        falling: Falling,
        level: u64,
        draws: Draws,
    ) -> Self {
        let (plain, draws) = (self.platform, draws.named("own"));
        let ticks = |milliseconds: i64| world.setup.whole_ticks(milliseconds as f64 / 1000.0);
        let crumbling = kind.hold_milliseconds.as_ref().map(|hold| Falling {
            hold_ticks: ticks(hold.draw(level, draws.named("hold"))),
            ..falling
        });
        let blinking = kind.blink_milliseconds.as_ref().map(|[on, off]| {
            let solid_ticks = ticks(on.draw(level, draws.named("on")));
            let period_ticks = solid_ticks + ticks(off.draw(level, draws.named("off")));
            let phase_ticks = draws.named("phase").below(period_ticks.into()) as u32;
            Blinking { solid_ticks, period_ticks, phase_ticks }
        });
        let [width, height] =
            [(&kind.width, "width"), (&kind.height, "height")].map(|(dial, name)| {
                dial.as_ref().map(|dial| dial.draw(level, draws.named(name)).length())
            });
        let [path, vertical_path] = [&kind.travel, &kind.vertical_travel].map(|travel| {
            travel.as_ref().map(|it| Path { travel: it.at(level), speed: kind.speed.at(level) })
        });
        let platform = ExactPlatform {
            half_width: width.map_or(plain.half_width, |width| width / 2),
            height: height.unwrap_or(plain.height),
            falling: crumbling.or(plain.falling),
            own: Some(index as u8),
            launch: kind.launch,
            blinking,
            is_timed: blinking.is_some(),
            ..plain
        };
        let twin = if kind.has_sound_twin { Twin::Sound } else { self.twin };
        Self { platform, path: path.or(self.path), vertical_path, twin, ..self }
    }

    /// How far it might go to each side of its middle, from the farthest. `most` is what there is room for.
    pub fn sweeps(&self, most: Length, draws: Draws) -> impl Iterator<Item = Length> + use<> {
        let wanted = self
            .path
            .map_or(Length::ZERO, |it| (it.travel.draw(draws.named("travel")) / 2).length());
        // A path much shorter than the platform would look like a tremble.
        let (longest, shortest) = (wanted.min(most), wanted.min(self.platform.half_width / 4));
        let longest = if self.path.is_some() { longest } else { Length::ZERO };
        let sweeps =
            (1..=SHORTENINGS).rev().map(move |parts| (longest * parts / SHORTENINGS).on_grid());
        sweeps
            .take(if wanted > Length::ZERO { SHORTENINGS as usize } else { 1 })
            .filter(move |&sweep| sweep >= shortest)
    }

    /// Whether it has its height to itself, in a segment of its own.
    pub fn is_a_segment(&self) -> bool {
        self.platform.launch.is_some() || self.platform.is_timed || self.vertical_path.is_some()
    }
}
