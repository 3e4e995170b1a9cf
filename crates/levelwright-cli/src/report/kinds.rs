//! The tower's cards on its kinds: how often each comes, and which of them end runs.

use std::collections::BTreeSet;

use levelwright::playtest::{Band, Report, Skill};
use maud::{Markup, html};

use super::by_level::{BY_LEVEL, measure};
use super::card::{card, percent};
use super::chart::{self, Axes, Series};

/// Each list of the rules, and its card's title.
const LISTS: [(&str, &str); 3] = [
    ("platforms", "Your own platforms and decoys"),
    ("pickups", "Pickups and boosts, by kind"),
    ("enemies", "Enemies, by kind"),
];

/// A chart for each list that has more to show than the totals of pickups and enemies do.
pub fn rates(report: &Report) -> Markup {
    let cards = LISTS.into_iter().filter_map(|(list, title)| {
        let names = names(report, list);
        let has_a_total = report.bands.iter().any(|band| band.measures.contains_key(list));
        if names.len() <= usize::from(has_a_total) {
            return None;
        }
        let series = names.iter().enumerate().flat_map(|(colour, &name)| {
            let found = measure(report, &format!("{list}: {name}"));
            let asked = measure(report, &format!("{list} asked: {name}"));
            [
                Series { name: name.into(), colour, ..found },
                Series { dashed: true, colour, ..asked },
            ]
        });
        let chart = chart::lines(Axes { y: "per platform", ..BY_LEVEL }, &Vec::from_iter(series));
        Some(card(title, "As placed. The dashes are what the rules ask for.", false, chart))
    });
    html! { @for card in cards { (card) } }
}

/// A table, since a piece may come once in the whole range.
pub fn pieces(report: &Report) -> Option<Markup> {
    let total = |measure: String| -> f64 {
        let in_band =
            |band: &Band| Some(band.measures.get(&measure)? * (band.last - band.first + 1) as f64);
        report.bands.iter().filter_map(in_band).sum()
    };
    let names = names(report, "pieces");
    let body = html! { table {
        tr { th scope="col" { "piece" } th scope="col" { "placed" } th scope="col" { "asked for" } }
        @for name in &names { tr {
            th scope="row" { (name) }
            td { (format!("{:.0}", total(format!("pieces: {name}")))) }
            td { (format!("{:.1}", total(format!("pieces asked: {name}")))) }
        } }
    } };
    let note =
        "How many of these levels have each. The mix and the rates leave out what a piece holds.";
    (!names.is_empty()).then(|| card("Hand-made pieces", note, false, body))
}

pub fn causes(report: &Report) -> Option<Markup> {
    let body = html! { table {
        tr { th scope="col" { "cause" } @for skill in Skill::ALL { th scope="col" { (skill.name()) } } }
        @for cause in &report.causes { tr {
            th scope="row" { (cause.name) }
            @for skill in Skill::ALL {
                @let rate = cause.failure[skill].rate;
                td style={ "--share:" (percent(rate)) } { (format!("{:.1}%", 100.0 * rate)) }
            }
        } }
    } };
    let note =
        "The same failures by the enemy that was touched, or the platform that the bot went for.";
    (!report.causes.is_empty()).then(|| card("Causes of failure", note, false, body))
}

/// The kinds in one list of the rules.
fn names<'a>(report: &'a Report, list: &str) -> BTreeSet<&'a str> {
    let measures = report.bands.iter().flat_map(|band| band.measures.keys());
    measures.filter_map(|it| it.strip_prefix(list)?.strip_prefix(": ")).collect()
}
