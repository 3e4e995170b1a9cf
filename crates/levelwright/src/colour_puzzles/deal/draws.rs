//! What dealing any puzzle starts from.

use crate::rounds::setting::THOUSAND;
use crate::{Dial, Draws};

/// The randomness of one level's puzzle. It reads each dial at that level, with a draw of its own.
#[derive(Clone, Copy)]
pub(crate) struct PuzzleDraws {
    pub level: u64,
    pub root: Draws,
}

impl PuzzleDraws {
    pub fn whole(self, name: &str, dial: &Dial) -> u32 {
        dial.draw(self.level, self.root.named(name)) as u32
    }

    pub fn fraction(self, name: &str, dial: &Dial) -> f64 {
        dial.draw(self.level, self.root.named(name)) as f64 / THOUSAND
    }
}
