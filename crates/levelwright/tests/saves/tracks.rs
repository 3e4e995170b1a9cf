//! Campaigns, events and days are kept apart, and share one purse.

use levelwright::ErrorKind;
use levelwright::adventure::{Date, Reward};
use levelwright::colour::Vision::Normal;
use levelwright::updates::Save;

use crate::{clear, clear_day, clear_next, date, game, passed, reloaded};

#[test]
fn an_event_has_its_own_levels_and_content_and_pays_into_the_one_purse() {
    let (mut save, campaign, event) = (Save::new(), game(10, &[]), game(30, &[]).with_seed("fair"));
    clear_next(&mut save, &campaign);
    (1..=2).for_each(|level| assert!(clear(&mut save, "fair", &event, level).advanced));
    let save = reloaded(&save);
    assert_eq!((save.progress().current_level(), save.progress().coins()), (2, 70));
    assert_eq!(save.track("fair").unwrap().current_level(), 3);
    assert_eq!(save.level_on("fair", &campaign, 1), event.level(1));
    assert_eq!(save.level(&event, 1), campaign.level(1));
    assert_eq!(save.start_on("fair", &event, 4, Normal).unwrap_err().kind(), ErrorKind::Level);
    assert_eq!(Vec::from_iter(save.track_names()), ["campaign", "fair"]);
}

#[test]
fn a_round_of_another_seed_cannot_advance_a_track_until_that_seed_is_added() {
    let (mut save, campaign, daily) = (Save::new(), game(10, &[]), game(10, &[]).with_seed(9));
    let mut early = passed(save.start(&daily, 1, Normal).unwrap());
    clear_next(&mut save, &campaign);
    let before = save.clone();
    for error in [save.start(&daily, 2, Normal).unwrap_err(), save.settle(&mut early).unwrap_err()]
    {
        assert!(error.message().contains("name another track"), "{error}");
    }
    assert_eq!(save, before);
    assert_eq!(save.start(&daily, 1, Normal).unwrap().level(), &campaign.level(1).unwrap());

    save.add_seed(Save::CAMPAIGN, 9).unwrap();
    assert_eq!(clear_next(&mut reloaded(&save), &daily).seed, daily.seed());
    let mut unplayed = Save::new();
    unplayed.add_seed(Save::CAMPAIGN, 0).unwrap();
    assert!(reloaded(&unplayed).start(&daily, 1, Normal).is_err());
}

#[test]
fn a_track_is_of_one_kind() {
    let (mut save, game, day) = (Save::new(), game(10, &[]), date("2027-01-01"));
    let mut as_level = passed(save.start_on("daily", &game, 1, Normal).unwrap());
    let mut as_day = passed(save.start_day("fair", &game, day, Normal).unwrap());
    clear_day(&mut save, &game, day);
    clear(&mut save, "fair", &game, 1);
    let before = save.clone();
    for (error, expected) in [
        (save.start_on("daily", &game, 1, Normal).err(), "is a daily track"),
        (save.settle(&mut as_level).err(), "is a daily track"),
        (save.skip_on("daily", 1, 0).err(), "is a daily track"),
        (save.add_seed("daily", 1).err(), "is a daily track"),
        (save.start_day("campaign", &game, day, Normal).err(), "is a track of levels"),
        (save.settle(&mut as_day).err(), "is a track of levels"),
    ] {
        assert!(error.unwrap().message().contains(expected));
    }
    assert_eq!(save, before);
}

#[test]
fn a_day_counts_for_itself_pays_in_full_once_and_keeps_a_streak() {
    let (mut save, game) = (Save::new(), game(10, &[]));
    let before_midnight = save.start_day("daily", &game, date("2028-02-29"), Normal).unwrap();
    assert_eq!(before_midnight.level(), &game.level(date("2028-02-29").level()).unwrap());
    for (seed, day) in (1..).zip(["2028-03-01", "2028-02-28", "2028-03-03"]) {
        assert_eq!(clear_day(&mut save, &game.with_seed(seed), date(day)).coins, 10);
    }
    assert_eq!(save.daily("daily").unwrap().longest_streak(), 1);
    let mut late = passed(before_midnight.retry());
    assert_eq!((late.track(), late.date()), ("daily", Some(date("2028-02-29"))));
    assert!(save.settle(&mut late).unwrap().advanced);
    assert_eq!(clear_day(&mut save, &game, date("2028-03-01")).coins, 5);

    let save = reloaded(&save);
    let days = save.daily("daily").unwrap();
    let streaks = ["02-27", "02-29", "03-01", "03-02", "03-03", "03-04", "03-05"]
        .map(|today| days.streak(date(&format!("2028-{today}"))));
    assert_eq!((streaks, days.longest_streak()), ([0, 2, 3, 3, 1, 1, 0], 3));
    let dates = ["2028-02-28", "2028-02-29", "2028-03-01", "2028-03-03"].map(date);
    assert_eq!(Vec::from_iter(days.cleared_dates()), dates);
    assert_eq!(save.day_on("daily", &game, dates[0]).unwrap().seed.bits(), 2);
    assert_eq!((save.progress().current_level(), days.streak(date("0001-01-01"))), (1, 0));
}

#[test]
fn every_day_is_a_level_and_level_1_is_a_monday() {
    assert_eq!((date("0001-01-01").level(), date("2027-01-04").level() % 7), (1, 1));
    let mut level = 0;
    for (year, month) in (1..=9999).flat_map(|year| (1..=12).map(move |month| (year, month))) {
        let days = Vec::from_iter((1..=31).filter_map(|day| Date::new(year, month, day).ok()));
        assert_eq!(Date::of_level(level + 1).as_ref(), days.first());
        level += days.len() as u64;
        assert_eq!(Date::of_level(level).as_ref(), days.last());
    }
    assert_eq!([0, level + 1, u64::MAX].map(Date::of_level), [None; 3]);
}

#[test]
fn a_skipped_level_opens_the_next_and_pays_in_full_when_it_is_cleared() {
    let (mut save, old, new) = (Save::new(), game(10, &[]), game(20, &[]));
    clear_next(&mut save, &old);
    let before = save.clone();
    assert!(save.skip(2, 11).is_err() && save.skip(1, 0).is_err() && save.skip(3, 0).is_err());
    assert_eq!(save, before);
    save.skip(2, 4).unwrap();
    clear_next(&mut save, &old);
    let mut save = reloaded(&save);
    let track = save.progress().track();
    assert!(track.is_skipped(2) && !track.is_cleared(2) && !track.is_skipped(4));
    assert_eq!((track.current_level(), track.cleared_count(), save.coins()), (4, 2, 16));

    let reward = clear(&mut save, Save::CAMPAIGN, &new, 2);
    assert_eq!(reward, Reward { coins: 20, advanced: false, new_best: true });
    assert_eq!(
        [1, 2, 3].map(|level| reloaded(&save).level(&old, level).unwrap().coins),
        [10, 20, 10]
    );
    assert!(!save.progress().track().is_skipped(2));
}

#[test]
fn an_id_is_granted_and_bought_once() {
    let mut save = Save::new();
    assert_eq!([save.grant("advert 1", 30), save.grant("advert 1", 99)], [Ok(true), Ok(false)]);
    assert_eq!([save.buy("hat", 20), save.buy("hat", 20)], [Ok(true), Ok(false)]);
    assert_eq!(save.buy("crown", 11).unwrap_err().kind(), ErrorKind::Argument);
    (0..3).for_each(|_| save.spend(2).unwrap());
    let save = reloaded(&save);
    assert_eq!((save.progress().coins(), Vec::from_iter(save.purchases())), (4, vec!["hat"]));
}
