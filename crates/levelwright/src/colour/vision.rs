//! Dichromacy after Brettel, Viénot and Mollon (1997), in linear sRGB.
//!
//! The figures are from DaltonLens-Python, with Smith and Pokorny's cone fundamentals.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::linear::Linear;
use super::matrix::{Matrix, dot, transform};

/// A kind of colour vision.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Vision {
    /// All three kinds of cone.
    #[default]
    Normal,
    /// No long-wave cones: reds darken, and pass for greens.
    Protanopia,
    /// No medium-wave cones: greens pass for reds.
    Deuteranopia,
    /// No short-wave cones: blues pass for greens, and yellows for pinks.
    Tritanopia,
}

impl Vision {
    /// Every kind.
    pub const ALL: [Self; 4] =
        [Self::Normal, Self::Protanopia, Self::Deuteranopia, Self::Tritanopia];

    #[inline]
    pub(super) fn perceive(self, Linear(light): Linear) -> Linear {
        let model = match self {
            Self::Normal => return Linear(light),
            Self::Protanopia => &PROTANOPIA,
            Self::Deuteranopia => &DEUTERANOPIA,
            Self::Tritanopia => &TRITANOPIA,
        };
        let matrix = if dot(model.normal, light) >= 0.0 { &model.ahead } else { &model.behind };
        Linear(transform(matrix, light).map(|channel| channel.clamp(0.0, 1.0)))
    }
}

impl fmt::Display for Vision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Normal => "normal vision",
            Self::Protanopia => "protanopia",
            Self::Deuteranopia => "deuteranopia",
            Self::Tritanopia => "tritanopia",
        })
    }
}

/// Projects onto one of two half-planes, by the side of a dividing plane that a colour is on.
struct Dichromacy {
    normal: [f64; 3],
    ahead: Matrix,
    behind: Matrix,
}

const PROTANOPIA: Dichromacy = Dichromacy {
    normal: [0.0004777303, 0.0039303114, -0.0044080417],
    ahead: [
        [0.1498032951, 1.1954778652, -0.3452811603],
        [0.1076448824, 0.8486384698, 0.0437166478],
        [0.0038368914, -0.0053951265, 1.0015582351],
    ],
    behind: [
        [0.1456998032, 1.1617182299, -0.3074180332],
        [0.1081644326, 0.8529128359, 0.0389227315],
        [0.0038554103, -0.0052427711, 1.0013873608],
    ],
};

const DEUTERANOPIA: Dichromacy = Dichromacy {
    normal: [-0.0028103921, -0.0061090325, 0.0089194246],
    ahead: [
        [0.3647740930, 0.8638105423, -0.2285846354],
        [0.2629374152, 0.6424451384, 0.0946174464],
        [-0.0200619032, 0.0272811346, 0.9927807686],
    ],
    behind: [
        [0.3729847102, 0.8816582042, -0.2546429144],
        [0.2595388157, 0.6350575019, 0.1054036823],
        [-0.0198025929, 0.0278448051, 0.9919577879],
    ],
};

const TRITANOPIA: Dichromacy = Dichromacy {
    normal: [0.0390146077, -0.0278807580, -0.0111338497],
    ahead: [
        [1.0127726675, 0.1354845941, -0.1482572616],
        [-0.0124327940, 0.8681205754, 0.1443122186],
        [0.0758907618, 0.8050024811, 0.1191067571],
    ],
    behind: [
        [0.9367812529, 0.1897898497, -0.1265711026],
        [0.0615365315, 0.8152603523, 0.1232031162],
        [-0.3756238751, 1.1276654803, 0.2479583948],
    ],
};
