//! The eight ways to get three in a row.

use super::SquareSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub squares: SquareSet,
    pub name: &'static str,
}

impl Line {
    /// Rows, then columns, then diagonals: the order that settles a move which makes two.
    pub const ALL: [Self; 8] = [
        Self::new(1, 2, 3, "top row"),
        Self::new(4, 5, 6, "middle row"),
        Self::new(7, 8, 9, "bottom row"),
        Self::new(1, 4, 7, "left column"),
        Self::new(2, 5, 8, "middle column"),
        Self::new(3, 6, 9, "right column"),
        Self::new(1, 5, 9, "diagonal from the top left"),
        Self::new(3, 5, 7, "diagonal from the top right"),
    ];

    const fn new(a: u8, b: u8, c: u8, name: &'static str) -> Self {
        Self { squares: SquareSet::of_three(a, b, c), name }
    }

    /// The first line that these pieces make.
    pub fn within(pieces: SquareSet) -> Option<Self> {
        Self::ALL.iter().find(|line| pieces.covers(line.squares)).copied()
    }
}
