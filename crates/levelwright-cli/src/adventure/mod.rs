//! Adventure levels for people: as text and as a contact sheet.

mod labels;
mod sheet;

use std::io::{self, Write};

use levelwright::LevelRange;
use levelwright::adventure::{Adventure, AdventureGame, AdventureLevel, Puzzle, UnlockKind};
use levelwright::colour::Colour;

use crate::failure::Outcome;
use crate::picture::Picture;
use crate::present::Present;
use labels::{is_light, terms, title};

impl Present for AdventureGame {
    const USUAL_LEVELS: &'static str = "1-30";

    fn write_text(level: &AdventureLevel, colour: bool, out: &mut dyn Write) -> io::Result<()> {
        let swatches = |colours: &[Colour]| {
            colours.iter().map(|&it| swatch(it, colour)).collect::<Vec<_>>().join(" ")
        };
        let rows = match &level.puzzle {
            Puzzle::Mix(mix) => vec![
                ("target", swatches(&[mix.target])),
                ("sources", swatches(&mix.sources)),
                (
                    "sliders",
                    format!("from {:?} to {:?}, of {}", mix.start, mix.solution, mix.steps),
                ),
            ],
            Puzzle::Match(it) => {
                let steps = [it.hue_steps, it.steps, it.steps];
                vec![
                    ("target", swatches(&[it.target])),
                    ("sliders", format!("from {:?} to {:?}, of {steps:?}", it.start, it.solution)),
                ]
            }
            Puzzle::OddOneOut(grid) => {
                let labels = ["tiles"].into_iter().chain(std::iter::repeat(""));
                let rows = labels.zip(grid.tiles.chunks(grid.columns as usize).map(swatches));
                rows.chain([("answer", grid.answer.to_string())]).collect()
            }
            Puzzle::Gradient(strip) => vec![
                ("tiles", swatches(&strip.tiles)),
                ("solution", swatches(&strip.solution)),
                ("fixed", format!("{:?}", strip.fixed)),
            ],
            Puzzle::WhichOne(pick) => vec![
                ("target", swatches(&[pick.target])),
                ("options", swatches(&pick.options)),
                ("answer", pick.answer.to_string()),
            ],
            Puzzle::Own(own) => {
                own.parameters.iter().map(|(name, value)| (&**name, value.to_string())).collect()
            }
        };
        writeln!(out, "Level {}  {}", level.level, level.id)?;
        writeln!(out, "{}, {}", title(level), terms(level))?;
        let width = rows.iter().map(|(label, _)| label.chars().count()).fold(8, usize::max);
        // A user's names must not be able to steer the terminal.
        let printable = |text: &str| text.replace(char::is_control, "\u{fffd}");
        for (label, value) in rows {
            let value =
                if matches!(level.puzzle, Puzzle::Own(_)) { printable(&value) } else { value };
            writeln!(out, "  {:width$}  {value}", printable(label))?;
        }
        Ok(())
    }

    fn mode_and_tier(adventure: &Adventure, level: u64) -> Option<(String, usize)> {
        let (round, open) = (adventure.level(level).ok()?.content, adventure.open_at(level).ok()?);
        let tiers = open.iter().filter(|it| it.kind == UnlockKind::Tier);
        // A forced tier need not be open.
        let place =
            tiers.clone().position(|it| it.name == round.tier).unwrap_or_else(|| tiers.count());
        Some((round.mode, place))
    }

    fn picture(adventure: &Adventure, levels: LevelRange) -> Outcome<Picture> {
        sheet::draw(adventure, levels)
    }
}

/// A colour's code, written on that colour where the terminal can show it.
pub fn swatch(it: Colour, colour: bool) -> String {
    if !colour {
        return it.to_string();
    }
    let (Colour { red, green, blue }, ink) = (it, if is_light(it) { 0 } else { 255 });
    format!("\x1b[48;2;{red};{green};{blue}m\x1b[38;2;{ink};{ink};{ink}m {it} \x1b[0m")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swatch_is_true_colour_with_ink_that_can_be_read() {
        let [navy, cream] =
            [Colour::new(0, 16, 96), Colour::new(255, 240, 200)].map(|it| swatch(it, true));
        assert_eq!(navy, "\x1b[48;2;0;16;96m\x1b[38;2;255;255;255m #001060 \x1b[0m");
        assert!(cream.contains("\x1b[38;2;0;0;0m #fff0c8"));
    }
}
