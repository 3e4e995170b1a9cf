//! The mixer and the tower against outside files.

use levelwright::tower::Tower;
use levelwright::{Draws, Rules, Seed, splitmix64};

fn shared(path: &str) -> String {
    let folder = std::env::var("LEVELWRIGHT_SHARED").expect("LEVELWRIGHT_SHARED names the folder");
    std::fs::read_to_string(format!("{folder}/{path}")).unwrap()
}

#[test]
#[ignore = "reads LEVELWRIGHT_SHARED"]
fn the_mixer_matches_the_reference() {
    let table = shared("reference/splitmix64.csv");
    assert!(table.lines().count() > 10);
    for row in table.lines().skip(1) {
        let [state, output, unit] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let state = Seed::from(state).bits();
        assert_eq!(splitmix64(state), Seed::from(output).bits());
        let bits = Draws::new(Seed::from(0), 0).offset(state).unit_f32().to_bits();
        assert_eq!(format!("{bits:#010x}"), unit);
    }
}

#[test]
#[ignore = "reads LEVELWRIGHT_SHARED"]
fn real_games_physics_work_as_they_are() {
    for (name, jump) in
        [("floaty", 230.51), ("metres", 4.95), ("short-hop", 76.0), ("slow-gravity", 222.5)]
    {
        let tower =
            Tower::new(Rules::from_toml(&shared(&format!("physics/{name}.toml"))).unwrap(), 0)
                .unwrap();
        assert!((tower.setup().jump_height - jump).abs() < 0.006, "{name}");
        assert!(
            (1..=3000).all(|level| tower.verify(&tower.level(level).unwrap()).is_empty()),
            "{name}"
        );
        assert!(
            tower.replay(&tower.solve("1-1000".parse().unwrap()).unwrap()).unwrap().cleared,
            "{name}"
        );
    }
}
