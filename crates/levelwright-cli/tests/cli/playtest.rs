//! The playtest report, as a user asks for it.

use crate::project::Project;

fn playtest(rules: &str, arguments: &str) -> String {
    Project::with(&[("rules.toml", rules)])
        .run(0, &format!("playtest rules.toml {arguments}"))
        .stdout
}

#[test]
fn the_figures_are_the_same_on_any_number_of_threads() {
    for game in ["tower", "adventure"] {
        let on = |jobs| {
            playtest(
                &format!("game = '{game}'"),
                &format!("--levels 190-209 --runs 2 --format json --jobs {jobs}"),
            )
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn the_page_needs_nothing_else_and_keeps_names_as_text() {
    let rules = "game = 'tower'\n[[pickups]]\nname = '<script>'\n[[revisions]]\nlevels = 4\nplatform.width = 0.2\nspawn.gap = 1\nspawn.weights.falling = 1000";
    let page = playtest(rules, "--levels 1-8 --runs 8");
    for part in
        ["Difficulty", "How high runs get", "Routes per level", "<b>Level 4</b>", "&lt;script&gt;"]
    {
        assert!(page.contains(part), "{part}");
    }
    assert!(
        ["<script", " src=", "<link", "could not be drawn"].iter().all(|part| !page.contains(part))
    );

    let page = playtest("game = 'adventure'\n[[modes]]\nname = '<img>'", "--levels 1");
    assert!(page.contains("&lt;img&gt;") && !page.contains("<img"));
}
