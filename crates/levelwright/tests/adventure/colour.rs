use levelwright::adventure::{Date, daily_colour, daily_colour_under};
use levelwright::colour::{Colour, Vision};
use levelwright::{Draws, Seed};
use palette::color_difference::Ciede2000;
use palette::{FromColor, Srgb};

pub fn srgb(colour: Colour) -> Srgb<f64> {
    Srgb::new(colour.red, colour.green, colour.blue).into_format()
}

pub fn hue_twelfth(colour: Colour) -> usize {
    (palette::Oklch::from_color(srgb(colour)).hue.into_positive_degrees() / 30.0) as usize % 12
}

#[test]
fn differences_agree_with_palette() {
    let lab = |colour| palette::Lab::from_color(srgb(colour));
    for pair in 0..30_000 {
        let [r, g, b, other_r, other_g, other_b, ..] =
            Draws::new(Seed::from(1), pair).named("pair").bits().to_le_bytes();
        let first = Colour::new(r, g, b);
        let near = Colour::new(r ^ (other_r & 7), g ^ (other_g & 7), b ^ (other_b & 7));
        for second in [Colour::new(other_r, other_g, other_b), near] {
            let (found, expected) =
                (first.difference(second, Vision::Normal), lab(first).difference(lab(second)));
            assert!((found - expected).abs() < 0.005, "{first} {second}: {found}, not {expected}");
        }
    }
}

#[test]
fn greys_and_every_channel_value_survive_a_preview() {
    for value in 0..=255 {
        let (grey, colour) = (Colour::new(value, value, value), Colour::new(value, 255 - value, 7));
        assert_eq!(colour.seen_with(Vision::Normal), colour);
        assert_eq!(Vision::ALL.map(|vision| grey.seen_with(vision)), [grey; 4]);
    }
}

#[test]
fn colours_are_read_in_either_case_and_written_in_lower() {
    assert_eq!("#0A0bFF".parse::<Colour>().unwrap().to_string(), "#0a0bff");
    for wrong in ["0a0bff", "#abc", "#+a0bff", "#0a0bfg", "#0a0bff00", "#ééé"] {
        assert!(wrong.parse::<Colour>().unwrap_err().message().contains("#rrggbb"), "{wrong}");
    }
}

#[test]
fn dates_count_every_day_once() {
    let days = (1600..=2400).flat_map(|year| {
        (1..=12).flat_map(move |month| (1..=31).map(move |day| (year, month, day)))
    });
    let days: Vec<_> =
        days.filter_map(|(y, m, d)| Date::new(y, m, d).ok()).map(Date::epoch_day).collect();
    assert!(days.windows(2).all(|pair| pair[1] == pair[0] + 1));
    for (text, day) in
        [("1970-01-01", 0), ("1969-12-31", -1), ("2027-01-01", 20_819), ("2000-2-29", 11_016)]
    {
        assert_eq!(text.parse::<Date>().unwrap().epoch_day(), day);
    }
    for wrong in
        ["2027-02-29", "1900-02-29", "2027-13-01", "2027-01-00", "27-01-01", "01/01/2027", ""]
    {
        assert!(wrong.parse::<Date>().is_err(), "{wrong}");
    }
}

#[test]
fn daily_colours_depend_on_day_and_seed_and_go_round_the_hues() {
    let dates =
        (1..=12).flat_map(|month| (1..=28).map(move |day| Date::new(2027, month, day).unwrap()));
    let mut hues = [0; 12];
    let mut yesterday = None;
    for date in dates {
        let colour = daily_colour(date, 0);
        assert_ne!(Some(colour), yesterday.replace(colour));
        assert_ne!(colour, daily_colour(date, 1));
        hues[hue_twelfth(colour)] += 1;
    }
    assert!(hues.iter().all(|&days| days > 12), "{hues:?}");
}

fn colours_from(first: u64, days: u64, seed: u64) -> Vec<Colour> {
    let dates = (first..first + days).map(|level| Date::of_level(level).unwrap());
    dates.map(|date| daily_colour_under(date, seed, 2).unwrap()).collect()
}

#[test]
fn generator_2s_daily_colour_is_apart_from_the_month_before_it_and_has_no_short_cycle() {
    let lab = |colour| palette::Lab::from_color(srgb(colour));
    for (seed, first) in [(0, 1), (0, 741_600), (7, 739_900), (u64::MAX, 3_652_059 - 399)] {
        let colours = colours_from(first, 400, seed);
        assert!(colours.windows(33).all(|days| !days[..32].contains(&days[32])));
        // These days hold the whole palette, so this is every pair that any seed can give.
        for (&one, &other) in
            colours[..128].iter().flat_map(|it| colours[..128].iter().map(move |other| (it, other)))
        {
            let is_apart = lab(one).difference(lab(other)) > 9.0
                && Vision::ALL.iter().all(|&vision| one.difference(other, vision) > 2.0);
            assert!(one == other || is_apart, "{one} and {other}");
        }
        for period in 1..200 {
            let repeats = colours.iter().zip(&colours[period..]).filter(|(a, b)| a == b).count();
            assert!(repeats < 30, "{repeats} days repeat after {period}");
        }
        assert!((0..12).all(|hue| colours.iter().any(|&colour| hue_twelfth(colour) == hue)));
        assert_ne!(colours, colours_from(first, 400, seed ^ 1));
    }
}

#[test]
fn daily_colours_never_change() {
    let on = |date: &str, generator| {
        daily_colour_under(date.parse().unwrap(), 0, generator).map(|it| it.to_string())
    };
    assert_eq!(["2031-08-11", "2031-08-12"].map(|date| on(date, 1).unwrap()), ["#55cdfb"; 2]);
    assert_eq!(
        ["2031-08-11", "2031-08-12"].map(|date| on(date, 2).unwrap()),
        ["#4ccffb", "#cbe7a2"]
    );
    assert!(on("2031-08-11", 0).is_err() && on("2031-08-11", 3).is_err());
}
