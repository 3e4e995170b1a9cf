//! Cuts a file of levels into each level's JSON.

use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

use serde_json::value::RawValue;

/// The longest line of a jsonl file, and the largest json file, which is read whole.
const MAX_BYTES: usize = levelwright::tower::Level::MAX_BYTES;
const USE_LINES: &str = "JSON lines have no limit in all, so put each level on a line of its own, as `--format jsonl` does";

/// Where a level is in its file and its text, or what is wrong with the file.
type Entry = Result<(String, String), String>;

/// The levels of a jsonl file, streamed, or of what `generate` or `show` writes as json.
pub fn levels(path: &Path) -> Result<Box<dyn Iterator<Item = Entry>>, String> {
    let mut lines = lines(File::open(path).map_err(|error| error.to_string())?).peekable();
    let is_array = match lines.peek() {
        Some(Ok((_, first))) if first.starts_with('[') || first == "{" => first != "{",
        _ => return Ok(Box::new(lines)),
    };
    let whole = levelwright_io::read_text(path, MAX_BYTES).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => format!("{error}; {USE_LINES}"),
        _ => error.to_string(),
    })?;
    let whole = whole.trim_start_matches('\u{feff}');
    let levels: Result<Vec<Box<RawValue>>, _> = match is_array {
        true => serde_json::from_str(whole),
        false => serde_json::Deserializer::from_str(whole).into_iter().collect(),
    };
    let levels = (1..).zip(levels.map_err(|error| format!("this is not JSON: {error}"))?);
    Ok(Box::new(
        levels.map(|(number, json)| Ok((format!("entry {number}"), json.get().to_owned()))),
    ))
}

/// The lines that are not blank. The first bad one ends the file, so an endless one is not read on.
fn lines(file: File) -> impl Iterator<Item = Entry> {
    let read_line = |reader: &mut Option<BufReader<File>>, number: u64| {
        let (mut open, mut line) = (reader.take()?, String::new());
        match open.by_ref().take(MAX_BYTES as u64 + 1).read_line(&mut line) {
            Ok(0) => None,
            // UTF-16 without a byte-order mark is valid UTF-8, with a zero beside each letter.
            Ok(1..=MAX_BYTES) if line.contains('\0') => Some(Err(not_utf8(number))),
            Ok(1..=MAX_BYTES) if line.contains("}\r{") => Some(Err(
                "a line ends in a lone CR; save the file with LF or CRLF line ends".into(),
            )),
            Ok(1..=MAX_BYTES) => {
                *reader = Some(open);
                Some(Ok((
                    format!("line {number}"),
                    line.trim_start_matches('\u{feff}').trim().to_owned(),
                )))
            }
            Ok(_) => Some(Err(format!(
                "line {number} is over the limit of {MAX_BYTES} bytes; {USE_LINES}"
            ))),
            Err(error) if error.kind() == ErrorKind::InvalidData => Some(Err(not_utf8(number))),
            Err(error) => Some(Err(format!("line {number}: {error}"))),
        }
    };
    let lines = (1..).scan(Some(BufReader::new(file)), read_line);
    lines.filter(|line| !line.as_ref().is_ok_and(|(_, text)| text.is_empty()))
}

fn not_utf8(line: u64) -> String {
    format!("line {line} is not UTF-8 text; save the file as UTF-8")
}
