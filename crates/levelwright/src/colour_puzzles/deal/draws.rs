//! What dealing any puzzle starts from, and what it gives.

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

/// The result of a bounded search, or of its fallback.
pub(crate) struct Found<T> {
    pub value: T,
    pub fell_back: bool,
}

impl<T> Found<T> {
    pub fn or_else(searched: Option<T>, fallback: impl FnOnce() -> T) -> Self {
        Self { fell_back: searched.is_none(), value: searched.unwrap_or_else(fallback) }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Found<U> {
        Found { value: change(self.value), fell_back: self.fell_back }
    }
}
