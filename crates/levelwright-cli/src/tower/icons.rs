//! What each thing in a tower looks like, as SVG. A behaviour has a shape, so it shows without colour.

use levelwright::tower::{Enemy, Layer, Platform, PlatformKind};

use crate::picture::escape;

pub const SKY: &str = "#1d2440";
pub const INK: &str = "#e9edff";
const PIECE: &str = "#ffe9a8";

/// A box in pixels: its middle, its top for a platform and its middle for the rest, its width and its height.
pub type Bounds = [f64; 4];

/// How a platform is drawn, apart from its path.
#[derive(Clone, Copy)]
pub struct PlatformLook {
    pub colour: &'static str,
    pub layer: Layer,
    pub crumbles: bool,
    pub launches: bool,
    pub decoy: bool,
    pub blinks: bool,
}

/// How an enemy is drawn, apart from its path.
#[derive(Clone, Copy)]
pub struct EnemyLook {
    pub colour: &'static str,
    pub can_be_stomped: bool,
    pub walks: bool,
}

impl PlatformLook {
    /// One of none of the user's kinds, on the front layer.
    pub const fn plain(kind: PlatformKind) -> Self {
        let colour = match kind {
            PlatformKind::Static => "#5fd6a2",
            PlatformKind::Falling => "#ffa052",
            PlatformKind::Moving => "#6cb4ff",
            _ => "#bbbbbb",
        };
        let crumbles = matches!(kind, PlatformKind::Falling);
        Self { colour, layer: Layer::Front, crumbles, launches: false, decoy: false, blinks: false }
    }

    pub fn of(it: &Platform) -> Self {
        let (launches, blinks) = (it.launch_speed.is_some(), it.blinking.is_some());
        Self { layer: it.layer, launches, decoy: it.decoy, blinks, ..Self::plain(it.kind) }
    }
}

impl EnemyLook {
    pub fn of(it: &Enemy, colour: &'static str) -> Self {
        Self { colour, can_be_stomped: it.stomp_speed.is_some(), walks: it.walks }
    }
}

