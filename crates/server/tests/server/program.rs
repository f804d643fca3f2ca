use std::{fs, net::Ipv4Addr, path::Path};

use baghchal_live::{Act, Report};
use baghchal_server::listen;

use crate::{
    player::Player,
    process::{Process, command},
};

fn complaint(data: &Path, port: u16) -> String {
    let output = command(data, port).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

fn moves(report: &Report) -> Vec<String> {
    report.rounds.iter().flat_map(|round| &round.moves).map(ToString::to_string).collect()
}

#[tokio::test]
async fn a_game_outlasts_a_kill_with_nobody_there_to_send_it_again() {
    let data = tempfile::tempdir().unwrap();
    let server = Process::start(data.path(), 0);
    let [mut host, mut guest] = Player::pair(server.port, 1).await;
    host.act(Act::Play("c3".parse().unwrap())).await;
    let reply = async {
        guest.wait_for(|report| report.can_move && report.far.is_present).await;
        guest.act(Act::Play("a1-b2".parse().unwrap())).await;
        guest.wait_for(|report| report.unsent == 0).await;
    };
    tokio::join!(reply, host.wait_for(|report| moves(report).len() == 2));
    let link = host.report.invitation.link.clone();
    drop((server, host, guest));

    let server = Process::start(data.path(), 0);
    let mut watcher = Player::open(server.port, 9, &link).await;
    watcher.wait_for(|report| moves(report) == ["c3", "a1-b2"]).await;
}

#[test]
fn a_start_that_fails_names_the_cause() {
    let parent = tempfile::tempdir().unwrap();
    let data = parent.path().join("data");
    let server = Process::start(&data, 0);

    let problem = complaint(&parent.path().join("other"), server.port);
    assert!(problem.contains(&format!("port {} is in use", server.port)), "{problem}");
    let problem = complaint(&data, 0);
    assert!(problem.contains("is in use by another server"), "{problem}");
    fs::write(parent.path().join("file"), "").unwrap();
    let problem = complaint(&parent.path().join("file/data"), 0);
    assert!(problem.contains("cannot write to the data folder"), "{problem}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_it_cleanly() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Process::start(data.path(), 0);
    let kill = format!("kill -INT {}", server.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(server.child.wait().unwrap().success());
}

#[tokio::test]
async fn a_port_that_is_taken_is_passed_over() {
    let first = listen(Ipv4Addr::LOCALHOST, None).await.unwrap();
    let second = listen(Ipv4Addr::LOCALHOST, None).await.unwrap();
    let ports = [&first, &second].map(|listener| listener.local_addr().unwrap().port());
    assert!(
        ports[0] != ports[1] && ports.iter().all(|port| (8080..8180).contains(port)),
        "{ports:?}"
    );
}
