//! A refresh and the stored content, with replies made up in memory.

mod toy;

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use ed25519_dalek::{Signer, SigningKey};
use levelwright::updates::{
    Content, Manifest, Refresh, RefreshOutcome, Refreshed, Reply, Request, SecretKey, Site,
    SkipReason, Source,
};
use levelwright::{Pack, Result};
use toy::toy;

const RULES: &str = include_str!("toy/packed.toml");
const URL: &str = "https://content.example/toy";
const KEY: [u8; 32] = [1; 32];

/// A published folder, by path.
type Folder = BTreeMap<String, String>;

fn source(title: &str) -> Source {
    Source::new(URL, &SecretKey::from_random(KEY).public_key().to_string(), title).unwrap()
}

fn published(version: u64) -> Folder {
    let (mut site, mut folder) = (Site::new("Toy"), Folder::new());
    for level in 1..=version {
        let text = format!("levels = {level}\nlabel = 'pack {level}'");
        site.add(&toy(RULES, &[]).unwrap(), &Pack::from_toml(&text).unwrap()).unwrap();
        folder.insert(site.manifest().packs.last().unwrap().path(), text);
        folder.insert(Manifest::FILE.into(), site.sign(&SecretKey::from_random(KEY)).unwrap());
    }
    folder
}

/// Signs a changed manifest by the documented recipe, as a later release might.
fn resigned(mut folder: Folder, change: impl Fn(&mut serde_json::Value)) -> Folder {
    let mut file: serde_json::Value = serde_json::from_str(&folder[Manifest::FILE]).unwrap();
    change(&mut file["manifest"]);
    let message = format!("levelwright manifest\n{}", file["manifest"]);
    let signature = SigningKey::from_bytes(&KEY).sign(message.as_bytes());
    file["signature"] = BASE64_STANDARD.encode(signature.to_bytes()).into();
    folder.insert(Manifest::FILE.into(), file.to_string());
    folder
}

fn reply(status: u16, retry_after: Option<&str>, body: &str) -> Reply {
    let retry_after = retry_after.map(Into::into);
    Reply::Response { status, etag: None, retry_after, body: body.into() }
}

fn run(held: &Content, mut host: impl FnMut(&Request) -> Reply) -> Result<Refreshed> {
    let mut refresh = Refresh::new(&source("Toy"), held);
    while let Some(request) = refresh.request() {
        refresh.receive(host(&request));
    }
    refresh.finish()
}

fn refresh(held: &Content, folder: &Folder) -> Result<Refreshed> {
    run(held, |request| reply(200, None, &folder[&request.url[URL.len() + 1..]]))
}

fn labels(content: &Content) -> [String; 2] {
    let game = content.apply(&toy(RULES, &[]).unwrap());
    [1, 2].map(|level| game.level(level).unwrap().content.label)
}

fn skipped(content: &Content, rules: &str) -> Vec<SkipReason> {
    let game = content.apply(&toy(rules, &[]).unwrap());
    content.skipped(game.rules()).iter().map(|pack| pack.reason).collect()
}

