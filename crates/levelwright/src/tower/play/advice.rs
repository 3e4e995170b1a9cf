//! Says where a sound tower is dull, or is not the one that its rules describe.

use serde::Serialize;

use super::survey::{Amount, Survey};
use crate::tower::game::TowerGame;
use crate::{LevelRange, Prepared};

/// The most levels that are looked at. They have thousands of platforms, which shows a shortfall in
/// all but the rarest things, and they take a fraction of a second.
const SAMPLE: u64 = 300;
/// A tower is a ladder when a greater share of its levels than this needs no steering. One such
/// level now and then is a rest.
const MOST_UNSTEERED: f64 = 0.05;
/// It is one too when a greater share of its hops than this goes straight up.
const MOST_STRAIGHT: f64 = 0.8;

/// One way in which a tower is a ladder, or short of what its rules ask. It breaks no guarantee.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advice {
    /// What it is about, which also says what the two numbers count.
    pub kind: AdviceKind,
    /// What the levels have.
    pub found: f64,
    /// What the rules ask for. For a ladder, it is the most that would have passed.
    pub expected: f64,
    /// All of that as one line for a person.
    pub message: String,
}

/// What a piece of advice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AdviceKind {
    /// The share of levels that can be cleared by waiting, jumping and swapping alone.
    NoSteering,
    /// The share of hops that go straight up.
    StraightHops,
    /// The enemies for each platform.
    FewEnemies,
    /// The pickups for each platform.
    FewPickups,
    /// The share of spawns that are pairs.
    FewPairs,
    /// The share of falling and moving spawns that have an alternative.
    FewForks,
    /// The mean length of a moving platform's path.
    ShortPaths,
    /// The share of enemies that patrol, among the kinds that have a `travel`.
    StillEnemies,
    /// The mean length of an enemy's patrol.
    ShortPatrols,
}

impl Prepared<TowerGame> {
    /// Where these levels are a ladder, or have over a fifth less of something than the rules ask.
    /// It looks at 300 of them at most, evenly spread, and leaves out those that are one hand-made piece.
    ///
    /// Generator 2 refuses rules that it cannot meet, so its only advice is on a world so cramped that
    /// levels need no steering. There is none for rules with a [`units_problem`](Self::units_problem),
    /// which comes first.
    pub fn advice(&self, levels: LevelRange) -> Vec<Advice> {
        if self.units_problem().is_some() {
            return Vec::new();
        }
        let (mut survey, mut sampled, mut unsteered) = (Survey::default(), 0, 0);
        for level in sample(levels) {
            let tuning = &self.game_even_past_the_end(level).placer.tuning;
            // A level that was drawn by hand is as its designer wants it.
            if tuning.whole_piece.is_some() {
                continue;
            }
            if self.generator == 1 {
                survey.add(self.world(), tuning, level, &self.exact_level(level));
            }
            sampled += 1;
            unsteered += u32::from(self.clears_without_steering(level) == Ok(true));
        }
        if self.generator > 1 {
            let remedy = "widen the world, narrow the platforms or raise `spawn.sideways`";
            return Vec::from_iter(no_steering(sampled, unsteered, remedy));
        }
        let remedy = "`generator = 2` uses more of the player's reach";
        let hops = [survey.straight_hops, survey.hops];
        let straight =
            over(AdviceKind::StraightHops, hops, MOST_STRAIGHT, "hops go straight up", remedy);
        let mut advice =
            Vec::from_iter(no_steering(sampled, unsteered, remedy).into_iter().chain(straight));
        advice.extend(shortfalls(&survey));
        advice
    }
}

/// It has both ends of the range.
fn sample(levels: LevelRange) -> impl Iterator<Item = u64> {
    let steps = levels.count().min(SAMPLE) - 1;
    (0..=steps).map(move |step| levels.first() + (levels.count() - 1) * step / steps.max(1))
}

fn no_steering(sampled: u32, unsteered: u32, remedy: &str) -> Option<Advice> {
    let what = "levels can be cleared without steering";
    over(AdviceKind::NoSteering, [unsteered, sampled], MOST_UNSTEERED, what, remedy)
}

fn over(
    kind: AdviceKind,
    [part, whole]: [u32; 2],
    expected: f64,
    what: &str,
    remedy: &str,
) -> Option<Advice> {
    let found = f64::from(part) / f64::from(whole.max(1));
    let message = format!("{part} of {whole} sampled {what}; {remedy}");
    (found > expected).then_some(Advice { kind, found, expected, message })
}

fn shortfalls(survey: &Survey) -> impl Iterator<Item = Advice> {
    use AdviceKind::*;
    let short = |kind, amount: &Amount, what: &str, key: &str| {
        let [found, expected] = amount.shortfall()?;
        let message = format!(
            "{what} is {}, where `{key}` asks for {}; `generator = 2` makes room for what is asked, \
             or says why it cannot",
            three_digits(found),
            three_digits(expected)
        );
        Some(Advice { kind, found, expected, message })
    };
    let Survey { enemies, pickups, pairs, forks, .. } = survey;
    let Survey { platform_travel, patrolling_enemies, enemy_travel, .. } = survey;
    let all = [
        short(FewEnemies, enemies, "the number of enemies a platform", "spawn.enemy_chance"),
        short(FewPickups, pickups, "the number of pickups a platform", "spawn.pickup_chance"),
        short(FewPairs, pairs, "the share of spawns that are pairs", "spawn.weights.pair"),
        short(
            FewForks,
            forks,
            "the share of falling and moving spawns that fork",
            "spawn.fork_chance",
        ),
        short(ShortPaths, platform_travel, "the mean path of a moving platform", "moving.travel"),
        short(StillEnemies, patrolling_enemies, "the share of enemies that move", "enemies.travel"),
        short(
            ShortPatrols,
            enemy_travel,
            "the mean patrol of an enemy that moves",
            "enemies.travel",
        ),
    ];
    all.into_iter().flatten()
}

/// Rounds to three significant digits, since the rules' units may be of any size.
fn three_digits(number: f64) -> f64 {
    format!("{number:.2e}").parse().unwrap_or(number)
}
