//! Changing single keys in TOML text.
//!
//! `toml_edit` finds where things are, and the text is spliced there. Printing its document again
//! would change line ends and regroup dotted keys.

use std::ops::Range;

use toml_edit::{Document, Item, Key, TableLike};

use crate::{Error, ErrorKind, Result};

/// Names match in any letter case, as they do in the rules. The table `""` is the top of the file.
pub(super) struct Editor {
    document: Document<String>,
    line_end: &'static str,
}

impl Editor {
    pub fn new(text: &str) -> Result<Self> {
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Ok(Self { document: parse(text.to_owned())?, line_end })
    }

    pub fn text(&self) -> &str {
        self.document.raw()
    }

    pub fn get(&self, table: &str, key: &str) -> Option<&Item> {
        Some(entry(self.table(table)?.as_table_like()?, key)?.1)
    }

    /// The keys of a table that have values, in lower case.
    pub fn keys(&self, table: &str) -> Vec<String> {
        let entries =
            self.table(table).and_then(Item::as_table_like).into_iter().flat_map(|it| it.iter());
        entries.filter(|(_, item)| item.is_value()).map(|(key, _)| key.to_lowercase()).collect()
    }

    /// A key that is there keeps its place and its comment. A new one follows the table's last.
    pub fn set(&mut self, table: &str, key: &str, value: &str) -> Result<()> {
        let value = value.replace('\n', self.line_end);
        if let Some(old) = self.get(table, key).filter(|it| it.is_value()).and_then(Item::span) {
            return self.splice(old, &value);
        }
        let (pair, line_end) = (format!("{key} = {value}"), self.line_end);
        let item = self.table(table);
        let values = item.and_then(Item::as_table_like).into_iter().flat_map(|it| it.iter());
        let last = values.filter_map(|(_, it)| Some(it.as_value()?.span()?.end)).max();
        match (item, last) {
            (Some(Item::Value(value)), _) => {
                match (value.as_inline_table().and(value.span()), last) {
                    (Some(_), Some(last)) => self.splice(last..last, &format!(", {pair}")),
                    (Some(braces), None) => {
                        self.splice(braces.start + 1..braces.start + 1, &format!(" {pair} "))
                    }
                    (None, _) => Err(Error::rules(
                        table,
                        format_args!("must be a table; write it as [{table}]"),
                    )),
                }
            }
            (Some(Item::Table(dotted)), Some(last)) if dotted.is_dotted() => {
                let name = entry(self.document.as_table(), table).map_or(table, |it| it.0.get());
                self.add_line(last, &format!("{name}.{pair}"))
            }
            (_, Some(last)) => self.add_line(last, &pair),
            (Some(Item::Table(empty)), None) if !empty.is_implicit() => {
                self.add_line(empty.span().map_or(0, |header| header.start), &pair)
            }
            _ => {
                let end = self.text().len();
                let gap = line_end.repeat(if self.text().ends_with('\n') { 1 } else { 2 });
                self.splice(end..end, &format!("{gap}[{table}]{line_end}{pair}{line_end}"))
            }
        }
    }

    /// Adds a line after the one that has the value of `key` at the top of the file.
    pub fn add_after(&mut self, key: &str, line: &str) -> Result<()> {
        self.add_line(self.get("", key).and_then(Item::span).map_or(0, |it| it.end), line)
    }

    /// A comment after the value is the user's, so it stays.
    pub fn remove(&mut self, table: &str, key: &str) -> Result<()> {
        let Some(parent) = self.table(table) else { return Ok(()) };
        let found = parent.as_table_like().and_then(|it| entry(it, key));
        let Some((name, value)) = found.and_then(|(key, item)| key.span().zip(item.span())) else {
            return Ok(());
        };
        let text = self.text();
        let skip_spaces =
            |from: usize| text.len() - text[from..].trim_start_matches([' ', '\t']).len();
        let after = skip_spaces(value.end);
        let span = if parent.is_inline_table() {
            let before = text[..name.start].trim_end_matches([' ', '\t']);
            match (self.comma_from(after), before.strip_suffix(',')) {
                (Some(comma), _) if comma == after => name.start..skip_spaces(comma + 1),
                (Some(comma), _) => {
                    let between = text[after..comma].to_owned();
                    return self.splice(name.start..comma + 1, &between);
                }
                (None, Some(rest)) => rest.len()..value.end,
                (None, None) => name.start..after,
            }
        } else {
            let line = text[..name.start].rfind('\n').map_or(0, |it| it + 1);
            match text[after..].starts_with('#') {
                true => skip_spaces(line)..after,
                false => line..text[after..].find('\n').map_or(text.len(), |it| after + it + 1),
            }
        };
        self.splice(span, "")
    }

    /// Where the next thing after spaces and comments is, if that is a comma.
    fn comma_from(&self, offset: usize) -> Option<usize> {
        let mut rest = self.text()[offset..].trim_start();
        while rest.starts_with('#') {
            rest = rest.split_once('\n')?.1.trim_start();
        }
        rest.starts_with(',').then(|| self.text().len() - rest.len())
    }

    fn table(&self, name: &str) -> Option<&Item> {
        match name {
            "" => Some(self.document.as_item()),
            _ => Some(entry(self.document.as_table(), name)?.1),
        }
    }

    /// Adds a line below the one that `offset` is in.
    fn add_line(&mut self, offset: usize, line: &str) -> Result<()> {
        let rest = &self.text()[offset..];
        let end = offset + rest.find(['\r', '\n']).unwrap_or(rest.len());
        self.splice(end..end, &format!("{}{line}", self.line_end))
    }

    fn splice(&mut self, span: Range<usize>, new: &str) -> Result<()> {
        let mut text = self.text().to_owned();
        text.replace_range(span, new);
        self.document = parse(text)?;
        Ok(())
    }
}

fn entry<'a>(table: &'a dyn TableLike, name: &str) -> Option<(&'a Key, &'a Item)> {
    table.get_key_value(table.iter().find(|(key, _)| key.to_lowercase() == name)?.0)
}

fn parse(text: String) -> Result<Document<String>> {
    Document::parse(text).map_err(|error| {
        Error::new(ErrorKind::Rules, format!("these rules cannot be edited: {}", error.message()))
    })
}
