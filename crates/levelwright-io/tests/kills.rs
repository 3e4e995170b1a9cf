//! Kills a process that syncs or saves without pause, at 200 random moments each.

mod server;
mod site;

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use levelwright::adventure::Action;
use levelwright::colour::Vision;
use levelwright::{Draws, Seed};
use levelwright_io::SaveFile;
use server::Server;
use site::{KEY, TITLE, base, cache, versions};

const KILLS: u64 = 200;
const FOLDER: &str = "LEVELWRIGHT_VICTIM_FOLDER";
const URL: &str = "LEVELWRIGHT_VICTIM_URL";

/// Runs `test` again as the victim, and kills it at a random point after its first step.
/// Returns how many steps it said that it had finished.
fn kill(test: &str, folder: &Path, url: &str, round: u64) -> u64 {
    let mut victim = Command::new(env::current_exe().unwrap())
        .args([test, "--exact", "--ignored", "--nocapture"])
        .envs([(FOLDER, folder.to_str().unwrap()), (URL, url)])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut steps = lines.filter_map(|line| line.rsplit_once("step ")?.1.parse().ok());
    let step = Duration::from_micros(steps.next().expect("the victim failed"));
    thread::sleep(step.mul_f64(2.0 * Draws::new(Seed::from(0), round).named("delay").unit()));
    // Writing is a small part of a step, so half of the kills wait for it.
    let patience = Instant::now() + 2 * step;
    while round % 2 == 1 && !has_draft(folder) && Instant::now() < patience {}
    victim.kill().unwrap();
    victim.wait().unwrap();
    1 + steps.count() as u64
}

fn has_draft(folder: &Path) -> bool {
    ["content.json.new", "save.json.new"].iter().any(|draft| folder.join(draft).exists())
}

/// In the victim, this repeats `step` until it is killed.
fn be_victim(step: impl Fn(&Path)) {
    while let Some(folder) = env::var_os(FOLDER).map(PathBuf::from) {
        let started = Instant::now();
        step(&folder);
        println!("step {}", started.elapsed().as_micros());
    }
}

#[test]
#[ignore = "starts 200 processes; .ci/suites/30-content.sh runs it"]
fn a_killed_sync_leaves_the_old_or_the_new_content() {
    be_victim(|folder| _ = cache(folder, &env::var(URL).unwrap()).sync().unwrap());

    let (published, next) =
        (Vec::from_iter(versions(TITLE, KEY).take(12)), Arc::new(AtomicUsize::new(0)));
    let counter = Arc::clone(&next);
    // Each sync finds a newer version.
    let server = Server::start(move |request, out| {
        let version = match &*request.path {
            "manifest.json" => counter.fetch_add(1, Ordering::SeqCst),
            _ => usize::MAX,
        };
        published[version.min(published.len() - 1)].serve(request, out)
    });
    let mut mid_write = 0;
    for round in 0..KILLS {
        let folder = tempfile::tempdir().unwrap();
        next.store(0, Ordering::SeqCst);
        server.requests.lock().unwrap().clear();
        let steps = kill(
            "a_killed_sync_leaves_the_old_or_the_new_content",
            folder.path(),
            &server.url,
            round,
        );
        mid_write += u32::from(has_draft(folder.path()));
        let cache = cache(folder.path(), &server.url);
        let content = cache.load();
        assert!(content.version() >= steps.min(12), "round {round}");
        assert_eq!(content.apply(&base()).rules().packs().len() as u64, content.version());
        assert!(cache.sync().is_ok_and(|after| after.content.version() >= content.version()));
    }
    println!("{mid_write} of {KILLS} kills were in the middle of a write");
    assert!(mid_write > 0);
}

#[test]
#[ignore = "starts 200 processes; .ci/suites/30-content.sh runs it"]
fn a_killed_save_leaves_the_old_or_the_new_progress() {
    let game = base();
    be_victim(|folder| {
        let mut file = SaveFile::open(folder.join("save.json")).unwrap();
        let level = file.save().progress().current_level();
        let mut attempt = file.save().start(&game, level, Vision::Normal).unwrap();
        attempt.play(Action::Report { passed: true, score: 1 }).unwrap();
        file.update(|save| save.settle(&mut attempt)).unwrap();
    });

    let folder = tempfile::tempdir().unwrap();
    let (mut cleared, mut mid_write) = (0, 0);
    for round in 0..KILLS {
        let steps =
            kill("a_killed_save_leaves_the_old_or_the_new_progress", folder.path(), "", round);
        mid_write += u32::from(has_draft(folder.path()));
        let file = SaveFile::open(folder.path().join("save.json")).unwrap();
        let now = file.save().progress().current_level() - 1;
        assert!([steps, steps + 1].contains(&(now - cleared)), "round {round}");
        assert_eq!(file.save().progress().coins(), 10 * now);
        cleared = now;
    }
    println!("{mid_write} of {KILLS} kills were in the middle of a write");
    assert!(mid_write > 0);
    assert!(fs::read_dir(&folder).unwrap().count() <= 3, "drafts have piled up");
}
