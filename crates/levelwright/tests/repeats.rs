//! Revisions and packs with an `every`, or a list of levels.

mod toy;

use levelwright::adventure::Adventure;
use levelwright::updates::Site;
use levelwright::{Draws, LAST_LEVEL, Pack, Rules, Seed};
use toy::toy;

const BASE: &str = "game = 'toy'\nmodes = [{ name = 'a', size = 1 }]\n";

fn sized(keys: &str, size: u64) -> String {
    format!("{keys}\nmodes = [{{ name = 'a', size = {size} }}]\n")
}

fn sizes(rules: &str, packs: &[&str], levels: impl IntoIterator<Item = u64>) -> Vec<i64> {
    let toy = toy(&format!("{BASE}{rules}"), packs).unwrap();
    levels.into_iter().map(|level| toy.level(level).unwrap().size).collect()
}

fn refusal(revision: &str) -> String {
    toy(&format!("{BASE}[[revisions]]\n{revision}"), &[]).unwrap_err().to_string()
}

#[test]
fn a_boss_and_a_breather_take_two_entries() {
    let rules = sized("[[revisions]]\nlevels = '10-'\nevery = 10", 9)
        + &sized("[[revisions]]\nlevels = '11-'\nevery = 10", 2);
    assert_eq!(
        sizes(&rules, &[], [1, 9, 10, 11, 12, 20, 21, LAST_LEVEL - 9, LAST_LEVEL]),
        [1, 1, 9, 2, 1, 9, 2, 2, 9]
    );
}

#[test]
fn each_range_of_a_list_counts_from_its_own_first_level() {
    let pack = sized("levels = ['6-9', 12, '1-5']\nevery = 2", 2);
    assert_eq!(sizes("", &[&pack], 1..=13), [2, 1, 2, 1, 2, 2, 1, 2, 1, 1, 1, 2, 1]);
    assert_eq!(
        sizes("", &[&sized("levels = [4, '2-5', 2, '8-']", 2)], 1..=8),
        [1, 2, 2, 2, 2, 1, 1, 2]
    );
}

#[test]
fn random_repeats_give_what_the_last_one_to_cover_a_level_says() {
    for case in 0..150 {
        let draws = Draws::new(Seed::default(), case);
        let entries = Vec::from_iter((0..6).map(|at| {
            let [first, count, every] = [("first", 40), ("count", 150), ("every", 9)]
                .map(|(name, most)| 1 + draws.named(name).at(at).below(most));
            (first, if count > 90 { LAST_LEVEL } else { first + count }, every, at + 2)
        }));
        let rules = String::from_iter(entries.iter().map(|&(first, last, every, size)| {
            sized(&format!("[[revisions]]\nlevels = '{first}-{last}'\nevery = {every}"), size)
        }));
        let levels = (1..=150).chain(LAST_LEVEL - 99..=LAST_LEVEL);
        let expected = levels.clone().map(|level| {
            let covering = entries
                .iter()
                .rfind(|it| (it.0..=it.1).contains(&level) && (level - it.0) % it.2 == 0);
            covering.map_or(1, |it| it.3 as i64)
        });
        assert_eq!(sizes(&rules, &[], levels), Vec::from_iter(expected), "{rules}");
    }
}

#[test]
fn a_mistake_where_two_repeats_first_meet_is_found_at_load() {
    let rules = |second: u64| {
        Rules::from_toml(&format!(
            "game = 'adventure'
        revisions = [
            {{ levels = '1-', every = 200006, gradient.easy = {{ tiles = 12, difference = 4 }} }},
            {{ levels = '{second}-', every = 199998, gradient.easy.difference = 9 }},
        ]"
        ))
        .unwrap()
    };
    let error = Adventure::new(rules(3), 0).unwrap_err().to_string();
    let level: u64 =
        error.split("from level ").nth(1).unwrap().trim_end_matches(')').parse().unwrap();
    assert!(level > 1_000_000_000 && level % 200_006 == 1 && level % 199_998 == 3, "{error}");
    // One is on odd levels and the other on even ones.
    Adventure::new(rules(2), 0).unwrap();
}

#[test]
fn a_repeat_may_rely_on_one_that_always_comes_with_it() {
    let rules = "[[revisions]]\nlevels = '5-'\nevery = 5\nmodes = [{ name = 'b', size = 3 }]
        [[revisions]]\nlevels = '10-'\nevery = 10\nmodes = [{ name = 'b', weight = 9999 }]";
    assert_eq!(sizes(rules, &[], [10, 1000]), [3, 3]);
}

