//! The numbers and flags in a trace's cells, in any locale.

/// Reads a number whose file uses `decimal_mark`. The other mark then groups thousands.
pub(super) fn number(cell: &str, decimal_mark: char) -> Option<f64> {
    let is_finite = |value: &f64| value.is_finite();
    if let (Ok(value), '.') = (cell.parse(), decimal_mark) {
        return Some(value).filter(is_finite);
    }
    let is_spacing = |it: char| it.is_whitespace() || "'’\"".contains(it);
    let cell = cell.replace('−', "-").replace(is_spacing, "");
    let other_mark = if decimal_mark == '.' { ',' } else { '.' };
    let whole = cell.split(decimal_mark).next()?.trim_start_matches(['-', '+']);
    let mut groups = whole.split(other_mark);
    let is_grouped = groups.next().is_some_and(|it| it.len() <= 3 && !it.starts_with('0'))
        && groups.all(|group| group.len() == 3);
    let cell = if is_grouped { cell.replace(other_mark, "") } else { cell };
    cell.replace(',', ".").parse().ok().filter(is_finite)
}

pub(super) fn flag(cell: &str, decimal_mark: char) -> Option<bool> {
    let is_among = |words: [&str; 3]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    match number(cell, decimal_mark) {
        Some(0.0) => Some(false),
        Some(1.0) => Some(true),
        _ if is_among(["true", "yes", "y"]) => Some(true),
        _ if is_among(["false", "no", "n"]) => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_files_decimal_mark_settles_what_a_lone_mark_means() {
        let cases = [
            ("1,234", ',', Some(1.234)),
            ("1,234", '.', Some(1234.0)),
            ("1.234", ',', Some(1234.0)),
            ("-1.234,5", ',', Some(-1234.5)),
            ("0,125", '.', Some(0.125)),
            ("−1\u{a0}234,5", ',', Some(-1234.5)),
            ("1,5E-3", ',', Some(0.0015)),
            ("1,2,3", ',', None),
            ("NaN", '.', None),
            ("", '.', None),
        ];
        for (cell, mark, expected) in cases {
            assert_eq!(number(cell, mark), expected, "{cell}");
        }
    }
}
