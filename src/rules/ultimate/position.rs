//! What is on the 81 squares, and where the next move may go.

use std::fmt;
use std::str::Chars;

use tictactoe_engine::{Assessment, Spent, WinFinder};

use crate::rules::{
    IllegalMove, Line, Mark, Position, Round, Square, SquareSet, Step, Win, Written,
};

pub type UltimateRound = Round<UltimatePosition>;
pub type UltimateStep = Step<UltimatePosition>;

/// One of the 81 squares. Boards are numbered as squares are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub board: Square,
    pub square: Square,
}

impl Place {
    pub fn all() -> impl Iterator<Item = Self> {
        Square::ALL.into_iter().flat_map(|board| Square::ALL.map(|square| Self { board, square }))
    }

    pub fn from_digits(board: char, square: char) -> Option<Self> {
        Some(Self { board: Square::from_digit(board)?, square: Square::from_digit(square)? })
    }

    /// The board's digit, then the square's.
    pub fn number(self) -> u8 {
        10 * self.board.number() + self.square.number()
    }

    pub fn of(played: tictactoe_engine::Move) -> Option<Self> {
        Some(Self { board: square_at(played.board())?, square: square_at(played.square())? })
    }

    fn for_engine(self) -> tictactoe_engine::Move {
        tictactoe_engine::Move::new(index_of(self.board), index_of(self.square))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// How a small board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardState {
    Open,
    Won(Mark),
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UltimatePosition(pub(super) tictactoe_engine::Position);

impl Position for UltimatePosition {
    type Move = Place;
    type Variant = ();

    fn empty((): ()) -> Self {
        Self(tictactoe_engine::Position::EMPTY)
    }

    fn variant(self) {}

    fn turn(self) -> Mark {
        mark_of(self.0.mover())
    }

    fn mark_at(self, place: Place) -> Option<Mark> {
        self.0.holder(place.for_engine()).map(mark_of)
    }

    fn legal_moves(self) -> impl Iterator<Item = Place> + Clone {
        self.0.legal_moves().filter_map(Place::of)
    }

    fn check(self, place: Place) -> Result<(), IllegalMove> {
        if self.mark_at(place).is_some() {
            return Err(IllegalMove::Occupied);
        }
        self.playable().contains(place.board).then_some(()).ok_or(IllegalMove::WrongBoard)
    }

    fn after(self, place: Place) -> Self {
        Self(self.0.after(place.for_engine()))
    }

    /// The winning line is a line of small boards, not of squares.
    fn win(self) -> Option<Win> {
        let mark = mark_of(self.0.winner()?);
        let won =
            Square::ALL.into_iter().filter(|&it| self.board_state(it) == BoardState::Won(mark));
        Some(Win { mark, line: Line::within(won.collect())? })
    }

    fn winning_move(self) -> Option<Place> {
        Place::of(self.0.winning_move()?)
    }

    fn read_move(self, digits: &mut Chars) -> Option<(Written, Result<Place, IllegalMove>)> {
        let board = digits.next()?;
        let square = digits.next();
        let place = square.and_then(|square| Place::from_digits(board, square));
        Some((Written(board, square), place.ok_or(IllegalMove::NotAPair)))
    }
}

impl UltimatePosition {
    pub fn board_state(self, board: Square) -> BoardState {
        match self.0.owner(index_of(board)) {
            Some(side) => BoardState::Won(mark_of(side)),
            None if self.0.is_closed(index_of(board)) => BoardState::Drawn,
            None => BoardState::Open,
        }
    }

    /// The boards in which the next move may be. There are none once the round is over.
    pub fn playable(self) -> SquareSet {
        self.0.playable_boards().filter_map(square_at).collect()
    }

    pub fn is_legal(self, place: Place) -> bool {
        self.check(place).is_ok()
    }

    /// The line that a mark would make in a small board, if it were put there.
    pub fn line_made(self, mark: Mark, Place { board, square }: Place) -> Option<Line> {
        let is_held = |&square: &Square| self.mark_at(Place { board, square }) == Some(mark);
        let held: SquareSet = Square::ALL.into_iter().filter(is_held).collect();
        Line::within(held.with(square))
    }

    /// For the player to move. It takes a search.
    pub fn assess(self) -> Assessment {
        Assessment::of(&self.0)
    }

    /// With the move that the search would play, unless the round is over.
    pub fn assess_with_move(self) -> (Assessment, Option<Place>) {
        let (assessment, best) = Assessment::with_move(&self.0);
        (assessment, best.and_then(Place::of))
    }

    /// The first move of the mover's fastest win, and its length, if one is short enough for a puzzle.
    pub fn fastest_win(self, allowance: u32) -> Result<Option<(Place, u8)>, Spent> {
        let found = WinFinder::within(allowance).fastest(&self.0, WinFinder::LONGEST)?;
        Ok(found.and_then(|(first, length)| Some((Place::of(first)?, length))))
    }

    /// The mover's best defence, and whether it escapes every win of up to `length` moves.
    pub fn defence(self, length: u8) -> Result<Option<(Place, bool)>, Spent> {
        let found = WinFinder::within(WinFinder::TRY_ALLOWANCE).slowest(&self.0, length)?;
        Ok(found.and_then(|(reply, win)| Some((Place::of(reply)?, win.is_none()))))
    }
}

fn mark_of(side: usize) -> Mark {
    if side == 0 { Mark::X } else { Mark::O }
}

fn index_of(square: Square) -> usize {
    usize::from(square.number() - 1)
}

fn square_at(index: usize) -> Option<Square> {
    Square::ALL.get(index).copied()
}