#[test]
fn mistakes_say_what_to_write() {
    for (revision, expected) in [
        ("levels = '10-'\nevery = 0", "line 5: `every` is 0"),
        ("levels = 10\nevery = 10", "write levels = \"10-\""),
        ("levels = ['1-50', '30-']\nevery = 7", "has 1-50 and 30-, which overlap"),
        ("levels = '10-'\nevry = 10", "write `every`"),
        ("levels = '10,20'", "also takes a list"),
        ("levels = []", "has 0 entries"),
        ("levels = [1, 'x']", "`x` is not a range of levels"),
    ] {
        assert!(refusal(revision).contains(expected), "{}", refusal(revision));
    }
    let primes = (2..400_u64).filter(|n| (2..*n).all(|d| n % d != 0));
    let tangle = |count| {
        String::from_iter(
            primes
                .clone()
                .take(count)
                .map(|every| format!("levels = '1-'\nevery = {every}\n[[revisions]]\n")),
        ) + "levels = 1"
    };
    assert!(refusal(&tangle(40)).contains("overlap in too many ways"));
    assert!(refusal(&tangle(70)).contains("64 different repeats"));
}

#[test]
fn a_pack_that_the_first_release_cannot_read_has_format_2() {
    for (keys, format) in [
        ("levels = '1-9'", 1),
        (
            "levels = '1-9'\nmodes = [{ name = 'a', parameters.rank.choice = { easy = 1, hard = 2 } }]",
            1,
        ),
        (
            "levels = '1-9'\nmix = { easy.steps = 10, hard.steps = { from = 5, to = 9, levels = '1-9' } }",
            1,
        ),
        ("levels = '1-9'\nevery = 2", 2),
        ("levels = [1]", 2),
        ("levels = 1\ndifficulty = 1", 2),
        ("levels = 1\nmix.easy.steps = { easy = 10, hard = 20 }", 2),
        ("levels = 1\nmix.easy.steps.points = [[1, 10]]", 2),
        (
            "levels = 1\nmodes = [{ name = 'a', parameters.x.number = { from = 1, to = 2, levels = '1-9', repeat = true } }]",
            2,
        ),
    ] {
        let (pack, mut site) = (Pack::from_toml(keys).unwrap(), Site::new("Game"));
        site.add(&adventure("modes = [{ name = 'a' }]"), &pack).unwrap();
        let entry = &site.manifest().packs[0];
        assert_eq!((entry.format, entry.rules.is_empty()), (format, format == 2), "{keys}");
    }
}

fn adventure(keys: &str) -> Adventure {
    Adventure::new(Rules::from_toml(&format!("game = 'adventure'\n{keys}")).unwrap(), 0).unwrap()
}

#[test]
fn a_published_repeat_stays_on_its_beat_where_an_update_leaves_its_levels_alone() {
    let bosses = "levels = ['10-95', '103-']\nevery = 10\nforce_tier = 'hard'";
    for generator in ["generator = 1\n", "generator = 2\n"] {
        let mut site = Site::new("Game");
        site.add(&adventure(generator), &Pack::from_toml(bosses).unwrap()).unwrap();
        let hard = |update: &str| {
            let base =
                adventure(&format!("{generator}revisions = [{{ {update}, score.penalty = 4 }}]"));
            let applied = site.apply(&base).unwrap();
            let texts = applied.rules().packs().iter().flat_map(Pack::texts_in_force);
            let again = base.rules().with_packs(texts.map(|text| Pack::from_toml(&text).unwrap()));
            let again = Adventure::new(again.unwrap(), 0).unwrap();
            assert!((1..=200).all(|level| again.id(level) == applied.id(level)));
            assert_eq!(applied.level(LAST_LEVEL - 7).unwrap().tier, "hard");
            Vec::from_iter((1..=100).filter(|&level| applied.level(level).unwrap().tier == "hard"))
        };
        assert_eq!(hard("levels = '25-52'"), [10, 20, 60, 70, 80, 90]);
        assert_eq!(hard("levels = '11-', every = 10"), [10, 20, 30, 40, 50, 60, 70, 80, 90]);
        assert_eq!(hard("levels = '45-75', every = 15"), [10, 20, 30, 40, 80, 90]);
    }
}

#[test]
fn a_published_pack_drops_out_where_an_update_changes_the_order_of_modes() {
    let mut site = Site::new("Game");
    let pack = Pack::from_toml("levels = '1-'\nmode = 'mix'\nscore.penalty = 4").unwrap();
    let rules = |more: &str| adventure(&format!("generator = 2\n{more}"));
    site.add(&rules("modes = [{ name = 'mix' }, { name = 'gradient' }]"), &pack).unwrap();
    let stretches = |more| {
        Vec::from_iter(
            site.apply(&rules(more))
                .unwrap()
                .rules()
                .packs()
                .iter()
                .map(|it| it.stretches()[0].to_string()),
        )
    };
    assert_eq!(
        stretches(
            "modes = [{ name = 'mix' }, { name = 'gradient' }, { name = 'own', unlock = 500 }]"
        ),
        ["1-474"]
    );
    assert_eq!(
        stretches("modes = [{ name = 'mix' }, { name = 'gradient' }]\npacing.debut = false"),
        [""; 0]
    );
}
