//! Taking a designer's comments out of rules that go to players.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// The same TOML without its comments, and without the lines that held nothing else.
pub(crate) fn without_comments(text: &str) -> String {
    let (mut kept, mut from) = (String::new(), 0);
    for comment in Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment) {
        kept += text[from..comment.span().start()].trim_end_matches([' ', '\t']);
        from = comment.span().end();
        if kept.is_empty() || kept.ends_with('\n') {
            from = text[from..].find('\n').map_or(text.len(), |end| from + end + 1);
        }
    }
    kept + &text[from..]
}
