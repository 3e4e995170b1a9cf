//! What can change from level to level: checked, with defaults filled in, in integers.

use std::collections::BTreeSet;

use serde::Serialize;

use super::frame::{Frame, GRAIN};
use super::generate::Reach;
use super::rules::{EnemyRules, PickupRules, TowerRules, WeightRules};
use super::setup::neat;
use super::{Jump, Properties};
use crate::{Curve, Dial, Error, Result, Tunable};

/// Shares, chances and weights are counted in millionths.
pub(super) const WHOLE: i64 = 1_000_000;

const MAX_KINDS: usize = 100;

/// Lengths are in grains, speeds in grains a second and times in milliseconds.
#[derive(Debug, Serialize)]
pub(super) struct Tuning {
    pub platform_width: Dial,
    pub platform_height: Dial,
    pub level_height: Dial,
    pub gap: Dial,
    pub sideways: Dial,
    pub swap_chance: Dial,
    pub fork_chance: Dial,
    pub run_length: Dial,
    pub pickup_chance: Dial,
    pub enemy_chance: Dial,
    /// In the order of `Method::ALL`.
    pub weights: [Dial; 5],
    pub hold_time: Dial,
    pub return_time: Option<Dial>,
    pub patrol: Patrol,
    pub pickups: Vec<Kind<Dial>>,
    pub enemies: Vec<Kind<Patrol>>,
}

#[derive(Debug, Serialize)]
pub(super) struct Patrol {
    pub travel: Dial,
    pub speed: Dial,
}

/// A kind of pickup, with its points, or of enemy, with its patrol.
#[derive(Debug, Serialize)]
pub(super) struct Kind<Extra> {
    pub name: String,
    pub weight: Dial,
    pub width: Dial,
    pub height: Dial,
    pub extra: Extra,
    #[serde(skip)]
    pub properties: Properties,
}

impl Tuning {
    pub fn new(rules: TowerRules, frame: &Frame, reach: &Reach) -> Result<Self> {
        let TowerRules { platform, level, spawn, falling, moving, pickups, enemies, .. } = rules;
        let scales = Scales { frame, reach };
        let setup = &frame.setup;
        let share = |key, given: Option<Tunable>, usual: Tunable| {
            given.unwrap_or(usual).dial(key, 0.0..=1.0, WHOLE as f64)
        };
        let time = |key, given: Option<Tunable>, usual: f64, least| {
            given.unwrap_or(usual.into()).dial(key, least..=600.0, 1000.0)
        };
        // A button's window has to fit in the time that a falling platform holds.
        let window = frame.window as f64 / setup.ticks_per_second;
        let least_hold = if setup.jump == Jump::Button { (window * 1e3).ceil() / 1e3 } else { 0.0 };
        let usual_hold = if setup.jump == Jump::Button { least_hold.max(0.4) } else { 0.0 };
        let return_time = time("falling.return_seconds", falling.return_seconds, 2.5, 0.1)?;
        let views = |count: f64| neat(count * setup.view_height.min(5.0 * setup.jump_height));
        let stride = frame.units(reach.least);
        Ok(Self {
            platform_width: scales.platform_width(platform.width)?,
            platform_height: scales.platform_height(platform.height)?,
            level_height: scales.length(
                "level.height",
                level.height.unwrap_or(ramp(views(4.0), views(5.0)).into()),
                neat(100.0 * setup.jump_height),
            )?,
            gap: share("spawn.gap", spawn.gap, Tunable::range(ramp(0.2, 0.7), ramp(0.7, 1.0)))?,
            sideways: share(
                "spawn.sideways",
                spawn.sideways,
                Tunable::range(ramp(0.2, 0.4), ramp(0.8, 1.0)),
            )?,
            swap_chance: share("spawn.swap_chance", spawn.swap_chance, ramp(0.42, 0.55).into())?,
            fork_chance: share("spawn.fork_chance", spawn.fork_chance, 0.2.into())?,
            run_length: (spawn.run_length.unwrap_or(Tunable::range(3.0, 4.0))).dial(
                "spawn.run_length",
                2.0..=20.0,
                1.0,
            )?,
            pickup_chance: share("spawn.pickup_chance", spawn.pickup_chance, 0.15.into())?,
            enemy_chance: share("spawn.enemy_chance", spawn.enemy_chance, ramp(0.02, 0.18).into())?,
            weights: method_weights(spawn.weights)?,
            hold_time: time("falling.hold_seconds", falling.hold_seconds, usual_hold, least_hold)?,
            return_time: falling.returns.unwrap_or(true).then_some(return_time),
            patrol: scales.patrol(
                "moving",
                moving.travel.unwrap_or(Tunable::range(neat(0.7 * stride), neat(1.1 * stride))),
                moving.speed,
            )?,
            pickups: kinds("pickups", pickups, |rules| scales.pickup(rules))?,
            enemies: kinds("enemies", enemies, |rules| scales.enemy(rules))?,
        })
    }
}

