//! A cleared level stays the level that the player cleared.

use levelwright::adventure::{Adventure, Progress};
use levelwright::colour::Vision;
use levelwright::updates::Save;
use levelwright::{Draws, ErrorKind, LAST_LEVEL, Pack, Rules, Seed};

use crate::{clear_next, game, pack, passed, reloaded};

#[test]
fn cleared_levels_outlive_any_mix_of_packs_withdrawals_app_updates_and_seeds() {
    let (mut save, mut packs, mut cleared) = (Save::new(), Vec::new(), Vec::new());
    for update in 1..=60 {
        let draws = Draws::new(Seed::from(1), update);
        let first = save.progress().current_level() + draws.named("first").below(9);
        packs.push(pack(&format!("{first}-{}", first + draws.named("last").below(40)), update));
        if draws.named("withdraw").chance(300_000) {
            packs.remove(draws.named("which").below(packs.len() as u64) as usize);
        }
        let current = game(update / 7, &packs).with_seed(update / 25);
        save.add_seed(Save::CAMPAIGN, current.seed()).unwrap();
        for _ in 0..draws.named("levels").below(8) {
            cleared.push(clear_next(&mut save, &current));
        }
        save = reloaded(&save);
    }
    let latest = game(99, &[]);
    for level in &cleared {
        assert_eq!(save.level(&latest, level.level).as_ref(), Ok(level));
        assert_ne!(latest.level(level.level).as_ref(), Ok(level));
    }
    let next = save.progress().current_level();
    assert_eq!(save.level(&latest, next), latest.level(next));
}

#[test]
fn a_round_in_progress_keeps_its_content_and_its_replay_pays_half_of_that() {
    let (mut save, old, new) = (Save::new(), game(10, &[]), game(10, &[pack("1-", 500)]));
    let first_try = save.start(&old, 1, Vision::Normal).unwrap();
    assert_eq!(save.settle(&mut passed(first_try.retry())).unwrap().coins, 10);
    let mut replay = passed(save.start(&new, 1, Vision::Normal).unwrap());
    assert_eq!(replay.level(), first_try.level());
    assert_eq!(save.settle(&mut replay).unwrap().coins, 5);
    assert!(save.settle(&mut replay).is_err());
    assert_eq!(save.start(&new, 3, Vision::Normal).unwrap_err().kind(), ErrorKind::Level);
}

#[test]
fn existing_progress_is_pinned_to_the_content_of_the_day_and_keeps_only_the_packs_it_needs() {
    let then = game(10, &[pack("40-50", 111), pack("45-", 222), pack("9000000-", 333)]);
    let progress = Progress::from_parts(5_000_000, u64::MAX, [(3, 70), (4, 0), (42, 99)]).unwrap();
    let mut save = Save::from_progress(progress, &then);
    save.data = "{\"hat\": \"</script>\\n\u{1f3a9}\"}".into();
    let save = reloaded(&save);
    for level in [1, 39, 40, 44, 45, 50, 51, 4_999_999] {
        assert_eq!(save.level(&game(11, &[]), level), then.level(level));
    }
    let text = save.to_json().unwrap();
    assert!(text.contains("coins = 222") && !text.contains("coins = 333"));

    let finished = Progress::from_parts(LAST_LEVEL + 1, 0, []).unwrap();
    let finished = reloaded(&Save::from_progress(finished, &then));
    assert_eq!(finished.level(&game(11, &[]), LAST_LEVEL), then.level(LAST_LEVEL));
}

#[test]
fn a_save_grows_with_its_levels_and_not_with_the_square_of_its_updates() {
    let (mut save, mut packs) = (Save::new(), Vec::new());
    for update in 1..=100 {
        packs.push(pack("1-", update));
        let current = game(update, &packs);
        (0..100).for_each(|_| _ = clear_next(&mut save, &current));
    }
    let mut stored: serde_json::Value = save.to_json().unwrap().parse().unwrap();
    assert_eq!(
        stored["save"]["history"]["tracks"][0][1]["cleared"][99]["packs"].to_string(),
        "[[0,99]]"
    );
    for kept in ["rules", "packs"] {
        assert_eq!(stored["save"]["history"][kept].take().as_array().unwrap().len(), 100);
    }
    assert!(stored.to_string().len() < 90_000);
}

#[test]
fn a_save_holds_none_of_the_designers_comments() {
    let rules =
        "\u{feff}# Secret plans.\r\ngame = 'adventure' # secret\r\n  # secret\r\nmodes = [ # secret
        { name = 'level #1', parameters.line = \"\"\"a\n# b\"\"\" },\n] # secret";
    let pack = Pack::from_toml("levels = 2 # secret\n# secret\nforce_tier = 'hard'").unwrap();
    let current =
        Adventure::new(Rules::from_toml(rules).unwrap().with_packs([pack]).unwrap(), 0).unwrap();
    let mut save = Save::new();
    let cleared = [(); 3].map(|()| clear_next(&mut save, &current));
    assert!(!save.to_json().unwrap().to_lowercase().contains("secret"));
    for level in cleared {
        assert_eq!(reloaded(&save).level(&game(1, &[]), level.level), Ok(level));
    }
}

#[test]
fn a_paced_level_under_a_repeating_pack_is_replayed_as_it_was_cleared() {
    let rules = "game = 'adventure'\ngenerator = 2\npacing.max_repeats = 2\nmodes = [{ name = 'a' }, { name = 'b' }, { name = 'c', weight = { from = 1, to = 2, levels = '1-7', repeat = true } }]";
    let pack = Pack::from_toml(
        "levels = ['4-20', '27-']\nevery = 3\nmodes = [{ name = 'a', weight = 50 }]",
    )
    .unwrap();
    let rules = Rules::from_toml(rules).unwrap();
    let packed = Adventure::new(rules.with_packs([pack]).unwrap(), 0).unwrap();
    let progress = Progress::from_parts(61, 0, []).unwrap();
    let save = reloaded(&Save::from_progress(progress, &packed));
    let updated = Adventure::new(Rules::from_toml("game = 'adventure'").unwrap(), 0).unwrap();
    assert!((1..=60).all(|level| save.level(&updated, level) == packed.level(level)));
}
