//! Colours, how far apart they are, and how they look to a dichromat.
//!
//! ```
//! use levelwright::colour::{Colour, Vision};
//! let (red, green): (Colour, Colour) = ("#c8503c".parse()?, "#7d8232".parse()?);
//! assert!(red.difference(green, Vision::Normal) > 35.0);
//! assert!(red.difference(green, Vision::Deuteranopia) < 5.0);
//! # Ok::<(), levelwright::Error>(())
//! ```

mod hsv;
mod lab;
mod linear;
mod matrix;
mod oklab;
mod srgb;
mod vision;

pub(crate) use hsv::Hsv;
pub use lab::Lab;
pub(crate) use oklab::Oklab;
pub use srgb::Colour;
pub use vision::Vision;

impl Colour {
    /// The CIEDE2000 difference as someone with this vision sees it. About 1 is just noticeable.
    pub fn difference(self, other: Self, vision: Vision) -> f64 {
        self.lab(vision).difference(other.lab(vision))
    }

    /// Where the colour lies in CIELAB for someone with this vision.
    pub fn lab(self, vision: Vision) -> Lab {
        vision.perceive(self.into()).into()
    }

    /// A preview, for normal vision, of how the colour looks with this vision.
    #[must_use]
    pub fn seen_with(self, vision: Vision) -> Self {
        vision.perceive(self.into()).into()
    }
}
