//! `piece`, from a Tiled map to a rules file.

use serde_json::{Value, json};

use crate::own_kinds::EVERYTHING;
use crate::project::Project;

/// The maps here are twice as wide as this world.
const RULES: &str = "\
game = 'tower'
generator = 2
physics = { gravity = 1400, jump_speed = 720, run_speed = 300 }
world = { width = 400, view_height = 800 }
player = { width = 32, height = 40 }
platform = { width = 80, height = 14 }
platforms = [{ name = 'Cracked', decoy = true }]
";
const STEPS: &str = r#"<object id="1" x="120" y="900" width="160" height="32"/>
    <object id="2" name="top" x="320" y="700" width="160" height="32"/>"#;
const STEPS_AS_TOML: &str = "[
  { x = 100, y = 0, width = 80, height = 16 }, # object 1
  { x = 200, y = 100, width = 80, height = 16 }, # object 2
]";

fn tmx(objects: &str, more: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="25" height="30" tilewidth="32" tileheight="32" infinite="0">
 <objectgroup id="1" name="Object Layer 1">{objects}</objectgroup>{more}
</map>"#
    )
}

fn with_steps(rules: &str) -> Project {
    Project::with(&[("game.toml", rules), ("room.tmx", &tmx(STEPS, ""))])
}

#[test]
fn it_prints_what_into_adds() {
    let project = with_steps(RULES);
    let printed = project.run(0, "piece room.tmx --rules game.toml").stdout;
    assert_eq!(printed, format!("[[pieces]]\nname = \"room\"\nplatforms = {STEPS_AS_TOML}\n"));
    assert_eq!(project.read("game.toml"), RULES);
    project.run(0, "piece room.tmx --into game.toml").says("once it has a `chance`");
    project.run(0, "piece room.tmx --into game.toml").says("already has it");
    assert_eq!(project.read("game.toml"), format!("{RULES}\n{printed}"));
}

