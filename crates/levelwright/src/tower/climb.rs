//! One run up the tower: the simulation, fed with levels as the player rises.

use serde::Serialize;

use super::layout::{Layout, Path, Role};
use super::simulation::Simulation;
use super::{Ending, Events, Input, Layer, PlatformKind, Setup, Tower, generate};
use crate::{LAST_LEVEL, Place, Result};

/// The whole game, as a fixed-tick simulation. A front end forwards input and draws the scene.
///
/// ```
/// # use levelwright::{Rules, tower::*};
/// # let tower = Tower::new(Rules::from_toml(PRESET)?, 0)?;
/// let mut climb = tower.climb(1)?;
/// climb.step(Input { steer: Steer::Right, ..Input::default() });
/// assert!(climb.state().vx > 0.0);
/// # Ok::<(), levelwright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Climb {
    pub(super) tower: Tower,
    pub(super) simulation: Simulation,
    next_level: u64,
    ceiling: Ceiling,
    origin: i128,
    highest: i64,
}

/// What a replay finds above the last level whose rules its recording names.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ceiling {
    /// Levels made by this level's rules.
    RulesGoOn(u64),
    /// The real levels, without their pickups.
    NoPickups(u64),
}

impl Ceiling {
    pub const NONE: Self = Self::RulesGoOn(LAST_LEVEL);

    fn layout(self, tower: &Tower, level: u64) -> Layout {
        match self {
            Self::RulesGoOn(last) => {
                let (game, place) = tower.unchecked(level.min(last));
                generate::layout(game, Place { level, ..place })
            }
            Self::NoPickups(last) => {
                let mut layout = tower.layout(level);
                layout.items.retain(|item| level <= last || item.role == Role::Enemy);
                layout
            }
        }
    }
}

/// Where a run stands. Heights are measured from `origin`, which rises to keep them small.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record), uniffi(name = "ClimbState"))]
#[non_exhaustive]
pub struct State {
    /// The ticks since the run began: the clock of everything that moves.
    pub tick: u64,
    /// The player's centre.
    pub x: f64,
    /// The player's feet.
    pub y: f64,
    /// Units a second to the right.
    pub vx: f64,
    /// Units a second upward.
    pub vy: f64,
    /// Whether the player is standing on a platform.
    pub standing: bool,
    /// The layer that is solid now.
    pub front: Layer,
    /// The view's bottom edge.
    pub camera: f64,
    /// How far above the start `y` = 0 is.
    pub origin: f64,
    /// The highest level that the player has landed in.
    pub level: u64,
    /// The farthest above the start that the player has been.
    pub height: f64,
    /// How many pickups have been taken.
    pub pickups: u32,
    /// The pickups' points, and one for each of the player's own heights climbed.
    pub score: i64,
    /// What ended the run.
    pub ended: Option<Ending>,
}

/// What is on screen at one tick.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct Scene {
    /// The player and the camera.
    pub state: State,
    /// Platforms, then pickups and enemies, each from the lowest up.
    pub sprites: Vec<Sprite>,
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct Sprite {
    /// The same from tick to tick, and unique in the run.
    pub id: u32,
    /// Its centre at this tick.
    pub x: f64,
    /// The top of a platform, and the centre of anything else.
    pub y: f64,
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
    /// Units a second to the right.
    pub vx: f64,
    /// The left end of its centre's path.
    pub from_x: f64,
    /// The right end of its centre's path.
    pub to_x: f64,
    /// What it is.
    #[serde(flatten)]
    pub what: SpriteKind,
}

/// What a [`Sprite`] is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum SpriteKind {
    /// A platform.
    Platform {
        /// How it behaves.
        kind: PlatformKind,
        /// It is solid while this is the state's `front`.
        layer: Layer,
        /// The level that it belongs to.
        level: u64,
        /// Whether it is that level's entry.
        entry: bool,
        /// Whether it has been landed on and is about to drop.
        shaking: bool,
        /// The ticks since it dropped away, while it is gone.
        gone_ticks: Option<u64>,
    },
    /// A pickup that has not been taken.
    Pickup {
        /// The name of its kind.
        kind: String,
        /// It can be taken while this is the state's `front`.
        layer: Layer,
    },
    /// An enemy.
    Enemy {
        /// The name of its kind.
        kind: String,
    },
}

impl Tower {
    /// Starts a run on a level's entry.
    pub fn climb(&self, level: u64) -> Result<Climb> {
        self.climb_under(level, Ceiling::NONE)
    }

