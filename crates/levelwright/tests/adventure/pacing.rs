//! Generator 2's order of modes and tiers, case by case.

use levelwright::adventure::Adventure;
use levelwright::rounds::Rounds;
use levelwright::{BreakCause, Rules};

use crate::{adventure, levels, load, longest_absence, longest_run, paced};

fn modes(adventure: &Adventure, count: u64) -> Vec<String> {
    let name = |it: levelwright::adventure::AdventureLevel| {
        it.mode.clone() + it.variant.as_deref().unwrap_or("")
    };
    levels(adventure, 1..=count).into_iter().map(name).collect()
}

fn refusal(keys: &str) -> String {
    load(&format!("generator = 2\n{keys}")).unwrap_err().message().to_owned()
}

#[test]
fn debuts_that_collide_take_the_next_free_levels_in_list_order() {
    let rules = paced(
        "modes = [
            { name = 'a' }, { name = 'b' },
            { name = 'c', unlock = 11, variants = [{ name = '1', chance = 0.1 }, { name = '2', chance = 0.1 }, { name = '3', chance = 0.1 }] },
            { name = 'd', unlock = 11 },
            { name = 'e', unlock = 12 },
            { name = 'f', weight = { from = 0, to = 1, levels = '40-60' } },
        ]",
    );
    for seed in 0..50 {
        let order = modes(&rules.with_seed(seed), 60);
        let first = |name: &str| order.iter().position(|it| it == name).unwrap() + 1;
        // A third `c` in a row has to wait a level.
        assert_eq!(
            ["a", "b", "c", "d", "c1", "c2", "c3", "e", "f"].map(first),
            [1, 2, 12, 13, 14, 15, 17, 16, 41]
        );
        assert_eq!(rules.with_seed(seed).pacing("1-40".parse().unwrap()).breaks, []);
    }
}

#[test]
fn without_debuts_a_mode_comes_when_it_is_drawn() {
    let rules = paced("pacing.debut = false");
    let debuts = (0..40).filter(|&seed| rules.with_seed(seed).level(6).unwrap().mode == "gradient");
    assert!((5..30).contains(&debuts.count()));
}

#[test]
fn a_variant_with_a_chance_of_one_leaves_no_plain_level() {
    let rules =
        paced("modes = [{ name = 'a', variants = [{ name = '1', chance = 1 }] }, { name = 'b' }]");
    assert!(!modes(&rules, 50).contains(&"a".into()));
}

#[test]
fn limits_hold_where_the_weights_only_just_allow_them() {
    for (weights, repeats) in [([1, 1], 1), ([2, 1], 2), ([3, 1], 3), ([4, 1], 4), ([9, 1], 9)] {
        let [a, b] = weights;
        let rules = paced(&format!(
            "pacing.max_repeats = {repeats}\nmodes = [{{ name = 'a', weight = {a} }}, {{ name = 'b', weight = {b} }}]"
        ));
        let order = modes(&rules, 2000);
        let share = share(&order, "a");
        assert!((share - f64::from(a) / f64::from(a + b)).abs() < 0.01, "{weights:?}: {share}");
        assert_eq!(longest_run(&order), repeats);
    }
    let order = modes(
        &paced("pacing.max_absence = 4\nmodes = [{ name = 'a' }, { name = 'b' }, { name = 'c' }]"),
        2000,
    );
    assert_eq!(longest_absence(&order, &"c".into()), 4);
}

#[test]
fn a_written_limit_that_the_weights_do_not_allow_is_refused_with_the_reason() {
    let lopsided = "modes = [{ name = 'a', weight = 19 }, { name = 'b' }]";
    let no_middle =
        "tiers = [{ name = 'easy' }, { name = 'medium', unlock = 200 }, { name = 'hard' }]";
    for (rules, limit, reason) in [
        (
            lopsided,
            "max_repeats = 2",
            "give `a` 95% of the levels, and runs that short leave it 66.7%",
        ),
        (lopsided, "max_absence = 10", "give `b` only 5% of the levels, which needs 38"),
        (
            "modes = [{ name = 'a' }, { name = 'b', unlock = 5 }]",
            "max_repeats = 2",
            "at levels 1-3 `a` comes 3 times running",
        ),
        (
            no_middle,
            "max_tier_step = 1",
            "at level 101 the way between the tiers leads through `medium`, which has 0%",
        ),
    ] {
        let message = refusal(&format!("{rules}\npacing.{limit}"));
        assert!(message.contains(reason), "{message}");
        let report = paced(rules).pacing("1-200".parse().unwrap());
        assert!(
            !report.breaks.is_empty()
                && report.breaks.iter().all(|it| it.cause == BreakCause::GivesWay)
        );
    }
    paced(&format!("{lopsided}\npacing.max_absence = 38"));
    assert_eq!(
        paced(&format!("{lopsided}\npacing = {{ max_repeats = false, max_absence = false }}"))
            .pacing("1-200".parse().unwrap())
            .breaks,
        []
    );
    assert!(refusal("pacing.max_repeats = 0").contains("or false for no limit"));
    assert!(load("pacing.debut = true").unwrap_err().message().contains("needs generator 2"));
}

