//! Tower levels for people: as text and as a picture.

mod drawing;
mod icons;
mod legend;
pub mod piece;
mod sheet;
pub mod tiled;
mod words;

use std::io::{self, Write};

use levelwright::LevelRange;
use levelwright::tower::{Layer, Level, Motion, Tower, TowerGame};

use crate::failure::Outcome;
use crate::picture::Picture;
use crate::present::Present;

/// The width of the sketch at the start of each line.
const COLUMNS: usize = 40;

impl Present for TowerGame {
    const USUAL_LEVELS: &'static str = "1-3";

    fn write_text(level: &Level, _: bool, out: &mut dyn Write) -> io::Result<()> {
        let mut rows = Vec::new();
        for it in &level.platforms {
            let (mark, layer) =
                if it.layer == Layer::Front { ('=', "front") } else { ('-', "back") };
            let (kind, method, more) = (it.kind.name(), it.method.name(), words::of_platform(it));
            let what = format!("{layer} {kind} platform {}, {method}{more}", it.id);
            let mark = if it.decoy { '~' } else { mark };
            rows.push((it.y, sketch(level, it.x, it.width, it.motion, mark), it.x, what));
        }
        for it in &level.pickups {
            rows.push((
                it.y,
                sketch(level, it.x, 0.0, it.motion, 'o'),
                it.x,
                words::pickup(level, it),
            ));
        }
        for it in &level.enemies {
            rows.push((it.y, sketch(level, it.x, 0.0, it.motion, 'X'), it.x, words::enemy(it)));
        }
        rows.sort_by(|a, b| b.0.total_cmp(&a.0));

        writeln!(out, "Level {}  {}", level.level, level.id)?;
        writeln!(out, "{}", words::summary(level))?;
        if !level.properties.is_empty() {
            writeln!(out, "{}", words::properties(&level.properties))?;
        }
        for it in &level.pieces {
            writeln!(
                out,
                "y {:.2} to {:.2} is the piece {}",
                it.y,
                it.y + it.height,
                words::piece(it)
            )?;
        }
        for (y, sketch, x, what) in rows {
            writeln!(out, "|{sketch}| y {y:8.2}  x {x:7.2}  {what}")?;
        }
        Ok(())
    }

    fn picture(tower: &Tower, levels: LevelRange) -> Outcome<Picture> {
        sheet::draw(tower, levels)
    }

    fn tiled(tower: &Tower, levels: LevelRange, xml: bool) -> Outcome<String> {
        tiled::Export::new(tower, levels).map(|map| if xml { map.tmx() } else { map.tmj() })
    }
}

fn sketch(level: &Level, x: f64, width: f64, motion: Option<Motion>, mark: char) -> String {
    let column = |x: f64| ((x / level.setup.width * COLUMNS as f64) as usize).min(COLUMNS - 1);
    let covering = |from: f64, to: f64| column(from - width / 2.0)..=column(to + width / 2.0);
    let mut line = [' '; COLUMNS];
    if let Some(motion) = motion {
        line[covering(motion.from_x, motion.to_x)].fill('.');
    }
    line[covering(x, x)].fill(mark);
    line.iter().collect()
}
