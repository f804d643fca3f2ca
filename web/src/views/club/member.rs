//! The room on a member's phone.

use baghchal::Side;
use baghchal_club_app::member::{Message, Neighbour, Status};
use baghchal_club_app::posts::{Card, Membership, Part, Progress};
use baghchal_live::Problem;
use yew::prelude::*;

use super::parts::{NameForm, back_button, bar, button_about, name, problem};
use super::room::trouble;
use crate::board::Portrait;
use crate::club_page::ClubPage;
use crate::text::club::points;
use crate::text::{self, Text, number};
use crate::views::parts::button;

pub fn member_screen(page: &ClubPage) -> Html {
    html! {
        <div class="club member">
            { bar(page, back_button(page), Text::Club.get(), Html::default()) }
            <section class="box stack">
                { trouble(page) }
                { standing(page) }
            </section>
            if page.membership().is_some() && !page.room.is_closed {
                { neighbours(page) }
            }
        </div>
    }
}

fn standing(page: &ClubPage) -> Html {
    let status = |words: Text| html! { <p role="status">{ words }</p> };
    if !page.game.context.live_games.are_possible() {
        return status(text::live::problem(Problem::NoRelays));
    }
    let Some(report) = &page.room.report else {
        return if page.room.problem.is_none() {
            status(Text::LiveConnecting)
        } else {
            Html::default()
        };
    };
    if page.room.is_closed {
        return status(Text::RoomClosed);
    }
    let Some(seat) = page.seat() else { return name_form(page, page.game.saved().name()) };
    match page.card() {
        None if !page.room.is_online() => status(Text::LiveConnecting),
        None if page.room.activity_of(report.organiser).is_none() => {
            status(Text::RoomOrganiserAway)
        }
        None => status(Text::RoomJoining),
        Some(Card::Member(member)) => membership(page, member),
        Some(Card::Removed) => status(Text::RoomRemoved),
        Some(Card::Full) => status(Text::RoomFull),
        Some(Card::NameTaken { name }) => html! {
            <>
                <p role="alert">{ Text::RoomNameListed.with(&[name]) }</p>
                { button("button primary", Text::RoomThatIsMe.get(), page.on(Message::Join { name: name.clone(), is_listed: true })) }
                { other_name_form(page, Text::RoomOtherName, name) }
            </>
        },
        Some(Card::TurnedAway { .. }) => not_let_in(page, Text::RoomTurnedAway, &seat.name),
        Some(Card::Asked { name }) => not_let_in(page, Text::RoomOrganiserAsked, name),
    }
}

fn not_let_in(page: &ClubPage, why: Text, name: &str) -> Html {
    html! {
        <>
            <p role="alert">{ why.with(&[&name]) }</p>
            { other_name_form(page, Text::RoomNotYou, name) }
        </>
    }
}

fn other_name_form(page: &ClubPage, label: Text, taken: &str) -> Html {
    html! {
        <>
            <NameForm {label} verb={Text::RoomJoin} name={taken.to_owned()} on_name={join(page)} />
            { problem(page) }
        </>
    }
}

fn name_form(page: &ClubPage, given: &str) -> Html {
    html! {
        <>
            <NameForm label={Text::YourName} verb={Text::RoomJoin} name={given.to_owned()} primary=true on_name={join(page)} />
            { problem(page) }
            <p class="small muted">{ Text::RoomPrivacy }</p>
        </>
    }
}

fn join(page: &ClubPage) -> Callback<String> {
    page.callback(|name| Message::Join { name, is_listed: false })
}

fn membership(page: &ClubPage, member: &Membership) -> Html {
    html! {
        <>
            <h2>{ name(&member.name) }</h2>
            <div class="stack" role="status">
                if let Some(progress) = &member.progress {
                    { part(page, progress) }
                    <p class="small muted">{ score(progress) }</p>
                } else if member.is_left_out {
                    <p>{ Text::RoomLeftOut }</p>
                } else {
                    <p>{ Text::RoomOnList }</p>
                }
            </div>
            if page.next_fixture().is_some() {
                { button("button primary", Text::RoomGoToGame.get(), page.on(Message::Play)) }
            }
        </>
    }
}

fn part(page: &ClubPage, progress: &Progress) -> Html {
    let round = number(progress.round);
    let words = match &progress.part {
        Part::Plays { .. } if page.is_free() => Text::RoomWaits.to_string(),
        Part::Plays { board, opponent, has_goats, fixtures } => {
            let own = page.seat().map(|seat| seat.key);
            let has_goats = page.next_fixture().map_or(*has_goats, |next| Some(next.goats) == own);
            let side = if has_goats { Side::Goats } else { Side::Tigers };
            return html! {
                <div class="next-game">
                    <Portrait {side} />
                    <p>
                        <b>{ Text::RoomRoundBoard.with(&[&round, &number(board)]) }</b>{ " " }
                        { text::game::by_side(side, Text::RoomAsGoats, Text::RoomAsTigers).with(&[opponent]) }
                        if fixtures.is_empty() {
                            { " " }{ Text::RoomOnWood }
                        }
                    </p>
                </div>
            };
        }
        Part::Bye => Text::RoomBye.with(&[&round]),
        Part::Waits => Text::RoomWaits.to_string(),
        Part::Finished => Text::RoomFinished.to_string(),
    };
    html! { <p>{ words }</p> }
}

fn score(progress: &Progress) -> String {
    match progress.place {
        Some(place) => Text::RoomPointsPlace.with(&[&points(progress.points), &number(place)]),
        None => Text::RoomPoints.with(&[&points(progress.points)]),
    }
}

fn neighbours(page: &ClubPage) -> Html {
    let all = page.neighbours();
    let called = |key| all.iter().find(|one| Some(one.key) == key).map(|one| &one.name);
    let challenger = all.iter().find(|one| one.status == Status::Challenges).map(|one| &one.name);
    let news = match (challenger, called(page.visit.declined_by)) {
        (Some(name), _) => Text::RoomChallengesYou.with(&[name]),
        (None, Some(name)) => Text::RoomDeclined.with(&[name]),
        (None, None) if all.is_empty() => Text::RoomNobodyElse.to_string(),
        (None, None) => String::new(),
    };
    html! {
        <section class="box">
            <h2>{ Text::RoomWhoIsFree }</h2>
            <p class="news" role="status">{ news }</p>
            <ul class="list">{ for all.iter().map(|one| neighbour(page, one)) }</ul>
        </section>
    }
}

fn neighbour(page: &ClubPage, Neighbour { status, name: called, key }: &Neighbour) -> Html {
    let to = *key;
    let action =
        |class, label, message: Message| button_about(class, label, called, page.on(message));
    let state = |words: Text| html! { <span class="small muted">{ words }</span> };
    let is_challenged = page.visit.challenge.is_some_and(|challenge| challenge.to == to);
    html! {
        <li key={to.to_string()}>
            { name(called) }
            { match status {
                Status::Challenges => html! {
                    <>
                        { action("button primary", Text::LiveAccept, Message::Answer { to, is_yes: true }) }
                        { action("button", Text::LiveDecline, Message::Answer { to, is_yes: false }) }
                    </>
                },
                _ if is_challenged => html! { <>{ state(Text::RoomAsked) }{ action("button", Text::RoomWithdraw, Message::Withdraw) }</> },
                Status::Free if page.is_free() => action("button", Text::RoomChallenge, Message::Challenge(to)),
                Status::Free => state(Text::RoomFree),
                Status::Busy => state(Text::RoomBusy),
                Status::Away => state(Text::RoomAway),
            } }
        </li>
    }
}