/// The built-in difficulty rises until level 200.
fn ramp(from: f64, to: f64) -> Curve {
    Curve::new(from, to, 1..=200)
}

fn weight(key: &str, given: Option<Tunable>, usual: Tunable) -> Result<Dial> {
    given.unwrap_or(usual).dial(key, 0.0..=1e6, WHOLE as f64)
}

fn method_weights(rules: WeightRules) -> Result<[Dial; 5]> {
    let weights = [
        weight("spawn.weights.single", rules.single, ramp(30.0, 1.0).into())?,
        weight("spawn.weights.pair", rules.pair, ramp(35.0, 0.5).into())?,
        weight("spawn.weights.run", rules.run, ramp(30.0, 0.5).into())?,
        weight("spawn.weights.falling", rules.falling, ramp(2.0, 49.0).into())?,
        weight("spawn.weights.moving", rules.moving, ramp(3.0, 49.0).into())?,
    ];
    refuse_all_zero("spawn.weights", &weights)?;
    Ok(weights)
}

fn refuse_all_zero(key: &str, weights: &[Dial]) -> Result<()> {
    let all_zero = |&level: &u64| weights.iter().all(|weight| *weight.at(level).start() == 0);
    match weights.iter().flat_map(Dial::corners).filter(all_zero).min() {
        Some(level) => Err(Error::rules(
            key,
            format!("can all be 0 at level {level}; keep one weight above 0"),
        )),
        None => Ok(()),
    }
}

fn kinds<R, Extra>(
    key: &str,
    rules: Vec<R>,
    resolve: impl Fn(R) -> Result<Kind<Extra>>,
) -> Result<Vec<Kind<Extra>>> {
    if rules.len() > MAX_KINDS {
        return Err(Error::rules(
            key,
            format!("has {} kinds, over the limit of {MAX_KINDS}", rules.len()),
        ));
    }
    let kinds = rules.into_iter().map(resolve).collect::<Result<Vec<_>>>()?;
    let mut names = BTreeSet::new();
    for Kind { name, .. } in &kinds {
        let is_plain =
            (1..=100).contains(&name.chars().count()) && !name.contains(char::is_control);
        if !is_plain || !names.insert(name.to_lowercase()) {
            let problem = format!(
                "has the name `{:.100}`; give each kind its own, of 1 to 100 letters",
                name.escape_debug().to_string()
            );
            return Err(Error::rules(key, problem));
        }
    }
    refuse_all_zero(key, &kinds.iter().map(|kind| kind.weight).collect::<Vec<_>>())?;
    Ok(kinds)
}

/// Resolves the values whose defaults and limits follow from the physics.
struct Scales<'a> {
    frame: &'a Frame,
    reach: &'a Reach,
}

impl Scales<'_> {
    fn dial(&self, key: &str, value: Tunable, most: f64) -> Result<Dial> {
        value.dial(key, 0.0..=most, self.frame.scale as f64 / GRAIN as f64)
    }

    fn length(&self, key: &str, value: Tunable, most: f64) -> Result<Dial> {
        let dial = self.dial(key, value, most)?;
        if dial.lowest() == 0 {
            return Err(Error::rules(key, format!("must be at least {}", self.frame.units(GRAIN))));
        }
        Ok(dial)
    }

    fn platform_width(&self, given: Option<Tunable>) -> Result<Dial> {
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

    fn platform_height(&self, given: Option<Tunable>) -> Result<Dial> {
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

    fn patrol(&self, table: &str, travel: Tunable, speed: Option<Tunable>) -> Result<Patrol> {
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

    fn pickup(&self, rules: PickupRules) -> Result<Kind<Dial>> {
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

    fn enemy(&self, rules: EnemyRules) -> Result<Kind<Patrol>> {
        let EnemyRules { name, weight, width, height, travel, speed, properties } = rules;
        let (player, table) = (self.frame.setup.player_width, format!("enemies.{name}"));
        let travel = travel.unwrap_or(Tunable::range(0.0, neat(2.5 * player)));
        let patrol = self.patrol(&table, travel, speed)?;
        self.kind(&table, (name, properties), [weight, width, height], neat(player), patrol)
    }
}
