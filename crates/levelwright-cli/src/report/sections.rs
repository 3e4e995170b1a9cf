//! The report's charts and tables. Each appears when the figures for it exist.

use std::collections::{BTreeMap, BTreeSet};

use levelwright::playtest::{Band, Group, MixLabels, Report, Skill};
use maud::{Markup, html};

use super::by_level::{BY_LEVEL, measure, middle};
use super::card::{card, percent};
use super::chart::{self, Axes, Series};
use super::kinds;

/// `by_level` go under the chart of failures, to be read against it.
pub fn all(report: &Report, by_level: [Option<Markup>; 2]) -> Markup {
    let [asked, order] = by_level;
    let failure_cell = |group: &Group| format!("{:.1}%", 100.0 * group.failure.rate);
    let attempts_cell = |group: &Group| format!("{:.2}", group.attempts.unwrap_or(1.0));
    let cards = [
        failure(report),
        asked,
        order,
        heights(report),
        table(
            report,
            "ending",
            "What ends a run",
            "The share of all tries at a level that end each way.",
            failure_cell,
        ),
        kinds::causes(report),
        table(
            report,
            "mode and tier",
            "Attempts per level",
            "The mean number of attempts that a level takes.",
            attempts_cell,
        ),
        table(
            report,
            "mode and vision",
            "Failure by mode and vision",
            "First attempts that fail.",
            failure_cell,
        ),
        table(
            report,
            "vision",
            "Failure by vision",
            "First attempts that fail, over all modes.",
            failure_cell,
        ),
        coins(report),
        stars(report),
        Some(mix(report)),
        tiers(report),
        rates(report),
        Some(kinds::rates(report)),
        kinds::pieces(report),
        (!report.variety.cells.is_empty()).then(|| {
            card(
                "Variety",
                "A wide cloud means that levels differ.",
                false,
                chart::heat_map(&report.variety),
            )
        }),
        routes(report),
    ];
    html! { @for card in cards.into_iter().flatten() { (card) } (parameters(report)) }
}

fn by_skill(series: impl Fn(Skill) -> Series) -> [Series; 3] {
    Skill::ALL.map(|skill| Series {
        name: skill.name().into(),
        colour: skill as usize,
        ..series(skill)
    })
}

fn failure(report: &Report) -> Option<Markup> {
    let series = by_skill(|skill| {
        let rates =
            report.bands.iter().filter_map(|band| Some((middle(band), band.failure?[skill])));
        let (points, band) = rates.map(|(level, it)| ((level, it.rate), (it.low, it.high))).unzip();
        Series { points, band, ..Series::default() }
    });
    let note =
        "First attempts that fail. The bands are 95% intervals for the bots' luck on these levels.";
    let axes = Axes { y: "failure rate", wide: true, ..BY_LEVEL };
    (!series[0].points.is_empty())
        .then(|| card("Difficulty", note, true, chart::lines(axes, &series)))
}

fn heights(report: &Report) -> Option<Markup> {
    let series = by_skill(|skill| {
        let mut runs: Vec<_> =
            report.endless_runs.iter().filter(|run| run.skill == skill).collect();
        runs.sort_by(|a, b| a.height.total_cmp(&b.height));
        let (mut points, mut alive) = (vec![(0.0, 1.0)], runs.len());
        for run in &runs {
            points.push((run.height, alive as f64 / runs.len() as f64));
            alive -= usize::from(run.ending != "cleared");
            points.push((run.height, alive as f64 / runs.len() as f64));
        }
        Series { points, ..Series::default() }
    });
    let axes = Axes { x: "height", y: "runs still going", ..BY_LEVEL };
    let note = "Runs from the first level of the range, with no retry.";
    (!report.endless_runs.is_empty())
        .then(|| card("How high runs get", note, false, chart::lines(axes, &series)))
}

fn table(
    report: &Report,
    name: &str,
    title: &str,
    note: &str,
    cell: impl Fn(&Group) -> String,
) -> Option<Markup> {
    let mut groups: Vec<&Group> =
        report.groups.iter().filter(|group| group.table == name).collect();
    // Within a mode, the built-in tiers and visions go in their natural order.
    let rank = |row: &str| {
        ["easy", "medium", "hard", "normal vision"]
            .iter()
            .position(|end| row.ends_with(end))
            .unwrap_or(9)
    };
    groups
        .sort_by_key(|group| (group.row.rsplit_once(", ").map(|parts| parts.0), rank(&group.row)));
    let body = html! { table {
        tr { th scope="col" { (name) } @for skill in Skill::ALL { th scope="col" { (skill.name()) } } }
        @for row in groups.chunk_by(|a, b| a.row == b.row) { tr {
            th scope="row" { (row[0].row) }
            @for group in row { td style={ "--share:" (percent(group.failure.rate)) } { (cell(group)) } }
        } }
    } };
    (!groups.is_empty())
        .then(|| card(title, &format!("{note} The bars show the failure rate."), false, body))
}

