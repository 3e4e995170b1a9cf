//! Finds the handles and the calls in `levelwright-api`.

use quote::ToTokens;
use syn::{Attribute, FnArg, ImplItem, Item, ReturnType, Signature, Visibility};

use super::attributes::{defaults, doc, has, is_enabled};
use super::sources::Sources;
use super::types::{Types, is_public, name_and_arguments};
use crate::model::{Api, Call, Class, Param, Type};

pub fn read(sources: &Sources, features: &[&str]) -> Api {
    let items = enabled_items(sources, features);
    let mut classes = Vec::from_iter(items.iter().filter_map(handle));
    classes.extend(Vec::from_iter(items.iter().filter_map(|item| subclass(item, &classes))));
    let mut types = Types::new(&items, sources, &classes);
    let mut calls = Vec::new();
    for item in &items {
        match item {
            Item::Fn(it) if is_public(&it.vis) => {
                calls.push(call(&mut types, None, &it.sig, &it.attrs))
            }
            Item::Impl(block) if block.trait_.is_none() => {
                let class = name_and_arguments(&block.self_ty).0;
                for member in &block.items {
                    if let ImplItem::Fn(it) = member
                        && is_public(&it.vis)
                        && is_enabled(&it.attrs, features)
                    {
                        calls.push(call(&mut types, Some(&class), &it.sig, &it.attrs));
                    }
                }
            }
            _ => {}
        }
    }
    Api { data: types.found, classes, calls }
}

/// The items of each module that `lib.rs` has under these features.
fn enabled_items(sources: &Sources, features: &[&str]) -> Vec<Item> {
    let items_of = |module: &str| {
        let file = sources.api.iter().find(|(path, _)| path.ends_with(format!("{module}.rs")));
        syn::parse_file(&file.expect("each module is one file").1).expect("the API is Rust").items
    };
    let modules = items_of("lib").into_iter().filter_map(|item| match item {
        Item::Mod(it) if is_enabled(&it.attrs, features) => Some(items_of(&it.ident.to_string())),
        _ => None,
    });
    modules
        .flatten()
        .filter(|item| !matches!(item, Item::Fn(it) if !is_enabled(&it.attrs, features)))
        .collect()
}

/// A public struct that keeps its fields to itself.
fn handle(item: &Item) -> Option<Class> {
    let Item::Struct(it) = item else { return None };
    let is_handle =
        is_public(&it.vis) && it.fields.iter().all(|it| !matches!(it.vis, Visibility::Public(_)));
    is_handle.then(|| Class { name: it.ident.to_string(), doc: doc(&it.attrs), base: None })
}

/// Another name for a handle.
fn subclass(item: &Item, handles: &[Class]) -> Option<Class> {
    let Item::Type(it) = item else { return None };
    let base = handles.iter().find(|base| base.name == name_and_arguments(&it.ty).0)?;
    Some(Class { name: it.ident.to_string(), doc: doc(&it.attrs), base: Some(base.name.clone()) })
}

fn call(
    types: &mut Types,
    class: Option<&str>,
    signature: &Signature,
    attributes: &[Attribute],
) -> Call {
    let name = signature.ident.to_string();
    let own = Vec::from_iter(class.map(|class| ("Self".to_owned(), Type::Handle(class.into()))));
    let (mut params, mut defaults, mut is_at_the_end) = (Vec::new(), defaults(attributes), true);
    for input in signature.inputs.iter().rev() {
        let FnArg::Typed(input) = input else { continue };
        let (name, ty) = (input.pat.to_token_stream().to_string(), types.resolve(&input.ty, &own));
        // An optional argument can be left out, unless one that cannot comes after it.
        let none = (is_at_the_end && matches!(ty, Type::Optional(_))).then(|| "None".to_owned());
        let default = defaults.remove(&name).or(none);
        is_at_the_end &= default.is_some();
        params.insert(0, Param { name, ty, default });
    }
    assert!(defaults.is_empty(), "`{name}` has no parameter for {defaults:?}");
    let (returns, fails) = match &signature.output {
        ReturnType::Default => (Type::Nothing, false),
        ReturnType::Type(_, ty) => match name_and_arguments(ty) {
            (name, arguments) if name == "Result" => (types.resolve(arguments[0], &own), true),
            _ => (types.resolve(ty, &own), false),
        },
    };
    let has_self = signature.receiver().is_some();
    let rust = match class {
        _ if has_self => format!("this.{name}({{}})"),
        Some(class) => format!("api::{class}::{name}({{}})"),
        None => format!("api::{name}({{}})"),
    };
    let (doc, is_property) = (doc(attributes), has(attributes, "cfg_attr", "property"));
    Call {
        class: class.map(Into::into),
        name,
        doc,
        rust,
        has_self,
        is_property,
        params,
        returns,
        fails,
    }
}
