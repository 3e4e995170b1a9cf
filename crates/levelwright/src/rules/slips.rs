//! What people type that is not TOML, and what to write instead.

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
    let is_number = |text: &str| text.trim().parse::<f64>().is_ok();
    if let Some(percent) = value.strip_suffix('%').map(str::trim) {
        // Dividing by 100 would show the float's error, as in 0.011000000000000001.
        return match format!("{percent}e-2").parse::<f64>() {
            Ok(share) => {
                format!("leave out the %; a chance or a share counts to 1, so {value} is {share}")
            }
            Err(_) => "leave out the %; a chance or a share counts to 1, so 15% is 0.15".into(),
        };
    }
    let (head, tail) = before.rsplit_once('=').unwrap_or_default();
    let typed = [tail, after].concat();
    let levels = typed.split(|it: char| !it.is_ascii_digit() && !"-–,_ ".contains(it)).next();
    let levels = levels.unwrap_or_default().trim_matches([' ', ',']).replace([' ', ','], "");
    if head.trim_end().to_lowercase().ends_with("levels") && levels.contains(['-', '–']) {
        return format!("a range of levels needs quotes; write \"{levels}\"");
    }
    if let Some((low, high)) =
        value.split_once(['-', '–']).filter(|it| is_number(it.0) && is_number(it.1))
    {
        let (low, high) = (low.trim(), high.trim());
        return format!(
            "write one number or, where the key takes a range, {{ min = {low}, max = {high} }}"
        );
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
