//! What the charts that run along the levels share.

use levelwright::playtest::{Band, Report};

use super::chart::{Axes, Series};

pub const BY_LEVEL: Axes<'_> = Axes { x: "level", y: "", share: true, wide: false };

pub fn middle(band: &Band) -> f64 {
    (band.first + band.last) as f64 / 2.0
}

pub fn measure(report: &Report, name: &str) -> Series {
    let points =
        report.bands.iter().filter_map(|band| Some((middle(band), *band.measures.get(name)?)));
    Series { name: name.into(), points: points.collect(), ..Series::default() }
}
