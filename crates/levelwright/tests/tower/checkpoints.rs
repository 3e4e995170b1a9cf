use levelwright::tower::{Checkpoint, Climb, Input, Steer, Tower};
use levelwright::{ErrorKind, LAST_LEVEL};

use crate::tower;

const RICH: [&str; 2] = ["spawn.pickup_chance = 1", "generator = 2\nspawn.pickup_chance = 1"];

/// Follows the proof from the start of a climb, for as long as a condition holds.
fn climb_while(tower: &Tower, mut climb: Climb, goes_on: impl Fn(&Climb) -> bool) -> Climb {
    let mut proof = tower.proof(climb.state().level).unwrap();
    while goes_on(&climb) {
        assert_eq!(climb.step(proof.next().unwrap()).ended, None);
    }
    climb
}

/// A climb from level 1 that has taken five pickups of level 3.
fn well_into_level_3(tower: &Tower) -> Climb {
    climb_while(tower, tower.climb(1).unwrap(), |climb| {
        let checkpoint = climb.checkpoint();
        checkpoint.level < 3 || checkpoint.taken.len() < 5
    })
}

#[test]
fn a_resumed_climb_starts_on_the_entry_with_all_that_it_had() {
    for tower in RICH.map(tower) {
        let climb = well_into_level_3(&tower);
        let stored = Checkpoint::from_json(&climb.checkpoint().to_json()).unwrap();
        let resumed = tower.resume_climb(&stored).unwrap();
        let [before, after] = [climb.state(), resumed.state()];
        assert_eq!(
            (after.level, after.score, after.pickups, after.height),
            (3, before.score, before.pickups, before.height)
        );
        assert_eq!((after.x, after.y, after.tick), (tower.level(3).unwrap().entry.x, 0.0, 0));
        let floor = tower.level(1).unwrap().height + tower.level(2).unwrap().height;
        assert!((after.origin - floor).abs() < 1e-9);
        assert_eq!(resumed.checkpoint(), stored);
    }
}

#[test]
fn the_same_climb_again_pays_nothing_and_more_of_it_does() {
    for tower in RICH.map(tower) {
        let until = |climb, tick| climb_while(&tower, climb, |it| it.state().tick < tick);
        let first = until(tower.climb(3).unwrap(), 600);
        let checkpoint = first.checkpoint();
        assert!(checkpoint.level == 3 && checkpoint.pickups > 2);
        let resume = || tower.resume_climb(&checkpoint).unwrap();
        assert_eq!(until(resume(), 600).checkpoint(), checkpoint);

        let unbroken = until(tower.climb(3).unwrap(), 9_000).checkpoint();
        assert!(unbroken.level > 4 && unbroken.taken.iter().all(|it| it.0 >= unbroken.level));
        assert_eq!(until(resume(), 9_000).checkpoint(), unbroken);
    }
}

#[test]
fn a_run_that_has_ended_goes_on() {
    let tower = tower(RICH[1]);
    let mut climb = well_into_level_3(&tower);
    let swerve = |tick| Input { steer: Steer::Left, swap: tick % 50 == 0, ..Input::default() };
    assert!((0..100_000).any(|tick| climb.step(swerve(tick)).ended.is_some()));
    let resumed = tower.resume_climb(&climb.checkpoint()).unwrap().state();
    assert_eq!((resumed.ended, resumed.score), (None, climb.state().score));
}

#[test]
fn a_climb_goes_on_as_a_stream_and_a_stream_as_a_climb() {
    for tower in RICH.map(tower) {
        let checkpoint = well_into_level_3(&tower).checkpoint();
        let (mut stream, mut y, mut left) = (tower.resume_stream(&checkpoint).unwrap(), 0.0, 0);
        assert_eq!(stream.checkpoint().taken, checkpoint.taken);
        while stream.level() < 4 {
            let change = stream.advance(y).unwrap();
            y += 1.0 - change.shift;
            left += change.pickups.iter().filter(|it| it.level == 3).count();
        }
        assert_eq!(left + checkpoint.taken.len(), tower.level(3).unwrap().pickups.len());
        let resumed = tower.resume_climb(&stream.checkpoint()).unwrap();
        assert_eq!(resumed.scene(), tower.climb(4).unwrap().scene());
    }
}

#[test]
fn a_run_above_the_last_level_goes_on_from_the_last() {
    let tower = tower("");
    let mut stream = tower.stream(LAST_LEVEL).unwrap();
    stream.advance(500.0).unwrap();
    let climb = tower.climb(LAST_LEVEL).unwrap();
    let climb = climb_while(&tower, climb, |it| it.state().level == LAST_LEVEL);
    for checkpoint in [stream.checkpoint(), climb.checkpoint()] {
        assert_eq!(tower.resume_climb(&checkpoint).unwrap().state().level, LAST_LEVEL);
    }
}

#[test]
fn nonsense_is_refused_by_name() {
    let tower = tower("");
    for (text, words) in [
        ("", "not a checkpoint"),
        ("{}", "missing field `level`"),
        (r#"{"level": 0}"#, "no level 0"),
        (r#"{"level": 2, "pickups": -1}"#, "not a checkpoint"),
        (r#"{"level": 2, "score": -9223372036854775808}"#, "`score` is"),
        (r#"{"level": 2, "height": -1}"#, "`height` is -1"),
        (r#"{"level": 2, "height": 1e300, "floor": 1e300}"#, "`height` is 1e300"),
        (r#"{"level": 2, "height": 1e12}"#, "a million jumps"),
        (r#"{"level": 2, "height": 5, "floor": 6}"#, "`floor` is 6"),
        (r#"{"level": 2, "taken": [[1, 0]]}"#, "a pickup of level 1"),
        (r#"{"format": 2, "level": "two"}"#, "update Levelwright"),
    ] {
        let read = Checkpoint::from_json(text);
        let as_climb = read.clone().and_then(|it| tower.resume_climb(&it)).unwrap_err();
        assert!(as_climb.message().contains(words), "{text}: {as_climb}");
        assert_eq!(read.and_then(|it| tower.resume_stream(&it)).unwrap_err(), as_climb);
    }
    let mut checkpoint = Checkpoint::at(1);
    checkpoint.height = f64::NAN;
    assert_eq!(tower.resume_climb(&checkpoint).unwrap_err().kind(), ErrorKind::Argument);
}
