use std::collections::BTreeSet;

use levelwright::adventure::{Adventure, PRESET, UnlockKind};
use levelwright::{LAST_LEVEL, Pack, Rules, splitmix64};

use crate::{MODES, adventure, branch, levels, puzzle};

fn unit_float(x: u64) -> f32 {
    ((splitmix64(x) >> 11) as f64 / (1_u64 << 53) as f64) as f32
}

/// What many seeds give at one level.
fn seen_at(level: u64) -> BTreeSet<String> {
    let game = adventure("");
    let rounds = (0..400).map(|seed| game.with_seed(seed).level(level).unwrap().content);
    rounds.flat_map(|round| [round.mode, round.tier].into_iter().chain(round.variant)).collect()
}

#[test]
fn seed_0_follows_the_stated_formula() {
    for level in levels(&adventure(""), (1..=3000).chain([24_348_783, 27_156_295, LAST_LEVEL])) {
        let open = [0, 5, 15, 20, 25].iter().filter(|&&cleared| cleared < level.level).count();
        let index = (unit_float(level.level + 200_560_490_131) * open as f32) as usize;
        assert_eq!(level.mode, MODES[index.min(open - 1)], "level {}", level.level);
        let rush = level.mode == "match"
            && level.level > 10
            && unit_float(level.level + 179_424_673) < 0.3;
        assert_eq!(level.variant.as_deref(), rush.then_some("rush"), "level {}", level.level);
        if level.mode == "match" {
            assert_eq!(puzzle!(Match in &level.puzzle).seconds.is_some(), rush);
        }
    }
}

#[test]
fn a_float_of_exactly_1_is_clamped() {
    assert_eq!(unit_float(24_348_783 + 200_560_490_131), 1.0);
    assert_eq!(adventure("").level(24_348_783).unwrap().mode, "which_one");
    let last_closed =
        "[[modes]]\nname = 'a'\n[[modes]]\nname = 'b'\n[[modes]]\nname = 'c'\nweight = 0";
    assert_eq!(adventure(last_closed).level(24_348_783).unwrap().mode, "b");

    assert_eq!(unit_float(27_156_295 + 179_424_673), 1.0);
    for (chance, variant) in [(0.3, None), (1.0, Some("rush"))] {
        let keys = format!(
            "[[modes]]\nname = 'match'\nvariants = [{{ name = 'rush', chance = {chance} }}]"
        );
        assert_eq!(adventure(&keys).level(27_156_295).unwrap().variant.as_deref(), variant);
    }
}

#[test]
fn each_unlock_opens_at_the_level_after_and_forces_nothing() {
    let game = adventure("");
    let unlocks = [
        (5, "match"),
        (10, "rush"),
        (15, "odd_one_out"),
        (20, "gradient"),
        (25, "which_one"),
        (100, "medium"),
        (100, "hard"),
    ];
    for (cleared, name) in unlocks {
        assert!(!seen_at(cleared).contains(name), "{name} came early");
        let after = seen_at(cleared + 1);
        assert!(after.contains(name) && after.contains("mix") && after.contains("easy"), "{name}");
    }
    let notices = (1..=300).flat_map(|level| {
        game.unlocked_by(level).unwrap().into_iter().map(move |u| (level, u.name))
    });
    assert_eq!(notices.collect::<Vec<_>>(), unlocks.map(|(level, name)| (level, name.to_owned())));
    let rush = &game.unlocked_by(10).unwrap()[0];
    assert_eq!((rush.kind, rush.mode.as_deref()), (UnlockKind::Variant, Some("match")));
    assert_eq!(game.unlocked_by(LAST_LEVEL).unwrap(), []);
}

#[test]
fn the_tier_is_a_draw_of_its_own() {
    let all = levels(&adventure(""), 101..=6100);
    for (mode, tier) in MODES.iter().flat_map(|mode| crate::TIERS.map(|tier| (mode, tier))) {
        let count = all.iter().filter(|level| level.mode == *mode && level.tier == tier).count();
        assert!((330..470).contains(&count), "{mode} {tier}: {count}");
    }
}

#[test]
fn weights_set_the_shares() {
    let game =
        adventure("[[modes]]\nname = 'a'\nweight = 1.5\n[[modes]]\nname = 'b'\nweight = 0.5");
    let count = levels(&game, 1..=4000).iter().filter(|level| level.mode == "a").count();
    assert!((2900..3100).contains(&count), "{count}");
}

