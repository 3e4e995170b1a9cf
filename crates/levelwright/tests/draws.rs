//! Addressed draws, seeds and tunable numbers.

use std::collections::BTreeMap;

use levelwright::{Curve, Draws, LevelRange, Seed, Tunable, splitmix64};

fn many() -> impl Iterator<Item = Draws> {
    (0..60_000).map(|index| Draws::new(Seed::from(1), 1).named("test").at(index))
}

#[track_caller]
fn assert_shares<T: Ord>(values: impl Iterator<Item = T>, expected: &[f64]) {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0.0) += 1.0 / 60_000.0);
    let shares: Vec<f64> = counts.into_values().collect();
    assert_eq!(shares.len(), expected.len());
    assert!(shares.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.01), "{shares:?}");
}

#[test]
fn seed_zero_is_the_bare_mixer_and_a_name_is_its_fnv_hash() {
    let draws = Draws::new(Seed::from(0), 42);
    assert_eq!(draws.offset(100).bits(), splitmix64(142));
    assert_eq!(draws.named("a"), draws.offset(0xaf63_dc4c_8601_ec8c));
}

#[test]
fn no_seed_is_a_shifted_copy_of_another() {
    let values = (0..200).flat_map(|seed| {
        (1..=200).map(move |level| Draws::new(Seed::from(seed), level).named("x").bits())
    });
    assert_eq!(values.collect::<std::collections::BTreeSet<_>>().len(), 40_000);
}

#[test]
fn ranges_weights_and_shuffles_are_fair() {
    assert_shares(many().map(|draws| draws.integer(-1..=2)), &[0.25; 4]);
    assert_shares(many().map(|draws| draws.integer(i64::MIN..=i64::MAX) < 0), &[0.5; 2]);
    assert_shares(many().map(|draws| draws.weighted([1, 0, 3])), &[0.25, 0.75]);
    let shuffled = |draws: Draws| {
        let mut items = [1, 2, 3];
        draws.shuffle(&mut items);
        items
    };
    assert_shares(many().map(shuffled), &[1.0 / 6.0; 6]);
    assert!(
        many().all(|draws| draws.weighted([0, 0]).is_none() && draws.pick::<u8>(&[]).is_none())
    );
}

#[test]
fn text_that_reads_as_an_integer_is_that_integer() {
    for text in ["18446744073709551615", "-1", " -1 "] {
        assert_eq!(Seed::from(text).bits(), u64::MAX);
    }
    assert_ne!(Seed::from("18446744073709551616"), Seed::from(0));
    assert_eq!(
        serde_json::to_string(&Seed::from((1_u64 << 53) + 1)).unwrap(),
        "\"9007199254740993\""
    );
}

#[test]
fn a_curve_moves_between_its_levels_and_holds_outside_them() {
    let dial = Tunable::from(Curve::new(88.0, 65.0, 11..=71)).dial("x", 0.0..=100.0, 10.0).unwrap();
    assert_eq!(
        [1, 11, 41, 71, 1_000_000_000_000].map(|level| *dial.at(level).start()),
        [880, 880, 765, 650, 650]
    );
}

#[test]
fn curves_that_cross_are_a_reversed_range() {
    let error =
        Tunable::range(Curve::new(1.0, 9.0, 1..=50), 5.0).dial("x", 0.0..=10.0, 1.0).unwrap_err();
    assert_eq!(error.message(), "`x` is reversed: at level 50, min is 9 and max is 5");
}

#[test]
fn ranges_of_levels_parse_as_people_type_them() {
    let parse = |text: &str| text.parse::<LevelRange>().map(|range| range.to_string()).ok();
    for (typed, clean) in
        [("42", "42"), (" 1 - 20 ", "1-20"), ("501-", "501-"), ("1–1_000", "1-1000")]
    {
        assert_eq!(parse(typed).as_deref(), Some(clean));
    }
    assert_eq!(["", "0", "9-3", "-5", "1-2-3", "1000000000001"].map(parse), [const { None }; 6]);
}
