//! What every part of the report is made of.

use maud::{Markup, html};

pub fn card(title: &str, note: &str, wide: bool, body: Markup) -> Markup {
    html! { section.wide[wide] { h2 { (title) } p.note { (note) } (body) } }
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}