#[test]
fn the_easy_mix_curve_ends_and_holds() {
    let all = levels(&branch("mix", "easy"), [1, 2, 31, 60, 61, 62, LAST_LEVEL]);
    let scores: Vec<_> = all.iter().map(|level| puzzle!(Mix in &level.puzzle).pass_score).collect();
    assert_eq!(scores, [65, 65, 77, 88, 88, 88, 88]);
    assert!(all.iter().all(|level| puzzle!(Mix in &level.puzzle).sources.len() == 2));
}

#[test]
fn the_preset_one_line_and_a_list_of_names_are_the_same_rules() {
    let preset = Adventure::new(Rules::from_toml(PRESET).unwrap(), 0).unwrap();
    let names = "modes = [{ name = 'Mix' }, { name = 'match' }, { name = 'Odd One Out' }, { name = 'gradient' }, { name = 'which-one' }]";
    for keys in ["", names] {
        assert_eq!(levels(&adventure(keys), 1..=400), levels(&preset, 1..=400));
    }
}

#[test]
fn an_id_changes_only_with_the_levels_own_branch() {
    let plain = levels(&adventure(""), 1..=600);
    let changed = |keys: &str| {
        let edited = levels(&adventure(keys), 1..=600);
        let pairs = plain
            .iter()
            .zip(edited)
            .filter(|(before, after)| before.id != after.id || *before != after);
        let names = pairs.map(|(before, after)| {
            assert_ne!(before.id, after.id, "level {} changed under one id", before.level);
            format!("{} {}", before.variant.as_ref().unwrap_or(&before.mode), before.tier)
        });
        Vec::from_iter(names.collect::<BTreeSet<_>>())
    };
    assert_eq!(changed("gradient.hard.fixed = 3"), ["gradient hard"]);
    assert_eq!(changed("match.medium.rush_seconds = 20"), ["rush medium"]);
    assert_eq!(changed("score.penalty = 4").len(), 9);
    assert_eq!(changed("fairness.visions = ['protanopia']").len(), 18);
    assert_eq!(
        changed("[[revisions]]\nlevels = '1-'\ntiers = [{ name = 'hard', coins = 31 }]").len(),
        6
    );
    assert_eq!(changed("fairness.min_difference = 2\nmix.easy.steps = 20.0"), [""; 0]);
}

#[test]
fn the_example_pack_touches_only_easy_mix_in_its_range() {
    let plain = adventure("");
    let pack = Pack::from_toml(include_str!("../../../../examples/packs/easy-mix.toml")).unwrap();
    let packed = Adventure::new(plain.rules().with_packs([pack]).unwrap(), 0).unwrap();
    for (before, after) in levels(&plain, 1..=200).iter().zip(levels(&packed, 1..=200)) {
        let touched = before.mode == "mix" && (11..=40).contains(&before.level);
        assert_eq!((before.id != after.id, before.content != after.content), (touched, touched));
        assert_eq!(packed.verify(&after), []);
    }
}

#[test]
fn a_revision_can_force_a_locked_mode_tier_and_variant() {
    let game = adventure(
        "[[revisions]]\nlevels = 2\nforce_mode = 'match'\nforce_tier = 'hard'\nforce_variant = 'rush'\n\
         [[revisions]]\nlevels = '3-'\nforce_variant = 'none'",
    );
    let level = game.level(2).unwrap();
    assert_eq!(
        (&*level.mode, &*level.tier, level.variant.as_deref(), level.coins),
        ("match", "hard", Some("rush"), 35)
    );
    assert!(levels(&game, 3..=300).iter().all(|level| level.variant.is_none()));
}

#[test]
fn easy_mix_sources_differ_in_lightness_and_draw_closer_in_hue() {
    use palette::{FromColor, Oklch};
    let game = branch("mix", "easy");
    for (level, degrees) in [(1, 60.0..115.0), (61, 40.0..75.0), (LAST_LEVEL, 40.0..75.0)] {
        let (mut least, mut most) = (f64::MAX, 0.0_f64);
        for seed in 0..300 {
            let sources =
                puzzle!(Mix in game.with_seed(seed).level(level).unwrap().content.puzzle).sources;
            let [first, second] =
                [0, 1].map(|at| Oklch::from_color(crate::colour::srgb(sources[at])));
            assert!((first.l - second.l).abs() > 0.41);
            let apart = (first.hue - second.hue).into_degrees().abs();
            (least, most) = (least.min(apart), most.max(apart));
        }
        assert!(
            (least - degrees.start).abs() < 3.0 && (most - degrees.end).abs() < 3.0,
            "{least} to {most}"
        );
    }
}
