//! The key to a picture of a tower. It also gives each of the user's kinds its colour.

use std::collections::BTreeSet;

use levelwright::tower::{Enemy, Layer, PlatformKind};

use super::icons::{self, Bounds, EnemyLook, PlatformLook};
use crate::picture::escape;

const PLATFORM_COLOURS: [&str; 6] =
    ["#ffe45e", "#e3a5ff", "#ff8fa8", "#6ff2f2", "#d9b38c", "#c6f06e"];
const PICKUP_COLOURS: [&str; 4] = ["#ffd23f", "#7ef0ff", "#b8f56b", "#ffffff"];
const ENEMY_COLOURS: [&str; 4] = ["#ff5d6c", "#ff9ff3", "#c9a0ff", "#ffb199"];
/// For a shape that means the same in any colour.
const NEUTRAL: &str = "#aab3d6";

const SLAB: Bounds = [20.0, -4.0, 34.0, 8.0];
const SHORT_SLAB: Bounds = [20.0, -4.0, 20.0, 8.0];
const ITEM: Bounds = [28.0, 0.0, 17.0, 17.0];
const SMALL_ITEM: Bounds = [20.0, 0.0, 13.0, 13.0];

/// What a picture has shown so far.
#[derive(Default)]
pub struct Legend {
    marks: BTreeSet<Mark>,
    platforms: Vec<Entry>,
    pickups: Vec<Entry>,
    enemies: Vec<Entry>,
}

/// A shape that is explained only where a picture has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    FallingAndMoving,
    UpAndDown,
    Launch,
    Decoy,
    Blinking,
    Boost,
    InTheAir,
    Stomp,
    Walks,
    Crosses,
    Piece,
}

/// An icon and its label.
type Entry = (String, String);

impl Legend {
    pub fn note(&mut self, mark: Mark, is_shown: bool) {
        self.marks.extend(is_shown.then_some(mark));
    }

    pub fn platform_colour(&mut self, name: &str, look: PlatformLook) -> &'static str {
        // Its layer and whether it crumbles may be its spawn's doing, and not its kind's.
        let look = PlatformLook { layer: Layer::Front, crumbles: false, ..look };
        colour_of(name, &mut self.platforms, &PLATFORM_COLOURS, |colour| {
            icons::platform(SLAB, PlatformLook { colour, ..look })
        })
    }

    pub fn pickup_colour(&mut self, name: &str, boosts: bool) -> &'static str {
        colour_of(name, &mut self.pickups, &PICKUP_COLOURS, |it| icons::pickup(ITEM, it, boosts))
    }

    pub fn enemy_colour(&mut self, enemy: &Enemy) -> &'static str {
        colour_of(&enemy.kind, &mut self.enemies, &ENEMY_COLOURS, |colour| {
            icons::enemy(ITEM, EnemyLook::of(enemy, colour))
        })
    }

    /// The legend between two edges, and how far down it reaches.
    pub fn draw(self, layers: u8, [left, right]: [f64; 2], mut y: f64) -> (String, f64) {
        let shapes =
            usual_entries(layers).into_iter().chain(self.marks.into_iter().map(Mark::entry));
        let shapes = shapes.map(|(icon, label)| (icon, label.to_owned()));
        let (mut svg, mut x) = (String::new(), left);
        for (icon, label) in shapes.chain(self.platforms).chain(self.pickups).chain(self.enemies) {
            let width = 66.0 + 8.2 * label.chars().count() as f64;
            if x > left && x + width > right {
                (x, y) = (left, y + 30.0);
            }
            svg += &format!(
                r##"<g transform="translate({x:.0} {y:.0})">{icon}<text x="47" y="5" font-size="14" fill="#cdd4f0">{}</text></g>"##,
                escape(&label)
            );
            x += width;
        }
        (svg, y)
    }
}

impl Mark {
    fn entry(self) -> (String, &'static str) {
        let slab = PlatformLook { colour: NEUTRAL, ..PlatformLook::plain(PlatformKind::Static) };
        let enemy = EnemyLook { colour: NEUTRAL, can_be_stomped: false, walks: false };
        let platform = |look| icons::platform(SLAB, look);
        match self {
            Self::FallingAndMoving => (on_a_path(PlatformKind::Falling), "falling and moving"),
            Self::UpAndDown => {
                let bounds = [20.0, -11.0, 30.0, 6.0];
                let path = icons::path_down(bounds, 20.0, NEUTRAL);
                (path + &icons::platform(bounds, slab), "moves up and down")
            }
            Self::Launch => (platform(PlatformLook { launches: true, ..slab }), "launches"),
            Self::Decoy => (platform(PlatformLook { decoy: true, ..slab }), "decoy"),
            Self::Blinking => (platform(PlatformLook { blinks: true, ..slab }), "blinks"),
            Self::Boost => (icons::pickup(ITEM, NEUTRAL, true), "boosts"),
            Self::InTheAir => {
                let pickup = icons::pickup(SMALL_ITEM, NEUTRAL, false);
                (pickup + &icons::bubble(SMALL_ITEM, NEUTRAL), "in the air")
            }
            Self::Stomp => {
                (icons::enemy(ITEM, EnemyLook { can_be_stomped: true, ..enemy }), "can be stomped")
            }
            Self::Walks => (icons::enemy(ITEM, EnemyLook { walks: true, ..enemy }), "walks"),
            Self::Crosses => {
                let band = icons::crossing(0.0, 40.0, 0.0, 17.0, NEUTRAL);
                (band + &icons::enemy(SMALL_ITEM, enemy), "crosses the route")
            }
            Self::Piece => (icons::bracket(-10.0, 10.0, 40.0), "hand-made piece"),
        }
    }
}

fn usual_entries(layers: u8) -> Vec<(String, &'static str)> {
    let still = PlatformLook::plain(PlatformKind::Static);
    let mut entries = vec![
        (icons::platform(SLAB, still), "static"),
        (icons::platform(SLAB, PlatformLook::plain(PlatformKind::Falling)), "falling"),
        (on_a_path(PlatformKind::Moving), "moving, with its path"),
        (icons::route_stroke("M4 8Q20 -22 36 4"), "proven route"),
        (icons::flag(24.0, 9.0), "exit"),
    ];
    if layers == 2 {
        let back = icons::platform(SLAB, PlatformLook { layer: Layer::Back, ..still });
        entries.insert(3, (back, "outline: back layer"));
        entries.insert(5, (icons::swap(28.0, 0.0), "swap"));
    }
    entries
}

fn on_a_path(kind: PlatformKind) -> String {
    let look = PlatformLook::plain(kind);
    icons::path_sideways(0.0, 40.0, 0.0, look.colour) + &icons::platform(SHORT_SLAB, look)
}

/// Kinds take the colours in the order in which they turn up. A new one gets an entry.
fn colour_of(
    name: &str,
    entries: &mut Vec<Entry>,
    colours: &[&'static str],
    icon: impl FnOnce(&'static str) -> String,
) -> &'static str {
    let index = entries.iter().position(|(_, known)| known == name).unwrap_or(entries.len());
    let colour = colours[index % colours.len()];
    if index == entries.len() {
        entries.push((icon(colour), name.to_owned()));
    }
    colour
}
