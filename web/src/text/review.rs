//! What the review says. Without Master's data it hedges, so that an estimate never reads as a fact.

use baghchal::{Outcome, Side};
use baghchal_app::screens::review::{Mode, Reviewing, Work};
use baghchal_review::{TurningPoint, Verdict};

use super::game::{self, numbered_move};
use super::learning::{Mood, Remark};
use super::table::Text;

fn hedge(exact: bool, fact: Text, estimate: Text) -> Text {
    if exact { fact } else { estimate }
}

pub fn mover(screen: &Reviewing, point: &TurningPoint) -> Side {
    screen.game.game().positions()[point.index].turn()
}

fn wins_at(screen: &Reviewing, index: usize, side: Side) -> bool {
    screen.verdict(index).is_some_and(|verdict| verdict.winner == Some(side))
}

/// How the work stands.
pub fn work(screen: &Reviewing) -> String {
    match &screen.work {
        Work::Running { percent, .. } => Text::ReviewWorking.count(percent),
        Work::Cancelled => Text::ReviewCancelled.to_string(),
        Work::Failed => Text::ReviewFailed.to_string(),
        Work::Done { review, .. } => {
            let ready = Text::ReviewReady.count(review.turning_points.len());
            if screen.is_exact() { ready } else { format!("{ready} {}", Text::ReviewNotExact) }
        }
    }
}

/// The move that led here, and who stands better or how the game ended.
pub fn position(screen: &Reviewing) -> String {
    let game = screen.game.game();
    let place = screen.index.checked_sub(1).map_or(Text::ReviewStart.to_string(), |index| numbered_move(game, index));
    let result = game::result(&screen.game).filter(|_| screen.index == game.moves().len());
    let verdict = match (screen.verdict(screen.index), result) {
        (_, Some(result)) => unfair_draw(screen).unwrap_or(result),
        (Some(Verdict { winner: Some(side), exact, .. }), _) => {
            hedge(exact, Text::ReviewWins, Text::ReviewSeemsWon).with(&[&game::side(side)])
        }
        (Some(Verdict { exact, .. }), _) => hedge(exact, Text::ReviewDrawn, Text::ReviewSeemsDrawn).to_string(),
        (None, None) => return place,
    };
    format!("{place} – {verdict}")
}

/// Says so where repetition or the 80-move rule ended a game that was won.
pub fn unfair_draw(screen: &Reviewing) -> Option<String> {
    let game = screen.game.game();
    let Verdict { winner, exact, .. } = screen.verdict(game.moves().len())?;
    let text = match game.outcome()? {
        Outcome::Repetition => hedge(exact, Text::ReviewWonButRepeated, Text::ReviewSeemedWonButRepeated),
        Outcome::MoveLimit => hedge(exact, Text::ReviewWonButLimit, Text::ReviewSeemedWonButLimit),
        _ => return None,
    };
    Some(text.with(&[&game::side(winner?)]))
}

/// What the game's move did: "turns a draw into a loss".
pub fn damage(screen: &Reviewing, point: &TurningPoint) -> Text {
    let mover = mover(screen, point);
    match (wins_at(screen, point.index, mover), wins_at(screen, point.index + 1, mover.opponent())) {
        (true, true) => Text::ReviewWinToLoss,
        (true, false) => Text::ReviewWinToDraw,
        (false, _) => Text::ReviewDrawToLoss,
    }
}

/// The line that punishes the game's move, unless that move itself ended the game.
pub fn punishment(screen: &Reviewing, point: &TurningPoint) -> Option<String> {
    let text = hedge(screen.is_exact(), Text::ReviewPunished, Text::ReviewMaybePunished);
    (!point.punishment.is_empty()).then(|| text.with(&[&game::list(&point.punishment)]))
}

/// The one sentence or two that stand by the board.
pub fn commentary(screen: &Reviewing) -> Remark {
    let Some(point) = screen.turning_point() else { return Remark::new(Mood::Plain, position(screen)) };
    let (game, mover, exact) = (screen.game.game(), mover(screen, point), screen.is_exact());
    let (mood, tried, fact, estimate) = match (screen.mode, wins_at(screen, point.index, mover)) {
        (Mode::Browsing, _) => {
            let better = hedge(exact, Text::ReviewBetter, Text::ReviewMaybeBetter).with(&[&point.better]);
            let played = numbered_move(game, point.index);
            return Remark::new(Mood::Plain, Text::ReviewMistake.with(&[&played, &damage(screen, point), &better]));
        }
        (Mode::Trying(None), _) => {
            return Remark::new(
                Mood::Plain,
                Text::ReviewTryTask.with(&[&game::side(mover), &game.moves()[point.index]]),
            );
        }
        (Mode::Trying(Some(tried)), true) => (Mood::Wrong, tried, Text::ReviewMissesWin, Text::ReviewMaybeMisses),
        (Mode::Trying(Some(tried)), false) => (Mood::Wrong, tried, Text::ReviewMissesDraw, Text::ReviewMaybeMisses),
        (Mode::Found(found), true) => (Mood::Right, found, Text::ReviewKeepsWin, Text::ReviewMaybeKeepsWin),
        (Mode::Found(found), false) => (Mood::Right, found, Text::ReviewKeepsDraw, Text::ReviewMaybeKeepsDraw),
    };
    Remark::new(mood, hedge(exact, fact, estimate).with(&[&tried]))
}

