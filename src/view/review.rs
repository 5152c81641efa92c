//! The review page: a position to explore, on the way through a round.

use askama::Template;
use askama_web::WebTemplate;

use super::Board;
use super::ReviewSource;
use super::Viewer;
use super::narration::MISCOUNTED;
use crate::game::rules::{Ending, Round, Slip, SlipKind, Square, SquareSet, Step};
use crate::game::solver::{Solver, TurningPoint, Value};

#[derive(Template, WebTemplate)]
#[template(path = "review.html")]
pub struct ReviewPage<'a> {
    viewer: Viewer<'a>,
    solver: &'a Solver,
    /// The position on the board.
    shown: &'a Round,
    /// The round that the reader came to review.
    original: &'a Round,
    /// The moves that are listed and stepped through: the original's, or a branch off it.
    listed: &'a Round,
    source: ReviewSource,
}

impl<'a> ReviewPage<'a> {
    pub fn new(
        viewer: Viewer<'a>,
        solver: &'a Solver,
        shown: &'a Round,
        original: &'a Round,
        source: ReviewSource,
    ) -> Self {
        let listed = if original.moves().starts_with(shown.moves()) { original } else { shown };
        Self { viewer, solver, shown, original, listed, source }
    }

    fn link_to(&self, round: &Round) -> String {
        // Only a finished round is worth a way back. Free exploring just carries on from here.
        let is_kept = self.original.is_over() || self.original.moves().starts_with(round.moves());
        self.viewer.urls.review(round, if is_kept { self.original } else { round }, self.source)
    }

    /// The link to the listed round after `count` moves.
    fn link_at(&self, count: usize) -> String {
        self.link_to(&self.listed.rewound_to(count))
    }

    fn played(&self) -> usize {
        self.shown.moves().len()
    }

    /// Where the reader left the original round, if they have.
    fn branch_point(&self) -> Option<Round> {
        let shared = self
            .shown
            .moves()
            .iter()
            .zip(self.original.moves())
            .take_while(|(a, b)| a == b)
            .count();
        (self.listed != self.original).then(|| self.original.rewound_to(shared))
    }

    /// Carries no room code, so it gives nothing away.
    fn share_link(&self) -> String {
        self.viewer.absolute(self.viewer.urls.review(self.shown, self.listed, ReviewSource::NONE))
    }

    fn last_slip(&self) -> Option<(Step, Slip)> {
        let step = self.shown.steps().last()?;
        Some((step, step.slip()?))
    }

    fn board(&self) -> Board {
        let option = |square: Square| {
            let mut next = self.shown.clone();
            next.play(square).ok();
            (self.solver.value(self.shown.next_step(square)), self.link_to(&next))
        };
        let needed =
            self.last_slip().map(|(_, slip)| slip.needed).into_iter().collect::<SquareSet>();
        Board::explorable(self.shown, self.source.opener, option).flagging(needed)
    }

    fn best_value(&self) -> Option<Value> {
        self.shown
            .legal_moves()
            .iter()
            .map(|square| self.solver.value(self.shown.next_step(square)))
            .max()
    }

    fn turning_point(&self) -> Option<TurningPoint> {
        self.solver.turning_point(self.listed)
    }

    fn tell(&self, point: &TurningPoint) -> String {
        let TurningPoint { played, better } = *point;
        let (mover, other) = (played.mark().letter(), played.mark().other().letter());
        let (chosen, instead) = (played.square.name(), better.square.name());
        let cost = match (self.solver.value(better), self.solver.value(played)) {
            (Value::Win(_), Value::Loss(_)) => {
                format!(
                    "and that handed the win to {other}. The {instead} square would have won for {mover}"
                )
            }
            (Value::Win(_), _) => {
                format!("and let a sure win get away. The {instead} square would have won")
            }
            _ => format!(
                "and after that {other} could always win. The {instead} square would have saved a draw"
            ),
        };
        format!("On move {}, {mover} took the {chosen} square, {cost}.", played.number)
    }
}
