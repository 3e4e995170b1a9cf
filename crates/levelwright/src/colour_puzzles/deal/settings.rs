//! Finding a built-in puzzle's settings in the rules, and the checks that puzzles share.

use super::clash::first_clash;
use super::draws::PuzzleDraws;
use super::palette::Palette;
use super::shades;
use crate::colour::Vision;
use crate::colour_puzzles::fairness::Fairness;
use crate::colour_puzzles::keys::AdventureRules;
use crate::colour_puzzles::sliders::{Blend, Scoring};
use crate::rounds::keys::TierRules;
use crate::rounds::prepare::USUAL_TIERS;
use crate::rounds::setting::{Setting, THOUSAND, find_name};
use crate::rounds::table::Table;
use crate::tunable::Extremes;
use crate::{Dial, Difficulty, Error, LevelRange, Result, Tunable};

/// Nobody can be asked to see a smaller difference than this.
const JUST_NOTICEABLE: f64 = 1.0;

/// The settings that lie outside any one puzzle's tables.
pub(crate) struct Shared {
    pub fairness: Fairness,
    pub(crate) palette: Palette,
    penalty: Dial,
    pub difficulty: Difficulty,
    /// The only levels that these rules make.
    levels: LevelRange,
}

/// One puzzle's table for a tier, and then the table of the tier that it is `like`.
pub(crate) struct TierTables<'a, T> {
    mode: &'static str,
    tier: &'a str,
    tables: [Option<(&'a str, &'a T)>; 2],
    difficulty: &'a Difficulty,
}

/// How a slider puzzle is scored.
pub(crate) struct PassMark {
    pub pass_score: Dial,
    pub penalty: Dial,
}

impl Shared {
    pub fn new(
        rules: &AdventureRules,
        tiers: &[TierRules],
        difficulty: &Difficulty,
        levels: LevelRange,
    ) -> Result<Self> {
        let known = Vec::from_iter(tiers.iter().map(|tier| &*tier.name).chain(USUAL_TIERS));
        let tables = [
            ("mix", rules.mix.names()),
            ("match", rules.matching.names()),
            ("odd_one_out", rules.odd_one_out.names()),
            ("gradient", rules.gradient.names()),
            ("which_one", rules.which_one.names()),
        ];
        for (mode, names) in tables {
            for name in names {
                find_name(&format!("{mode}.{name}"), name, &known)?;
            }
        }
        for tier in tiers {
            if let Some(like) = &tier.like {
                find_name(&format!("tiers.{}.like", tier.name), like, &known)?;
            }
        }
        let least = Setting::new(
            "fairness.min_difference",
            rules.fairness.min_difference.map(Tunable::from).as_ref(),
            difficulty,
        );
        let min_difference =
            least.scaled(JUST_NOTICEABLE..=20.0, THOUSAND)?.lowest() as f64 / THOUSAND;
        let covered =
            |vision: &Vision| *vision == Vision::Normal || rules.fairness.visions.contains(vision);
        let visions: Vec<_> = Vision::ALL.into_iter().filter(covered).collect();
        Ok(Self {
            palette: Palette::new(&rules.colours, visions.clone(), difficulty)?,
            penalty: Setting::new("score.penalty", rules.score.penalty.as_ref(), difficulty)
                .scaled(0.1..=100.0, THOUSAND)?,
            fairness: Fairness { min_difference, visions },
            difficulty: difficulty.clone(),
            levels,
        })
    }

