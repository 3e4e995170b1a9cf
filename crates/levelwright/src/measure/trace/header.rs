//! Finding a trace's header, and with it the separator and the order of the columns.

use csv::{Reader, ReaderBuilder, StringRecord};

pub(super) const COLUMNS: [&str; 5] = ["seconds", "x", "y", "steer", "jump"];
const SEPARATORS: [u8; 4] = *b",;\t|";
/// Room for a title, and for what an engine prints as it starts.
const MOST_ROWS_ABOVE: usize = 100;

pub(super) struct Header {
    pub separator: u8,
    /// Where each of [`COLUMNS`] is.
    pub places: [usize; 5],
    pub cells: StringRecord,
    /// The offset of the header's line in the text.
    pub offset: usize,
}

pub(super) fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// An error is the offset of the likeliest header, and what is wrong with it.
pub(super) fn find(text: &str) -> Result<Header, (usize, String)> {
    let mut nearest = (0, COLUMNS.to_vec());
    let mut next_offset = 0;
    // Each line is read alone, so that a stray quotation mark in a title swallows nothing.
    let lines = text.split_inclusive(['\n', '\r']).filter_map(|line| {
        let offset = next_offset;
        next_offset += line.len();
        (!line.trim().is_empty()).then_some((offset, line))
    });
    for (offset, line) in lines.take(MOST_ROWS_ABOVE).filter(|(_, line)| line.len() < 1 << 16) {
        for separator in SEPARATORS {
            let Some(Ok(cells)) = reader(line, separator).records().next() else { continue };
            let names = Vec::from_iter(cells.iter().map(plain_name));
            let place = |column: &str| names.iter().position(|name| name == column);
            let places = COLUMNS.map(|column| match column {
                "seconds" => place(column).or_else(|| place("time")),
                _ => place(column),
            });
            let missing = COLUMNS.iter().zip(places).filter(|(_, place)| place.is_none());
            let missing = Vec::from_iter(missing.map(|(&column, _)| column));
            if missing.is_empty() {
                let is_repeated = |it: &&str| names.iter().filter(|name| name == it).count() > 1;
                if let Some(column) = COLUMNS.into_iter().find(is_repeated) {
                    return Err((offset, format!("two columns are named `{column}`; rename one")));
                }
                let places = places.map(Option::unwrap_or_default);
                return Ok(Header { separator, places, cells, offset });
            }
            if missing.len() < nearest.1.len() {
                nearest = (offset, missing);
            }
        }
    }
    let problem = match nearest.1.len() == COLUMNS.len() {
        true => "there is no header".to_owned(),
        false => format!("the header has no `{}`", nearest.1.join("` and no `")),
    };
    Err((nearest.0, format!("{problem}; a trace is CSV with the columns {}", COLUMNS.join(","))))
}

/// A column's name without its case, or a unit such as "(px)".
fn plain_name(cell: &str) -> String {
    let name = cell.split(['(', '[']).next().unwrap_or_default();
    name.trim_matches(|it: char| it.is_whitespace() || "#\"'\u{feff}".contains(it)).to_lowercase()
}
