//! The types that UniFFI is given, and their conversions.

use crate::model::Type;
use crate::text::renamed;

/// Some of the plain names would clash with Compose's or the JDK's.
const NAMES: &[(&str, &str)] = &[
    ("Request", "RefreshRequest"),
    ("Slider", "SliderView"),
    ("State", "ClimbState"),
    ("Stream", "TowerStream"),
    ("TowerChange", "Change"),
    ("Value", "ParameterValue"),
];

pub fn name(name: &str) -> &str {
    renamed(NAMES, name)
}

pub fn type_name(ty: &Type) -> String {
    match ty {
        Type::Nothing => "()".into(),
        Type::Bool => "bool".into(),
        Type::Number(number) => number.clone(),
        Type::Bits => "u64".into(),
        Type::Bytes => "Vec<u8>".into(),
        Type::Text | Type::Printed | Type::Levels | Type::Seed | Type::Json => "String".into(),
        Type::Optional(item) => format!("Option<{}>", type_name(item)),
        Type::List(item) => format!("Vec<{}>", type_name(item)),
        Type::Map(item) => format!("std::collections::HashMap<String, {}>", type_name(item)),
        Type::Data(data) => name(data).into(),
        Type::Handle(class) => format!("Arc<{}>", name(class)),
        Type::Level => panic!("only a tower or an adventure has levels"),
    }
}

/// The expression that turns the API's value into UniFFI's.
pub fn outward(value: &str, ty: &Type) -> String {
    match ty {
        Type::Printed | Type::Seed => format!("{value}.to_string()"),
        Type::Json => format!("serde_json::Value::from_iter({value}).to_string()"),
        Type::Optional(item) => format!("{value}.map(|it| {})", outward("it", item)),
        Type::List(item) => {
            format!("{value}.into_iter().map(|it| {}).collect()", outward("it", item))
        }
        Type::Map(item) => {
            format!("{value}.into_iter().map(|(key, it)| (key, {})).collect()", outward("it", item))
        }
        Type::Handle(class) => format!("Arc::new({}({value}))", name(class)),
        // Some text is a `Cow`.
        Type::Data(_) | Type::Text => format!("{value}.into()"),
        _ => value.into(),
    }
}

/// The other way round.
pub fn inward(value: &str, ty: &Type) -> String {
    match ty {
        Type::Text | Type::Levels => format!("{value}.as_str()"),
        Type::Seed => format!("{value}.as_str().into()"),
        Type::Handle(_) => format!("&{value}.0"),
        Type::Optional(item) if matches!(**item, Type::Text | Type::Handle(_)) => {
            format!("{value}.as_ref().map(|it| {})", inward("it", item))
        }
        Type::List(item) if matches!(**item, Type::Data(_)) => {
            format!("{value}.into_iter().map(Into::into).collect()")
        }
        Type::Data(_) => format!("{value}.into()"),
        _ => value.into(),
    }
}
