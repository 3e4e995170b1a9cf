//! Lays tower levels out on a page. Each is cut into strips that read up, then to the right.

use levelwright::LevelRange;
use levelwright::tower::{Layer, PlatformKind, Tower};

use super::drawing::{self, Kinds, SKY};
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
const MARGIN: f64 = 28.0;
const NARROWEST_CARD: f64 = 460.0;

pub fn draw(tower: &Tower, levels: LevelRange) -> Outcome<Picture> {
    let setup = tower.setup();
    let scale = (JUMP_PIXELS / setup.jump_height).min(WIDEST_STRIP / setup.width);
    let strip_width = setup.width * scale;
    let (mut cards, mut kinds) = (String::new(), Kinds::default());
    let (mut x, mut y, mut right) = (MARGIN, MARGIN, 0.0_f64);
    for number in levels {
        let (level, route) = (tower.level(number)?, tower.route(number)?);
        let length = level.height * scale + 2.0 * PADDING;
        // Strips stretch a little rather than leave a sliver over.
        let strips = (length / STRIP_HEIGHT - 0.3).ceil().max(1.0);
        let zoom = (STRIP_HEIGHT * strips / length).min(1.0);
        let width = (strips * (strip_width * zoom + STRIP_GAP) - STRIP_GAP).max(NARROWEST_CARD);
        if x > MARGIN && x + width > PAGE_WIDTH {
            (x, y) = (MARGIN, y + CAPTION + STRIP_HEIGHT + MARGIN);
        }
        let id = format!("level-{}", level.id);
        cards += &format!(
            r##"<defs><g id="{id}">{}</g></defs><g transform="translate({x:.0} {y:.0})">
<text y="18" font-size="22" font-weight="bold" fill="#fff">Level {number}</text>
<text y="35" font-size="12" fill="#aab3d6">{}, swaps {}</text>
<text y="51" font-size="12" fill="#8791ba">{}</text>"##,
            drawing::level(&level, &route, scale * zoom, &mut kinds),
            summary(&level),
            route.swaps,
            level.id,
        );
        for strip in 0..strips as u32 {
            let (strip, width) = (f64::from(strip), strip_width * zoom);
            let (left, floor) =
                (strip * (width + STRIP_GAP), (strip + 1.0) * STRIP_HEIGHT - PADDING * zoom);
            cards += &format!(
                r##"<svg x="{left:.1}" y="{CAPTION}" width="{width:.1}" height="{STRIP_HEIGHT}"><rect width="{width:.1}" height="{STRIP_HEIGHT}" rx="8" fill="{SKY}"/><use href="#{id}" y="{floor:.1}"/></svg>"##
            );
        }
        cards += "</g>\n";
        right = right.max(x + width);
        x += width + MARGIN;
    }
    let (legend, bottom) =
        legend(&kinds, setup.layers, right, y + CAPTION + STRIP_HEIGHT + MARGIN + 4.0);
    let (width, height) = (right + MARGIN, bottom + MARGIN);
    let body = format!(
        r##"<rect width="{width:.0}" height="{height:.0}" fill="#10142a"/>{cards}{legend}"##
    );
    Ok(Picture { width, height, body })
}

/// The legend, and how far down it reaches.
fn legend(kinds: &Kinds, layers: u8, right: f64, mut y: f64) -> (String, f64) {
    let platform = |kind, layer| drawing::platform([20.0, -4.0, 34.0, 8.0], kind, layer);
    let moving = drawing::path_of_motion(0.0, 40.0, 0.0, drawing::colour(PlatformKind::Moving))
        + &drawing::platform([20.0, -4.0, 20.0, 8.0], PlatformKind::Moving, Layer::Front);
    let mut entries = vec![
        (platform(PlatformKind::Static, Layer::Front), "static"),
        (platform(PlatformKind::Falling, Layer::Front), "falling"),
        (moving, "moving, with its path"),
        (drawing::route_stroke("M4 8Q20 -22 36 4"), "proven route"),
        (drawing::flag(24.0, 9.0), "exit"),
    ];
    if layers == 2 {
        entries.insert(3, (platform(PlatformKind::Static, Layer::Back), "outline: back layer"));
        entries.insert(5, (drawing::swap(28.0, 0.0), "swap"));
    }
    let icon = [28.0, 0.0, 17.0, 17.0];
    entries.extend(
        kinds
            .pickups
            .iter()
            .enumerate()
            .map(|(kind, name)| (drawing::pickup(icon, kind), name.as_str())),
    );
    entries.extend(
        kinds
            .enemies
            .iter()
            .enumerate()
            .map(|(kind, name)| (drawing::enemy(icon, kind), name.as_str())),
    );

    let (mut svg, mut x) = (String::new(), MARGIN);
    for (icon, label) in entries {
        let width = 66.0 + 7.6 * label.chars().count() as f64;
        if x > MARGIN && x + width > right {
            (x, y) = (MARGIN, y + 28.0);
        }
        svg += &format!(
            r##"<g transform="translate({x:.0} {y:.0})">{icon}<text x="47" y="5" font-size="14" fill="#cdd4f0">{}</text></g>"##,
            escape(label)
        );
        x += width;
    }
    (svg, y)
}

pub fn summary(level: &levelwright::tower::Level) -> String {
    let (platforms, pickups, enemies) =
        (level.platforms.len(), level.pickups.len(), level.enemies.len());
    format!(
        "height {:.1}, platforms {platforms}, pickups {pickups}, enemies {enemies}",
        level.height
    )
}
