//! A piece's platforms, pickups and enemies, in integers. What they leave out is read as at level 1, so that a
//! piece is the same wherever it turns up, and one proof serves.

use super::piece_keys::{PieceEnemyRules, PiecePickupRules, PiecePlatformRules, PieceRules};
use super::sizes::Sizes;
use crate::error::suggest;
use crate::order::sort_by_key;
use crate::tower::level::{
    Blinking, ExactItem, ExactLevel, ExactMotion, ExactPlatform, Falling, Label, Layer, Method,
    PLAIN, Roaming, Role,
};
use crate::tower::place::{CellDial, ItemKind, Tuning, patrol};
use crate::tower::units::{Cells, Length};
use crate::{Dial, Draws, Error, Result};

/// The level at which a kind's dials are read.
const LEVEL: u64 = 1;
/// No number in a piece is more than this many jumps.
const MOST_JUMPS: f64 = 1_000.0;

pub(super) struct Objects<'a> {
    pub table: &'a str,
    pub tuning: &'a Tuning,
    pub sizes: &'a Sizes<'a>,
}

/// What is wrong with an object, as the end of a sentence.
type Problem = String;

impl Objects<'_> {
    /// The level has the piece's lowest platform at `y` = 0, and as yet no exit. With it come the
    /// numbers that its platforms, items and decoys have in the file.
    pub fn read(&self, rules: &PieceRules) -> Result<(ExactLevel, [Vec<u32>; 3])> {
        let mut platforms =
            self.each(("platforms", "platform"), &rules.platforms, |it| self.platform(it))?;
        sort_by_key(&mut platforms, |((platform, is_decoy), _)| {
            platform.y.0 + i64::from(*is_decoy) * (i64::MAX / 2)
        });
        let decoys = platforms.split_off(platforms.partition_point(|((_, is_decoy), _)| !is_decoy));
        let [sound, unsound] =
            [&platforms, &decoys].map(|all| Vec::from_iter(all.iter().map(|it| it.0.0)));
        let Some(floor) = sound.first().map(|it| it.y) else {
            return Err(Error::rules(
                &format!("{}.platforms", self.table),
                "needs at least one platform that is not a decoy",
            ));
        };
        let mut items =
            self.each(("pickups", "pickup"), &rules.pickups, |it| self.pickup(it, &sound))?;
        let mut enemies =
            self.each(("enemies", "enemy"), &rules.enemies, |it| self.enemy(it, &sound))?;
        for list in [&mut items, &mut enemies] {
            sort_by_key(list, |(item, _)| item.bottom.0);
        }
        items.append(&mut enemies);

        let [sound, unsound] = [sound, unsound].map(|all| {
            Vec::from_iter(all.into_iter().map(|it| ExactPlatform { y: it.y - floor, ..it }))
        });
        let lowered = items.iter().map(|(it, _)| ExactItem { bottom: it.bottom - floor, ..*it });
        let level = ExactLevel {
            platforms: sound,
            decoys: unsound,
            items: lowered.collect(),
            ..ExactLevel::default()
        };
        let [platforms, decoys] =
            [platforms, decoys].map(|all| all.iter().map(|it| it.1).collect());
        Ok((level, [platforms, items.iter().map(|it| it.1).collect(), decoys]))
    }

    fn each<Written, Exact>(
        &self,
        (list, noun): (&str, &str),
        written: &[Written],
        read: impl Fn(&Written) -> Result<Exact, Problem>,
    ) -> Result<Vec<(Exact, u32)>> {
        let key = format!("{}.{list}", self.table);
        let each = written.iter().zip(1..).map(|(it, number)| match read(it) {
            Ok(exact) => Ok((exact, number)),
            Err(problem) => {
                Err(Error::rules(&key, format!("has a fault in {noun} {number}: {problem}")))
            }
        });
        each.collect()
    }

    /// It also says whether the platform is a decoy.
    fn platform(&self, rules: &PiecePlatformRules) -> Result<(ExactPlatform, bool), Problem> {
        let tuning = self.tuning;
        let name = rules.kind.as_ref().filter(|name| !name.eq_ignore_ascii_case(PLAIN));
        let own = name
            .map(|name| index_of(name, tuning.platforms.iter().map(|it| &it.label)))
            .transpose()?;
        let kind = own.map(|own| &tuning.platforms[own]);
        let width = self.size(
            "width",
            rules.width,
            kind.and_then(|it| it.width.as_ref()).unwrap_or(&tuning.platform_width),
        )?;
        let height = self.size(
            "height",
            rules.height,
            kind.and_then(|it| it.height.as_ref()).unwrap_or(&tuning.platform_height),
        )?;
        let (speed, phase) = (
            self.size("speed", rules.speed, kind.map_or(&tuning.patrol.speed, |it| &it.speed))?,
            share(rules.phase)?,
        );
        let travel = self.travel("travel", rules.travel, kind.and_then(|it| it.travel.as_ref()))?;
        let vertical = self.travel(
            "vertical_travel",
            rules.vertical_travel,
            kind.and_then(|it| it.vertical_travel.as_ref()),
        )?;

        let ticks =
            |time: &Dial| self.sizes.world.setup.whole_ticks(time.middle(LEVEL) as f64 / 1000.0);
        let (own_hold, is_decoy) =
            (kind.and_then(|it| it.hold_milliseconds.as_ref()), kind.is_some_and(|it| it.is_decoy));
        let falling =
            (rules.crumbles.unwrap_or(own_hold.is_some()) && !is_decoy).then(|| Falling {
                hold_ticks: ticks(own_hold.unwrap_or(&tuning.hold_milliseconds)),
                return_ticks: tuning.return_milliseconds.as_ref().map(ticks),
            });
        let blinking = kind.and_then(|it| it.blink_milliseconds.as_ref()).map(|[on, off]| {
            let period_ticks = ticks(on) + ticks(off);
            Blinking {
                solid_ticks: ticks(on),
                period_ticks,
                phase_ticks: into(period_ticks, phase),
            }
        });
        let platform = ExactPlatform {
            motion: self.path(self.length("x", rules.x)?, travel, speed, phase),
            layer: rules.layer.unwrap_or(Layer::Front),
            method: Method::Piece,
            falling,
            own: own.map(|own| own as u8),
            launch: kind.and_then(|it| it.launch),
            blinking,
            bob: self.path(-(vertical / 2).on_grid(), vertical, speed, phase),
            ..ExactPlatform::plain(Length::ZERO, self.length("y", rules.y)?, width / 2, height)
        };
        Ok((platform.with_its_kind(), is_decoy))
    }

    fn pickup(
        &self,
        rules: &PiecePickupRules,
        platforms: &[ExactPlatform],
    ) -> Result<ExactItem, Problem> {
        let item = self.item(&self.tuning.pickups, rules.kind.as_ref(), [rules.x, rules.y])?;
        let points = self.tuning.pickups[item.kind].extra.points.middle(LEVEL) as i32;
        let under = platform_under(&item, platforms, rules.layer);
        let layer = rules.layer.or(under.map(|it| it.layer)).unwrap_or(Layer::Front);
        let item = ExactItem { role: Role::Pickup { layer, points }, ..item };
        Ok(under.map_or(item, |it| ExactItem {
            motion: it.motion.moved(item.motion.left - it.motion.middle()),
            bottom: it.y,
            ..item
        }))
    }

    fn enemy(
        &self,
        rules: &PieceEnemyRules,
        platforms: &[ExactPlatform],
    ) -> Result<ExactItem, Problem> {
        let item = self.item(&self.tuning.enemies, rules.kind.as_ref(), [rules.x, rules.y])?;
        let kind = &self.tuning.enemies[item.kind].extra;
        let (travel, speed) = (
            self.travel("travel", rules.travel, None)?,
            self.size("speed", rules.speed, &kind.patrol.speed)?,
        );
        let under =
            platform_under(&item, platforms, None).filter(|_| kind.roaming == Roaming::Walks);
        let motion = self.path(item.motion.left, travel, speed, share(rules.phase)?);
        Ok(ExactItem {
            motion,
            bottom: under.map_or(item.bottom, |it| it.y),
            roaming: kind.roaming,
            ..item
        })
    }

    fn item<Extra>(
        &self,
        kinds: &[ItemKind<Extra>],
        name: Option<&String>,
        [x, y]: [f64; 2],
    ) -> Result<ExactItem, Problem> {
        let index = name.map_or(Ok(0), |name| index_of(name, kinds.iter().map(|it| &it.label)))?;
        let kind = kinds.get(index).ok_or("the rules have no kind for it; add one")?;
        let [width, height] = [&kind.width, &kind.height].map(middle);
        Ok(ExactItem {
            motion: ExactMotion::still(self.length("x", x)?),
            bottom: self.length("y", y)? - height / 2,
            half_width: width / 2,
            height,
            kind: index,
            role: Role::Enemy,
            throw: kind.throw,
            roaming: Roaming::Aside,
        })
    }

    fn path(&self, middle: Length, travel: Length, each_second: Length, phase: f64) -> ExactMotion {
        let sweep = (travel / 2).on_grid();
        if sweep == Length::ZERO {
            return ExactMotion::still(middle);
        }
        let motion =
            patrol(self.sizes.world, middle, sweep, each_second.cells(), Draws::from_bits(0));
        ExactMotion { phase: into(motion.period, phase), ..motion }
    }

    fn length(&self, key: &str, units: f64) -> Result<Length, Problem> {
        let world = self.sizes.world;
        match units.abs() <= MOST_JUMPS * world.setup.jump_height {
            true => {
                Ok(Cells((units * world.scale as f64 / Length::CELL.0 as f64).round() as i64)
                    .length())
            }
            false => Err(format!(
                "its `{key}` is {units}, which is over {MOST_JUMPS} jumps; use the units of these rules"
            )),
        }
    }

    fn size(&self, key: &str, given: Option<f64>, usual: &CellDial) -> Result<Length, Problem> {
        let Some(units) = given else { return Ok(middle(usual)) };
        let size = Some(self.length(key, units)?).filter(|&it| it > Length::ZERO);
        size.ok_or_else(|| format!("its `{key}` is {units}, but must be above 0"))
    }

    fn travel(
        &self,
        key: &str,
        given: Option<f64>,
        usual: Option<&CellDial>,
    ) -> Result<Length, Problem> {
        match given {
            Some(units) if units < 0.0 => {
                Err(format!("its `{key}` is {units}, but is a length, with no direction"))
            }
            Some(units) => self.length(key, units),
            None => Ok(usual.map(middle).unwrap_or_default()),
        }
    }
}

