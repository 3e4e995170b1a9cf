//! UniFFI's records and enums.

use super::values::{inward, name, outward, type_name};
use crate::model::{Api, Data, Field, Variant};
use crate::text::{each, rust_doc};

/// Numbers that a record gained after a release. Each comes last and is 0 by default, so that programs
/// which build the record without it still compile.
const NEWER_FIELDS: &[(&str, &str)] = &[("Input", "tilt")];

pub fn all(api: &Api, is_wanted: fn(&str) -> bool) -> String {
    // A variant has its record's fields itself, so that each becomes one sealed class.
    let wanted = api
        .data
        .iter()
        .filter(|data| is_wanted(&data.name) && api.enum_holding(&data.name).is_none());
    each(
        wanted,
        |data| if data.variants.is_empty() { record(api, data) } else { choice(api, data) },
    )
}

fn record(api: &Api, data: &Data) -> String {
    let (own, rust) = (name(&data.name), format!("wire::{}", data.name));
    let fields = each(&data.fields, |it| {
        let is_newer = NEWER_FIELDS.contains(&(&data.name, &it.name));
        let default = if is_newer { "#[uniffi(default = 0)] " } else { "" };
        format!("{}{default}pub {}: {},\n", rust_doc(&it.doc), it.name, type_name(&it.ty))
    });
    let out = each(&data.fields, |it| {
        format!("{}: {},", it.name, outward(&format!("it.{}", it.path), &it.ty))
    });
    let back = each(&data.fields, |it| {
        format!("{}: {},", it.name, inward(&format!("it.{}", it.name), &it.ty))
    });
    format!("{}#[derive(uniffi::Record)] pub struct {own} {{\n{fields}}}\n", rust_doc(&data.doc))
        + &conversions(api, data, &format!("Self {{ {out} }}"), &format!("{rust} {{ {back} }}"))
}

fn choice(api: &Api, data: &Data) -> String {
    let (own, rust) = (name(&data.name), format!("wire::{}", data.name));
    let variants = each(&data.variants, |variant| {
        let fields = fields_of(api, variant);
        let list = match fields {
            [] => String::new(),
            [only] if only.name == "0" => format!("({})", type_name(&only.ty)),
            _ => format!(
                "{{\n{}}}",
                each(fields, |it| format!(
                    "{}{}: {},\n",
                    rust_doc(&it.doc),
                    it.name,
                    type_name(&it.ty)
                ))
            ),
        };
        format!("{}{} {list},\n", rust_doc(&variant.doc), variant.name)
    });
    let arm = |variant: &Variant,
               [from, to]: [&str; 2],
               convert: fn(&str, &crate::model::Type) -> String| {
        let bound = each(&variant.fields, |it| format!("{0}: it_{0},", it.name));
        let access = if variant.record().is_some() { "it_0." } else { "it_" };
        let values = each(fields_of(api, variant), |it| {
            format!("{}: {},", it.name, convert(&format!("{access}{}", it.path), &it.ty))
        });
        format!("{from}::{0} {{ {bound} .. }} => {to}::{0} {{ {values} }},\n", variant.name)
    };
    let [out, back] = [([&*rust, own], outward as fn(&str, &_) -> _), ([own, &*rust], inward)].map(
        |(ends, convert)| {
            format!(
                "match it {{\n{} _ => unreachable!() }}",
                each(&data.variants, |it| arm(it, ends, convert))
            )
        },
    );
    format!("{}#[derive(uniffi::Enum)] pub enum {own} {{\n{variants}}}\n", rust_doc(&data.doc))
        + &conversions(api, data, &out, &back)
}

fn fields_of<'a>(api: &'a Api, variant: &'a Variant) -> &'a [Field] {
    variant.record().map_or(&variant.fields, |record| &api.data(record).fields)
}

fn conversions(api: &Api, data: &Data, out: &str, back: &str) -> String {
    let from = |source: &str, target: &str, body| {
        format!(
            "impl From<{source}> for {target} {{ fn from(it: {source}) -> Self {{ {body} }} }}\n"
        )
    };
    let (own, rust) = (name(&data.name), format!("wire::{}", data.name));
    from(&rust, own, out)
        + &if api.is_argument(&data.name) { from(own, &rust, back) } else { String::new() }
}
