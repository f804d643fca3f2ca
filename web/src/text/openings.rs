//! Words for the opening guide.

use baghchal::Game;
use baghchal_app::learning::{Followed, Plan, Variation};
use baghchal_app::screens::drill::{Drill, Feedback};
use baghchal_app::screens::opening::Opening;
use baghchal_coach::grade::Grade;

use super::game;
use super::learning::{Mood, Remark};
use super::table::Text::{self, *};

/// Each plan's id, its name and its idea.
const PLANS: [(&str, Text, Text); 10] = [
    ("terraces", PlanTerraces, PlanTerracesIdea),
    ("passes", PlanPasses, PlanPassesIdea),
    ("fold", PlanFold, PlanFoldIdea),
    ("summit", PlanSummit, PlanSummitIdea),
    ("ledge", PlanLedge, PlanLedgeIdea),
    ("stray", PlanStray, PlanStrayIdea),
    ("ford", PlanFord, PlanFordIdea),
    ("ridges", PlanRidges, PlanRidgesIdea),
    ("lookout", PlanLookout, PlanLookoutIdea),
    ("riverbank", PlanRiverbank, PlanRiverbankIdea),
];

fn texts(plan: &Plan) -> (Text, Text) {
    let (_, name, idea) =
        PLANS.into_iter().find(|&(id, ..)| id == plan.id).expect("every plan has its words");
    (name, idea)
}

pub fn name(plan: &Plan) -> Text {
    let (name, _) = texts(plan);
    name
}

/// A phrase, such as "a draw with 3 goats taken".
pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::GoatsWin => GradeGoatsWin.to_string(),
        Grade::Draw(1) => GradeDrawOne.count(1),
        Grade::Draw(goats) => GradeDraw.count(goats),
        Grade::TigersWin => GradeTigersWin.to_string(),
    }
}

pub fn trap(trap: &Variation) -> String {
    let mover = trap.game.positions()[trap.from].turn();
    let text = game::by_side(mover, PlanTrapOfGoats, PlanTrapOfTigers);
    text.with(&[&game::numbered_move(&trap.game, trap.from), &grade(trap.grade)])
}

/// The task, and what has come of the player's last action.
pub fn of_screen(screen: &Opening) -> (Remark, Option<Remark>) {
    let (_, idea) = texts(screen.plan);
    match (&screen.drill, screen.trap) {
        (Some(drill), _) => (Remark::new(Mood::Plain, DrillTask), feedback(drill)),
        (None, Some(line)) => (Remark::new(Mood::Plain, trap(line)), None),
        (None, None) => (Remark::new(Mood::Plain, idea), None),
    }
}

pub fn spoken(screen: &Opening) -> String {
    match of_screen(screen) {
        (_, Some(feedback)) => feedback.words,
        (task, None) => format!("{}: {}", name(screen.plan), task.words),
    }
}

fn feedback(drill: &Drill) -> Option<Remark> {
    Some(match drill.feedback {
        Feedback::Waiting => return None,
        Feedback::Right => Remark::new(Mood::Right, DrillRight),
        Feedback::OffPlan(planned) => Remark::new(Mood::Plain, DrillOffPlan.with(&[&planned])),
        Feedback::Better(planned) => Remark::new(Mood::Plain, DrillBetter.with(&[&planned])),
        Feedback::Worse(own, best) => {
            Remark::new(Mood::Wrong, DrillWorse.with(&[&grade(own), &grade(best)]))
        }
        Feedback::Hint(planned) => Remark::new(Mood::Plain, DrillHint.with(&[&planned])),
        Feedback::Finished if drill.is_clean => Remark::new(Mood::Right, DrillClean),
        Feedback::Finished => Remark::new(Mood::Plain, DrillComesBack),
    })
}

pub fn followed(followed: Followed, played: &Game) -> String {
    let side = game::side(followed.plan.side);
    let name = name(followed.plan);
    match followed.left_at {
        Some(index) => PlanLeft.with(&[&side, &name, &game::numbered_move(played, index)]),
        None => PlanFollowed.with(&[&side, &name]),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_plan_has_its_words() {
        let ids: Vec<_> = baghchal_app::learning::PLANS.iter().map(|plan| plan.id).collect();
        assert_eq!(ids, super::PLANS.map(|(id, ..)| id));
    }
}
