//! UniFFI's objects and functions.

use super::values::{inward, name, outward, type_name};
use crate::model::{Api, Call, Class, Type};
use crate::text::{each, join, rust_doc};

pub fn all(api: &Api) -> String {
    let objects = each(api.classes.iter().filter(|class| !api.is_base(&class.name)), |class| {
        let (own, methods) = (
            name(&class.name),
            each(calls_of(api, class), |call| function(api, call, Some(class))),
        );
        format!(
            "{}#[derive(uniffi::Object)] pub struct {own}(api::{});\n#[uniffi::export] impl {own} {{\n{methods}}}\n",
            rust_doc(&class.doc),
            class.name
        )
    });
    objects + &each(api.calls_of(None), |call| function(api, call, None))
}

/// UniFFI has no base classes, so each subclass has its own copy of their calls.
pub fn calls_of<'a>(api: &'a Api, class: &'a Class) -> impl Iterator<Item = &'a Call> {
    let names = [Some(&*class.name).filter(|name| !api.is_base(name)), class.base.as_deref()];
    names.into_iter().flatten().flat_map(|name| api.calls_of(Some(name)))
}

fn function(api: &Api, call: &Call, class: Option<&Class>) -> String {
    let own = class.map_or("", |class| &class.name);
    let narrowed = |ty: &Type| match ty {
        Type::Handle(it) if api.is_base(it) => Type::Handle(own.into()),
        Type::Level => Type::Data(format!("{own}Level")),
        _ => ty.clone(),
    };
    // UniFFI takes no variant as a default.
    let defaults = call.params.iter().filter(|it| !matches!(it.ty, Type::Data(_)));
    let defaults =
        defaults.filter_map(|it| Some(format!("{} = {}", it.name, it.default.as_ref()?)));
    let kind = match class {
        None => "export",
        Some(_) if call.has_self => "method",
        Some(_) => "constructor",
    };
    let attribute = match Vec::from_iter(defaults).join(", ") {
        none if none.is_empty() => format!("#[uniffi::{kind}]"),
        defaults => format!("#[uniffi::{kind}(default({defaults}))]"),
    };
    let (receiver, this) =
        if call.has_self { ("&self, ", "let this = &self.0;") } else { ("", "") };
    let params = each(&call.params, |it| format!("{}: {},", it.name, type_name(&narrowed(&it.ty))));
    let mut invocation = call.invoke(&join(&call.params, ", ", |it| inward(&it.name, &it.ty)));
    if call.returns == Type::Level {
        invocation = format!(
            "match {invocation} {{ wire::AnyLevel::{own}(it) => *it, _ => unreachable!() }}"
        );
    }
    let (mut returns, mut result) =
        (type_name(&narrowed(&call.returns)), outward("it", &narrowed(&call.returns)));
    if call.fails {
        (returns, result) =
            (format!("Result<{returns}, LevelwrightError>"), format!("Ok({result})"));
    }
    format!(
        "{}{attribute} pub fn {}({receiver}{params}) -> {returns} {{ {this} let it = {invocation}; {result} }}\n",
        rust_doc(&call.doc),
        if call.is_constructor() { "new" } else { &call.name }
    )
}
