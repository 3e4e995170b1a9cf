//! Choosing colours that are a pleasure to look at.

use super::draws::PuzzleDraws;
use crate::colour::{Colour, Oklab, Vision};
use crate::colour_puzzles::keys::ColourRules;
use crate::rounds::setting::{Setting, THOUSAND};
use crate::{Dial, Difficulty, Draws, Result};

/// The lightness at which a hue looks its best, every 30° from pink. A dark yellow is mud, and a
/// light blue is washed out.
const BEST_LIGHTNESS: [f64; 13] =
    [0.68, 0.68, 0.77, 0.87, 0.86, 0.76, 0.75, 0.74, 0.68, 0.61, 0.63, 0.67, 0.68];
const YELLOW: f64 = 108.0;
const MINT: f64 = 170.0;
/// Colours on the very edge of sRGB glare.
const SHARE_OF_GAMUT: f64 = 0.94;

/// Where a puzzle takes its colours from, and who must be able to tell them apart.
#[derive(Clone)]
pub(crate) struct Palette {
    pub hue: Dial,
    pub chroma: Dial,
    pub visions: Vec<Vision>,
}

/// A hue in degrees and a chroma, both in Oklab, that can be had at any lightness.
#[derive(Clone, Copy)]
pub(crate) struct Tone {
    pub hue: f64,
    pub chroma: f64,
}

impl Palette {
    pub fn new(rules: &ColourRules, visions: Vec<Vision>, difficulty: &Difficulty) -> Result<Self> {
        Ok(Self {
            hue: Setting::new("colours.hue", rules.hue.as_ref(), difficulty).whole(0.0..=720.0)?,
            chroma: Setting::new("colours.chroma", rules.chroma.as_ref(), difficulty)
                .scaled(0.02..=0.3, THOUSAND)?,
            visions,
        })
    }

    pub fn draw(&self, draws: PuzzleDraws) -> Tone {
        let hue = f64::from(draws.whole("hue", &self.hue) % 360);
        Tone { hue, chroma: draws.fraction("chroma", &self.chroma) }
    }
}

impl Tone {
    pub fn at(self, lightness: f64) -> Colour {
        // Light greens and cyans can be far more vivid than other light colours, and turn neon.
        let minty = (1.5 - (self.wrapped_hue() - MINT).abs() / 40.0).clamp(0.0, 1.0);
        let neon = minty * ((lightness - 0.7) / 0.2).clamp(0.0, 1.0);
        let chroma = self.chroma * (1.0 - 0.38 * neon);
        let Oklab([lightness, a, b]) =
            Oklab::in_gamut(lightness, chroma / SHARE_OF_GAMUT, self.hue);
        Oklab([lightness, a * SHARE_OF_GAMUT, b * SHARE_OF_GAMUT]).into()
    }

    pub fn best_lightness(self) -> f64 {
        let place = self.wrapped_hue() / 30.0;
        let index = (place as usize).min(11);
        let [before, after] = [BEST_LIGHTNESS[index], BEST_LIGHTNESS[index + 1]];
        before + (after - before) * (place - index as f64)
    }

    /// A lightness near the best. Hues that are best when dark have more room on both sides.
    pub fn some_lightness(self, draws: Draws) -> f64 {
        let best = self.best_lightness();
        best + (0.98 - best) * 0.38 * (2.0 * draws.named("lightness").unit() - 1.0)
    }

    /// Which way the hue should turn as it darkens: away from yellow, as a painter shades.
    pub fn shading_turn(self) -> f64 {
        if (YELLOW..YELLOW + 180.0).contains(&self.wrapped_hue()) { 1.0 } else { -1.0 }
    }

    /// Squeezes the hue circle, so that an arc this wide around the hue has yellow at most near an
    /// end. Blends from one side of yellow to the other are khaki.
    #[must_use]
    pub fn beside_yellow(self, arc: f64) -> Self {
        let margin = (arc / 2.0 - 24.0).clamp(0.0, 45.0);
        let past_yellow = self.turned(-YELLOW).wrapped_hue();
        self.turned(margin * (1.0 - past_yellow / 180.0))
    }

    #[must_use]
    pub fn turned(self, degrees: f64) -> Self {
        Self { hue: self.hue + degrees, ..self }
    }

    /// So near grey that every vision agrees on its lightness, which the fallbacks rely on.
    #[must_use]
    pub fn muted(self) -> Self {
        Self { chroma: 0.03, ..self }
    }

    fn wrapped_hue(self) -> f64 {
        self.hue - 360.0 * libm::floor(self.hue / 360.0)
    }
}
