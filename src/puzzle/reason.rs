//! Why a move of Ultimate was worse than another. Each reason is a fact of the rules or a proof, so that its sentence is never false.

use strum::IntoStaticStr;

use crate::rules::ultimate::{Outcome, UltimateStep};
use crate::rules::{Mark, Square};
use crate::text::{Language, Message};

/// A `Square` here is a small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    MissedForcedWin,
    AllowedForcedWin,
    GaveBoard(Square),
    GaveFreeChoice,
    MissedBoard(Square),
    MissedBlock(Square),
}

impl Reason {
    /// From what is proved of the move played and of the better one.
    pub fn by_proof(proved: [Option<Outcome>; 2]) -> Option<Self> {
        match proved {
            [Some(Outcome::Draw | Outcome::Loss), Some(Outcome::Win)] => {
                Some(Self::MissedForcedWin)
            }
            [Some(Outcome::Loss), _] => Some(Self::AllowedForcedWin),
            _ => None,
        }
    }

    /// A fault is named only if the better move is free of it. `reply` is the best answer to the move played.
    pub fn by_rules(
        played: UltimateStep,
        better: UltimateStep,
        reply: UltimateStep,
    ) -> Option<Self> {
        let mover = played.mark();
        let completes =
            |mark, step: UltimateStep| step.before.line_made(mark, step.square).is_some();
        let frees = |step: UltimateStep| step.after().playable().iter().count() > 1;
        let better_after = UltimateStep { before: better.after(), ..reply };
        let offers_board = better_after
            .alternatives()
            .any(|it| it.square.board == reply.square.board && completes(mover.other(), it));
        let wins_board = completes(mover, played);

        if !frees(played) && completes(mover.other(), reply) && !offers_board {
            Some(Self::GaveBoard(reply.square.board))
        } else if frees(played) && !frees(better) {
            Some(Self::GaveFreeChoice)
        } else if completes(mover, better) && !wins_board {
            Some(Self::MissedBoard(better.square.board))
        } else if completes(mover.other(), better)
            && !wins_board
            && !completes(mover.other(), played)
        {
            Some(Self::MissedBlock(better.square.board))
        } else {
            None
        }
    }

    pub fn in_words(self, t: Language, opponent: Mark) -> Message<'static> {
        match self {
            Self::MissedForcedWin => t.why_missed_win(),
            Self::AllowedForcedWin => t.why_allowed_win(opponent),
            Self::GaveBoard(board) => t.why_gave_board(board, opponent),
            Self::GaveFreeChoice => t.why_gave_choice(opponent),
            Self::MissedBoard(board) => t.why_missed_board(board),
            Self::MissedBlock(board) => t.why_missed_block(board, opponent),
        }
    }
}