#[test]
fn only_passing_faults_are_retried_and_the_waits_grow() {
    let backing_off = &[0, 500, 1000, 2000][..];
    for (answer, expected_waits, expected) in [
        (reply(429, None, ""), backing_off, "busy"),
        (reply(544, None, ""), backing_off, "HTTP 544"),
        (reply(400, None, r#"{"statusCode":"423"}"#), backing_off, "busy"),
        (reply(503, Some("Fri, 01 Jan 2027 00:00:00 GMT"), ""), backing_off, "fault"),
        (reply(503, Some("1"), ""), &[0, 1000, 1000, 2000], "fault"),
        (reply(200, None, r#"{"signature":"#), backing_off, "cut short"),
        (reply(503, Some("3600"), ""), &[0], "fault"),
        (reply(400, None, r#"{"statusCode":"404"}"#), &[0], "not found"),
        (
            reply(403, None, "<Error><Code>AccessDenied</Code></Error>"),
            &[0],
            "or the file is missing",
        ),
        (reply(402, None, ""), &[0], "billing"),
        (reply(540, None, ""), &[0], "paused"),
        (reply(304, None, ""), &[0], "not expected"),
        (reply(200, None, "<html>Sign in to this network"), &[0], "not a Levelwright manifest"),
    ] {
        let mut waits = Vec::new();
        let error = run(&Content::default(), |request| {
            waits.push(request.wait_ms);
            answer.clone()
        });
        assert!(error.unwrap_err().message().contains(expected), "{answer:?}");
        assert_eq!(waits, expected_waits, "{answer:?}");
    }
}

#[test]
fn a_pack_of_a_newer_format_is_skipped_and_not_fetched() {
    let mut folder = resigned(published(2), |manifest| {
        manifest["packs"][1]["format"] = (Pack::FORMAT + 1).into();
        manifest["packs"][1]["length"] = u64::MAX.into();
        manifest["added later"] = true.into();
    });
    folder.retain(|_, text| !text.contains("pack 2"));
    let content = refresh(&Content::default(), &folder).unwrap().content;
    assert_eq!(labels(&content), ["pack 1", ""]);
    assert_eq!(skipped(&content, RULES), [SkipReason::NewerFormat]);
    let other_rules = RULES.replace("size = 3", "size = 4");
    assert_eq!(skipped(&content, &other_rules), [SkipReason::OtherRules, SkipReason::NewerFormat]);
}

#[test]
fn a_signed_manifest_is_still_checked() {
    let held = refresh(&Content::default(), &published(1)).unwrap().content;
    for (pointer, value, expected) in [
        ("/format", serde_json::json!(2), "needs a newer release"),
        ("/title", "Other".into(), r#"is for the game "Other""#),
        ("/version", 1.into(), "published twice"),
        ("/packs/1/hash", "../other".into(), "other than its hash"),
        ("/packs/1/length", 2_000_000.into(), "over the limit"),
    ] {
        let folder = resigned(published(2), |m| *m.pointer_mut(pointer).unwrap() = value.clone());
        let error = refresh(&held, &folder).unwrap_err();
        assert!(error.message().contains(expected), "{error}");
    }
}

#[test]
fn damage_anywhere_in_the_store_is_never_used_and_heals() {
    let folder = published(2);
    let stored = refresh(&Content::default(), &folder).unwrap().content.to_json();
    for at in (0..stored.len()).step_by(7) {
        let mut damaged = stored.clone().into_bytes();
        damaged[at] ^= 2;
        let content = Content::from_json(str::from_utf8(&damaged).unwrap(), &source("Toy"));
        let [first, second] = labels(&content);
        assert!(["", "pack 1"].contains(&&*first) && ["", "pack 2"].contains(&&*second));
        assert_eq!(refresh(&content, &folder).unwrap().content.to_json(), stored);
    }
}

#[test]
fn a_damaged_pack_heals_even_while_the_host_is_stale() {
    let stored = refresh(&Content::default(), &published(2)).unwrap().content.to_json();
    let content = Content::from_json(&stored.replace("pack 2", "pack 9"), &source("Toy"));
    assert_eq!(skipped(&content, RULES), [SkipReason::Damaged]);
    let mut stale = published(2);
    stale.extend(published(1));
    let healed = refresh(&content, &stale).unwrap();
    assert_eq!((healed.outcome, healed.content.to_json()), (RefreshOutcome::Updated, stored));
}

#[test]
fn another_games_store_is_not_used() {
    let stored = refresh(&Content::default(), &published(1)).unwrap().content.to_json();
    let other_key = SecretKey::from_random([2; 32]).public_key().to_string();
    assert_eq!(Content::from_json(&stored, &source("Toy")).version(), 1);
    for other in [source("Other"), Source::new(URL, &other_key, "Toy").unwrap()] {
        assert_eq!(Content::from_json(&stored, &other).version(), 0);
    }
}

#[test]
fn a_refresh_that_is_stopped_early_gives_nothing() {
    let mut refresh = Refresh::new(&source("Toy"), &Content::default());
    refresh.receive(reply(200, None, &published(1)[Manifest::FILE]));
    assert!(refresh.finish().is_err());
}

#[test]
fn a_game_with_two_keys_takes_either_and_never_goes_back() {
    let [first, spare, other] = [KEY, [2; 32], [3; 32]].map(SecretKey::from_random);
    let keys = format!("\u{feff}{}\r\n\r\n\u{feff}{}\r\n", first.public_key(), spare.public_key());
    let source = Source::new(URL, &keys, "Toy").unwrap();
    let mut stored = String::new();
    let mut sync = |key: &SecretKey, version: u64| {
        let mut site = Site::new("Toy");
        site.continue_after(version - 1);
        let mut refresh = Refresh::new(&source, &Content::from_json(&stored, &source));
        refresh.receive(reply(200, None, &site.sign(key).unwrap()));
        let Refreshed { content, outcome } = refresh.finish()?;
        stored = content.to_json();
        Result::<_>::Ok((outcome, content.version()))
    };
    assert_eq!(sync(&first, 4), Ok((RefreshOutcome::Updated, 4)));
    assert_eq!(sync(&spare, 5), Ok((RefreshOutcome::Updated, 5)));
    assert_eq!(sync(&first, 4), Ok((RefreshOutcome::Stale, 5)));
    assert!(sync(&other, 6).unwrap_err().message().contains(&spare.public_key().id()));
    for keys in [String::new(), format!("{keys}{}", spare.reveal())] {
        assert!(Source::new(URL, &keys, "Toy").is_err());
    }
}