#[test]
fn a_tutorial_that_forces_its_mode_is_exempt() {
    let rules = paced(
        "pacing.max_repeats = 2
        modes = [{ name = 'a' }, { name = 'b', unlock = 5 }]
        revisions = [{ levels = '1-5', force_mode = 'a' }]",
    );
    assert_eq!(modes(&rules, 6), ["a", "a", "a", "a", "a", "b"]);
    assert_eq!(rules.pacing("1-99".parse().unwrap()).breaks, []);
}

#[test]
fn a_debut_that_an_overlay_covers_is_listed() {
    let rules = paced("revisions = [{ levels = 6, force_mode = 'mix' }]");
    let listed =
        (0..20).flat_map(|seed| rules.with_seed(seed).pacing("1-30".parse().unwrap()).breaks);
    let debuts =
        Vec::from_iter(listed.filter(|it| it.key == "pacing.debut").map(|it| it.to_string()));
    assert_eq!(
        debuts[0],
        "levels 6-7: `gradient` opens without a debut, where a revision or pack starts or stops"
    );
}

#[test]
fn a_mode_that_a_revision_adds_has_its_debut_at_its_unlock() {
    let rules =
        paced("revisions = [{ levels = '501-', modes = [{ name = 'memory', unlock = 500 }] }]");
    assert!((0..20).all(|seed| rules.with_seed(seed).level(501).unwrap().mode == "memory"));
}

#[test]
fn spelled_out_defaults_give_the_same_levels() {
    let written =
        paced("[pacing]\nmax_repeats = 2\ndebut = true\nmax_tier_step = 1\nmax_absence = 22");
    assert_eq!(levels(&written, 1..=300), levels(&paced(""), 1..=300));
}

#[test]
fn the_report_measures_generator_1_too() {
    let report = adventure("").pacing("1-1000".parse().unwrap());
    assert!(
        report.longest_run >= 5 && report.longest_absence > 22 && report.largest_tier_step == 2
    );
    assert_eq!(report.breaks, []);
}

#[test]
fn rounds_without_the_puzzles_give_the_same_levels() {
    let keys = "modes = [{ name = 'a', parameters.size.integer = { easy = 1, hard = 99 }, rewards.stars = [1, 2] }, { name = 'b' }]";
    let rounds = Rounds::new(
        Rules::from_toml(&format!("game = 'adventure'\ngenerator = 2\n{keys}")).unwrap(),
        0,
    )
    .unwrap();
    for level in levels(&paced(keys), 1..=200) {
        let own = serde_json::to_value(rounds.level(level.level).unwrap()).unwrap();
        assert_eq!(serde_json::to_value(level).unwrap(), own);
    }
}

#[test]
fn stars_go_by_their_thresholds_in_either_direction() {
    let rules = |rewards: &str| format!("modes = [{{ name = 'golf', rewards = {{ {rewards} }} }}]");
    let rewards = |keys, level| paced(&rules(keys)).level(level).unwrap().content.rewards.unwrap();
    assert_eq!(
        [9, 10, 49, 50].map(|score| rewards("stars = [10, 20, 50]", 1).stars_for(score)),
        [0, 1, 2, 3]
    );
    let golf = "stars = [9, { from = 6, to = 4, levels = '1-3' }], lower_is_better = true";
    assert_eq!([10, 9, 5, 4].map(|score| rewards(golf, 3).stars_for(score)), [0, 1, 1, 2]);
    assert!(refusal(&rules("stars = [9, 6]")).contains("makes star 2 easier"));
    assert!(load(&rules("stars = [1]")).unwrap_err().message().contains("needs generator 2"));
}

fn share(order: &[String], mode: &str) -> f64 {
    order.iter().filter(|it| *it == mode).count() as f64 / order.len() as f64
}

#[test]
fn a_boss_on_any_beat_leaves_the_other_levels_their_weights() {
    for ((a, b), every) in [(2, 1), (3, 2), (1, 1)]
        .into_iter()
        .flat_map(|it| [2, 3, 4, 6, 10, 12].map(|every| (it, every)))
    {
        let rules = paced(&format!(
            "modes = [{{ name = 'a', weight = {a} }}, {{ name = 'b', weight = {b} }}, {{ name = 'boss', weight = 0 }}]\nrevisions = [{{ levels = '{every}-', every = {every}, force_mode = 'boss' }}]"
        ));
        let mut order = modes(&rules, 4000);
        order.retain(|mode| mode != "boss");
        assert!(
            (share(&order, "a") - f64::from(a) / f64::from(a + b)).abs() < 0.03,
            "{a}:{b} every {every}"
        );
    }
}