#[cfg(test)]
mod tests {
    use baghchal::{Level, Move};
    use baghchal_app::route::Route;
    use baghchal_app::screens::Screen;
    use baghchal_app::{App, Message, Visit, time::Time};
    use baghchal_review::Review;

    use super::*;

    fn mv(text: &str) -> Move {
        text.parse().unwrap()
    }

    fn reviewed(link: &str, verdicts: Vec<Verdict>, turning_points: Vec<TurningPoint>, by: Level) -> Reviewing {
        let (mut app, _) = App::start(Visit { link: Some(link.into()), ..Visit::default() }, Time::default());
        let id = app.state().shared_game().unwrap().0.id;
        app.update(Message::Go(Route::Review(id)), Time::default());
        let Screen::Review(mut screen) = app.state().screen.clone() else { panic!("the review is not open") };
        screen.work = Work::Done { review: Review { verdicts, turning_points }.into(), by };
        screen
    }

    /// A made-up review, in which the goats' second move turns a draw into a loss.
    fn blunder(is_exact: impl Fn(usize) -> bool) -> Reviewing {
        let verdict = |index| Verdict { winner: (index > 2).then_some(Side::Tigers), exact: is_exact(index), lean: 0 };
        let point = TurningPoint { index: 2, better: mv("d4"), keeping: vec![mv("d4")], punishment: vec![mv("b2xd4")] };
        reviewed("moves=c3,a1-b2,d5,b2xd4", (0..5).map(verdict).collect(), vec![point], Level::Master)
    }

    /// All that is said in walking through the game and trying its turning point again.
    fn everything_said(mut screen: Reviewing) -> Vec<String> {
        let mut said = Vec::from_iter(punishment(&screen, &screen.turning_points()[0]));
        let (browsing, wrong, right) = (Mode::Browsing, Mode::Trying(Some(mv("e3"))), Mode::Found(mv("d4")));
        for (index, mode) in [(0, browsing), (2, browsing), (4, browsing), (2, wrong), (2, right)] {
            screen.index = index;
            screen.mode = mode;
            said.push(commentary(&screen).words);
        }
        said
    }

    #[test]
    fn an_exact_review_states_everything_as_fact() {
        let expected = [
            "It is punished by b2xd4.",
            "Start – A draw with best play.",
            "2. d5 turns a draw into a loss. d4 was better.",
            "2... b2xd4 – Tigers win with best play.",
            "e3 does not hold the draw. Try another.",
            "Yes! d4 holds the draw.",
        ];
        assert_eq!(everything_said(blunder(|_| true)), expected);
    }

    #[test]
    fn other_moves_are_judged_as_fact_only_with_masters_data() {
        for (by, expected) in
            [(Level::Master, "Yes! d3 holds the draw."), (Level::Hard, "Good: d3 seems to hold the draw.")]
        {
            let verdicts = [None, Some(Side::Tigers)].map(|winner| Verdict { winner, exact: true, lean: 0 });
            let point = TurningPoint { index: 0, better: mv("d3"), keeping: vec![mv("d3")], punishment: vec![] };
            let mut screen =
                reviewed("fen=1GGG1/GGGGG/GGG1G/GTGGG/T1GTT_g_1_2&moves=a5", verdicts.into(), vec![point], by);
            screen.index = 0;
            screen.mode = Mode::Found(mv("d3"));
            assert_eq!(commentary(&screen).words, expected);
        }
    }

    #[test]
    fn an_estimate_is_never_worded_as_a_fact() {
        for sentence in everything_said(blunder(|index| index == 2 || index == 3)) {
            assert!(["seem", "look", "may"].iter().any(|hedge| sentence.contains(hedge)), "{sentence}");
        }
    }

    #[test]
    fn a_won_game_drawn_by_a_rule_is_said_to_be() {
        let link =
            format!("fen=T1GGT/GGGGG/GGGGG/GGGGG/T1GGT_t_0_1&moves={}", ["a1-b1,c5-b5,b1-a1,b5-c5"; 2].join(","));
        for (winner, exact, expected) in [
            (Some(Side::Goats), true, Some("Goats had a won position, but repetition drew the game.")),
            (Some(Side::Goats), false, Some("Goats seemed to be winning, but repetition drew the game.")),
            (None, true, None),
        ] {
            let screen = reviewed(&link, vec![Verdict { winner, exact, lean: 0 }; 9], vec![], Level::Master);
            assert_eq!(unfair_draw(&screen).as_deref(), expected);
        }
    }

    #[test]
    fn a_resigned_game_ends_with_its_result_and_not_a_verdict() {
        let draw = Verdict { winner: None, exact: false, lean: 0 };
        let screen = reviewed("moves=c3&result=0-1", vec![draw; 2], vec![], Level::Master);
        assert_eq!(position(&screen), "1. c3 – Tigers win. The goats resigned.");
    }
}