#[test]
fn xml_and_json_give_what_tiled_shows() {
    let xml = tmx(
        STEPS,
        r#"<tileset firstgid="1" source="art/things.tsx"/>
        <layer name="wallpaper" width="25" height="30"><data encoding="csv">0</data></layer>
        <objectgroup name="old" visible="0"><object id="3" x="1" y="1"/></objectgroup>
        <group name="Back" offsetx="100" offsety="-50"><objectgroup name="extras" offsetx="20">
         <object id="4" class="cracked" x="480" y="850" width="100" height="32"/>
        </objectgroup></group>
        <objectgroup name="things">
         <object id="5" gid="2147483650" x="376" y="700" width="48" height="48"/>
         <object id="6" template="art/crumb.tj" x="200" y="876"/>
         <object id="7" x="0" y="0" width="9" height="9"><text>Mind the gap</text></object>
        </objectgroup>"#,
    );
    let box_at =
        |id, x, y| json!({ "id": id, "type": "", "x": x, "y": y, "width": 160, "height": 32 });
    let json = json!({
        "type": "map", "orientation": "orthogonal", "infinite": true, "width": 1, "tilewidth": 32,
        "properties": [{ "name": "pixels_per_unit", "type": "float", "value": 2 }],
        "tilesets": [{ "firstgid": 1, "objectalignment": "center", "tiles": [{ "id": 1, "type": "cheese" }] }],
        "layers": [
            { "name": "steps", "objects": [box_at(2, 320, 700), box_at(1, 120, 900)] },
            { "name": "pickups", "offsety": 6, "objects": [
                { "id": 4, "type": "platform", "name": "Cracked", "x": 600, "y": 794, "width": 100, "height": 32,
                  "properties": [{ "name": "layer", "value": "back" }, { "name": "travle", "value": 3 }] },
                { "id": 5, "gid": 2, "x": 400, "y": 670, "width": 48, "height": 48 },
                { "id": 6, "point": true, "x": 200, "y": 870 },
            ]},
        ],
    });
    let project = Project::with(&[("game.toml", RULES), ("room.json", &json.to_string())]);
    std::fs::create_dir(project.path("art")).unwrap();
    project.write("room.tmx", &format!("\u{feff}{}", xml.replace('\n', "\r\n")));
    project.write(
        "art/things.tsx",
        r#"<tileset name="things"><tile id="1" type="cheese"/></tileset>"#,
    );
    project.write(
        "art/crumb.tj",
        r#"{ "type": "template", "object": { "type": "pickup", "point": true } }"#,
    );

    let from_xml = project.run(0, "piece room.tmx --rules game.toml");
    from_xml
        .says(r#"{ x = 325, y = 50, kind = "Cracked", width = 50, height = 16, layer = "back" }, # object 4"#)
        .says("pickups = [\n  { x = 100, y = 12 }, # object 6\n  { x = 200, y = 112, kind = \"cheese\" }, # object 5\n]")
        .says("platforms 3, pickups 2, enemies 0");
    let from_json = project.run(0, "piece room.json --rules game.toml");
    assert_eq!(from_json.says(r#"["travle"] are left out"#).stdout, from_xml.stdout);
}

#[test]
fn only_the_objects_are_replaced_however_the_piece_is_written() {
    let unclimbable = "[{ x = 100, y = 0 }, { x = 100, y = 700 }]";
    for (old, new) in [
        (
            format!("[[pieces]] # Mine.\nname='ROOM'\nplatforms = {unclimbable} # Steps.\nmirror = true\n"),
            format!("[[pieces]] # Mine.\nname='ROOM'\nplatforms = {STEPS_AS_TOML} # Steps.\nmirror = true\n"),
        ),
        (
            "[[pieces]]\nname = 'room'\nchance = 0.5 # Often.\n[[pieces.platforms]]\nx = 9\ny = 0\n# End.".into(),
            format!("[[pieces]]\nname = 'room'\nchance = 0.5 # Often.\nplatforms = {STEPS_AS_TOML}\n\n# End."),
        ),
        (
            "pieces = [{ name = 'room', levels = '2-', chance = 1, enemies = [{ x = 1, y = 1 }] }]".into(),
            format!("pieces = [{{ name = 'room', levels = '2-', chance = 1, enemies = [], platforms = {STEPS_AS_TOML} }}]"),
        ),
        (
            "pieces = []\n[[revisions]]\nlevels = '3'\nlevel.piece = 'room'\n".into(),
            format!("pieces = [{{ name = \"room\", platforms = {STEPS_AS_TOML} }}]\n[[revisions]]\nlevels = '3'\nlevel.piece = 'room'\n"),
        ),
    ] {
        let [old, new] = [old, new].map(|it| format!("\u{feff}{RULES}{it}").replace('\n', "\r\n"));
        let project = with_steps(&old);
        project.run(0, "piece room.tmx --into game.toml");
        assert_eq!(project.read("game.toml"), new);
    }
}

#[test]
fn a_piece_that_fails_its_proof_is_not_written() {
    let project = with_steps(RULES);
    project.write("room.tmx", &tmx(&STEPS.replace("y=\"700\"", "y=\"300\""), ""));
    project
        .run(2, "piece room.tmx --into game.toml")
        .says("nothing is written")
        .says("pieces.room");
    assert_eq!(project.run(2, "piece room.tmx --rules game.toml").stdout, "");
    assert_eq!(project.read("game.toml"), RULES);
}

#[test]
fn a_wrong_object_is_named_with_what_to_do() {
    let project = with_steps(RULES);
    let property = |name, value| {
        format!(r#"><properties><property name="{name}" value="{value}"/></properties>"#)
    };
    for (rest, words) in [
        (
            r#"type="sprung">"#.to_owned(),
            "no such kind; add it there, hide the object, or use one of",
        ),
        (r#"rotation="45">"#.into(), "set its rotation to 0"),
        (r#"><polygon points="0,0 1,1"/>"#.into(), "draw a rectangle"),
        (r#"width="2000">"#.into(), "between 0 and 800 pixels"),
        (r#"gid="9">"#.into(), "a tile of no tileset"),
        (r#"type="moving">"#.into(), "give it the property `travel`"),
        (property("travel", "far"), "\"far\" for `travel`; make that a number"),
        (property("layer", "middle"), "`front` or `back`"),
    ] {
        let object = format!(r#"{STEPS}<object id="9" name="odd" x="0" y="800" {rest}</object>"#);
        project.write("room.tmx", &tmx(&object, ""));
        let said = project.run(2, "piece room.tmx --into game.toml");
        said.says(r#"room.tmx: object 9 "odd" in layer "Object Layer 1""#).says(words);
    }
    assert_eq!(project.read("game.toml"), RULES);
}

#[test]
fn wrong_files_are_refused() {
    let (project, good) = (with_steps(RULES), tmx(STEPS, ""));
    for (map, words) in [
        (String::new(), "not a Tiled map"),
        (good[..200].to_owned(), "not a Tiled map"),
        ("<tileset/>".into(), "it is a \"tileset\""),
        ("<group>".repeat(100_000), "nested over 50"),
        ("[".repeat(100_000), "not a Tiled map"),
        (good.replace("x=\"120\"", "x=\"NaN\""), "line 3: `x` is \"NaN\""),
        (good.replace("orthogonal", "isometric"), "not orthogonal"),
        (good.replace("infinite=\"0\"", "infinite=\"1\""), "`pixels_per_unit`"),
        (good.replace("name=\"top\"", "template=\"lost.tx\""), "lost.tx"),
        (tmx("", ""), "has no platforms"),
    ] {
        project.write("bad.tmx", &map);
        project.run(2, "piece bad.tmx --into game.toml").says(words);
    }
    project.run(2, "piece room.tmx").says("--into");
    project.run(2, "piece room.tmx --into absent.toml").says("no such file");
    project.run(2, "piece room.tmx --rules adventure").says("adventure");
    project.run(2, "piece room.tmx --rules tower").says("needs generator 2");
}

#[test]
fn an_exported_level_comes_back_as_the_same_level() {
    for rules in [RULES, EVERYTHING] {
        for (level, format) in [(1, "tmx"), (2, "tmj"), (3, "tmx")] {
            let project = Project::with(&[("game.toml", rules)]);
            let platforms = |level| {
                let said =
                    project.run(0, &format!("generate game.toml --levels {level} --format jsonl"));
                let level: Value = serde_json::from_str(&said.stdout).unwrap();
                let all = level["platforms"].as_array().unwrap().iter();
                let keys = ["x", "width", "name", "kind", "layer"];
                let mut all = Vec::from_iter(all.map(|it| keys.map(|key| it[key].to_string())));
                all.sort();
                all
            };
            let original = platforms(level);
            project.run(0, &format!("generate game.toml --levels {level} -o again.{format}"));
            project.run(0, &format!("piece again.{format} --into game.toml"));
            let revision = "[[revisions]]\nlevels = '9'\nlevel.piece = 'again'\n";
            project.write("game.toml", &(project.read("game.toml") + revision));
            let copy = platforms(9);
            assert!(original.iter().all(|it| copy.contains(it)), "{original:?}\n{copy:?}");
        }
    }
}
