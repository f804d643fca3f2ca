use baghchal::Side;
use baghchal_app::context::Unsaved;
use baghchal_app::dialogs::import::Problem;
use baghchal_app::navigation::{Dialog, Route};
use baghchal_app::notice::Notice;
use baghchal_app::screens::Screen;
use baghchal_app::screens::play::Message::Undo;
use baghchal_app::storage::Disk;
use baghchal_app::storage::backup::{self, Damage, Tally};
use baghchal_app::{Effect, Message, Visit};

use baghchal_records::Error;

use crate::browser::{Browser, Tab, tally, unfinished};
use crate::migration::{VERSION_1, VERSION_2, assert_holds_the_first_sample};

#[test]
fn a_version_1_backup_opens_whole_however_it_was_saved_or_sent() {
    let as_notepad_saves_it = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let in_a_message = format!("Here it is:\n\n{}", VERSION_1.replace('\n', " \n\n  "));
    let on_one_line = format!("[29/12, 10:15] Me: {} thanks", VERSION_1.replace('\n', " "));
    let quoted = format!("> {}", VERSION_1.replace('\n', "\n> "));
    for file in [VERSION_1, &as_notepad_saves_it, &in_a_message, &on_one_line, &quoted] {
        let mut tab = Tab::new();
        tab.paste(file);
        assert_eq!((tab.restored().games.added, tab.restored().damage), (4, Damage::default()));
        assert_holds_the_first_sample(&tab.browser.saved());
    }
}

#[test]
fn importing_merges_and_never_counts_twice() {
    let mut tab = Tab::against_easy();
    tab.win_as_goats();
    tab.follow("tigers=easy&moves=c3");
    for games in [Tally { added: 4, ..Tally::default() }, Tally { known: 4, ..Tally::default() }] {
        tab.paste(VERSION_1);
        assert_eq!(
            (tab.restored().games, tab.restored().settings.has_news()),
            (games, games.has_news())
        );
        assert_eq!(
            (tally(tab.saved()), tab.saved().archive().len(), tab.saved().unfinished().len()),
            ([2, 0, 0], 3, 3)
        );
    }
    assert_eq!(tab.moves(), "c3");
}

#[test]
fn of_two_copies_of_a_game_the_longer_is_kept_and_of_two_different_ones_both() {
    let mut tab = Tab::at("moves=c3");
    let short = backup::write(tab.saved());
    tab.play("a1-b1");
    let long = backup::write(tab.saved());
    tab.press(Undo);
    tab.play("e5-e4");
    let other = backup::write(tab.saved());
    for (files, expected) in [
        ([&short, &long, &long], &["c3 a1-b1"][..]),
        ([&long, &short, &short], &["c3 a1-b1"]),
        ([&long, &other, &other], &["c3 e5-e4", "c3 a1-b1"]),
        ([&other, &long, &long], &["c3 e5-e4", "c3 a1-b1"]),
    ] {
        let mut elsewhere = Tab::new();
        files.iter().for_each(|file| elsewhere.paste(file));
        assert_eq!(unfinished(&elsewhere.browser.saved()), expected);
    }
}

#[test]
fn the_game_on_the_board_takes_the_backups_later_moves() {
    let mut tab = Tab::at("moves=c3");
    let mut elsewhere = Tab::new();
    elsewhere.paste(&backup::write(tab.saved()));
    elsewhere.send(Message::Go(Route::Play(tab.game().id)));
    elsewhere.play("a1-b1");
    tab.paste(&backup::write(elsewhere.saved()));
    assert_eq!(tab.moves(), "c3 a1-b1");
}

#[test]
fn an_import_that_storage_has_no_room_for_says_so() {
    for quota in [0, 600] {
        let browser = Browser::new();
        browser.quota.set(Some(quota));
        let mut tab = browser.open_link("moves=c3");
        tab.paste(VERSION_1);
        tab.wait();
        assert_eq!((tab.restored().games.added, tab.context.unsaved), (4, Some(Unsaved::NoRoom)));
    }
}

