//! Bounded reads and atomic writes.

use std::fs;
use std::io::{self, ErrorKind};

use levelwright_io::{read_text, write_atomically};

#[test]
fn a_failed_write_leaves_the_old_file_and_no_other() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("niveaux é.json");
    write_atomically(&path, |out| out.write_all(b"old"))?;
    let failed = write_atomically(&path, |out| {
        out.write_all(&[0; 100_000])?;
        Err(ErrorKind::StorageFull.into())
    });
    assert_eq!(failed.unwrap_err().kind(), ErrorKind::StorageFull);
    assert_eq!(read_text(&path, 3)?, "old");
    assert_eq!(fs::read_dir(&folder)?.count(), 1);
    Ok(())
}

#[test]
fn a_file_is_replaced_though_a_reader_has_it_open_for_a_moment() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("save.json");
    fs::write(&path, "old")?;
    let reader = fs::File::open(&path)?;
    write_atomically(&path, |out| {
        std::thread::spawn(move || {
            std::thread::sleep(std::time::Duration::from_millis(100));
            drop(reader);
        });
        out.write_all(b"new")
    })?;
    assert_eq!(read_text(&path, 3)?, "new");
    Ok(())
}

#[test]
fn a_long_file_or_another_encoding_is_refused() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("rules.toml");
    fs::write(&path, b"\xff\xfeg\0")?;
    assert_eq!(read_text(&path, 3).unwrap_err().kind(), ErrorKind::FileTooLarge);
    assert!(read_text(&path, 4).unwrap_err().to_string().contains("save it as UTF-8"));
    Ok(())
}

#[cfg(unix)]
#[test]
fn permissions_links_and_pipes_are_respected() -> io::Result<()> {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir()?;
    let [plain, real, link] = ["plain", "real", "link"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).map(|file| file.permissions().mode() & 0o777);
    fs::write(&plain, "")?;
    symlink("real", &link)?;
    write_atomically(&link, |out| out.write_all(b"first"))?;
    assert_eq!(mode(&real)?, mode(&plain)?);

    fs::set_permissions(&real, fs::Permissions::from_mode(0o640))?;
    write_atomically(&link, |out| out.write_all(b"second"))?;
    assert!(link.is_symlink());
    assert_eq!((read_text(&real, 9)?.as_str(), mode(&real)?), ("second", 0o640));

    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status()?.success());
    let piped = std::thread::scope(|scope| {
        scope.spawn(|| write_atomically(&pipe, |out| out.write_all(b"piped")).unwrap());
        read_text(&pipe, 9)
    });
    assert_eq!((piped?.as_str(), pipe.is_file()), ("piped", false));
    Ok(())
}
