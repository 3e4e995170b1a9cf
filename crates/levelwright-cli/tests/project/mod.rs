//! A user's project folder, to run commands in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub struct Project(tempfile::TempDir);

pub struct Said {
    pub stdout: String,
    pub stderr: String,
}

impl Project {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| fs::write(project.path(name), text).unwrap());
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs `levelwright` and checks its exit code.
    #[track_caller]
    pub fn run(&self, code: i32, arguments: &str) -> Said {
        let mut command = Command::new(env!("CARGO_BIN_EXE_levelwright"));
        let output = command.args(arguments.split(' ')).current_dir(&self.0).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        assert_eq!(output.status.code(), Some(code), "{arguments}\n{stdout}{stderr}");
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
