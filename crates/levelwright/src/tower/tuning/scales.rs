//! The sizes and speeds, whose defaults and limits follow from the physics.

use super::{Kind, Patrol, ramp, weight};
use crate::tower::Properties;
use crate::tower::frame::{Frame, GRAIN};
use crate::tower::generate::Reach;
use crate::tower::rules::{EnemyRules, PickupRules};
use crate::tower::setup::neat;
use crate::{Dial, Error, Result, Tunable};

pub(super) struct Scales<'a> {
    pub frame: &'a Frame,
    pub reach: &'a Reach,
}

impl Scales<'_> {
    fn dial(&self, key: &str, value: Tunable, most: f64) -> Result<Dial> {
        value.dial(key, 0.0..=most, self.frame.scale as f64 / GRAIN as f64)
    }

    pub fn length(&self, key: &str, value: Tunable, most: f64) -> Result<Dial> {
        let dial = self.dial(key, value, most)?;
        if dial.lowest() == 0 {
            return Err(Error::rules(key, format!("must be at least {}", self.frame.units(GRAIN))));
        }
        Ok(dial)
    }

    pub fn platform_width(&self, given: Option<Tunable>) -> Result<Dial> {
        let (frame, key) = (self.frame, "platform.width");
        let least = frame.units(2 * (self.reach.tolerance + GRAIN - frame.player_half));
        let usual = |players: f64| {
            let wanted = (players * frame.setup.player_width).min(0.4 * frame.setup.width);
            neat(wanted.max(1.1 * least)).min(frame.setup.width)
        };
        let dial = self.length(key, given.unwrap_or(ramp(usual(3.25), usual(1.5)).into()), 1e9)?;
        let [narrowest, widest] =
            [dial.lowest(), dial.highest()].map(|grains| grains.saturating_mul(GRAIN));
        if widest > frame.width {
            let (widest, world) = (frame.units(widest), frame.setup.width);
            return Err(Error::rules(
                key,
                format!("is {widest}, which is wider than the world's {world}"),
            ));
        }
        if frame.units(narrowest) < least {
            return Err(Error::rules(
                key,
                format!(
                    "is {}, but a player who runs at {} needs {least} to stop on within one input's \
                 window; widen it, or lower `margin.input_seconds`",
                    frame.units(narrowest),
                    frame.setup.run_speed
                ),
            ));
        }
        Ok(dial)
    }

    pub fn platform_height(&self, given: Option<Tunable>) -> Result<Dial> {
        let (frame, key) = (self.frame, "platform.height");
        let usual = neat(0.087 * frame.setup.jump_height);
        let dial = self.length(key, given.unwrap_or(usual.into()), 1e9)?;
        if dial.highest() > self.reach.highest_gap / GRAIN {
            return Err(Error::rules(
                key,
                format!(
                    "is {}, but a jump is {:.3} high and the highest safe one is {}; make platforms \
                 thinner or the jump higher",
                    frame.units(dial.highest().saturating_mul(GRAIN)),
                    frame.setup.jump_height,
                    frame.units(self.reach.highest_gap)
                ),
            ));
        }
        Ok(dial)
    }

    pub fn patrol(&self, table: &str, travel: Tunable, speed: Option<Tunable>) -> Result<Patrol> {
        let speed_of = |share: f64| neat(share * self.frame.setup.run_speed);
        let usual = Tunable::range(
            ramp(speed_of(0.1), speed_of(0.25)),
            ramp(speed_of(0.2), speed_of(0.45)),
        );
        let most = 1e4 * self.frame.setup.jump_height;
        Ok(Patrol {
            travel: self.dial(&format!("{table}.travel"), travel, neat(most))?,
            speed: self.length(&format!("{table}.speed"), speed.unwrap_or(usual), neat(most))?,
        })
    }

    fn kind<Extra>(
        &self,
        table: &str,
        (name, properties): (String, Properties),
        [given_weight, width, height]: [Option<Tunable>; 3],
        usual_size: f64,
        extra: Extra,
    ) -> Result<Kind<Extra>> {
        let setup = &self.frame.setup;
        let size = |key, given: Option<Tunable>, most: f64| {
            self.length(
                &format!("{table}.{key}"),
                given.unwrap_or(usual_size.min(most).into()),
                most,
            )
        };
        Ok(Kind {
            weight: weight(&format!("{table}.weight"), given_weight, 1.0.into())?,
            width: size("width", width, setup.width)?,
            height: size("height", height, setup.view_height)?,
            name,
            properties,
            extra,
        })
    }

    pub fn pickup(&self, rules: PickupRules) -> Result<Kind<Dial>> {
        let PickupRules { name, weight, width, height, points, properties } = rules;
        let (frame, table) = (self.frame, format!("pickups.{name}"));
        let points =
            points.unwrap_or(10.0.into()).dial(&format!("{table}.points"), -1e6..=1e6, 1.0)?;
        // The player moves in whole ticks, so cannot stop on every spot.
        let least = frame.units(2 * (self.reach.finest_stop + GRAIN - frame.player_half));
        let usual = neat((0.75 * frame.setup.player_width).max(1.1 * least));
        let kind = self.kind(&table, (name, properties), [weight, width, height], usual, points)?;
        if frame.units(kind.width.lowest() * GRAIN) < least {
            let problem = format!("must be at least {least}, or one tick's run could step over it");
            return Err(Error::rules(&format!("{table}.width"), problem));
        }
        Ok(kind)
    }

    pub fn enemy(&self, rules: EnemyRules) -> Result<Kind<Patrol>> {
        let EnemyRules { name, weight, width, height, travel, speed, properties } = rules;
        let (player, table) = (self.frame.setup.player_width, format!("enemies.{name}"));
        let travel = travel.unwrap_or(Tunable::range(0.0, neat(2.5 * player)));
        let patrol = self.patrol(&table, travel, speed)?;
        self.kind(&table, (name, properties), [weight, width, height], neat(player), patrol)
    }
}
