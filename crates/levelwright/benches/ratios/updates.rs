//! What packs and saves cost.

use std::hint::black_box;

use levelwright::adventure::{self, Action, Adventure};
use levelwright::colour::Vision;
use levelwright::tower::{self, TowerGame};
use levelwright::updates::Save;
use levelwright::{Game, Generator, Pack, Rules};

use crate::{fastest, report};

const PACKS: u64 = 1_000;
const LEVELS_EACH: u64 = 10;

pub fn run() {
    let scoped = "mode = 'mix'\ntier = 'easy'\nmix.easy.pass_score = 70";
    packs::<adventure::AdventureGame>("adventure", adventure::PRESET, scoped);
    packs::<TowerGame>("tower", tower::PRESET, "spawn.pickup_chance = 0.16");
    // A level of one's own mode costs so little that the look-up shows most here.
    let own = "game = 'adventure'\nmodes = [{ name = 'words' }]";
    packs::<adventure::AdventureGame>("own mode", own, "mode = 'words'\nforce_tier = 'easy'");
    save_size();
}

/// Every level lies in a pack's range, and they are asked for out of order.
fn packs<G: Game>(name: &str, rules: &str, body: &str) {
    let pack = |index: u64| {
        let first = index * LEVELS_EACH + 1;
        Pack::from_toml(&format!("levels = '{first}-{}'\n{body}", first + LEVELS_EACH - 1)).unwrap()
    };
    let plain = Rules::from_toml(rules).unwrap();
    let packed = plain.with_packs((0..PACKS).map(pack)).unwrap();
    let (count, load) =
        (PACKS * LEVELS_EACH, |rules: &Rules| Generator::<G>::new(rules.clone(), 1));
    let sweep = |generator: &Generator<G>| {
        (0..count).for_each(|at| _ = black_box(generator.level(at * 7919 % count + 1).unwrap()));
    };
    let generators = [&plain, &packed].map(|rules| load(rules).unwrap());
    // The two take turns, so that a busy moment on the machine does not fall on one alone.
    let turns =
        (0..15).map(|_| generators.each_ref().map(|g| fastest(1, || sweep(g)) / count as f64));
    let [none, all] = turns.fold([f64::INFINITY; 2], |a, b| [a[0].min(b[0]), a[1].min(b[1])]);
    let loading = fastest(3, || load(&packed).unwrap()) / 1e6;
    report(
        &format!("{name} level, 1,000 packs : none"),
        all / none,
        format_args!("{all:.0} ns and {none:.0} ns; {loading:.0} ms to load them"),
    );
}

/// Each update is a new rules file and one more pack, open at the top, so that all of them apply.
fn save_size() {
    let (mut save, mut packs) = (Save::new(), Vec::new());
    for update in 1..=PACKS {
        let pack = format!("levels = '1-'\ntiers = [{{ name = 'easy', coins = {update} }}]");
        packs.push(Pack::from_toml(&pack).unwrap());
        let rules = format!("game = 'adventure'\nmodes = [{{ name = 'words {update}' }}]");
        let rules = Rules::from_toml(&rules).unwrap().with_packs(packs.clone()).unwrap();
        let game = Adventure::new(rules, u64::MAX).unwrap();
        for _ in 0..100 {
            let level = save.progress().current_level();
            let mut attempt = save.start(&game, level, Vision::Normal).unwrap();
            attempt.play(Action::Report { passed: true, score: 100 }).unwrap();
            save.settle(&mut attempt).unwrap();
        }
    }
    let bytes = save.to_json().unwrap().len();
    report(
        "save of 100,000 levels over 1,000 updates : 1 MB",
        bytes as f64 / 1e6,
        format_args!("{bytes} bytes, kept rules and packs included"),
    );
}
