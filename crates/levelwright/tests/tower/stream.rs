use std::collections::BTreeMap;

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
