//! A position on either kind of board, as a match needs it.

use std::fmt;
use std::str::Chars;

use serde::{Serialize, Serializer};

use super::ultimate::{BoardState, Place, UltimatePosition, UltimateRound};
use super::{
    IllegalMove, Line, Mark, Position, Round, SmallPosition, SmallRound, Square, SquareSet, Step,
    Variant, Win, Written,
};

pub type AnyRound = Round<AnyPosition>;
pub type AnyStep = Step<AnyPosition>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Small(Square),
    Ultimate(Place),
}

impl Move {
    pub fn parse(variant: Variant, digits: &str) -> Option<Self> {
        let mut digits = digits.chars();
        let (_, square) = AnyPosition::empty(variant).read_move(&mut digits)?;
        square.ok().filter(|_| digits.next().is_none())
    }

    pub fn number(self) -> u8 {
        self.place().map_or(self.square().number(), Place::number)
    }

    /// In Ultimate, the square within its small board.
    pub fn square(self) -> Square {
        let (Self::Small(square) | Self::Ultimate(Place { square, .. })) = self;
        square
    }

    pub fn place(self) -> Option<Place> {
        match self {
            Self::Small(_) => None,
            Self::Ultimate(place) => Some(place),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyPosition {
    Small(SmallPosition),
    Ultimate(UltimatePosition),
}

/// The same expression, whichever kind of position it is.
macro_rules! either {
    ($any:expr, $position:ident => $value:expr) => {
        match $any {
            AnyPosition::Small($position) => $value,
            AnyPosition::Ultimate($position) => $value,
        }
    };
}

impl Position for AnyPosition {
    type Move = Move;
    type Variant = Variant;

    fn empty(variant: Variant) -> Self {
        match variant.small() {
            Some(small) => Self::Small(SmallPosition::empty(small)),
            None => Self::Ultimate(UltimatePosition::empty(())),
        }
    }

    fn variant(self) -> Variant {
        self.small().map_or(Variant::Ultimate, |position| position.variant().into())
    }

    fn turn(self) -> Mark {
        either!(self, position => position.turn())
    }

    fn mark_at(self, square: Move) -> Option<Mark> {
        match square {
            Move::Small(square) => self.small()?.mark_at(square),
            Move::Ultimate(place) => self.ultimate()?.mark_at(place),
        }
    }

    fn legal_moves(self) -> impl Iterator<Item = Move> + Clone {
        let squares = self.small().into_iter().flat_map(Position::legal_moves);
        let places = self.ultimate().into_iter().flat_map(Position::legal_moves);
        squares.map(Move::from).chain(places.map(Move::from))
    }

    fn check(self, square: Move) -> Result<(), IllegalMove> {
        match (self, square) {
            (Self::Small(position), Move::Small(square)) => position.check(square),
            (Self::Ultimate(position), Move::Ultimate(place)) => position.check(place),
            _ => Err(IllegalMove::NotASquare),
        }
    }

    fn after(self, square: Move) -> Self {
        match (self, square) {
            (Self::Small(position), Move::Small(square)) => Self::Small(position.after(square)),
            (Self::Ultimate(position), Move::Ultimate(place)) => {
                Self::Ultimate(position.after(place))
            }
            _ => self,
        }
    }

    fn win(self) -> Option<Win> {
        either!(self, position => position.win())
    }

    fn winning_move(self) -> Option<Move> {
        either!(self, position => position.winning_move().map(Move::from))
    }

    fn read_move(self, digits: &mut Chars) -> Option<(Written, Result<Move, IllegalMove>)> {
        either!(self, position => {
            let (written, square) = position.read_move(digits)?;
            Some((written, square.map(Move::from)))
        })
    }

    fn doomed(self) -> Option<Square> {
        either!(self, position => position.doomed())
    }

    fn move_cap(self) -> usize {
        either!(self, position => position.move_cap())
    }
}

impl AnyPosition {
    /// What is on each square, in order.
    pub fn marks(self) -> Vec<Option<Mark>> {
        match self {
            Self::Small(position) => Square::ALL.map(|square| position.mark_at(square)).into(),
            Self::Ultimate(position) => Place::all().map(|place| position.mark_at(place)).collect(),
        }
    }

    /// `None` where there are no small boards.
    pub fn board_state(self, board: Square) -> Option<BoardState> {
        Some(self.ultimate()?.board_state(board))
    }

    /// The small boards in which the next move may be, if there are any.
    pub fn playable_boards(self) -> SquareSet {
        self.ultimate().map_or(SquareSet::EMPTY, UltimatePosition::playable)
    }

    fn small(self) -> Option<SmallPosition> {
        if let Self::Small(position) = self { Some(position) } else { None }
    }

    fn ultimate(self) -> Option<UltimatePosition> {
        if let Self::Ultimate(position) = self { Some(position) } else { None }
    }
}

/// A round as its own board's type, for what only one board can do: to be solved, searched or drawn.
pub enum ByBoard {
    Small(SmallRound),
    Ultimate(UltimateRound),
}

impl AnyRound {
    pub fn by_board(&self) -> ByBoard {
        match self.position() {
            AnyPosition::Small(it) => {
                ByBoard::Small(self.converted(it, |played| Some(played.square())))
            }
            AnyPosition::Ultimate(it) => ByBoard::Ultimate(self.converted(it, Move::place)),
        }
    }

    pub fn small(&self) -> Option<SmallRound> {
        if let ByBoard::Small(round) = self.by_board() { Some(round) } else { None }
    }

    pub fn ultimate(&self) -> Option<UltimateRound> {
        if let ByBoard::Ultimate(round) = self.by_board() { Some(round) } else { None }
    }
}

impl AnyStep {
    /// The line that this move would have made, but for the piece that it removed.
    pub fn miscounted_line(self) -> Option<Line> {
        let before = self.before.small()?;
        Step { number: self.number, before, square: self.square.square() }.miscounted_line()
    }

    /// How the small board that was played in stands after this move.
    pub fn board_state(self) -> Option<BoardState> {
        self.after().board_state(self.square.place()?.board)
    }
}

impl From<Square> for Move {
    fn from(square: Square) -> Self {
        Self::Small(square)
    }
}

impl From<Place> for Move {
    fn from(place: Place) -> Self {
        Self::Ultimate(place)
    }
}

impl From<&SmallRound> for AnyRound {
    fn from(round: &SmallRound) -> Self {
        round.converted(AnyPosition::Small(round.position()), |square| Some(square.into()))
    }
}

impl From<SmallRound> for AnyRound {
    fn from(round: SmallRound) -> Self {
        Self::from(&round)
    }
}

impl From<&UltimateRound> for AnyRound {
    fn from(round: &UltimateRound) -> Self {
        round.converted(AnyPosition::Ultimate(round.position()), |place| Some(place.into()))
    }
}
