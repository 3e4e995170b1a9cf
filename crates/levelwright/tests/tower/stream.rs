use std::collections::BTreeMap;

use levelwright::Rules;
use levelwright::tower::Tower;

use crate::tower;

#[test]
fn a_stream_gives_each_level_whole_and_keeps_a_small_window() {
    let (tower, first) = (tower(""), 999_999_990);
    let (view, mut stream) = (tower.setup().view_height, tower.stream(first).unwrap());
    let (mut live, mut seen, mut items) = (BTreeMap::new(), Vec::new(), 0);
    let (mut y, mut origin) = (0.0, 0.0);
    while stream.level() < first + 50 {
        let change = stream.advance(y).unwrap();
        (y, origin) = (y - change.shift, origin + change.shift);
        for id in change.removed {
            let height: f64 = live.remove(&id).unwrap();
            assert!(height - origin < y - view, "something in sight was dropped");
        }
        items += change.pickups.len() + change.enemies.len();
        let platforms = change.platforms.iter().map(|it| (it.id, it.y));
        let pickups = change.pickups.iter().map(|it| (it.id, it.y));
        for (id, height) in
            platforms.chain(pickups).chain(change.enemies.iter().map(|it| (it.id, it.y)))
        {
            assert!(live.insert(id, origin + height).is_none() && height.abs() < 6.0 * view);
            assert!(origin + y == 0.0 || height > y + view - 1.0, "something appeared in sight");
        }
        seen.extend(change.platforms.into_iter().map(|it| (origin + it.y, it)));
        assert!(live.len() < 40);
        y += 0.37;
    }

    let (mut seen, mut floor) = (seen.into_iter(), 0.0);
    for level in (first..first + 50).map(|level| tower.level(level).unwrap()) {
        for alone in &level.platforms {
            let (height, mut streamed) = seen.next().expect("the stream left a platform out");
            assert!((height - floor - alone.y).abs() < 1e-9);
            (streamed.id, streamed.y) = (alone.id, alone.y);
            assert_eq!(*alone, streamed);
        }
        floor += level.height;
        items -= level.pickups.len() + level.enemies.len();
    }
    assert!(items < 8 && seen.count() < 15);
}

#[test]
fn a_stream_changes_once_in_each_step() {
    let mut stream = tower("").stream(1).unwrap().every(20.0).unwrap();
    let mut grows = |y| !stream.advance(y).unwrap().platforms.is_empty();
    assert_eq!(
        [0.0, 19.0, -5.0, 20.0, 39.0, 41.0].map(&mut grows),
        [true, false, false, true, false, true]
    );
}

#[test]
fn a_wild_height_is_an_error_and_a_leap_is_not() {
    let mut stream = tower("").stream(1).unwrap();
    assert!([f64::NAN, f64::INFINITY, 1e9].iter().all(|&y| stream.advance(y).is_err()));
    assert!(stream.clone().every(-1.0).is_err());
    let change = stream.advance(5_000.0).unwrap();
    assert_eq!(change.shift, 5_000.0);
    assert!((8..40).contains(&change.platforms.len()) && (62..75).contains(&stream.level()));
}

#[test]
fn each_level_is_entered_once_on_the_call_that_reaches_its_floor() {
    let tower = tower(
        "generator = 2\nlevel.properties = { theme = 'cellar' }\n\
         [[revisions]]\nlevels = '7-'\nlevel.properties = { theme = 'sky' }",
    );
    let mut stream = tower.stream(5).unwrap();
    let (mut floor, mut origin) = (0.0, 0.0);
    for level in (5..12).map(|level| tower.level(level).unwrap()) {
        if level.level > 5 {
            let just_below = stream.advance(floor - origin - 0.001).unwrap();
            assert_eq!((just_below.entered, stream.level()), (vec![], level.level - 1));
            origin += just_below.shift;
        }
        let change = stream.advance(floor - origin).unwrap();
        let [entered] = &change.entered[..] else { panic!("{:?}", change.entered) };
        assert_eq!([entered.level, stream.level()], [level.level; 2]);
        assert!((origin + entered.y - floor).abs() < 1e-9);
        assert_eq!(entered.properties["theme"], if level.level < 7 { "cellar" } else { "sky" });
        assert_eq!(change.platforms.is_empty(), level.level > 5, "the window waits for its step");
        for y in [floor - 1.0, floor] {
            assert_eq!(stream.advance(y - origin).unwrap().entered, []);
        }
        floor += level.height;
    }
    assert!(origin > 0.0);
}

#[test]
fn a_leap_enters_every_level_on_the_way() {
    let mut stream = tower("").stream(3).unwrap();
    let entered = stream.advance(1_000.0).unwrap().entered;
    assert!(entered.iter().map(|it| it.level).eq(3..=stream.level()) && entered.len() > 10);
    assert_eq!(entered[0].y, -1_000.0);
}

#[test]
fn generator_2_gives_an_object_one_id_and_generator_1_counts_on() {
    let streamed = |rules| {
        let (mut stream, mut y, mut all) = (tower(rules).stream(40).unwrap(), 0.0, Vec::new());
        while stream.level() < 44 {
            let change = stream.advance(y).unwrap();
            y += 1.0 - change.shift;
            all.extend(change.platforms.iter().map(|it| (it.id, it.level, it.x)));
            all.extend(change.pickups.iter().map(|it| (it.id, it.level, it.x)));
            all.extend(change.enemies.iter().map(|it| (it.id, it.level, it.x)));
        }
        all.sort_by_key(|it| it.0);
        all
    };
    let older = streamed("");
    assert!(older.iter().map(|it| it.0).eq(0..older.len() as u32));
    assert_eq!([older[0].1, older[older.len() - 1].1], [40, 44]);

    let (newer, tower) = (streamed("generator = 2"), tower("generator = 2"));
    for level in (40..44).map(|level| tower.level(level).unwrap()) {
        let platforms = level.platforms.iter().map(|it| (it.id, it.x));
        let pickups = level.pickups.iter().map(|it| (it.id, it.x));
        for (id, x) in platforms.chain(pickups).chain(level.enemies.iter().map(|it| (it.id, it.x)))
        {
            assert!(newer.contains(&(id, level.level, x)));
        }
    }
    for sprite in tower.climb(42).unwrap().scene().sprites {
        assert!(newer.iter().any(|it| (it.0, it.1) == (sprite.id, 42)));
    }
}

#[test]
fn a_platform_that_moves_up_and_down_comes_before_its_lowest_point_is_in_sight() {
    let rules = Rules::from_toml(include_str!("../own_loop/everything.toml")).unwrap();
    let tower = Tower::new(rules, 0).unwrap();
    let (view, mut stream) =
        (tower.setup().view_height, tower.stream(1).unwrap().every(0.0).unwrap());
    let (mut y, mut lifts) = (0.0, 0);
    stream.advance(y).unwrap();
    while stream.level() < 8 {
        let change = stream.advance(y).unwrap();
        y -= change.shift;
        for platform in &change.platforms {
            let Some(motion) = platform.vertical_motion else { continue };
            assert!(platform.y - motion.travel - platform.height > y + view - 1.01);
            lifts += 1;
        }
        y += 1.0;
    }
    assert!(lifts > 2);
}