    pub(super) fn climb_under(&self, level: u64, ceiling: Ceiling) -> Result<Climb> {
        let frame = self.game_at(level)?.0.frame;
        let simulation = Simulation::new(frame, level, &self.layout(level));
        let mut climb = Climb {
            tower: self.clone(),
            simulation,
            next_level: level + 1,
            ceiling,
            origin: 0,
            highest: 0,
        };
        climb.load_ahead();
        Ok(climb)
    }
}

impl Climb {
    /// Plays one tick. Once the run has ended, nothing changes.
    #[inline]
    pub fn step(&mut self, input: Input) -> Events {
        let events = self.simulation.step(input);
        self.highest = self.highest.max(self.simulation.body.y);
        if self.runs_short() {
            let shift = self.simulation.camera.max(0);
            self.simulation.lower(shift);
            self.origin += i128::from(shift);
            self.highest -= shift;
            self.load_ahead();
        }
        events
    }

    /// The physics, world and player.
    pub fn setup(&self) -> Setup {
        self.simulation.frame.setup
    }

    /// Where the run stands.
    pub fn state(&self) -> State {
        let Simulation { frame, body, .. } = &self.simulation;
        let speed = |steps| frame.units(steps) * frame.setup.ticks_per_second;
        let height = self.origin + i128::from(self.highest);
        State {
            tick: self.simulation.tick,
            x: frame.units(body.x),
            y: frame.units(body.y),
            vx: speed(body.vx),
            vy: speed(body.vy),
            standing: self.simulation.standing.is_some(),
            front: self.simulation.front,
            camera: frame.units(self.simulation.camera),
            origin: self.origin as f64 / frame.scale as f64,
            level: self.simulation.level,
            height: height as f64 / frame.scale as f64,
            pickups: self.simulation.pickups,
            score: (height / i128::from(frame.player_height)) as i64 + self.simulation.points,
            ended: self.simulation.ended,
        }
    }

    /// The state, and everything in view or within a quarter of a view of it.
    pub fn scene(&self) -> Scene {
        let Simulation { frame, tick, camera, ledges, items, .. } = &self.simulation;
        let (low, high) = (camera - frame.view_height / 4, camera + frame.view_height * 5 / 4);
        let sprite = |id, path: &Path, [y, half_width, height]: [i64; 3], what| Sprite {
            id,
            x: frame.units(path.x_at(*tick)),
            y: frame.units(y),
            width: frame.units(2 * half_width),
            height: frame.units(height),
            vx: frame.units(path.x_at(tick + 1) - path.x_at(*tick)) * frame.setup.ticks_per_second,
            from_x: frame.units(path.left),
            to_x: frame.units(path.right),
            what,
        };
        let [first, end] = [low, high].map(|y| ledges.partition_point(|live| live.ledge.y < y));
        let platforms = ledges[first..end].iter().map(|live| {
            let ledge = &live.ledge;
            let what = SpriteKind::Platform {
                kind: ledge.kind,
                layer: ledge.layer,
                level: live.level,
                entry: ledge.spawn == 0,
                shaking: live.is_shaking(*tick),
                gone_ticks: live.gone_for(*tick),
            };
            sprite(live.id, &ledge.path, [ledge.y, ledge.half_width, ledge.height], what)
        });
        let others = items
            .iter()
            .filter(|live| live.item.top() > low && live.item.bottom < high)
            .map(|live| {
                let (item, tuning) = (&live.item, &self.tower.unchecked(live.level).0.tuning);
                let what = match item.role {
                    Role::Pickup { layer, .. } => {
                        SpriteKind::Pickup { kind: tuning.pickups[item.kind].name.clone(), layer }
                    }
                    Role::Enemy => {
                        SpriteKind::Enemy { kind: tuning.enemies[item.kind].name.clone() }
                    }
                };
                sprite(
                    live.id,
                    &item.path,
                    [item.bottom + item.height / 2, item.half_width, item.height],
                    what,
                )
            });
        let mut sprites = Vec::with_capacity(end - first + 4);
        sprites.extend(platforms);
        sprites.extend(others);
        Scene { state: self.state(), sprites }
    }

    /// The highest level that the player's head has been in.
    pub(super) fn highest_level_touched(&self) -> u64 {
        let Simulation { frame, ledges, level, .. } = &self.simulation;
        let passed =
            ledges.iter().take_while(|it| it.ledge.y <= self.highest + frame.player_height);
        passed.map(|live| live.level).fold(*level, u64::max)
    }

    #[inline]
    fn runs_short(&self) -> bool {
        self.simulation.top < self.simulation.camera + 2 * self.simulation.frame.view_height
    }

    fn load_ahead(&mut self) {
        while self.runs_short() {
            self.simulation
                .stack(self.next_level, &self.ceiling.layout(&self.tower, self.next_level));
            self.next_level += 1;
        }
    }
}
