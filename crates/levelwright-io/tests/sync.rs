//! Syncing against a server that stalls, cuts, floods, rolls back and tampers.

mod server;
mod site;

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Barrier, Mutex};
use std::time::Duration;
use std::{fs, thread};

use levelwright::updates::{Manifest, RefreshOutcome};
use server::{Request, Server, respond};
use site::{Folder, KEY, TITLE, base, cache, versions};
use tempfile::TempDir;

fn version(number: usize) -> Folder {
    versions(TITLE, KEY).nth(number - 1).unwrap()
}

fn serving(folder: Folder) -> Server {
    Server::start(move |request, out| folder.serve(request, out))
}

fn synced_to(number: usize) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    cache(folder.path(), &serving(version(number)).url).sync().unwrap();
    folder
}

fn stored(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("content.json")).unwrap()
}

/// Checks that a sync fails as expected, after so many requests, and leaves the cache as it was.
#[track_caller]
fn assert_refused(server: Server, expected: &str, requests: usize) {
    let folder = synced_to(1);
    let before = stored(&folder);
    let error = cache(folder.path(), &server.url).sync().unwrap_err();
    assert!(error.message().contains(expected), "{error}");
    assert_eq!(server.requests.lock().unwrap().len(), requests);
    assert_eq!(stored(&folder), before);
}