#[test]
fn a_backup_of_thirty_thousand_scores_is_imported() {
    let scores: String = (0..30_000).map(|id| format!("score.{id}=easy goats win\n")).collect();
    let mut tab = Tab::new();
    tab.paste(&format!("Bagh-Chal saved data, version 1\n{scores}"));
    assert_eq!(tally(&tab.browser.saved()), [30_000, 0, 0]);
}

#[test]
fn a_game_with_impossible_moves_or_ending_is_kept_as_unreadable() {
    for (sound, damaged) in [
        ("c1 a1-b2 d1", "c1 a1-b2 b2"),
        ("\"undone\":2", "\"undone\":9"),
        ("tigers_trapped", "move_limit"),
    ] {
        let mut tab = Tab::new();
        tab.paste(&VERSION_2.replace(sound, damaged));
        assert_eq!((tab.restored().unreadable.added, tab.saved().games().count()), (1, 5));
    }
}

#[test]
fn what_is_refused_is_named_in_the_import_dialog_and_changes_nothing() {
    let newer = VERSION_2.replace("version 2", "version 3");
    for text in [" \n", &newer, "hello there"] {
        let mut tab = Tab::new();
        tab.send(Message::Go(Route::Dialog(Dialog::Settings)));
        tab.paste(text);
        let is_named = match tab.import.problem.as_ref().unwrap() {
            Problem::Empty => text == " \n",
            Problem::Backup(backup::Error::Newer) => text == newer,
            problem => problem == &Problem::Text(Error::NoGame),
        };
        assert!(
            is_named && tab.dialog == Some(Dialog::Import) && tab.browser.size() == 0,
            "{text}"
        );
    }
}

/// A backup as this release writes it, with a name outside the basic plane of Unicode.
fn new_backup() -> String {
    let mut tab = Tab::new();
    tab.paste(&VERSION_2.replace("White", "White 🐐"));
    backup::write(tab.saved())
}

fn with_each_item(file: &str, change: impl Fn(&str) -> String) -> String {
    let lines: Vec<String> = file
        .lines()
        .map(|line| if line.starts_with('{') { change(line) } else { line.into() })
        .collect();
    lines.join("\n")
}

fn in_ascii(json: &str) -> String {
    let escape = |unit: u16| {
        if unit < 128 { char::from(unit as u8).to_string() } else { format!("\\u{unit:04x}") }
    };
    json.encode_utf16()
        .map(escape)
        .collect::<String>()
        .replace("\":", "\": ")
        .replace(",\"", ", \"")
}

fn cut_every(columns: usize, line: &str) -> String {
    let characters: Vec<char> = line.chars().collect();
    characters.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("\n")
}

