//! `piece`: a hand-made piece, from a Tiled map.

use std::path::{Path, PathBuf};

use levelwright::Rules;
use levelwright::tower::Tower;
use levelwright_io::{is_stream, write_atomically};

use crate::failure::{Failure, Outcome, say};
use crate::input::{read_file, rules_text};
use crate::output::print;
use crate::tower::piece::without_pieces;
use crate::tower::tiled::import;

/// Bring a hand-made piece of a tower in from a Tiled map, and prove it
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("tower").args(["into", "rules"]).required(true))]
#[command(after_help = "\
Draw each platform as a rectangle in an object layer. The map is as wide as the world, unless it has the
property `pixels_per_unit`. An object's class or name says which of the rules' kinds of platform, pickup
or enemy it is. A layer called `back` is the back layer.

Examples:
  levelwright piece arena.tmx --into my-game.toml
  levelwright piece room.tmj --rules my-game.toml --name \"rest floor\"")]
pub struct Piece {
    /// A map, as .tmx, .tmj or .json
    #[arg(value_name = "MAP")]
    map: PathBuf,
    /// Add the piece to this rules file, or replace the objects of the one that has its name
    #[arg(long, value_name = "RULES")]
    into: Option<PathBuf>,
    /// Prove the piece under these rules and print it, and change no file
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
    /// The piece's name [default: the map's file name, without its extension]
    #[arg(long)]
    name: Option<String>,
}

impl Piece {
    pub fn run(self) -> Outcome {
        let stem = || self.map.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let name = self.name.clone().unwrap_or_else(stem);
        let (rules, old) = match (&self.into, self.rules) {
            (Some(path), _) => (path.display().to_string(), read_to_edit(path)?),
            (None, rules) => {
                let rules = rules.unwrap_or_default();
                (rules.clone(), rules_text(&rules)?)
            }
        };
        let piece = import(&self.map, &world_and_kinds(&rules, &old)?)?;
        let (new, is_new) = piece.put_into(&old, &name).map_err(|problem| {
            Failure::bad_input(format_args!("{rules} cannot be edited: {problem}"))
        })?;
        if let Err(error) = load(&new) {
            say(format_args!("{rules} would not load with this piece, so nothing is written."));
            let both = format!("{rules} with {}", self.map.display());
            return Err(Failure::in_rules(&both, &new, &error));
        }

        let [platforms, pickups, enemies] =
            [&piece.platforms, &piece.pickups, &piece.enemies].map(Vec::len);
        say(format_args!(
            "The piece {name:?} is proven: platforms {platforms}, pickups {pickups}, enemies {enemies}."
        ));
        match &self.into {
            None => return print(|out| out.write_all(piece.to_toml(&name).as_bytes())),
            Some(_) if new == old => say(format_args!("{rules} already has it.")),
            Some(path) => {
                write_atomically(path, |out| out.write_all(new.as_bytes()))
                    .map_err(|error| Failure::in_file(path, error))?;
                say(match is_new {
                    true => format!(
                        "Added it to {rules}. It turns up once it has a `chance`, or where `level.piece` names it."
                    ),
                    false => format!("Replaced its objects in {rules}."),
                });
            }
        }
        Ok(())
    }
}

fn read_to_edit(path: &Path) -> Outcome<String> {
    if is_stream(path).unwrap_or(false) || !path.is_file() {
        let advice = "give a rules file, such as `levelwright init` writes, or use --rules to print the piece";
        return Err(Failure::in_file(path, format_args!("there is no such file; {advice}")));
    }
    read_file(path, Rules::MAX_BYTES)
}

/// The rules may name this piece already, or have an older one that no longer passes its proof. Neither
/// should keep the new one out.
fn world_and_kinds(rules: &str, text: &str) -> Outcome<Tower> {
    load(text).or_else(|first| match without_pieces(text).map(|rest| load(&rest)) {
        Some(Ok(tower)) => Ok(tower),
        // Its line is one of the text without the pieces, so it is left out.
        Some(Err(other)) if other.message() != first.message() => {
            Err(Failure::bad_input(format_args!("{rules}: {}", other.message())))
        }
        _ => Err(Failure::in_rules(rules, text, &first)),
    })
}

fn load(text: &str) -> levelwright::Result<Tower> {
    Tower::new(Rules::from_toml(text)?, 0)
}
