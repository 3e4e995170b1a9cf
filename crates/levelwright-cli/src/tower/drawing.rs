//! The things in a tower, as SVG. `y` is negative above a level's floor.

use levelwright::tower::{Layer, Level, Motion, PlatformKind, Route, RoutePoint};

use crate::picture::escape;

pub const SKY: &str = "#1d2440";
const ROUTE: &str = "#e9edff";
const PICKUP_TINTS: [&str; 4] = ["#ffd23f", "#7ef0ff", "#b8f56b", "#ffffff"];
const ENEMY_TINTS: [&str; 4] = ["#ff5d6c", "#ff9ff3", "#c9a0ff", "#ffb199"];

/// The names of the kinds in a picture, whose order picks their tints.
#[derive(Default)]
pub struct Kinds {
    pub pickups: Vec<String>,
    pub enemies: Vec<String>,
}

/// A whole level at `scale` pixels to a unit.
pub fn level(level: &Level, route: &Route, scale: f64, kinds: &mut Kinds) -> String {
    let mut svg = String::new();
    let sweep = |motion: Option<Motion>, y: f64, width: f64, colour| {
        motion.map_or(String::new(), |motion| {
            path_of_motion(
                (motion.from_x - width / 2.0) * scale,
                (motion.to_x + width / 2.0) * scale,
                -y * scale,
                colour,
            )
        })
    };
    svg += &route_line(&route.points, scale, level.setup.width);
    for layer in [Layer::Back, Layer::Front] {
        for it in level.platforms.iter().filter(|it| it.layer == layer) {
            svg += &sweep(it.motion, it.y - it.height / 2.0, it.width, colour(it.kind));
            let shape =
                platform([it.x, -it.y, it.width, it.height].map(|n| n * scale), it.kind, layer);
            svg += &titled(&format!("platform {} ({})", it.id, it.method.name()), &shape);
        }
    }
    for it in &level.pickups {
        let tint = index_of(&mut kinds.pickups, &it.kind);
        svg +=
            &titled(&it.kind, &pickup([it.x, -it.y, it.width, it.height].map(|n| n * scale), tint));
    }
    for it in &level.enemies {
        let tint = index_of(&mut kinds.enemies, &it.kind);
        svg += &sweep(it.motion, it.y, it.width, ENEMY_TINTS[tint % ENEMY_TINTS.len()]);
        svg +=
            &titled(&it.kind, &enemy([it.x, -it.y, it.width, it.height].map(|n| n * scale), tint));
    }
    for point in route.points.iter().filter(|point| point.swap) {
        svg += &swap(point.x * scale, -point.y * scale);
    }
    svg + &flag(level.exit.x * scale, -level.exit.y * scale)
}

/// The front layer is filled and the back is an outline, so they differ without colour.
pub fn platform([x, top, width, height]: [f64; 4], kind: PlatformKind, layer: Layer) -> String {
    let (colour, height) = (colour(kind), height.max(3.0));
    let paint = match layer {
        Layer::Front => format!(r#"fill="{colour}""#),
        Layer::Back => format!(r#"fill="{SKY}" stroke="{colour}" stroke-width="1.5""#),
    };
    // A falling platform is in pieces.
    let (pieces, crack, corner) =
        if kind == PlatformKind::Falling { (3, 2.5, 1.0) } else { (1, 0.0, 4.0) };
    let step = (width + crack) / f64::from(pieces);
    let piece = |index| {
        let (left, width) = (x - width / 2.0 + step * f64::from(index), (step - crack).max(1.0));
        format!(
            r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" rx="{corner}" {paint}/>"#
        )
    };
    (0..pieces).map(piece).collect()
}

pub fn path_of_motion(left: f64, right: f64, y: f64, colour: &str) -> String {
    format!(
        r#"<path d="M{left:.1} {y:.1}m4 -4l-4 4l4 4m-4 -4H{right:.1}m-4 -4l4 4l-4 4" fill="none" stroke="{colour}" stroke-width="1.3" opacity=".8"/>"#
    )
}

pub fn pickup(bounds: [f64; 4], kind: usize) -> String {
    let tint = PICKUP_TINTS[kind % PICKUP_TINTS.len()];
    in_box(
        bounds,
        &format!(
            r##"<path d="M-.55 .5V-.05L.3 -.5Q.55 -.35 .55 -.05V.5Z" fill="{tint}"/><g fill="#000" opacity=".25"><circle cx="-.2" cy=".22" r=".12"/><circle cx=".25" cy=".05" r=".14"/></g>"##
        ),
    )
}

pub fn enemy(bounds: [f64; 4], kind: usize) -> String {
    let tint = ENEMY_TINTS[kind % ENEMY_TINTS.len()];
    in_box(
        bounds,
        &format!(
            r##"<g fill="#dfe8ff" opacity=".85"><ellipse cx="-.12" cy="-.27" rx=".14" ry=".24"/><ellipse cx=".14" cy="-.27" rx=".14" ry=".24"/></g><path d="M.4 .05L.62 .17L.4 .27Z" fill="{tint}"/><ellipse cy=".16" rx=".47" ry=".32" fill="{tint}"/><path d="M-.02 -.16V.48M.22 -.12V.44" stroke="{SKY}" stroke-width=".11"/><circle cx="-.28" cy=".09" r=".07" fill="{SKY}"/>"##
        ),
    )
}

pub fn swap(x: f64, y: f64) -> String {
    format!(
        r##"<path d="M{x:.1} {y:.1}m0 -6l6 6l-6 6l-6 -6z" fill="#f58cff" stroke="{SKY}" stroke-width="1.5"/>"##
    )
}

pub fn flag(x: f64, y: f64) -> String {
    format!(
        r#"<path d="M{x:.1} {y:.1}m-10 0h20m-10 0v-18l12 4.5l-12 4.5" fill="{ROUTE}" stroke="{ROUTE}" stroke-width="1.5" stroke-linejoin="round"/>"#
    )
}

pub fn route_stroke(path: &str) -> String {
    format!(
        r#"<path d="{path}" fill="none" stroke="{ROUTE}" stroke-width="1.4" stroke-linejoin="round" opacity=".55"/>"#
    )
}

pub const fn colour(kind: PlatformKind) -> &'static str {
    match kind {
        PlatformKind::Static => "#5fd6a2",
        PlatformKind::Falling => "#ffa052",
        PlatformKind::Moving => "#6cb4ff",
        _ => "#bbbbbb",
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
    route_stroke(&path)
}

/// Stretches a drawing of one unit square over a box.
fn in_box([x, y, width, height]: [f64; 4], drawing: &str) -> String {
    let (width, height) = (width.max(6.0), height.max(6.0));
    format!(
        r#"<g transform="translate({x:.1} {y:.1}) scale({width:.1} {height:.1})">{drawing}</g>"#
    )
}

fn titled(title: &str, drawing: &str) -> String {
    format!("<g><title>{}</title>{drawing}</g>\n", escape(title))
}

fn index_of(names: &mut Vec<String>, name: &str) -> usize {
    names.iter().position(|known| known == name).unwrap_or_else(|| {
        names.push(name.to_owned());
        names.len() - 1
    })
}
