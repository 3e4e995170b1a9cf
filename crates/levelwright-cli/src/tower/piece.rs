//! A hand-made piece as TOML, alone or in rules that someone has written.
//!
//! `toml_edit` finds where things are, and the text is spliced there. Printing its document again
//! would change line ends and regroup dotted keys.

use std::ops::Range;

use serde_json::Value;
use toml_edit::{Document, DocumentMut, Item, TableLike};

/// A piece's objects, each from the lowest up.
#[derive(Default)]
pub struct Piece {
    pub platforms: Vec<PieceObject>,
    pub pickups: Vec<PieceObject>,
    pub enemies: Vec<PieceObject>,
}

pub struct PieceObject {
    /// Numbers, flags and names, which JSON and TOML write alike.
    pub keys: Vec<(&'static str, Value)>,
    /// Where it came from. It goes in a comment, so that an error about its line leads back there.
    pub source: String,
}

/// A stretch of the old text, and what takes its place.
type Splice = (Range<usize>, String);

impl Piece {
    /// A whole entry of `[[pieces]]`.
    pub fn to_toml(&self, name: &str) -> String {
        format!("[[pieces]]\n{}\n", self.pairs(name).join("\n"))
    }

    /// The rules with this piece added, or with its objects in place of those of the piece of that
    /// name. All else stays as it is, byte for byte. The flag says whether the piece is new.
    pub fn put_into(&self, rules: &str, name: &str) -> Result<(String, bool), String> {
        let body = rules.trim_start_matches('\u{feff}');
        let document = Document::parse(body).map_err(|error| error.message().to_owned())?;
        let pieces = get(document.as_table(), "pieces");
        let is_it = |entry: &&dyn TableLike| {
            let own = get(*entry, "name").and_then(Item::as_str);
            own.is_some_and(|own| own.to_lowercase() == name.to_lowercase())
        };
        let old = pieces.into_iter().flat_map(tables).find(is_it);
        let mut splices = match old {
            Some(old) => self.replacing(old, pieces.is_some_and(Item::is_array), body),
            None => vec![self.adding(name, pieces, body)],
        };

        let line_end = if body.contains("\r\n") { "\r\n" } else { "\n" };
        let mut text = body.to_owned();
        splices.sort_by_key(|(span, _)| (span.start, span.end));
        for (span, new) in splices.into_iter().rev() {
            text.replace_range(span, &new.replace('\n', line_end));
        }
        Ok((rules[..rules.len() - body.len()].to_owned() + &text, old.is_none()))
    }

    fn adding(&self, name: &str, pieces: Option<&Item>, text: &str) -> Splice {
        let Some(inline) = pieces.and_then(Item::as_array) else {
            let gap = if text.ends_with('\n') { "\n" } else { "\n\n" };
            return (text.len()..text.len(), format!("{gap}{}", self.to_toml(name)));
        };
        let (at, comma) = match inline.iter().last().and_then(|last| last.span()) {
            Some(last) => (last.end, ", "),
            None => (inline.span().map_or(0, |brackets| brackets.start + 1), ""),
        };
        (at..at, format!("{comma}{{ {} }}", self.pairs(name).join(", ")))
    }

    fn replacing(&self, old: &dyn TableLike, is_inline: bool, text: &str) -> Vec<Splice> {
        let (end, separator) = match end_of_values(old) {
            end if is_inline => (end, ", "),
            end => (text[end..].find(['\r', '\n']).map_or(text.len(), |it| end + it), "\n"),
        };
        let mut splices = Vec::new();
        for (key, objects) in self.lists() {
            let old_list = get(old, key);
            if let Some(span) = old_list.and_then(Item::as_value).and_then(|it| it.span()) {
                splices.push((span, list(objects)));
                continue;
            }
            for table in old_list.and_then(Item::as_array_of_tables).into_iter().flatten() {
                let lines = table.span().map(|it| it.start..it.end.max(end_of_values(table)));
                splices.extend(lines.map(|lines| (lines, String::new())));
            }
            if !objects.is_empty() {
                splices.push((end..end, format!("{separator}{key} = {}", list(objects))));
            }
        }
        splices
    }

    fn pairs(&self, name: &str) -> Vec<String> {
        let lists = self.lists().into_iter().filter(|(_, objects)| !objects.is_empty());
        let lists = lists.map(|(key, objects)| format!("{key} = {}", list(objects)));
        [format!("name = {}", Value::from(name))].into_iter().chain(lists).collect()
    }

    fn lists(&self) -> [(&'static str, &[PieceObject]); 3] {
        [("platforms", &self.platforms), ("pickups", &self.pickups), ("enemies", &self.enemies)]
    }
}

/// The rules with no pieces and no mention of one, if they are TOML.
pub fn without_pieces(rules: &str) -> Option<String> {
    fn strip(table: &mut dyn TableLike) {
        for (key, item) in table.iter_mut() {
            match (&*key.to_lowercase(), item) {
                ("piece" | "pieces", item) => *item = Item::None,
                ("revisions", Item::ArrayOfTables(all)) => all.iter_mut().for_each(|it| strip(it)),
                ("revisions", Item::Value(toml_edit::Value::Array(all))) => {
                    all.iter_mut()
                        .filter_map(|it| it.as_inline_table_mut())
                        .for_each(|it| strip(it));
                }
                ("level", level) => level.as_table_like_mut().into_iter().for_each(strip),
                _ => {}
            }
        }
    }

    let mut document: DocumentMut = rules.trim_start_matches('\u{feff}').parse().ok()?;
    strip(document.as_table_mut());
    Some(document.to_string())
}

fn list(objects: &[PieceObject]) -> String {
    let line = |PieceObject { keys, source }: &PieceObject| {
        let pairs = Vec::from_iter(keys.iter().map(|(key, value)| format!("{key} = {value}")));
        format!("  {{ {} }}, # {source}\n", pairs.join(", "))
    };
    match objects {
        [] => "[]".to_owned(),
        _ => format!("[\n{}]", String::from_iter(objects.iter().map(line))),
    }
}

/// Keys match in any letter case, as they do in the rules.
fn get<'a>(table: &'a dyn TableLike, name: &str) -> Option<&'a Item> {
    table.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, item)| item)
}

/// The entries of a list of tables, in either way of writing one.
fn tables(list: &Item) -> impl Iterator<Item = &dyn TableLike> {
    let headed = list.as_array_of_tables().into_iter().flatten().map(|it| it as &dyn TableLike);
    let inline = list.as_array().into_iter().flatten().filter_map(|it| it.as_inline_table());
    headed.chain(inline.map(|it| it as &dyn TableLike))
}

fn end_of_values(table: &dyn TableLike) -> usize {
    table.iter().filter_map(|(_, item)| Some(item.as_value()?.span()?.end)).max().unwrap_or(0)
}
