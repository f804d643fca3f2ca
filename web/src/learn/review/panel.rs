//! What stands beside the board in a review: its progress, then the graph and the turning points.

use baghchal_review::TurningPoint;
use yew::prelude::*;

use super::study::Mode;
use super::{Reviewing, SHARE, Work, graph};
use crate::learn::activity::{Command, Desk, meter};
use crate::{text::Text, ui};

impl Reviewing {
    /// For the status line, as a small phone shows nothing of the panel.
    pub(super) fn progress(&self) -> Html {
        let Work::Running { task, percent, .. } = self.work else { return Html::default() };
        meter(&task.with(&[&percent]), percent.into(), 100)
    }

    pub(super) fn panel(&self, desk: &Desk) -> Vec<Html> {
        let (first, second) = match self.work {
            Work::Running { task, percent, .. } => {
                let cancel = desk.button("", Text::ReviewCancel, Command::Cancel);
                (ui::group("box stack", vec![ui::text("p", "", &task.with(&[&percent])), cancel]), Html::default())
            }
            Work::Stopped(reason) => {
                let again = desk.button("primary", Text::ReviewRestart, Command::Start);
                (ui::group("box stack", vec![ui::text("p", "", reason.get()), again]), Html::default())
            }
            Work::Done => (graph::view(&self.study, desk), self.findings(desk)),
        };
        vec![first, second, desk.button("", Text::ShareTitle, Command::Open(SHARE))]
    }

    fn findings(&self, desk: &Desk) -> Html {
        let note = |class, words: &str| ui::text("p", class, words);
        let mut parts = Vec::new();
        parts.extend((!self.study.by_master).then(|| note("caveat", Text::ReviewByHard.get())));
        parts.push(match self.study.turning_points() {
            [] => note("", Text::ReviewNoneFound.get()),
            points => ui::element("ol", "turns", points.iter().map(|point| self.entry(point, desk)).collect()),
        });
        parts.extend(self.study.unfair_draw().map(|words| note("caveat", &words)));
        parts.push(note("muted small", Text::ReviewRulesAside.get()));
        ui::section(Text::ReviewTurningPoints, parts)
    }

    /// The better move and the punishment show only once the entry is chosen, so that "Try again" can come unspoilt.
    fn entry(&self, point: &TurningPoint, desk: &Desk) -> Html {
        let study = &self.study;
        let (class, kind) = if study.is_exact(point) {
            ("tag exact", Text::ReviewExact)
        } else {
            ("tag estimate", Text::ReviewEstimate)
        };
        let name = ui::element(
            "b",
            "",
            vec![study.name_move(point.index).into(), " ".into(), ui::text("small", class, kind.get())],
        );
        let label = ui::element("span", "name", vec![name, ui::text("span", "muted", study.damage(point).get())]);
        let face = vec![ui::portrait(study.mover(point)), label];
        let is_chosen = study.index == point.index;
        let punishment = study.punishment(point).filter(|_| is_chosen && study.mode == Mode::Browsing).map(|line| {
            ui::group("punishment", vec![ui::text("p", "", &line), desk.button("", Text::ReviewWatch, Command::Watch)])
        });
        let parts = vec![
            ui::rich_button("entry quiet", face, desk.on(Command::Inspect(point.index))),
            ui::icon_button("restart", Text::LearnTryAgain, true, desk.on(Command::TryAgain(point.index))),
            punishment.unwrap_or_default(),
        ];
        ui::element("li", if is_chosen { "chosen" } else { "" }, parts)
    }
}
