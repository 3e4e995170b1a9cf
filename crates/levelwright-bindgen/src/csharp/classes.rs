//! The handles and calls of C#.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use super::values::{block, class_name, raw_type, read, summary, type_name, write};
use crate::c::layout::{AS_INTEGERS, Absent, WITH_FLAG, absent, is_plain};
use crate::c::{is_direct, symbol};
use crate::model::{Api, Call, Class, Param, Type};
use crate::text::{each, join, look_up, renamed};

const NAMES: &[(&str, &str)] = &[("next_input", "next")];
/// Properties in C#, beside those that the API marks.
const PROPERTIES: &[&str] = &["state"];
/// These moves end the attempt, so there is always an outcome.
const ALWAYS_GIVE: &[&str] = &["pick", "report", "submit"];
/// These never end it, so they give nothing.
const NEVER_GIVE: &[&str] = &["slide", "swap"];
/// `Extensions.cs` has this one, with an `out` parameter.
const BY_HAND: &str = "advance";

pub fn all(api: &Api) -> String {
    let functions = each(api.calls_of(None), |call| member(api, call, "Library"));
    each(&api.classes, |it| class(api, it))
        + &block("The calls that need no object.", "public static unsafe class Library", &functions)
}

pub fn member_name(call: &Call) -> String {
    renamed(NAMES, &call.name).to_upper_camel_case()
}

fn class(api: &Api, class: &Class) -> String {
    let name = class_name(Some(&class.name));
    // A call that gives another of the same kind goes into each subclass, where it can say which.
    let gives_base = |call: &&Call| matches!(&call.returns, Type::Handle(it) if api.is_base(it));
    let inherited = api.calls_of(class.base.as_deref()).filter(gives_base);
    let calls = api.calls_of(Some(&class.name)).filter(|call| !gives_base(call)).chain(inherited);
    let members = each(calls.filter(|call| call.name != BY_HAND), |call| member(api, call, name));
    let owner = format!(
        "internal readonly Handle handle;\n\ninternal {name}(Handle handle) => this.handle = handle;\n\n/// <summary>Frees it. Whatever it made stays usable.</summary>\npublic void Dispose() => handle.Dispose();"
    );
    let (head, start) = match &class.base {
        Some(base) => (
            format!("sealed unsafe partial class {name} : {base}<{name}Level>"),
            format!("internal {name}(Handle handle) : base(handle) {{ }}"),
        ),
        None if api.is_base(name) => (
            format!("abstract unsafe class {name}<TLevel> : IDisposable where TLevel : Level"),
            owner,
        ),
        None => (format!("sealed unsafe partial class {name} : IDisposable"), owner),
    };
    block(&class.doc, &format!("public {head}"), &format!("{start}\n\n{members}"))
}

fn member(api: &Api, call: &Call, class: &str) -> String {
    // A generator's own calls have a `Level`, so there a level's number is `number`.
    let call = &mut call.clone();
    for param in call.params.iter_mut().filter(|it| it.name == "level" && api.is_base(class)) {
        param.name = "number".into();
    }
    let params = join(&call.params, ", ", |param| parameter(api, param));
    let (returns, body) = body(api, call, class);
    if call.is_constructor() {
        let names = join(&call.params, ", ", |param| param.name.to_lower_camel_case());
        let constructor = format!(
            "{}public {class}({params}) : this(New({names})) {{ }}\n\n",
            summary(&call.doc)
        );
        return constructor + &block("", &format!("static Handle New({params})"), &body);
    }
    let head = format!(
        "public {}{returns} {}",
        if call.has_self { "" } else { "static " },
        member_name(call)
    );
    if call.is_property || PROPERTIES.contains(&&*call.name) {
        return block(&call.doc, &head, &block("", "get", &body));
    }
    block(&call.doc, &format!("{head}({params})"), &body)
}

fn parameter(api: &Api, Param { name, ty, default }: &Param) -> String {
    let (declared, name) = (type_name(api, name, ty), name.to_lower_camel_case());
    match (ty, default.as_deref()) {
        (Type::Seed, None) => format!("Seed {name}"),
        (Type::Seed, Some("\"0\"")) => format!("Seed {name} = default"),
        (Type::List(item), Some(_)) => format!("params {}[] {name}", type_name(api, "", item)),
        (Type::List(item), None) => format!("IEnumerable<{}> {name}", type_name(api, "", item)),
        (Type::Data(_), Some(variant)) => format!("{declared} {name} = {declared}.{variant}"),
        (_, Some(value)) => format!("{declared} {name} = {}", value.replace("None", "null")),
        (_, None) => format!("{declared} {name}"),
    }
}

