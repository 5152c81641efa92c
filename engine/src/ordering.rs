//! The order in which a search tries moves. The sooner the best comes, the fewer others need a look.

use crate::grid::places;
use crate::{Move, Position};

const MOST_HISTORY: u32 = (1 << 18) - 1;

/// How often each side's moves have refuted others.
pub struct History([[u32; 81]; 2]);

/// Each number holds a move in its lowest byte, and its promise above that.
pub struct Moves {
    keys: [u32; 81],
    count: usize,
    taken: usize,
}

impl History {
    pub fn new() -> Self {
        Self([[0; 81]; 2])
    }

    pub fn reward(&mut self, position: &Position, played: Move, depth: i8) {
        let history = &mut self.0[position.mover()][played.index()];
        *history =
            (*history + u32::from(depth.clamp(1, 10).unsigned_abs()).pow(2)).min(MOST_HISTORY);
    }

    /// First the move that was best before, then those that win a board, and last those that give the opponent much.
    #[inline(always)]
    #[allow(clippy::cast_possible_truncation, reason = "a board and a square fit a byte")]
    pub fn moves(&self, position: &Position, best_before: Option<Move>) -> Moves {
        let me = position.mover();
        let harmless = !(position.closed | position.ripe[1 - me]);
        let mut moves = Moves { keys: [0; 81], count: 0, taken: 0 };
        for board in places(position.playable) {
            let capturing = position.capturing(me, board);
            for square in places(position.empty_in(board)) {
                let tried = Move::at(board, square);
                let is_best = u16::from(Some(tried) == best_before);
                let class = 4 * is_best + 2 * (capturing >> square & 1) + (harmless >> square & 1);
                let promise = u32::from(class) << 18 | self.0[me][tried.index()];
                moves.keys[moves.count] = promise << 8 | (board << 4 | square) as u32;
                moves.count += 1;
            }
        }
        moves
    }
}

/// Most positions need only their first move, so it sorts no further than it is asked.
impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let (&mut mut top, others) = self.keys[self.taken..self.count].split_first_mut()?;
        for other in others {
            (top, *other) = (top.max(*other), top.min(*other));
        }
        self.taken += 1;
        Some(Move::at((top >> 4 & 15) as usize, (top & 15) as usize))
    }
}
