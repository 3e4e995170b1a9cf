//! A trace gives the same rules however it is written.

use super::games::plain;
use super::recording::{AIR_STEERING, Dirt, JUMP, OPTIONAL, RUN, all_moves, measured, record};
use crate::measure::{Trace, measure};

const RULES: &str = r#"game = "tower"
generator = 2

# Worst errors: 0.0% of the jump's height, 0.0% of half a second's run.
[physics]
ticks_per_second = 60
integrator = "velocity-first"
jump = "button"
jump_speed = 18
gravity = 45
run_speed = 8
run_acceleration = 60
coast_deceleration = 40
"#;

#[test]
fn games_and_spreadsheets_can_write_it_their_way() {
    let csv = record(&plain(), &all_moves(), Dirt::None);
    let each_row = |change: &dyn Fn([&str; 5]) -> String| {
        String::from_iter(
            csv.lines().map(|it| change(Vec::from_iter(it.split(',')).try_into().unwrap()) + "\n"),
        )
    };
    let forms = [
        csv.clone(),
        csv.replace(',', ";").replace('.', ","),
        csv.replace(',', "\t"),
        csv.replace(',', " , "),
        format!("\u{feff}{}", csv.replace('\n', "\r\n\r\n")),
        csv.replace('\n', "\r"),
        csv.replacen('\n', "\ns,m,m,-,-\n", 1),
        format!("The \"jump test\nsep=,\n,,,,\n{csv}# done\n"),
        format!("{csv}99.1,4"),
        csv.replace("seconds,x,y", "Time (s),X,Y [m]"),
        csv.replace(",0\n", ",False\n").replace(",1\n", ",TRUE\n"),
        each_row(&|[t, x, y, steer, jump]| format!("{jump},\"a, b\",{y},{steer},{x},{t},")),
        each_row(&|cells| cells.map(|it| format!("\"{}\"", it.replace('.', ","))).join(",")),
        each_row(&|cells| format!("{0}\n{0}", cells.join(","))),
    ];
    for form in forms {
        let measured = measured(&form).unwrap_or_else(|error| panic!("{error}\n{form:.200}"));
        assert_eq!(measured.to_toml(), RULES, "{form:.200}");
        assert_eq!(measured.warnings, [""; 0]);
    }
}

#[test]
fn traces_add_up() {
    let trace =
        |script| Trace::from_csv("part.csv", &record(&plain(), script, Dirt::None)).unwrap();
    let parts = [JUMP, RUN, &[AIR_STEERING, OPTIONAL].concat()].map(trace);
    assert_eq!(measure(&parts).unwrap().to_toml(), RULES);
}

#[test]
fn a_pause_is_passed_over() {
    let csv = record(&plain(), &[all_moves(), all_moves()].concat(), Dirt::None);
    let rows = csv.lines().enumerate().filter(|(index, _)| !(130..300).contains(index));
    let csv = String::from_iter(rows.map(|(_, row)| format!("{row}\n")));
    assert_eq!(measured(&csv).unwrap().to_toml(), RULES);
}

#[test]
fn the_example_is_this_game() {
    let csv = include_str!("../../../../../examples/traces/player.csv");
    assert_eq!(measured(csv).unwrap().to_toml(), RULES);
    assert!(include_str!("../../../../../docs/measure.md").contains(RULES));
}
