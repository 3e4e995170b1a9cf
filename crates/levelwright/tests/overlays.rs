//! Reading rules files, and laying revisions and packs over them.

mod toy;

use levelwright::{Draws, LAST_LEVEL, Rules, Seed};
use toy::{Toy, toy};

const PLAIN: &str = include_str!("toy/plain.toml");
const PACKED: &str = include_str!("toy/packed.toml");

fn assert_same(a: &Toy, b: &Toy, levels: impl IntoIterator<Item = u64>) {
    levels.into_iter().for_each(|level| assert_eq!(a.level(level), b.level(level)));
}

#[test]
fn the_way_that_a_file_is_written_changes_nothing() {
    let spelled_out = r#"
        MODES = [
          { Size = { max = 9e2, min = 1.0 }, name = "sum", weight = 1 },
          { name = "Würfel", size = { from = 10, to = 0xa, levels = "1-50" } },
        ]
        limit = 1_000 # the default
        generator = 1
        Game = "Toy"
    "#;
    let windows = format!("\u{feff}{}", PLAIN.replace('\n', "\r\n\r\n"));
    for text in [spelled_out, &windows] {
        assert_same(&toy(PLAIN, &[]).unwrap(), &toy(text, &[]).unwrap(), 1..=100);
    }
}

#[test]
fn a_new_mode_from_501_leaves_the_first_500_levels_alone() {
    let revision = "[[revisions]]\nlevels = '501-'\n[[revisions.modes]]\nname = 'maze'\nsize = 4";
    let (old, new) = (toy(PLAIN, &[]).unwrap(), toy(&format!("{PLAIN}{revision}"), &[]).unwrap());
    assert_same(&old, &new, 1..=500);
    assert!((501..=520).any(|level| new.level(level).unwrap().mode == "maze"));
    assert!((LAST_LEVEL - 20..=LAST_LEVEL).any(|level| new.level(level).unwrap().mode == "maze"));
    assert_eq!(new.rules().edges(), [1, 501]);
}

#[test]
fn a_range_is_replaced_whole_and_names_match_in_any_case() {
    let revision = "[[revisions]]\nlevels = '1-'\nmode = 'WÜRFEL'
        modes = [{ name = 'würfel', size = { min = 20, max = 20 } }, { name = 'sum', size = 1 }]";
    let (old, new) = (toy(PLAIN, &[]).unwrap(), toy(&format!("{PLAIN}{revision}"), &[]).unwrap());
    for level in (1..=50).map(|level| new.level(level).unwrap()) {
        match &*level.mode {
            "Würfel" => assert_eq!(level.size, 20),
            _ => assert_eq!(Ok(&level), old.level(level.level).as_ref()),
        }
    }
}

#[test]
fn the_last_overlay_that_covers_a_level_wins_and_other_levels_keep_their_ids() {
    let base = toy(PACKED, &[]).unwrap();
    for case in 1..=40 {
        let overlays = Vec::from_iter((0..8).map(|index| {
            let draws = Draws::new(Seed::from(case), index);
            let first = 1 + draws.named("first").below(60);
            let levels = first..=first + draws.named("count").below(30);
            let mode = *draws.named("mode").pick(&["", "", "sum", "word"]).unwrap();
            (levels, mode, *draws.named("tier").pick(&["", "", "easy", "hard"]).unwrap())
        }));
        let texts = Vec::from_iter((100..).zip(&overlays).map(|(size, (levels, mode, tier))| {
            let scopes = [("mode", mode), ("tier", tier)].into_iter().filter(|s| !s.1.is_empty());
            let scopes: String = scopes.map(|(key, name)| format!("{key} = '{name}'\n")).collect();
            format!(
                "levels = '{}-{}'\n{scopes}\
                 modes = [{{ name = 'sum', size = {size} }}, {{ name = 'word', size = {size} }}]\n",
                levels.start(),
                levels.end()
            )
        }));
        let rules = [PACKED, &texts[0], &texts[1], &texts[2]].join("[[revisions]]\n");
        let game = toy(&rules, &Vec::from_iter(texts[3..].iter().map(String::as_str))).unwrap();
        for old in (1..=100).map(|level| base.level(level).unwrap()) {
            let winner = overlays.iter().rposition(|(levels, mode, tier)| {
                levels.contains(&old.level)
                    && ["", &old.mode].contains(mode)
                    && ["", &old.tier].contains(tier)
            });
            let new = game.level(old.level).unwrap();
            assert_eq!(new.size, winner.map_or(old.size, |index| 100 + index as i64));
            assert_eq!(new.id == old.id, winner.is_none());
        }
    }
}

