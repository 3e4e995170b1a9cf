//! Checks that a finished round is one that the rules allow, and has its puzzle checked.

use super::branches::{ModeRecipe, RoundsGame};
use super::own::{Own, Value};
use super::parameters::{Parameter, Parameters};
use super::progression::Selection;
use super::puzzle_set::{Flaw, PuzzleSet, flaw};
use super::round::Round;
use super::setting::MILLION;
use super::table::same_name;

pub(super) fn round<P: PuzzleSet>(
    game: &RoundsGame<P>,
    level: u64,
    round: &Round<P>,
) -> Result<(), Flaw> {
    let checked = match &game.prepared(selection(game, round)?).recipe {
        ModeRecipe::BuiltIn(recipe) => round.puzzle.verify(recipe),
        ModeRecipe::Own(parameters) => {
            round.puzzle.as_own().map(|own| check_own(parameters, own, level))
        }
    };
    checked
        .unwrap_or_else(|| flaw("puzzle", format!("is not of the kind that `{}` has", round.mode)))
}

/// The branch that a round claims, which an edit may have made another than the drawn one.
fn selection<P: PuzzleSet>(game: &RoundsGame<P>, round: &Round<P>) -> Result<Selection, Flaw> {
    let find = |field: &str, name: &str, names: Vec<&str>| {
        let found = names.iter().position(|known| same_name(known, name));
        found
            .map_or_else(|| flaw(field, format!("is {name:.80?}, which the rules do not have")), Ok)
    };
    let progression = &game.progression;
    let mode = find("mode", &round.mode, progression.modes.names())?;
    let variant = |name| find("variant", name, progression.variants[mode].names());
    Ok(Selection {
        mode,
        variant: round.variant.as_deref().map(variant).transpose()?,
        tier: find("tier", &round.tier, progression.tiers.names())?,
    })
}

/// A user's own mode has no puzzle to solve, but its values must be ones that the rules allow.
fn check_own(parameters: &Parameters, own: &Own, level: u64) -> Result<(), Flaw> {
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
