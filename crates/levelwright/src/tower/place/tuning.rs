//! What can change from level to level, as dials.

use crate::tower::level::{
    ExactItem, ExactLevel, ExactPlatform, Label, Labels, Properties, Roaming, Role,
};
use crate::tower::movement::Throw;
use crate::tower::units::{Cells, Length};
use crate::{Dial, Draws, LevelRange};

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
    pub pickups: Vec<ItemKind<PickupKind>>,
    pub enemies: Vec<ItemKind<EnemyKind>>,
    /// Generator 1 has none of the rest.
    pub plain: Label,
    pub platforms: Vec<OwnPlatform>,
    /// Whether a falling platform's alternative is one that stays.
    pub has_sound_twins: bool,
    /// Only those that can turn up.
    pub pieces: Vec<Piece>,
    /// The index of the piece that each level is.
    pub whole_piece: Option<usize>,
    pub level_properties: Properties,
}

/// One of the user's own kinds of platform. What it leaves out, it has from its spawn.
#[derive(Debug)]
pub(crate) struct OwnPlatform {
    pub label: Label,
    pub chance: Dial,
    pub width: Option<CellDial>,
    pub height: Option<CellDial>,
    pub launch: Option<Throw>,
    pub is_decoy: bool,
    /// For how long it holds, if it crumbles.
    pub hold_milliseconds: Option<Dial>,
    pub has_sound_twin: bool,
    /// For how long it is there, and for how long gone.
    pub blink_milliseconds: Option<[Dial; 2]>,
    pub travel: Option<CellDial>,
    pub vertical_travel: Option<CellDial>,
    pub speed: CellDial,
}

#[derive(Debug)]
pub(crate) struct PickupKind {
    pub points: Dial,
    pub placing: Placing,
    /// The pickups in a trail.
    pub count: Dial,
}

/// Where a kind of pickup goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Placing {
    /// On a platform.
    #[default]
    Platform,
    /// Several in the air, along a hop.
    Trail,
    /// One in the air off the route, at the limit of a jump out and back.
    Prize,
}

#[derive(Debug)]
pub(crate) struct EnemyKind {
    pub patrol: Patrol,
    pub roaming: Roaming,
}

/// A hand-made piece.
#[derive(Debug)]
pub(crate) struct Piece {
    pub name: String,
    /// For each level.
    pub chance: Dial,
    pub levels: LevelRange,
    pub may_be_mirrored: bool,
    /// As a level whose entry is its lowest platform, and whose exit is a plain step over its highest.
    pub level: ExactLevel,
    /// The free height that it needs under its entry.
    pub air_below: Length,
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
    pub label: Label,
    pub weight: Dial,
    pub width: CellDial,
    pub height: CellDial,
    /// Its boost, or the bounce off it.
    pub throw: Option<Throw>,
    pub extra: Extra,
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

impl Labels for Tuning {
    #[inline]
    fn of_platform(&self, platform: &ExactPlatform) -> &Label {
        platform.own.map_or(&self.plain, |own| &self.platforms[usize::from(own)].label)
    }

    fn of_item(&self, item: &ExactItem) -> &Label {
        match item.role {
            Role::Pickup { .. } => &self.pickups[item.kind].label,
            Role::Enemy => &self.enemies[item.kind].label,
        }
    }

    fn of_piece(&self, piece: usize) -> &str {
        &self.pieces[piece].name
    }

    fn of_the_level(&self) -> &Properties {
        &self.level_properties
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
