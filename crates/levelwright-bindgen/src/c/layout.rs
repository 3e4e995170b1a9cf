//! The form that each wire type takes in C. C# reads the same structs.

use heck::{ToSnakeCase, ToUpperCamelCase};

use crate::model::{Api, Data, Field, Type};
use crate::text::{each, look_up, renamed};

const NAMES: &[(&str, &str)] = &[
    ("AdventureLevel", "Round"),
    ("Own", "ParameterList"),
    ("SpriteKind", "Role"),
    ("TowerChange", "Change"),
    ("match", "matching"),
    ("what", "role"),
];
/// Types that C has as integers; `levelwright-ffi` converts them.
pub const AS_INTEGERS: &[(&str, &str)] = &[("Colour", "u32"), ("Steer", "i8")];
/// Types whose structs `levelwright-ffi` has by hand, or that C never sees.
pub const NOT_GENERATED: &[&str] = &["Action", "Colour", "Own", "Puzzle", "Steer", "Value"];
/// Enums that have a `NONE` before their variants.
pub const WITH_NONE: &[&str] = &["Ending"];
/// Records that are all zeros until there is one, and the field that then says so.
pub const WITH_FLAG: &[(&str, &str)] = &[("Outcome", "ended")];

/// How C says that an optional value is not there.
#[derive(Clone, Copy, PartialEq)]
pub enum Absent {
    Null,
    Negative,
    Infinity,
    Zero,
    /// A member beside it, whose name starts with `has_`.
    Flag,
}

/// One field of a C struct.
pub struct Member {
    pub name: String,
    pub doc: String,
    pub ty: Type,
    pub absent: Option<Absent>,
    /// The Rust expression for it, from the record `it`.
    pub value: String,
    /// Whether it only says if the member before it is there.
    pub is_flag: bool,
    /// For a pointer to a variant's record, the field that holds the enum.
    pub variant_of: Option<Field>,
}

impl Member {
    fn new(name: String, doc: String, ty: Type, absent: Option<Absent>, value: String) -> Self {
        Self { name, doc, ty, absent, value, is_flag: false, variant_of: None }
    }

    fn flag(name: &str, is_there: String) -> Self {
        let flag = Self::new(format!("has_{name}"), String::new(), Type::Bool, None, is_there);
        Self { is_flag: true, ..flag }
    }
}

pub fn struct_name(name: &str) -> String {
    format!("Lw{}", renamed(NAMES, name))
}

pub fn member_name(name: &str) -> String {
    renamed(NAMES, &name.to_snake_case()).to_owned()
}

/// Whether it points to nothing, so that it is the caller's own and needs no freeing.
pub fn is_plain(api: &Api, ty: &Type) -> bool {
    match ty {
        Type::Nothing | Type::Bool | Type::Number(_) | Type::Bits | Type::Seed => true,
        Type::Optional(item) => is_plain(api, item),
        Type::Data(name) => {
            !api.data(name).has_variants_with_data()
                && api.data(name).fields.iter().all(|it| is_plain(api, &it.ty))
        }
        _ => false,
    }
}

pub fn absent(api: &Api, name: &str, ty: &Type) -> Option<Absent> {
    let Type::Optional(item) = ty else { return None };
    Some(match &**item {
        Type::Number(number) if number == "f64" => Absent::Infinity,
        // A time limit is never 0.
        Type::Number(_) if name == "seconds" => Absent::Zero,
        Type::Number(number) if number.starts_with('u') => Absent::Negative,
        Type::Data(data) if WITH_NONE.contains(&&**data) => Absent::Zero,
        item if is_plain(api, item) => Absent::Flag,
        _ => Absent::Null,
    })
}

/// The type in C, as Rust writes it.
pub fn c_type(ty: &Type, absent: Option<Absent>) -> String {
    match (ty, absent) {
        (Type::Optional(_), Some(Absent::Negative)) => "i64".into(),
        (Type::Optional(item), Some(Absent::Null))
            if matches!(**item, Type::Data(_) | Type::List(_)) =>
        {
            format!("*const {}", c_type(item, None))
        }
        (Type::Optional(item), _) => c_type(item, None),
        (Type::Bool, _) => "bool".into(),
        (Type::Number(number), _) => number.clone(),
        (Type::Bits | Type::Seed, _) => "u64".into(),
        (Type::Text | Type::Printed | Type::Json, _) => "*const c_char".into(),
        (Type::Level, _) => "LwLevel".into(),
        (Type::Data(name), _) => {
            look_up(AS_INTEGERS, name).map_or_else(|| struct_name(name), Into::into)
        }
        (Type::List(item), _) => match c_type(item, None) {
            text if text.starts_with('*') => "LwTextList".into(),
            item => format!("Lw{}List", item.trim_start_matches("Lw").to_upper_camel_case()),
        },
        _ => panic!("C has no form for {ty:?}"),
    }
}

