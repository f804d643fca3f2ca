//! How to play.

use baghchal::Position;
use baghchal_app::board::{Arrow, Tone};
use yew::prelude::*;

use crate::board::Diagram;
use crate::page::PageProps;
use crate::text::Text;
use crate::views::parts::Modal;

/// A small board beside a paragraph.
pub struct Figure {
    fen: &'static str,
    /// Moves drawn as good.
    good: &'static str,
    /// Moves drawn as dangerous.
    bad: &'static str,
    pub description: Text,
}

type Paragraph = (Text, Option<Figure>);

const fn figure(
    fen: &'static str,
    good: &'static str,
    bad: &'static str,
    description: Text,
) -> Option<Figure> {
    Some(Figure { fen, good, bad, description })
}

const CHAPTERS: [(Text, &[Paragraph]); 9] = [
    (Text::RulesGame, &[(Text::RulesGameName, None), (Text::RulesGameKin, None)]),
    (
        Text::RulesSetup,
        &[(Text::RulesSetupBody, figure("T3T/5/5/5/T3T g 20 0", "", "", Text::FigureSetup))],
    ),
    (
        Text::RulesPhases,
        &[
            (
                Text::RulesPlacement,
                figure("T3T/5/5/5/T1G1T t 19 0", "a5-b4", "", Text::FigurePlacement),
            ),
            (
                Text::RulesMovement,
                figure("TGGGT/GG1GG/GG1GG/GGGGG/TGGGT g 0 1", "b4-c4", "", Text::FigureMovement),
            ),
        ],
    ),
    (
        Text::RulesCapture,
        &[(
            Text::RulesCaptureBody,
            figure("T3T/5/5/1G3/T3T t 19 0", "", "a1xc3", Text::FigureCapture),
        )],
    ),
    (
        Text::RulesEndings,
        &[
            (Text::RulesTigersWin, None),
            (
                Text::RulesGoatsWin,
                figure("TGGGT/GG1GG/G1G1G/GG1GG/TGGGT t 3 0", "", "", Text::FigureTrapped),
            ),
            (Text::RulesDraws, None),
            (Text::RulesPerfect, None),
        ],
    ),
    (
        Text::RulesGoats,
        &[
            (Text::TipEdges, figure("T3T/5/T4/1T3/G1G2 g 18 0", "d1", "", Text::FigureEdges)),
            (Text::TipCorner, None),
            (Text::TipBehind, figure("T3T/5/5/1G3/T3T g 19 0", "c3", "", Text::FigureBehind)),
            (Text::TipRows, figure("T3T/1T1T1/5/GGGGG/GGGGG g 10 0", "", "", Text::FigureRows)),
            (Text::TipLoseNothing, None),
            (Text::TipOneAtATime, None),
        ],
    ),
    (
        Text::RulesTigers,
        &[
            (Text::TipDiagonals, None),
            (Text::TipSpread, None),
            (
                Text::TipDouble,
                figure("T3T/5/1GTG1/5/4T g 18 0", "", "c3xa3 c3xe3", Text::FigureDouble),
            ),
            (Text::TipPockets, None),
        ],
    ),
    (Text::RulesLevels, &[(Text::RulesLevelsBody, None)]),
    (
        Text::RulesControls,
        &[(Text::RulesPointer, None), (Text::RulesMarks, None), (Text::RulesKeyboard, None)],
    ),
];

/// The chapters from the set-up to the endings.
pub fn rules_of_play() -> &'static [(Text, &'static [Paragraph])] {
    &CHAPTERS[1..5]
}

#[component]
pub fn Rules(PageProps { page }: &PageProps) -> Html {
    html! {
        <Modal page={page.clone()} title={Text::HowToPlay} class="rules">
            for (heading, paragraphs) in CHAPTERS {
                <section class="stack">
                    <h3>{ heading }</h3>
                    for (text, figure) in paragraphs {
                        <div class="figure">
                            <p>{ *text }</p>
                            if let Some(figure) = figure {
                                <Diagram position={figure.position()} arrows={figure.arrows()} description={figure.description} />
                            }
                        </div>
                    }
                </section>
            }
        </Modal>
    }
}

impl Figure {
    pub fn position(&self) -> Position {
        self.fen.parse().unwrap_or_else(|_| unreachable!("the figures' positions are valid"))
    }

    pub fn arrows(&self) -> Vec<Arrow> {
        let mut arrows = Vec::new();
        for (moves, tone) in [(self.good, Tone::Good), (self.bad, Tone::Bad)] {
            arrows.extend(
                moves.split(' ').filter_map(|text| Some(Arrow { of: text.parse().ok()?, tone })),
            );
        }
        arrows
    }
}

#[cfg(test)]
mod tests {
    use baghchal::Outcome;

    use super::*;

    #[test]
    fn every_figure_shows_a_valid_position_and_legal_moves() {
        for figure in CHAPTERS
            .iter()
            .flat_map(|chapter| chapter.1)
            .filter_map(|paragraph| paragraph.1.as_ref())
        {
            let position = figure.position();
            let tigers_turn: Position = figure.fen.replace(" g ", " t ").parse().unwrap();
            assert_eq!(
                figure.arrows().len(),
                format!("{} {}", figure.good, figure.bad).split_whitespace().count()
            );
            for Arrow { of, tone } in figure.arrows() {
                assert!(
                    if tone == Tone::Good { position } else { tigers_turn }.play(of).is_ok(),
                    "{of} in {position}"
                );
            }
            assert_eq!(
                position.outcome() == Some(Outcome::TigersTrapped),
                figure.description == Text::FigureTrapped
            );
        }
    }
}
