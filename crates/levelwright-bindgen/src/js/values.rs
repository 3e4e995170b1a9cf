//! The names and types of TypeScript, and the checks on arguments.

use heck::ToSnakeCase;

use crate::model::{Api, Param, Type};
use crate::text::{join, renamed};

pub const NAMES: &[(&str, &str)] = &[
    ("AdventureLevel", "RoundLevel"),
    ("Report", "PlaytestReport"),
    ("Request", "RefreshRequest"),
    ("TowerChange", "Change"),
    ("from_json", "parse"),
    ("from_progress", "from_parts"),
    ("to_json", "serialise"),
];

pub fn default(param: &Param) -> Option<String> {
    let value = param.default.clone().filter(|value| value != "None")?;
    Some(if matches!(param.ty, Type::Data(_)) {
        format!("{:?}", value.to_snake_case())
    } else {
        value
    })
}

pub fn argument_type(param: &Param) -> String {
    match &param.ty {
        _ if param.name == "game" => "Preset".into(),
        Type::Optional(item) if **item == Type::Text => "string | null".into(),
        Type::Optional(item) => type_name(item),
        Type::List(_) => format!("readonly {}", type_name(&param.ty)),
        ty => type_name(ty),
    }
    .replace("wire.Input", "Partial<wire.Input>")
    .replace("Generator", "Generator<unknown>")
}

pub fn type_name(ty: &Type) -> String {
    match ty {
        Type::Nothing => "void".into(),
        Type::Bool => "boolean".into(),
        Type::Number(_) => "number".into(),
        Type::Bits => "bigint".into(),
        Type::Bytes => "Uint8Array".into(),
        Type::Levels => "Levels".into(),
        Type::Seed => "Seed".into(),
        Type::Level => "Level".into(),
        Type::Optional(item) => type_name(item) + " | null",
        Type::List(item) => type_name(item) + "[]",
        Type::Handle(class) => class.clone(),
        Type::Data(data) if data != "Colour" => format!("wire.{}", renamed(NAMES, data)),
        _ => "string".into(),
    }
}

/// The expression that refuses a value of the wrong type, and gives what WebAssembly takes.
pub fn check(api: &Api, name: &str, ty: &Type) -> String {
    let what = format!("\"`{name}`\"");
    let keys = |value: &str, data: &str| match &api.data(data).fields[..] {
        fields if fields.is_empty() || data == "Colour" => value.to_owned(),
        fields => format!(
            "given.record({what}, {value}, [{}])",
            join(fields, ", ", |it| format!("{:?}", it.name))
        ),
    };
    match ty {
        Type::Optional(item) if **item == Type::Text => {
            format!("{name} == null ? undefined : {}", check(api, name, item))
        }
        Type::Optional(item) => {
            format!("{name} === undefined ? undefined : {}", check(api, name, item))
        }
        Type::Bool => format!("given.flag({what}, {name})"),
        Type::Number(_) => format!("given.number({what}, {name})"),
        Type::Bits => format!("given.bits({what}, {name})"),
        Type::Bytes => format!("given.instance({what}, {name}, Uint8Array)"),
        Type::Levels => format!("String({name})"),
        Type::Seed => format!("given.seed({name})"),
        Type::Handle(class) => format!("given.instance({what}, {name}, {class}).inner"),
        Type::Data(data) => format!("given.json({})", keys(name, data)),
        Type::List(item) => match &**item {
            Type::Number(number) if number != "f64" => format!(
                "given.json(given.list({what}, {name}).map((it) => given.whole({what}, it)))"
            ),
            Type::Data(data) => {
                format!("given.json(given.list({what}, {name}).map((it) => {}))", keys("it", data))
            }
            _ => format!(
                "given.json(given.list({what}, {name}).map((it) => {}))",
                check(api, "it", item).replace("\"`it`\"", &format!("\"each of `{name}`\""))
            ),
        },
        _ => format!("given.text({what}, {name})"),
    }
}