    /// The step between `count` colours that must all be told apart.
    pub(crate) fn difference(&self, setting: &Setting<'_>, count: Option<&Dial>) -> Result<Dial> {
        let dial = setting.scaled(0.0..=shades::WIDEST_STEP, THOUSAND)?;
        let (lowest, least) = (dial.lowest() as f64 / THOUSAND, self.fairness.min_difference);
        if lowest < least {
            let problem = format!(
                "is {lowest}, but must be at least `fairness.min_difference`, which is {least}"
            );
            return Err(Error::rules(&setting.key, problem));
        }
        let needed =
            |[step, count]: [Extremes; 2]| (step.highest * (count.highest - 1)) as f64 / THOUSAND;
        let fits = |values| needed(values) <= shades::MAX_TOTAL_DIFFERENCE;
        match count.and_then(|count| first_clash([&dial, count], self.levels, &fits)) {
            Some((level, values @ [step, count])) => {
                let (step, count, needed) =
                    (step.highest as f64 / THOUSAND, count.highest, needed(values));
                let problem = format!(
                    "is {step} near level {level}, so {count} colours need {needed} from end to end, \
                     but lightness has room for {}; use fewer colours or a smaller difference",
                    shades::MAX_TOTAL_DIFFERENCE
                );
                Err(Error::rules(&setting.key, problem))
            }
            None => Ok(dial),
        }
    }

    /// `reach` is how far from its target the puzzle can always start.
    pub(crate) fn pass_mark(
        &self,
        setting: &Setting<'_>,
        reach: f64,
        advice: &str,
    ) -> Result<PassMark> {
        let pass_score = setting.whole(1.0..=100.0)?;
        let tolerance = |score: i64, penalty: i64| (100 - score) as f64 * THOUSAND / penalty as f64;
        let narrowest = |[score, penalty]: [Extremes; 2]| tolerance(score.highest, penalty.highest);
        let widest = |[score, penalty]: [Extremes; 2]| tolerance(score.lowest, penalty.lowest);
        let dials = [&pass_score, &self.penalty];
        if let Some((level, values)) =
            first_clash(dials, self.levels, &|values| narrowest(values) >= JUST_NOTICEABLE)
        {
            let problem = format!(
                "is {} near level {level}, which allows a difference of {:.2}, so a colour that looks \
                 the same could fail; lower it, or `score.penalty`, until it allows {JUST_NOTICEABLE}",
                values[0].highest,
                narrowest(values)
            );
            return Err(Error::rules(&setting.key, problem));
        }
        if let Some((level, values)) =
            first_clash(dials, self.levels, &|values| widest(values) <= reach)
        {
            let problem = format!(
                "is {} near level {level}, which allows a difference of {:.1}, but above {reach:.1} \
                 the starting position could pass; {advice}",
                values[0].lowest,
                widest(values)
            );
            return Err(Error::rules(&setting.key, problem));
        }
        Ok(PassMark { pass_score, penalty: self.penalty.clone() })
    }
}

impl<'a, T> TierTables<'a, T> {
    pub fn new(
        mode: &'static str,
        by_tier: &'a Table<T>,
        tier: &'a TierRules,
        shared: &'a Shared,
    ) -> Self {
        let table = |name: Option<&'a str>| Some((name?, by_tier.get(name?)?));
        Self {
            mode,
            tier: &tier.name,
            tables: [Some(&*tier.name), tier.like.as_deref()].map(table),
            difficulty: &shared.difficulty,
        }
    }

    pub fn get(&self, key: &str, field: fn(&T) -> &Option<Tunable>) -> Setting<'a> {
        let found = self.tables.iter().flatten().find(|(_, table)| field(table).is_some());
        let (tier, value) =
            found.map_or((self.tier, None), |&(tier, table)| (tier, field(table).as_ref()));
        Setting::new(format!("{}.{tier}.{key}", self.mode), value, self.difficulty)
    }
}

impl PassMark {
    pub fn draw(&self, draws: PuzzleDraws) -> Scoring {
        Scoring {
            pass_score: draws.whole("pass_score", &self.pass_score),
            penalty: draws.fraction("penalty", &self.penalty),
        }
    }
}

/// Refuses sliders with more combinations of positions than the verifier can try.
pub(crate) fn check_positions(steps: &Setting<'_>, positions: u64) -> Result<()> {
    if positions <= Blend::MAX_POSITIONS {
        return Ok(());
    }
    let most = Blend::MAX_POSITIONS;
    let problem =
        format!("gives the sliders {positions} positions, over the limit of {most}; lower it");
    Err(Error::rules(&steps.key, problem))
}
