//! The functions of C.

use heck::ToSnakeCase;

use super::layout::{
    AS_INTEGERS, Absent, WITH_FLAG, absent, c_type, is_plain, note, struct_name, to_c,
};
use super::structs::from_c;
use crate::model::{Api, Call, Param, Type};
use crate::text::{each, join, look_up, renamed, rust_doc};

const NAMES: &[(&str, &str)] = &[
    ("climb", "climb_new"),
    ("id", "level_id"),
    ("level_draws", "draws"),
    ("new_adventure", "adventure_new"),
    ("new_tower", "tower_new"),
    ("practise_id", "attempt_new"),
    ("proof", "proof_new"),
    ("proof_next_input", "proof_next"),
    ("stream", "stream_new"),
];
/// These are plain arithmetic that cannot fail, so they return their number and not an error.
const DIRECT: &[&str] =
    &["draws_at", "draws_integer", "draws_unit", "is_solid", "motion_x", "vertical_drop"];
/// Optional numbers for which 0 makes no sense, so that it can stand for none.
const NEVER_ZERO: &[&str] = &["every"];
/// `levelwright-ffi` has this one, which gives NULL in place of an empty change.
const BY_HAND: &str = "lw_stream_advance";

/// A function starts with its class's name, unless that is a generator.
pub fn symbol(api: &Api, call: &Call) -> String {
    let class = call.class.as_deref().filter(|class| !api.is_base(api.root(class)));
    let prefix = class.map_or(String::new(), |class| class.to_snake_case() + "_");
    format!("lw_{}", renamed(NAMES, &(prefix + &call.name)))
}

pub fn is_direct(call: &Call) -> bool {
    DIRECT.contains(&&*call.name)
}

pub fn function(api: &Api, call: &Call) -> String {
    let (symbol, is_direct) = (symbol(api, call), is_direct(call));
    if symbol == BY_HAND {
        return String::new();
    }
    let (mut params, reads): (Vec<_>, Vec<_>) =
        call.params.iter().map(|it| argument(api, it, is_direct)).unzip();
    let mut body = each(call.params.iter().zip(reads), |(param, read)| {
        format!("let {} = {read};\n", param.name)
    });
    if let Some(class) = call.class.as_deref().filter(|_| call.has_self) {
        let (class, name) = (api.root(class), api.root(class).to_snake_case());
        params.insert(0, format!("{name}: *const Lw{class}"));
        body += &format!("let this = &given({name:?}, {name})?.0;\n");
    }
    let invocation = call.invoke(&join(&call.params, ", ", |it| it.name.clone()));
    let (returns, body) = match result(api, call) {
        _ if is_direct => (c_type(&call.returns, None), format!("{body} {invocation}")),
        None => ("*mut LwError".into(), format!("call(&mut (), || {{ {body} Ok({invocation}) }})")),
        Some((ty, value)) => {
            params.push(format!("out: *mut {ty}"));
            (
                "*mut LwError".into(),
                format!("call(out, || {{ {body} let it = {invocation}; Ok({value}) }})"),
            )
        }
    };
    let optional = call.params.iter().filter(|it| matches!(it.ty, Type::Optional(_)));
    let doc = call.doc.clone()
        + note(absent(api, "", &call.returns).filter(|&it| it != Absent::Flag))
        + &each(optional, |it| {
            let is_number =
                matches!(&it.ty, Type::Optional(item) if matches!(**item, Type::Number(_)));
            format!("\nFor no `{}`, give {}.", it.name, if is_number { "0" } else { "NULL" })
        });
    format!(
        "{}#[unsafe(no_mangle)] pub unsafe extern \"C\" fn {symbol}({}) -> {returns} {{ unsafe {{\n{body}\n}} }}\n",
        rust_doc(&doc),
        params.join(", ")
    )
}

/// A parameter as C declares it, and the expression that reads it.
fn argument(api: &Api, Param { name, ty, .. }: &Param, is_direct: bool) -> (String, String) {
    let list = |item: &str, read: &str| {
        let read = format!(
            "items({name:?}, {name}, {name}_count)?.iter().map(|it| Ok({read})).collect::<Result<_>>()?"
        );
        (format!("*const {item}, {name}_count: usize"), read)
    };
    let (declared, read) = match ty {
        Type::Text | Type::Levels | Type::Seed => {
            ("*const c_char".into(), format!("text({name:?}, {name})?.into()"))
        }
        Type::Bytes => list("u8", "*it"),
        Type::List(item) if **item == Type::Text => {
            list("*const c_char", &format!("text(\"{name}[i]\", *it)?.into()"))
        }
        Type::List(item) => list(&c_type(item, None), &from_c(api, "(*it)", item)),
        Type::Handle(class) => {
            (format!("*const Lw{}", api.root(class)), format!("&given({name:?}, {name})?.0"))
        }
        Type::Optional(item) => {
            let (declared, read) = argument(
                api,
                &Param { name: name.clone(), ty: (**item).clone(), default: None },
                is_direct,
            );
            let is_none = match **item {
                Type::Number(_) if NEVER_ZERO.contains(&&**name) => " as f64 == 0.0",
                Type::Text | Type::Handle(_) => ".is_null()",
                _ => panic!("C cannot leave out `{name}`"),
            };
            return (declared, format!("if {name}{is_none} {{ None }} else {{ Some({read}) }}"));
        }
        Type::Data(data) if look_up(AS_INTEGERS, data).is_none() && !is_direct => {
            match api.data(data).variants[..] {
                [] => (
                    format!("*const {}", struct_name(data)),
                    from_c(api, &format!("given({name:?}, {name})?"), ty),
                ),
                // As a plain integer, a value that is no variant is an error and not a crash.
                _ => ("u8".into(), from_c(api, name, ty)),
            }
        }
        _ => (c_type(ty, None), from_c(api, name, ty)),
    };
    (format!("{name}: {declared}"), read)
}

/// The type of what goes to `out`, and the expression that makes it from `it`.
fn result(api: &Api, call: &Call) -> Option<(String, String)> {
    let (ty, absent) = (&call.returns, absent(api, "", &call.returns));
    let owned = |ty: &Type| match ty {
        Type::Text => ("*mut LwText".to_owned(), "own(|arena| LwText::of(&it, arena))".to_owned()),
        Type::Handle(class) => {
            (format!("*mut Lw{}", api.root(class)), format!("own(|_| Lw{}(it))", api.root(class)))
        }
        _ => (
            format!("*mut {}", c_type(ty, None)),
            format!("own(|arena| {})", to_c("&it", ty, None)),
        ),
    };
    Some(match ty {
        Type::Nothing => return None,
        Type::Optional(item) if absent == Some(Absent::Null) => {
            (owned(item).0, format!("it.map_or(Default::default(), |it| {})", owned(item).1))
        }
        Type::Optional(item)
            if absent == Some(Absent::Flag)
                && !matches!(&**item, Type::Data(name) if look_up(WITH_FLAG, name).is_some()) =>
        {
            panic!("C cannot say when `{}` gives nothing", call.name)
        }
        _ if is_plain(api, ty) => (
            c_type(ty, absent),
            format!("{{ let arena = &Arena::default(); {} }}", to_c("&it", ty, absent)),
        ),
        _ => owned(ty),
    })
}
