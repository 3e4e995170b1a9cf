//! Which source files of a crate each of its files depends on.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree, Visibility};

/// By each file's path within `src`, the files that define what it names.
pub type Imports = BTreeMap<String, BTreeSet<String>>;

type Path = Vec<String>;

#[derive(Default)]
struct Module {
    file: String,
    /// What each `use` calls a thing, and the path that it gives.
    bindings: BTreeMap<String, Path>,
    globs: Vec<Path>,
    /// The paths in its code and its private `use`s. Passing a name on is not depending on it.
    mentions: Vec<Path>,
    defined: BTreeSet<String>,
}

/// `sources` are the files' paths within `src`, and their text.
pub fn of(sources: &[(String, String)]) -> Imports {
    let modules: BTreeMap<Path, Module> =
        sources.iter().map(|(file, text)| (module_path(file), read(file, text))).collect();
    let needs = |(at, module): (&Path, &Module)| {
        let files = module.mentions.iter().filter_map(|path| define(&modules, at, path));
        (module.file.clone(), files.filter(|file| *file != module.file).collect())
    };
    modules.iter().map(needs).collect()
}

/// One circle, if there is any, as the files around it.
pub fn circle(imports: &Imports) -> Option<Vec<&str>> {
    // Whatever is left, once files that need nothing else are peeled away, leads into a circle.
    let mut left: BTreeSet<&str> = imports.keys().map(String::as_str).collect();
    let next = |left: &BTreeSet<&str>, file: &str| {
        imports[file].iter().map(String::as_str).find(|other| left.contains(other))
    };
    while let Some(leaf) = left.iter().copied().find(|file| next(&left, file).is_none()) {
        left.remove(leaf);
    }
    let mut walk = vec![*left.first()?];
    loop {
        let file = next(&left, walk.last()?)?;
        match walk.iter().position(|&seen| seen == file) {
            Some(start) => return Some(walk.split_off(start)),
            None => walk.push(file),
        }
    }
}

fn module_path(file: &str) -> Path {
    let parts = file.trim_end_matches(".rs").split('/');
    parts.filter(|part| !["mod", "lib", "main"].contains(part)).map(Into::into).collect()
}

fn read(file: &str, text: &str) -> Module {
    let mut module = Module { file: file.into(), ..Module::default() };
    for item in syn::parse_file(text).unwrap().items {
        match &item {
            Item::Use(it) => module.bind(&it.tree, Vec::new(), it.vis == Visibility::Inherited),
            // Tests may reach anywhere, and `mod name;` only says that a file exists.
            Item::Mod(it) if it.ident == "tests" || it.content.is_none() => {}
            _ => module.scan(item.to_token_stream()),
        }
    }
    module
}

impl Module {
    fn bind(&mut self, tree: &UseTree, mut path: Path, is_private: bool) {
        let (ident, name) = match tree {
            UseTree::Path(it) => {
                path.push(it.ident.to_string());
                return self.bind(&it.tree, path, is_private);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.bind(it, path.clone(), is_private));
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(it) => (&it.ident, &it.ident),
            UseTree::Rename(it) => (&it.ident, &it.rename),
        };
        path.extend((ident != "self").then(|| ident.to_string()));
        let name = if name == "self" { path[path.len() - 1].clone() } else { name.to_string() };
        self.mentions.extend(is_private.then(|| path.clone()));
        self.bindings.insert(name, path);
    }

    /// Reads tokens and not syntax, so that it sees inside macros too.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut colons, mut previous) = (0, String::new());
        for token in tokens {
            let text = if let TokenTree::Group(_) = token { "".into() } else { token.to_string() };
            match (token, self.mentions.last_mut()) {
                (TokenTree::Group(group), _) => self.scan(group.stream()),
                (TokenTree::Ident(_), Some(path)) if colons == 2 => path.push(text.clone()),
                (TokenTree::Ident(_), _) => match &*previous {
                    "struct" | "enum" | "fn" | "const" | "type" | "trait" | "static" => {
                        self.defined.insert(text.clone());
                    }
                    "." => {}
                    _ => self.mentions.push(vec![text.clone()]),
                },
                _ => {}
            }
            colons = if text == ":" { colons + 1 } else { 0 };
            previous = text;
        }
    }
}

/// The file that defines what a path names, seen from the module `at`.
fn define(modules: &BTreeMap<Path, Module>, at: &[String], path: &[String]) -> Option<String> {
    let (module, (first, rest)) = (modules.get(at)?, path.split_first()?);
    let child = [at, std::slice::from_ref(first)].concat();
    match &**first {
        "crate" => define(modules, &[], rest),
        "super" => define(modules, at.split_last()?.1, rest),
        "self" => define(modules, at, rest),
        _ if modules.contains_key(&child) && !rest.is_empty() => define(modules, &child, rest),
        _ => match module.bindings.get(first).filter(|bound| bound[0] != *first) {
            Some(bound) => define(modules, at, &[bound, rest].concat()),
            None if module.defined.contains(first) => Some(module.file.clone()),
            // A module by itself is only a way to what is in it.
            None if modules.contains_key(&child) => None,
            None => (module.globs.iter().filter(|glob| glob[0] != *first))
                .find_map(|glob| define(modules, at, &[glob, path].concat())),
        },
    }
}
