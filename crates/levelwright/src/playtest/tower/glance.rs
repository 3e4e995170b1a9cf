//! What one look at the screen takes in, errors and all.

use std::ops::Range;

use super::bot::Bot;
use super::fall::Fall;
use super::feel::{Feel, stepped};
use super::plan::Plan;
use super::sight::shortest;
use crate::tower::{
    Body, Footing, Jump, Layer, Length, PlatformKind, Sprite, SpriteKind, State, World,
};

/// It allows for being wrong by this share about the speed of an enemy or a blink. Every bot allows the same, so
/// one that tracks better is caught less often.
pub(super) const DOUBT: f64 = 0.4;

pub(super) struct Glance<'a> {
    pub bot: &'a Bot,
    pub world: &'a World,
    pub feel: &'a Feel,
    pub state: State,
    pub body: Body,
    /// What it goes on doing until it has reacted.
    pub plan: &'a Plan,
    pub is_tapping: bool,
    pub platforms: &'a [Sprite],
    /// Pickups and enemies.
    pub items: &'a [Sprite],
    /// The ticks until it acts on this look.
    pub delay: u64,
    /// What it takes the speed of anything that moves or blinks to be, as a share of the real one.
    pub speed_factor: f64,
    /// How far off its aim is after a long run.
    pub error: f64,
    /// How much it allows for being wrong about an enemy or a blink, from 1 down to 0 as it tires of waiting.
    pub caution: f64,
}

/// A platform that will hold, or that will blink back.
#[derive(Clone, Copy)]
pub(super) struct Foothold<'a> {
    pub sprite: &'a Sprite,
    pub kind: PlatformKind,
    pub layer: Layer,
}

impl<'a> Glance<'a> {
    pub fn footing(&self) -> Footing {
        if self.state.standing { Footing::Ground } else { Footing::Air }
    }

