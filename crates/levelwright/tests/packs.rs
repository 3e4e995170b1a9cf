//! Which published packs apply to which rules.

mod toy;

use levelwright::adventure::Adventure;
use levelwright::tower::Tower;
use levelwright::updates::{Manifest, PublicKey, SecretKey, Site};
use levelwright::{Pack, Rules};
use toy::toy;

const RULES: &str = include_str!("toy/packed.toml");
const SUMS: &str =
    "levels = '1-60'\nmode = 'sum'\ntier = 'easy'\nmodes = [{ name = 'sum', size = 50 }]";
const REVEAL: &str = "levels = '100-200'\nmodes = [{ name = 'secret', weight = 1 }]";
const ADD_MAZE: &str = "levels = '300-'\nmodes = [{ name = 'maze', size = 2 }]";
const GROW_MAZE: &str = "levels = '400-'\nmode = 'maze'\nmodes = [{ name = 'maze', weight = 1 }]";

fn publish(site: &mut Site, rules: &str, pack: &str) -> bool {
    site.add(&toy(rules, &[]).unwrap(), &Pack::from_toml(pack).unwrap()).unwrap().is_some()
}

fn site_of(packs: &[&str]) -> Site {
    let mut site = Site::new("Toy");
    packs.iter().for_each(|pack| assert!(publish(&mut site, RULES, pack)));
    site
}

fn in_force(site: &Site, rules: &str) -> Vec<String> {
    let applied = site.apply(&toy(rules, &[]).unwrap().with_seed("any player")).unwrap();
    applied.rules().packs().iter().flat_map(Pack::texts_in_force).collect()
}

/// A pack's text as it is given back when it is in force at only these levels.
fn only_at(levels: &str, pack: &str) -> String {
    format!("levels = \"{levels}\"\n{}", pack.split_once('\n').unwrap().1)
}

fn revised(levels: &str, modes: &str) -> String {
    format!("{RULES}[[revisions]]\nlevels = '{levels}'\nmodes = [{modes}]")
}

#[test]
fn an_update_that_leaves_the_packed_levels_alone_keeps_the_pack() {
    let site = site_of(&[SUMS]);
    for rules in [
        format!("label = 'cosmetic'\nlimit = 1000.0 # the default\n{RULES}"),
        revised("61-", "{ name = 'maze', size = 1 }"),
        revised("20-30", "{ name = 'sum', weight = 1 }"),
        RULES.replace("size = 5", "size = 6"),
        RULES.replace("size = 3", "size = 4"),
    ] {
        assert_eq!(in_force(&site, &rules), [SUMS], "{rules}");
    }
}

#[test]
fn an_update_that_changes_what_a_pack_gives_skips_that_pack_only() {
    let site = site_of(&[SUMS, REVEAL]);
    assert_eq!(
        in_force(&site, &revised("37", "{ name = 'word', weight = 2 }")),
        [&only_at("1-36", SUMS), &only_at("38-60", SUMS), REVEAL]
    );
    // No level has this mode until the pack reveals it.
    assert_eq!(in_force(&site, &RULES.replace("size = 8", "size = 9")), [SUMS]);
    assert_eq!(in_force(&site, &RULES.replace("sum", "total")), [""; 0]);
}

#[test]
fn a_change_to_one_far_level_is_noticed() {
    let far = revised("987654321", "{ name = 'sum', size = 4 }");
    assert_eq!(
        in_force(&site_of(&[SUMS, ADD_MAZE]), &far),
        [SUMS, &only_at("300-987654320", ADD_MAZE), &only_at("987654322-", ADD_MAZE)]
    );
}

#[test]
fn a_pack_applies_only_on_top_of_the_packs_that_it_was_verified_with() {
    let site = site_of(&[ADD_MAZE, GROW_MAZE]);
    assert_eq!(in_force(&site, RULES), [ADD_MAZE, GROW_MAZE]);
    assert_eq!(in_force(&site, &revised("300-", "{ name = 'sum', size = 4 }")), [""; 0]);
    assert_eq!(
        in_force(&site, &revised("300-450", "{ name = 'sum', size = 4 }")),
        [only_at("451-", ADD_MAZE), only_at("451-", GROW_MAZE)]
    );
}

#[test]
fn one_site_serves_several_app_versions() {
    let newer = RULES.replace("size = 8", "size = 9");
    let mut site = site_of(&[SUMS, REVEAL]);
    assert!(!publish(&mut site, &newer, SUMS));
    assert!(publish(&mut site, &newer, ADD_MAZE) && publish(&mut site, &newer, REVEAL));
    assert_eq!(in_force(&site, RULES), [SUMS, REVEAL, ADD_MAZE]);
    assert_eq!(in_force(&site, &newer), [SUMS, ADD_MAZE, REVEAL]);
}

