//! Random weights, unlocks and limits, read with nothing but the levels' own modes and tiers.

use levelwright::adventure::Adventure;
use levelwright::{BreakCause, Draws, LAST_LEVEL, LevelRange, Seed};

use crate::{levels, load, longest_absence, longest_run};

/// `LEVELWRIGHT_CASES` asks for a longer run.
fn cases(usual: u64) -> impl Iterator<Item = Draws> {
    let count = std::env::var("LEVELWRIGHT_CASES").map_or(usual, |count| count.parse().unwrap());
    (0..count).map(|case| Draws::new(Seed::from(14), case))
}

fn list(key: &str, entries: impl Iterator<Item = String>) -> String {
    let entries =
        entries.enumerate().map(|(at, keys)| format!("{{ name = '{}{at}', {keys} }}", &key[..1]));
    format!("{key} = [{}]\n", Vec::from_iter(entries).join(", "))
}

fn weights(draws: Draws, least: i64, most: i64) -> Vec<f64> {
    let spread = *draws.named("spread").pick(&[1, 2, 4, 10, 60]).unwrap();
    (0..draws.named("count").integer(least..=most))
        .map(|at| draws.at(at as u64).integer(1..=spread) as f64)
        .collect()
}

/// Each level's mode and tier, by their places in the lists.
fn order(adventure: &Adventure, first: u64, count: u64) -> (Vec<usize>, Vec<usize>) {
    let place = |name: &str| name[1..].parse::<usize>().unwrap();
    levels(adventure, first..first + count)
        .iter()
        .map(|it| (place(&it.mode), place(&it.tier)))
        .unzip()
}

fn largest_step(tiers: &[usize]) -> usize {
    tiers.windows(2).map(|pair| pair[0].abs_diff(pair[1])).max().unwrap()
}

fn worst_miss(drawn: &[usize], shares: &[f64]) -> f64 {
    let total: f64 = shares.iter().sum();
    let miss = |(at, share): (usize, &f64)| {
        (drawn.iter().filter(|&&it| it == at).count() as f64 / drawn.len() as f64 - share / total)
            .abs()
    };
    shares.iter().enumerate().map(miss).fold(0.0, f64::max)
}

fn far_start(draws: Draws, count: u64) -> u64 {
    *draws
        .named("far")
        .pick(&[200, 4_294_967_000, 987_654_321_987, LAST_LEVEL - count + 1])
        .unwrap()
}

#[test]
fn the_defaults_meet_any_weights_and_hold_wherever_those_allow() {
    let mut worst = [0.0_f64; 2];
    for draws in cases(60) {
        let (modes, tiers) =
            (weights(draws.named("modes"), 1, 14), weights(draws.named("tiers"), 1, 6));
        let keys = |weights: &[f64]| {
            Vec::from_iter(weights.iter().map(|it| format!("weight = {it}"))).into_iter()
        };
        let rules = format!(
            "generator = 2\n{}{}",
            list("modes", keys(&modes)),
            list("tiers", keys(&tiers))
        );
        let adventure = load(&rules).unwrap().with_seed(draws.bits());
        let (drawn_modes, drawn_tiers) = order(&adventure, far_start(draws, 3000), 3000);
        worst = [
            worst[0].max(worst_miss(&drawn_modes, &modes)),
            worst[1].max(worst_miss(&drawn_tiers, &tiers)),
        ];
        assert!(worst[0] < 0.03 && worst[1] < 0.03, "{worst:?} under {rules}");

        let shares = |weights: &[f64]| {
            Vec::from_iter(weights.iter().map(|it| it / weights.iter().sum::<f64>()))
        };
        if shares(&modes).iter().all(|&share| share < 0.67) {
            assert!(longest_run(&drawn_modes) <= 2, "{rules}");
        }
        for (mode, share) in shares(&modes).into_iter().enumerate() {
            let most = if share >= 1.0 / 11.0 { 22.0 } else { 3.0 / share + 24.0 };
            assert!(longest_absence(&drawn_modes, &mode) as f64 <= most, "m{mode} under {rules}");
        }
        if shares(&tiers).iter().all(|&share| share > 0.011) {
            assert!(largest_step(&drawn_tiers) <= 1, "{rules}");
        }
    }
    println!("the worst misses of a mode's and a tier's share: {worst:?}");
}

