//! Saves on disk: damage, failed writes and several writers.

use std::{fs, thread};

use levelwright::adventure::{Action, Adventure, Progress};
use levelwright::colour::Vision;
use levelwright::updates::Save;
use levelwright::{Result, Rules};
use levelwright_io::SaveFile;

fn game() -> Adventure {
    Adventure::new(Rules::from_toml(include_str!("plain.toml")).unwrap(), 0).unwrap()
}

fn clear(file: &mut SaveFile, level: u64) -> Result<u32> {
    let mut attempt = file.save().start(&game(), level, Vision::Normal)?;
    attempt.play(Action::Report { passed: true, score: 80 })?;
    Ok(file.update(|save| save.settle(&mut attempt))?.coins)
}

#[test]
fn existing_progress_is_taken_in_only_once() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/spëler.json");
    let import = |level| Ok(Save::from_progress(Progress::from_parts(level, 7, [])?, &game()));
    clear(&mut SaveFile::open_or(&path, || import(40))?, 40)?;
    let file = SaveFile::open_or(&path, || import(99))?;
    let progress = file.save().progress();
    assert_eq!(
        (progress.current_level(), progress.coins(), progress.best_score(40)),
        (41, 17, Some(80))
    );
    Ok(())
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_left_untouched() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    let mut file = SaveFile::open(&path)?;
    clear(&mut file, 1)?;
    let whole = fs::read_to_string(&path).unwrap();
    for (bytes, expected) in [
        (Vec::new(), "is damaged"),
        (b"\xff\0".to_vec(), "cannot read the save"),
        (whole.replace("[1,80]", "[1,81]").into(), "is damaged"),
        (whole.replace(r#""format":2"#, r#""format":3"#).into(), "newer release"),
    ] {
        fs::write(&path, &bytes).unwrap();
        let reopened = SaveFile::open_or(&path, || Ok(Save::new()));
        for error in [reopened.unwrap_err(), clear(&mut file, 2).unwrap_err()] {
            assert!(error.message().contains(expected) && error.message().contains("save.json"));
        }
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
    Ok(())
}

#[test]
fn writers_at_the_same_time_lose_nothing() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    let write = || {
        let mut file = SaveFile::open(&path).unwrap();
        (0..25).for_each(|_| _ = clear(&mut file, 1).unwrap());
    };
    thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(write)));
    // One of them cleared the level, and the other 99 rounds were replays.
    assert_eq!(SaveFile::open(&path)?.save().progress().coins(), 10 + 99 * 5);
    Ok(())
}

#[test]
fn a_change_that_fails_changes_nothing() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let mut file = SaveFile::open(folder.path().join("save.json"))?;
    let purchase = file.update(|save| {
        save.data = "owns the hat".into();
        save.spend(50)
    });
    assert!(purchase.is_err());
    assert_eq!(file.save(), &Save::new());
    Ok(())
}

#[test]
fn a_failed_write_is_made_up_for_later_but_never_over_another_writers() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let (path, draft) = (folder.path().join("save.json"), folder.path().join("save.json.new"));
    let mut file = SaveFile::open(&path)?;
    let clear_without_a_disk = |file: &mut SaveFile, level| {
        fs::create_dir(&draft).unwrap();
        assert!(clear(file, level).is_err());
        fs::remove_dir(&draft).unwrap();
    };
    clear_without_a_disk(&mut file, 1);
    clear(&mut file, 2)?;
    assert_eq!(SaveFile::open(&path)?.save().progress().current_level(), 3);

    clear_without_a_disk(&mut file, 3);
    SaveFile::open(&path)?.update(|save| save.spend(3))?;
    assert!(clear(&mut file, 4).unwrap_err().message().contains("another writer"));
    assert_eq!(SaveFile::open(&path)?.save().progress().coins(), 17);
    Ok(())
}

#[test]
fn a_clear_in_a_change_that_fails_can_be_settled_again_but_only_once() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let mut file = SaveFile::open(folder.path().join("save.json"))?;
    let mut attempt = file.save().start(&game(), 1, Vision::Normal)?;
    attempt.play(Action::Report { passed: true, score: 80 })?;
    assert!(file.update(|save| save.settle(&mut attempt).and_then(|_| save.spend(99))).is_err());
    assert!(file.update(|save| save.settle(&mut attempt))?.advanced);
    for _ in 0..2 {
        assert!(file.update(|save| save.settle(&mut attempt)).is_err());
    }
    assert_eq!(file.save().progress().coins(), 10);
    Ok(())
}

#[test]
fn a_clear_survives_a_change_that_makes_the_save_too_large() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let mut file = SaveFile::open(folder.path().join("save.json"))?;
    let mut attempt = file.save().start(&game(), 1, Vision::Normal)?;
    attempt.play(Action::Report { passed: true, score: 80 })?;
    let too_much = file.update(|save| {
        save.data = "x".repeat(Save::MAX_BYTES);
        save.settle(&mut attempt)
    });
    assert!(too_much.is_err());
    assert!(file.update(|save| save.settle(&mut attempt))?.advanced);
    Ok(())
}

#[test]
fn a_merge_is_written_on_top_of_what_another_writer_did() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    let (mut file, mut tablet) = (SaveFile::open(&path)?, Save::new());
    tablet.grant("gift", 7)?;
    tablet.data = "hat".into();
    clear(&mut SaveFile::open(&path)?, 1)?;
    file.merge(&tablet, |ours, theirs| format!("{ours}+{theirs}"))?;
    let stored = SaveFile::open(&path)?;
    assert_eq!((stored.save().coins(), &*stored.save().data), (17, "+hat"));
    Ok(())
}
