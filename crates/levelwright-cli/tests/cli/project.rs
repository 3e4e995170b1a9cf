//! A user's project folder, to run commands in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub struct Project(tempfile::TempDir);

#[derive(Debug, PartialEq)]
pub struct Said {
    pub stdout: String,
    pub stderr: String,
}

impl Project {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_levelwright"));
        command.args(arguments).current_dir(&self.0);
        command
    }

    /// Runs `levelwright` and checks its exit code.
    #[track_caller]
    pub fn run(&self, code: i32, arguments: &str) -> Said {
        self.run_with(code, &Vec::from_iter(arguments.split(' ')))
    }

    #[track_caller]
    pub fn run_with(&self, code: i32, arguments: &[&str]) -> Said {
        let output = self.command(arguments).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        assert_eq!(output.status.code(), Some(code), "{arguments:?}\n{stdout}{stderr}");
        Said { stdout, stderr }
    }
}

impl Said {
    #[track_caller]
    pub fn says(&self, expected: &str) -> &Self {
        let all = [&*self.stdout, &self.stderr].concat();
        assert!(all.contains(expected), "{expected:?} is not in:\n{all}");
        self
    }
}
