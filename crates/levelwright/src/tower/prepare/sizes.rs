//! The sizes and speeds, whose defaults and limits follow from the physics.

use std::ops::RangeInclusive;

use super::keys::TowerRules;
use super::numbers::round_to_two_digits;

use crate::tower::movement::{Jump, Steering, World};
use crate::tower::place::generator_2::Limits;
use crate::tower::place::{CellDial, MILLION, Patrol, generator_1};
use crate::tower::units::{Cells, Length};
use crate::{Curve, Dial, Difficulty, Error, LevelRange, Result, Tunable};

/// What a generator's hops ask of the sizes.
pub(crate) struct Sizes<'a> {
    pub world: &'a World,
    difficulty: Difficulty,
    /// Where each list of weights must have one above 0.
    pub levels: LevelRange,
    /// About how far a high hop goes sideways.
    pub stride: Length,
    /// How far from their aim a late player may stop, which a platform must be wide enough for.
    stop_error: Length,
    /// The same for a player who lets go on the best tick, which a pickup must be wide enough for.
    perfect_stop_error: Length,
    /// The least that a platform's width is by default, and the most at the first level and the last.
    usual_widths: (f64, [f64; 2]),
    /// The most that an enemy's size is by default.
    pub usual_enemy: f64,
    widest: Length,
    thickest: Length,
}

impl<'a> Sizes<'a> {
    pub fn of_generator_1(
        world: &'a World,
        reach: &generator_1::Reach,
        rules: &TowerRules,
    ) -> Self {
        Self {
            world,
            difficulty: rules.difficulty.clone().unwrap_or_default(),
            levels: LevelRange::ALL,
            stride: reach.at_highest_gap,
            stop_error: reach.stop_error,
            perfect_stop_error: reach.perfect_stop_error,
            usual_widths: (1.1 * width_for(world, reach.stop_error), [0.4 * world.setup.width; 2]),
            usual_enemy: f64::INFINITY,
            widest: world.width,
            thickest: reach.highest_gap,
        }
    }

    pub fn of_generator_2(
        world: &'a World,
        limits: &Limits,
        rules: &TowerRules,
        levels: LevelRange,
    ) -> Self {
        Self {
            world,
            difficulty: rules.difficulty.clone().unwrap_or_default(),
            levels,
            stride: limits.stride * 2 / 5,
            stop_error: limits.least_tap * 11 / 20,
            perfect_stop_error: world.physics.run.air.speed.over_one_tick() / 2,
            // By default there is room to aim, and room for a pair of platforms or one and an enemy.
            usual_widths: (
                width_for(world, limits.tap * 4 / 5),
                [0.26, 0.18].map(|share| share * world.setup.width),
            ),
            usual_enemy: world.setup.width / 12.0,
            widest: world.width - 2 * limits.edge - 4 * Length::CELL,
            thickest: limits.highest_rise,
        }
    }

    /// A default that grows harder. Generator 1's does so until level 200, whatever the difficulty is.
    pub fn ramp(&self, easy: f64, hard: f64) -> Curve {
        match self.world.envelope {
            Some(_) => Curve::by_difficulty(easy, hard),
            None => Curve::new(easy, hard, 1..=200),
        }
    }

    pub fn dial(
        &self,
        key: &str,
        value: Tunable,
        allowed: RangeInclusive<f64>,
        scale: f64,
    ) -> Result<Dial> {
        value.dial_on(&self.difficulty, key, allowed, scale)
    }

    /// A chance, or any other share of a whole, in millionths.
    pub fn share(&self, key: &str, value: Tunable) -> Result<Dial> {
        self.dial(key, value, 0.0..=1.0, MILLION as f64)
    }

    /// How long a platform that falls stays solid, in milliseconds.
    pub fn hold_time(&self, key: &str, given: Option<Tunable>, usual: f64) -> Result<Dial> {
        let world = self.world;
        if world.jump == Jump::Bounce {
            return self.dial(key, given.unwrap_or(0.0.into()), 0.0..=600.0, 1000.0);
        }
        // Generator 2's jumps are fully held, and the button takes a tick to come up.
        let ticks = world.input_window_ticks + usize::from(world.envelope.is_some());
        let least = (ticks as f64 / world.setup.ticks_per_second * 1e3).ceil() / 1e3;
        self.dial(key, given.unwrap_or(least.max(usual).into()), least..=600.0, 1000.0).map_err(
            |error| {
                error.with_note("with a jump button, a platform must hold for one input's window")
            },
        )
    }

