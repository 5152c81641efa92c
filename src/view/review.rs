//! The review page: a position to explore, on the way through a round.

use askama::Template;

use super::Board;
use super::ReviewSource;
use super::Viewer;
use crate::game::rules::{Ending, Mark, Round, Slip, Square, SquareSet, Step};
use crate::game::solver::{SOLVER, TurningPoint, Value};
use crate::text::Message;

#[derive(Template)]
#[template(path = "review.html")]
pub struct ReviewPage<'a> {
    viewer: Viewer<'a>,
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
        shown: &'a Round,
        original: &'a Round,
        source: ReviewSource,
    ) -> Self {
        let listed = if original.moves().starts_with(shown.moves()) { original } else { shown };
        Self { viewer, shown, original, listed, source }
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
    fn shared_path(&self) -> String {
        self.viewer.urls.review(self.shown, self.listed, ReviewSource::NONE)
    }

    fn last_slip(&self) -> Option<(Step, Slip)> {
        let step = self.shown.steps().last()?;
        Some((step, step.slip()?))
    }

    fn board(&self) -> Board {
        let option = |square: Square| {
            let mut next = self.shown.clone();
            next.play(square).ok();
            (SOLVER.value(self.shown.next_step(square)), self.link_to(&next))
        };
        let needed =
            self.last_slip().map(|(_, slip)| slip.needed).into_iter().collect::<SquareSet>();
        Board::explorable(self.viewer.language, self.shown, self.source.opener, option)
            .flagging(needed)
    }

    /// Whose move it is or how the round ended, and the mark to draw before that.
    fn headline(&self) -> (Option<Mark>, Message<'a>) {
        let (t, turn) = (self.viewer.language, self.shown.position().turn());
        match self.shown.ending() {
            Some(Ending::Win(win)) => (Some(win.mark), t.mark_wins(win.mark)),
            Some(Ending::Draw) => (None, t.a_draw()),
            Some(Ending::Stalemate) => (None, t.stalemate()),
            None => (Some(turn), t.mark_to_move(turn)),
        }
    }

    fn last_mistake(&self) -> Option<Message<'a>> {
        let t = self.viewer.language;
        if let Some((step, slip)) = self.last_slip() {
            return Some(t.slip_by(step.mark(), slip.kind, slip.needed));
        }
        let step = self.shown.steps().last()?;
        step.miscounted_line().map(|_| t.mark_miscounted(step.mark()))
    }

    fn outlook(&self) -> Message<'a> {
        let (t, turn) = (self.viewer.language, self.shown.position().turn());
        let moves = self.shown.legal_moves().iter();
        match moves.map(|square| SOLVER.value(self.shown.next_step(square))).max() {
            Some(Value::Win(length)) => t.outlook_win(length, turn),
            Some(Value::Loss(length)) => t.outlook_loss(length, turn),
            Some(Value::Draw) => t.outlook_draw(),
            None => t.outlook_over(),
        }
    }

    fn turning_point(&self) -> Option<TurningPoint> {
        SOLVER.turning_point(self.listed)
    }

    /// What the move cost, and what would have been better.
    fn tell(&self, point: &TurningPoint) -> [Message<'a>; 2] {
        let (t, TurningPoint { played, better }) = (self.viewer.language, *point);
        let (Step { number, square, .. }, mark) = (played, played.mark());
        match (SOLVER.value(better), SOLVER.value(played)) {
            (Value::Win(_), Value::Loss(_)) => [
                t.turning_win_to_loss(mark, number, mark.other(), square),
                t.better_won_for(mark, better.square),
            ],
            (Value::Win(_), _) => {
                [t.turning_win_to_draw(mark, number, square), t.better_won(better.square)]
            }
            _ => [
                t.turning_draw_to_loss(mark, number, mark.other(), square),
                t.better_drew(better.square),
            ],
        }
    }
}
