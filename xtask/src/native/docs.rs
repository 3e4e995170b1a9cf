//! Each binding's page shows, word for word, an example that `.ci/run` compiles and runs.

#[test]
fn pages_show_the_examples_that_are_run() {
    let read = |path| {
        std::fs::read_to_string(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    for (page, example) in [
        ("docs/c.md", "bindings/c/example.c"),
        ("docs/csharp.md", "bindings/csharp/Example/Program.cs"),
        ("docs/kotlin.md", "bindings/kotlin/examples/PlayAdventure.kt"),
    ] {
        assert!(read(page).contains(&read(example)), "{page} does not show {example} as it is");
    }
}
