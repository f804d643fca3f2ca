//! Many blitz games at once: the game's own client against the real executable, on loopback.
//!
//! `cargo bench --package baghchal-server --profile server --bench games -- 20 200 2000`
//!
//! A move's delay runs from one client being told to play it to the other reporting it, so it
//! includes both clients' cryptography. The clients share the machine with the server.

#[path = "../tests/server/device.rs"]
mod device;
#[path = "../tests/server/player.rs"]
mod player;
#[path = "../tests/server/process.rs"]
mod process;

use std::{env, fs, ops::Range, sync::Mutex, time::Duration};

use baghchal::Move;
use baghchal_live::{Act, Report};
use tokio::time::{Instant, sleep_until};

use crate::{player::Player, process::Process};

/// The games begin one after another over this time, and no delay is counted yet.
const ARRIVING: Duration = Duration::from_secs(15);
const PLAYING: Duration = Duration::from_secs(40);
/// For the last moves to arrive.
const SETTLING: Duration = Duration::from_secs(5);
const THINKING_MS: Range<u64> = 1000..5000;

/// When a move was played, and how long it then took to arrive.
struct Timing {
    played: Instant,
    delay: Option<Duration>,
}

#[tokio::main]
async fn main() {
    // Cargo adds `--bench`.
    let words = env::args().skip(1).filter(|word| word != "--bench");
    let sizes: Vec<u32> =
        words.map(|word| word.parse().expect("each argument is a number of games")).collect();
    assert!(!sizes.is_empty(), "name the numbers of games, such as `-- 20 200 2000`");
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    for games in sizes {
        measure(games).await;
    }
}

async fn measure(games: u32) {
    // The temporary folder may be in memory, where writing costs nothing.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let server = Process::start(data.path(), 0);
    let start = Instant::now();
    let counted = start + ARRIVING..start + ARRIVING + PLAYING;
    let mut tasks = Vec::new();
    for number in 0..games {
        sleep_until(start + ARRIVING * number / games).await;
        tasks.push(tokio::spawn(play_game(server.port, number.into(), counted.end)));
    }
    let mut timings = Vec::new();
    for task in tasks {
        timings.extend(task.await.unwrap());
    }

    let disk_bytes = fs::metadata(data.path().join("data.mdb")).unwrap().len();
    let bytes_a_move = disk_bytes / timings.len() as u64;
    timings.retain(|timing| counted.contains(&timing.played));
    let mut delays: Vec<Duration> = timings.iter().filter_map(|timing| timing.delay).collect();
    delays.sort();
    let at = |percent: usize| delays[(delays.len() - 1) * percent / 100];
    println!(
        "{games} games: {} moves, of which {} did not arrive",
        timings.len(),
        timings.len() - delays.len()
    );
    println!(
        "  delay: median {:.1?}, 95% {:.1?}, 99% {:.1?}, longest {:.1?}",
        at(50),
        at(95),
        at(99),
        at(100)
    );
    println!("  disk: {bytes_a_move} bytes a move, with the invitations");
    println!(
        "  server: {}",
        usage(server.child.id()).unwrap_or("its memory is read only on Linux".into())
    );
}

async fn play_game(port: u16, seed: u64, end: Instant) -> Vec<Timing> {
    let [host, guest] = Player::pair(port, seed).await;
    let timings = Mutex::new(Vec::new());
    tokio::join!(
        play_side(host, 2 * seed, end, &timings),
        play_side(guest, 2 * seed + 1, end, &timings)
    );
    timings.into_inner().unwrap()
}

async fn play_side(mut player: Player, seed: u64, end: Instant, timings: &Mutex<Vec<Timing>>) {
    let mut random = fastrand::Rng::with_seed(seed);
    let closing = end + SETTLING;
    let mut moves_seen = 0;
    let mut moves_at = None;
    while Instant::now() < closing {
        if moves_at.is_none() && player.report.can_move {
            moves_at = Some(Instant::now() + Duration::from_millis(random.u64(THINKING_MS)));
        }
        let due = moves_at.filter(|&time| time < end).unwrap_or(closing);
        player.step(due).await;

        let moves = player.report.rounds.last().map_or(0, |round| round.moves.len());
        if moves > moves_seen {
            let timing = &mut timings.lock().unwrap()[moves - 1];
            timing.delay = Some(timing.played.elapsed());
            moves_seen = moves;
        }
        if due < end && Instant::now() >= due && player.report.can_move {
            let chosen = choose(&player.report, &mut random);
            timings.lock().unwrap().push(Timing { played: Instant::now(), delay: None });
            player.act(Act::Play(chosen)).await;
            moves_seen += 1;
            moves_at = None;
        }
    }
}

fn choose(report: &Report, random: &mut fastrand::Rng) -> Move {
    let game = report.rounds[0].game(report.terms);
    let moves: Vec<Move> = game.legal_moves().into_iter().collect();
    moves[random.usize(..moves.len())]
}

/// A process's greatest resident memory, mapped files included, and its processor time.
fn usage(id: u32) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: u64 = peak.trim().trim_end_matches(" kB").parse().ok()?;
    // The user's and the system's time, in hundredths of a second.
    let figures = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    let times = figures.split(' ').skip(13).take(2);
    let hundredths = times.map(|time| time.parse::<u64>().ok()).sum::<Option<u64>>()?;
    Some(format!(
        "{} MB at most, {:.1} s of processor time",
        kibibytes * 1024 / 1_000_000,
        hundredths as f64 / 100.0
    ))
}
