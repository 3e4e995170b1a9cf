//! A level's objects during a run, with `y` from the run's origin.

use crate::tower::level::{ExactItem, ExactPlatform};

#[derive(Clone, Copy, Debug)]
pub(crate) struct LivePlatform {
    pub platform: ExactPlatform,
    pub id: u32,
    pub level: u64,
    /// Its place among its level's platforms, or decoys.
    pub index: u32,
    /// Its last solid tick, once a landing has set it falling or a decoy has broken.
    pub(super) holds_until: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LiveItem {
    pub item: ExactItem,
    pub id: u32,
    pub level: u64,
    /// Its place among its level's items.
    pub index: u32,
}

impl LivePlatform {
    /// The ticks since it dropped away or broke, while it is gone.
    #[inline]
    pub fn gone_for(&self, tick: u64) -> Option<u64> {
        let gone = tick.checked_sub(self.holds_until? + 1)?;
        let comes_back = self.platform.falling.and_then(|falling| falling.return_ticks);
        comes_back.is_none_or(|back| gone < back.into()).then_some(gone)
    }

    /// Whether it has been landed on and has yet to drop.
    pub fn is_shaking(&self, tick: u64) -> bool {
        self.holds_until.is_some_and(|last| tick <= last)
    }

    /// Whether it has neither dropped away nor blinked out.
    #[inline]
    pub fn is_there(&self, tick: u64) -> bool {
        self.gone_for(tick).is_none()
            && self.platform.blinking.is_none_or(|it| it.is_solid_at(tick))
    }
}
