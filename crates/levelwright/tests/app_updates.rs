//! What an update of the app's rules does to the packs that were published before it.

use levelwright::adventure::{Adventure, AdventureGame, Progress};
use levelwright::tower::{Tower, TowerGame};
use levelwright::updates::{Save, Site};
use levelwright::{Draws, Game, Generator, Pack, Rules, Seed};

fn game<G: Game>(rules: &str) -> Generator<G> {
    Generator::new(Rules::from_toml(&format!("game = '{}'\n{rules}", G::NAME)).unwrap(), 0).unwrap()
}

fn published<G: Game>(rules: &Generator<G>, packs: &[&str]) -> Site {
    let mut site = Site::new("Game");
    packs.iter().for_each(|pack| assert!(publish(&mut site, rules, pack)));
    site
}

fn publish<G: Game>(site: &mut Site, rules: &Generator<G>, pack: &str) -> bool {
    site.add(rules, &Pack::from_toml(pack).unwrap()).unwrap().is_some()
}

/// The site as the first release writes and reads it.
fn first_release(site: &Site, packs: &[&str]) -> Site {
    let mut manifest = site.manifest().clone();
    manifest.packs.iter_mut().for_each(|entry| entry.verified = None);
    let read = |path: &str| {
        let is_it = |text: &&&str| path.contains(Pack::from_toml(text).unwrap().hash());
        Ok(packs.iter().find(is_it).unwrap().to_string())
    };
    Site::open(manifest, read).unwrap()
}

/// The levels at which each pack is in force.
fn stretches<G: Game>(site: &Site, rules: &Generator<G>) -> Vec<String> {
    let listed = |pack: &Pack| Vec::from_iter(pack.stretches().iter().map(|it| it.to_string()));
    site.apply(rules).unwrap().rules().packs().iter().map(|pack| listed(pack).join(" ")).collect()
}

const BUSY: &str = "levels = '1-'\nspawn.enemy_chance = 0.3";
const WIDE: &str = "levels = '1-'\nplatform.width = 3\nspawn.enemy_chance = 0.4";
const FROM_501: &str = "[[revisions]]\nlevels = '501-'\nspawn.pickup_chance = 0.2";

#[test]
fn a_revision_from_501_leaves_players_their_first_500_levels() {
    let (v1, v2): (Tower, Tower) = (game(""), game(FROM_501));
    let mut site = published(&v1, &[BUSY, WIDE]);
    let shipped = site.apply(&v1).unwrap();
    let keeps_them = |site: &Site| {
        let [old, new] = [&v1, &v2].map(|rules| site.apply(rules).unwrap());
        assert!((1..=500).all(|level| new.level(level) == shipped.level(level)));
        assert!([1, 500, 501].iter().all(|&level| old.level(level) == shipped.level(level)));
        new
    };
    assert_eq!(keeps_them(&site).level(501), v2.level(501));
    assert_eq!(stretches(&site, &v2), ["1-500", "1-500"]);

    // Publishing again adds the rest, and never lifts a pack over another at the first 500.
    for pack in [BUSY, WIDE] {
        assert!(publish(&mut site, &v2, pack));
        keeps_them(&site);
    }
    assert_eq!(stretches(&site, &v2), ["1-500", "1-500", "501-", "501-"]);
    assert!(!publish(&mut site, &v2, WIDE));
    assert_eq!(stretches(&first_release(&site, &[BUSY, WIDE]), &v2), ["1-", "1-"]);
}

#[test]
fn an_entry_of_the_first_release_is_whole_or_skipped_until_it_is_published_again() {
    let (v1, v2): (Tower, Tower) = (game(""), game(FROM_501));
    for (rules, expected) in [(&v1, "1-500"), (&v2, "1-")] {
        let mut site = first_release(&published(&v1, &[BUSY]), &[BUSY]);
        assert_eq!((stretches(&site, &v1), stretches(&site, &v2)), (vec!["1-".into()], vec![]));
        assert!(publish(&mut site, rules, BUSY) && !publish(&mut site, rules, BUSY));
        assert_eq!([stretches(&site, &v1), stretches(&site, &v2)], [["1-"], [expected]]);
    }
}

