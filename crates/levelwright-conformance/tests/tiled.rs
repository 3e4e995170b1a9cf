//! Outside readers agree with the library about the command's Tiled maps.

use std::fs;
use std::io::Cursor;
use std::process::{Command, Output};

use levelwright::tower::{Layer, Tower};
use levelwright_conformance::Set;
use tempfile::TempDir;
use tiled::PropertyValue::{BoolValue, FloatValue, IntValue, StringValue};
use tiled::{Map, ObjectData, ObjectShape};

const MARKUP: &str = "</object><b a=\"1\">&amp;' ]]> é";

#[test]
#[ignore = "needs the command and Tiled: .ci/run tiled"]
fn maps_hold_the_levels_the_right_way_up_at_a_usable_scale() {
    let set = Set::in_repository();
    for rules in ["rules/tower.toml", "rules/tower-metres.toml", "rules/tower-pixels.toml"] {
        let folder = Folder::with_rules(&fs::read_to_string(set.0.join(rules)).unwrap());
        let tower = Tower::new(set.rules(rules, &[""; 0]).unwrap(), 0).unwrap();
        for map in folder.both_ways(&["--levels", "301-302"]) {
            check_platforms(&map, &tower);
        }

        let (size, pixels) = folder.render("map.tmj");
        assert!(folder.render("map.tmx").1 == pixels, "{rules}: the two formats look different");
        assert!((320..=640).contains(&size.0) && size.1 > 4 * size.0, "{rules}: {size:?}");
        let map = folder.load("map.tmx");
        for object in
            ["front", "back", "pickups", "enemies"].map(|name| objects(&map, name)).concat()
        {
            let ObjectShape::Rect { width, height } = object.shape else { panic!("{object:?}") };
            let (x, y) = ((object.x + width / 2.0) as usize, (object.y + height / 2.0) as usize);
            assert!(height >= 6.0 && pixels[4 * (y * size.0 + x) + 3] > 0, "{rules}: {object:?}");
        }
        let drawn = pixels.chunks(4).filter(|pixel| pixel[3] > 0).count();
        assert!(drawn < size.0 * size.1 / 4, "{rules}: the picture is mostly sky");
    }
}

#[test]
#[ignore = "needs the command and Tiled: .ci/run tiled"]
fn markup_stays_text() {
    let folder = Folder::with_rules(&format!(
        "game = 'tower'\nspawn.pickup_chance = 1\n[[pickups]]\nname = {MARKUP:?}\n\
         properties = {{ {MARKUP:?} = \"a\\n<b>\", kind = true, list = [1] }}"
    ));
    for map in folder.both_ways(&["--levels", "1000000000000", "--seed", MARKUP]) {
        let pickup = &objects(&map, "pickups")[0];
        let text = |text: &str| StringValue(text.into());
        assert_eq!((&*pickup.name, &pickup.properties["kind"]), (MARKUP, &text(MARKUP)));
        assert_eq!(pickup.properties[&format!("properties.{MARKUP}")], text("a\n<b>"));
        assert_eq!(pickup.properties["properties.kind"], BoolValue(true));
        assert_eq!(pickup.properties["properties.list"], text("[1]"));
        assert_eq!(map.properties["seed"], text(&levelwright::Seed::from(MARKUP).to_string()));
        assert_eq!(objects(&map, "levels")[0].name, "1000000000000");
    }
}

#[test]
#[ignore = "needs the command and Tiled: .ci/run tiled"]
fn the_page_s_commands_run_and_wrong_ones_are_refused() {
    let folder = Folder::with_rules("");
    let page = include_str!("../../../docs/tiled.md");
    let rules = page.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    fs::write(folder.0.path().join("my-game.toml"), rules).unwrap();
    let commands =
        Vec::from_iter(page.lines().filter_map(|line| line.strip_prefix("levelwright ")));
    for command in commands {
        assert!(folder.levelwright(&Vec::from_iter(command.split(' '))).status.success());
    }
    assert!(folder.render("tower.tmj") == folder.render("tower.tmx"));

    for (rules, levels, words) in [("adventure", "1", "only the tower"), ("tower", "1-", "at most")]
    {
        let said =
            folder.levelwright(&["generate", rules, "--levels", levels, "--format", "tiled"]);
        assert_eq!(said.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&said.stderr).contains(words));
    }
}

fn check_platforms(map: &Map, tower: &Tower) {
    let [FloatValue(scale), FloatValue(floor_y)] =
        ["pixels_per_unit", "floor_y"].map(|name| map.properties[name].clone())
    else {
        panic!("{:?}", map.properties)
    };
    let near = |pixels: f32, units: f64| (pixels - units as f32 * scale).abs() < 0.01;
    let (mut front, mut back) =
        (objects(map, "front").into_iter(), objects(map, "back").into_iter());
    let mut floor = 0.0;
    for level in [301, 302].map(|number| tower.level(number).unwrap()) {
        for it in &level.platforms {
            let object = if it.layer == Layer::Front { front.next() } else { back.next() }.unwrap();
            assert!(
                near(object.x, it.x - it.width / 2.0) && near(floor_y - object.y, floor + it.y)
            );
            assert_eq!(object.properties["kind"], StringValue(it.kind.name().into()));
            let period = it.motion.map(|motion| IntValue(motion.period_ticks as i32));
            assert_eq!(object.properties.get("period_ticks"), period.as_ref());
            if let Some(motion) = it.motion {
                let left = motion.to_x - it.width / 2.0;
                assert!(matches!(object.properties["to_x"], FloatValue(x) if near(x, left)));
            }
        }
        floor += level.height;
    }
    assert_eq!(front.chain(back).count(), 0);
}

fn objects(map: &Map, name: &str) -> Vec<ObjectData> {
    let layer = map.layers().find(|layer| layer.name == name).unwrap();
    layer.as_object_layer().unwrap().object_data().to_vec()
}

struct Folder(TempDir);

impl Folder {
    fn with_rules(rules: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("rules.toml"), rules).unwrap();
        Self(folder)
    }

    /// The TMX, and the JSON as Tiled converts it.
    fn both_ways(&self, options: &[&str]) -> [Map; 2] {
        for file in ["map.tmx", "map.tmj"] {
            let command = ["generate", "rules.toml", "--format", "tiled", "-o", file];
            let said = self.levelwright(&[&command, options].concat());
            assert!(said.status.success(), "{said:?}");
        }
        let said = self.run("tiled", &["--export-map", "tmx", "map.tmj", "converted.tmx"]);
        assert!(said.status.success(), "{said:?}");
        [self.load("map.tmx"), self.load("converted.tmx")]
    }

    fn load(&self, file: &str) -> Map {
        tiled::Loader::new().load_tmx_map(self.0.path().join(file)).unwrap()
    }

    /// The size, and the pixels as RGBA.
    fn render(&self, file: &str) -> ((usize, usize), Vec<u8>) {
        assert!(self.run("tmxrasterizer", &[file, "map.png"]).status.success());
        let png = Cursor::new(fs::read(self.0.path().join("map.png")).unwrap());
        let mut reader = png::Decoder::new(png).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        ((frame.width as usize, frame.height as usize), pixels)
    }

    fn levelwright(&self, arguments: &[&str]) -> Output {
        self.run(&std::env::var("LEVELWRIGHT").expect("the command's path"), arguments)
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Output {
        let mut command = Command::new(program);
        command.env("QT_QPA_PLATFORM", "offscreen").env("HOME", self.0.path());
        command.args(arguments).current_dir(self.0.path()).output().unwrap()
    }
}