/// The Rust expression that makes the C value from a reference. What it points to goes in `arena`.
pub fn to_c(value: &str, ty: &Type, absent: Option<Absent>) -> String {
    match ty {
        Type::Optional(item) => {
            let present = match absent {
                Some(Absent::Negative) => "*it as i64".into(),
                _ if c_type(ty, absent) != c_type(item, None) => {
                    format!("arena.one({})", to_c("it", item, None))
                }
                _ => to_c("it", item, None),
            };
            format!("({value}).as_ref().map_or({}, |it| {present})", nothing(absent))
        }
        Type::Seed => format!("({value}).bits()"),
        Type::Text => format!("arena.text({value})"),
        Type::Printed => format!("arena.text(&({value}).to_string())"),
        Type::Json => format!("arena.json({value})"),
        Type::List(item) => format!(
            "{}::from_items(({value}).iter().map(|it| {}), arena)",
            c_type(ty, None),
            to_c("it", item, None)
        ),
        Type::Data(name) if look_up(AS_INTEGERS, name).is_some() => {
            format!("{}_to_c({value})", name.to_snake_case())
        }
        Type::Data(_) | Type::Level => format!("{}::of({value}, arena)", c_type(ty, None)),
        _ => format!("*{value}"),
    }
}

pub fn members(api: &Api, record: &Data) -> Vec<Member> {
    let mut all = Vec::new();
    for field in &record.fields {
        match &field.ty {
            Type::Data(name) if api.data(name).has_variants_with_data() => {
                add_variants(api, field, api.data(name), &mut all)
            }
            _ => add_field(api, field, &mut all),
        }
    }
    all
}

fn add_field(api: &Api, field: &Field, all: &mut Vec<Member>) {
    let (name, absent) = (member_name(&field.name), absent(api, &field.name, &field.ty));
    let (mut ty, mut value) =
        (field.ty.clone(), to_c(&format!("&it.{}", field.path), &field.ty, absent));

    match &*name {
        // `lw_motion_x` then works for every object.
        "motion" => {
            let still = "LwMotion { from_x: it.x, to_x: it.x, ..Default::default() }";
            value = value.replacen(nothing(absent), still, 1);
        }
        // It has the width of `return_ticks`.
        "hold_ticks" => (ty, value) = (Type::Number("i64".into()), format!("i64::from({value})")),
        _ => {}
    }
    let flag = (absent == Some(Absent::Flag))
        .then(|| Member::flag(&name, format!("it.{}.is_some()", field.path)));
    all.push(Member::new(name, field.doc.clone(), ty, absent, value));
    all.extend(flag);
}

/// An enum with data has no struct. If its variants are records, its owner has a pointer for each, of
/// which all but one are null. Otherwise its owner has a tag and all the variants' fields.
fn add_variants(api: &Api, field: &Field, choice: &Data, all: &mut Vec<Member>) {
    let (owner, path) = (&choice.name, &field.path);
    let pick =
        |arms: String, absent| format!("match &it.{path} {{ {arms} _ => {} }}", nothing(absent));
    if choice.variants.iter().all(|variant| variant.record().is_some()) {
        return all.extend(choice.variants.iter().map(|variant| {
            let (record, absent) = (&variant.fields[0].ty, Some(Absent::Null));
            let arm = format!(
                "wire::{owner}::{}(it) => arena.one({}),",
                variant.name,
                to_c("it", record, None)
            );
            let (name, ty) = (member_name(&variant.name), Type::Optional(record.clone().into()));
            let pointer = Member::new(name, variant.doc.clone(), ty, absent, pick(arm, absent));
            Member { variant_of: Some(field.clone()), ..pointer }
        }));
    }
    add_field(api, field, all);
    let own_members = all.len();
    let pairs = Vec::from_iter(
        choice.variants.iter().flat_map(|it| it.fields.iter().map(move |field| (&it.name, field))),
    );
    for (_, Field { name, ty, .. }) in &pairs {
        if let Some(at) = all.iter().position(|member| member.name == *name) {
            assert!(at >= own_members, "`{owner}` and the struct that holds it both have `{name}`");
            continue;
        }
        let same = Vec::from_iter(pairs.iter().filter(|(_, other)| other.name == *name));
        // Where variants differ in a field's type, it is text, and an enum gives its name.
        let ty = if same.iter().all(|(_, other)| other.ty == *ty) { ty } else { &Type::Text };
        let absent = absent(api, name, ty);
        let arms = each(&same, |(variant, own)| {
            let value = to_c(if own.ty == *ty { "it" } else { "it.name()" }, ty, absent);
            format!("wire::{owner}::{variant} {{ {name}: it, .. }} => {value},")
        });
        let doc =
            each(&same, |(variant, own)| format!("{variant}: {}\n", own.doc)).trim_end().to_owned();
        all.push(Member::new(name.clone(), doc, ty.clone(), absent, pick(arms, absent)));
        if absent == Some(Absent::Flag) {
            let arms = each(&same, |(variant, _)| {
                format!("wire::{owner}::{variant} {{ {name}: it, .. }} => it.is_some(),")
            });
            all.push(Member::flag(name, pick(arms, None)));
        }
    }
}

fn nothing(absent: Option<Absent>) -> &'static str {
    match absent {
        Some(Absent::Negative) => "-1",
        Some(Absent::Infinity) => "f64::INFINITY",
        _ => "Default::default()",
    }
}

/// Ends a doc comment.
pub fn note(absent: Option<Absent>) -> &'static str {
    match absent {
        Some(Absent::Null) => " NULL if there is none.",
        Some(Absent::Negative) => " -1 if there is none.",
        Some(Absent::Infinity) => " Infinity if there is none.",
        Some(Absent::Zero | Absent::Flag) => " Zero if there is none.",
        None => "",
    }
}
