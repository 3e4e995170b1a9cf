//! `cargo run --release -p levelwright-conformance -- check|write|release`

use anyhow::bail;
use levelwright_conformance::{PLAN, Set};

fn main() -> anyhow::Result<()> {
    let set = Set::in_repository();
    match Vec::from_iter(std::env::args().skip(1)).join(" ").as_str() {
        "check" => {
            let mut levels = 0;
            for (name, case) in set.cases()? {
                levels += set.check(&name, &case)?;
            }
            println!("{levels} levels are as pinned on {}", std::env::consts::ARCH);
        }
        "write" => set.write(PLAN, false)?,
        "release" => set.write(PLAN, true)?,
        _ => bail!("give one of `check`, `write` and `release`; see conformance/README.md"),
    }
    Ok(())
}
