//! The charts that show a progression level by level, since a band's mean would hide a sawtooth.

use std::collections::BTreeSet;

use levelwright::playtest::Report;
use levelwright::{Generator, PacingReport};
use maud::{Markup, html};

use super::card::card;
use super::chart::{self, Axes, Series};
use crate::present::Present;

const MOST_IN_CURVE: usize = 1_000;
const MOST_IN_ORDER: usize = 200;
const MOST_BREAKS: usize = 8;

pub fn difficulty<G: Present>(generator: &Generator<G>, report: &Report) -> Option<Markup> {
    let asked = |level| Some((level as f64, generator.difficulty(level).ok()??));
    let points = Vec::from_iter(report.levels.into_iter().take(MOST_IN_CURVE).filter_map(asked));
    let note =
        format!("What the rules set, with revisions and packs{}.", only(report, MOST_IN_CURVE));
    let series = (!points.is_empty()).then(|| Series {
        name: "difficulty".into(),
        colour: 4,
        points,
        ..Series::default()
    })?;
    let axes = Axes { x: "level", y: "from easy to hard", share: false, wide: true };
    Some(card("Difficulty asked for", &note, true, chart::lines(axes, &[series])))
}

pub fn order<G: Present>(generator: &Generator<G>, report: &Report) -> Option<Markup> {
    let PacingReport {
        longest_run,
        longest_absence,
        largest_tier_step,
        breaks,
        breaks_not_listed,
        ..
    } = report.pacing.as_ref()?;
    let levels = report.levels.into_iter().take(MOST_IN_ORDER);
    let levels = Vec::from_iter(
        levels.filter_map(|level| Some((level as f64, G::mode_and_tier(generator, level)?))),
    );
    let modes = Vec::from_iter(BTreeSet::from_iter(levels.iter().map(|(_, (mode, _))| &**mode)));
    let bars = levels.iter().map(|(level, (mode, tier))| {
        let heights = modes.iter().map(|name| if name == mode { *tier as f64 + 1.0 } else { 0.0 });
        (level - 0.4..level + 0.4, heights.collect())
    });
    let axes = Axes { x: "level", y: "tier", share: false, wide: true };
    let note = format!(
        "Each bar is a level{}. Its colour is its mode, and its height its tier.",
        only(report, MOST_IN_ORDER)
    );
    let more = breaks.len().saturating_sub(MOST_BREAKS) as u64 + breaks_not_listed;
    Some(card(
        "Mode order",
        &note,
        true,
        html! {
            (chart::stacked(axes, &modes, &Vec::from_iter(bars)))
            p {
                "Longest run of one mode: " b { (longest_run) } ". Longest absence of an open mode: " b { (longest_absence) }
                ". Largest step between tiers: " b { (largest_tier_step) } "."
            }
            ul {
                @for found in breaks.iter().take(MOST_BREAKS) { li { (found) } }
                @if more > 0 { li { "and " (more) " more" } }
            }
        },
    ))
}

fn only(report: &Report, most: usize) -> String {
    match report.levels.count() > most as u64 {
        true => format!(", for the first {most} levels"),
        false => String::new(),
    }
}
