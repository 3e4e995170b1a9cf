//! The API as plain data, with nothing of Rust's syntax left in it.

use heck::ToSnakeCase;

/// All the handles, calls and wire types that one language has.
#[derive(Clone, Default)]
pub struct Api {
    pub(crate) classes: Vec<Class>,
    pub(crate) calls: Vec<Call>,
    /// Each comes after those that it holds.
    pub(crate) data: Vec<Data>,
}

/// A handle: an object that stays in the library's memory.
#[derive(Clone)]
pub struct Class {
    pub name: String,
    pub doc: String,
    /// A `Tower` is a `Generator`, with more calls.
    pub base: Option<String>,
}

#[derive(Clone)]
pub struct Call {
    /// `None` for a function.
    pub class: Option<String>,
    pub name: String,
    pub doc: String,
    /// The expression that Rust calls. `{}` stands for the arguments.
    pub rust: String,
    pub has_self: bool,
    pub is_property: bool,
    pub params: Vec<Param>,
    pub returns: Type,
    pub fails: bool,
}

#[derive(Clone)]
pub struct Param {
    pub name: String,
    pub ty: Type,
    /// A literal, `[]`, `None` or a variant's name.
    pub default: Option<String>,
}

/// A wire type: plain data that is copied to or from the language.
#[derive(Clone, Default)]
pub struct Data {
    pub name: String,
    pub doc: String,
    /// Those of a record. An enum has variants in their place.
    pub fields: Vec<Field>,
    pub variants: Vec<Variant>,
}

#[derive(Clone)]
pub struct Field {
    /// It is `0` in a tuple.
    pub name: String,
    pub doc: String,
    pub ty: Type,
    /// How Rust gets to it, such as `content.height` for a field that JSON has flattened.
    pub path: String,
}

#[derive(Clone)]
pub struct Variant {
    pub name: String,
    pub doc: String,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Nothing,
    Bool,
    /// By its name in Rust.
    Number(String),
    Bits,
    Bytes,
    Text,
    /// An id or a range of levels, which is text in every language.
    Printed,
    /// An argument that is a range of levels.
    Levels,
    Seed,
    /// Users' own properties, which are JSON text outside JavaScript.
    Json,
    /// A level of whichever game the generator is for.
    Level,
    Optional(Box<Type>),
    List(Box<Type>),
    /// With text for keys.
    Map(Box<Type>),
    Data(String),
    Handle(String),
}

impl Api {
    pub(crate) fn data(&self, name: &str) -> &Data {
        self.data.iter().find(|data| data.name == name).expect("every wire type was read")
    }

    /// The enum of which a record is a variant.
    pub(crate) fn enum_holding(&self, record: &str) -> Option<&str> {
        let found = self
            .data
            .iter()
            .find(|data| data.variants.iter().any(|it| it.record() == Some(record)));
        found.map(|data| &*data.name)
    }

    /// The class whose handle an object of this class is.
    pub(crate) fn root<'a>(&'a self, class: &'a str) -> &'a str {
        self.classes
            .iter()
            .find(|it| it.name == class)
            .and_then(|it| it.base.as_deref())
            .unwrap_or(class)
    }

    pub(crate) fn is_base(&self, class: &str) -> bool {
        self.classes.iter().any(|it| it.base.as_deref() == Some(class))
    }

    /// The calls of a class, or the functions.
    pub(crate) fn calls_of(&self, class: Option<&str>) -> impl Iterator<Item = &Call> {
        self.calls.iter().filter(move |call| call.class.as_deref() == class)
    }

    /// Whether some call takes this type, so that it has to be converted both ways.
    pub(crate) fn is_argument(&self, name: &str) -> bool {
        fn holds(api: &Api, ty: &Type, name: &str) -> bool {
            match ty {
                Type::Optional(item) | Type::List(item) => holds(api, item, name),
                Type::Data(it) => {
                    it == name
                        || api.data(it).fields.iter().any(|field| holds(api, &field.ty, name))
                }
                _ => false,
            }
        }
        self.calls.iter().flat_map(|call| &call.params).any(|param| holds(self, &param.ty, name))
    }

    /// For languages with no enums that hold data: a call that takes one becomes a call for each variant.
    pub(crate) fn with_a_call_for_each_variant(&self) -> Self {
        let split = |call: &Call| match &call.params[..] {
            [Param { ty: Type::Data(name), .. }] if self.data(name).has_variants_with_data() => {
                self.data(name).variants.iter().map(|variant| variant.as_call(name, call)).collect()
            }
            _ => vec![call.clone()],
        };
        Self { calls: self.calls.iter().flat_map(split).collect(), ..self.clone() }
    }
}

impl Call {
    pub fn is_constructor(&self) -> bool {
        self.class.is_some() && self.name.split('_').next() == Some("new")
    }

    /// The Rust expression that makes the call, on `this` if it has an object.
    pub fn invoke(&self, arguments: &str) -> String {
        self.rust.replace("{}", arguments) + if self.fails { "?" } else { "" }
    }
}

impl Data {
    pub fn has_variants_with_data(&self) -> bool {
        self.variants.iter().any(|variant| !variant.fields.is_empty())
    }
}

impl Variant {
    /// The record that is all that it holds, as `Puzzle::Mix` holds a `Mix`.
    pub fn record(&self) -> Option<&str> {
        match &self.fields[..] {
            [Field { name, ty: Type::Data(record), .. }] if name == "0" => Some(record),
            _ => None,
        }
    }

    fn as_call(&self, owner: &str, call: &Call) -> Call {
        let param = |it: &Field| Param { name: it.name.clone(), ty: it.ty.clone(), default: None };
        // The arguments are variables with the fields' names, so they can stand for the fields.
        let rust = call.rust.replace("{}", &format!("wire::{owner}::{} {{ {{}} }}", self.name));
        let (name, params) = (self.name.to_snake_case(), self.fields.iter().map(param).collect());
        Call { name, params, rust, doc: self.doc.clone(), ..call.clone() }
    }
}