#[test]
fn old_entries_are_mended_for_each_version_and_under_each_other_without_a_level_moving() {
    let other = "spawn.fork_chance = 0.5\n";
    let [v1, v2, w1, w2]: [Tower; 4] =
        ["", FROM_501, other, &format!("{other}{FROM_501}")].map(game);
    let mut site = published(&v1, &[BUSY, WIDE]);
    assert!(publish(&mut site, &w1, BUSY));
    let mut site = first_release(&site, &[BUSY, WIDE]);
    let ids = |site: &Site, rules| site.apply(rules).unwrap().id(500).unwrap();
    let shipped = [ids(&site, &v1), ids(&site, &w1)];
    for (rules, pack) in [(&v1, BUSY), (&v1, WIDE), (&w1, BUSY)] {
        assert!(publish(&mut site, rules, pack));
        assert_eq!([ids(&site, &v1), ids(&site, &w1)], shipped);
    }
    assert_eq!([ids(&site, &v2), ids(&site, &w2)], shipped);
    assert!(!publish(&mut site, &v1, WIDE) && !publish(&mut site, &w1, BUSY));
    assert_eq!(stretches(&site, &v1), ["1-", "1-"]);
}

#[test]
fn mending_old_entries_leaves_the_top_pack_free_to_withdraw() {
    let v1: Tower = game("");
    let mut site = first_release(&published(&v1, &[BUSY, WIDE]), &[BUSY, WIDE]);
    assert!(publish(&mut site, &v1, WIDE));
    assert_eq!(stretches(&site, &game::<TowerGame>(FROM_501)), ["1-500", "1-500"]);
    site.withdraw(&[Pack::from_toml(WIDE).unwrap().hash()]).unwrap();
    assert_eq!(stretches(&site, &game::<TowerGame>(FROM_501)), ["1-500"]);
}

#[test]
fn publishing_for_one_version_lifts_no_pack_over_another_in_the_other() {
    let calm = "levels = '1-'\nspawn.enemy_chance = 0.1";
    let (v1, v2): (Tower, Tower) = (game(""), game(FROM_501));
    let mut site = first_release(&published(&v1, &[BUSY, calm]), &[BUSY, calm]);
    let shipped = site.apply(&v1).unwrap().id(1);
    for pack in [BUSY, calm] {
        assert!(publish(&mut site, &v2, pack));
        assert_eq!(site.apply(&v1).unwrap().id(1), shipped);
    }
    assert_eq!(site.apply(&v2).unwrap().id(1), shipped);
}

#[test]
fn such_an_entry_may_make_sense_only_on_top_of_another() {
    let packs = [
        "levels = '1-9'\nmodes = [{ name = 'maze', parameters.size = 3 }]",
        "levels = '1-9'\nforce_mode = 'maze'",
    ];
    let v1: Adventure = game("");
    assert_eq!(stretches(&first_release(&published(&v1, &packs), &packs), &v1), ["1-9", "1-9"]);
}

#[test]
fn a_stretch_ends_exactly_where_the_odds_change() {
    let modes = |more: &str| format!("modes = [{{ name = 'a' }}, {{ name = 'b'{more} }}]\n");
    let v1: Adventure = game(&modes(""));
    let site = published(&v1, &["levels = '1-'\ntiers = [{ name = 'easy', coins = 7 }]"]);
    for (v2, expected) in [
        (modes(" }, { name = 'late', unlock = 500"), "1-500"),
        (modes(", weight = { from = 1, to = 2, levels = '500-600' }"), "1-500"),
        (modes(", variants = [{ name = 'gold', unlock = 40, chance = 1e-6 }]"), "1-40"),
        (
            modes("")
                + "[[revisions]]\nlevels = 987654\nmodes = [{ name = 'b', weight = 1.000001 }]",
            "1-987653 987655-",
        ),
        (modes("") + "[[revisions]]\nlevels = '1-9'\nmode = 'b'\nforce_tier = 'hard'", "10-"),
    ] {
        assert_eq!(stretches(&site, &game::<AdventureGame>(&v2)), [expected], "{v2}");
    }
    assert_eq!(stretches(&site, &game::<AdventureGame>(&modes(", weight = 1.000001"))), [""; 0]);
}

#[test]
fn a_pack_that_does_not_load_over_a_new_revision_stays_at_the_other_levels() {
    let pack = "levels = '1-'\nspawn.weights = { single = 0, pair = 0, run = 0 }";
    let clash = "[[revisions]]\nlevels = '31-40'\nspawn.weights = { falling = 0, moving = 0 }";
    let site = published(&game::<TowerGame>(""), &[pack]);
    assert_eq!(stretches(&site, &game::<TowerGame>(clash)), ["1-30 41-"]);
}

fn memory(parameters: &str) -> String {
    format!("modes = [{{ name = 'memory', parameters = {{ {parameters} }} }}]")
}

