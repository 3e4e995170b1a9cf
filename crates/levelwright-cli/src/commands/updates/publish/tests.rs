use std::fs;

use clap::{Args, FromArgMatches};
use levelwright::updates::SecretKey;
use levelwright::{Fault, Pin, Place, RulesHash};

use super::*;

/// Its generator is wrong at one level, as no built-in game's is known to be.
#[derive(serde::Deserialize)]
struct Faulty {
    broken_level: u64,
}

impl Game for Faulty {
    const NAME: &'static str = "faulty";
    type Rules = Self;
    type Content = bool;

    fn prepare(rules: Self) -> levelwright::Result<Self> {
        Ok(rules)
    }

    fn rules_hash(&self, _: Place) -> RulesHash {
        RulesHash::of(&self.broken_level)
    }

    fn generate(&self, place: Place) -> bool {
        place.level == self.broken_level
    }

    fn verify(&self, place: Place, &broken: &bool) -> Vec<Fault> {
        Vec::from_iter(broken.then(|| Fault::new(place, "exit", "is walled in")))
    }

    fn pin(&broken: &bool, pin: &mut Pin) {
        pin.integer(broken.into());
    }
}

#[test]
fn a_pack_with_one_level_that_fails_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    fs::write(path("key"), SecretKey::from_random([1; 32]).reveal()).unwrap();
    let rules = Rules::from_toml("game = 'faulty'\nbroken_level = 0").unwrap();
    let base = Generator::<Faulty>::new(rules, 0).unwrap();
    let publish = |broken_level: u64| {
        fs::write(path("pack"), format!("levels = '1-60'\nbroken_level = {broken_level}")).unwrap();
        let words = ["publish", "-", &path("pack"), "--key", &path("key"), "--site", &path("site")];
        let matches = Publish::augment_args(clap::Command::new("publish")).get_matches_from(words);
        Publish::from_arg_matches(&matches).unwrap().publish(&base, |_, _| None)
    };

    assert!(matches!(publish(60), Err(Failure::Check(_))));
    assert!(!fs::exists(path("site")).unwrap());
    assert!(publish(61).is_ok());
    assert!(fs::exists(path("site/manifest.json")).unwrap());
}

#[test]
fn the_sample_has_every_early_level_and_reaches_the_last() {
    for (levels, count) in [("7", 1), ("5-100004", 100_000), ("1-100003", 100_003), ("9-", 110_000)]
    {
        let levels: LevelRange = levels.parse().unwrap();
        let sample =
            Vec::from_iter(sample(&Pack::from_toml(&format!("levels = '{levels}'")).unwrap()));
        assert!(sample.is_sorted_by(|a, b| a < b));
        assert_eq!(
            (sample.len(), sample[0], sample[count - 1]),
            (count, levels.first(), levels.last())
        );
    }
}

#[test]
fn the_sample_of_a_repeating_pack_keeps_to_its_beat() {
    let pack = Pack::from_toml("levels = ['3-25', '1000-']\nevery = 10").unwrap();
    let sample = Vec::from_iter(sample(&pack));
    assert_eq!(sample[..5], [3, 13, 23, 1000, 1010]);
    assert!(sample[3..].iter().all(|level| level % 10 == 0));
    assert_eq!((sample.len(), sample[109_999]), (110_000, levelwright::LAST_LEVEL));
}
