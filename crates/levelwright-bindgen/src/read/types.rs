//! Follows the types in the calls' signatures to their definitions, by name.

use quote::ToTokens;
use syn::{Fields, GenericArgument, Item, PathArguments, Visibility};

use super::attributes::{doc, has};
use super::sources::Sources;
use crate::model::{Class, Data, Field, Type, Variant};

/// What `Self` and a generic struct's parameters stand for.
type Scope = [(String, Type)];

pub struct Types {
    handles: Vec<String>,
    /// The API's own public types, which hide any of the library's with the same name.
    own: Vec<Item>,
    library: Vec<Item>,
    pub found: Vec<Data>,
}

impl Types {
    pub fn new(own: &[Item], sources: &Sources, handles: &[Class]) -> Self {
        let texts = sources.library.iter().map(|(_, text)| text);
        let texts = texts.filter(|text| text.contains("pub struct") || text.contains("pub enum"));
        let items =
            texts.flat_map(|text| syn::parse_file(text).expect("the library is Rust").items);
        let library = items.filter(|item| !matches!(item, Item::Type(_))).collect();
        let handles = handles.iter().map(|class| class.name.clone()).collect();
        Self { handles, own: own.to_vec(), library, found: Vec::new() }
    }

    pub fn resolve(&mut self, ty: &syn::Type, scope: &Scope) -> Type {
        let (name, arguments) = name_and_arguments(ty);
        if let Some((_, known)) = scope.iter().find(|(parameter, _)| *parameter == name) {
            return known.clone();
        }
        let mut last = || Box::new(self.resolve(arguments[arguments.len() - 1], scope));
        match &*name {
            "()" => Type::Nothing,
            "bool" => Type::Bool,
            "u8" | "u16" | "u32" | "u64" | "i32" | "i64" | "f64" => Type::Number(name),
            "str" | "String" | "Cow" => Type::Text,
            "LevelId" | "LevelRange" => Type::Printed,
            "Bits" => Type::Bits,
            "Levels" => Type::Levels,
            "Seed" => Type::Seed,
            "Properties" | "BotSettings" => Type::Json,
            "Vec" if name_and_arguments(arguments[0]).0 == "u8" => Type::Bytes,
            "Vec" => Type::List(last()),
            "Option" => Type::Optional(last()),
            "BTreeMap" => Type::Map(last()),
            "AnyLevel" => {
                self.resolve(&syn::parse_quote!(TowerLevel), &[]);
                self.resolve(&syn::parse_quote!(AdventureLevel), &[]);
                Type::Level
            }
            _ if self.handles.contains(&name) => Type::Handle(name),
            _ => {
                let arguments = Vec::from_iter(arguments.iter().map(|it| self.resolve(it, scope)));
                if self.found.iter().all(|known| known.name != name) {
                    let data = self.define(name.clone(), arguments);
                    self.found.push(data);
                }
                Type::Data(name)
            }
        }
    }

    fn define(&mut self, name: String, arguments: Vec<Type>) -> Data {
        match self.definition(&name) {
            Item::Struct(it) => {
                let parameters = it.generics.type_params().map(|it| it.ident.to_string());
                let fields = self.fields(&it.fields, &Vec::from_iter(parameters.zip(arguments)));
                Data { name, doc: doc(&it.attrs), fields, ..Data::default() }
            }
            Item::Enum(it) => {
                let variants = it.variants.iter().map(|variant| Variant {
                    name: variant.ident.to_string(),
                    doc: doc(&variant.attrs),
                    fields: self.fields(&variant.fields, &[]),
                });
                Data { name, doc: doc(&it.attrs), variants: variants.collect(), ..Data::default() }
            }
            // A level: the identity around one game's content. Its class says which game that is.
            Item::Type(it) => {
                let (generic, arguments) = name_and_arguments(&it.ty);
                let arguments = arguments.iter().map(|it| self.resolve(it, &[])).collect();
                let mut data = self.define(generic, arguments);
                data.fields.retain(|field| field.name != "game");
                Data { name, doc: doc(&it.attrs), ..data }
            }
            _ => unreachable!("only these are definitions"),
        }
    }

    fn definition(&self, name: &str) -> Item {
        let is_it = |item: &&Item| match item {
            Item::Struct(it) => it.ident == name && is_public(&it.vis),
            Item::Enum(it) => it.ident == name && is_public(&it.vis),
            Item::Type(it) => it.ident == name && is_public(&it.vis),
            _ => false,
        };
        let in_library = Vec::from_iter(self.library.iter().filter(is_it));
        match (self.own.iter().find(is_it), &in_library[..]) {
            (Some(item), _) | (None, &[item]) => item.clone(),
            (None, all) => {
                panic!("a wire type needs one public definition, and `{name}` has {}", all.len())
            }
        }
    }

    /// A record that JSON flattens is flattened here too, and is then no wire type of its own.
    fn fields(&mut self, fields: &Fields, scope: &Scope) -> Vec<Field> {
        let mut all = Vec::new();
        for (member, field) in fields.members().zip(fields) {
            let (name, ty) = (member.to_token_stream().to_string(), self.resolve(&field.ty, scope));
            let is_flat =
                |data: &Data| has(&field.attrs, "serde", "flatten") && data.variants.is_empty();
            match self
                .found
                .iter()
                .position(|data| ty == Type::Data(data.name.clone()) && is_flat(data))
            {
                Some(at) => {
                    let inner = self.found.remove(at).fields.into_iter();
                    all.extend(inner.map(|it| Field { path: format!("{name}.{}", it.path), ..it }));
                }
                None => all.push(Field { path: name.clone(), name, doc: doc(&field.attrs), ty }),
            }
        }
        all
    }
}

pub fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// `Vec` and `T` for `&std::vec::Vec<T>`.
pub fn name_and_arguments(ty: &syn::Type) -> (String, Vec<&syn::Type>) {
    let last = match ty {
        syn::Type::Reference(it) => return name_and_arguments(&it.elem),
        syn::Type::Path(it) => &it.path.segments[it.path.segments.len() - 1],
        other => return (other.to_token_stream().to_string(), Vec::new()),
    };
    let PathArguments::AngleBracketed(list) = &last.arguments else {
        return (last.ident.to_string(), Vec::new());
    };
    let types = list
        .args
        .iter()
        .filter_map(|it| if let GenericArgument::Type(ty) = it { Some(ty) } else { None });
    (last.ident.to_string(), types.collect())
}
