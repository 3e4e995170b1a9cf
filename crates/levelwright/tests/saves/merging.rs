//! What a merge does in each case that the docs name.

use levelwright::adventure::Progress;
use levelwright::colour::Vision::Normal;
use levelwright::updates::Save;

use crate::{clear, clear_day, clear_next, date, game, merged, pack, reloaded};

fn with_balance(current_level: u64, coins: u64) -> Save {
    Save::from_progress(Progress::from_parts(current_level, coins, []).unwrap(), &game(10, &[]))
}

#[test]
fn an_overspend_is_a_debt_that_later_earnings_pay_off() {
    let [mut phone, mut tablet] = [(); 2].map(|()| with_balance(3, 20));
    phone.buy("hat", 20).and(tablet.buy("scarf", 15)).unwrap();
    let mut save = reloaded(&merged(&phone, &tablet));
    assert_eq!(Vec::from_iter(save.purchases()), ["hat", "scarf"]);
    assert!(save.spend(1).is_err());
    for expected in [(0, 15), (0, 5), (5, 0)] {
        assert_eq!((save.progress().coins(), save.debt()), expected);
        clear_next(&mut save, &game(10, &[]));
    }
}

#[test]
fn spends_without_ids_count_once_if_they_are_shared_and_twice_if_they_differ() {
    let mut shared = with_balance(3, 100);
    shared.spend(10).unwrap();
    let after = |data: &str, coins| {
        let mut save = reloaded(&shared);
        save.data = data.into();
        save.spend(coins).map(|()| save).unwrap()
    };
    assert_eq!(merged(&after("hat", 10), &shared).coins(), 80);
    assert_eq!(merged(&after("hat", 10), &after("hat", 10)).coins(), 80);
    assert_eq!(merged(&after("hat", 10), &after("cap", 10)).coins(), 70);
    assert_eq!(merged(&after("", 10), &after("", 5)).coins(), 75);

    // Equal balances that were earned in different ways are different states.
    let [one, other] = ["fair", "circus"].map(|track| {
        let mut save = shared.clone();
        clear(&mut save, track, &game(10, &[]), 1);
        save.spend(1).map(|()| save).unwrap()
    });
    assert_eq!(merged(&one, &other).coins(), 108);
}

#[test]
fn balances_without_a_ledger_merge_by_the_larger_and_no_level_is_paid_twice() {
    assert_eq!(merged(&with_balance(5, 70), &with_balance(9, 30)).coins(), 70);
    let mut played_on = with_balance(5, 70);
    (0..6).for_each(|_| _ = clear_next(&mut played_on, &game(10, &[])));
    // Levels 5 to 8 are in the other balance already, so only 9 and 10 add to it.
    assert_eq!(merged(&played_on, &with_balance(9, 200)).coins(), 220);
    assert_eq!(merged(&played_on, &with_balance(9, 30)).coins(), 130);

    let released = Save::from_json(include_str!("../commented_save.json")).unwrap();
    let mut new_device = Save::new();
    (0..3).for_each(|_| _ = clear_next(&mut new_device, &game(7, &[])));
    assert_eq!(reloaded(&merged(&released, &new_device)).coins(), 14 + 7);
}

#[test]
fn a_level_that_both_cleared_keeps_one_of_the_two_contents_and_both_seeds_stay_open() {
    let games = [game(10, &[pack("2-", 1)]), game(11, &[]).with_seed(5)];
    let [mut phone, mut tablet] = [Save::new(), Save::new()];
    (0..3).for_each(|_| _ = clear_next(&mut phone, &games[0]));
    (0..2).for_each(|_| _ = clear_next(&mut tablet, &games[1]));
    let save = reloaded(&merged(&phone, &tablet));
    assert_eq!(save.level(&game(99, &[]), 2), games[1].level(2));
    assert_eq!(save.level(&game(99, &[]), 3), games[0].level(3));
    assert!(games.iter().all(|game| save.start(game, 4, Normal).is_ok()));
}

#[test]
fn data_goes_through_the_caller_only_if_it_differs() {
    let (mut save, mut other) = (Save::new(), Save::new());
    (save.data, other.data) = ("hat".into(), "cap".into());
    save.merge(&other, |ours, theirs| format!("{ours} {theirs}")).unwrap();
    save.merge(&save.clone(), |_, _| "asked".into()).unwrap();
    assert_eq!(save.data, "hat cap");
}

#[test]
fn tracks_of_different_kinds_do_not_merge_and_nothing_changes() {
    let (mut save, mut other, game) = (Save::new(), Save::new(), game(10, &[]));
    clear_day(&mut save, &game, date("2027-01-01"));
    clear(&mut other, "daily", &game, 1);
    clear_next(&mut other, &game);
    let before = save.clone();
    let error = save.merge(&other, |ours, _| ours.into()).unwrap_err();
    assert!(error.message().contains("`daily` is daily in one save"), "{error}");
    assert_eq!(save, before);
}
