//! Cuts a file of levels into each level's JSON.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use serde_json::value::RawValue;

/// The longest line of a jsonl file, and the largest json file, which is read whole.
const MAX_BYTES: usize = levelwright::tower::Level::MAX_BYTES;

/// Where a level is in its file and its text, or what is wrong with the file.
type Entry = Result<(String, String), String>;

/// The levels of a jsonl file, streamed, or of what `generate` or `show` writes as json.
pub fn levels(path: &Path) -> Result<Box<dyn Iterator<Item = Entry>>, String> {
    let mut lines = lines(File::open(path).map_err(|error| error.to_string())?).peekable();
    let is_array = match lines.peek() {
        Some(Ok((_, first))) if first.starts_with('[') || first == "{" => first != "{",
        _ => return Ok(Box::new(lines)),
    };
    let whole = levelwright_io::read_text(path, MAX_BYTES).map_err(|error| error.to_string())?;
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
            Ok(1..=MAX_BYTES) => {
                *reader = Some(open);
                Some(Ok((
                    format!("line {number}"),
                    line.trim_start_matches('\u{feff}').trim().to_owned(),
                )))
            }
            Ok(_) => Some(Err(format!("line {number} is over the limit of {MAX_BYTES} bytes"))),
            Err(error) => Some(Err(format!("line {number}: {error}"))),
        }
    };
    let lines = (1..).scan(Some(BufReader::new(file)), read_line);
    lines.filter(|line| !line.as_ref().is_ok_and(|(_, text)| text.is_empty()))
}
