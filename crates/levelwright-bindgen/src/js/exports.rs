//! The functions that the WebAssembly module exports.

use heck::ToSnakeCase;

use crate::model::{Api, Call, Param, Type};
use crate::text::{each, join};

/// For `levelwright-wasm` to include.
pub fn rust(api: &Api) -> String {
    let handles = each(api.classes.iter().filter(|class| class.base.is_none()), |class| {
        format!("#[wasm_bindgen] pub struct {0}(api::{0});\n", class.name)
    });
    handles + &each(&api.calls, |call| function(api, call))
}

/// A Rust block that adds every wire type to the JSON Schemas of `generator`. A schema holds those of
/// its parts, so the types that calls name are enough.
pub fn schemas(api: &Api) -> String {
    let named = api
        .calls
        .iter()
        .flat_map(|call| call.params.iter().map(|it| &it.ty).chain([&call.returns]));
    format!(
        "{{\n{}}}",
        each(named, |ty| format!("generator.subschema_for::<{}>();\n", wire_type(ty)))
    )
}

pub fn export_name(call: &Call) -> String {
    format!("{}_{}", call.class.as_deref().unwrap_or("library").to_snake_case(), call.name)
}

fn wire_type(ty: &Type) -> String {
    match ty {
        Type::Optional(item) | Type::List(item) => wire_type(item),
        Type::Data(name) => format!("wire::{name}"),
        Type::Level => "(wire::TowerLevel, wire::AdventureLevel)".into(),
        _ => "()".into(),
    }
}

fn function(api: &Api, call: &Call) -> String {
    let mut params =
        each(&call.params, |param| format!("{}: {},", param.name, argument(api, param).0));
    let mut body =
        each(&call.params, |param| format!("let {} = {};", param.name, argument(api, param).1));
    if let Some(class) = call.class.as_deref().filter(|_| call.has_self) {
        params = format!("handle: &{}, {params}", api.root(class));
        body += "let this = &handle.0;";
    }
    let (returns, result) = match &call.returns {
        Type::Nothing => ("()", "it".to_owned()),
        Type::Bool => ("bool", "it".into()),
        Type::Number(_) => ("f64", "it as f64".into()),
        Type::Bits => ("u64", "it".into()),
        Type::Text => ("String", "it".into()),
        Type::Handle(class) => (api.root(class), format!("{}(it)", api.root(class))),
        _ => ("JsValue", "plain(&it)".into()),
    };
    let invocation = call.invoke(&join(&call.params, ", ", |it| it.name.clone()));
    // Even one that cannot fail gives a `Result`. V8 inlines the call to an export with one result,
    // and Node 20 aborts if it must undo that while the result is a `JsValue`.
    format!(
        "#[wasm_bindgen] pub fn {}({params}) -> Result<{returns}> {{ {body} let it = {invocation}; Ok({result}) }}\n",
        export_name(call)
    )
}

/// The type that wasm-bindgen takes, and the expression that reads it.
fn argument(api: &Api, Param { name, ty, .. }: &Param) -> (String, String) {
    let what = name.replace('_', " ");
    let (declared, read) = match ty {
        Type::Bool => ("bool", name.clone()),
        Type::Bits => ("u64", name.clone()),
        Type::Bytes => ("Vec<u8>", name.clone()),
        Type::Number(number) if number == "f64" => ("f64", name.clone()),
        Type::Number(_) => ("f64", format!("whole({what:?}, {name})?")),
        Type::Text | Type::Levels | Type::Seed => ("&str", format!("{name}.into()")),
        Type::Handle(class) => return (format!("&{}", api.root(class)), format!("&{name}.0")),
        Type::Optional(item) if **item == Type::Text => {
            ("Option<String>", format!("{name}.as_deref()"))
        }
        Type::Optional(item) if **item == Type::Number("f64".into()) => {
            ("Option<f64>", name.clone())
        }
        Type::Data(data) if data == "Action" => {
            ("&str", format!("from_json(ErrorKind::Answer, {what:?}, {name})?"))
        }
        Type::Data(_) | Type::List(_) => {
            ("&str", format!("from_json(ErrorKind::Argument, {what:?}, {name})?"))
        }
        _ => panic!("JavaScript has no form for the argument {ty:?}"),
    };
    (declared.into(), read)
}
