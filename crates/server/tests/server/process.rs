//! The real executable. The benchmark uses it too.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

pub fn command(data: &Path, port: u16) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baghchal-server"));
    command.arg("--data").arg(data).args(["--port", &port.to_string()]);
    command
}

/// It is killed when this is dropped.
pub struct Process {
    pub child: Child,
    pub port: u16,
}

impl Process {
    /// With port 0, the system chooses one.
    pub fn start(data: &Path, port: u16) -> Self {
        let mut child = command(data, port).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let port = line
            .strip_prefix("Bagh-Chal is at http://127.0.0.1:")
            .expect("the server prints its address");
        Self { child, port: port.trim_end().trim_end_matches('/').parse().unwrap() }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
