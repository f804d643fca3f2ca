//! What the worker has said about positions and moves, kept so that stepping back costs nothing.

use std::rc::Rc;

use baghchal::Position;
use baghchal_coach::{Analysis, Explanation, Question};

/// How many answers of each kind are kept.
const KEPT: usize = 300;

/// Whether exact values can be had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// They can, as far as is known.
    #[default]
    Master,
    /// Master's data is not in this browser.
    NoData,
    Failed,
}

#[derive(Clone, Default)]
pub struct Answers {
    /// The latest first.
    analyses: Vec<Rc<Analysis>>,
    explanations: Vec<Rc<Explanation>>,
}

impl Answers {
    pub fn analysis(&self, position: Position) -> Option<&Analysis> {
        self.analyses.iter().map(Rc::as_ref).find(|analysis| analysis.position == position)
    }

    pub fn explanation(&self, question: &Question) -> Option<&Explanation> {
        let answers = |found: &&Explanation| {
            // A move may have been explained as sound before the review marked it.
            let compared = found.difference.as_ref().map(|difference| difference.better);
            (found.position, found.played) == (question.position, question.played)
                && (question.better.is_none() || question.better == compared)
        };
        self.explanations.iter().map(Rc::as_ref).find(answers)
    }

    pub fn add_analysis(&mut self, analysis: Analysis) {
        let known = |analysis: &Analysis| {
            analysis.candidates.iter().filter(|one| one.value.is_some()).count()
        };
        // The worker begins afresh on a position that it has left, and a value once shown must not
        // go again.
        if analysis.is_complete
            || self
                .analysis(analysis.position)
                .is_none_or(|earlier| known(earlier) <= known(&analysis))
        {
            self.analyses.retain(|earlier| earlier.position != analysis.position);
            self.analyses.insert(0, analysis.into());
            self.analyses.truncate(KEPT);
        }
    }

    pub fn add_explanation(&mut self, explanation: Explanation) {
        self.explanations.insert(0, explanation.into());
        self.explanations.truncate(KEPT);
    }
}