fn flood(out: &mut TcpStream) -> io::Result<()> {
    out.write_all(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n")?;
    loop {
        write!(out, "1000\r\n{}\r\n", " ".repeat(0x1000))?;
    }
}

fn is_pack(request: &Request) -> bool {
    request.path != Manifest::FILE
}

#[test]
fn only_what_is_new_is_fetched_and_a_bare_304_keeps_the_etag() {
    let published = Arc::new(Mutex::new(version(1)));
    let served = Arc::clone(&published);
    let server = Server::start(move |request, out| served.lock().unwrap().serve(request, out));
    let folder = tempfile::tempdir().unwrap();
    let cache = cache(&folder.path().join("new/földer"), &format!("{}/", server.url));
    let sync = || {
        let outcome = cache.sync().unwrap().outcome;
        let requests = std::mem::take(&mut *server.requests.lock().unwrap());
        (outcome, requests.len(), requests[0].if_none_match.is_some())
    };
    assert_eq!(sync(), (RefreshOutcome::Updated, 2, false));
    assert_eq!([sync(), sync()], [(RefreshOutcome::Unchanged, 1, true); 2]);
    *published.lock().unwrap() = version(3);
    assert_eq!(sync(), (RefreshOutcome::Updated, 3, true));

    let game = cache.load().apply(&base());
    assert_eq!([1, 2, 3].map(|level| game.level(level).unwrap().coins), [1001, 1002, 1003]);
    assert_eq!(game.level(4), base().level(4));
}

#[test]
fn a_rollback_is_not_taken_and_is_no_alarm() {
    let folder = synced_to(2);
    let before = stored(&folder);
    let refreshed = cache(folder.path(), &serving(version(1)).url).sync().unwrap();
    assert_eq!((refreshed.outcome, refreshed.content.version()), (RefreshOutcome::Stale, 2));
    assert_eq!(stored(&folder), before);
}

#[test]
fn tampering_is_refused() {
    let tampered = |from, to| {
        let files = version(2).0.into_iter().map(|(path, text)| (path, text.replace(from, to)));
        serving(Folder(files.collect()))
    };
    assert_refused(tampered(r#""version":2"#, r#""version":3"#), "signature is bad", 1);
    assert_refused(tampered("coins = 1002", "coins = 9999"), "signed hash", 2);
    assert_refused(tampered("coins = 1002", "coins = 10020"), "signed length", 2);
    assert_refused(serving(versions(TITLE, [2; 32]).nth(1).unwrap()), "from the key", 1);
    assert_refused(serving(versions("Other", KEY).nth(1).unwrap()), r#"game "Other""#, 1);
}

#[test]
fn an_endless_body_is_cut_off() {
    assert_refused(Server::start(|_, out| flood(out)), "over the limit", 1);
    let folder = version(2);
    let packs =
        Server::start(move |r, out| if is_pack(r) { flood(out) } else { folder.serve(r, out) });
    assert_refused(packs, "signed length", 2);
}

#[test]
fn a_small_body_that_decompresses_to_a_huge_one_is_cut_off() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(&vec![b' '; 2 * Manifest::MAX_BYTES]).unwrap();
    let body = gzip.finish().unwrap();
    let server =
        Server::start(move |_, out| respond(out, 200, "Content-Encoding: gzip\r\n", &body));
    assert_refused(server, "over the limit", 1);
}

#[test]
fn lasting_faults_are_not_retried() {
    let mut early = version(2);
    early.0.retain(|path, _| path == Manifest::FILE);
    assert_refused(serving(early), "not found", 2);
    assert_refused(serving(Folder(Default::default())), "not found", 1);
    assert_refused(Server::start(|_, out| respond(out, 402, "", b"{}")), "billing", 1);
    let circular = Server::start(|_, out| respond(out, 302, "Location: manifest.json\r\n", b""));
    assert_refused(circular, "too many redirects", 6);
}

#[test]
fn a_fault_that_stays_is_given_up_on() {
    let body = br#"{"statusCode":"544","code":"DatabaseTimeout"}"#;
    assert_refused(Server::start(|_, out| respond(out, 544, "", body)), "HTTP 544", 4);
}

#[test]
fn a_fault_that_passes_is_ridden_out() {
    let faults: [&[u8]; 5] = [
        b"",
        b"HTTP/1.1 429 Too Many Requests\r\n\r\n{\"statusCode\":\"429\",\"code\":\"SlowDown\"}",
        b"HTTP/1.1 200 OK\r\nContent-Length: 5000\r\n\r\n{\"signature\":",
        b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n{\"signature\":",
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nff\r\n{\"signature\":",
    ];
    let ride_out = |fault: &'static [u8]| {
        let (published, fails) = (version(1), AtomicBool::new(true));
        let server = Server::start(move |request, out| match fails.fetch_not(Ordering::SeqCst) {
            true => out.write_all(fault),
            false => published.serve(request, out),
        });
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(cache(folder.path(), &server.url).sync().unwrap().content.version(), 1);
        assert_eq!(server.requests.lock().unwrap().len(), 4);
    };
    thread::scope(|scope| faults.into_iter().for_each(|f| _ = scope.spawn(move || ride_out(f))));
}

#[test]
fn a_stall_or_a_trickle_ends_at_the_time_limit() {
    let stall = Server::start(|_, out| out.read(&mut [0]).map(drop));
    let trickle = Server::start(|_, out| {
        out.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 100000\r\n\r\n")?;
        loop {
            out.write_all(b" ")?;
            thread::sleep(Duration::from_millis(20));
        }
    });
    for server in [stall, trickle] {
        let folder = synced_to(1);
        let cache = cache(folder.path(), &server.url).with_time_limit(Duration::from_millis(300));
        assert!(cache.sync().unwrap_err().message().contains("did not finish within 300ms"));
        assert_eq!(cache.load().version(), 1);
    }
}

#[test]
fn a_damaged_cache_is_not_used_and_heals() {
    let (folder, server) = (tempfile::tempdir().unwrap(), serving(version(2)));
    let cache = cache(folder.path(), &server.url);
    cache.sync().unwrap();
    let whole = stored(&folder);
    let changed = whole.replace("coins = 1002", "coins = 9999");
    for damaged in [changed.as_bytes(), &whole.as_bytes()[..200], b"", b"\xff\0"] {
        fs::write(folder.path().join("content.json"), damaged).unwrap();
        assert_eq!(cache.load().apply(&base()).level(2), base().level(2));
        assert_eq!(cache.sync().unwrap().outcome, RefreshOutcome::Updated);
        assert_eq!(stored(&folder), whole);
    }
}

#[test]
fn play_and_other_syncs_go_on_while_a_background_sync_waits() {
    let (folder, published, gate) = (synced_to(1), version(2), Arc::new(Barrier::new(2)));
    let held = Arc::clone(&gate);
    let slow = Server::start(move |request, out| {
        if is_pack(request) {
            held.wait();
            held.wait();
        }
        published.serve(request, out)
    });
    let mut pending = cache(folder.path(), &slow.url).sync_in_background();
    gate.wait();
    assert!(pending.poll().is_none());
    let other = cache(folder.path(), &serving(version(3)).url);
    assert_eq!(other.load().version(), 1);
    other.sync().unwrap();
    gate.wait();
    // The slow sync brings version 2, which must not replace 3.
    assert_eq!(pending.wait().unwrap().unwrap().content.version(), 3);
    assert_eq!(other.load().version(), 3);
}
