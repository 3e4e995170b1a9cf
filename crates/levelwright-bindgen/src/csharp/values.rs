//! The names and types of C#, and how a value is read from C's.

use heck::ToUpperCamelCase;

use crate::c::layout::{AS_INTEGERS, Absent, c_type};
use crate::model::{Api, Type};
use crate::text::{look_up, prefixed, renamed};

/// Some of the plain names would clash with .NET's or Unity's.
const NAMES: &[(&str, &str)] = &[
    ("Events", "ClimbEvents"),
    ("Input", "ClimbInput"),
    ("Method", "SpawnMethod"),
    ("Motion", "MotionPath"),
    ("Piece", "TowerPiece"),
    ("Request", "RefreshRequest"),
    ("Scene", "ClimbScene"),
    ("Slider", "SliderView"),
    ("Sprite", "ClimbSprite"),
    ("SpriteKind", "SpriteRole"),
    ("State", "ClimbState"),
    ("Stream", "TowerStream"),
];
/// A `u32` is an `int`, which indexes a list, except for these, which may not fit one.
const WIDE: &[(&str, &str)] = &[
    ("best_score", "long"),
    ("boosted", "uint"),
    ("broke", "uint"),
    ("coins", "long"),
    ("id", "uint"),
    ("landed", "uint"),
    ("period_ticks", "uint"),
    ("phase_ticks", "uint"),
    ("platforms", "uint"),
    ("removed", "uint"),
    ("return_ticks", "long"),
    ("solid_ticks", "uint"),
    ("stomped", "uint"),
];

/// Functions are in the class `Library`.
pub fn class_name(class: Option<&str>) -> &str {
    renamed(NAMES, class.unwrap_or("Library"))
}

/// `name` is that of the field, parameter or call that has the type.
pub fn type_name(api: &Api, name: &str, ty: &Type) -> String {
    match ty {
        Type::Nothing => "void".into(),
        Type::Bool => "bool".into(),
        Type::Number(number) => match &**number {
            "f64" => "double",
            "u8" => "byte",
            "u32" => look_up(WIDE, name).unwrap_or("int"),
            "u16" | "i32" => "int",
            _ => "long",
        }
        .into(),
        Type::Bits | Type::Seed => "ulong".into(),
        Type::Bytes => "byte[]".into(),
        Type::Text | Type::Printed | Type::Levels | Type::Json => "string".into(),
        Type::Level => "TLevel".into(),
        Type::List(item) => format!("IReadOnlyList<{}>", type_name(api, name, item)),
        Type::Handle(class) if api.is_base(class) => format!("{class}<TLevel>"),
        Type::Handle(class) => class_name(Some(class)).into(),
        Type::Data(data) => renamed(NAMES, data).to_owned() + api.enum_holding(data).unwrap_or(""),
        Type::Optional(item) => match crate::c::layout::absent(api, name, ty) {
            Some(Absent::Zero) if matches!(**item, Type::Data(_)) => type_name(api, name, item),
            Some(Absent::Null) => type_name(api, name, item),
            _ => type_name(api, name, item) + "?",
        },
        Type::Map(_) => panic!("C# has no form for {ty:?}"),
    }
}

/// The C type as csbindgen spells it.
pub fn raw_type(ty: &Type, absent: Option<Absent>) -> String {
    const NUMBERS: &[(&str, &str)] = &[
        ("f64", "double"),
        ("u8", "byte"),
        ("u16", "ushort"),
        ("u32", "uint"),
        ("u64", "ulong"),
        ("i8", "sbyte"),
        ("i32", "int"),
        ("i64", "long"),
    ];
    renamed(NUMBERS, &c_type(ty, absent)).to_owned()
}

/// The expression that copies a C value. `flag` says whether it is there, where C has one for that.
pub fn read(
    api: &Api,
    raw: &str,
    name: &str,
    ty: &Type,
    (absent, flag): (Option<Absent>, &str),
) -> String {
    let (target, plainly) =
        (type_name(api, name, ty), |raw: &str, ty| read(api, raw, name, ty, (None, "")));
    match (ty, absent) {
        (_, Some(Absent::Negative)) => format!("{raw} < 0 ? null : ({target}){raw}"),
        (_, Some(Absent::Infinity)) => format!("double.IsInfinity({raw}) ? null : ({target}){raw}"),
        (_, Some(Absent::Zero)) if target.ends_with('?') => {
            format!("{raw} == 0 ? null : ({target}){raw}")
        }
        (Type::Optional(item), Some(Absent::Flag)) => {
            format!("{flag} ? ({target}){} : null", plainly(raw, item))
        }
        (Type::Optional(item), Some(Absent::Null)) if **item != Type::Text => {
            format!("{raw} == null ? null : {}", plainly(&format!("(*{raw})"), item))
        }
        (Type::Optional(item), _) => plainly(raw, item),
        (Type::Text | Type::Printed | Type::Json, _) => format!("Text({raw})"),
        (Type::List(item), _) if matches!(**item, Type::Text | Type::Printed) => {
            format!("Texts({raw})")
        }
        (Type::List(item), _) => {
            format!("Map({raw}.items, {raw}.count, it => {})", plainly("it", item))
        }
        (Type::Level, _) => format!("(TLevel)Levelwright.Level.Of({raw})"),
        (Type::Data(data), _) if api.data(data).variants.is_empty() => {
            format!("new {target}({raw})")
        }
        _ => format!("({target}){raw}"),
    }
}

/// The expression that makes a plain C value. A number that would wrap round is refused.
pub fn write(api: &Api, value: &str, ty: &Type) -> String {
    match ty {
        Type::Number(number) if number.starts_with('u') => {
            format!("({0})UpTo({0}.MaxValue, {value}, {value:?})", raw_type(ty, None))
        }
        Type::Data(data) if api.data(data).variants.is_empty() => format!("{value}.ToRaw()"),
        Type::Data(data) if look_up(AS_INTEGERS, data).is_none() => format!("(byte){value}"),
        _ => format!("({}){value}", raw_type(ty, None)),
    }
}

pub fn property_name(name: &str, ty: &Type) -> String {
    name.to_upper_camel_case() + if *ty == Type::Json { "Json" } else { "" }
}

pub fn summary(doc: &str) -> String {
    let text = doc.replace('&', "&amp;").replace('<', "&lt;");
    if text.is_empty() { text } else { prefixed("/// ", &format!("<summary>{text}</summary>")) }
}

/// A declaration with its members in braces.
pub fn block(doc: &str, head: &str, members: &str) -> String {
    format!("{}{head}\n{{\n{}}}\n\n", summary(doc), prefixed("    ", members.trim_end()))
}
