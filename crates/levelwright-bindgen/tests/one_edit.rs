//! One edit in Rust reaches every language, and what a language cannot have stops the build.

use levelwright_bindgen::{Api, Sources, c, csharp, js, uniffi};

/// The sources, with an addition after the first place that has some text.
fn edited(after: &str, addition: &str) -> Sources {
    let mut sources = Sources::load();
    let mut files = sources.api.iter_mut().chain(&mut sources.library);
    let (_, text) = files.find(|(_, text)| text.contains(after)).unwrap();
    *text = text.replacen(after, &format!("{after}{addition}"), 1);
    sources
}

/// JavaScript needs no generated code for it: its levels go through serde, and its types come from the
/// struct's JSON Schema.
#[test]
fn a_platforms_new_field_is_in_every_native_language() {
    let sources = edited(
        "pub struct Platform {",
        "\n/// How hard it throws.\npub launch_speed: Option<f64>,",
    );
    let native = Api::of(&sources, c::FEATURES);
    let in_c = "/// How hard it throws. Infinity if there is none.\npub(crate) launch_speed: f64,";
    assert!(c::rust(&native).contains(in_c));
    assert!(csharp::source(&native).contains("public double? LaunchSpeed { get; }"));
    let in_kotlin = uniffi::data(&Api::of(&sources, uniffi::FEATURES));
    assert!(in_kotlin.contains("pub launch_speed: Option<f64>,"));
}

#[test]
fn a_new_call_is_in_every_language_and_on_its_list() {
    let sources = edited(
        "impl Climb {",
        "\n/// Goes back.\npub fn rewind_by(&self, ticks: u32) -> Result<State> {}",
    );
    let [native, kotlin, web] =
        [c::FEATURES, uniffi::FEATURES, js::FEATURES].map(|it| Api::of(&sources, it));
    for (written, wanted) in [
        (
            c::rust(&native),
            "fn lw_climb_rewind_by(climb: *const LwClimb, ticks: u32, out: *mut LwState)",
        ),
        (c::calls(&native), "lw_climb_rewind_by\n"),
        (csharp::source(&native), "public ClimbState RewindBy(int ticks)"),
        (csharp::calls(&native), "Climb.RewindBy\n"),
        (uniffi::objects(&kotlin), "pub fn rewind_by(&self, ticks: u32,) -> Result<ClimbState,"),
        (uniffi::calls(&kotlin), "Climb.rewindBy\n"),
        (js::typescript(&web), "rewindBy(ticks: number): wire.State"),
        (js::calls(&web), "Climb.rewindBy\n"),
    ] {
        assert!(written.contains(wanted), "{wanted}");
    }
}

#[test]
fn only_files_http_and_bots_are_missing_from_any_language() {
    let sources = Sources::load();
    let calls = |features| js::calls(&Api::of(&sources, features));
    let (everywhere, somewhere) = (calls(&[]), calls(&["files", "http", "playtest"]));
    let mut rest = somewhere.lines().filter(|call| everywhere.lines().all(|other| other != *call));
    let special =
        ["Save.inFile", "ContentCache.", "PendingSync.", "Generator.playtest", "Playtest."];
    assert_eq!(rest.find(|call| !special.iter().any(|it| call.starts_with(it))), None);
}

#[test]
fn every_public_function_of_the_api_is_a_call() {
    let sources = Sources::load();
    let written: usize = sources.api.iter().map(|(_, text)| text.matches("pub fn ").count()).sum();
    let read = js::calls(&Api::of(&sources, &["files", "http", "playtest"]));
    assert_eq!(read.lines().count(), written);
}

#[test]
fn what_a_language_has_no_form_for_stops_the_build() {
    for (after, addition, message) in [
        ("pub struct Platform {", "pub sounds: BTreeMap<String, f64>,", "no form for Map"),
        ("pub enum SpriteKind {", "Spring { width: f64 },", "both have `width`"),
        ("impl Climb {", "pub fn end(&self, ending: Ending) {}", "argument `Ending`"),
        ("impl Climb {", "pub fn lift(&self, height: Option<f64>) {}", "leave out `height`"),
        ("impl Climb {", "pub fn twin(&self) -> Option<Climb> {}", "no form for Handle"),
        (
            "impl Climb {",
            "#[cfg_attr(api, default(tikcs = 1))] pub fn skip(&self, ticks: u32) {}",
            "tikcs",
        ),
    ] {
        let sources = edited(after, addition);
        let written = std::panic::catch_unwind(|| {
            let api = Api::of(&sources, c::FEATURES);
            c::rust(&api) + &csharp::source(&api)
        });
        let panic = written.map(drop).unwrap_err().downcast::<String>().unwrap();
        assert!(panic.contains(message), "{panic}");
    }
}
