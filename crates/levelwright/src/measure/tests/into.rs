//! Physics goes into rules however they are written, and all else stays.

use crate::measure::keys::{Key, Keys};
use crate::measure::write::{Margin, into_rules};
use crate::tower::{Integrator, Jump, Steering};

const TOP: &str = "game = 'tower'\ngenerator = 2\n";
const NEW: &str = "ticks_per_second = 50\nintegrator = \"trapezoid\"\njump = \"button\"\n";
const NO_MARGIN: Margin = Margin { jump: None, run: None };

fn keys() -> Keys {
    Keys {
        ticks_per_second: 50.0,
        integrator: Integrator::Trapezoid,
        jump: Jump::Button,
        steering: Steering::Keys,
        numbers: [(Key::Gravity, 45.0)].into(),
        jump_heights: Vec::new(),
    }
}

/// Also with a byte-order mark and CRLF, and a second time.
#[track_caller]
fn check(margin: Margin, before: &str, after: &str) {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for (before, after) in
        [(before.to_owned(), after.to_owned()), (windows(before), windows(after))]
    {
        assert_eq!(into_rules(&keys(), margin, &before).unwrap().text, after);
        let again = into_rules(&keys(), margin, &after).unwrap();
        assert_eq!((again.text, again.notes), (after, Vec::new()));
    }
}

#[test]
fn a_table_keeps_its_comments_and_slow() {
    let rest = "\n# Wide.\n[world]\nwidth=10\n";
    check(
        NO_MARGIN,
        &format!(
            "{TOP}[Physics] # mine\nunits = 'per-tick'\nGRAVITY  = 1 # down\n# old\nrun_drag = 2 # icy\nslow = true\n{rest}"
        ),
        &format!(
            "{TOP}[Physics] # mine\nGRAVITY  = 45 # down\n# old\n# icy\nslow = true\n{NEW}{rest}"
        ),
    );
}

#[test]
fn a_missing_or_empty_table_is_filled() {
    let after = format!("{TOP}\n[physics]\n{NEW}gravity = 45\n");
    check(NO_MARGIN, TOP, &after);
    check(NO_MARGIN, &format!("{TOP}\n[physics]\n"), &after);
}

#[test]
fn dotted_keys_stay_dotted() {
    let new = String::from_iter(NEW.lines().map(|line| format!("physics.{line}\n")));
    check(
        NO_MARGIN,
        &format!("{TOP}physics.thrust = 3\nworld.width = 9\nphysics . \"gravity\" = 1\n[player]\n"),
        &format!("{TOP}world.width = 9\nphysics . \"gravity\" = 45\n{new}[player]\n"),
    );
}

#[test]
fn an_inline_table_stays_inline() {
    let new = NEW.trim_end().replace('\n', ", ");
    check(
        NO_MARGIN,
        &format!("{TOP}physics = {{ thrust = 3, slow = true, gravity = 1, run_drag = 2 }} # all\n"),
        &format!("{TOP}physics = {{ slow = true, gravity = 45, {new} }} # all\n"),
    );
    check(
        NO_MARGIN,
        &format!("{TOP}physics = {{}}"),
        &format!("{TOP}physics = {{ {new}, gravity = 45 }}"),
    );
}

#[test]
fn a_margin_is_only_ever_widened() {
    let (margin, physics) =
        (Margin { jump: Some(0.07), run: Some(0.08) }, format!("[physics]\n{NEW}gravity = 45\n"));
    check(
        margin,
        &format!("{TOP}{physics}"),
        &format!("{TOP}{physics}\n[margin]\njump = 0.07\nrun = 0.08\n"),
    );
    check(
        margin,
        &format!("{TOP}margin = {{ Jump = 0.2, run = 0 }}\n{physics}"),
        &format!("{TOP}margin = {{ Jump = 0.2, run = 0.08 }}\n{physics}"),
    );
}

#[test]
fn the_generator_becomes_2() {
    let physics = format!("[physics]\n{NEW}gravity = 45\n");
    for top in ["game = 'tower'\n", "game = 'tower'\ngenerator = 1\n"] {
        let edited = into_rules(&keys(), NO_MARGIN, &format!("{top}{physics}")).unwrap();
        assert_eq!(edited.text, format!("{TOP}{physics}"));
        assert!(edited.notes[0].starts_with("Set `generator = 2`"));
    }
}

#[test]
fn other_files_are_refused() {
    let files = [
        ("game = 'adventure'", "`adventure`"),
        ("game = 'tower'\nlevels = '5-'", "a pack"),
        ("[package]\nname = 'x'", "`game` is missing"),
        ("game = 'tower'\nphysics = 3", "must be a table"),
    ];
    for (text, expected) in files {
        let error = into_rules(&keys(), NO_MARGIN, text).unwrap_err();
        assert!(error.message().contains(expected), "{error}");
    }
}
