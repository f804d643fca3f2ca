//! What the review says. Without Master's data it hedges, so that an estimate never reads as a
//! fact.

use baghchal::{Game, Outcome, Side};
use baghchal_app::games::Ending;
use baghchal_app::screens::analysis::{Analysis, Mode, Reviewing};
use baghchal_app::storage::settings::SIDES;
use baghchal_app::studies::GameReview;
use baghchal_review::{TurningPoint, Verdict};

use super::game::{self, numbered_move};
use super::learning::{Mood, Remark};
use super::table::{Text, number};

fn hedge(exact: bool, fact: Text, estimate: Text) -> Text {
    if exact { fact } else { estimate }
}

/// How the work stands.
pub fn work(screen: &Analysis) -> String {
    match &screen.reviewing {
        Reviewing::Nothing => String::new(),
        Reviewing::Running { percent, .. } => Text::ReviewWorking.count(percent),
        Reviewing::Cancelled => Text::ReviewCancelled.to_string(),
        Reviewing::Failed => Text::ReviewFailed.to_string(),
        Reviewing::Done(findings) => {
            hedge(findings.is_exact, Text::ReviewReady, Text::ReviewReadyProved)
                .count(findings.mistakes.len())
        }
    }
}

/// Each side's accuracy, and the story of the game.
pub fn summary(screen: &Analysis) -> (String, Option<String>) {
    let Some(findings) = screen.findings() else { return (work(screen), None) };
    if !findings.is_exact {
        return (work(screen), unfair_draw(findings).or(Some(Text::ReviewNotExact.to_string())));
    }
    let own = screen.own_side();
    let sides = screen.main_side().map_or(SIDES, |main| [main, main.opponent()]);
    let accuracies = sides.map(|side| {
        accuracy(findings, side, if own == Some(side) { Text::You } else { game::side(side) })
    });
    let mut story: Vec<String> =
        sides.into_iter().filter_map(|side| winning(findings, side, own)).collect();
    if story.is_empty() {
        story.push(Text::SummaryAlwaysLevel.to_string());
    }
    let winner = screen.reviewed.as_ref().and_then(|game| game.ending()).map(Ending::winner);
    let turned = winner
        .and_then(|winner| findings.decisive_move(winner))
        .map(|index| turned_on(&findings.game, index));
    story.extend(unfair_draw(findings).or(turned));
    (Text::SummaryAccuracy.with(&[&accuracies[0], &accuracies[1]]), Some(story.join(" ")))
}

fn accuracy(findings: &GameReview, side: Side, name: Text) -> String {
    match findings.accuracy(side) {
        (_, 0) => Text::SummaryUntested.with(&[&name]),
        // Rounded down, so that only a faultless game has 100.
        (kept, all) => Text::SummaryShare.with(&[
            &name,
            &number(100 * kept / all),
            &number(kept),
            &number(all),
        ]),
    }
}

fn winning(findings: &GameReview, side: Side, own: Option<Side>) -> Option<String> {
    let times = match findings.times_winning(side) {
        0 => return None,
        1 => Text::TimesOnce.to_string(),
        2 => Text::TimesTwice.to_string(),
        3 => Text::TimesThree.to_string(),
        many => Text::TimesMany.count(many),
    };
    let sentence = game::by_side(side, Text::SummaryGoatsWinning, Text::SummaryTigersWinning);
    Some(if own == Some(side) { Text::SummaryYouWinning } else { sentence }.with(&[&times]))
}

pub fn turned_on(game: &Game, index: usize) -> String {
    Text::SummaryTurned.with(&[&numbered_move(game, index)])
}

pub fn verdict(Verdict { winner, exact, .. }: Verdict) -> String {
    match winner {
        Some(side) => {
            hedge(exact, Text::ReviewWins, Text::ReviewSeemsWon).with(&[&game::side(side)])
        }
        None => hedge(exact, Text::ReviewDrawn, Text::ReviewSeemsDrawn).to_string(),
    }
}

/// Says so where repetition or the 80-move rule ended a game that was won.
fn unfair_draw(findings: &GameReview) -> Option<String> {
    let &Verdict { winner, exact, .. } = findings.verdicts.last()?;
    let text = match findings.game.outcome()? {
        Outcome::Repetition => {
            hedge(exact, Text::ReviewWonButRepeated, Text::ReviewSeemedWonButRepeated)
        }
        Outcome::MoveLimit => hedge(exact, Text::ReviewWonButLimit, Text::ReviewSeemedWonButLimit),
        _ => return None,
    };
    Some(text.with(&[&game::side(winner?)]))
}

fn was_winning(findings: &GameReview, index: usize) -> bool {
    findings.verdicts[index].winner == Some(findings.mover(index))
}

/// What the game's move did: "turns a draw into a loss".
pub fn damage(findings: &GameReview, index: usize) -> Text {
    match (was_winning(findings, index), findings.verdicts[index + 1].winner) {
        (true, Some(_)) => Text::ReviewWinToLoss,
        (true, None) => Text::ReviewWinToDraw,
        (false, _) => Text::ReviewDrawToLoss,
    }
}

pub fn better(findings: &GameReview, point: &TurningPoint) -> String {
    hedge(findings.is_exact, Text::ReviewBetter, Text::ReviewMaybeBetter).with(&[&point.better])
}

