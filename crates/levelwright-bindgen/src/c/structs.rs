//! The handles, enums, structs and lists of C.

use std::collections::BTreeMap;

use heck::ToSnakeCase;

use super::layout::{
    AS_INTEGERS, NOT_GENERATED, WITH_FLAG, WITH_NONE, c_type, members, note, struct_name,
};
use crate::model::{Api, Data, Type};
use crate::text::{each, look_up, rust_doc};

pub fn all(api: &Api) -> String {
    let handles = each(api.classes.iter().filter(|class| class.base.is_none()), |class| {
        format!("{}pub struct Lw{1}(pub(crate) api::{1});\n", rust_doc(&class.doc), class.name)
    });
    let generated = api.data.iter().filter(|data| !NOT_GENERATED.contains(&&*data.name));
    let data =
        each(generated, |it| if it.variants.is_empty() { record(api, it) } else { tags(it) });
    handles + &data + &lists(api)
}

/// The Rust expression that makes an argument from its plain C value.
pub fn from_c(api: &Api, value: &str, ty: &Type) -> String {
    let Type::Data(name) = ty else { return value.into() };
    let data = api.data(name);
    if look_up(AS_INTEGERS, name).is_some() {
        format!("{}_from_c({value})", name.to_snake_case())
    } else if data.variants.is_empty() {
        let fields = each(&data.fields, |it| {
            format!("{}: {},", it.name, from_c(api, &format!("{value}.{}", it.name), &it.ty))
        });
        format!("wire::{name} {{ {fields} }}")
    } else {
        assert!(!WITH_NONE.contains(&&**name), "C has no form for the argument `{name}`");
        let variants = each(&data.variants, |it| format!("wire::{name}::{},", it.name));
        format!("variant({:?}, {value} as u8, &[{variants}])?", name.to_snake_case())
    }
}

fn record(api: &Api, data: &Data) -> String {
    let (rust, name, members) = (&data.name, struct_name(&data.name), members(api, data));
    let mut fields = each(&members, |it| {
        let still = " If not, it has a period of 0, and `x` at both ends.";
        let doc = it.doc.clone() + if it.name == "motion" { still } else { note(it.absent) };
        format!("{}pub(crate) {}: {},\n", rust_doc(&doc), it.name, c_type(&it.ty, it.absent))
    });
    let mut values = each(&members, |it| format!("{}: {},\n", it.name, it.value));
    if let Some(flag) = look_up(WITH_FLAG, rust) {
        fields += &format!("/// Until this is true, all the rest is zero.\n{flag}: bool,");
        values += &format!("{flag}: true");
    }
    format!(
        "{}#[derive(Default)] #[repr(C)] pub struct {name} {{\n{fields}}}
        impl {name} {{ pub(crate) fn of(it: &wire::{rust}, arena: &Arena) -> Self {{ Self {{\n{values}}} }} }}\n",
        rust_doc(&data.doc)
    )
}

fn tags(data: &Data) -> String {
    let (rust, name) = (&data.name, struct_name(&data.name));
    let none = if WITH_NONE.contains(&&**rust) { "None," } else { "" };
    let variants = each(&data.variants, |it| format!("{}{},\n", rust_doc(&it.doc), it.name));
    let arms =
        each(&data.variants, |it| format!("wire::{rust}::{0} {{ .. }} => Self::{0},", it.name));
    format!(
        "{}#[derive(Clone, Copy, Default)] #[repr(u8)] pub enum {name} {{ #[default] {none}\n{variants}}}
        impl {name} {{ fn of(it: &wire::{rust}, _: &Arena) -> Self {{ match it {{ {arms} _ => unreachable!() }} }} }}\n",
        rust_doc(&data.doc)
    )
}

fn lists(api: &Api) -> String {
    let fields = api.data.iter().flat_map(|data| &data.fields).map(|field| &field.ty);
    let lists = fields.chain(api.calls.iter().map(|call| &call.returns)).filter_map(|ty| {
        let Type::List(item) = ty else { return None };
        Some((c_type(ty, None), c_type(item, None)))
    });
    let by_name: BTreeMap<_, _> =
        lists.chain([("LwParameterList".into(), "LwParameter".into())]).collect();
    each(by_name, |(name, item)| {
        format!(
            "/// Items in a row. With a count of 0, `items` must not be read.
            #[derive(Default)] #[repr(C)] pub struct {name} {{ items: *const {item}, count: usize }}
            impl {name} {{ fn from_items(items: impl ExactSizeIterator<Item = {item}>, arena: &Arena) -> Self {{
                Self {{ count: items.len(), items: arena.list(items) }}
            }} }}\n"
        )
    })
}
