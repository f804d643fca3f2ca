use baghchal_app::Message;
use baghchal_app::navigation::{Dialog, Question, Route};
use baghchal_app::notice::{Copyable, Notice};
use baghchal_app::screens::Screen;

use crate::browser::{FEAST, Tab, against_easy};

#[test]
fn back_closes_one_layer_at_a_time_also_after_a_reload() {
    let mut tab = Tab::at(&format!("moves={FEAST}"));
    tab.send(Message::Go(Route::Review(tab.game().id)));
    tab.reload();
    tab.send(Message::Go(Route::Dialog(Dialog::Settings)));
    tab.send(Message::Ask(Question::Erase));
    for depth in [4, 3, 2, 1, 0] {
        assert_eq!((tab.depth, matches!(tab.screen, Screen::Play(_))), (depth, depth == 1));
        tab.send(Message::Back);
    }
}

#[test]
fn closing_a_dialog_or_declining_twice_closes_nothing_more() {
    let mut tab = Tab::at("moves=c3");
    tab.send(Message::Go(Route::Dialog(Dialog::Settings)));
    tab.send(Message::Ask(Question::Erase));
    for (message, depth) in [(Message::Decline, 2), (Message::CloseDialog, 1)] {
        tab.send(message.clone());
        tab.send(message);
        assert_eq!(tab.depth, depth);
    }
}

#[test]
fn a_reload_returns_to_this_tabs_own_game_even_an_empty_one() {
    let mut tab = Tab::at("moves=c3");
    tab.browser.open_link("moves=b2");
    tab.reload();
    assert_eq!(tab.moves(), "c3");
    tab.send(Message::Start(against_easy()));
    tab.reload();
    assert_eq!(
        (tab.game().seats, tab.game().counts, tab.saved().unfinished().len()),
        (against_easy(), true, 2)
    );
}

#[test]
fn a_confirmation_goes_by_itself_or_with_its_dialog() {
    for end in [Tab::wait, |tab: &mut Tab| tab.send(Message::CloseDialog)] {
        let mut tab = Tab::at("moves=c3");
        tab.send(Message::Go(Route::Dialog(Dialog::Share)));
        tab.send(Message::Exported {
            what: Copyable::Link,
            way: baghchal_app::effect::Way::Clipboard,
            worked: true,
        });
        assert_eq!(tab.notice(), Some(Notice::Copied(Copyable::Link)));
        end(&mut tab);
        assert_eq!(tab.notice(), None);
    }
}
