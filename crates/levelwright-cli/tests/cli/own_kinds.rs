//! Pictures, text and Tiled maps show all that generator 2's rules can ask for.

use serde_json::Value;

use crate::project::Project;

pub const EVERYTHING: &str = include_str!("../../../levelwright/tests/own_loop/everything.toml");

#[test]
fn the_legend_explains_what_is_drawn_and_nothing_else() {
    let project = Project::with(&[("game.toml", EVERYTHING)]);
    let all = project.run(0, "generate game.toml --levels 1-20 --format svg").stdout;
    let plain = project.run(0, "generate tower --levels 1-20 --format svg").stdout;
    let labels = "launches|decoy|blinks|falling and moving|moves up and down|boosts|in the air|\
                  can be stomped|walks|crosses the route|hand-made piece|ghost|jetpack|stairs|\
                  stairs, mirrored|music = 3, theme = &quot;cellar&quot;";
    for label in labels.split('|').map(|label| format!(">{label}</text>")) {
        assert!(all.contains(&label) && !plain.contains(&label), "{label}");
    }
    let text = project.run(0, "generate game.toml --levels 1-20");
    text.says("cracked, decoy").says("jetpack, boosts").says("is the piece stairs").says("cellar");
}

#[test]
fn names_and_properties_stay_text() {
    let marked =
        |rules: String, word| rules.replace(&format!("{word:?}"), &format!("'<b>&{word}'"));
    let rules = ["spring", "stairs", "cellar"].into_iter().fold(EVERYTHING.to_owned(), marked);
    let project = Project::with(&[("game.toml", &rules)]);
    for format in ["svg", "tmx"] {
        project.run(0, &format!("generate game.toml --levels 1-6 -o out.{format}"));
        let xml = project.read(&format!("out.{format}"));
        assert!(!xml.contains("<b>"));
        for word in ["spring", "stairs", "cellar"] {
            assert!(xml.contains(&format!("&lt;b&gt;&amp;{word}")), "{format}: {word}");
        }
    }
}

#[test]
fn a_tiled_map_has_each_field_of_the_levels() {
    let project = Project::with(&[("game.toml", EVERYTHING)]);
    let [map, levels]: [Value; 2] = ["tiled", "json"].map(|format| {
        let said = project.run(0, &format!("generate game.toml --levels 1-20 --format {format}"));
        serde_json::from_str(&said.stdout).unwrap()
    });
    let exported = |name: &str| {
        let objects = items(&map["layers"]).flat_map(|layer| items(&layer["objects"]));
        let properties = objects.flat_map(|object| items(&object["properties"]));
        Vec::from_iter(properties.filter(|it| it["name"] == name).map(|it| &it["value"]))
    };
    for (list, field, name) in [
        ("platforms", "/name", "name"),
        ("platforms", "/decoy", "decoy"),
        ("platforms", "/launch_speed", "launch_speed"),
        ("platforms", "/blinking/solid_ticks", "blink_solid_ticks"),
        ("platforms", "/blinking/phase_ticks", "blink_phase_ticks"),
        ("platforms", "/vertical_motion/travel", "vertical_travel"),
        ("platforms", "/vertical_motion/period_ticks", "vertical_period_ticks"),
        ("pickups", "/boost/speed", "boost_speed"),
        ("pickups", "/boost/ticks", "boost_ticks"),
        ("enemies", "/stomp_speed", "stomp_speed"),
        ("enemies", "/crosses", "crosses"),
        ("enemies", "/walks", "walks"),
        ("pieces", "/mirrored", "mirrored"),
    ] {
        let objects = items(&levels).flat_map(|level| items(&level[list]));
        let wanted =
            Vec::from_iter(objects.filter_map(|it| it.pointer(field)).filter(|it| !it.is_null()));
        assert!(!wanted.is_empty() && exported(name) == wanted, "{name}");
    }
    assert_eq!(exported("properties.theme"), ["cellar"; 20]);
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