#[test]
fn a_pack_is_skipped_where_it_would_change_a_kind_or_bring_back_a_dropped_choice() {
    let rules = |board: &str, second: &str| -> Adventure {
        game(&memory(&format!("board = {board}, theme.choice = {{ animals = 3, {second} = 1 }}")))
    };
    let pack = &format!("levels = '10-20'\n{}", memory("board = 6, theme = 'fruit'"));
    let mut site = published(&rules("4", "fruit"), &[pack]);
    for site in [&site, &first_release(&site, &[pack])] {
        assert_eq!(stretches(site, &rules("5", "fruit")), ["10-20"]);
        assert_eq!(stretches(site, &rules("'small'", "fruit")), [""; 0]);
        assert_eq!(stretches(site, &rules("'small'", "cars")), [""; 0]);
    }
    let refusal = site.add(&rules("'small'", "cars"), &Pack::from_toml(pack).unwrap()).unwrap_err();
    assert!(refusal.message().contains("an integer, but shipped games expect a choice"));

    let mut old = first_release(&site, &[pack]);
    assert!(publish(&mut old, &rules("4", "fruit"), pack));
    assert_eq!(stretches(&old, &rules("4", "cars")), [""; 0]);

    // A publisher who has been told that the choice is new may still bring it.
    assert_eq!(stretches(&site, &rules("4", "cars")), [""; 0]);
    assert!(publish(&mut site, &rules("4", "cars"), pack));
    assert_eq!(stretches(&site, &rules("4", "cars")), ["10-20"]);
}

#[test]
fn a_save_keeps_a_pack_at_just_the_levels_where_it_was_in_force() {
    let pack = format!("levels = '1-'\n{}", memory("board = 6"));
    let site = published(&game::<AdventureGame>(&memory("board = 4")), &[&pack]);
    let v2 =
        format!("{}\n[[revisions]]\nlevels = '6-9'\n{}", memory("board = 4"), memory("time = 1"));
    let played: Adventure = site.apply(&game(&v2)).unwrap();
    let save = Save::from_progress(Progress::from_parts(15, 0, []).unwrap(), &played);
    let save = Save::from_json(&save.to_json().unwrap()).unwrap();
    assert_eq!(stretches(&site, &played), ["1-5 10-"]);
    assert!((1..15).all(|level| save.level(&game(""), level) == played.level(level)));
}

/// Some values for a mode or a tier, at some levels.
fn random_overlay(draws: Draws) -> (std::ops::RangeInclusive<u64>, String) {
    let first = 1 + draws.named("first").below(40);
    let last = first + draws.named("count").below(30);
    let scope = draws.named("scope").pick(&["", "", "mode = 'a'", "tier = 'y'"]).unwrap();
    let value = draws.named("value").integer(1..=3);
    let change = [
        format!("modes = [{{ name = 'a', parameters.size = {value} }}]"),
        format!("modes = [{{ name = 'b', weight = {value} }}]"),
        format!("modes = [{{ name = 'c', unlock = {value}, extra_coins = {value} }}]"),
        format!("tiers = [{{ name = 'y', coins = {value} }}]"),
        "force_tier = 'x'".to_owned(),
    ];
    let change = draws.named("change").pick(&change).unwrap();
    (first..=last, format!("levels = '{first}-{last}'\n{scope}\n{change}\n"))
}

#[test]
fn players_get_a_verified_level_or_a_built_in_one_and_keep_all_that_the_update_leaves() {
    let v1 = "modes = [{ name = 'a' }, { name = 'b', unlock = 9 }]
              tiers = [{ name = 'x' }, { name = 'y', unlock = 20 }]\n";
    for case in 0..150 {
        let overlay = |name| random_overlay(Draws::new(Seed::from(case), 1).named(name));
        let (revised, revision) = overlay("revision");
        let (old, new): (Adventure, Adventure) =
            (game(v1), game(&format!("{v1}[[revisions]]\n{revision}")));
        let packs = [overlay("first").1, overlay("second").1];
        let [lower, both] = [1, 2].map(|count| {
            published(&old, &Vec::from_iter(packs[..count].iter().map(String::as_str)))
        });
        let given = both.apply(&new).unwrap();
        let verified = [&lower, &both].map(|site| site.apply(&old).unwrap());
        for (seed, level) in (0..8).flat_map(|seed| (1..=70).map(move |level| (seed, level))) {
            let id = |generator: &Adventure| generator.with_seed(seed).id(level).unwrap();
            let is_kept = id(&given) == id(&verified[1]);
            let is_sound = is_kept || [id(&new), id(&verified[0])].contains(&id(&given));
            let fits = if revised.contains(&level) { is_sound } else { is_kept };
            assert!(fits, "level {level} of\n{revision}\n{}", packs.join("\n"));
        }
    }
}
