//! One level of a tower, as SVG. `y` is negative above its floor.

use levelwright::tower::{Enemy, Layer, Level, Motion, Pickup, Piece, Platform, Route, RoutePoint};

use super::icons::{self, EnemyLook, PlatformLook};
use super::legend::{Legend, Mark};
use super::words::{self, PLAIN};
use crate::picture::escape;

/// How far a piece's bracket reaches beyond its platforms' tops, in pixels.
const AROUND_A_PIECE: f64 = 20.0;
/// A piece that is taller than this many pixels may span strips, so it is named at both ends.
const TALL_PIECE: f64 = 300.0;

struct Pen<'a> {
    level: &'a Level,
    /// Pixels to a unit.
    scale: f64,
    legend: &'a mut Legend,
}

/// A whole level at `scale` pixels to a unit. The legend hears of all that is drawn.
pub fn level(level: &Level, route: &Route, scale: f64, legend: &mut Legend) -> String {
    let mut pen = Pen { level, scale, legend };
    let mut svg = String::from_iter(level.pieces.iter().map(|it| pen.piece(it)));
    svg += &route_line(&route.points, scale, level.setup.width);
    for layer in [Layer::Back, Layer::Front] {
        svg.extend(
            level.platforms.iter().filter(|it| it.layer == layer).map(|it| pen.platform(it)),
        );
    }
    svg.extend(level.pickups.iter().map(|it| pen.pickup(it)));
    svg.extend(level.enemies.iter().map(|it| pen.enemy(it)));
    for point in route.points.iter().filter(|point| point.swap) {
        svg += &icons::swap(point.x * scale, -point.y * scale);
    }
    svg + &icons::flag(level.exit.x * scale, -level.exit.y * scale)
}

impl Pen<'_> {
    fn piece(&mut self, it: &Piece) -> String {
        self.legend.note(Mark::Piece, true);
        let bottom = -it.y * self.scale + AROUND_A_PIECE;
        let top = -(it.y + it.height) * self.scale - AROUND_A_PIECE;
        let name = words::piece(it);
        let mut svg = icons::bracket(top, bottom, self.level.setup.width * self.scale);
        svg += &icons::piece_name(bottom, &name);
        if bottom - top > TALL_PIECE {
            svg += &icons::piece_name(top, &name);
        }
        svg
    }

    fn platform(&mut self, it: &Platform) -> String {
        let bounds @ [x, top, _, height] = self.pixels([it.x, -it.y, it.width, it.height]);
        let drop = it.vertical_motion.map(|motion| motion.travel * self.scale);
        let mut look = PlatformLook::of(it);
        let mut svg = String::new();
        if it.name != PLAIN {
            look.colour = self.legend.platform_colour(&it.name, look);
            svg += &format!(
                r#"<text x="{x:.1}" y="{:.1}" font-size="9" text-anchor="middle" fill="{}">{}</text>"#,
                top + height.max(3.0).max(drop.unwrap_or(0.0)) + 11.0,
                look.colour,
                escape(&words::shortened(&it.name, 16)),
            );
        }
        if let Some([left, right]) = self.sweep(it.motion, it.width) {
            svg += &icons::path_sideways(left, right, top + height / 2.0, look.colour);
        }
        if let Some(drop) = drop {
            svg += &icons::path_down(bounds, drop, look.colour);
        }
        self.legend.note(Mark::FallingAndMoving, look.crumbles && it.motion.is_some());
        self.legend.note(Mark::UpAndDown, it.vertical_motion.is_some());
        self.legend.note(Mark::Launch, look.launches);
        self.legend.note(Mark::Decoy, look.decoy);
        self.legend.note(Mark::Blinking, look.blinks);
        let title = format!("platform {} ({}){}", it.id, it.method.name(), words::of_platform(it));
        titled(&title, &(svg + &icons::platform(bounds, look)))
    }

    fn pickup(&mut self, it: &Pickup) -> String {
        let bounds = self.pixels([it.x, -it.y, it.width, it.height]);
        let colour = self.legend.pickup_colour(&it.kind, it.boost.is_some());
        let mut svg = icons::pickup(bounds, colour, it.boost.is_some());
        let is_in_the_air = words::is_in_the_air(self.level, it);
        if is_in_the_air {
            svg += &icons::bubble(bounds, colour);
        }
        self.legend.note(Mark::Boost, it.boost.is_some());
        self.legend.note(Mark::InTheAir, is_in_the_air);
        titled(&words::pickup(self.level, it), &svg)
    }

    fn enemy(&mut self, it: &Enemy) -> String {
        let bounds @ [_, y, _, height] = self.pixels([it.x, -it.y, it.width, it.height]);
        let look = EnemyLook::of(it, self.legend.enemy_colour(it));
        let mut svg = String::new();
        if let Some([left, right]) = self.sweep(it.motion, it.width) {
            if it.crosses {
                svg += &icons::crossing(left, right, y, height, look.colour);
            }
            svg += &icons::path_sideways(left, right, y, look.colour);
        }
        self.legend.note(Mark::Stomp, look.can_be_stomped);
        self.legend.note(Mark::Walks, it.walks);
        self.legend.note(Mark::Crosses, it.crosses);
        titled(&words::enemy(it), &(svg + &icons::enemy(bounds, look)))
    }

    /// The left and right ends of all that something covers as it moves.
    fn sweep(&self, motion: Option<Motion>, width: f64) -> Option<[f64; 2]> {
        motion.map(|it| self.pixels([it.from_x - width / 2.0, it.to_x + width / 2.0]))
    }

    fn pixels<const N: usize>(&self, lengths: [f64; N]) -> [f64; N] {
        lengths.map(|length| length * self.scale)
    }
}

fn route_line(points: &[RoutePoint], scale: f64, world_width: f64) -> String {
    let (mut path, mut last_x) = (String::new(), f64::INFINITY);
    for point in points {
        // The line breaks where it wraps round the world.
        let pen = if (point.x - last_x).abs() > world_width / 2.0 { 'M' } else { 'L' };
        path += &format!("{pen}{:.1} {:.1}", point.x * scale, -point.y * scale);
        last_x = point.x;
    }
    icons::route_stroke(&path)
}

fn titled(title: &str, drawing: &str) -> String {
    format!("<g><title>{}</title>{drawing}</g>\n", escape(title))
}
