//! The sizes and speeds, whose defaults and limits follow from the physics.

use super::keys::{EnemyRules, PickupRules};
use super::numbers::{ramp, round_to_two_digits, weight};
use crate::tower::level::Properties;
use crate::tower::movement::World;
use crate::tower::place::{CellDial, ItemKind, Patrol, Reach};
use crate::tower::units::{Cells, Length};
use crate::{Dial, Error, Result, Tunable};

pub(crate) struct Sizes<'a> {
    pub world: &'a World,
    pub reach: &'a Reach,
}

impl Sizes<'_> {
    fn dial(&self, key: &str, value: Tunable, most: f64) -> Result<CellDial> {
        value.dial(key, 0.0..=most, self.world.scale as f64 / Length::CELL.0 as f64).map(CellDial)
    }

    pub fn length(&self, key: &str, value: Tunable, most: f64) -> Result<CellDial> {
        let dial = self.dial(key, value, most)?;
        if dial.lowest() == Cells(0) {
            return Err(Error::rules(
                key,
                format!("must be at least {}", self.world.in_units(Length::CELL)),
            ));
        }
        Ok(dial)
    }

    pub fn platform_width(&self, given: Option<Tunable>) -> Result<CellDial> {
        let (world, key) = (self.world, "platform.width");
        let least =
            world.in_units(2 * (self.reach.stop_error + Length::CELL - world.player_half_width));
        let usual = |players: f64| {
            let wanted = (players * world.setup.player_width).min(0.4 * world.setup.width);
            round_to_two_digits(wanted.max(1.1 * least)).min(world.setup.width)
        };
        let dial = self.length(key, given.unwrap_or(ramp(usual(3.25), usual(1.5)).into()), 1e9)?;
        let [narrowest, widest] = [dial.lowest(), dial.highest()].map(saturating_length);
        if widest > world.width {
            let (widest, world) = (world.in_units(widest), world.setup.width);
            return Err(Error::rules(
                key,
                format!("is {widest}, which is wider than the world's {world}"),
            ));
        }
        if world.in_units(narrowest) < least {
            return Err(Error::rules(
                key,
                format!(
                    "is {}, but a player who runs at {} needs {least} to stop on within one input's \
                 window; widen it, or lower `margin.input_seconds`",
                    world.in_units(narrowest),
                    world.setup.run_speed
                ),
            ));
        }
        Ok(dial)
    }

    pub fn platform_height(&self, given: Option<Tunable>) -> Result<CellDial> {
        let (world, key) = (self.world, "platform.height");
        let usual = round_to_two_digits(0.087 * world.setup.jump_height);
        let dial = self.length(key, given.unwrap_or(usual.into()), 1e9)?;
        if dial.highest() > self.reach.highest_gap.cells() {
            return Err(Error::rules(
                key,
                format!(
                    "is {}, but a jump is {:.3} high and the highest safe one is {}; make platforms \
                 thinner or the jump higher",
                    world.in_units(saturating_length(dial.highest())),
                    world.setup.jump_height,
                    world.in_units(self.reach.highest_gap)
                ),
            ));
        }
        Ok(dial)
    }

    pub fn patrol(&self, table: &str, travel: Tunable, speed: Option<Tunable>) -> Result<Patrol> {
        let speed_of = |share: f64| round_to_two_digits(share * self.world.setup.run_speed);
        let usual = Tunable::range(
            ramp(speed_of(0.1), speed_of(0.25)),
            ramp(speed_of(0.2), speed_of(0.45)),
        );
        let most = 1e4 * self.world.setup.jump_height;
        Ok(Patrol {
            travel: self.dial(&format!("{table}.travel"), travel, round_to_two_digits(most))?,
            speed: self.length(
                &format!("{table}.speed"),
                speed.unwrap_or(usual),
                round_to_two_digits(most),
            )?,
        })
    }

    fn kind<Extra>(
        &self,
        table: &str,
        (name, properties): (String, Properties),
        [given_weight, width, height]: [Option<Tunable>; 3],
        usual_size: f64,
        extra: Extra,
    ) -> Result<ItemKind<Extra>> {
        let setup = &self.world.setup;
        let size = |key, given: Option<Tunable>, most: f64| {
            self.length(
                &format!("{table}.{key}"),
                given.unwrap_or(usual_size.min(most).into()),
                most,
            )
        };
        Ok(ItemKind {
            weight: weight(&format!("{table}.weight"), given_weight, 1.0.into())?,
            width: size("width", width, setup.width)?,
            height: size("height", height, setup.view_height)?,
            name,
            properties,
            extra,
        })
    }

    pub fn pickup(&self, rules: PickupRules) -> Result<ItemKind<Dial>> {
        let PickupRules { name, weight, width, height, points, properties } = rules;
        let (world, table) = (self.world, format!("pickups.{name}"));
        let points =
            points.unwrap_or(10.0.into()).dial(&format!("{table}.points"), -1e6..=1e6, 1.0)?;
        // The player moves in whole ticks, so cannot stop on every spot.
        let least = world
            .in_units(2 * (self.reach.perfect_stop_error + Length::CELL - world.player_half_width));
        let usual = round_to_two_digits((0.75 * world.setup.player_width).max(1.1 * least));
        let kind = self.kind(&table, (name, properties), [weight, width, height], usual, points)?;
        if world.in_units(kind.width.lowest().length()) < least {
            let problem = format!("must be at least {least}, or one tick's run could step over it");
            return Err(Error::rules(&format!("{table}.width"), problem));
        }
        Ok(kind)
    }

    pub fn enemy(&self, rules: EnemyRules) -> Result<ItemKind<Patrol>> {
        let EnemyRules { name, weight, width, height, travel, speed, properties } = rules;
        let (player, table) = (self.world.setup.player_width, format!("enemies.{name}"));
        let travel = travel.unwrap_or(Tunable::range(0.0, round_to_two_digits(2.5 * player)));
        let patrol = self.patrol(&table, travel, speed)?;
        self.kind(
            &table,
            (name, properties),
            [weight, width, height],
            round_to_two_digits(player),
            patrol,
        )
    }
}

/// For a number that has not been bounded yet.
fn saturating_length(cells: Cells) -> Length {
    Length(cells.0.saturating_mul(Length::CELL.0))
}