#[test]
fn a_pack_for_a_mode_that_older_apps_lack_costs_them_no_other_pack() {
    let mut site = site_of(&[SUMS]);
    let idle = "levels = '70-80'\nmode = 'maze'\nlabel = 'new'";
    let later = toy(&revised("501-", "{ name = 'maze', size = 1 }"), &[]).unwrap();
    let error = site.add(&later, &Pack::from_toml(idle).unwrap()).unwrap_err();
    assert!(error.message().ends_with("(in levels 70-80)"), "{error}");
    assert!(publish(&mut site, &revised("1-", "{ name = 'maze', size = 1, weight = 0 }"), idle));
    assert_eq!(in_force(&site, RULES), [SUMS]);
}

/// Published manifests hold these, so a change here would switch off players' packs.
#[test]
fn fingerprints_never_change() {
    let site = site_of(&[SUMS, ADD_MAZE, GROW_MAZE]);
    let fingerprints = Vec::from_iter(site.manifest().packs.iter().map(|pack| &*pack.rules));
    assert_eq!(fingerprints, ["1352402b18027be8", "cd462461383ae94c", "001197883237962b"]);

    let mut site = Site::new("Both");
    let rules = |game| Rules::from_toml(levelwright::preset(game).unwrap()).unwrap();
    let pack = |keys| Pack::from_toml(&format!("levels = '7-'\n{keys}")).unwrap();
    site.add(&Adventure::new(rules("adventure"), 0).unwrap(), &pack("colours.hue = 9")).unwrap();
    site.add(&Tower::new(rules("tower"), 0).unwrap(), &pack("platform.width = 2")).unwrap();
    let fingerprints = Vec::from_iter(site.manifest().packs.iter().map(|pack| &*pack.rules));
    assert_eq!(fingerprints, ["7db9537fa6aab319", "6e8d29524a4a32cc"]);

    let own = "game = 'adventure'
        modes = [{ name = 'quiz', weight = { from = 1, to = 2, levels = '9-20' }, parameters.pet = 'cat' }]";
    let own = Adventure::new(Rules::from_toml(own).unwrap(), 0).unwrap();
    let scoped =
        "mode = 'quiz'\nforce_tier = 'hard'\nmodes = [{ name = 'quiz', parameters.pet = 'dog' }]";
    site.add(&own, &pack(scoped)).unwrap();
    let verified = Vec::from_iter(site.manifest().packs.iter().map(|pack| &pack.verified));
    assert_eq!(
        serde_json::json!(verified),
        serde_json::json!([
            { "stretches": "7-10:9b93c4a4a809e258 11-15:31c9cb22d9559b2f 16-20:549a60495a0e9b98 \
                            21-25:ac6bb2d388bed6c8 26-100:525067e94ae4e40 101-:88ce023289a28753" },
            { "stretches": "7-:8d8b588873ead3b0" },
            { "stretches": "7-9:737f3f1ae074ea8e 10-19:8f7be01eef034446 20-100:32524e37a6126bb3 \
                            101-:20eb8836368e4f9", "new_names": [3602211384_u32] },
        ])
    );
}

#[test]
fn publishing_an_overridden_pack_again_puts_it_back_on_top() {
    let other = SUMS.replace("50", "60");
    assert_eq!(in_force(&site_of(&[SUMS, &other, SUMS]), RULES), [SUMS, &other, SUMS]);
}

#[test]
fn a_pack_that_does_not_load_is_not_added() {
    let mut site = Site::new("Toy");
    assert!(site.add(&toy(RULES, &[]).unwrap(), &Pack::from_toml(GROW_MAZE).unwrap()).is_err());
    assert_eq!(site.manifest().packs, []);
}

#[test]
fn a_pack_is_withdrawn_only_with_those_on_top_of_it() {
    let mut site = site_of(&[ADD_MAZE, SUMS, GROW_MAZE]);
    let [add, grow] = [ADD_MAZE, GROW_MAZE].map(|text| Pack::from_toml(text).unwrap());
    assert!(site.withdraw(&[add.hash()]).unwrap_err().message().contains("on top of"));
    site.withdraw(&[add.hash(), grow.hash()]).unwrap();
    assert_eq!(in_force(&site, RULES), [SUMS]);
    assert!(site.withdraw(&[add.hash()]).unwrap_err().message().contains("has no pack"));
}

#[test]
fn no_changed_byte_of_a_manifest_passes() {
    let key = SecretKey::from_random([1; 32]);
    let mut site = site_of(&[SUMS]);
    let file = site.sign(&key).unwrap();
    let verify = |file: &str| Manifest::verify(file, &key.public_key());
    assert_eq!(verify(&file.replace('\n', "\r\n")).as_ref(), Ok(site.manifest()));
    for at in 0..file.len() {
        let mut changed = file.clone().into_bytes();
        changed[at] ^= 1;
        assert!(verify(str::from_utf8(&changed).unwrap()).is_err(), "byte {at}");
    }
}

