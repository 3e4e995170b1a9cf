//! What can change from level to level, as dials.

use crate::tower::level::{ExactItem, Properties, Role};
use crate::tower::units::Cells;
use crate::{Dial, Draws};

/// Shares, chances and weights are counted in millionths.
pub(crate) const MILLION: i64 = 1_000_000;

#[derive(Debug)]
pub(crate) struct Tuning {
    pub platform_width: CellDial,
    pub platform_height: CellDial,
    /// The least height of a level.
    pub level_height: CellDial,
    /// The rise to the next row, as a share of the way from the lowest gap to the highest.
    pub gap: Dial,
    /// The same as a length, which replaces `gap`. Generator 1 has none.
    pub rise: Option<CellDial>,
    /// The step sideways, as a share of the longest safe one.
    pub sideways: Dial,
    pub swap_chance: Dial,
    pub fork_chance: Dial,
    pub run_length: Dial,
    pub pickup_chance: Dial,
    pub enemy_chance: Dial,
    /// In the order of `Method::ALL`.
    pub weights: [Dial; 5],
    /// How long a falling platform stays solid, and then how long it is gone if it comes back.
    pub hold_milliseconds: Dial,
    pub return_milliseconds: Option<Dial>,
    /// For moving platforms.
    pub patrol: Patrol,
    /// With their points.
    pub pickups: Vec<ItemKind<Dial>>,
    pub enemies: Vec<ItemKind<Patrol>>,
}

#[derive(Debug)]
pub(crate) struct Patrol {
    /// From one end to the other.
    pub travel: CellDial,
    /// What is covered in a second.
    pub speed: CellDial,
}

/// A kind of pickup or enemy.
#[derive(Debug)]
pub(crate) struct ItemKind<Extra> {
    pub name: String,
    pub weight: Dial,
    pub width: CellDial,
    pub height: CellDial,
    pub extra: Extra,
    pub properties: Properties,
}

/// A dial that reads in cells of the grid.
#[derive(Debug)]
pub(crate) struct CellDial(pub Dial);

/// Both ends are included.
#[derive(Clone, Copy)]
pub(crate) struct CellRange {
    pub low: Cells,
    pub high: Cells,
}

impl Tuning {
    /// The name and properties of an item's kind.
    pub fn kind_of(&self, item: &ExactItem) -> (&String, &Properties) {
        match item.role {
            Role::Pickup { .. } => {
                (&self.pickups[item.kind].name, &self.pickups[item.kind].properties)
            }
            Role::Enemy => (&self.enemies[item.kind].name, &self.enemies[item.kind].properties),
        }
    }
}

impl CellDial {
    #[inline(always)] // As `Dial::draw` is, and for its reason.
    pub fn draw(&self, level: u64, draws: Draws) -> Cells {
        Cells(self.0.draw(level, draws))
    }

    #[inline]
    pub fn at(&self, level: u64) -> CellRange {
        let (low, high) = self.0.at(level).into_inner();
        CellRange { low: Cells(low), high: Cells(high) }
    }

    pub fn lowest(&self) -> Cells {
        Cells(self.0.lowest())
    }

    pub fn highest(&self) -> Cells {
        Cells(self.0.highest())
    }
}

impl CellRange {
    #[inline]
    pub fn draw(self, draws: Draws) -> Cells {
        Cells(draws.integer(self.low.0..=self.high.0))
    }
}
