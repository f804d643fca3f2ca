//! Runs the built `baghchal`.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baghchal"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut child = spawn(arguments);
    // A command that refuses its input may close the pipe first.
    _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

/// The standard output of a command that must succeed.
pub fn succeeds(arguments: &[&str], input: &(impl AsRef<[u8]> + ?Sized)) -> String {
    let output = run(arguments, input.as_ref());
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The standard error of a command that must fail, and not by a panic.
pub fn fails(arguments: &[&str], input: &str) -> String {
    let output = run(arguments, input.as_bytes());
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// `baghchal ugi`, driven line by line as a match runner drives it.
pub struct Runner {
    child: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Runner {
    pub fn start() -> Self {
        let mut child = spawn(&["ugi"]);
        let replies = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, replies }
    }

    /// Sends `lines`, and returns the replies up to the one that starts with `last`.
    pub fn ask(&mut self, lines: &str, last: &str) -> Vec<String> {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}").unwrap();
        let mut replies: Vec<String> = Vec::new();
        while !replies.last().is_some_and(|reply| reply.starts_with(last)) {
            replies.push(self.replies.next().expect("the engine has exited").unwrap());
        }
        replies
    }

    /// What follows `keyword` in the reply that starts with it.
    pub fn value(&mut self, lines: &str, keyword: &str) -> String {
        self.ask(lines, keyword).pop().unwrap()[keyword.len()..].trim().to_owned()
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