/// What is said in the position from which the game made a mistake. `is_lost` says that a try is
/// known to lose.
pub fn at_mistake(
    mode: Mode,
    findings: &GameReview,
    point: &TurningPoint,
    is_lost: bool,
) -> Remark {
    let game = &findings.game;
    let index = point.index;
    let exact = findings.is_exact;
    let (mood, tried, fact, estimate) = match (mode, was_winning(findings, index)) {
        (Mode::Summary | Mode::Browsing, _) => {
            let words =
                Text::ReviewMistake.with(&[&numbered_move(game, index), &damage(findings, index)]);
            return Remark::new(Mood::Plain, words);
        }
        (Mode::Trying(None), _) => {
            let words = Text::ReviewTryTask
                .with(&[&game::side(findings.mover(index)), &game.moves()[index]]);
            return Remark::new(Mood::Plain, words);
        }
        (Mode::Revealed(better), _) => {
            (Mood::Plain, better, Text::ReviewBetter, Text::ReviewMaybeBetter)
        }
        (Mode::Trying(Some(tried)), true) if is_lost => {
            (Mood::Wrong, tried, Text::ReviewLoses, Text::ReviewLoses)
        }
        (Mode::Trying(Some(tried)), true) => {
            (Mood::Wrong, tried, Text::ReviewMissesWin, Text::ReviewMaybeMisses)
        }
        (Mode::Trying(Some(tried)), false) => {
            (Mood::Wrong, tried, Text::ReviewMissesDraw, Text::ReviewMaybeMisses)
        }
        (Mode::Found(found), true) => {
            (Mood::Right, found, Text::ReviewKeepsWin, Text::ReviewMaybeKeepsWin)
        }
        (Mode::Found(found), false) => {
            (Mood::Right, found, Text::ReviewKeepsDraw, Text::ReviewMaybeKeepsDraw)
        }
    };
    Remark::new(mood, hedge(exact, fact, estimate).with(&[&tried]))
}

#[cfg(test)]
mod tests {
    use baghchal::{Level, Move};
    use baghchal_app::navigation::Route;
    use baghchal_app::screens::Screen;
    use baghchal_app::{App, Message, Visit, time::Time};
    use baghchal_review::Review;

    use super::*;

    const G: Option<Side> = Some(Side::Goats);
    const T: Option<Side> = Some(Side::Tigers);

    fn mv(text: &str) -> Move {
        text.parse().unwrap()
    }

    /// A made-up review, in which every change of winner is a mistake and every move mattered.
    fn reviewed(link: &str, winners: &[Option<Side>], exact: bool, by: Level) -> Analysis {
        let (mut app, _) =
            App::start(Visit { link: Some(link.into()), ..Visit::default() }, Time::default());
        let game = app.state().screen.game().unwrap().clone();
        app.update(Message::Go(Route::Review(game.id)), Time::default());
        let Screen::Analysis(mut screen) = app.state().screen.clone() else {
            panic!("the review is not open")
        };
        let verdicts = winners.iter().map(|&winner| Verdict { winner, exact, lean: 0 }).collect();
        let changes = (0..winners.len() - 1).filter(|&index| winners[index] != winners[index + 1]);
        let turning_points = changes.map(|index| TurningPoint {
            index,
            better: mv("d4"),
            keeping: vec![],
            punishment: vec![],
        });
        let review = Review { verdicts, turning_points: turning_points.collect() };
        let findings =
            GameReview::new(game.game(), review, vec![true; winners.len() - 1], by).unwrap();
        screen.reviewing = Reviewing::Done(findings.into());
        *screen
    }

    fn said_at_the_mistake(by: Level) -> [String; 4] {
        let screen = reviewed("moves=c3,a1-b2,d5,b2xd4", &[None, None, None, T, T], true, by);
        let findings = screen.findings().unwrap();
        [
            Mode::Browsing,
            Mode::Trying(Some(mv("e3"))),
            Mode::Found(mv("d4")),
            Mode::Revealed(mv("d4")),
        ]
        .map(|mode| at_mistake(mode, findings, &findings.mistakes[0], false).words)
    }

    #[test]
    fn an_exact_review_states_everything_as_fact() {
        let expected = [
            "2. d5 turns a draw into a loss.",
            "e3 does not hold the draw. Try another.",
            "Yes! d4 holds the draw.",
            "d4 was better.",
        ];
        assert_eq!(said_at_the_mistake(Level::Master), expected);
    }

    #[test]
    fn an_estimate_is_never_worded_as_a_fact() {
        let verdicts = [None, T].map(|winner| verdict(Verdict { winner, exact: false, lean: 0 }));
        for sentence in said_at_the_mistake(Level::Hard)[1..].iter().chain(&verdicts) {
            assert!(["seem", "look"].iter().any(|hedge| sentence.contains(hedge)), "{sentence}");
        }
    }

    #[test]
    fn the_summary_is_about_the_player_first() {
        let link = "moves=c3,a1-b2,d5,b2xd4,a3,e1-d2,c1&you=tigers&result=0-1";
        let screen = reviewed(link, &[None, T, None, T, None, T, T, T], true, Level::Master);
        let story = "You were winning three times. The game turned on 3. a3.";
        assert_eq!(
            summary(&screen),
            (
                "Accuracy: You 33% (1\u{a0}of\u{a0}3), Goats 25% (1\u{a0}of\u{a0}4).".into(),
                Some(story.into())
            )
        );
    }

    #[test]
    fn a_won_game_drawn_by_a_rule_is_said_to_be() {
        let link = format!(
            "fen=T1GGT/GGGGG/GGGGG/GGGGG/T1GGT_t_0_1&moves={}",
            ["a1-b1,c5-b5,b1-a1,b5-c5"; 2].join(",")
        );
        for (winner, exact, expected) in [
            (G, true, Some("Goats had a won position, but repetition drew the game.")),
            (G, false, Some("Goats seemed to be winning, but repetition drew the game.")),
            (None, true, None),
        ] {
            let screen = reviewed(&link, &[winner; 9], exact, Level::Master);
            assert_eq!(unfair_draw(screen.findings().unwrap()).as_deref(), expected);
        }
    }
}
