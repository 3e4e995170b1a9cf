use levelwright::tower::{Input, Recording, Steer, Tower};

use crate::tower;

fn proof_text() -> String {
    tower("").solve("1-3".parse().unwrap()).unwrap().to_json()
}

#[test]
fn a_thousand_levels_are_one_run() {
    let tower = tower("[[revisions]]\nlevels = '501-'\nplatform.width = 1\nmoving.speed = 9");
    let recording =
        Recording::from_json(&tower.solve("1-1000".parse().unwrap()).unwrap().to_json()).unwrap();
    let replay = tower.with_seed(0).replay(&recording).unwrap();
    assert!(replay.cleared);
    assert_eq!(
        (replay.state.level, replay.state.tick, replay.state.ended),
        (1001, recording.ticks(), None)
    );
}

#[test]
fn spoilt_inputs_do_not_clear() {
    let (tower, levels) = (tower(""), "200-203".parse().unwrap());
    let proof = tower.solve(levels).unwrap();
    let clears =
        |inputs: Vec<Input>| tower.replay(&tower.record(levels, inputs).unwrap()).unwrap().cleared;
    assert!(clears(proof.inputs().collect()));
    assert!(!clears(proof.inputs().take(proof.ticks() as usize - 1).collect()));
    assert!(!clears(proof.inputs().map(|input| Input { swap: false, ..input }).collect()));
    assert!(!clears(proof.inputs().map(|input| Input { steer: Steer::None, ..input }).collect()));
}

#[test]
fn a_recording_needs_the_rules_of_its_own_levels_only() {
    let recording = Recording::from_json(&proof_text()).unwrap();
    let revised =
        |levels| tower(&format!("[[revisions]]\nlevels = '{levels}'\nplatform.width = 2"));
    assert!(revised("4-").replay(&recording).unwrap().cleared);
    assert!(revised("3-").replay(&recording).unwrap_err().message().contains("other rules"));
}

#[test]
fn a_bad_recording_says_what_is_wrong() {
    let refusal = |from, to| {
        Recording::from_json(&proof_text().replacen(from, to, 1)).unwrap_err().to_string()
    };
    assert!(refusal("\"format\": 1", "\"format\": 3").contains("update Levelwright"));
    assert!(refusal("\"inputs\": \"", "\"inputs\": \"R3 X9 ").contains("input 2"));
    assert!(refusal("\"inputs\": \"", "\"inputs\": \"N4000000000 ").contains("limit"));
    assert!(refusal("tower", "chess").contains("`game` is `chess`"));
    assert!(refusal("\"3\"", "\"1\"").contains("`above` must start at level 3"));
    assert!(refusal("{", "").contains("not a recording"));
    assert!(tower("").solve("1-".parse().unwrap()).unwrap_err().message().contains("100000"));
    assert!(
        Recording::from_json(&format!("\u{feff}{}", proof_text().replace('\n', "\r\n"))).is_ok()
    );
}

/// With no window to spare, the stop that is nearest to a platform's middle can come after the landing.
#[test]
fn the_proof_holds_with_acceleration_and_no_margin() {
    for rate in [15, 30, 60] {
        let tower = tower(&format!(
            "physics = {{ ticks_per_second = {rate}, gravity = 80, jump_speed = 18, run_speed = 8, \
             run_acceleration = 40, integrator = 'position-first' }}
             world.layers = 1
             margin = {{ input_seconds = 0, jump = 0, run = 0 }}"
        ))
        .with_seed(0);
        for level in 1..=300 {
            assert_eq!(tower.verify(&tower.level(level).unwrap()), [], "{rate} ticks");
        }
        assert!(tower.replay(&tower.solve("1-300".parse().unwrap()).unwrap()).unwrap().cleared);
    }
}

/// Every entry carries a pickup. `revision` applies from level 4.
fn generous(revision: &str) -> Tower {
    tower(&format!("spawn.pickup_chance = 1\n[[revisions]]\nlevels = '4-'\n{revision}"))
}

const RICH: &str = "pickups = [{ name = 'cheese', points = 5000 }]";

/// The recording as the first release wrote it.
fn without_above(recording: &Recording) -> Recording {
    let mut json: serde_json::Value = recording.to_json().parse().unwrap();
    json.as_object_mut().unwrap().remove("above").unwrap();
    Recording::from_json(&json.to_string()).unwrap()
}

#[test]
fn rules_that_a_recording_does_not_name_cannot_change_its_score() {
    let (plain, rich) = (generous(""), generous(RICH));
    // The first run ends on level 4's entry, and the second climbs on.
    for climbed in ["1-3", "1-6"] {
        let inputs = Vec::from_iter(plain.solve(climbed.parse().unwrap()).unwrap().inputs());
        let record = |tower: &Tower| {
            let text = tower.record("1-3".parse().unwrap(), inputs.clone()).unwrap().to_json();
            Recording::from_json(&text).unwrap()
        };
        let live = |tower: &Tower| {
            let mut climb = tower.climb(1).unwrap();
            inputs.iter().for_each(|&input| _ = climb.step(input));
            climb.state()
        };
        assert!(live(&rich).score > live(&plain).score + 4000);
        for recording in [record(&plain), without_above(&record(&plain))] {
            assert_eq!(rich.replay(&recording).unwrap().state, live(&plain));
        }
        assert_eq!(rich.replay(&record(&rich)).unwrap().state, live(&rich));
        let refusal = plain.replay(&record(&rich)).unwrap_err();
        assert!(refusal.message().contains("other rules for levels 3-4"), "{refusal}");
    }
}

#[test]
fn an_old_recording_that_ends_on_the_edge_of_a_widened_entry_still_clears() {
    let (plain, wide) = (generous(""), generous(&format!("platform.width = 9\n{RICH}")));
    let levels = "1-3".parse().unwrap();
    let proof = Vec::from_iter(plain.solve(levels).unwrap().inputs());
    let veering = |ticks: usize| {
        let steer = if ticks.is_multiple_of(2) { Steer::Left } else { Steer::Right };
        let (before, last) = proof.split_at(proof.len() - ticks);
        Vec::from_iter(before.iter().copied().chain(last.iter().map(|&it| Input { steer, ..it })))
    };
    let clears = |tower: &Tower, inputs| {
        tower.replay(&tower.record(levels, inputs).unwrap()).unwrap().cleared
    };
    let inputs =
        (1..40).map(veering).find(|it| clears(&wide, it.clone()) && !clears(&plain, it.clone()));
    let replay =
        wide.replay(&without_above(&wide.record(levels, inputs.unwrap()).unwrap())).unwrap();
    assert!(replay.cleared && replay.state.score < 5000);
}