#[test]
fn keys_survive_an_editor_and_cannot_be_mixed_up() {
    let key = SecretKey::from_random([1; 32]);
    let (secret, public) = (key.reveal(), key.public_key());
    assert_eq!(format!("\u{feff}{public}\r\n").parse(), Ok(public.clone()));
    assert_eq!(secret.parse::<SecretKey>().unwrap().public_key(), public);
    assert!(public.to_string().parse::<SecretKey>().is_err());
    let shown = format!("{key:?} {}", secret.parse::<PublicKey>().unwrap_err());
    assert!(shown.contains("must not ship") && !shown.contains(&secret[30..]), "{shown}");
}

/// Whether a pack that was published for one adventure applies to another, at all its levels.
fn carries_over(pack: &str, published: &str, updated: &str) -> bool {
    let adventure = |rules: &str| {
        Adventure::new(Rules::from_toml(&format!("game = 'adventure'\n{rules}")).unwrap(), 0)
            .unwrap()
    };
    let mut site = Site::new("Paint");
    site.add(&adventure(published), &Pack::from_toml(pack).unwrap()).unwrap();
    let applied = site.apply(&adventure(updated)).unwrap();
    Vec::from_iter(applied.rules().packs().iter().flat_map(Pack::texts_in_force)) == [pack]
}

#[test]
fn a_forced_level_of_another_mode_does_not_tie_a_pack_to_that_mode() {
    let pack = "levels = '1-60'\nmode = 'mix'\nmix.easy.pass_score = 70";
    let forced = "[[revisions]]\nlevels = 6\nforce_mode = 'match'";
    assert!(carries_over(pack, forced, &format!("match.easy.pass_score = 71\n{forced}")));
}

#[test]
fn a_change_to_a_one_in_a_million_branch_is_noticed_where_it_can_come_up() {
    let rare = [
        "modes = [{ name = 'quiz' }, { name = 'boss', unlock = 50, weight = 1e-6, extra_coins = N }]",
        "modes = [{ name = 'quiz', variants = [{ name = 'gold', unlock = 50, chance = 1e-6, extra_coins = N }] }]",
        "modes = [{ name = 'quiz' }]\ntiers = [{ name = 'calm' }, { name = 'wild', unlock = 50, weight = 1e-6, coins = N }]",
        "modes = [{ name = 'quiz' }, { name = 'boss', weight = { from = 0, to = 1e-6, levels = '50-51' }, extra_coins = N }]",
    ];
    for rules in rare {
        let carries_over = |levels: &str, coins: &str| {
            let pack =
                format!("levels = '{levels}'\nmodes = [{{ name = 'quiz', parameters.lives = 2 }}]");
            carries_over(&pack, &rules.replace('N', "1"), &rules.replace('N', coins))
        };
        let found =
            [carries_over("1-51", "1"), carries_over("1-50", "2"), carries_over("1-51", "2")];
        assert_eq!(found, [true, true, false], "{rules}");
    }
}

#[test]
fn a_rare_mode_ties_a_pack_only_by_the_values_that_the_pack_leaves_it() {
    let rules = |lives: u8, coins: u8| {
        format!(
            "modes = [{{ name = 'quiz' }}, {{ name = 'boss', weight = 1e-6, parameters.lives = {lives}, extra_coins = {coins} }}]"
        )
    };
    let pack = "levels = '1-60'\nmode = 'boss'\nmodes = [{ name = 'boss', parameters.lives = 9 }]";
    assert!(carries_over(pack, &rules(1, 1), &rules(2, 1)));
    assert!(!carries_over(pack, &rules(1, 1), &rules(1, 2)));
}

#[test]
fn an_update_to_what_a_pack_can_never_meet_keeps_it() {
    let retired = "tiers = [{ name = 'easy', weight = { from = 1, to = 0, levels = '100-200' } }, { name = 'hard' }]
                   modes = [{ name = 'mix' }, { name = 'late', unlock = 500, extra_coins = N }]";
    let rare =
        "modes = [{ name = 'mix' }, { name = 'boss', weight = 1e-6 }]\nmix.hard.pass_score = 8N";
    let tutorial = "[[revisions]]\nlevels = '1-10'\nforce_mode = 'tutorial'
                    modes = [{ name = 'tutorial', weight = 0, parameters.hints = N }]";
    for (rules, scope) in
        [(retired, "tier = 'easy'"), (rare, "mode = 'boss'"), (tutorial, "tier = 'hard'")]
    {
        let [published, updated] = ["7", "8"].map(|digit| rules.replace('N', digit));
        let pack = |scope| format!("levels = '1-1000'\n{scope}\ncolours.chroma = 0.1");
        assert!(carries_over(&pack(scope), &published, &updated), "{rules}");
        assert!(!carries_over(&pack(""), &published, &updated), "{rules}");
    }
}

#[test]
fn an_unlock_that_moves_by_one_level_is_noticed() {
    let rules =
        |unlock| format!("modes = [{{ name = 'mix' }}, {{ name = 'late', unlock = {unlock} }}]");
    let pack = "levels = '1-'\ncolours.chroma = 0.1";
    assert!(carries_over(pack, &rules(70_000), &rules(70_000)));
    assert!(!carries_over(pack, &rules(70_000), &rules(70_001)));
}
