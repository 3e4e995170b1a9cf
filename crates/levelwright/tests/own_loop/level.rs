//! "A level": the JSON, and the clock.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Level {
    pub height: f32,
    pub setup: Setup,
    pub movement: Option<Movement>,
    pub platforms: Vec<Thing>,
    pub pickups: Vec<Thing>,
    pub enemies: Vec<Thing>,
}

#[derive(Deserialize)]
pub struct Setup {
    pub ticks_per_second: f32,
    pub gravity: f32,
    pub fall_gravity: f32,
    pub max_fall_speed: Option<f32>,
    pub jump_speed: f32,
    pub run_speed: f32,
    pub run_acceleration: Option<f32>,
    pub integrator: String,
    pub jump: String,
    pub width: f32,
    pub edges: String,
    pub view_height: f32,
    pub camera_height: f32,
    pub layers: usize,
    pub player_width: f32,
    pub player_height: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Movement {
    pub ground: Running,
    pub air: Running,
    pub rest_speed: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Running {
    pub speed: f32,
    pub speed_up: Option<Rate>,
    pub coast: Option<Rate>,
    pub turn: Option<Rate>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Rate {
    pub acceleration: f32,
    pub drag: f32,
}

/// A platform, a pickup or an enemy.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Thing {
    pub id: u32,
    pub level: u64,
    x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    layer: String,
    pub method: String,
    motion: Option<Motion>,
    pub vertical_motion: Option<VerticalMotion>,
    pub blinking: Option<Blinking>,
    pub falling: Option<Falling>,
    pub launch_speed: Option<f32>,
    pub decoy: bool,
    pub boost: Option<Boost>,
    pub stomp_speed: Option<f32>,
    pub crosses: bool,
    pub walks: bool,
}

#[derive(Deserialize)]
struct Motion {
    from_x: f32,
    to_x: f32,
    #[serde(flatten)]
    cycle: Cycle,
}

#[derive(Deserialize)]
pub struct VerticalMotion {
    pub travel: f32,
    #[serde(flatten)]
    cycle: Cycle,
}

#[derive(Deserialize)]
pub struct Blinking {
    solid_ticks: u32,
    #[serde(flatten)]
    cycle: Cycle,
}

#[derive(Deserialize)]
pub struct Falling {
    pub hold_ticks: u32,
    pub return_ticks: Option<u32>,
}

#[derive(Deserialize)]
pub struct Boost {
    pub speed: f32,
    pub ticks: u32,
}

#[derive(Deserialize)]
struct Cycle {
    period_ticks: u32,
    phase_ticks: u32,
}

impl Level {
    /// All the levels as one, with `y` from the lowest floor.
    pub fn stack(levels: impl Iterator<Item = Self>) -> Self {
        let add = |mut all: Self, next: Self| {
            let raised = |it: Thing| Thing { y: all.height + it.y, ..it };
            all.platforms.extend(next.platforms.into_iter().map(raised));
            all.pickups.extend(next.pickups.into_iter().map(raised));
            all.enemies.extend(next.enemies.into_iter().map(raised));
            Self { height: all.height + next.height, ..all }
        };
        levels.reduce(add).unwrap()
    }

    /// Generator 1's setup says it all.
    pub fn movement(&self) -> Movement {
        self.movement.unwrap_or_else(|| {
            let rate = self.setup.run_acceleration.map(|it| Rate { acceleration: it, drag: 0.0 });
            let run =
                Running { speed: self.setup.run_speed, speed_up: rate, coast: rate, turn: rate };
            Movement { ground: run, air: run, rest_speed: 0.0 }
        })
    }
}

impl Thing {
    pub fn is_back(&self) -> bool {
        self.layer == "back"
    }

    pub fn x_at(&self, tick: u32) -> f32 {
        let along = |it: &Motion| it.from_x + (it.to_x - it.from_x) * (1.0 - it.cycle.away(tick));
        self.motion.as_ref().map_or(self.x, along)
    }

    pub fn top_at(&self, tick: u32) -> f32 {
        self.y - self.vertical_motion.as_ref().map_or(0.0, |it| it.travel * it.cycle.away(tick))
    }

    pub fn is_blinked_out(&self, tick: u32) -> bool {
        self.blinking.as_ref().is_some_and(|it| it.cycle.ticks_in(tick) >= it.solid_ticks)
    }
}

impl Cycle {
    fn ticks_in(&self, tick: u32) -> u32 {
        (tick + self.phase_ticks) % self.period_ticks
    }

    fn away(&self, tick: u32) -> f32 {
        (2.0 * self.ticks_in(tick) as f32 / self.period_ticks as f32 - 1.0).abs()
    }
}
