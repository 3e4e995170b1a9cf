//! A trace's rows, checked one by one.

use std::fmt::Display;

use csv::StringRecord;

use super::cells::{flag, number};
use super::header::{self, COLUMNS, Header};
use crate::{Error, ErrorKind, Result};

/// Beyond it, a position has too few digits left for a tick's movement.
const FARTHEST: f64 = 1e12;

/// A recording of a player on flat, open ground, with a row for each tick.
#[derive(Clone, Debug)]
pub struct Trace {
    pub(crate) name: String,
    pub(crate) rows: Vec<Row>,
}

/// Where the player is after a tick in which these inputs were held.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub line: usize,
    pub seconds: f64,
    pub x: f64,
    pub y: f64,
    pub steer: f64,
    pub jump: bool,
}

impl Trace {
    /// The most text in one trace.
    pub const MAX_BYTES: usize = 64 << 20;
    /// The most rows in all the traces of one measurement: over four hours at 60 ticks a second.
    pub const MAX_ROWS: usize = 1_000_000;

    /// Reads CSV with the columns `seconds,x,y,steer,jump`. Messages call the trace `name`.
    pub fn from_csv(name: &str, text: &str) -> Result<Self> {
        if text.len() > Self::MAX_BYTES {
            let limit = Self::MAX_BYTES;
            return Err(refusal(format!("{name} is over the limit of {limit} bytes")));
        }
        let text = text.trim_start_matches('\u{feff}');
        let mut lines = Lines { text: text.as_bytes(), offset: 0, line: 1 };
        let header = header::find(text)
            .map_err(|(offset, problem)| refusal_at(name, lines.line_at(offset), problem))?;
        let body = &text[header.offset..];
        let decimal_mark = decimal_mark(body, &header);
        let mut reader = header::reader(body, header.separator);
        let (mut cells, mut rows) = (StringRecord::new(), Vec::<Row>::new());
        while reader.read_record(&mut cells).map_err(|it| refusal(format!("{name}: {it}")))? {
            let start = cells.position().map_or(0, |it| it.byte() as usize);
            let line = lines.line_at(header.offset + start);
            // A row with no digit is blank, or holds units or a remark.
            let has_data = cells.as_slice().contains(|it: char| it.is_ascii_digit());
            if !has_data || cells == header.cells || cells.as_slice().starts_with('#') {
                continue;
            }
            let is_unfinished =
                reader.position().byte() as usize == body.len() && !body.ends_with(['\n', '\r']);
            let row = match read_row(&cells, &header, decimal_mark, line) {
                // A game that is stopped while it writes leaves half a line.
                Err(_) if is_unfinished && cells.len() < header.cells.len() => break,
                row => row.map_err(|problem| refusal_at(name, line, problem))?,
            };
            if let Some(last) = rows.last().filter(|last| row.seconds < last.seconds) {
                let problem = format!(
                    "`seconds` goes back from {} to {}; keep the rows in order, with one recording in each file",
                    last.seconds, row.seconds
                );
                return Err(refusal_at(name, line, problem));
            }
            if rows.len() == Self::MAX_ROWS {
                let problem = format!(
                    "the trace is over the limit of {} rows; half a minute is enough",
                    Self::MAX_ROWS
                );
                return Err(refusal_at(name, line, problem));
            }
            rows.push(row);
        }
        Ok(Self { name: name.to_owned(), rows })
    }

    /// How many rows of data it has.
    pub fn row_count(&self) -> usize {
        self.rows.len()
    }
}

/// Times always have fractions, so they show which mark the file uses.
fn decimal_mark(body: &str, header: &Header) -> char {
    let records = header::reader(body, header.separator).into_records();
    let mut marks = records.skip(1).take(1000).flatten().filter_map(|cells| {
        let time = cells.get(header.places[0]).filter(|it| !it.starts_with('#'))?;
        time.chars().rfind(|it| ".,".contains(*it))
    });
    marks.next().unwrap_or('.')
}

fn read_row(cells: &StringRecord, header: &Header, mark: char, line: usize) -> Result<Row, String> {
    if cells.iter().skip(header.cells.len()).any(|cell| !cell.trim().is_empty()) {
        return Err(format!(
            "the row has {} cells, but the header has {}; if numbers have decimal commas, separate the cells with semicolons",
            cells.len(),
            header.cells.len()
        ));
    }
    let cell = |column: usize| cells.get(header.places[column]).unwrap_or_default().trim();
    let wrong = |column: usize, right: &str| match cell(column) {
        "" => format!("`{}` is empty, but must be {right}", COLUMNS[column]),
        text => format!("`{}` is `{text:.40}`, but must be {right}", COLUMNS[column]),
    };
    let within = |column: usize, most: f64, right: &str| {
        let value = number(cell(column), mark).filter(|value| value.abs() <= most);
        value.ok_or_else(|| wrong(column, right))
    };
    let position = |column| within(column, FARTHEST, "a plain number from -1e12 to 1e12");
    Ok(Row {
        line,
        seconds: within(0, FARTHEST, "a plain number of seconds")?,
        x: position(1)?,
        y: position(2)?,
        // A stick's reading may be a hair over its range.
        steer: within(3, 1.005, "a number from -1 (left) to 1 (right)")?.clamp(-1.0, 1.0),
        jump: flag(cell(4), mark).ok_or_else(|| wrong(4, "1 while the button is down, or 0"))?,
    })
}

/// Counts lines as an editor does. The CSV reader gives a record the place of the blank lines before it.
struct Lines<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl Lines<'_> {
    /// The first line with text at or after `offset`, which must never go back.
    fn line_at(&mut self, offset: usize) -> usize {
        while let Some(&byte) = self.text.get(self.offset) {
            if self.offset >= offset && byte != b'\n' && byte != b'\r' {
                break;
            }
            self.offset += 1;
            let is_lone_return = byte == b'\r' && self.text.get(self.offset) != Some(&b'\n');
            self.line += usize::from(byte == b'\n' || is_lone_return);
        }
        self.line
    }
}

pub(crate) fn refusal(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Argument, message)
}

pub(crate) fn refusal_at(name: &str, line: usize, problem: impl Display) -> Error {
    refusal(format!("{name}: line {line}: {problem}"))
}
