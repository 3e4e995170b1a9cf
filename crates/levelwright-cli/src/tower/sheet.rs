//! Lays tower levels out on a page. Each is cut into strips that read up, then to the right.

use levelwright::LevelRange;
use levelwright::tower::{Level, Tower};

use super::icons::SKY;
use super::legend::Legend;
use super::{drawing, words};
use crate::failure::Outcome;
use crate::picture::{Picture, escape};

const PAGE_WIDTH: f64 = 2200.0;
const JUMP_PIXELS: f64 = 96.0;
const WIDEST_STRIP: f64 = 900.0;
const STRIP_HEIGHT: f64 = 660.0;
const STRIP_GAP: f64 = 8.0;
/// Room under the entry and over the exit.
const PADDING: f64 = 30.0;
const CAPTION: f64 = 62.0;
/// What a line of the level's properties adds to the caption.
const PROPERTIES_LINE: f64 = 16.0;
/// Enough for a letter of a caption, on average.
const LETTER_WIDTH: f64 = 7.0;
const MARGIN: f64 = 28.0;
const NARROWEST_CARD: f64 = 460.0;

pub fn draw(tower: &Tower, levels: LevelRange) -> Outcome<Picture> {
    let setup = tower.setup();
    let scale = (JUMP_PIXELS / setup.jump_height).min(WIDEST_STRIP / setup.width);
    let strip_width = setup.width * scale;
    let (mut cards, mut legend) = (String::new(), Legend::default());
    let levels: Vec<Level> =
        levels.into_iter().map(|it| tower.level(it)).collect::<Result<_, _>>()?;
    let has_properties = levels.iter().any(|level| !level.properties.is_empty());
    let caption = CAPTION + if has_properties { PROPERTIES_LINE } else { 0.0 };
    let (mut x, mut y, mut right) = (MARGIN, MARGIN, 0.0_f64);
    for level in levels {
        let (number, route) = (level.level, tower.route(level.level)?);
        let length = level.height * scale + 2.0 * PADDING;
        // Strips stretch a little rather than leave a sliver over.
        let strips = (length / STRIP_HEIGHT - 0.3).ceil().max(1.0);
        let zoom = (STRIP_HEIGHT * strips / length).min(1.0);
        let width = (strips * (strip_width * zoom + STRIP_GAP) - STRIP_GAP).max(NARROWEST_CARD);
        if x > MARGIN && x + width > PAGE_WIDTH {
            (x, y) = (MARGIN, y + caption + STRIP_HEIGHT + MARGIN);
        }
        let id = format!("level-{}", level.id);
        cards += &format!(
            r##"<defs><g id="{id}">{}</g></defs><g transform="translate({x:.0} {y:.0})">
<text y="18" font-size="22" font-weight="bold" fill="#fff">Level {number}</text>
<text y="35" font-size="12" fill="#aab3d6">{}, swaps {}</text>
<text y="51" font-size="12" fill="#8791ba">{}</text>"##,
            drawing::level(&level, &route, scale * zoom, &mut legend),
            words::summary(&level),
            route.swaps,
            level.id,
        );
        if !level.properties.is_empty() {
            let all = words::properties(&level.properties);
            cards += &format!(
                r##"<text y="67" font-size="12" fill="#ffe9a8"><title>{}</title>{}</text>"##,
                escape(&all),
                escape(&words::shortened(&all, (width / LETTER_WIDTH) as usize)),
            );
        }
        for strip in 0..strips as u32 {
            let (strip, width) = (f64::from(strip), strip_width * zoom);
            let (left, floor) =
                (strip * (width + STRIP_GAP), (strip + 1.0) * STRIP_HEIGHT - PADDING * zoom);
            cards += &format!(
                r##"<svg x="{left:.1}" y="{caption}" width="{width:.1}" height="{STRIP_HEIGHT}"><rect width="{width:.1}" height="{STRIP_HEIGHT}" rx="8" fill="{SKY}"/><use href="#{id}" y="{floor:.1}"/></svg>"##
            );
        }
        cards += "</g>\n";
        right = right.max(x + width);
        x += width + MARGIN;
    }
    let (legend, bottom) =
        legend.draw(setup.layers, [MARGIN, right], y + caption + STRIP_HEIGHT + MARGIN + 4.0);
    let (width, height) = (right + MARGIN, bottom + MARGIN);
    let body = format!(
        r##"<rect width="{width:.0}" height="{height:.0}" fill="#10142a"/>{cards}{legend}"##
    );
    Ok(Picture { width, height, body })
}