/// The type that a call gives, and its statements.
fn body(api: &Api, call: &Call, class: &str) -> (String, String) {
    let (mut statements, mut arguments) = (String::new(), Vec::new());
    let own = call
        .class
        .clone()
        .filter(|_| call.has_self)
        .map(|class| ("this".to_owned(), Type::Handle(class)));
    for (name, ty) in own
        .into_iter()
        .chain(call.params.iter().map(|it| (it.name.to_lower_camel_case(), it.ty.clone())))
    {
        let (loan, argument) = argument(api, &name, &ty, is_direct(call));
        statements += &loan;
        arguments.push(argument);
    }
    let ty = match &call.returns {
        Type::Optional(item) if ALWAYS_GIVE.contains(&&*call.name) => item,
        other => other,
    };
    let (mut returns, absent) = (type_name(api, &call.name, ty), absent(api, "", ty));
    let item = if let Type::Optional(item) = ty { item } else { ty };
    let flag =
        if let Type::Data(name) = item { look_up(WITH_FLAG, name).unwrap_or("") } else { "" };
    let copy = |raw| read(api, raw, &call.name, ty, (absent, &format!("result.{flag}")));
    let native = |out: &[&str]| {
        format!(
            "Native.{}({})",
            symbol(api, call),
            [&Vec::from_iter(arguments.iter().map(|it| &**it)), out].concat().join(", ")
        )
    };
    let fetch = |raw: String| format!("{raw} result;\nCheck({});\n", native(&["&result"]));
    statements += &match item {
        _ if is_direct(call) => format!("return {};", native(&[])),
        Type::Nothing => format!("Check({});", native(&[])),
        _ if NEVER_GIVE.contains(&&*call.name) => {
            returns = "void".into();
            fetch(raw_type(ty, absent))
        }
        Type::Handle(given) if absent.is_none() => {
            returns = if api.is_base(given) { class.into() } else { returns };
            let object = if call.is_constructor() {
                "new Handle(result)".into()
            } else {
                format!("new {returns}(new Handle(result))")
            };
            fetch(format!("Lw{}*", api.root(given))) + &format!("return {object};")
        }
        _ if is_plain(api, ty) => {
            fetch(raw_type(ty, absent)) + &format!("return {};", copy("result"))
        }
        _ => {
            let (raw, copy) = match absent {
                _ if *item == Type::Text => ("LwText".into(), "Text(result)".into()),
                Some(Absent::Null) => (raw_type(item, None), copy("result")),
                _ => (raw_type(item, None), copy("(*result)")),
            };
            fetch(raw + "*")
                + &format!("try {{ return {copy}; }}\nfinally {{ Native.lw_free(result); }}")
        }
    };
    (returns, statements)
}

/// The statement that lends an argument's memory for the call, if it needs one, and what is passed.
fn argument(api: &Api, name: &str, ty: &Type, is_direct: bool) -> (String, String) {
    let (item, or_none) = match ty {
        Type::Optional(item) => (&**item, format!("{name} == null ? default : ")),
        _ => (ty, String::new()),
    };
    let lend = |loan: String, pointer: String, count: &str| {
        (
            format!("using var {name}Loan = {or_none}Loan.{loan};\n"),
            format!("({pointer}*){name}Loan.Pointer{count}"),
        )
    };
    let count = format!(", {name}Loan.Count");
    match item {
        Type::Handle(class) => lend(
            format!("Of({name}?.handle, {name:?})").replace("this?.", ""),
            format!("Lw{}", api.root(class)),
            "",
        ),
        Type::Text | Type::Levels => lend(format!("OfText({name}, {name:?})"), "byte".into(), ""),
        Type::Seed => lend(format!("OfText({name}.ToString(), {name:?})"), "byte".into(), ""),
        Type::Bytes => lend(format!("OfArray({name}, {name:?})"), "byte".into(), &count),
        Type::List(item) if **item == Type::Text => {
            lend(format!("OfTexts({name}, {name:?})"), "byte*".into(), &count)
        }
        Type::List(item) => lend(
            format!("OfItems({name}, it => {}, {name:?})", write(api, "it", item)),
            raw_type(item, None),
            &count,
        ),
        Type::Data(data)
            if !is_direct
                && api.data(data).variants.is_empty()
                && look_up(AS_INTEGERS, data).is_none() =>
        {
            (format!("var {name}Raw = {name}.ToRaw();\n"), format!("&{name}Raw"))
        }
        _ if or_none.is_empty() => (String::new(), write(api, name, item)),
        _ => (String::new(), write(api, &format!("({name} ?? 0)"), item)),
    }
}
