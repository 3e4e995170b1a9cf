//! From the objects of a Tiled map to a hand-made piece, in the rules' units.

use std::collections::BTreeSet;
use std::path::Path;

use levelwright::tower::{Setup, Tower};
use serde_json::Value;

use super::document::{self, Map};
use super::kinds::{Kind, Kinds, Role};
use super::map::{Shape, shapes};
use crate::failure::{Failure, Outcome, say};
use crate::tower::piece::{Piece, PieceObject};

/// The classes of objects that are no part of a piece.
const SKIPPED: [&str; 3] = ["entry", "note", "piece"];
/// The properties that a designer can set.
const PROPERTIES: [&str; 7] =
    ["kind", "layer", "crumbles", "travel", "vertical_travel", "speed", "phase"];

/// Turns pixels from the map's top left into units, with `y` up from the lowest platform.
struct Ruler {
    pixels_per_unit: f64,
    /// The top of the lowest platform.
    floor: f64,
    setup: Setup,
}

/// The piece that a map shows, for a tower with these kinds and this world.
pub fn import(path: &Path, tower: &Tower) -> Outcome<Piece> {
    let map: Map = document::read(path, "map")?;
    let setup = tower.setup();
    let pixels_per_unit = scale(&map, setup.width)
        .map_err(|problem| Failure::in_file(path, format_args!("the map {problem}")))?;
    let refuse = |shape: &Shape, problem| Failure::in_file(path, format_args!("{shape} {problem}"));

    let (kinds, mut drawn) = (Kinds::of(tower), Vec::new());
    for shape in shapes(&map, path)? {
        let kind = match &*shape.class.to_lowercase() {
            class if SKIPPED.contains(&class) && kinds.of_shape(&shape).is_err() => continue,
            // An exported level ends on the next one's entry, which its map has only as this point.
            "exit" => kinds.of_shape(&shape).unwrap_or(Kind::usual(Role::Platform)),
            _ => kinds.of_shape(&shape).map_err(|problem| refuse(&shape, problem))?,
        };
        drawn.push((shape, kind));
    }
    drawn.sort_by(|(a, _), (b, _)| b.top.total_cmp(&a.top).then(a.left.total_cmp(&b.left)));
    let Some((lowest, _)) = drawn.iter().find(|(_, kind)| kind.role == Role::Platform) else {
        let advice =
            "draw each as a rectangle in a visible object layer, since tile layers are not read";
        return Err(Failure::in_file(path, format_args!("the map has no platforms; {advice}")));
    };

    let (ruler, mut piece) =
        (Ruler { pixels_per_unit, floor: lowest.top, setup }, Piece::default());
    for (shape, kind) in &drawn {
        let keys = ruler.keys(shape, kind).map_err(|problem| refuse(shape, problem))?;
        let list = match kind.role {
            Role::Platform => &mut piece.platforms,
            Role::Pickup => &mut piece.pickups,
            Role::Enemy => &mut piece.enemies,
        };
        list.push(PieceObject { keys, source: format!("object {}", shape.id) });
    }
    mention_unread_properties(drawn.iter().map(|(shape, _)| shape));
    Ok(piece)
}

/// Pixels to a unit.
fn scale(map: &Map, world_width: f64) -> Result<f64, String> {
    if map.orientation.as_ref().is_some_and(|it| it != "orthogonal") {
        return Err("is not orthogonal; change its orientation in the map's properties".into());
    }
    let scale = match map.properties.number("pixels_per_unit")? {
        None if map.infinite => {
            return Err(
                "is infinite, so its width gives no scale; give it the property `pixels_per_unit`"
                    .into(),
            );
        }
        given => given.unwrap_or(map.width * map.tilewidth / world_width),
    };
    match scale.is_finite() && scale > 0.0 {
        true => Ok(scale),
        false => {
            Err(format!("has {scale} pixels to a unit; set its property `pixels_per_unit` above 0"))
        }
    }
}

/// A misspelt property would otherwise be lost without a word.
fn mention_unread_properties<'a>(shapes: impl Iterator<Item = &'a Shape>) {
    let by_hand = shapes.filter(|shape| !shape.is_exported());
    let names = by_hand.flat_map(|shape| shape.properties.0.keys());
    let unread = BTreeSet::from_iter(names.filter(|name| !PROPERTIES.contains(&name.as_str())));
    if !unread.is_empty() {
        let unread = Vec::from_iter(unread.into_iter().take(10));
        say(format_args!(
            "The properties {unread:?} are left out. A piece reads {}.",
            PROPERTIES.join(", ")
        ));
    }
}