/// The front layer is filled and the back is an outline.
pub fn platform([x, top, width, height]: Bounds, look: PlatformLook) -> String {
    let (colour, height) = (look.colour, height.max(3.0));
    let dashes = if look.blinks { r#" stroke-dasharray="3 3""# } else { "" };
    let outline = format!(r#"stroke="{colour}" stroke-width="1.5"{dashes}"#);
    let paint = match look.layer {
        Layer::Front if look.blinks => format!(r#"fill="{colour}" fill-opacity=".45" {outline}"#),
        Layer::Front => format!(r#"fill="{colour}""#),
        Layer::Back => format!(r#"fill="{SKY}" {outline}"#),
    };
    // One that crumbles is in parts.
    let (parts, crack, corner) = if look.crumbles { (3, 2.5, 1.0) } else { (1, 0.0, 4.0) };
    let step = (width + crack) / f64::from(parts);
    let part = |index| {
        let (left, width) = (x - width / 2.0 + step * f64::from(index), (step - crack).max(1.0));
        format!(
            r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" rx="{corner}" {paint}/>"#
        )
    };
    let slab = String::from_iter((0..parts).map(part));
    if look.decoy {
        let cross = format!("M{x:.1} {:.1}m-5 -5l10 10m0 -10l-10 10", top + height / 2.0);
        format!(r#"<g opacity=".45">{slab}</g>{}"#, stroke(&cross, INK))
    } else if look.launches {
        slab + &stroke(&format!("M{x:.1} {top:.1}l5 -2l-10 -3l10 -3l-5 -2m-7 0h14"), colour)
    } else {
        slab
    }
}

pub fn path_sideways(left: f64, right: f64, y: f64, colour: &str) -> String {
    arrow(&format!("M{left:.1} {y:.1}m4 -4l-4 4l4 4m-4 -4H{right:.1}m-4 -4l4 4l-4 4"), colour)
}

/// From a platform at its highest, down to a line where its top is at its lowest.
pub fn path_down([x, top, width, _]: Bounds, drop: f64, colour: &str) -> String {
    let ends = format!("m-4 -4l4 4l4 -4m-4 4m{:.1} 0h{width:.1}", -width / 2.0);
    arrow(&format!("M{x:.1} {top:.1}v{drop:.1}{ends}"), colour)
}

/// The air that an enemy sweeps as it crosses the route.
pub fn crossing(left: f64, right: f64, y: f64, height: f64, colour: &str) -> String {
    let (top, width) = (y - height / 2.0, right - left);
    format!(
        r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" rx="4" fill="{colour}" opacity=".2"/>"#
    )
}

/// One that boosts is a rocket.
pub fn pickup(bounds: Bounds, colour: &str, boosts: bool) -> String {
    let drawing = if boosts {
        format!(
            r##"<path d="M0 -.6Q.36 -.25 .24 .1L.5 .36H-.5L-.24 .1Q-.36 -.25 0 -.6Z" fill="{colour}"/><path d="M-.17 .36L0 .62L.17 .36Z" fill="#ff7a3d"/><circle cy="-.14" r=".11" fill="{SKY}"/>"##
        )
    } else {
        format!(
            r##"<path d="M-.55 .5V-.05L.3 -.5Q.55 -.35 .55 -.05V.5Z" fill="{colour}"/><g fill="#000" opacity=".25"><circle cx="-.2" cy=".22" r=".12"/><circle cx=".25" cy=".05" r=".14"/></g>"##
        )
    };
    in_box(bounds, &drawing)
}

/// Goes round a pickup that is on no platform.
pub fn bubble([x, y, width, height]: Bounds, colour: &str) -> String {
    let radius = 0.8 * width.max(height).max(6.0);
    format!(
        r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="none" stroke="{colour}" opacity=".6"/>"#
    )
}

/// One that walks has legs in place of wings, and one that can be stomped has an arrow on its head.
pub fn enemy(bounds @ [x, y, _, height]: Bounds, look: EnemyLook) -> String {
    let tint = look.colour;
    let body = if look.walks {
        format!(
            r##"<path d="M-.25 .1L-.38 .5M0 .1V.5M.25 .1L.38 .5" stroke="{tint}" stroke-width=".12"/><path d="M-.5 .2C-.5 -.72 .5 -.72 .5 .2Z" fill="{tint}"/><g fill="{SKY}"><circle cx="-.17" cy="-.1" r=".08"/><circle cx=".17" cy="-.1" r=".08"/></g>"##
        )
    } else {
        format!(
            r##"<g fill="#dfe8ff" opacity=".85"><ellipse cx="-.12" cy="-.27" rx=".14" ry=".24"/><ellipse cx=".14" cy="-.27" rx=".14" ry=".24"/></g><path d="M.4 .05L.62 .17L.4 .27Z" fill="{tint}"/><ellipse cy=".16" rx=".47" ry=".32" fill="{tint}"/><path d="M-.02 -.16V.48M.22 -.12V.44" stroke="{SKY}" stroke-width=".11"/><circle cx="-.28" cy=".09" r=".07" fill="{SKY}"/>"##
        )
    };
    let mut svg = in_box(bounds, &body);
    if look.can_be_stomped {
        let tip = y - height.max(6.0) / 2.0 - 1.5;
        svg += &format!(r#"<path d="M{x:.1} {tip:.1}l5 -6h-10z" fill="{INK}"/>"#);
    }
    svg
}

/// A wash over a hand-made piece, with a bracket down its left side.
pub fn bracket(top: f64, bottom: f64, width: f64) -> String {
    let height = bottom - top;
    format!(
        r#"<rect y="{top:.1}" width="{width:.1}" height="{height:.1}" fill="{PIECE}" opacity=".07"/>{}"#,
        stroke(&format!("M11 {top:.1}h-7V{bottom:.1}h7"), PIECE)
    )
}

/// A piece's name, beside one end of its bracket.
pub fn piece_name(y: f64, name: &str) -> String {
    let name = escape(name);
    format!(
        r#"<text x="15" y="{:.1}" font-size="12" font-weight="bold" fill="{PIECE}">{name}</text>"#,
        y + 4.0
    )
}

pub fn swap(x: f64, y: f64) -> String {
    format!(
        r##"<path d="M{x:.1} {y:.1}m0 -6l6 6l-6 6l-6 -6z" fill="#f58cff" stroke="{SKY}" stroke-width="1.5"/>"##
    )
}

pub fn flag(x: f64, y: f64) -> String {
    format!(
        r#"<path d="M{x:.1} {y:.1}m-10 0h20m-10 0v-18l12 4.5l-12 4.5" fill="{INK}" stroke="{INK}" stroke-width="1.5" stroke-linejoin="round"/>"#
    )
}

pub fn route_stroke(path: &str) -> String {
    format!(
        r#"<path d="{path}" fill="none" stroke="{INK}" stroke-width="1.4" stroke-linejoin="round" opacity=".55"/>"#
    )
}

fn stroke(path: &str, colour: &str) -> String {
    format!(
        r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="1.8" stroke-linejoin="round"/>"#
    )
}

fn arrow(path: &str, colour: &str) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="1.3" opacity=".8"/>"#)
}

/// Stretches a drawing of one unit square over a box.
fn in_box([x, y, width, height]: Bounds, drawing: &str) -> String {
    let (width, height) = (width.max(6.0), height.max(6.0));
    format!(
        r#"<g transform="translate({x:.1} {y:.1}) scale({width:.1} {height:.1})">{drawing}</g>"#
    )
}
