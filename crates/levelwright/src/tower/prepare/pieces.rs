//! Hand-made pieces, from how they are written to levels of their own in integers. `game` then proves them.

use super::keys::TowerRules;
use super::kinds::check_names;
use super::piece_keys::PieceRules;
use super::piece_objects::Objects;
use super::sizes::Sizes;
use crate::error::suggest;
use crate::tower::level::{ExactLevel, Layer, Role};
use crate::tower::place::generator_2::Reach;
use crate::tower::place::{Piece, Tuning};
use crate::tower::units::Length;
use crate::{Error, LevelRange, Result};

const MAX_OBJECTS: usize = 2_000;
/// The tallest piece, in jumps.
const MAX_JUMPS: i64 = 100;

/// The keys for pieces, which are read after the kinds that they use.
pub(super) struct Written {
    pieces: Vec<PieceRules>,
    whole: Option<String>,
}

/// A piece and what its objects are called in the file, for the faults that its proof finds.
#[derive(Debug, PartialEq)]
pub(crate) struct Unproven {
    pub name: String,
    pub level: ExactLevel,
    pub air_below: Length,
    pub may_be_mirrored: bool,
    /// For the level's platforms, items and decoys: the number of each in its list in the file, from 1.
    pub numbers: [Vec<u32>; 3],
}

impl Written {
    pub fn take_from(rules: &mut TowerRules) -> Self {
        Self {
            pieces: std::mem::take(&mut rules.pieces),
            whole: rules.level.piece.take().filter(|it| !it.is_empty()),
        }
    }

    pub fn is_whole(&self) -> bool {
        self.whole.is_some()
    }

    /// Gives the tuning those that can turn up, so that the others change no id. All are given back to be proven.
    pub fn add_to(
        self,
        tuning: &mut Tuning,
        reach: &Reach,
        sizes: &Sizes<'_>,
    ) -> Result<Vec<Unproven>> {
        check_names("pieces", self.pieces.iter().map(|it| &it.name))?;
        let is_whole = |name: &str| {
            self.whole.as_ref().is_some_and(|it| it.to_lowercase() == name.to_lowercase())
        };
        if let Some(whole) =
            self.whole.as_ref().filter(|_| !self.pieces.iter().any(|it| is_whole(&it.name)))
        {
            let advice = suggest(whole, &Vec::from_iter(self.pieces.iter().map(|it| &*it.name)));
            return Err(Error::rules(
                "level.piece",
                format!("is `{whole}`, but no piece has that name; {advice}"),
            ));
        }
        let mut all = Vec::new();
        for rules in &self.pieces {
            let table = format!("pieces.{}", rules.name);
            let piece = resolve(&table, rules, tuning, reach, sizes)?;
            if rules.levels.is_some() && rules.chance.is_none() {
                let problem = "says where the piece has its `chance`; give that too, or name the piece as `level.piece` in a revision";
                return Err(Error::rules(&format!("{table}.levels"), problem));
            }
            let chance = sizes
                .share(&format!("{table}.chance"), rules.chance.clone().unwrap_or(0.0.into()))?;
            if is_whole(&rules.name) || (self.whole.is_none() && chance.highest() > 0) {
                tuning.whole_piece = is_whole(&rules.name).then_some(tuning.pieces.len());
                tuning.pieces.push(Piece {
                    name: rules.name.clone(),
                    chance,
                    levels: rules.levels.unwrap_or(LevelRange::ALL),
                    may_be_mirrored: rules.mirror,
                    level: piece.level.clone(),
                    air_below: piece.air_below,
                });
            }
            all.push(piece);
        }
        Ok(all)
    }
}

fn resolve(
    table: &str,
    rules: &PieceRules,
    tuning: &Tuning,
    reach: &Reach,
    sizes: &Sizes<'_>,
) -> Result<Unproven> {
    let (world, limits, highest_rise) = (&*reach.world, &reach.limits, reach.rises.1);
    let refuse = |problem: String| Err(Error::rules(table, problem));
    let count = rules.platforms.len() + rules.pickups.len() + rules.enemies.len();
    if count > MAX_OBJECTS {
        return refuse(format!("has {count} objects, over the limit of {MAX_OBJECTS}"));
    }
    let (mut level, numbers) = Objects { table, tuning, sizes }.read(rules)?;
    let (entry, top) = (level.platforms[0], level.platforms[level.platforms.len() - 1].y);
    if top > MAX_JUMPS * world.jump_height {
        return refuse(format!(
            "is {} high, over the limit of {MAX_JUMPS} jumps",
            world.in_units(top)
        ));
    }

    let entry_name = format!("its lowest, platform {},", numbers[0][0]);
    if !entry.is_firm() || entry.layer != Layer::Front {
        return refuse(format!(
            "is entered by {entry_name} which must be static and on the front layer, and must not launch or blink"
        ));
    }
    let room = limits.edge + limits.join_half_width;
    if entry.half_width < limits.join_half_width
        || !(room..=world.width - room).contains(&entry.motion.left)
    {
        let [width, room] = [2 * limits.join_half_width, room].map(|it| world.in_units(it));
        return refuse(format!(
            "is entered by {entry_name} which must be at least {width} wide, with its middle at least {room} from the world's edges"
        ));
    }
    // The hop up to the entry must meet nothing else of the piece.
    let second =
        level.platforms[1..].iter().map(|it| it.lowest_y()).min().unwrap_or(world.highest_jump);
    let lowest_enemy =
        level.items.iter().filter(|it| it.role == Role::Enemy).map(|it| it.bottom).min();
    let needs =
        [world.highest_jump - second, world.headroom() - lowest_enemy.unwrap_or(world.headroom())];
    let air_below =
        (needs[0].max(needs[1]).on_grid() + Length::CELL).max(limits.join_air).max(entry.height);
    if air_below > highest_rise {
        let (what, by) = (
            if needs[0] > needs[1] { "other platforms" } else { "enemies" },
            world.in_units(air_below - highest_rise),
        );
        return refuse(format!(
            "is entered by {entry_name} and its {what} are in the way of the hop up to that; raise them by {by}, or add a platform under it"
        ));
    }

    // The way out is a plain step over the highest row, which is out of reach of the row before and over any flight.
    let highest = &level.platforms[level.platforms.partition_point(|it| it.y < top)..];
    let before = level.platforms.iter().rev().map(|it| it.y).find(|&y| y < top);
    let flies = level.platforms.iter().any(|it| it.launch.is_some())
        || level.items.iter().any(|it| it.role != Role::Enemy && it.throw.is_some());
    let over_items = level.items.iter().map(|it| it.top()).max().unwrap_or(top);
    let clear =
        before.map_or(top, |y| y + world.highest_jump).max(over_items).on_grid() + Length::CELL;
    let bottom = highest.iter().map(|it| it.lowest_y()).min().unwrap_or(top);
    level.height = if flies { bottom + highest_rise } else { clear.min(bottom + highest_rise) }
        .max(top + limits.join_air);
    let middle = highest[0].motion.middle().midpoint(highest[highest.len() - 1].motion.middle());
    level.exit_x = middle.max(room + Length::CELL).min(world.width - room).on_grid();
    Ok(Unproven {
        name: rules.name.clone(),
        level,
        air_below,
        may_be_mirrored: rules.mirror,
        numbers,
    })
}
