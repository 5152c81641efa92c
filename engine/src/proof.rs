//! The exact search. It guesses nothing, and follows every line as far as it must.

use crate::ordering::History;
use crate::search::WIN;
use crate::table::{self, Entry, Table};
use crate::{Move, Outcome, Position};

pub struct Prover {
    /// How many more positions it may visit.
    allowance: u32,
    table: Table,
    history: History,
}

impl Prover {
    pub fn within(allowance: u32) -> Self {
        Self { allowance, table: Table::for_positions(allowance), history: History::new() }
    }

    /// With no limit, for an ending that is known to be small.
    pub fn unlimited() -> Self {
        Self { allowance: u32::MAX, ..Self::within(1 << 14) }
    }

    /// For the player to move, if both play perfectly. `None` once the allowance is spent.
    pub fn outcome(&mut self, position: &Position) -> Option<Outcome> {
        self.score(position, -1, 1).map(Outcome::of)
    }

    /// The [`outcome`](Self::outcome), and a move that keeps to it unless the round is over.
    pub fn best(&mut self, position: &Position) -> Option<(Outcome, Option<Move>)> {
        let outcome = self.outcome(position)?;
        // A position that needed no search has a win at once, or a draw whatever is played.
        let searched = self.table.get(table::key(position)).map(|entry| entry.best);
        Some((outcome, searched.or(position.winning_move()).or(position.legal_moves().next())))
    }

    /// 1 for a win, 0 for a draw and -1 for a loss. It is a bound unless it lies between `alpha` and `beta`.
    fn score(&mut self, position: &Position, alpha: i16, beta: i16) -> Option<i16> {
        self.allowance = self.allowance.checked_sub(1)?;
        let me = position.mover();
        if position.is_over() {
            return Some(-i16::from(position.winner().is_some()));
        }
        if position.threats(me) & position.playable != 0 {
            return Some(1);
        }
        let alpha = alpha.max(-i16::from(position.can_win(1 - me)));
        let beta = beta.min(position.can_win(me).into());
        if alpha >= beta {
            return Some(0);
        }
        let key = table::key(position);
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|known| known.settles(0, alpha, beta)) {
            return Some(score);
        }

        let mut best = (-WIN, Move::default());
        for tried in self.history.moves(position, known.map(|known| known.best)) {
            let score = -self.score(&position.after(tried), -beta, -alpha.max(best.0))?;
            if score > best.0 {
                best = (score, tried);
            }
            if score >= beta {
                self.history.reward(position, tried, 1);
                break;
            }
        }
        self.table.put(Entry::new(key, best, 0, alpha, beta));
        Some(best.0)
    }
}
