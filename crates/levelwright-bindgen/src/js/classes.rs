//! The public classes and functions, which check each argument's type before WebAssembly converts it.

use heck::ToLowerCamelCase;

use super::exports::export_name;
use super::values::{NAMES, argument_type, check, default, type_name};
use crate::model::{Api, Call, Class, Param, Type};
use crate::text::{each, join, look_up, prefixed, renamed};

/// After their first argument, these calls take an object of options, whose type has this name.
const WITH_OPTIONS: &[(&str, &str)] = &[
    ("new_adventure", "Options"),
    ("new_tower", "Options"),
    ("playtest", "PlaytestOptions"),
    ("resume_stream", "StreamOptions"),
    ("stream", "StreamOptions"),
];

const IMPORTS: &str = r#"// Generated from levelwright-api.
import * as given from "../given.js";
import type { Game, Levels, Preset, Seed } from "../given.js";
import { Handle, Storable, wasm, wrap } from "../runtime.js";
import type * as raw from "./levelwright.js";
import type * as wire from "./wire.js";

"#;

/// The source of `api.ts`.
pub fn typescript(api: &Api) -> String {
    // Calls that share a type of options are next to each other.
    let mut options = Vec::from_iter(api.calls.iter().filter_map(options_type));
    options.dedup();
    let (bases, subclasses): (Vec<_>, Vec<_>) =
        api.classes.iter().partition(|it| it.base.is_none());
    let classes = each(bases.into_iter().chain(subclasses), |it| class(api, it));
    IMPORTS.to_owned()
        + &options.concat()
        + &classes
        + &each(api.calls_of(None), |call| member(api, call))
}

pub fn member_name(call: &Call) -> String {
    if call.is_constructor() {
        "constructor".into()
    } else {
        renamed(NAMES, &call.name).to_lower_camel_case()
    }
}

fn comment(doc: &str) -> String {
    format!("/**\n{} */\n", prefixed(" * ", doc))
}

fn options_type(call: &Call) -> Option<String> {
    let fields = each(&call.params[1.min(call.params.len())..], |it| {
        format!("  {}?: {};\n", it.name.to_lower_camel_case(), argument_type(it))
    });
    look_up(WITH_OPTIONS, &call.name)
        .map(|name| format!("export interface {name} {{\n{fields}}}\n\n"))
}

fn class(api: &Api, Class { name, doc, base }: &Class) -> String {
    let mut members = each(api.calls_of(Some(name)), |call| member(api, call));
    let is_stored = api.calls_of(Some(name)).any(|call| call.name == "to_json");
    let head = match base {
        Some(base) => {
            members += &format!(
                "override get game(): {0:?} {{\n  return {0:?};\n}}\n",
                name.to_lowercase()
            );
            format!(
                "class {name} extends {base}<{}>",
                type_name(&Type::Data(format!("{name}Level")))
            )
        }
        None if api.is_base(name) => {
            format!("abstract class {name}<Level> extends Handle<raw.{name}>")
        }
        None => format!(
            "class {name} extends {}<raw.{name}>",
            if is_stored { "Storable" } else { "Handle" }
        ),
    };
    format!("{}export {head} {{\n{}}}\n\n", comment(doc), prefixed("  ", &members))
}

fn member(api: &Api, call: &Call) -> String {
    let options = look_up(WITH_OPTIONS, &call.name);
    let (plain, named) =
        call.params.split_at(if options.is_some() { 1 } else { call.params.len() });
    let (mut params, mut body) = (join(plain, ", ", parameter), String::new());
    if let Some(options) = options {
        params += &format!(", options: {options} = {{}}");
        let with_default = |it: &Param| {
            it.name.to_lower_camel_case()
                + &default(it).map_or(String::new(), |value| format!(" = {value}"))
        };
        let keys = join(named, ", ", |it| format!("{:?}", it.name.to_lower_camel_case()));
        body += &format!(
            "const {{ {} }} = given.fields(\"the options\", options, [{keys}]);\n",
            join(named, ", ", with_default)
        );
    }
    let checked = call.params.iter().map(|it| check(api, &it.name.to_lower_camel_case(), &it.ty));
    let arguments = join(
        call.has_self.then(|| "this.inner".to_owned()).into_iter().chain(checked),
        ", ",
        |it| it,
    );
    let (result, mut returns) =
        (format!("wasm().{}({arguments})", export_name(call)), type_name(&call.returns));
    body += &match &call.returns {
        // `around` calls it with a generator that is made already, in place of the rules.
        _ if call.is_constructor()
            && call.class.as_deref().is_some_and(|it| api.root(it) != it) =>
        {
            format!(
                "super(({0} as unknown) instanceof wasm().Generator ? ({0} as never) : {result});",
                plain[0].name
            )
        }
        _ if call.is_constructor() => format!("super({result});"),
        Type::Nothing => format!("{result};"),
        // Another of the same kind is of the user's own subclass too.
        Type::Handle(class) if call.has_self && call.class.as_ref() == Some(class) => {
            returns = "this".into();
            format!("return this.around({result});")
        }
        Type::Handle(class) => format!("return wrap({class}, {result});"),
        Type::Text if call.name.starts_with("game") => {
            returns = "Game".into();
            format!("return {result} as Game;")
        }
        // A screen may compare it, to see whether it has to draw again.
        Type::Data(data) if call.is_property && data.ends_with("Level") => {
            format!("return this.once(() => {result}) as {returns};")
        }
        _ => format!("return {result} as {returns};"),
    };
    let name = member_name(call);
    let head = match &call.class {
        None => format!("export function {name}({params}): {returns}"),
        Some(_) if call.is_constructor() => format!("constructor({params})"),
        Some(_) if !call.has_self => {
            format!("static {name}({params}): {returns}")
        }
        Some(_) if call.is_property => format!("get {name}(): {returns}"),
        Some(_) => format!("{name}({params}): {returns}"),
    };
    format!("{}{head} {{\n{}}}\n\n", comment(&call.doc), prefixed("  ", &body))
}

fn parameter(param: &Param) -> String {
    let (name, ty) = (param.name.to_lower_camel_case(), argument_type(param));
    match (default(param), &param.ty) {
        (Some(value), _) => format!("{name}: {ty} = {value}"),
        (None, Type::Optional(_)) if param.default.is_some() => format!("{name}?: {ty}"),
        // A tick's input may leave out whatever is not pressed.
        (None, Type::Data(data)) if data == "Input" => format!("{name}: {ty} = {{}}"),
        _ => format!("{name}: {ty}"),
    }
}
