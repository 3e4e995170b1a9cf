//! How a command fails, and the exit code for each way.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use miette::{LabeledSpan, NamedSource, Report, miette};

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// A check or a sync failed.
    Check(String),
    BadInput(Report),
}

impl Failure {
    pub fn bad_input(message: impl Display) -> Self {
        Self::BadInput(miette!("{message}"))
    }

    pub fn in_file(path: &Path, problem: impl Display) -> Self {
        Self::bad_input(format_args!("{}: {problem}", path.display()))
    }

    /// Shows the line of `text` that an error is about, where it has one.
    pub fn in_rules(name: &str, text: &str, error: &levelwright::Error) -> Self {
        let report = miette!("{name}: {error}");
        let Some(location) = error.location() else { return Self::BadInput(report) };
        let rest = text.get(location.offset..).and_then(|rest| rest.lines().next()).unwrap_or("");
        // A line this long was not written by a person, and would flood the terminal.
        if text.lines().skip(location.line.saturating_sub(2)).take(3).any(|line| line.len() > 400) {
            return Self::BadInput(report);
        }
        let is_code = |it: char| it.is_ascii_control() && !it.is_ascii_whitespace();
        let labels = vec![LabeledSpan::underline((location.offset, rest.len()))];
        let source = NamedSource::new(name, text.replace(is_code, "?"));
        Self::BadInput(miette!(labels = labels, "{report}").with_source_code(source))
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Check(message) => {
                say(message);
                ExitCode::from(1)
            }
            Self::BadInput(report) => {
                // Wrapping would split the paths and ids that people copy.
                let plain = || miette::MietteHandlerOpts::new().wrap_lines(false).build();
                say(std::fmt::from_fn(|f| {
                    miette::ReportHandler::debug(&plain(), report.as_ref(), f)
                }));
                ExitCode::from(2)
            }
        }
    }
}

impl From<levelwright::Error> for Failure {
    fn from(error: levelwright::Error) -> Self {
        Self::bad_input(error)
    }
}

/// Writes a message to stderr. Unlike `eprintln!`, it survives a closed pipe.
pub fn say(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}
