//! The board of nine squares, for rooms, reviews and diagrams alike.

use askama::Template;

use super::Sides;
use crate::rules::series::Seat;
use crate::rules::solver::Value;
use crate::rules::{
    Advice, Line, Mark, Position, SmallRound, SmallStep, SmallVariant, Square, SquareSet,
};
use crate::text::{Language, Message};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Squares are the buttons of a form around the board.
    Buttons { can_move: bool },
    /// Empty squares are links.
    Links,
    /// One picture with one description.
    Diagram,
}

/// How a piece's arrival, or its vanishing, is animated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entrance {
    Settled,
    Now,
    /// The computer's reply waits a beat, so that a person can follow it.
    Late,
}

impl Entrance {
    pub fn class(self) -> &'static str {
        match self {
            Self::Settled => "",
            Self::Now => " new",
            Self::Late => " new late",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Placed {
    mark: Mark,
    /// Colour belongs to the seat, whichever mark it holds.
    seat: Seat,
    entrance: Entrance,
}

#[derive(PartialEq)]
struct Cell {
    square: Square,
    piece: Option<Placed>,
    /// The piece that the latest change removed from here.
    leaving: Option<Placed>,
    is_last: bool,
    is_doomed: bool,
    /// In how many moves its piece vanishes, while the round lasts.
    leaves_in: Option<usize>,
    /// Pointed out by a guide or a review.
    is_flagged: bool,
    /// What playing here is worth, and the link that does it.
    option: Option<(Value, String)>,
}

impl Cell {
    /// How many of its owner's turns the piece has left, the one that removes it included.
    fn turns_left(&self) -> Option<usize> {
        self.leaves_in.map(|moves| moves.div_ceil(2))
    }
}

#[derive(Template)]
#[template(path = "page/board.html")]
pub struct Board {
    t: Language,
    kind: Kind,
    sides: Sides,
    mover: Mark,
    /// Whose colour the board is: the player's to move, or the winner's.
    colour: Option<Seat>,
    advice: Option<Advice>,
    cells: [Cell; 9],
    winning_line: Option<Line>,
    miscounted_line: Option<Line>,
    /// How the latest move is animated, and with it everything that the move brings about.
    entrance: Entrance,
    /// In a patch, the squares that are left out.
    unchanged: SquareSet,
}

impl Board {
    pub fn diagram(t: Language, round: &SmallRound, sides: Sides) -> Self {
        let position = round.position();
        let is_over = round.is_over();
        let last = round.steps().last();
        let doomed = round.doomed();
        let cells = Square::ALL.map(|square| Cell {
            square,
            piece: position.mark_at(square).map(|mark| Placed {
                mark,
                seat: sides.seat(mark),
                entrance: Entrance::Settled,
            }),
            leaving: None,
            is_last: last.is_some_and(|step| step.square == square),
            is_doomed: doomed == Some(square),
            leaves_in: position.leaves_in(square).filter(|_| !is_over),
            is_flagged: false,
            option: None,
        });
        Self {
            t,
            kind: Kind::Diagram,
            sides,
            mover: position.turn(),
            colour: (!is_over)
                .then(|| position.turn())
                .or(position.win().map(|win| win.mark))
                .map(|it| sides.seat(it)),
            advice: None,
            cells,
            winning_line: position.win().map(|win| win.line),
            miscounted_line: last.and_then(SmallStep::miscounted_line),
            entrance: Entrance::Settled,
            unchanged: SquareSet::EMPTY,
        }
    }

    fn empty(t: Language, sides: Sides) -> Self {
        Self::diagram(t, &SmallRound::new(SmallVariant::Classic), sides)
    }

    /// An empty board, on which a tap starts a match.
    pub fn inviting(t: Language, sides: Sides) -> Self {
        Self { kind: Kind::Buttons { can_move: true }, ..Self::empty(t, sides) }
    }

    /// Some of X's pieces alone, to show what is and is not a line.
    pub fn sketch(t: Language, squares: SquareSet) -> Self {
        let mut board = Self::empty(t, Sides::plain(Seat::One));
        for cell in board.cells.iter_mut().filter(|cell| squares.contains(cell.square)) {
            cell.piece =
                Some(Placed { mark: Mark::X, seat: Seat::One, entrance: Entrance::Settled });
        }
        Self { winning_line: Line::within(squares), ..board }
    }

    /// `news` are the moves of the latest change, which draw themselves in, the last by `entrance`.
    pub fn playable(
        t: Language,
        round: &SmallRound,
        sides: Sides,
        can_move: bool,
        news: &[SmallStep],
        entrance: Entrance,
    ) -> Self {
        let mut board =
            Self { kind: Kind::Buttons { can_move }, entrance, ..Self::diagram(t, round, sides) };
        for step in news {
            let entrance = if news.last() == Some(step) { entrance } else { Entrance::Now };
            let piece = Some(Placed { mark: step.mark(), seat: sides.seat(step.mark()), entrance });
            for cell in &mut board.cells {
                if cell.square == step.square {
                    cell.piece = piece;
                } else if Some(cell.square) == step.removed() {
                    cell.leaving = piece;
                }
            }
        }
        board.miscounted_line = board.miscounted_line.or_else(|| news.first()?.miscounted_line());
        board
    }

    /// Makes each legal square a link that says what it is worth.
    pub fn explorable(
        t: Language,
        round: &SmallRound,
        sides: Sides,
        option: impl Fn(Square) -> (Value, String),
    ) -> Self {
        let mut board = Self { kind: Kind::Links, ..Self::diagram(t, round, sides) };
        for cell in board.cells.iter_mut().filter(|cell| round.is_legal(cell.square)) {
            cell.option = Some(option(cell.square));
        }
        board
    }

    pub fn flagging(mut self, squares: SquareSet) -> Self {
        for cell in &mut self.cells {
            cell.is_flagged = squares.contains(cell.square);
        }
        self
    }

    pub fn advising(self, advice: Option<Advice>) -> Self {
        Self { advice, ..self }
    }

    fn is_advised(&self, cell: &Cell) -> bool {
        self.advice.is_some_and(|advice| advice.square.square() == cell.square)
    }

    /// For a round that is not over.
    pub(super) fn leave_out_same(&mut self, shown: &Self) {
        let is_same = |(new, old): &(&Cell, &Cell)| new == old && self.look(new) == shown.look(old);
        self.unchanged = self
            .cells
            .iter()
            .zip(&shown.cells)
            .filter(is_same)
            .map(|(new, _)| new.square)
            .collect();
    }

    /// What a square's markup takes from the board around it.
    fn look(&self, cell: &Cell) -> impl PartialEq + use<> {
        let is_advised = self.is_advised(cell);
        let when_empty = (self.kind, self.has_ghosts().then_some(self.mover), is_advised);
        let is_animated = cell.is_last || cell.is_doomed || is_advised;
        (cell.piece.is_none().then_some(when_empty), is_animated.then_some(self.entrance))
    }

    /// Whether the empty squares show the piece that a tap would put down.
    fn has_ghosts(&self) -> bool {
        self.kind == (Kind::Buttons { can_move: true }) && !self.has_ageing_pieces()
    }

    /// Ageing pieces shrink, so a small preview of the next piece would be mistaken for an ageing piece.
    fn has_ageing_pieces(&self) -> bool {
        self.cells.iter().any(|cell| cell.leaves_in.is_some())
    }

    fn is_in_line(&self, cell: &Cell) -> bool {
        self.winning_line.is_some_and(|line| line.squares.contains(cell.square))
    }

    fn label(&self, cell: &Cell) -> Message<'static> {
        let t = self.t;
        let square = cell.square;
        match cell.piece {
            Some(Placed { mark, .. }) if cell.is_doomed => t.square_doomed(mark, square),
            Some(Placed { mark, .. }) if self.is_in_line(cell) => t.square_winning(mark, square),
            Some(Placed { mark, .. }) => match cell.turns_left() {
                Some(turns @ ..3) => t.square_ageing(turns, mark, square),
                _ => t.square_taken(mark, square),
            },
            None if cell.is_flagged || self.is_advised(cell) => t.square_marked(square),
            None => t.square_empty(square),
        }
    }

    fn worth(&self, cell: &Cell, value: Value) -> Message<'static> {
        let mover = self.mover;
        match value {
            Value::Win(length) => self.t.worth_win(self.label(cell), length, mover),
            Value::Draw => self.t.worth_draw(self.label(cell), mover),
            Value::Loss(length) => self.t.worth_loss(self.label(cell), length, mover),
        }
    }

    /// The cells that a diagram's description mentions.
    fn notable_cells(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| cell.piece.is_some() || cell.is_flagged)
    }

    /// An SVG path through a line, on a board 60 units wide.
    pub(super) fn path_through(line: Line) -> String {
        let centre = |square: Square| {
            let index = i32::from(square.number() - 1);
            (index % 3 * 20 + 10, index / 3 * 20 + 10)
        };
        let mut centres = line.squares.iter().map(centre);
        let (x1, y1) = centres.next().unwrap_or_default();
        let (x2, y2) = centres.last().unwrap_or_default();
        let past_x = (x2 - x1).signum() * 6;
        let past_y = (y2 - y1).signum() * 6;
        format!("M{} {}L{} {}", x1 - past_x, y1 - past_y, x2 + past_x, y2 + past_y)
    }
}
