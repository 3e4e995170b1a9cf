use levelwright::tower::{Input, Recording, Steer, Steering, Tower};
use serde_json::Value;

use crate::tower;

const ANALOGUE: &str = "generator = 2\nphysics.steering = 'analogue'";

fn tilt(tilt: i32) -> Input {
    Input { tilt, ..Input::default() }
}

fn record(tower: &Tower, inputs: &[Input]) -> Value {
    let recording = tower.record("1".parse().unwrap(), inputs.iter().copied()).unwrap();
    assert_eq!(Recording::from_json(&recording.to_json()).unwrap(), recording);
    recording.to_json().parse().unwrap()
}

#[test]
fn a_tilt_is_a_number_before_its_direction_and_makes_the_format_2() {
    let key = Input { steer: Steer::Right, ..Input::default() };
    let pressed = Input { jump: true, swap: true, ..tilt(100) };
    let json = record(&tower(ANALOGUE), &[tilt(-35), tilt(-35), key, tilt(0), pressed, tilt(1)]);
    assert_eq!(json["inputs"], "35L2 R1 N1 100RJS1 1R1");
    assert_eq!(json["format"], 2);
}

#[test]
fn a_recording_with_no_tilt_that_counts_keeps_format_1() {
    let key = Input { steer: Steer::Left, ..Input::default() };
    let json = record(&tower(ANALOGUE), &[key, Input { tilt: 60, ..key }, tilt(0)]);
    assert_eq!(json["inputs"], "L2 N1");
    assert_eq!(json["format"], 1);
}

#[test]
fn a_released_recording_is_written_again_byte_for_byte() {
    let released = include_str!("../../../../conformance/samples/recording.json");
    assert_eq!(Recording::from_json(released).unwrap().to_json(), released.trim_end());
}

#[test]
fn any_tilt_with_any_key_replays_as_it_played() {
    let tilts = [i32::MIN, -101, -100, -37, -1, 0, 1, 64, 100, 101, i32::MAX];
    let accelerating = format!("{ANALOGUE}\nphysics.run_acceleration = 200");
    for tower in ["", "generator = 2", ANALOGUE, &accelerating].map(tower) {
        for steer in [Steer::Left, Steer::None, Steer::Right] {
            let mut climb = tower.climb(1).unwrap();
            let mut inputs = Vec::new();
            for tilt in tilts {
                inputs.push(Input { steer, tilt, ..Input::default() });
                assert_eq!(climb.step(inputs[inputs.len() - 1]).ended, None);
                let recording = Recording::from_json(&record(&tower, &inputs).to_string()).unwrap();
                assert_eq!(tower.replay(&recording).unwrap().state, climb.state());
            }
        }
    }
}

#[test]
fn a_tilt_that_makes_no_sense_is_refused() {
    let read = |format: u32, inputs: &str| {
        let mut json = record(&tower(""), &[]);
        (json["format"], json["inputs"]) = (format.into(), inputs.into());
        Recording::from_json(&json.to_string())
    };
    for word in ["101L1", "0R1", "50N1", "50J1", "50L", "-50L1", "5L5L5", "99999999999L1", "5é1"] {
        let error = read(2, &format!("R1 {word}")).unwrap_err();
        assert!(error.message().contains("input 2") && error.message().contains("35L8"), "{error}");
    }
    assert!(read(1, "50L1").unwrap_err().message().contains("needs format 2"));
    // A bare number has always been so many ticks of nothing.
    assert_eq!(read(1, "50").unwrap(), read(2, "n50").unwrap());
}

#[test]
fn a_tower_gives_the_movement_of_its_levels() {
    let (older, newer) = (tower(""), tower(ANALOGUE));
    assert_eq!((older.movement(), &older.level(1).unwrap().movement), (None, &None));
    assert_eq!(newer.movement().unwrap().steering, Steering::Analogue);
    assert_eq!(newer.movement(), newer.level(500).unwrap().movement.as_ref());
}
