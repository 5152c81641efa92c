//! A round, drawn on whichever kind of board it is played on.

use askama::Template;

use super::{Board, Entrance, LargeBoard, Miniature, Sides};
use crate::rules::{Advice, AnyRound, ByBoard, Move, Position, Round, Step};
use crate::text::Language;

#[derive(Template)]
pub enum AnyBoard {
    #[template(source = "{{ self.0|safe }}", ext = "html")]
    Small(Box<Board>),
    #[template(source = "{{ self.0|safe }}", ext = "html")]
    Large(LargeBoard),
    #[template(source = "{{ self.0|safe }}", ext = "html")]
    Miniature(Miniature),
}

impl AnyBoard {
    pub fn diagram(t: Language, round: &AnyRound, sides: Sides) -> Self {
        match round.by_board() {
            ByBoard::Small(round) => Self::Small(Board::diagram(t, &round, sides).into()),
            ByBoard::Ultimate(round) => Self::Large(LargeBoard::diagram(t, &round, sides)),
        }
    }

    /// For a box too small for Ultimate's marks.
    pub fn thumbnail(t: Language, round: &AnyRound, sides: Sides) -> Self {
        match round.ultimate() {
            Some(round) => Self::Miniature(Miniature { position: round.position(), sides }),
            None => Self::diagram(t, round, sides),
        }
    }

    /// The last `new_moves` draw themselves in, the latest by `entrance`.
    pub fn playable(
        t: Language,
        round: &AnyRound,
        sides: Sides,
        can_move: bool,
        new_moves: usize,
        entrance: Entrance,
        advice: Option<Advice>,
    ) -> Self {
        match round.by_board() {
            ByBoard::Small(round) => {
                let board = Board::playable(
                    t,
                    &round,
                    sides,
                    can_move,
                    &last_steps(&round, new_moves),
                    entrance,
                );
                Self::Small(board.advising(advice).into())
            }
            ByBoard::Ultimate(round) => {
                let board = LargeBoard::playable(
                    t,
                    &round,
                    sides,
                    can_move,
                    &last_steps(&round, new_moves),
                    entrance,
                );
                Self::Large(board.advising(advice))
            }
        }
    }

    #[must_use]
    pub fn pointing_to(self, square: Move) -> Self {
        match (self, square) {
            (Self::Small(board), Move::Small(square)) => {
                Self::Small(board.flagging([square].into_iter().collect()).into())
            }
            (Self::Large(board), Move::Ultimate(place)) => Self::Large(board.pointing_to(place)),
            (board, _) => board,
        }
    }

    /// Makes it a patch, which leaves out the squares that a page showing `shown` has already.
    pub fn leave_out_same(&mut self, shown: &Self) {
        match (self, shown) {
            (Self::Small(board), Self::Small(shown)) => board.leave_out_same(shown),
            (Self::Large(board), Self::Large(shown)) => board.leave_out_same(shown),
            _ => {}
        }
    }
}

fn last_steps<P: Position>(round: &Round<P>, count: usize) -> Vec<Step<P>> {
    round.steps().skip(round.move_count().saturating_sub(count)).collect()
}
