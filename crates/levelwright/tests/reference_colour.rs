//! The colour maths against outside tables.

use std::path::Path;

use levelwright::colour::{Colour, Lab, Vision};

fn rows(file: &str) -> Vec<Vec<String>> {
    let shared = std::env::var("LEVELWRIGHT_SHARED").expect("LEVELWRIGHT_SHARED names a folder");
    let text = std::fs::read_to_string(Path::new(&shared).join("reference").join(file)).unwrap();
    text.lines().skip(1).map(|line| line.split(',').map(str::to_owned).collect()).collect()
}

#[test]
#[ignore = "reads LEVELWRIGHT_SHARED"]
fn ciede2000_agrees_with_sharma_wu_and_dalal() {
    let rows = rows("ciede2000-sharma.csv");
    assert_eq!(rows.len(), 34);
    for row in rows {
        let cell = |column: usize| row[column].parse::<f64>().unwrap();
        let lab = |first| Lab { lightness: cell(first), a: cell(first + 1), b: cell(first + 2) };
        for found in [lab(0).difference(lab(3)), lab(3).difference(lab(0))] {
            assert!((found - cell(6)).abs() < 1e-4, "{row:?} gave {found}");
        }
    }
}

#[test]
#[ignore = "reads LEVELWRIGHT_SHARED"]
fn dichromacy_agrees_with_daltonlens() {
    use palette::{FromColor, Srgb};
    let rows = rows("dichromacy.csv");
    assert_eq!(rows.len(), 120);
    for row in rows {
        let [red, green, blue] = [0, 1, 2].map(|column| row[column].parse().unwrap());
        let expected = [4, 5, 6].map(|column| row[column].parse::<f64>().unwrap());
        let vision = match &*row[3] {
            "protan" => Vision::Protanopia,
            "deutan" => Vision::Deuteranopia,
            "tritan" => Vision::Tritanopia,
            other => panic!("{other} is not a vision"),
        };
        // The table is unrounded, as the guarantees are, so the way to it is back from CIELAB.
        let colour = Colour::new(red, green, blue);
        let lab = colour.lab(vision);
        let exact = Srgb::from_color(palette::Lab::new(lab.lightness, lab.a, lab.b));
        let preview = colour.seen_with(vision);
        let found =
            [(exact.red, preview.red), (exact.green, preview.green), (exact.blue, preview.blue)];
        for ((exact, rounded), expected) in found.into_iter().zip(expected) {
            assert!((exact * 255.0 - expected).abs() < 0.05, "{row:?} gave {}", exact * 255.0);
            assert!((f64::from(rounded) - expected).abs() < 0.55, "{row:?} gave {preview}");
        }
    }
}
