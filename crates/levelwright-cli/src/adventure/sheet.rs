//! A contact sheet: one card for each level, on a neutral grey that shifts no colour.

use levelwright::LevelRange;
use levelwright::adventure::{Action, Adventure, AdventureLevel, Attempt, Own, Puzzle};
use levelwright::colour::{Colour, Vision};

use super::labels;
use crate::failure::Outcome;
use crate::picture::{Picture, escape};

const COLUMNS: u64 = 6;
const GAP: f64 = 14.0;
const PADDING: f64 = 16.0;
/// The area of a card that the puzzle fills.
const WIDTH: f64 = 252.0;
const HEIGHT: f64 = 150.0;
const HEADING: f64 = 58.0;
const CARD: [f64; 2] = [WIDTH + 2.0 * PADDING, HEADING + HEIGHT + 32.0];
const LEGEND: &str = "Dot: the answer, or a fixed tile. Bar: where a slider starts.";

pub fn draw(adventure: &Adventure, levels: LevelRange) -> Outcome<Picture> {
    let along = |count: u64, axis: usize| GAP + count as f64 * (CARD[axis] + GAP);
    let width = along(levels.count().clamp(2, COLUMNS), 0);
    let height = along(levels.count().div_ceil(COLUMNS), 1) + 22.0;
    let mut body = format!(r##"<rect width="{width}" height="{height}" fill="#1c1c1c"/>"##);
    for (index, number) in (0..).zip(levels) {
        let (x, y) = (along(index % COLUMNS, 0), along(index / COLUMNS, 1));
        body += &format!(
            "<g transform=\"translate({x} {y})\">{}</g>\n",
            card(adventure.level(number)?)?
        );
    }
    body += &text([GAP, height - 14.0], 12.0, "#aaa", LEGEND);
    Ok(Picture { width, height, body })
}

fn card(level: AdventureLevel) -> Outcome<String> {
    let heading = fit(&format!("{}  ·  {}", level.level, labels::title(&level)), 25);
    let [card_width, card_height] = CARD;
    Ok(format!(
        r##"<rect width="{card_width}" height="{card_height}" rx="12" fill="#303030"/><g font-weight="bold">{}</g>{}{}<g transform="translate({PADDING} {HEADING})">{}</g>"##,
        text([PADDING, 27.0], 15.0, "#fff", &heading),
        text([PADDING, 45.0], 11.5, "#bbb", &fit(&labels::terms(&level), 40)),
        text([PADDING, card_height - 12.0], 7.5, "#999", &level.id.to_string()),
        puzzle(level)?,
    ))
}

fn puzzle(level: AdventureLevel) -> Outcome<String> {
    Ok(match &level.puzzle {
        Puzzle::Mix(mix) => sliders(mix.target, &mix.sources, &mix.solution, &level)?,
        Puzzle::Match(matching) => sliders(matching.target, &[], &matching.solution, &level)?,
        Puzzle::OddOneOut(grid) => {
            let pitch = (HEIGHT + 3.0) / f64::from(grid.columns);
            let tile = |(index, &colour): (u32, &Colour)| {
                let [column, row] = [index % grid.columns, index / grid.columns].map(f64::from);
                let area = [
                    (WIDTH - HEIGHT) / 2.0 + column * pitch,
                    row * pitch,
                    pitch - 3.0,
                    pitch - 3.0,
                ];
                tile(area, colour, index == grid.answer)
            };
            (0..).zip(&grid.tiles).map(tile).collect()
        }
        Puzzle::Gradient(strip) => {
            row(0.0, 88.0, 2.0, &strip.tiles, &strip.fixed)
                + &row(98.0, 52.0, 2.0, &strip.solution, &[])
        }
        Puzzle::WhichOne(pick) => {
            tile([WIDTH / 2.0 - 45.0, 0.0, 90.0, 72.0], pick.target, false)
                + &row(86.0, 64.0, 5.0, &pick.options, &[pick.answer])
        }
        Puzzle::Own(own) => parameters(own),
    })
}

/// The target beside the starting colour, over each slider's source and track.
fn sliders(
    target: Colour,
    sources: &[Colour],
    solution: &[u32],
    level: &AdventureLevel,
) -> Outcome<String> {
    let mut attempt = Attempt::new(level.clone(), Vision::Normal)?;
    let start = attempt.view();
    for (slider, &position) in (0..).zip(solution) {
        attempt.play(Action::Slide { slider, position })?;
    }
    let mut svg = tile([0.0, 0.0, 176.0, 66.0], target, false) + &label(8.0, target, "target");
    if let Some(colour) = start.colour {
        svg += &(tile([182.0, 0.0, WIDTH - 182.0, 66.0], colour, false)
            + &label(190.0, colour, "start"));
    }
    let pitch = (HEIGHT - 70.0) / solution.len() as f64;
    let left = if sources.is_empty() { 0.0 } else { 50.0 };
    for (index, (solved, start)) in attempt.view().sliders.iter().zip(&start.sliders).enumerate() {
        let (top, height) = (74.0 + index as f64 * pitch, pitch - 4.0);
        if let Some(&source) = sources.get(index) {
            svg += &tile([0.0, top, 44.0, height], source, false);
        }
        let (middle, step) = (top + height / 2.0, (WIDTH - left) / solved.track.len() as f64);
        let x = |position: u32| left + (f64::from(position) + 0.5) * step;
        // Each step overlaps the next, which leaves no seams.
        for (position, colour) in (0..).zip(&solved.track) {
            let from = x(position) - step / 2.0;
            let width = (step + 1.0).min(WIDTH - from);
            svg += &format!(
                r#"<path d="M{from:.1} {middle:.1}h{width:.1}" stroke="{colour}" stroke-width="10"/>"#
            );
        }
        svg += &format!(
            r##"<path d="M{:.1} {:.1}v14" stroke="#fff" stroke-width="2"/>"##,
            x(start.position),
            middle - 7.0
        );
        svg += &dot(x(solved.position), middle, target);
    }
    Ok(svg)
}

fn parameters(own: &Own) -> String {
    const LINES: usize = 8;
    let mut lines: Vec<_> =
        own.parameters.iter().map(|(name, value)| format!("{} = {value}", fit(name, 18))).collect();
    if lines.len() > LINES {
        let more = format!("and {} more", lines.len() - (LINES - 1));
        lines.splice(LINES - 1.., [more]);
    }
    let line = |(at, line): (u32, &String)| {
        text([0.0, 16.0 + 18.0 * f64::from(at)], 13.0, "#eee", &fit(line, 34))
    };
    (0..).zip(&lines).map(line).collect()
}

fn row(top: f64, height: f64, gap: f64, colours: &[Colour], marked: &[u32]) -> String {
    let pitch = (WIDTH + gap) / colours.len() as f64;
    let place = |(at, &colour): (u32, &Colour)| {
        tile([f64::from(at) * pitch, top, pitch - gap, height], colour, marked.contains(&at))
    };
    (0..).zip(colours).map(place).collect()
}

fn tile([x, y, width, height]: [f64; 4], colour: Colour, marked: bool) -> String {
    let mark = if marked { dot(x + width / 2.0, y + height / 2.0, colour) } else { String::new() };
    format!(
        r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="4" fill="{colour}"/>{mark}"#
    )
}

fn dot(x: f64, y: f64, on: Colour) -> String {
    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="2.5" fill="{}"/>"#, ink(on))
}

fn label(x: f64, on: Colour, name: &str) -> String {
    text([x, 58.0], 10.0, ink(on), name)
}

fn ink(on: Colour) -> &'static str {
    if labels::is_light(on) { "#1c1c1c" } else { "#fff" }
}

fn text([x, y]: [f64; 2], size: f64, fill: &str, content: &str) -> String {
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{}</text>"#, escape(content))
}

fn fit(text: &str, letters: usize) -> String {
    if text.chars().count() <= letters {
        text.to_owned()
    } else {
        format!("{text:.0$}…", letters - 1)
    }
}
