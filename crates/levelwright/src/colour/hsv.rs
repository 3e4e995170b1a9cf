//! Hue, saturation and value over encoded sRGB, as in a colour picker.

use super::srgb::Colour;

/// Each part runs from 0 to 1. For the hue that is one turn, from red to red.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hsv(pub [f64; 3]);

impl From<Hsv> for Colour {
    fn from(Hsv([hue, saturation, value]): Hsv) -> Self {
        let channel = |offset: f64| {
            let sixths = offset + hue * 6.0;
            let sixths = if sixths >= 6.0 { sixths - 6.0 } else { sixths };
            let fade = sixths.min(4.0 - sixths).clamp(0.0, 1.0);
            (255.0 * value * (1.0 - saturation * fade) + 0.5) as u8
        };
        Self::new(channel(5.0), channel(3.0), channel(1.0))
    }
}

impl From<Colour> for Hsv {
    fn from(Colour { red, green, blue }: Colour) -> Self {
        let [r, g, b] = [red, green, blue].map(f64::from);
        let most = r.max(g).max(b);
        let spread = most - r.min(g).min(b);
        if spread == 0.0 {
            return Self([0.0, 0.0, most / 255.0]);
        }
        let sixths = if most == g {
            2.0 + (b - r) / spread
        } else if most == b {
            4.0 + (r - g) / spread
        } else {
            (g - b) / spread + if g < b { 6.0 } else { 0.0 }
        };
        Self([sixths / 6.0, spread / most, most / 255.0])
    }
}
