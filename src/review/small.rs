//! The review of a small board, where every value is exact.

use askama::Template;

use super::trail::Trail;
use crate::page::{Board, Route, Viewer};
use crate::puzzle::{Offer, Takeaway};
use crate::rules::solver::{SOLVER, TurningPoint, Value};
use crate::rules::{Mark, Position, Slip, SmallRound, SmallStep, Square, SquareSet};
use crate::text::Message;

#[derive(Template)]
#[template(path = "review/small.html")]
pub struct SmallReview<'a> {
    pub viewer: Viewer<'a>,
    pub trail: Trail<'a>,
    pub shown: &'a SmallRound,
    pub listed: &'a SmallRound,
}

impl<'a> SmallReview<'a> {
    /// A puzzle from the listed round, for those who played it.
    fn takeaway(&self) -> Option<Offer> {
        self.trail.listed_cast().filter(|cast| cast.role.is_seated())?;
        let takeaway = Takeaway::of(self.listed, self.trail.own_mark(), self.trail.given())?;
        Some(Offer::of(self.viewer, &takeaway, self.trail.source))
    }

    /// A move that was given is nobody's slip.
    fn slip_in(&self, step: &SmallStep) -> Option<Slip> {
        step.slip().filter(|_| step.number > self.trail.given())
    }

    /// Whether the board shows the move that the reader is invited to improve on.
    fn shows_the_takeaway(&self) -> bool {
        let is_shown = |point: TurningPoint| point.played.number == self.shown.moves().len();
        self.turning_point().is_some_and(is_shown) && self.takeaway().is_some()
    }

    fn last_slip(&self) -> Option<(SmallStep, Slip)> {
        let step = self.shown.steps().last().filter(|_| !self.shows_the_takeaway())?;
        Some((step, self.slip_in(&step)?))
    }

    fn board(&self) -> Board {
        let option = |square: Square| {
            (SOLVER.value(self.shown.next_step(square)), self.trail.link_after(square.into()))
        };
        let needed =
            self.last_slip().map(|(_, slip)| slip.needed).into_iter().collect::<SquareSet>();
        Board::explorable(self.viewer.language, self.shown, self.trail.sides(), option)
            .flagging(needed)
    }

    fn thumbnail(&self, moves: usize) -> Board {
        Board::diagram(self.viewer.language, &self.listed.rewound_to(moves), self.trail.sides())
    }

    fn headline(&self) -> (Option<Mark>, Message<'a>) {
        self.trail.headline()
    }

    fn last_mistake(&self) -> Option<Message<'a>> {
        let t = self.viewer.language;
        if self.shows_the_takeaway() {
            return Some(t.turning_here());
        }
        if let Some((step, slip)) = self.last_slip() {
            return Some(t.slip_by(self.trail.who(step.mark()), slip.kind, slip.needed));
        }
        let step = self.shown.steps().last()?;
        step.miscounted_line().map(|_| t.miscounted(self.trail.who(step.mark())))
    }

    fn outlook(&self) -> Message<'a> {
        let t = self.viewer.language;
        let turn = self.shown.position().turn();
        let moves = self.shown.legal_moves();
        match moves.map(|square| SOLVER.value(self.shown.next_step(square))).max() {
            Some(Value::Win(length)) => t.outlook_win(length, self.trail.who(turn)),
            Some(Value::Loss(length)) => t.outlook_loss(length, self.trail.who(turn)),
            Some(Value::Draw) => t.outlook_draw(),
            None => t.outlook_over(),
        }
    }

    /// A reader who did not win is told of their own last mistake, since that is the one they are offered.
    pub fn turning_point(&self) -> Option<TurningPoint> {
        let winner = self.listed.win().map(|win| win.mark);
        let last_by = |mark| SOLVER.turning_point(self.listed, mark, self.trail.given());
        last_by(self.trail.own_mark().filter(|&own| Some(own) != winner)).or_else(|| last_by(None))
    }

    /// What the move cost, and what would have been better.
    fn tell(&self, point: &TurningPoint) -> (Message<'a>, Message<'a>) {
        let t = self.viewer.language;
        let TurningPoint { played, better } = *point;
        let SmallStep { number, square, .. } = played;
        let mark = played.mark();
        let name = self.trail.who(mark);
        let other = self.trail.who(mark.other());
        match (SOLVER.value(better), SOLVER.value(played)) {
            (Value::Win(_), Value::Loss(_)) => (
                t.turning_win_to_loss(name, number, other, square),
                t.better_won_for(name, better.square),
            ),
            (Value::Win(_), _) => {
                (t.turning_win_to_draw(name, number, square), t.better_won(better.square))
            }
            _ => {
                (t.turning_draw_to_loss(name, number, other, square), t.better_drew(better.square))
            }
        }
    }
}