fn coins(report: &Report) -> Option<Markup> {
    let series = by_skill(|skill| {
        let totals = report.bands.iter().scan((0.0, 0.0), |(minutes, coins), band| {
            let levels = (band.last - band.first + 1) as f64;
            *minutes += levels
                * band.measures.get(&format!("{} seconds", skill.name())).unwrap_or(&0.0)
                / 60.0;
            let earned = band.measures.get(&format!("{} coins", skill.name()));
            *coins += levels * earned.or(band.measures.get("coins"))?;
            Some((*minutes, *coins))
        });
        Series { points: [(0.0, 0.0)].into_iter().chain(totals).collect(), ..Series::default() }
    });
    if series[0].points.last()?.0 > 0.0 {
        let axes = Axes { x: "minutes of play", y: "coins", share: false, wide: false };
        return Some(card(
            "Coins over time",
            "Playing the range in order, retries included.",
            false,
            chart::lines(axes, &series),
        ));
    }
    let (axes, series) = (Axes { y: "coins", share: false, ..BY_LEVEL }, measure(report, "coins"));
    (!series.points.is_empty())
        .then(|| card("Coins", "What a level pays.", false, chart::lines(axes, &[series])))
}

fn stars(report: &Report) -> Option<Markup> {
    let series = by_skill(|skill| measure(report, &format!("{} stars", skill.name())));
    let (axes, note) = (
        Axes { y: "stars", share: false, ..BY_LEVEL },
        "What a level's first clear earns, after any failed tries.",
    );
    (!series[0].points.is_empty()).then(|| card("Stars", note, false, chart::lines(axes, &series)))
}

fn shares<'a>(
    report: &'a Report,
    y: &str,
    of: impl Fn(&'a Band) -> Option<&'a BTreeMap<String, f64>>,
) -> Markup {
    let names: BTreeSet<&str> =
        report.bands.iter().filter_map(&of).flatten().map(|(name, _)| name.as_str()).collect();
    let column = |band: &'a Band| {
        let shares = of(band)?;
        let values = names.iter().map(|&name| shares.get(name).copied().unwrap_or(0.0));
        Some((band.first as f64..band.last as f64 + 1.0, values.collect()))
    };
    let columns: Vec<_> = report.bands.iter().filter_map(column).collect();
    chart::stacked(Axes { y, ..BY_LEVEL }, &Vec::from_iter(names), &columns)
}

fn mix(report: &Report) -> Markup {
    let MixLabels { title, share: y } = report.mix_labels;
    card(title, "The mix as the levels go by.", false, shares(report, y, |band| Some(&band.mix)))
}

fn tiers(report: &Report) -> Option<Markup> {
    let chart = || shares(report, "share of levels", |band| Some(&band.tiers));
    report.pacing.as_ref().map(|_| card("Tiers", "The mix as the levels go by.", false, chart()))
}

fn rates(report: &Report) -> Option<Markup> {
    let series = [
        Series { colour: 3, ..measure(report, "pickups") },
        Series { colour: 4, ..measure(report, "enemies") },
        Series { dashed: true, colour: 3, ..measure(report, "pickups asked") },
        Series { dashed: true, colour: 4, ..measure(report, "enemies asked") },
    ];
    let (axes, note) = (
        Axes { y: "per platform", ..BY_LEVEL },
        "As placed. The dashes are what the rules ask for.",
    );
    (!series[0].points.is_empty())
        .then(|| card("Pickups and enemies", note, false, chart::lines(axes, &series)))
}

fn routes(report: &Report) -> Option<Markup> {
    if report.forks.len() == 1 {
        let note = "Every level has one route. If the rules ask for pairs or forks, two platforms do not fit within one safe hop: narrow them, or lower margin.input_seconds.";
        return Some(card("Routes per level", note, false, html! {}));
    }
    let bar = |(forks, &levels): (u32, &u64)| {
        (f64::from(forks) - 0.4..f64::from(forks) + 0.4, vec![0.0, levels as f64])
    };
    let bars: Vec<_> = (0..).zip(&report.forks).map(bar).collect();
    let axes = Axes { x: "forks in the level", y: "levels", share: false, wide: false };
    let note = "Each fork doubles the routes: 3 forks make 8, and 10 make 1,024.";
    (!bars.is_empty())
        .then(|| card("Routes per level", note, false, chart::stacked(axes, &[], &bars)))
}

fn parameters(report: &Report) -> Markup {
    let numbers: BTreeSet<_> = report
        .bands
        .iter()
        .flat_map(|band| band.measures.keys())
        .filter(|name| name.contains('.') && report.game != "tower")
        .collect();
    let choices: BTreeSet<_> = report.bands.iter().flat_map(|band| band.choices.keys()).collect();
    html! {
        @for name in numbers {
            @let axes = Axes { y: "mean", share: false, ..BY_LEVEL };
            (card(name, "A parameter of your own. True counts as 1.", false, chart::lines(axes, &[Series { colour: 1, ..measure(report, name) }])))
        }
        @for name in choices {
            (card(name, "A choice of your own.", false, shares(report, "share of levels", |band| band.choices.get(name))))
        }
    }
}
