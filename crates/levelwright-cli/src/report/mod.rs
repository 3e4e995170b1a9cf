//! The playtest report: one HTML page that needs no other file and no script.

mod by_level;
mod card;
mod chart;
mod kinds;
mod pacing;
mod sections;

use levelwright::playtest::{Report, Skill};
use levelwright::{Generator, LevelRange};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::failure::Outcome;
use crate::present::Present;
use card::{card, percent};

pub fn page<G: Present>(generator: &Generator<G>, name: &str, report: &Report) -> Outcome<String> {
    let mut spikes = Vec::new();
    for spike in &report.spikes {
        let picture = G::picture(generator, LevelRange::new(spike.level, spike.level)?)?;
        spikes.push(html! { figure {
            (PreEscaped(picture.svg()))
            figcaption {
                b { "Level " (spike.level) } " fails " (percent(spike.failure)) " of the time, and its neighbours "
                (percent(spike.neighbours)) "." br; code { (spike.id) }
            }
        } });
    }
    let is_played = report.bands.iter().any(|band| band.failure.is_some());
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Playtest of " (name) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main {
                header {
                    h1 { "Playtest of " (name) }
                    p { "Levels " (report.levels) ", seed " (report.seed) "." }
                    @if is_played {
                        p { "Each skill plays each level " (report.runs) " times. The bots are models, fit for comparing rules. They are not measured against people." }
                    } @else {
                        p { "No bot can play these modes, so this shows their mix and parameters." }
                    }
                }
                @if is_played { (headline(report)) }
                (sections::all(report, [pacing::difficulty(generator, report), pacing::order(generator, report)]))
                @if is_played {
                    (card("Spikes", "Levels that fail at least 20 points more often than the ten on each side, by more than luck explains.", true, html! {
                        @if spikes.is_empty() { p { "There are none." } }
                        div.spikes { @for spike in &spikes { (spike) } }
                    }))
                }
                details.wide {
                    summary { "The bots' settings, as " code { "--bots" } " takes them" }
                    pre { (report.bots.to_toml()) }
                }
            } }
        }
    };
    Ok(page.into_string())
}

fn headline(report: &Report) -> Markup {
    let played = || report.bands.iter().filter_map(|band| Some((band, band.failure?)));
    html! { div.headline.wide {
        @for skill in Skill::ALL { section {
            h2 { (skill.name()) }
            @for (band, failure) in played().next().into_iter().chain(played().skip(1).last()) {
                p { b { (percent(1.0 - failure[skill].rate)) } " clear "
                    @if band.first == band.last { "level " (band.first) } @else { "levels " (band.first) "-" (band.last) }
                }
            }
        } }
    } }
}
