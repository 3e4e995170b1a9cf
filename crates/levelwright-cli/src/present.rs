//! Writing levels of any game in any format.

use std::io::{self, Write};

use clap::ValueEnum;
use levelwright::{Game, Generator, Level, LevelRange};

use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::picture::{self, Picture};
use crate::sweep::{progress, refuse_endless};

/// How a game's levels look to a person.
pub trait Present: Game {
    /// The levels that `generate` gives unless it is told otherwise.
    const USUAL_LEVELS: &'static str;

    /// `colour` says whether terminal colours are wanted.
    fn write_text(
        level: &Level<Self::Content>,
        colour: bool,
        out: &mut dyn Write,
    ) -> io::Result<()>;

    fn picture(generator: &Generator<Self>, levels: LevelRange) -> Outcome<Picture>;

    /// A level's mode, and the place of its tier among the open ones.
    fn mode_and_tier(_: &Generator<Self>, _level: u64) -> Option<(String, usize)> {
        None
    }

    /// A Tiled map, as XML or else as JSON.
    fn tiled(_: &Generator<Self>, _: LevelRange, _xml: bool) -> Outcome<String> {
        Err(Failure::bad_input(format_args!(
            "only the tower can be a Tiled map; for the {}, give --format json",
            Self::NAME
        )))
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For reading
    #[default]
    #[value(alias = "txt")]
    Text,
    /// One array
    Json,
    /// One level on each line
    #[value(alias = "ndjson")]
    Jsonl,
    /// A picture
    Svg,
    /// A picture
    Png,
    /// A tower as a Tiled map: JSON, or XML if the file ends in .tmx
    #[value(alias = "tmj")]
    Tiled,
    /// A tower as a Tiled map in XML
    Tmx,
}

pub fn write_levels<G: Present>(
    generator: &Generator<G>,
    levels: LevelRange,
    format: Format,
    output: &Output,
) -> Outcome {
    match format {
        Format::Text => {
            let colour = wants_colour(output);
            write_each(generator, levels, output, ["", "\n", ""], |level, out| {
                G::write_text(level, colour, out)
            })
        }
        Format::Json => {
            write_each(generator, levels, output, ["[\n", ",\n", "\n]\n"], |level, out| {
                Ok(serde_json::to_writer_pretty(out, level)?)
            })
        }
        Format::Jsonl => write_each(generator, levels, output, ["", "\n", "\n"], |level, out| {
            Ok(serde_json::to_writer(out, level)?)
        }),
        Format::Tiled | Format::Tmx => {
            let extension = output.file().and_then(|file| file.extension()).unwrap_or_default();
            let xml = format == Format::Tmx || extension.eq_ignore_ascii_case("tmx");
            let map = G::tiled(generator, levels, xml)?;
            output.write(|out| out.write_all(map.as_bytes()))
        }
        Format::Png if output.is_terminal() => {
            Err(Failure::bad_input("a png is not text; give -o FILE"))
        }
        Format::Svg | Format::Png => {
            if levels.count() > picture::MAX_LEVELS {
                return Err(Failure::bad_input(format_args!(
                    "a picture holds at most {} levels, not {}; narrow --levels",
                    picture::MAX_LEVELS,
                    levels.count()
                )));
            }
            let picture = G::picture(generator, levels)?;
            let bytes =
                if format == Format::Png { picture.png()? } else { picture.svg().into_bytes() };
            output.write(|out| out.write_all(&bytes))
        }
    }
}

pub fn wants_colour(output: &Output) -> bool {
    output.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|no| no.is_empty())
}

/// Streams the levels, one in memory at a time.
fn write_each<G: Game>(
    generator: &Generator<G>,
    levels: LevelRange,
    output: &Output,
    [opening, separator, closing]: [&str; 3],
    write: impl Fn(&Level<G::Content>, &mut dyn Write) -> io::Result<()>,
) -> Outcome {
    if output.fills_a_disk() {
        refuse_endless(levels)?;
    }
    let bar = output.file().map(|_| progress("Generating", Some(levels.count())));
    output.write(|out| {
        let mut buffer = Vec::new();
        for number in levels {
            buffer.clear();
            buffer.extend(if number == levels.first() { opening } else { separator }.bytes());
            write(&generator.level(number).map_err(io::Error::other)?, &mut buffer)?;
            out.write_all(&buffer)?;
            bar.iter().for_each(|bar| bar.inc(1));
        }
        out.write_all(closing.as_bytes())
    })
}