/// A constant, a slow curve, a repeat, or a value that goes by the difficulty.
fn moving_weight(draws: Draws, base: f64) -> String {
    let (other, period) = (
        base * draws.named("other").integer(0..=4) as f64 / 2.0,
        draws.named("period").integer(2..=40),
    );
    match draws.named("form").below(8) {
        0 => format!("{{ from = {base}, to = {other}, levels = '20-150' }}"),
        1 => format!("{{ from = {other}, to = {base}, levels = '1-{period}', repeat = true }}"),
        2 => format!("{{ easy = {base}, hard = {other} }}"),
        3 => format!("{{ points = [[1, {other}], [{period}, {base}]], ease = 'step' }}"),
        _ => base.to_string(),
    }
}

#[test]
fn written_limits_are_refused_or_hold_at_every_level() {
    let (mut loaded, mut tried) = (0, 0);
    for draws in cases(300) {
        let entries = |name: &str, least, most| {
            let draws = draws.named(name);
            let has_variants = name == "modes";
            (0..).zip(weights(draws, least, most)).map(move |(at, base)| {
                let draws = draws.named("entry").at(at);
                let unlock = if at < 2 {
                    0
                } else {
                    draws.named("unlock").pick(&[0, 0, 5, 11, 12, 13, 40]).copied().unwrap()
                };
                let variant = format!(
                    ", variants = [{{ name = 'v', chance = 0.3, unlock = {} }}]",
                    draws.below(26)
                );
                let variant = if has_variants && draws.named("variant").chance(300_000) {
                    &*variant
                } else {
                    ""
                };
                format!("unlock = {unlock}, weight = {}{variant}", moving_weight(draws, base))
            })
        };
        let [repeats, step] = [("repeats", 5), ("step", 2)]
            .map(|(name, most)| draws.named(name).integer(1..=most) as usize);
        let absence = *draws.named("absence").pick(&[8, 15, 22, 60, 140]).unwrap();
        let rules = format!(
            "generator = 2\n{}{}pacing = {{ max_repeats = {repeats}, max_tier_step = {step}, max_absence = {absence} }}",
            list("modes", entries("modes", 2, 7)),
            list("tiers", entries("tiers", 1, 5)),
        );
        tried += 1;
        let adventure = match load(&rules) {
            Ok(adventure) => adventure,
            Err(error) => {
                let message = error.message();
                assert!(
                    ["leave it out", "leaves level", "too many to check"]
                        .iter()
                        .any(|it| message.contains(it)),
                    "{message}"
                );
                continue;
            }
        };
        loaded += 1;
        for (seed, first) in [(7, 1), (draws.bits(), 1), (draws.bits(), far_start(draws, 400))] {
            let adventure = adventure.with_seed(seed);
            let (modes, tiers) = order(&adventure, first, 400);
            assert!(
                longest_run(&modes) <= repeats && largest_step(&tiers) <= step,
                "{seed} {first} {rules}"
            );
            let report = adventure.pacing(LevelRange::new(first, first + 399).unwrap());
            assert!(
                report.breaks.iter().all(|it| it.cause != BreakCause::Fault),
                "{report:?} {rules}"
            );
            assert_eq!(report.longest_run as usize, longest_run(&modes));
            assert!(report.longest_absence <= absence);
        }
    }
    assert!(loaded * 4 > tried, "only {loaded} of {tried} load");
}

