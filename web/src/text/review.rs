//! What the review says. Without Master's data it hedges, so that an estimate never reads as a
//! fact.

use baghchal::{Game, Outcome, Side};
use baghchal_app::games::Ending;
use baghchal_app::screens::analysis::{Analysis, Mode, Reviewing};
use baghchal_app::storage::settings::SIDES;
use baghchal_app::studies::GameReview;
use baghchal_coach::board::{has_safe_move, is_safe};
use baghchal_review::TurningPoint;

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
                .with(&[&number(findings.mistakes.len()), &number(findings.inaccuracies.len())])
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

/// What is proved of the position after this many moves, and then what is estimated.
pub fn verdict(findings: &GameReview, index: usize) -> String {
    let verdict = findings.verdicts[index];
    let mut sentences = Vec::new();
    match verdict.winner {
        Some(side) => sentences.push(Text::ReviewWins.with(&[&game::side(side)])),
        None if verdict.exact => sentences.push(Text::ReviewDrawn.to_string()),
        None => {}
    }
    if let Some(goats) = findings.goats_percent(index) {
        sentences.push(Text::ReviewChances.with(&[&number(goats), &number(100 - goats)]));
    }
    sentences.join(" ")
}

/// Says so where repetition or the 80-move rule ended a game that was won.
fn unfair_draw(findings: &GameReview) -> Option<String> {
    let winner = findings.verdicts.last()?.winner?;
    let text = match findings.game.outcome()? {
        Outcome::Repetition => Text::ReviewWonButRepeated,
        Outcome::MoveLimit => Text::ReviewWonButLimit,
        _ => return None,
    };
    Some(text.with(&[&game::side(winner)]))
}

fn was_winning(findings: &GameReview, index: usize) -> bool {
    findings.verdicts[index].winner == Some(findings.mover(index))
}

/// What the game's marked move did: "turns a draw into a loss".
pub fn damage(findings: &GameReview, index: usize) -> Text {
    if findings.inaccuracy_at(index).is_some() {
        let positions = &findings.game.positions()[index..];
        let is_gift = findings.mover(index) == Side::Goats
            && has_safe_move(&positions[0])
            && !is_safe(&positions[1]);
        return if is_gift { Text::ReviewGivesGoat } else { Text::ReviewCostsChances };
    }
    match (was_winning(findings, index), findings.verdicts[index + 1].winner) {
        (true, Some(_)) => Text::ReviewWinToLoss,
        (true, None) => Text::ReviewWinToDraw,
        (false, _) => Text::ReviewDrawToLoss,
    }
}

/// The marked move with what it did: "2. d5 turns a draw into a loss."
pub fn marked_move(findings: &GameReview, index: usize) -> String {
    Text::ReviewMistake.with(&[&numbered_move(&findings.game, index), &damage(findings, index)])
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
            return Remark::new(Mood::Plain, marked_move(findings, index));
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
    use baghchal_review::{Inaccuracy, Review, Verdict};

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
            GameReview::new(game.game(), review, vec![], vec![true; winners.len() - 1], by)
                .unwrap();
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
        for sentence in &said_at_the_mistake(Level::Hard)[1..] {
            assert!(["seem", "look"].iter().any(|hedge| sentence.contains(hedge)), "{sentence}");
        }
    }

    #[test]
    fn chances_are_called_an_estimate_and_give_way_to_a_proved_win() {
        let mut game = Game::default();
        for played in ["a3", "a5-a4", "a5"] {
            game.play(mv(played)).unwrap();
        }
        let verdicts = [(None, true, -40), (None, false, -100), (G, true, -60), (None, true, -80)];
        let verdicts = verdicts.map(|(winner, exact, lean)| Verdict { winner, exact, lean }).into();
        let review = Review { verdicts, turning_points: vec![] };
        let marked = vec![Inaccuracy::new(1, mv("a1-a2")), Inaccuracy::new(2, mv("a2"))];
        let findings = GameReview::new(&game, review, marked, vec![], Level::Hard).unwrap();
        let expected = [
            "A draw with best play. Estimate: goats 30%, tigers 70%.",
            "Estimate: goats 1%, tigers 99%.",
            "Goats win with best play.",
        ];
        assert_eq!([0, 1, 2].map(|index| verdict(&findings, index)), expected);
        assert!(findings.lean(2) > 0);
        assert_eq!(marked_move(&findings, 2), "2. a5 seems to give a goat away.");
        assert_eq!(damage(&findings, 1).get(), "seems to cost chances");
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
            (None, false, None),
            (None, true, None),
        ] {
            let screen = reviewed(&link, &[winner; 9], exact, Level::Master);
            assert_eq!(unfair_draw(screen.findings().unwrap()).as_deref(), expected);
        }
    }
}