fn middle(dial: &CellDial) -> Length {
    Cells(dial.0.middle(LEVEL)).length()
}

fn share(phase: Option<f64>) -> Result<f64, Problem> {
    let phase = phase.unwrap_or(0.0);
    (0.0..=1.0)
        .contains(&phase)
        .then_some(phase)
        .ok_or_else(|| format!("its `phase` is {phase}, but must be from 0 to 1"))
}

/// The tick that is a share of the way into a period.
fn into(period: u32, share: f64) -> u32 {
    (f64::from(period) * share).round() as u32 % period
}

fn index_of<'a>(name: &str, kinds: impl Iterator<Item = &'a Label>) -> Result<usize, Problem> {
    let names = Vec::from_iter(kinds.map(|it| &*it.name));
    let found = names.iter().position(|it| it.to_lowercase() == name.to_lowercase());
    found.ok_or_else(|| {
        format!("its `kind` is `{name}`, which these rules do not have; {}", suggest(name, &names))
    })
}

/// The platform whose top an item touches, or all but touches, as it does when it is drawn by hand.
fn platform_under<'a>(
    item: &ExactItem,
    platforms: &'a [ExactPlatform],
    layer: Option<Layer>,
) -> Option<&'a ExactPlatform> {
    platforms.iter().find(|it| {
        (it.y - item.bottom).abs() <= item.height / 2
            && (item.motion.left - it.motion.middle()).abs() <= it.half_width
            && layer.is_none_or(|layer| layer == it.layer)
            && !it.bobs()
    })
}