    pub fn footholds(&self) -> impl DoubleEndedIterator<Item = Foothold<'_>> {
        self.platforms.iter().filter_map(|sprite| match sprite.what {
            SpriteKind::Platform { kind, layer, shaking: false, gone_ticks, blinking, .. } => {
                let has_blinked_out =
                    || blinking.is_some_and(|it| !it.is_solid_at(self.state.tick));
                (gone_ticks.is_none() || has_blinked_out()).then_some(Foothold {
                    sprite,
                    kind,
                    layer,
                })
            }
            _ => None,
        })
    }

    pub fn platform(&self, id: u32) -> Option<&'a Sprite> {
        self.platforms.iter().find(|it| it.id == id)
    }

    pub fn enemies(&self) -> impl Iterator<Item = &'a Sprite> + use<'a> {
        self.items.iter().filter(|it| matches!(it.what, SpriteKind::Enemy { .. }))
    }

    pub fn sees_a_timed_enemy(&self) -> bool {
        self.items.iter().any(is_timed)
    }

    /// Whether a platform is no place to stay, because it blinks or an enemy gets into the `jump` from it.
    pub fn is_timed(&self, platform: &Sprite, jump: &Fall) -> bool {
        let passes = |enemy: &Sprite| {
            let head =
                platform.y + self.world.in_units(jump.apex()) + self.world.setup.player_height;
            let apart = self.shortest(enemy.from_x.midpoint(enemy.to_x) - platform.x).abs();
            (platform.y - enemy.height..head).contains(&(enemy.y - enemy.height / 2.0))
                && apart < (enemy.to_x - enemy.from_x + enemy.width) / 2.0 + self.contact(platform)
        };
        matches!(platform.what, SpriteKind::Platform { blinking: Some(_), .. })
            || self.items.iter().any(|it| is_timed(it) && passes(it))
    }

    pub fn ticks(&self, seconds: f64) -> u64 {
        (seconds * self.world.setup.ticks_per_second).round() as u64
    }

    /// Its place, and its speed for each tick, by the time that it has reacted.
    pub fn on_reacting(&self) -> (f64, f64) {
        let (world, footing, mut body) = (self.world, self.footing(), self.body);
        for tick in self.state.tick..self.state.tick + self.delay {
            let tilt = self.plan.tilt(world, self.feel, body, footing, tick);
            body = stepped(&world.physics.run, body, tilt, footing);
            body.x = world.confine(body.x);
        }
        (world.in_units(body.x), world.in_units(body.vx.over_one_tick()))
    }

    /// Where it expects a platform or an enemy to be in so many ticks.
    pub fn expects(&self, sprite: &Sprite, ticks: u64) -> f64 {
        let seconds = ticks as f64 / self.world.setup.ticks_per_second;
        let (mut way, lap) =
            (sprite.vx * seconds * self.speed_factor, 2.0 * (sprite.to_x - sprite.from_x));
        if matches!(sprite.what, SpriteKind::Enemy { .. }) && lap > 0.0 {
            // A short patrol turns several times in one jump.
            way -= lap * (way / lap).round();
        }
        reflect(sprite.x + way, sprite.from_x, sprite.to_x)
    }

    /// The same for its height.
    pub fn expects_height(&self, sprite: &Sprite, ticks: u64) -> f64 {
        let seconds = ticks as f64 / self.world.setup.ticks_per_second;
        reflect(sprite.y + sprite.vy * seconds * self.speed_factor, sprite.from_y, sprite.to_y)
    }

    /// How long a flight takes to come down on a platform, if it gets that high. It starts in so many ticks, and
    /// its heights count from `base`.
    #[inline]
    pub fn ticks_to_land(&self, fall: &Fall, to: &Sprite, starts: u64, base: f64) -> Option<u64> {
        let down_to = |y: f64| fall.ticks_to(self.length(y - base));
        let latest = down_to(to.from_y)?;
        if to.from_y == to.to_y {
            return Some(latest);
        }
        // A fall is much faster than a platform, so one guess and one correction are near enough.
        let guess = down_to(self.expects_height(to, starts + latest))?;
        down_to(self.expects_height(to, starts + guess))
    }

    /// Whether it expects a platform to be there from so many ticks on, for as long as it needs to jump on.
    #[inline]
    pub fn expects_a_landing(&self, platform: &Sprite, ticks: u64, caution: f64) -> bool {
        let SpriteKind::Platform { blinking: Some(blinking), .. } = platform.what else {
            return true;
        };
        let stay = match self.world.jump {
            Jump::Bounce => 1,
            Jump::Button => 1 + self.ticks(2.0 * self.bot.reaction_seconds),
        };
        let doubt = (caution * DOUBT * ticks as f64) as u64;
        let first = ((ticks as f64 * self.speed_factor) as u64).saturating_sub(doubt);
        let into = (self.state.tick + u64::from(blinking.phase_ticks) + first)
            % u64::from(blinking.period_ticks);
        into + 2 * doubt + stay < blinking.solid_ticks.into()
    }

    /// How far from a platform's middle the player is still held.
    pub fn contact(&self, sprite: &Sprite) -> f64 {
        sprite.width.midpoint(self.world.setup.player_width)
    }

    pub fn length(&self, units: f64) -> Length {
        Length((units * self.world.scale as f64) as i64)
    }

    /// The room that it likes to have to spare: two deviations of its own steering, and two ticks.
    pub fn comfort(&self) -> f64 {
        let setup = &self.world.setup;
        2.0 * (self.bot.steering_seconds + 1.0 / setup.ticks_per_second) * setup.run_speed
    }

    /// How far off its aim is after going this far. A short correction is finer than a long run.
    pub fn error_over(&self, way: f64) -> f64 {
        self.error * (0.5 + 0.5 * (way.abs() / (0.3 * self.world.setup.run_speed)).min(1.0))
    }

    /// Whether an enemy beside the route patrols at these heights, anywhere on the way from `x`.
    pub fn meets_enemy(&self, x: f64, way: f64, heights: Range<f64>) -> bool {
        self.items.iter().any(|it| {
            let reach =
                (way.abs() + it.to_x - it.from_x + it.width + self.world.setup.player_width) / 2.0;
            matches!(it.what, SpriteKind::Enemy { crosses: false, walks: false, .. })
                && self.shortest(it.from_x.midpoint(it.to_x) - x - way / 2.0).abs() < reach
                && heights.contains(&it.y)
        })
    }

    #[inline]
    pub fn shortest(&self, way: f64) -> f64 {
        shortest(self.world, way)
    }
}

/// Whether it is an enemy that crosses the route or walks on it.
fn is_timed(sprite: &Sprite) -> bool {
    matches!(sprite.what, SpriteKind::Enemy { crosses, walks, .. } if crosses || walks)
}

/// Where something that turns at both ends of its path gets to.
fn reflect(x: f64, from: f64, to: f64) -> f64 {
    (if x > to {
        2.0 * to - x
    } else if x < from {
        2.0 * from - x
    } else {
        x
    })
    .max(from)
    .min(to)
}
