//! Putting measured keys into rules that someone has already written.

use toml_edit::Item;

use super::editor::Editor;
use super::entries::{self, Margin};
use crate::measure::keys::Keys;
use crate::{Error, ErrorKind, Pack, Result, Rules};

/// Each key costs a reading of the whole file, and `[physics]` has fewer than 40 real ones.
const MOST_OLD_KEYS: usize = 100;

/// Rules with the measured physics in them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edited {
    /// The whole file.
    pub text: String,
    /// What changed outside `[physics]`, in whole sentences.
    pub notes: Vec<String>,
}

pub(crate) fn into_rules(keys: &Keys, margin: Margin, rules: &str) -> Result<Edited> {
    refuse_other_files(rules)?;
    let body = rules.trim_start_matches('\u{feff}');
    let (mut editor, mut notes) = (Editor::new(body)?, Vec::new());

    let generator = editor.get("", "generator");
    if generator.and_then(number).is_none_or(|it| it < 2.0) {
        match generator {
            Some(_) => editor.set("", "generator", "2")?,
            None => editor.add_after("game", "generator = 2")?,
        }
        notes.push("Set `generator = 2`, which measured physics needs. It gives other levels and ids than generator 1.".to_owned());
    }

    let (old, new) = (editor.keys("physics"), entries::physics(keys));
    if old.len() > MOST_OLD_KEYS {
        let problem =
            format_args!("has over {MOST_OLD_KEYS} keys; remove those that are not physics");
        return Err(Error::rules("physics", problem));
    }
    for (key, value) in &new {
        editor.set("physics", key, value)?;
    }
    // No trace can say whether a game is meant to be slow.
    for key in old.iter().filter(|&old| old != "slow" && new.iter().all(|(key, _)| key != old)) {
        editor.remove("physics", key)?;
    }

    for (key, needed) in margin.entries() {
        if editor.get("margin", key).and_then(number).is_none_or(|old| old < needed) {
            editor.set("margin", key, &needed.to_string())?;
            notes.push(format!("Widened `margin.{key}` to {needed}, to cover the error."));
        }
    }
    let byte_order_mark = &rules[..rules.len() - body.len()];
    Ok(Edited { text: format!("{byte_order_mark}{}", editor.text()), notes })
}

fn refuse_other_files(text: &str) -> Result<()> {
    let refuse = |what: String| {
        let message = format!("this is {what}, but measured physics goes into a tower's rules");
        Err(Error::new(ErrorKind::Rules, message))
    };
    if Pack::from_toml(text).is_ok() {
        return refuse("a pack".to_owned());
    }
    match Rules::from_toml(text)?.game() {
        "tower" => Ok(()),
        game => refuse(format!("for the game `{game:.40}`")),
    }
}

fn number(item: &Item) -> Option<f64> {
    let whole = item.as_integer().map(|it| it as f64);
    item.as_float().or(whole).or_else(|| item.as_str()?.trim().parse().ok())
}