fn wrapped_at_spaces(line: &str) -> String {
    let words: Vec<&str> = line.split(' ').collect();
    words.chunks(12).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_backup_reads_the_same_however_it_was_laid_out_or_sent() {
    let file = new_backup();
    let indented =
        |line: &str| format!("{:#}", serde_json::from_str::<serde_json::Value>(line).unwrap());
    for (how, changed) in [
        ("on one line", file.replace('\n', " ")),
        ("from Windows", format!("\u{feff}{}", file.replace('\n', "\r\n"))),
        ("indented", with_each_item(&file, indented)),
        ("indented with no-break spaces", with_each_item(&file, indented).replace("  ", "\u{a0} ")),
        ("in ASCII", with_each_item(&file, in_ascii)),
        ("in a chat", format!("[29/12, 10:15] Me: {file}[29/12, 10:16] Me: thanks :{{")),
        ("after a smiley", format!("oops :{{ here\n{file}")),
        ("as several messages", file.replace('\n', "\n[29/12, 10:15] Me: ")),
        ("quoted", format!("Sita wrote:\n> > {}", file.replace('\n', "\n> > "))),
        ("with no-break spaces", file.replace(' ', "\u{a0}")),
        ("cut at 72 columns", with_each_item(&file, |line| cut_every(72, line))),
        ("wrapped at spaces", with_each_item(&file, wrapped_at_spaces)),
        ("twice", file.repeat(2)),
    ] {
        let mut tab = Tab::new();
        tab.paste(&changed);
        let restored = tab.restored();
        assert_eq!(
            (restored.games.added, restored.studies.added, restored.damage),
            (6, 1, Damage::default()),
            "{how}"
        );
        assert_eq!(backup::write(&tab.browser.saved()), file, "{how}");
    }
}

#[test]
fn a_new_backup_that_is_cut_anywhere_says_so() {
    let file = new_backup();
    let heading = "Bagh-Chal saved data, version 2".len();
    for end in (heading..file.trim_end().len()).filter(|&end| file.is_char_boundary(end)) {
        let mut tab = Tab::new();
        tab.paste(&file[..end]);
        let damage = match tab.import.problem {
            Some(Problem::Backup(backup::Error::Damaged(damage))) => damage,
            _ => tab.restored().damage,
        };
        assert_eq!(damage, Damage { is_cut_short: true, broken: 0 }, "{}", &file[..end]);
    }
}

#[test]
fn a_wrapped_backup_gives_its_games_beside_an_unreadable_item_or_a_cut() {
    let wrapped = with_each_item(&new_backup(), |line| cut_every(72, line));
    let with_unknown_item = format!("{wrapped}\n{{\"setting\":{{\"haptics\":true}}}}");
    for (file, is_cut_short) in
        [(with_unknown_item.as_str(), false), (&wrapped[..wrapped.len() - 10], true)]
    {
        let mut tab = Tab::new();
        tab.paste(file);
        assert_eq!(
            (tab.restored().games.added, tab.restored().damage),
            (6, Damage { is_cut_short, broken: 0 })
        );
    }
}

#[test]
fn a_version_1_backup_that_stops_inside_a_game_says_that_it_was_cut() {
    let mut tab = Tab::new();
    tab.paste(&VERSION_1[..VERSION_1.find("game.computer=").unwrap() + 60]);
    assert_eq!((tab.restored().games.added, tab.restored().damage.is_cut_short), (2, true));
}

#[test]
fn a_longer_copy_without_names_leaves_the_names_that_are_here() {
    let backup_with = |fields: &str| {
        let seats = r#"{"goats":"here","tigers":"here"}"#;
        format!(
            r#"Bagh-Chal saved data, version 2 {{"game":{{"id":5,"seats":{seats},"changed_at":1,{fields}}}}}"#
        )
    };
    let mut tab = Tab::new();
    tab.paste(&backup_with(r#""moves":"c3","goats_name":"Sita""#));
    tab.paste(&backup_with(r#""moves":"c3 a1-b2""#));
    let game = tab.saved().game(5).unwrap();
    assert_eq!((game.played().len(), game.name(Side::Goats)), (2, Some("Sita")));
}

#[test]
fn a_backup_that_is_spoilt_names_the_cause_and_gives_what_is_whole() {
    let file = new_backup();
    let mut tab = Tab::new();
    tab.paste(&file.replace("\"seats\":{\"goats\":\"away\"", "“seats”:{\"goats\":\"away\""));
    assert_eq!(
        (tab.restored().games.added, tab.restored().damage),
        (4, Damage { is_cut_short: false, broken: 2 })
    );

    let empty = backup::write(Tab::new().saved());
    for (text, error) in [(&file[100..], backup::Error::NoHeading), (&empty, backup::Error::Empty)]
    {
        let mut tab = Tab::new();
        tab.paste(text);
        assert_eq!((&tab.import.problem, tab.browser.size()), (&Some(Problem::Backup(error)), 0));
    }
}

#[test]
fn a_link_or_a_heading_in_a_comment_is_only_text() {
    for comment in [
        "see https://example.org/#puzzle=T3T/5/2G2/1T3/4T_t_15_4",
        "https://example.org/#live=abcdef",
        "Bagh-Chal saved data, version 2",
        "Bagh-Chal saved data, version 1\nsetting.theme=stone",
    ] {
        let mut tab = Tab::new();
        tab.paste(&format!("1. c3 {{{comment}}} (1. a3) *"));
        assert!(matches!(tab.screen, Screen::Analysis(_)), "{comment}");

        let mut other = Tab::new();
        other.paste(&backup::write(tab.saved()));
        assert!(
            other.restored().studies.added == 1 && matches!(other.screen, Screen::Home(_)),
            "{comment}"
        );
        other.paste(&format!("1. c3 {{{comment}}} c4"));
        assert!(
            matches!(other.import.problem, Some(Problem::Text(Error::Illegal { .. }))),
            "{comment}"
        );
    }
}

#[test]
fn what_cannot_be_read_stays_goes_into_backups_and_is_kept_by_an_import() {
    let game = |id: u8, rest: &str| {
        let value = format!(
            r#"{{"game":{{"id":{id},"seats":{{"goats":"here","tigers":"here"}},"changed_at":1,{rest}}}}}"#
        );
        (format!("baghchal2.game.{id}"), value)
    };
    let unreadable = [
        game(1, r#""moves":"c3","ending":"abandoned""#),
        game(2, r#""moves":"c3","hints":null"#),
        game(3, r#""moves":"c3 c3""#),
        game(4, r#""moves":"c3 c3","ending":"agreed""#),
        ("baghchal2.setting.haptics".into(), r#"{"setting":{"haptics":true}}"#.into()),
        ("baghchal2.later.1".into(), "not JSON".into()),
    ];
    let goat = game(5, r#""moves":"c3","goats_name":"\ud83d\udc10""#);
    let browser = Browser::holding(unreadable.iter().cloned().chain([goat]).collect());
    let tab = browser.open();
    assert_eq!(
        (tab.notice(), tab.saved().game(5).unwrap().goats_name.as_deref()),
        (Some(Notice::Unreadable(6)), Some("🐐"))
    );

    let mut other = Tab::new();
    for unreadable in
        [Tally { added: 6, ..Tally::default() }, Tally { known: 6, ..Tally::default() }]
    {
        other.paste(&backup::write(tab.saved()));
        assert_eq!(other.restored().unreadable, unreadable);
    }
    let passed_on = backup::write(&other.browser.saved());
    for (name, value) in unreadable {
        assert!(browser.get(&name) == Some(value.clone()) && passed_on.contains(&value), "{value}");
    }
}

#[test]
fn a_sound_copy_of_an_unreadable_item_is_stored_beside_it() {
    let mut browser = Browser::new();
    browser.set("baghchal2.game.12", Some("damaged"));
    let mut tab = browser.open();
    tab.paste(VERSION_2);
    tab.send(Message::Go(Route::Play(12)));
    tab.play("a1-b1");
    assert_eq!(browser.open().saved().game(12).unwrap().played().len(), 2);
    assert_eq!(browser.get("baghchal2.game.12").unwrap(), "damaged");
}

#[test]
fn a_backup_does_not_carry_this_browsers_warning_to_another() {
    let mut tab = Tab::new();
    tab.paste(&format!("{VERSION_2}{{\"done\":\"storage warning\"}}"));
    tab.browser.now.set(tab.browser.now.get() + 7_200_000);
    tab.reload();
    assert!(tab.effects.contains(&Effect::AskToKeepStorage));
    tab.send(Message::StorageKept(false));
    assert!(
        tab.saved().is_done("storage warning") && !backup::write(tab.saved()).contains("warning")
    );
}

#[test]
fn an_app_on_an_iphones_home_screen_says_why_it_starts_empty() {
    let browser = Browser::new();
    let start = || browser.visit(Visit { has_own_storage: true, ..Visit::default() });
    let mut tab = start();
    assert_eq!(tab.notice(), Some(Notice::OwnStorage));
    tab.paste(VERSION_2);
    assert_eq!(start().notice(), None);
}
