//! What one look at the screen takes in, errors and all.

use std::ops::Range;

use super::bot::Bot;
use super::feel::{Feel, stepped};
use super::plan::Plan;
use crate::tower::{
    Body, Edges, Footing, Layer, Length, PlatformKind, Sprite, SpriteKind, State, World,
};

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
    /// What it takes a platform's speed to be, as a share of the real one.
    pub speed_factor: f64,
    /// How far off its aim is after a long run.
    pub error: f64,
}

/// A platform that will hold.
#[derive(Clone, Copy)]
pub(super) struct Foothold<'a> {
    pub sprite: &'a Sprite,
    pub kind: PlatformKind,
    pub layer: Layer,
}

impl Glance<'_> {
    pub fn footing(&self) -> Footing {
        if self.state.standing { Footing::Ground } else { Footing::Air }
    }

    pub fn footholds(&self) -> impl DoubleEndedIterator<Item = Foothold<'_>> {
        self.platforms.iter().filter_map(|sprite| match sprite.what {
            SpriteKind::Platform { kind, layer, shaking: false, gone_ticks: None, .. } => {
                Some(Foothold { sprite, kind, layer })
            }
            _ => None,
        })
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

    /// Where it expects a platform to be in so many ticks.
    pub fn expects(&self, sprite: &Sprite, ticks: u64) -> f64 {
        let seconds = ticks as f64 / self.world.setup.ticks_per_second;
        reflect(sprite.x + sprite.vx * seconds * self.speed_factor, sprite.from_x, sprite.to_x)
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

    /// Whether an enemy patrols at these heights, anywhere on the way from `x`.
    pub fn meets_enemy(&self, x: f64, way: f64, heights: Range<f64>) -> bool {
        self.items.iter().any(|it| {
            let reach =
                (way.abs() + it.to_x - it.from_x + it.width + self.world.setup.player_width) / 2.0;
            matches!(it.what, SpriteKind::Enemy { .. })
                && self.shortest(it.from_x.midpoint(it.to_x) - x - way / 2.0).abs() < reach
                && heights.contains(&it.y)
        })
    }

    pub fn shortest(&self, way: f64) -> f64 {
        let setup = &self.world.setup;
        match setup.edges {
            Edges::Wrap if 2.0 * way.abs() > setup.width => way - setup.width.copysign(way),
            _ => way,
        }
    }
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
