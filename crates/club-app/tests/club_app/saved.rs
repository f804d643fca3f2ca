use baghchal_app::dialogs::import;
use baghchal_app::effect::Way;
use baghchal_app::navigation::Question;
use baghchal_app::notice::Notice;
use baghchal_app::storage::Disk;
use baghchal_app::{App, Effect, Message, Visit};
use baghchal_club::Outcome::{Draw, GoatsWin, TigersWin};

use crate::tab::{Storage, Tab};

/// Every later release must open it, so this file never changes.
const SAMPLE: &str = include_str!("../../../../tests/data/saved-data-v2-club.txt");

fn backup(tab: &mut Tab) -> String {
    tab.send(Message::ExportBackup(Way::File));
    tab.exported.clone()
}

fn restore(tab: &mut Tab, backup: &str) {
    tab.send(Message::Import(import::Message::Read(backup.into())));
}

#[test]
fn the_sample_opens_whole_and_is_written_back_the_same() {
    let mut tab = Tab::new();
    restore(&mut tab, SAMPLE);
    assert!(!tab.club().has_unreadable());
    assert_eq!(tab.names(), ["Gita", "Ram", "सीता", "Hari"]);
    let entered = tab.games().into_iter().filter(|game| game.outcome.is_some());
    let mut results: Vec<_> =
        entered.map(|game| (game.outcome.unwrap(), game.is_reported)).collect();
    results.sort();
    assert_eq!(results, [(TigersWin, true), (Draw, false)]);
    assert_eq!(tab.club().hosted().unwrap().members().len(), 2);
    assert_eq!(tab.club().hosted().unwrap().clock().unwrap().base_ms, 600_000);
    assert_eq!(tab.club().last_seat().unwrap().name, "Ram");
    assert_eq!(tab.club().entry().names, "Gita\nRam\nसीता\nHari");
    assert_eq!(backup(&mut tab), SAMPLE);
}

#[test]
fn a_backup_adds_its_results_and_takes_none_away() {
    let mut here = Tab::with_tournament("Ram\nSita\nHari\nGita");
    let mut elsewhere = Tab::new();
    restore(&mut elsewhere, &backup(&mut here));
    let Some(Notice::Imported(restored)) = &elsewhere.app.game().context.notice else { panic!() };
    assert_eq!(restored.tournaments.added, 1);

    here.enter(0, Some(GoatsWin));
    elsewhere.enter(1, Some(Draw));
    restore(&mut here, &backup(&mut elsewhere));
    here.reload();
    assert_eq!(here.outcomes(), [Some(GoatsWin), Some(Draw), None, None]);
}

#[test]
fn the_games_own_page_restores_a_tournament_that_it_cannot_read() {
    let mut tab = Tab::with_tournament("Ram\nSita");
    let early = backup(&mut tab);
    tab.enter(0, Some(Draw));
    let visit = Visit { storage: tab.storage.contents(), ..Visit::default() };
    let now = tab.app.game().context.now;
    let (mut game, _) = App::start(visit, now);
    for effect in game.update(Message::Import(import::Message::Read(early)), now) {
        if let Effect::Store(batch) = effect {
            batch.apply(&mut tab.storage);
        }
    }
    tab.reload();
    assert_eq!(tab.outcomes(), [Some(Draw), None]);
    assert_eq!(backup(&mut tab).matches("started_at").count(), 1);
}

#[test]
fn a_tournament_from_a_later_release_is_kept_and_told_of() {
    let later = SAMPLE.replace(r#"\"version\":1"#, r#"\"version\":2"#);
    let mut tab = Tab::open(&Storage::default(), 1, None);
    restore(&mut tab, &later);
    assert!(tab.club().has_unreadable() && tab.club().contest.is_none());
    tab.begin("Ram\nSita");
    assert!(backup(&mut tab).contains(r#"\"version\":2"#));
}

#[test]
fn erasing_everything_erases_the_club() {
    let mut tab = Tab::with_tournament("Ram\nSita");
    tab.send(Message::Ask(Question::Erase));
    tab.send(Message::Confirm);
    assert!(tab.club().contest.is_none() && tab.storage.contents().is_empty());
}
