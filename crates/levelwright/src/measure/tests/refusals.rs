//! What cannot be measured is refused with its cause, and what is assumed is said.

use super::controller::Controller;
use super::games::{Dice, plain};
use super::recording::{AIR_STEERING, Dirt, Hold, JUMP, RUN, all_moves, changed, measured, record};
use crate::measure::{Trace, measure};

#[track_caller]
fn check(csv: &str, expected: &str) {
    let error = measured(csv).unwrap_err().to_string();
    assert!(error.contains(expected), "{error}");
}

#[test]
fn a_missing_essential_move_is_named_alone() {
    let tap: &[Hold] = &[(0.1, 0.0, false), (0.1, 0.0, true), (1.0, -1.0, false)];
    let nudge: &[Hold] = &[(0.1, 1.0, false), (0.5, 0.0, false)];
    let air_nudge: &[Hold] = &[(0.1, 0.0, true), (0.1, 1.0, true), (1.0, 0.0, true)];
    let scripts = [
        ("a standing, fully held jump", [RUN, tap].concat()),
        ("a run up to top speed", [JUMP, nudge, air_nudge].concat()),
        ("letting go until at rest", [JUMP, AIR_STEERING, &[(1.0, 1.0, false)]].concat()),
        ("steering in the air", [JUMP, RUN].concat()),
    ];
    for (name, script) in scripts {
        let error = measured(&record(&plain(), &script, Dirt::None)).unwrap_err().to_string();
        assert!(error.contains(name) && !error.contains("nor of"), "{error}");
    }
}

#[test]
fn each_missing_optional_move_is_a_warning() {
    let csv = record(&plain(), &[JUMP, RUN, AIR_STEERING].concat(), Dirt::None);
    let warnings = measured(&csv).unwrap().warnings;
    let names =
        ["turning", "coasting in the air", "turning in the air", "running jump", "short press"];
    assert_eq!(warnings.len(), names.len(), "{warnings:?}");
    for (warning, name) in warnings.iter().zip(names) {
        assert!(warning.starts_with(&format!("No {name} was recorded")), "{warning}");
    }
}

#[test]
fn a_bad_row_is_named_by_its_line() {
    let header = "title\r\n\r\nseconds,x,y,steer,jump\r\n0,0,0,0,0\r\n\r\n";
    check(&format!("{header}1,NaN,0,0,0\r\n"), "player.csv: line 6: `x` is `NaN`");
    check(&format!("{header}1,0,,0,0\r\n"), "line 6: `y` is empty");
    check(&format!("{header}1,0,0,2,0\r\n"), "line 6: `steer` is `2`");
    check(&format!("{header}1,0,0,0,maybe\r\n"), "line 6: `jump` is `maybe`");
    check(&format!("{header}-1,0,0,0,0\r\n"), "line 6: `seconds` goes back");
    check(&format!("{header}0,5,0,0,0,0\r\n"), "line 6: the row has 6 cells");
    check("title\nseconds,x,y,jump\n", "line 2: the header has no `steer`");
    check("seconds,x,X,y,steer,jump\n", "two columns are named `x`");
    check("", "there is no header");
    check(header, "has 1 rows");
}

#[test]
fn a_fault_in_the_recording_is_named() {
    check(&changed(|_, row| row[0] *= 1000.0), "not in milliseconds");
    check(&changed(|_, row| row[0] = 0.0), "never changes");
    check(&changed(|_, row| row[1] = row[1].min(5.0)), "as at a wall");
    check(&changed(|index, row| row[1] += f64::from(index > 150) * 2.0), "line 153: `x` leaps");
    check(&changed(|index, row| row[2] += f64::from(index > 150)), "flat ground");
    check(&changed(|_, row| row[4] = 0.0), "`jump` is never pressed");
    let mut shown = [0.0; 5];
    let each_frame = changed(|index, row| {
        shown = if index % 2 == 0 { *row } else { shown };
        row[1..3].copy_from_slice(&shown[1..3]);
    });
    check(&each_frame, "each frame that is drawn");
}

#[test]
fn traces_at_different_rates_are_refused() {
    let trace =
        |rate| Trace::from_csv("a.csv", &record(&Controller { rate, ..plain() }, JUMP, Dirt::None));
    let error = measure(&[trace(60.0).unwrap(), trace(50.0).unwrap()]).unwrap_err();
    assert!(error.message().contains("60 ticks a second, but a.csv has 50"), "{error}");
}

#[test]
fn an_error_widens_the_margin_until_no_margin_is_enough() {
    let with = |other: Controller| {
        let traces = [plain(), other].map(|game| record(&game, &all_moves(), Dirt::None));
        measure(&traces.map(|csv| Trace::from_csv("a.csv", &csv).unwrap()))
    };
    let uneven = with(Controller { top: 8.6, jump_speed: 18.4, ..plain() }).unwrap();
    for (key, error) in [("jump", uneven.jump_error), ("run", uneven.run_error)] {
        assert!((0.02..0.1).contains(&error), "{error}");
        let margin = (5.0 + (100.0 * error).ceil()) / 100.0;
        assert!(
            uneven.to_toml().contains(&format!("\n{key} = {margin}\n")),
            "{}",
            uneven.to_toml()
        );
    }
    let error = with(Controller { jump_speed: 27.0, ..plain() }).unwrap_err();
    assert!(error.message().contains("but the most is 0.3"), "{error}");
}

#[test]
fn too_many_rows_are_refused() {
    let rows = "0,0,0,0,0\n".repeat(Trace::MAX_ROWS + 1);
    check(&format!("seconds,x,y,steer,jump\n{rows}"), "over the limit of 1000000 rows");
}

#[test]
fn nonsense_is_refused_or_gives_rules_that_parse() {
    for seed in 0..60 {
        let dice = &mut Dice::new("nonsense", seed);
        let (column, chance) = (dice.pick(&[1, 2, 3, 4]), dice.pick(&[0.003, 0.05, 1.0]));
        let [size, scale] = [(); 2].map(|()| dice.pick(&[0.0, 1e-9, 0.01, 1.0, 1.0, 1e4, 1e10]));
        let csv = changed(|_, row| {
            row[1 + seed as usize % 2] *= scale;
            if dice.between(0.0, 1.0) < chance {
                row[column] = match column {
                    1 | 2 => row[column] + size * dice.between(-1.0, 1.0),
                    _ => dice.pick(&[0.0, 1.0]),
                };
            }
        });
        match measured(&csv) {
            Ok(measured) => _ = crate::Rules::from_toml(&measured.to_toml()).unwrap(),
            Err(error) => assert!(error.message().contains("player.csv"), "{seed}: {error}"),
        }
    }
}
