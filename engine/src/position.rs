//! The rules. Sides are 0 for X and 1 for O, and boards and squares are counted from 0.

use std::fmt;

use crate::grid::{self, ALL, places};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    board: u8,
    square: u8,
}

impl Move {
    /// Both are taken modulo 9.
    #[allow(clippy::cast_possible_truncation, reason = "both are below 9")]
    pub fn new(board: usize, square: usize) -> Self {
        Self { board: (board % 9) as u8, square: (square % 9) as u8 }
    }

    #[allow(clippy::cast_possible_truncation, reason = "both are below 9")]
    pub(crate) fn at(board: usize, square: usize) -> Self {
        Self { board: board as u8, square: square as u8 }
    }

    pub fn board(self) -> usize {
        self.board.into()
    }

    pub fn square(self) -> usize {
        self.square.into()
    }

    /// From 0 to 80.
    pub fn index(self) -> usize {
        self.board() * 9 + self.square()
    }
}

/// As players write it, counted from 1: `57`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.board + 1, self.square + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// By side, then by board.
    pub(crate) marks: [[u16; 9]; 2],
    pub(crate) won: [u16; 2],
    /// Won or full.
    pub(crate) closed: u16,
    /// By side, the open boards that it could win with one move.
    pub(crate) ripe: [u16; 2],
    /// By side, the boards that it has won or could still win.
    pub(crate) hopeful: [u16; 2],
    /// The boards in which the mover may play. Empty once the round is over.
    pub(crate) playable: u16,
    pub(crate) played: u8,
}

impl Position {
    pub const EMPTY: Self = Self {
        marks: [[0; 9]; 2],
        won: [0; 2],
        closed: 0,
        ripe: [0; 2],
        hopeful: [ALL; 2],
        playable: ALL,
        played: 0,
    };

    pub fn mover(&self) -> usize {
        usize::from(self.played % 2)
    }

    /// The side whose mark is there.
    pub fn holder(&self, place: Move) -> Option<usize> {
        (0..2).find(|&side| self.marks[side][place.board()] >> place.square() & 1 == 1)
    }

    /// The side that has won a small board.
    pub fn owner(&self, board: usize) -> Option<usize> {
        (0..2).find(|&side| places(self.won[side]).any(|won| won == board))
    }

    pub fn is_closed(&self, board: usize) -> bool {
        places(self.closed).any(|closed| closed == board)
    }

    pub fn playable_boards(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        places(self.playable)
    }

    pub fn is_over(&self) -> bool {
        self.playable == 0
    }

    /// The side that has won the round.
    pub fn winner(&self) -> Option<usize> {
        Some(1 - self.mover()).filter(|&side| grid::has_line(self.won[side]))
    }

    /// In ascending order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        let position = *self;
        self.playable_boards().flat_map(move |board| {
            places(position.empty_in(board)).map(move |square| Move::new(board, square))
        })
    }

    /// The first move that wins the round at once.
    pub fn winning_move(&self) -> Option<Move> {
        let board = places(self.threats(self.mover()) & self.playable).next()?;
        Some(Move::new(board, places(self.capturing(self.mover(), board)).next()?))
    }

    /// The position after one of the [`legal_moves`](Self::legal_moves).
    #[must_use]
    #[inline(always)]
    pub fn after(&self, played: Move) -> Self {
        let mut next = *self;
        let side = self.mover();
        let board = played.board();
        next.played = self.played.wrapping_add(1);
        next.marks[side][board] |= 1 << played.square;
        let bit = 1 << board;
        let is_won = grid::has_line(next.marks[side][board]);
        let only = |is_so: bool| u16::from(is_so) << board;
        next.won[side] |= only(is_won);
        next.closed |= only(is_won || next.empty_in(board) == 0);
        next.hopeful[1 - side] &= !only(is_won || !grid::has_line(!next.marks[side][board]));
        next.ripe =
            [0, 1].map(|it| self.ripe[it] & !bit | only(!is_won && next.capturing(it, board) != 0));
        let open = ALL & !next.closed;
        let named = 1 << played.square;
        next.playable = match open & named {
            _ if grid::has_line(next.won[side]) => 0,
            0 => open,
            _ => named,
        };
        next
    }

    /// How many empty squares the open boards have.
    pub fn squares_left(&self) -> u32 {
        places(ALL & !self.closed).map(|board| self.empty_in(board).count_ones()).sum()
    }

    /// The boards in which a side could win the round with one move.
    pub(crate) fn threats(&self, side: usize) -> u16 {
        grid::completing(self.won[side]) & self.ripe[side]
    }

    /// Whether any line of the large board is still open to a side.
    pub(crate) fn can_win(&self, side: usize) -> bool {
        grid::has_line(self.hopeful[side])
    }

    pub(crate) fn empty_in(&self, board: usize) -> u16 {
        ALL & !(self.marks[0][board] | self.marks[1][board])
    }

    /// The squares with which a side would win an open board.
    pub(crate) fn capturing(&self, side: usize, board: usize) -> u16 {
        grid::completing(self.marks[side][board]) & self.empty_in(board)
    }
}
