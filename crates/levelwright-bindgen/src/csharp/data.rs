//! The wire types of C#. They are copies, with nothing to dispose.

use super::values::{block, property_name, read, summary, type_name, write};
use crate::c::layout::{Member, NOT_GENERATED, WITH_NONE, is_plain, members, struct_name};
use crate::model::{Api, Data, Type};
use crate::text::{each, join};

/// Base classes, which have the fields that their records share.
const BASES: &[(&str, [&str; 2], &str)] = &[
    ("Level", ["TowerLevel", "AdventureLevel"], "A level of either game."),
    ("TowerItem", ["Pickup", "Enemy"], "A pickup or an enemy."),
];
/// A game has many of these in each frame, so they are structs even with text in them.
const STRUCTS: &[&str] = &["Platform", "Sprite"];

pub fn all(api: &Api) -> String {
    let bases = each(BASES, |&(name, records, doc)| {
        let properties = each(shared(api, records), |it| {
            property(api, records[0], &it, " { get; private protected set; }")
        });
        block(
            doc,
            &format!("public abstract partial class {name}"),
            &format!("private protected {name}() {{ }}\n\n{properties}"),
        )
    });
    bases
        + &each(&api.data, |data| match &*data.name {
            name if data.variants.iter().any(|it| it.record().is_some()) => block(
                &data.doc,
                &format!("public abstract class {name}"),
                &format!("private protected {name}() {{ }}"),
            ),
            name if NOT_GENERATED.contains(&name) => String::new(),
            _ if data.variants.is_empty() => record(api, data),
            _ => tags(api, data),
        })
}

fn shared(api: &Api, records: [&str; 2]) -> Vec<Member> {
    let [mut first, second] = records.map(|name| members(api, api.data(name)));
    first.retain(|it| {
        !it.is_flag && second.iter().any(|other| (&other.name, &other.ty) == (&it.name, &it.ty))
    });
    first
}

/// A member cannot have the name of its class.
fn name_in(record: &str, member: &Member) -> String {
    if record.ends_with("Level") && member.name == "level" {
        "Number".into()
    } else {
        property_name(&member.name, &member.ty)
    }
}

fn property(api: &Api, record: &str, member: &Member, access: &str) -> String {
    let (ty, name) = (type_name(api, &member.name, &member.ty), name_in(record, member));
    format!("{}public {ty} {name}{access}\n", summary(&member.doc))
}

fn record(api: &Api, data: &Data) -> String {
    let ty = Type::Data(data.name.clone());
    let (name, raw, is_argument) =
        (type_name(api, "", &ty), struct_name(&data.name), api.is_argument(&data.name));
    let base = BASES.iter().find(|(_, records, _)| records.contains(&&*data.name));
    let inherited = base.map_or(Vec::new(), |&(_, records, _)| shared(api, records));
    let (mut properties, mut reads) = (String::new(), String::new());
    // A variant's pointer is read once, as a part of the field whose type is its enum.
    let members = Vec::from_iter(members(api, data).into_iter().filter(|it| !it.is_flag));
    for member in &members {
        let value = read(
            api,
            &format!("raw.@{}", member.name),
            &member.name,
            &member.ty,
            (member.absent, &format!("raw.has_{}", member.name)),
        );
        let Some(field) = &member.variant_of else {
            if inherited.iter().all(|it| it.name != member.name) {
                properties +=
                    &property(api, &data.name, member, if is_argument { ";" } else { " { get; }" });
            }
            reads += &format!("{} = {value};\n", name_in(&data.name, member));
            continue;
        };
        let (target, ty) = (property_name(&field.name, &field.ty), type_name(api, "", &field.ty));
        let declaration = format!("{}public {ty} {target} {{ get; }}\n", summary(&field.doc));
        properties += if properties.contains(&declaration) { "" } else { &declaration };
        reads += &format!("{target} ??= {value};\n");
    }
    let mut body =
        format!("{properties}\n{}", block("", &format!("internal {name}(in {raw} raw)"), &reads));
    if is_argument {
        let values = join(&members, ", ", |it| {
            format!("@{} = {}", it.name, write(api, &name_in("", it), &it.ty))
        });
        body += &format!("internal {raw} ToRaw() => new {raw} {{ {values} }};");
    }
    let head = match base.map(|base| base.0).or(api.enum_holding(&data.name)) {
        Some(base) => format!("sealed unsafe partial class {name} : {base}"),
        None if is_argument => format!("partial struct {name}"),
        None if is_plain(api, &ty) || STRUCTS.contains(&&*data.name) => {
            format!("readonly unsafe partial struct {name}")
        }
        None => format!("sealed unsafe partial class {name}"),
    };
    block(&data.doc, &format!("public {head}"), &body)
}

fn tags(api: &Api, data: &Data) -> String {
    let none = if WITH_NONE.contains(&&*data.name) { "None,\n" } else { "" };
    let variants = each(&data.variants, |it| format!("{}{},\n", summary(&it.doc), it.name));
    let head = format!("public enum {} : byte", type_name(api, "", &Type::Data(data.name.clone())));
    block(&data.doc, &head, &format!("{none}{variants}"))
}
