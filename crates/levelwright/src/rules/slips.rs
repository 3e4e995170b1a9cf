//! What people type that is not TOML, and what to write instead.

use crate::LevelRange;

/// Says what is wrong at an offset. TOML's own message serves unless the slip is a known one.
pub(super) fn explain(text: &str, offset: Option<usize>, message: &str) -> String {
    if text.split('\r').skip(1).any(|after| !after.starts_with('\n')) {
        return "a line ends in a lone CR; save the file with LF or CRLF line ends".into();
    }
    let Some((before, after)) = offset.and_then(|offset| text.split_at_checked(offset)) else {
        return message.into();
    };
    let around = |is_edge: fn(char) -> bool| {
        let start = before.rsplit(is_edge).next().unwrap_or_default();
        [start, after.split(is_edge).next().unwrap_or_default()].concat()
    };
    let (line, value) = (around(|it| it == '\n'), around(|it| "=,{}[]#\n".contains(it)));
    let value = value.trim();
    if let Some(percent) = value.strip_suffix('%').and_then(|it| it.trim().parse::<f64>().ok()) {
        // Dividing would show the float's error, as in 0.011000000000000001.
        let share: f64 = format!("{percent}e-2").parse().unwrap_or(percent);
        return format!("write {value} as a share of 1, which is {share}");
    }
    if let Some((low, high)) = value.split_once(['-', '–']).map(|(a, b)| (a.trim(), b.trim())) {
        let key = before.rsplit('=').nth(1).unwrap_or_default().trim_end().to_lowercase();
        if let Some(levels) = value.parse::<LevelRange>().ok().filter(|_| key.ends_with("levels")) {
            return format!("a range of levels needs quotes; write \"{levels}\"");
        }
        if [low, high].iter().all(|end| end.parse::<f64>().is_ok()) {
            return format!("write the range {value} as {{ min = {low}, max = {high} }}");
        }
    }
    // Word processors and chat apps put in spaces and quotes that look like TOML's own.
    match line.chars().find(|it| "\u{a0}\u{202f}\u{200b}“”‘’−–".contains(*it)) {
        Some(it) => format!(
            "{message}; the line has `{it}` (U+{:04X}), so retype it in plain text",
            u32::from(it)
        ),
        None => message.into(),
    }
}
