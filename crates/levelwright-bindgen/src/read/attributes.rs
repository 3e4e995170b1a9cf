//! What an item's attributes say.

use std::collections::BTreeMap;

use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, ExprLit, Lit, Meta, MetaNameValue, Token};

/// The doc comment up to any example, with Rust's links turned into their words.
pub fn doc(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter(|it| it.path().is_ident("doc"));
    let lines = lines.filter_map(|it| text(&it.meta.require_name_value().ok()?.value));
    let lines =
        Vec::from_iter(lines.map(|line| line.trim().to_owned()).take_while(|line| line != "```"));
    let whole = lines.join("\n");
    let mut parts = whole.trim().split("[`");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |doc, link| {
        let (words, rest) = link.split_once("`]").unwrap_or((link, ""));
        let after_target = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
        format!("{doc}`{words}`{}", after_target.map_or(rest, |(_, rest)| rest))
    })
}

/// Whether no `#[cfg(feature = "…")]` asks for a feature that is not among these.
pub fn is_enabled(attributes: &[Attribute], features: &[&str]) -> bool {
    within(attributes, "cfg").iter().all(|condition| {
        let feature = condition.require_name_value().ok().and_then(|it| text(&it.value));
        features.contains(&&*feature.expect("the API takes no condition but one feature"))
    })
}

/// Whether there is such an attribute as `#[serde(flatten)]` or `#[cfg_attr(api, property)]`.
pub fn has(attributes: &[Attribute], outer: &str, word: &str) -> bool {
    within(attributes, outer).iter().any(|it| it.path().is_ident(word))
}

/// The parameters and values in `#[cfg_attr(api, default(level = 1))]`.
pub fn defaults(attributes: &[Attribute]) -> BTreeMap<String, String> {
    let lists =
        within(attributes, "cfg_attr").into_iter().filter(|it| it.path().is_ident("default"));
    let pairs = lists.flat_map(|list| {
        let pairs = list.require_list().and_then(|it| {
            it.parse_args_with(Punctuated::<MetaNameValue, Token![,]>::parse_terminated)
        });
        pairs.expect("defaults are `name = value`")
    });
    pairs
        .map(|it| (it.path.to_token_stream().to_string(), it.value.to_token_stream().to_string()))
        .collect()
}

fn within(attributes: &[Attribute], outer: &str) -> Vec<Meta> {
    let named = attributes.iter().filter(|it| it.path().is_ident(outer));
    let lists = named.map(|it| it.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated));
    lists.flat_map(|list| list.expect("the attribute holds a list")).collect()
}

fn text(expression: &Expr) -> Option<String> {
    let Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) = expression else { return None };
    Some(text.value())
}