#[test]
fn a_weight_that_comes_in_bursts_is_met_or_refused() {
    for (others, points, expected) in [
        ("{ name = 'a' }", "[[1, 0], [6, 1], [7, 1]]", 1.0 / 7.0),
        ("{ name = 'a', weight = 2 }", "[[1, 1], [3, 0], [25, 0]]", 2.0 / 75.0),
        ("{ name = 'a' }, { name = 'b' }", "[[1, 5], [5, 0], [10, 0]]", 2.0 / 7.0),
    ] {
        let rules = format!(
            "modes = [{others}, {{ name = 'x', weight = {{ points = {points}, ease = 'step', repeat = true }} }}]"
        );
        assert!((share(&modes(&paced(&rules), 3500), "x") - expected).abs() < 0.025, "{rules}");
        assert!(refusal(&format!("{rules}\npacing.max_repeats = 2")).contains("leave it out"));
    }
}

#[test]
fn the_default_run_holds_under_any_written_absence() {
    for absence in [4, 8, 12, 14, 20, 30, 60] {
        let rules = paced(&format!(
            "pacing.max_absence = {absence}\nmodes = [{{ name = 'a', weight = 2 }}, {{ name = 'b' }}]"
        ));
        assert_eq!(longest_run(&modes(&rules, 1000)), 2, "{absence}");
    }
}

#[test]
fn a_revisions_weights_are_refused_however_short_it_is_unless_its_levels_lie_apart() {
    let rules = |levels: &str| {
        format!(
            "pacing.max_repeats = 2\nmodes = [{{ name = 'a' }}, {{ name = 'b' }}, {{ name = 'c' }}]\nrevisions = [{{ {levels}, modes = [{{ name = 'a', weight = 50 }}] }}]"
        )
    };
    assert!(refusal(&rules("levels = '50-58'")).contains("from level 50"));
    let tenths = Vec::from_iter(
        modes(&paced(&rules("levels = '10-', every = 10")), 5000).into_iter().skip(9).step_by(10),
    );
    assert!(share(&tenths, "a") > 0.93);
}

#[test]
fn two_modes_take_turns_until_a_third_opens() {
    let rules = paced(
        "pacing = { max_repeats = 1, debut = false }\nmodes = [{ name = 'a' }, { name = 'b' }, { name = 'c', unlock = 12 }]",
    );
    assert!((0..50).all(|seed| longest_run(&modes(&rules.with_seed(seed), 40)) == 1));
}

#[test]
fn a_debut_waits_for_a_weight_that_comes_and_goes() {
    let rules = paced(
        "modes = [{ name = 'a' }, { name = 'b' }, { name = 'c', weight = { points = [[1, 1], [2, 0], [10, 0]], repeat = true, ease = 'step' } }]",
    );
    assert_eq!(modes(&rules, 11).iter().position(|it| it == "c"), Some(10));
    for range in ["1-60", "2-60", "15-60"] {
        assert!(
            rules.pacing(range.parse().unwrap()).breaks.iter().all(|it| it.key != "pacing.debut")
        );
    }
}

#[test]
fn nothing_that_a_revision_forces_is_a_fault() {
    for forced in [
        "force_variant = 'none'",
        "force_variant = 'rush'",
        "force_mode = 'match'",
        "mode = 'match', force_variant = 'none'",
        "mode = 'mix', force_mode = 'gradient'",
        "tier = 'easy', force_tier = 'hard'",
        "pacing.debut = false",
    ] {
        for covered in ["levels = '1-30'", "levels = '5-', every = 4", "levels = [13, 25]"] {
            let rules = paced(&format!(
                "pacing = {{ max_repeats = 2, max_absence = 22, max_tier_step = 1 }}\nrevisions = [{{ {covered}, {forced} }}]"
            ));
            for (seed, range) in (0..12).zip(["1-140", "13-140", "26-140"].iter().cycle()) {
                let breaks = rules.with_seed(seed).pacing(range.parse().unwrap()).breaks;
                assert!(
                    breaks.iter().all(|it| it.cause == BreakCause::Edge),
                    "{covered}, {forced}: {breaks:?}"
                );
            }
        }
    }
}

#[test]
fn a_mode_that_never_opens_still_has_its_place_in_the_list() {
    let rules = paced("modes = [{ name = 'a' }, { name = 'b' }]
        revisions = [
            { levels = '1-', every = 2, modes = [{ name = 'never', unlock = 1000000000000 }, { name = 'c', unlock = 19 }] },
            { levels = '1-', modes = [{ name = 'c', unlock = 19 }] },
        ]");
    assert_eq!(rules.level(20).unwrap().mode, "c");
}
