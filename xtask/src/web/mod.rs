//! The JavaScript package and the studio.

#[derive(clap::Subcommand)]
pub enum Task {}

impl Task {
    pub fn run(self, _: &xshell::Shell) -> anyhow::Result<()> {
        match self {}
    }
}
