//! Models of players, for comparing rules. They are not measured against people.

use serde::{Deserialize, Serialize};

use crate::adventure::{Action, AdventureLevel, Attempt, Outcome, Puzzle};
use crate::colour::{Colour, Lab, Vision};
use crate::order::order_of;
use crate::playtest::bot_settings::check_bot_settings;
use crate::{Draws, Result};

/// The noise grows by this much in a shuffled strip, where neighbours do not lie side by side.
const NOISE_IN_A_STRIP: f64 = 1.5;
/// And by this much when the eye has to carry a target across to each option.
const NOISE_FROM_MEMORY: f64 = 2.0;

/// How well a modelled player sees, and how long it takes.
///
/// It plays a real [`Attempt`] from what a screen shows, and never reads a stored answer.
///
/// ```
/// use levelwright::adventure::{Adventure, Bot, PRESET};
/// use levelwright::{Rules, colour::Vision};
///
/// let level = Adventure::new(Rules::from_toml(PRESET)?, 0)?.level(42)?;
/// let hasty = Bot { patience: 1, ..Bot::AVERAGE };
/// let outcome = hasty.play(&level, Vision::Deuteranopia, level.draws("bot").at(1))?;
/// assert!(outcome.is_some_and(|outcome| outcome.seconds > 0.0));
/// # Ok::<(), levelwright::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "AdventureBot"))]
#[serde(deny_unknown_fields)]
pub struct Bot {
    /// The standard deviation of its error in judging a difference, in CIEDE2000.
    pub noise: f64,
    /// The standard deviation of the noise's logarithm from one attempt to the next, as light and
    /// attention vary.
    pub unsteadiness: f64,
    /// The chance that it taps or drops a tile in the wrong place.
    pub slip: f64,
    /// The time that it takes to judge one colour.
    pub look_seconds: f64,
    /// The time that it takes to move a slider, to swap two tiles or to answer.
    pub move_seconds: f64,
    /// How many times it goes over all the sliders before handing in.
    pub patience: u32,
}

impl Bot {
    /// Sees coarsely, acts slowly and soon gives up.
    pub const NOVICE: Self = Self {
        noise: 0.95,
        unsteadiness: 0.5,
        slip: 0.03,
        look_seconds: 0.2,
        move_seconds: 1.2,
        patience: 4,
    };
    /// Between the other two.
    pub const AVERAGE: Self = Self {
        noise: 0.65,
        unsteadiness: 0.5,
        slip: 0.015,
        look_seconds: 0.12,
        move_seconds: 0.8,
        patience: 7,
    };
    /// Sees finely, acts quickly and keeps at it.
    pub const EXPERT: Self = Self {
        noise: 0.42,
        unsteadiness: 0.5,
        slip: 0.005,
        look_seconds: 0.07,
        move_seconds: 0.5,
        patience: 12,
    };

    /// Refuses settings that are out of range.
    pub fn check(&self) -> Result<()> {
        check_bot_settings(&[
            ("noise", self.noise, 100.0),
            ("unsteadiness", self.unsteadiness, 3.0),
            ("slip", self.slip, 1.0),
            ("look_seconds", self.look_seconds, 60.0),
            ("move_seconds", self.move_seconds, 60.0),
            ("patience", self.patience.into(), 1000.0),
        ])
    }

    /// Plays one attempt, the same way for the same draws. A mode of your own gives `None`.
    pub fn play(
        &self,
        level: &AdventureLevel,
        vision: Vision,
        draws: Draws,
    ) -> Result<Option<Outcome>> {
        self.check()?;
        let mut player = Player {
            bot: self,
            attempt: Attempt::new(level.clone(), vision)?,
            vision,
            noise: self.noise * libm::exp(self.unsteadiness * draws.named("form").bell()),
            draws,
            looks: 0,
            unspent_seconds: 0.0,
        };
        match &level.puzzle {
            Puzzle::Mix(mix) => player.slide(mix.target, true)?,
            Puzzle::Match(matching) => player.slide(matching.target, false)?,
            Puzzle::OddOneOut(grid) => player.find_odd(&grid.tiles)?,
            Puzzle::Gradient(strip) => player.sort(&strip.tiles, &strip.fixed)?,
            Puzzle::WhichOne(pick) => player.find_target(pick.target, &pick.options)?,
            Puzzle::Own(_) => {}
        }
        Ok(player.attempt.outcome())
    }
}

/// A bot in the middle of an attempt.
struct Player<'a> {
    bot: &'a Bot,
    attempt: Attempt,
    vision: Vision,
    noise: f64,
    draws: Draws,
    looks: u64,
    /// Time spent looking since the last move.
    unspent_seconds: f64,
}

