//! Helpers for writing source code.

/// Writes each item, with a separator between them.
pub fn join<T>(
    items: impl IntoIterator<Item = T>,
    separator: &str,
    write: impl FnMut(T) -> String,
) -> String {
    Vec::from_iter(items.into_iter().map(write)).join(separator)
}

/// Writes each item, one after another.
pub fn each<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    join(items, "", write)
}

/// Starts each line with a prefix, such as an indent or a comment's mark.
pub fn prefixed(prefix: &str, text: &str) -> String {
    each(text.lines(), |line| format!("{prefix}{line}").trim_end().to_owned() + "\n")
}

/// A doc comment in Rust.
pub fn rust_doc(doc: &str) -> String {
    prefixed("/// ", doc)
}

/// What a table has for a key.
pub fn look_up<'a>(table: &[(&str, &'a str)], key: &str) -> Option<&'a str> {
    table.iter().find(|(known, _)| *known == key).map(|&(_, value)| value)
}

/// A name as a language has it, which is the API's own unless its table has another.
pub fn renamed<'a>(table: &[(&str, &'a str)], name: &'a str) -> &'a str {
    look_up(table, name).unwrap_or(name)
}
