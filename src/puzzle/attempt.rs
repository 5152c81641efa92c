//! A puzzle, and a player's tries at it.

use super::judge;
use crate::page::Problem;
use crate::rules::ultimate::{Place, Spent, WinFinder};
use crate::rules::{AnyRound, BadMoveList, IllegalMove, Mark, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    Finished,
    Lost,
    /// In Ultimate, the search found no forced win within its allowance.
    Unproved,
}

impl From<Spent> for NoPuzzle {
    fn from(Spent: Spent) -> Self {
        Self::Unproved
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// In this many moves, counting both players'.
    Win(u8),
    Draw,
    Better(Improvement),
}

/// In Ultimate, a move that is about as good as `better`, and better than the one that was `played`, if one was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Improvement {
    pub better: Place,
    pub played: Option<Place>,
}

/// One of an [`Improvement`]'s moves, from a link or a cookie.
pub(super) fn legal_place(start: &AnyRound, digits: &str) -> Option<Place> {
    Move::parse(start.variant(), digits).filter(|&it| start.is_legal(it))?.place()
}

impl Goal {
    pub fn length(self) -> Option<u8> {
        if let Self::Win(length) = self { Some(length) } else { None }
    }

    pub fn improvement(self) -> Option<Improvement> {
        if let Self::Better(improvement) = self { Some(improvement) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub start: AnyRound,
    /// For the player to move.
    pub goal: Goal,
    pub answer: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum State {
    Open,
    Solved,
    Wrong,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// The start, with the tries and the replies.
    pub round: AnyRound,
    /// As digits.
    pub tried: String,
    pub state: State,
    /// What was left to do before the latest try, or is left now if it is open, and a move that does it.
    pub goal: Goal,
    pub answer: Move,
    /// The reply that shows what is wrong with a wrong try, if one does.
    pub punishment: Option<Move>,
}

impl Puzzle {
    pub fn new(start: impl Into<AnyRound>) -> Result<Self, NoPuzzle> {
        let start = start.into();
        let (goal, answer) = judge::solve(&start, WinFinder::ALLOWANCE)?;
        Ok(Self { start, goal, answer })
    }

    /// For moves that are legal in `start`.
    pub fn improving(start: AnyRound, improvement: Improvement) -> Self {
        Self { start, goal: Goal::Better(improvement), answer: improvement.better.into() }
    }

    /// Whose puzzle it is.
    pub fn mark(&self) -> Mark {
        self.start.position().turn()
    }

    pub fn attempt(self, tried: &str) -> Result<Attempt, Problem> {
        let Self { goal, answer, .. } = self;
        let round = self.start.clone();
        let state = State::Open;
        let mut attempt = Attempt {
            puzzle: self,
            round,
            tried: String::new(),
            state,
            goal,
            answer,
            punishment: None,
        };
        let mut digits = tried.chars();
        for number in 1.. {
            let Some((written, square)) = attempt.round.position().read_move(&mut digits) else {
                break;
            };
            let square = square.and_then(|square| attempt.check(square).map(|()| square));
            attempt
                .play(square.map_err(|reason| {
                    Problem::BadTries(BadMoveList { number, written, reason })
                })?)?;
        }
        Ok(attempt)
    }
}

impl Attempt {
    pub fn check(&self, square: Move) -> Result<(), IllegalMove> {
        if self.state == State::Open {
            self.round.position().check(square)
        } else {
            Err(IllegalMove::RoundOver)
        }
    }

    /// For a square that has passed the [`check`](Self::check).
    pub fn play(&mut self, square: Move) -> Result<(), NoPuzzle> {
        let (state, reply) = judge::judge(&self.round, self.goal, square)?;
        self.state = state;
        self.round = self.round.then(square);
        self.tried += &square.to_string();
        match (state, reply) {
            (State::Open, Some(reply)) => {
                self.round = self.round.then(reply);
                (self.goal, self.answer) = judge::solve(&self.round, WinFinder::TRY_ALLOWANCE)?;
            }
            _ => self.punishment = reply,
        }
        Ok(())
    }
}