impl Player<'_> {
    /// Takes the sliders in turn, and leaves each where the colour seems closest.
    fn slide(&mut self, target: Colour, is_mix: bool) -> Result<()> {
        let target = target.lab(self.vision);
        let mut sliders: Vec<_> = self
            .attempt
            .view()
            .sliders
            .iter()
            .map(|slider| (slider.position, slider.steps))
            .collect();
        let (count, passes) = (sliders.len(), self.bot.patience as usize);
        for (pass, slider) in (0..passes * count).map(|turn| (turn / count, turn % count)) {
            if is_mix && slider == 0 && (1..passes - 1).contains(&pass) {
                self.make_room(&mut sliders)?;
            }
            let before = self.attempt.seconds_left();
            let position = self.sweep(slider, sliders[slider], target);
            sliders[slider].0 = position;
            self.act(Action::Slide { slider: slider as u32, position })?;
            // In a Rush it hands in when another move like that one might not fit.
            if before
                .zip(self.attempt.seconds_left())
                .is_some_and(|(before, left)| left <= 2.0 * (before - left))
            {
                break;
            }
        }
        self.act(Action::Submit)
    }

    /// Only the ratios of a Mix count. With a slider at its end, or all of them so low that steps
    /// are coarse, it keeps the ratios and moves the lot.
    fn make_room(&mut self, sliders: &mut [(u32, u32)]) -> Result<()> {
        let (highest, steps) = sliders.iter().copied().max().unwrap_or_default();
        if (steps / 2..steps).contains(&highest) {
            return Ok(());
        }
        for (slider, (position, _)) in (0..).zip(sliders) {
            // All zeros are equal parts.
            let roomy = steps * 3 / 4;
            *position = (*position * roomy + highest / 2).checked_div(highest).unwrap_or(roomy);
            self.act(Action::Slide { slider, position: *position })?;
        }
        Ok(())
    }

    /// Glances along a slider's track, then narrows in on the best place.
    fn sweep(&mut self, slider: usize, (now, steps): (u32, u32), target: Lab) -> u32 {
        const GLANCES: u32 = 6;
        let mut least = f64::INFINITY;
        let mut closer = |best: u32, position: u32| {
            let Some(colour) = self.attempt.colour_with(slider, position) else { return best };
            let felt = self.judge(colour.lab(self.vision).difference(target));
            least = least.min(felt);
            if felt == least { position } else { best }
        };
        let mut stride = steps.div_ceil(GLANCES);
        let mut best = (0..=steps).step_by(stride as usize).chain([now]).fold(now, &mut closer);
        while stride > 1 {
            stride = stride.div_ceil(2);
            best = [best.saturating_sub(stride), (best + stride).min(steps)]
                .into_iter()
                .fold(best, &mut closer);
        }
        best
    }

    /// Picks the tile that seems least like both of the tiles beside it.
    fn find_odd(&mut self, tiles: &[Colour]) -> Result<()> {
        let (count, vision) = (tiles.len(), self.vision);
        let difference = |a: Colour, b| if a == b { 0.0 } else { a.difference(b, vision) };
        let oddness = (0..count).map(|at| {
            let [before, after] = [at + count - 1, at + 1].map(|other| tiles[other % count]);
            -difference(tiles[at], before).min(difference(tiles[at], after))
        });
        self.pick_least(oddness.collect())
    }

    fn find_target(&mut self, target: Colour, options: &[Colour]) -> Result<()> {
        self.noise *= NOISE_FROM_MEMORY;
        self.pick_least(
            options.iter().map(|option| option.difference(target, self.vision)).collect(),
        )
    }

    fn pick_least(&mut self, mut values: Vec<f64>) -> Result<()> {
        for value in &mut values {
            *value = self.judge(*value);
        }
        let least = (0..values.len()).min_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0);
        let index = (least + usize::from(self.slips())) % values.len();
        self.act(Action::Pick { index: index as u32 })
    }

    /// Judges how far along the strip's run of lightness each tile lies, and sorts by that.
    fn sort(&mut self, tiles: &[Colour], fixed: &[u32]) -> Result<()> {
        self.noise *= NOISE_IN_A_STRIP;
        let seen: Vec<Lab> = tiles.iter().map(|tile| tile.lab(self.vision)).collect();
        let mut run = order_of(&seen.iter().map(|lab| lab.lightness).collect::<Vec<_>>());
        if fixed.iter().any(|&at| run[at as usize] != at as usize) {
            run.reverse();
        }
        let is_loose = |at: &usize| !fixed.contains(&(*at as u32));
        let (mut along, mut loose, mut places) = (0.0, Vec::new(), Vec::new());
        for (rank, &tile) in run.iter().enumerate() {
            along += seen[tile].difference(seen[run[rank.saturating_sub(1)]]);
            if is_loose(&tile) {
                loose.push(tile);
                places.push(self.judge(along));
            }
        }
        let mut judged: Vec<_> = order_of(&places).into_iter().map(|at| loose[at]).collect();
        if judged.len() > 1 && self.slips() {
            judged.swap(0, 1);
        }
        let mut held: Vec<usize> = (0..tiles.len()).collect();
        for (place, tile) in (0..tiles.len()).filter(is_loose).zip(judged) {
            if let Some(from) =
                held.iter().position(|&other| other == tile).filter(|&from| from != place)
            {
                held.swap(place, from);
                self.act(Action::Swap { first: place as u32, second: from as u32 })?;
            }
        }
        self.act(Action::Submit)
    }

    fn judge(&mut self, difference: f64) -> f64 {
        self.looks += 1;
        self.unspent_seconds += self.bot.look_seconds;
        difference + self.noise * self.draws.named("look").at(self.looks).bell()
    }

    fn slips(&self) -> bool {
        self.draws.named("slip").unit() < self.bot.slip
    }

    /// Lets the time pass, and then acts unless it has run out.
    fn act(&mut self, action: Action) -> Result<()> {
        let seconds = std::mem::take(&mut self.unspent_seconds) + self.bot.move_seconds;
        if self.attempt.play(Action::Wait { seconds })?.is_none() {
            self.attempt.play(action)?;
        }
        Ok(())
    }
}
