//! The levels and seeds at which a fingerprint looks at the rules.

use crate::{Draws, LevelRange, Place, Seed};

/// Places tried, to see which mode and tier each one gets.
const PROBES: u64 = 1024;

/// Each has its own seed, since players' seeds differ. In a long range every order of magnitude
/// gets its share, or the early levels, where curves move and modes unlock, would get none.
pub(super) fn probes(levels: LevelRange) -> impl Iterator<Item = Place> {
    (0..PROBES).map(move |probe| {
        let seed = Seed::from(probe);
        let offset = if levels.count() <= PROBES {
            probe % levels.count()
        } else {
            let reach = levels.count() >> (probe % u64::from(levels.count().ilog2()));
            Draws::new(seed, 0).named("probe").below(reach)
        };
        Place { seed, level: levels.first() + offset }
    })
}
