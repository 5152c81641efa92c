//! A position of Ultimate, too small to show marks: X's are squares, and O's are dots.

use std::fmt::Write;

use askama::Template;

use super::Sides;
use crate::rules::ultimate::{BoardState, Place, UltimatePosition};
use crate::rules::{Mark, Position, Square};

#[derive(Template)]
#[template(path = "page/miniature.html")]
pub struct Miniature {
    pub position: UltimatePosition,
    pub sides: Sides,
}

impl Miniature {
    /// On a board 60 units wide, as the picture of nine tiles is.
    fn centre(Place { board, square }: Place) -> (u8, u8) {
        let cell = |square: Square| ((square.number() - 1) % 3, (square.number() - 1) / 3);
        let (left, top) = cell(board);
        let (x, y) = cell(square);
        (19 * left + 5 * x + 6, 19 * top + 5 * y + 6)
    }

    /// An SVG path with a point at each of a mark's squares in the boards that nobody has won.
    fn squares(&self, mark: Mark) -> String {
        let is_won = |board| matches!(self.position.board_state(board), BoardState::Won(_));
        points(
            Place::all().filter(|&it| !is_won(it.board) && self.position.mark_at(it) == Some(mark)),
        )
    }

    /// The same, with a point in the middle of each board that it has won.
    fn boards(&self, mark: Mark) -> String {
        let is_won = |board| self.position.board_state(board) == BoardState::Won(mark);
        points(Place::all().filter(|it| it.square.number() == 5 && is_won(it.board)))
    }
}

fn points(places: impl Iterator<Item = Place>) -> String {
    places.map(Miniature::centre).fold(String::new(), |mut path, (x, y)| {
        write!(path, "M{x} {y}h0").ok();
        path
    })
}