    pub fn weight(&self, key: &str, value: Tunable) -> Result<Dial> {
        self.dial(key, value, 0.0..=1e6, MILLION as f64)
    }

    pub fn cells(&self, key: &str, value: Tunable, most: f64) -> Result<CellDial> {
        self.dial(key, value, 0.0..=most, self.world.scale as f64 / Length::CELL.0 as f64)
            .map(CellDial)
    }

    pub fn length(&self, key: &str, value: Tunable, most: f64) -> Result<CellDial> {
        let dial = self.cells(key, value, most)?;
        if dial.lowest() == Cells(0) {
            return Err(Error::rules(
                key,
                format!("must be at least {}", self.world.in_units(Length::CELL)),
            ));
        }
        Ok(dial)
    }

    pub fn platform_width(&self, key: &str, given: Option<Tunable>) -> Result<CellDial> {
        let world = self.world;
        let (least, (usual_least, [first_most, last_most])) =
            (width_for(world, self.stop_error), self.usual_widths);
        let usual = |players: f64, most: f64| {
            let wanted = (players * world.setup.player_width).min(most);
            round_to_two_digits(wanted.max(usual_least)).min(world.in_units(self.widest))
        };
        let dial = self.length(
            key,
            given.unwrap_or(self.ramp(usual(3.25, first_most), usual(1.5, last_most)).into()),
            1e9,
        )?;
        let [narrowest, widest] = [dial.lowest(), dial.highest()].map(saturating_length);
        if widest > self.widest {
            let (widest, most, world) =
                (world.in_units(widest), world.in_units(self.widest), world.setup.width);
            let room = if most < world { format!("{most}, the room in ") } else { String::new() };
            return Err(Error::rules(
                key,
                format!("is {widest}, which is wider than {room}the world's {world}"),
            ));
        }
        if world.in_units(narrowest) < least {
            let could_tilt = world.movement.is_some() && world.steering() == Steering::Keys;
            let way_out = if could_tilt {
                "set `physics.steering = \"analogue\"` if the player can steer gently, "
            } else {
                ""
            };
            return Err(Error::rules(
                key,
                format!(
                    "is {}, but a player who runs at {} needs {least} to stop on within one input's \
                 window; widen it, {way_out}or lower `margin.input_seconds`",
                    world.in_units(narrowest),
                    world.setup.run_speed
                ),
            ));
        }
        Ok(dial)
    }

    pub fn platform_height(&self, key: &str, given: Option<Tunable>) -> Result<CellDial> {
        let world = self.world;
        let usual = round_to_two_digits(0.087 * world.setup.jump_height);
        let dial = self.length(key, given.unwrap_or(usual.into()), 1e9)?;
        if dial.highest() > self.thickest.cells() {
            return Err(Error::rules(
                key,
                format!(
                    "is {}, but a jump is {:.3} high so it can be {} at most; make platforms \
                 thinner or the jump higher",
                    world.in_units(saturating_length(dial.highest())),
                    world.setup.jump_height,
                    world.in_units(self.thickest)
                ),
            ));
        }
        Ok(dial)
    }

    pub fn patrol(&self, table: &str, travel: Tunable, speed: Option<Tunable>) -> Result<Patrol> {
        let speed_of = |share: f64| round_to_two_digits(share * self.world.setup.run_speed);
        let usual = Tunable::range(
            self.ramp(speed_of(0.1), speed_of(0.25)),
            self.ramp(speed_of(0.2), speed_of(0.45)),
        );
        let most = 1e4 * self.world.setup.jump_height;
        Ok(Patrol {
            travel: self.cells(&format!("{table}.travel"), travel, round_to_two_digits(most))?,
            speed: self.length(
                &format!("{table}.speed"),
                speed.unwrap_or(usual),
                round_to_two_digits(most),
            )?,
        })
    }

    /// The least width of a pickup: the player moves in whole ticks, so cannot stop on every spot.
    pub fn narrowest_pickup(&self) -> f64 {
        width_for(self.world, self.perfect_stop_error)
    }
}

/// The width that a player still touches when they are `error` from its middle.
fn width_for(world: &World, error: Length) -> f64 {
    world.in_units(2 * (error + Length::CELL - world.player_half_width))
}

/// For a number that has not been bounded yet.
fn saturating_length(cells: Cells) -> Length {
    Length(cells.0.saturating_mul(Length::CELL.0))
}
