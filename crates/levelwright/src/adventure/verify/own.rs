//! A user's own mode has no puzzle to solve, but its values must be ones that the rules allow.

use super::{Flaw, flaw};
use crate::adventure::parameters::{Parameter, Parameters};
use crate::adventure::setting::MILLION;
use crate::adventure::{Own, Value};

pub(super) fn check(parameters: &Parameters, own: &Own, level: u64) -> Result<(), Flaw> {
    if let Some(name) =
        own.parameters.keys().find(|&name| parameters.iter().all(|(known, _)| known != name))
    {
        return flaw(format!("parameter {name:.80?}"), "is not in the rules");
    }
    for (name, parameter) in parameters {
        let object = format!("parameter {name:?}");
        let Some(value) = own.parameters.get(name) else { return flaw(object, "is missing") };
        let allowed = match (parameter, value, own.number(name)) {
            (Parameter::Integer(dial), _, Some(number)) => {
                number as i64 as f64 == number && dial.at(level).contains(&(number as i64))
            }
            (Parameter::Number(dial), _, Some(number)) => {
                dial.at(level).contains(&((number * MILLION).round() as i64))
            }
            (Parameter::Chance(dial), Value::Boolean(true), _) => *dial.at(level).end() > 0,
            (Parameter::Chance(dial), Value::Boolean(false), _) => {
                *dial.at(level).start() < 1_000_000
            }
            (Parameter::Choice(choices), Value::Choice(chosen), _) => {
                choices.iter().any(|(name, weight)| name == chosen && *weight.at(level).end() > 0)
            }
            _ => false,
        };
        if !allowed {
            let value = serde_json::json!(value);
            return flaw(object, format!("is {value}, which the rules do not allow at this level"));
        }
    }
    Ok(())
}