impl Ruler {
    /// An error goes on from the object's name.
    fn keys(&self, shape: &Shape, kind: &Kind) -> Result<Vec<(&'static str, Value)>, String> {
        if shape.is_a_line {
            return Err(
                "is a polygon or a line; draw a rectangle, or give it the class `note`".into()
            );
        }
        if shape.is_rotated {
            return Err("is rotated, but all in a tower is upright; set its rotation to 0".into());
        }
        let x = self.units(shape.left + shape.width / 2.0);
        if !(0.0..=self.setup.width).contains(&x) {
            let width = tidy(self.setup.width * self.pixels_per_unit);
            return Err(format!("is outside the world; move it to between 0 and {width} pixels"));
        }
        let is_platform = kind.role == Role::Platform;
        let y = shape.top + if is_platform { 0.0 } else { shape.height / 2.0 };
        let mut keys = vec![("x", tidy(x)), ("y", tidy(self.units(self.floor - y)))];
        keys.extend(kind.name.as_deref().map(|name| ("kind", name.into())));
        if is_platform {
            let sizes = [("width", shape.width), ("height", shape.height)].into_iter();
            let drawn = sizes.filter(|(_, pixels)| *pixels > 0.0);
            keys.extend(drawn.map(|(key, pixels)| (key, tidy(self.units(pixels)))));
            let falls =
                kind.behaviour == Some("falling") || shape.properties.text("hold_ticks").is_some();
            let crumbles = shape.properties.flag("crumbles")?.or(falls.then_some(true));
            keys.extend(crumbles.map(|it| ("crumbles", it.into())));
        }
        if kind.role != Role::Enemy && shape.is_on_the_back_layer()? {
            keys.push(("layer", "back".into()));
        }
        if kind.role != Role::Pickup {
            keys.extend(self.motion(shape, kind)?);
        }
        Ok(keys)
    }

    /// What the designer has set counts, or else what an export has left.
    fn motion(&self, shape: &Shape, kind: &Kind) -> Result<Vec<(&'static str, Value)>, String> {
        let number = |name: &str| shape.properties.number(name);
        let swept = number("from_x")?.zip(number("to_x")?).map(|(from, to)| to - from);
        let (travel, vertical) = (number("travel")?.or(swept), number("vertical_travel")?);
        if kind.role == Role::Enemy && vertical.is_some() {
            return Err(
                "is an enemy, which moves only sideways; remove its `vertical_travel`".into()
            );
        }
        if kind.behaviour == Some("moving") && travel.or(vertical).is_none() {
            return Err(
                "is `moving`, but has no path; give it the property `travel`, in pixels".into()
            );
        }

        let (mut speed, mut phase) = (number("speed")?, number("phase")?);
        for (prefix, path) in [("", swept), ("vertical_", vertical), ("blink_", None)] {
            let Some(period) = number(&format!("{prefix}period_ticks"))?.filter(|it| *it > 0.0)
            else {
                continue;
            };
            speed = speed.or(path.map(|path| 2.0 * path * self.setup.ticks_per_second / period));
            phase = phase.or(number(&format!("{prefix}phase_ticks"))?.map(|it| it / period));
        }
        let lengths = [("travel", travel), ("vertical_travel", vertical), ("speed", speed)];
        let all = lengths.map(|(key, pixels)| (key, pixels.map(|it| self.units(it))));
        let given = all.into_iter().chain([("phase", phase)]);
        Ok(given.filter_map(|(key, number)| Some((key, tidy(number?)))).collect())
    }

    fn units(&self, pixels: f64) -> f64 {
        pixels / self.pixels_per_unit
    }
}

/// Keeps seven digits, which drops the noise of dividing by the scale.
fn tidy(number: f64) -> Value {
    let rounded = format!("{number:.6e}").parse().unwrap_or(number);
    if rounded.fract() == 0.0 && rounded.abs() < 1e15 {
        (rounded as i64).into()
    } else {
        rounded.into()
    }
}
