use crate::{adventure, levels, load};

#[test]
fn bad_rules_are_refused_on_their_line_with_the_reason() {
    // Each case starts on line 2, and its mistake is on its last line.
    let cases = [
        ("[mix.easy]\npas_score = 70", "did you mean `pass_score`?"),
        ("[mix.easy]\npass_score = 70.5", "is 70.5, but must be a whole number"),
        ("[mix.easy]\npass_score = 99", "a colour that looks the same could fail"),
        (
            "[mix.easy]\nlightness_separation = 0.2\npass_score = 10",
            "the starting position could pass",
        ),
        ("[mix.hard]\nsources = 5\nsteps = 100", "over the limit of 4200000"),
        ("[mix.hard]\nsources = 1", "is 1, but must be from 2 to 5"),
        ("[mix.haard]", "did you mean `hard`?"),
        ("[score]\npenalty = 0", "is 0, but must be from 0.1 to 100"),
        ("[odd_one_out.hard]\ndifference = 2", "`fairness.min_difference`, which is 3"),
        ("[gradient.hard]\ntiles = 12\ndifference = 6", "12 colours need 66"),
        ("[gradient.hard]\ntiles = 13", "must be from 5 to 12"),
        ("[which_one.easy]\noptions = { min = 5, max = 3 }", "is reversed"),
        ("[fairness]\nvisions = ['protan']", "did you mean `protanopia`?"),
        ("force_mode = 'mixx'", "did you mean `mix`?"),
        ("force_mode = 'mix'\nforce_variant = 'rush'", "use one of `none`"),
        (r#"modes = [{ name = 'a', parameters."b\u0000" = 1 }]"#, "remove its NUL"),
        (r#"modes = [{ name = 'a', parameters.b = "c\u0000d" }]"#, "remove its NUL"),
        ("modes = []", "leaves level 1 with no mode"),
        ("tiers = []", "leaves level 1 with no tier"),
        ("modes = [{ name = 'a', unlock = 1 }]", "leaves level 1 with no mode"),
        (
            "modes = [{ name = 'a', weight = { from = 1, to = 0, levels = '1-40000' } }]",
            "leaves level 40000",
        ),
        ("modes = [{ name = 'a' }, { name = 'A' }]", "has `A` twice"),
        ("modes = [{ name = '' }]", "a name is 1 to 64 printable characters"),
        ("modes = [{ name = 'mix', parameters = { sources = 3 } }]", "such as [mix.easy]"),
        ("modes = [{ name = 'mix', variants = [{ name = 'rush' }] }]", "`rush` of `match`"),
        ("modes = [{ name = 'a', variants = [{ name = 'v' }] }]", "needs a `chance`"),
        (
            "modes = [{ name = 'a', variants = [{ name = 'v', chance = 0.7 }, { name = 'w', chance = 0.4 }] }]",
            "add up to 1.1",
        ),
        (
            "[[modes]]\nname = 'a'\nparameters.x = true\ntiers.hard.x = 2",
            "is an integer here, but a boolean",
        ),
        ("[[modes]]\nname = 'a'\ntiers.hrad.x = 2", "did you mean `hard`?"),
        (
            "[[modes]]\nname = 'a'\nparameters.x = { choice = { y = 0 } }",
            "no choice with a weight above 0",
        ),
        ("[[modes]]\nname = 'a'\nparameters.x = { min = 1, max = 2 }", "`integer`"),
        (
            "[[modes]]\nname = 'a'\nparameters.x = { integer = 1, chance = 1 }",
            "a table with one of",
        ),
        ("[[revisions]]\nlevels = '40000-'\ngradient.easy.difference = 1", "from level 40000"),
    ];
    for (keys, reason) in cases {
        let error = load(keys).expect_err(keys);
        assert!(error.message().contains(reason), "{keys}: {error}");
        assert_eq!(error.location().map(|at| at.line), Some(1 + keys.lines().count()), "{error}");
    }
}

#[test]
fn curves_that_never_clash_at_one_level_are_accepted() {
    let game = adventure(
        "force_mode = 'gradient'\n[gradient.easy]\ntiles = { from = 5, to = 12, levels = '1-90' }\n\
         difference = { from = 9, to = 4, levels = '1-90' }",
    );
    assert!(levels(&game, 1..=100).iter().all(|level| game.verify(level).is_empty()));
}

#[test]
fn a_tier_of_your_own_takes_the_built_in_puzzles_from_the_one_it_is_like() {
    let error = load("[[tiers]]\nname = 'calm'").unwrap_err();
    assert!(error.message().contains(r#"like = "easy""#), "{error}");

    let game = adventure("[[tiers]]\nname = 'calm'\nlike = 'hard'\n[mix.Calm]\nsources = 3");
    let level = game.level(1).unwrap();
    let mix = crate::puzzle!(Mix in &level.puzzle);
    assert_eq!((&*level.tier, mix.sources.len(), mix.pass_score), ("calm", 3, 91));
}

#[test]
fn letter_case_and_line_ends_change_nothing() {
    let shouted = levelwright::adventure::PRESET.to_uppercase().replace('\n', "\r\n");
    let rules = levelwright::Rules::from_toml(&format!("\u{feff}{shouted}")).unwrap();
    let game = levelwright::adventure::Adventure::new(rules, 0).unwrap();
    assert_eq!(levels(&game, 1..=200), levels(&adventure(""), 1..=200));
}

#[test]
fn rules_past_the_limits_are_refused() {
    let many = |count, line: fn(u32) -> String| (0..count).map(line).collect::<String>();
    let parameters = many(200, |n| format!("parameters.p{n} = 1\n"));
    let variants = many(20, |n| format!("[[modes.variants]]\nname = 'v{n}'\nchance = 0\n"));
    let tiers = many(20, |n| format!("[[tiers]]\nname = 't{n}'\n"));
    let cases = [
        (many(101, |n| format!("[[modes]]\nname = 'm{n}'\n")), "limit of 100"),
        (format!("[[modes]]\nname = 'a'\n{parameters}parameters.extra = 1"), "200 parameters"),
        (
            tiers
                + &["a", "b"]
                    .map(|name| format!("[[modes]]\nname = '{name}'\n{parameters}{variants}"))
                    .concat(),
            "over 100000 values",
        ),
    ];
    for (keys, reason) in cases {
        let error = load(&keys).unwrap_err();
        assert!(error.message().contains(reason), "{error}");
    }
}

#[test]
fn a_revision_is_checked_at_the_levels_that_it_covers() {
    let revised =
        |levels: &str, keys: &str| load(&format!("[[revisions]]\nlevels = '{levels}'\n{keys}"));
    for keys in [
        "force_mode = 'gradient'\nforce_tier = 'easy'\ngradient.easy.tiles = 7",
        "force_mode = 'mix'\nforce_tier = 'easy'\nmix.easy.lightness_separation = 0.15",
        "modes = [{ name = 'mix', weight = 0 }]",
        "tiers = [{ name = 'easy', weight = 0 }]",
    ] {
        for early in ["1", "3", "1-600"] {
            assert!(revised(early, keys).is_err(), "{early}: {keys}");
        }
        for late in ["501", "501-", "101-600"] {
            let game = revised(late, keys).unwrap();
            assert!(levels(&game, 490..=610).iter().all(|level| game.verify(level).is_empty()));
        }
    }
}

#[test]
fn a_slip_in_a_built_in_modes_name_is_not_an_empty_mode() {
    for (slip, meant) in [("gradeint", "gradient"), ("OddOneOut", "odd_one_out")] {
        let error = load(&format!("modes = [{{ name = '{slip}' }}]")).unwrap_err();
        assert!(error.message().contains(&format!("did you mean `{meant}`")), "{error}");
    }
    adventure("modes = [{ name = 'math' }, { name = 'gradients', parameters.size = 3 }]");
}