#[test]
fn weights_that_move_are_met_too() {
    let mut worst = [0.0_f64; 2];
    for draws in cases(25) {
        // At the far levels, the weights of each go from their first number to their second in every round.
        let period = draws.named("period").integer(2..=60) as u64;
        let ends = |name| {
            Vec::from_iter((0..).zip(weights(draws.named(name), 2, 5)).map(|(at, base)| {
                [
                    base,
                    base * draws.named(name).named("end").at(at).integer(i64::from(at == 0)..=8)
                        as f64
                        / 4.0,
                ]
            }))
        };
        let keys =
            |ends: &[[f64; 2]]| {
                Vec::from_iter(ends.iter().map(|[from, to]| {
            format!("weight = {{ from = {from}, to = {to}, levels = '1-{period}', repeat = true }}")
        })).into_iter()
            };
        let shares = |ends: &[[f64; 2]]| {
            Vec::from_iter(ends.iter().map(|own| {
                let weight = |[from, to]: &[f64; 2], at| {
                    from + (to - from) * at as f64 / (period - 1) as f64
                };
                (0..period)
                    .map(|at| weight(own, at) / ends.iter().map(|it| weight(it, at)).sum::<f64>())
                    .sum::<f64>()
            }))
        };
        let (modes, tiers) = (ends("modes"), ends("tiers"));
        let rules = format!(
            "generator = 2\n{}{}",
            list("modes", keys(&modes)),
            list("tiers", keys(&tiers))
        );
        let adventure = load(&rules).unwrap().with_seed(draws.bits());
        let misses = |count| {
            let drawn = order(&adventure, far_start(draws, count), count);
            [worst_miss(&drawn.0, &shares(&modes)), worst_miss(&drawn.1, &shares(&tiers))]
        };
        // A slow wave of tiers can nearly keep step with a repeat, and then takes longer to even out.
        let [of_modes, of_tiers] = misses(3000);
        let of_tiers = if of_tiers < 0.02 { of_tiers } else { misses(50_000)[1] };
        worst = [worst[0].max(of_modes), worst[1].max(of_tiers)];
        assert!(worst[0] < 0.03 && worst[1] < 0.03, "{worst:?} under {rules}");
    }
    println!("the worst misses of a mode's and a tier's share: {worst:?}");
}

#[test]
fn an_overlay_changes_no_other_level_and_breaks_the_pacing_only_at_its_edges() {
    let base = format!(
        "generator = 2\n{}",
        list("modes", (0..4).map(|at| format!("unlock = {}", at / 2 * 9)))
    );
    let base = base + &list("tiers", (0..3).map(|_| "unlock = 0".into()));
    let plain = load(&base).unwrap();
    let mut edges = 0;
    for draws in cases(60) {
        let change = *draws
            .pick(&[
                "force_mode = 'm1'",
                "force_tier = 't2'",
                "modes = [{ name = 'm0', weight = 2 }, { name = 'm4' }]",
                "tiers = [{ name = 't0', weight = 5 }]",
                "pacing.max_absence = 10",
            ])
            .unwrap();
        let [first, every, count] = [("first", 80), ("every", 12), ("count", 200)]
            .map(|(name, most)| 1 + draws.named(name).below(most));
        let rules = format!(
            "{base}[[revisions]]\nlevels = '{first}-{}'\nevery = {every}\n{change}",
            first + count
        );
        let (revised, plain) =
            (load(&rules).unwrap().with_seed(draws.bits()), plain.with_seed(draws.bits()));
        let is_covered = |level: u64| {
            (first..=first + count).contains(&level) && (level - first).is_multiple_of(every)
        };
        for level in (1..=320).filter(|&level| !is_covered(level)) {
            assert_eq!(revised.level(level), plain.level(level), "{rules}");
        }
        for found in revised.pacing("1-320".parse().unwrap()).breaks {
            let levels = found.levels.first().max(2)..=found.levels.last();
            assert!(
                found.cause == BreakCause::Edge
                    && levels.into_iter().any(|it| is_covered(it) != is_covered(it - 1)),
                "{found} {rules}"
            );
            edges += 1;
        }
    }
    assert!(edges > 20);
}
