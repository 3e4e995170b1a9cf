//! A site over the years: lost folders, lost keys and app updates.

use std::fs;

use levelwright::updates::{Content, Refresh, RefreshOutcome, Reply, Source};

use crate::project::{Project, Said};

fn project() -> Project {
    let project = Project::with(&[
        ("v1.toml", "game = 'tower'"),
        ("v2.toml", "game = 'tower'\n[[revisions]]\nlevels = '21-'\nspawn.pickup_chance = 0.2"),
        ("a.toml", "levels = '1-30'\nspawn.enemy_chance = 0.3"),
        ("b.toml", "levels = 40\nplatform.width = 3"),
        ("c.toml", "levels = 50\nplatform.width = 3"),
    ]);
    project.run(0, "pack keygen --out main");
    project.run(0, "pack keygen --out spare");
    project
}

#[track_caller]
fn publish(project: &Project, code: i32, key: &str, rest: &str) -> Said {
    project.run(code, &format!("pack publish {rest} --key {key}/levelwright.key"))
}

/// Brings `cache` up to date from a folder, as a game that ships both keys does.
fn sync(project: &Project, site: &str) -> RefreshOutcome {
    const URL: &str = "https://example.com";
    let keys = project.read("main/levelwright.pub") + &project.read("spare/levelwright.pub");
    let source = Source::with_any_title(URL, &keys).unwrap();
    let stored = fs::read_to_string(project.path("cache/content.json")).unwrap_or_default();
    let mut refresh = Refresh::new(&source, &Content::from_json(&stored, &source));
    while let Some(request) = refresh.request() {
        let body = project.read(&request.url.replace(URL, site)).into();
        refresh.receive(Reply::Response { status: 200, etag: None, retry_after: None, body });
    }
    let refreshed = refresh.finish().unwrap();
    fs::create_dir_all(project.path("cache")).unwrap();
    project.write("cache/content.json", &refreshed.content.to_json());
    refreshed.outcome
}

#[test]
fn a_folder_that_is_lost_or_behind_is_refused_and_a_new_site_goes_on_counting() {
    let project = project();
    publish(&project, 0, "main", "v1.toml a.toml --site site --title Climb");
    let first = project.read("site/manifest.json");
    publish(&project, 0, "main", "v1.toml b.toml --site site");
    sync(&project, "site");

    publish(&project, 2, "main", "v1.toml c.toml --site stie")
        .says("version 2 of \"Climb\"")
        .says("--new-site");
    assert!(!project.path("stie").exists());
    project.write("site/manifest.json", &first);
    publish(&project, 2, "main", "v1.toml c.toml --site site").says("as version 2");
    project.run(2, "pack withdraw 0 --key main/levelwright.key --site site").says("as version 2");
    assert_eq!(project.read("site/manifest.json"), first);

    publish(&project, 0, "main", "v1.toml c.toml --site new --new-site").says("of \"Climb\"");
    assert_eq!(sync(&project, "new"), RefreshOutcome::Updated);
    publish(&project, 0, "main", "v1.toml a.toml --site other --new-site --title Other");
    publish(&project, 0, "main", "v1.toml b.toml --site new");
    assert_eq!(sync(&project, "new"), RefreshOutcome::Updated);
}

#[test]
fn a_site_that_was_started_again_without_a_record_can_be_raised() {
    let project = project();
    for pack in ["a", "b", "c"] {
        publish(&project, 0, "main", &format!("v1.toml {pack}.toml --site site"));
    }
    sync(&project, "site");
    fs::remove_file(project.path("main/levelwright.key.published")).unwrap();
    publish(&project, 0, "main", "v1.toml a.toml --site new").says("starts a new site");
    assert_eq!(sync(&project, "new"), RefreshOutcome::Stale);
    publish(&project, 0, "main", "v1.toml a.toml --site new --new-site");
    assert_eq!(sync(&project, "new"), RefreshOutcome::Updated);
}

#[test]
fn a_copy_of_the_key_may_publish_in_between_but_not_beside() {
    let project = project();
    fs::create_dir(project.path("copy")).unwrap();
    project.write("copy/levelwright.key", &project.read("main/levelwright.key"));
    publish(&project, 0, "main", "v1.toml a.toml --site site");
    publish(&project, 0, "copy", "v1.toml b.toml --site site");
    let second = project.read("site/manifest.json");
    publish(&project, 0, "main", "v1.toml c.toml --site site").says("version 3");
    project.write("site/manifest.json", &second);
    publish(&project, 0, "copy", "v2.toml a.toml --site site").says("version 3");
    publish(&project, 2, "main", "v2.toml b.toml --site site").says("another manifest");
}

#[test]
fn a_spare_key_takes_over_a_site_or_starts_one_that_players_accept() {
    for (rest, packs) in [
        ("a.toml --site site --public-key main/levelwright.pub", 1),
        ("b.toml --site site --public-key main/levelwright.pub", 2),
        ("b.toml --site new --new-site", 1),
    ] {
        let project = project();
        publish(&project, 0, "main", "v1.toml a.toml --site site");
        sync(&project, "site");
        fs::remove_file(project.path("main/levelwright.key")).unwrap();
        publish(&project, 2, "spare", "v1.toml b.toml --site site").says("--public-key");
        publish(&project, 0, "spare", &format!("v1.toml {rest}"));
        assert_eq!(sync(&project, rest.split(' ').nth(2).unwrap()), RefreshOutcome::Updated);
        let content = Content::from_json_of_any_source(&project.read("cache/content.json"));
        assert_eq!(content.manifest().unwrap().packs.len(), packs);
    }
}

#[test]
fn the_revision_that_check_advises_keeps_the_levels_that_players_have() {
    let project = project();
    publish(&project, 0, "main", "v1.toml a.toml --site site");
    sync(&project, "site");
    project.run(0, "lock v1.toml --levels 1-20 --content cache");
    let said = project.run(0, "check v2.toml --content cache");
    assert_eq!(said.says("skipped at levels 21-30").stdout, "20 levels as pinned\n");

    project.run(0, "lock v1.toml --levels 21-30 --content cache");
    project.run(1, "check v2.toml --content cache").says("would drop out");
}

#[test]
fn check_names_a_pack_of_the_first_release_that_would_drop_out() {
    let project = Project::with(&[
        ("content.json", include_str!("../../../../conformance/samples/content.json")),
        ("v2.toml", "game = 'adventure'\n[[revisions]]\nlevels = '4-'\nmix.easy.steps = 10"),
    ]);
    let advice = "Pack 0ae2d15771a2 would drop out of pinned levels under v2.toml. If players have it now, publish it again";
    project.run(0, "lock adventure --levels 1-3 --lock bare.lock");
    project.run(0, "check v2.toml --content . --lock bare.lock").says(advice);
    project.run(0, "lock adventure --levels 1-3 --content .");
    assert!(
        !project.run(1, "check v2.toml --content .").says(advice).stderr.contains("[[revisions]]")
    );
}