#[test]
fn an_id_from_before_a_pack_still_shows_its_level() {
    let packs = [20, 30].map(|size| {
        format!("levels = '1-9'\nmodes = [{{ name = 'sum', size = {size} }}, {{ name = 'word', size = {size} }}]")
    });
    let latest = toy(PACKED, &[&packs[0], &packs[1]]).unwrap();
    for earlier in [toy(PACKED, &[]), toy(PACKED, &[&packs[0]])] {
        let level = earlier.unwrap().with_seed(1).level(5).unwrap();
        assert_eq!(latest.show(&level.id), Ok(level));
    }
    assert!(toy(PACKED, &[]).unwrap().show(&latest.id(5).unwrap()).is_err());
}

#[test]
fn a_mistake_in_the_rules_names_its_line() {
    for (ending, expected) in [
        ("wieght = 2", "line 11: `wieght` is not a key here; did you mean `weight`?"),
        ("weight = 'two'", "line 11: `weight` is wrong: found string"),
        ("weight = nan", "line 11: `weight` is nan, but must be a finite number"),
        ("SIZE = 2", "differs from"),
        ("weight = ", "line 11: this is not TOML"),
        ("[[revisions]]\nlabel = 'x'", "line 11: `levels` is missing"),
        ("[revisions]\nlevels = 1", "line 11: `revisions` is a list"),
        (
            "[[revisions]]\nlevels = '9-2'",
            "line 12: `levels` is wrong: the levels 9-2 are reversed",
        ),
        ("[[revisions]]\nlevels = 9\nlimit = 5", "line 13: `limit` is the same at every level"),
        ("[[revisions]]\nlevels = 9\nmode = 'summ'", "line 13: `mode` is `summ`, which these"),
        (
            "[[revisions]]\nlevels = '40000-'\nmodes = [{ name = 'sum', size = 0 }]",
            "line 13: `modes.sum.size` is 0, but must be from 1 to 1000 (in the rules from level 40000)",
        ),
    ] {
        let error = toy(&format!("{PLAIN}{ending}"), &[]).unwrap_err().to_string();
        assert!(error.contains(expected), "{ending}: {error}");
    }
}

#[test]
fn a_mistake_in_a_pack_names_the_pack() {
    for (pack, expected) in [
        ("levels = 1\nlable = 'x'", "line 2: `lable` is not a key"),
        ("levels = 1\nformat = 3", "line 2: `format` is 3, but this release has up to 2"),
        ("levels = 1\ntier = 'medium'", "line 2: `tier` is `medium`"),
    ] {
        let error = toy(PACKED, &[pack]).unwrap_err().to_string();
        assert!(error.starts_with("pack ") && error.contains(expected), "{error}");
    }
    let foreign = toy(PACKED, &["levels = 1\ngame = 'tower'"]).unwrap_err();
    assert!(foreign.message().contains("a pack is for `tower`"), "{foreign}");
}

#[test]
fn input_past_a_limit_is_refused() {
    let revisions = |count| PLAIN.to_owned() + &"[[revisions]]\nlevels = 1\n".repeat(count);
    let scoped = |n| format!("[[revisions]]\nlevels = 1\nmode = 'm{n}'\ntier = 't{n}'\n");
    assert!(toy(&revisions(Rules::MAX_REVISIONS), &[]).is_ok());
    for (text, expected) in [
        (revisions(Rules::MAX_REVISIONS + 1), "over the limit"),
        (PLAIN.to_owned() + &" ".repeat(Rules::MAX_BYTES), "over the limit"),
        (format!("{PLAIN}a = {}{}", "[".repeat(20), "]".repeat(20)), "nested more than"),
        (format!("{PLAIN}a = {}", "[".repeat(500_000)), "not TOML"),
        (format!("{PLAIN}{}b = 1", "a.".repeat(300_000)), "not TOML"),
        (
            (0..300).map(scoped).fold(PLAIN.to_owned(), |all, one| all + &one),
            "limit of 50000 combinations",
        ),
        (
            revisions(750) + &(0..120).map(scoped).collect::<String>(),
            "limit of 10000000, with each",
        ),
    ] {
        let error = toy(&text, &[]).unwrap_err();
        assert!(error.message().contains(expected), "{error}");
    }
    let error = toy(PACKED, &["levels = 1"; Rules::MAX_PACKS + 1]).unwrap_err();
    assert!(error.message().contains("more than 2000 packs"), "{error}");
}
