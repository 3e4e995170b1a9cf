//! A game that starts at once, refreshes its content in the background, and keeps a save.
//!
//! Run it with `URL PUBLIC_KEY_FILE TITLE FOLDER`. It plays one level each time.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use levelwright::Rules;
use levelwright::adventure::{Action, Adventure, PRESET, Puzzle};
use levelwright::colour::Vision;
use levelwright::updates::Source;
use levelwright_io::{ContentCache, SaveFile};

fn main() -> Result<(), Box<dyn Error>> {
    let [url, key_file, title, folder] = &Vec::from_iter(env::args().skip(1))[..] else {
        return Err("give URL PUBLIC_KEY_FILE TITLE FOLDER".into());
    };
    let cache = ContentCache::new(folder, Source::new(url, &fs::read_to_string(key_file)?, title)?);
    let adventure = cache.load().apply(&Adventure::new(Rules::from_toml(PRESET)?, 0)?);
    let sync = cache.sync_in_background();

    let mut file = SaveFile::open(Path::new(folder).join("save.json"))?;
    let level = file.save().progress().current_level();
    let mut attempt = file.save().start(&adventure, level, Vision::Normal)?;
    for action in winning_moves(&attempt.level().puzzle) {
        attempt.play(action)?;
    }
    file.update(|save| save.settle(&mut attempt))?;
    for level in 1..=level {
        println!("cleared {}", file.save().level(&adventure, level)?.id);
    }

    // A real game would poll between rounds instead.
    match sync.wait().transpose() {
        Ok(_) => println!("the next run has content version {}", cache.load().version()),
        Err(error) => println!("playing on without new content: {error}"),
    }
    Ok(())
}

fn winning_moves(puzzle: &Puzzle) -> Vec<Action> {
    let slide_to = |solution: &[u32]| {
        let slides =
            (0..).zip(solution).map(|(slider, &position)| Action::Slide { slider, position });
        slides.chain([Action::Submit]).collect()
    };
    match puzzle {
        Puzzle::Mix(mix) => slide_to(&mix.solution),
        Puzzle::Match(matching) => slide_to(&matching.solution),
        Puzzle::OddOneOut(grid) => vec![Action::Pick { index: grid.answer }],
        Puzzle::WhichOne(pick) => vec![Action::Pick { index: pick.answer }],
        Puzzle::Own(_) => vec![Action::Report { passed: true, score: 100 }],
        Puzzle::Gradient(strip) => {
            let (mut tiles, mut moves) = (strip.tiles.clone(), Vec::new());
            for (place, colour) in strip.solution.iter().enumerate() {
                if let Some(now) =
                    tiles.iter().position(|tile| tile == colour).filter(|&now| now != place)
                {
                    tiles.swap(place, now);
                    moves.push(Action::Swap { first: place as u32, second: now as u32 });
                }
            }
            moves.into_iter().chain([Action::Submit]).collect()
        }
    }
}
