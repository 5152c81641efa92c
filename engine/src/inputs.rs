//! What the network is told of a position. Each input is a yes or a no, from one side's point of view, and has a row of weights.

use crate::Position;
use crate::grid::{self, ALL};

/// The nine small boards, and then the large one.
pub const PARTS: usize = 10;
pub const LARGE_BOARD: usize = 9;
const PER_BOARD: usize = 42;
const FIRST_TARGET: usize = 9 * PER_BOARD + 54;
const FIRST_SITUATION: usize = FIRST_TARGET + PARTS;
pub const COUNT: usize = FIRST_SITUATION + 44;

/// The inputs that a part of the position turns on, as bits counted from its [`first`] input.
#[inline(always)]
pub fn of_part(position: &Position, me: usize, part: usize) -> u64 {
    let you = 1 - me;
    let pair = |mine: u16, yours: u16| u64::from(mine) | u64::from(yours) << 9;
    if part == LARGE_BOARD {
        let open = ALL & !position.closed;
        let deciding =
            |side: usize| grid::completing(position.won[side]) & open & position.hopeful[side];
        let useless = |side: usize| open & !grid::in_lines(position.hopeful[side]);
        return pair(deciding(me), deciding(you))
            | pair(useless(me), useless(you)) << 18
            | pair(position.threats(me), position.threats(you)) << 36;
    }
    let flags = |sets: [u16; 2]| u64::from(sets[me] >> part & 1 | (sets[you] >> part & 1) << 1);
    let state = flags(position.ripe)
        | flags(position.hopeful.map(|it| !it)) << 2
        | flags(position.won) << 4;
    // The marks in a closed board no longer matter.
    let squares = pair(position.marks[me][part], position.marks[you][part])
        | pair(position.capturing(me, part), position.capturing(you, part)) << 18;
    state << 36 | if position.closed >> part & 1 == 0 { squares } else { 0 }
}

pub fn first(part: usize) -> usize {
    part * PER_BOARD
}

/// The board that the mover must play in, or the large board for a free choice.
#[inline(always)]
pub fn target(position: &Position) -> usize {
    let board = position.playable.trailing_zeros() as usize;
    if position.playable.is_power_of_two() { board } else { LARGE_BOARD }
}

/// The two inputs that belong to the turn: where the mover must play, and how good a choice they have there.
#[inline(always)]
pub fn of_turn(position: &Position) -> [usize; 2] {
    let me = position.mover();
    let target = target(position);
    let choice = if target == LARGE_BOARD {
        9 + usize::from(position.ripe[me] != 0)
    } else {
        let safe = position.empty_in(target) & !(position.closed | position.ripe[1 - me]);
        let captures = position.capturing(me, target);
        let safe_count = usize::from(safe != 0) + usize::from(safe & safe.wrapping_sub(1) != 0);
        3 * safe_count + usize::from(captures != 0) + usize::from(captures & safe != 0)
    };
    let threats =
        usize::from(position.threats(me) != 0) + 2 * usize::from(position.threats(1 - me) != 0);
    [FIRST_TARGET + target, FIRST_SITUATION + 4 * choice + threats]
}

/// Every input that is on for the mover.
pub fn all(position: &Position) -> impl Iterator<Item = usize> {
    let on =
        |part| bits(of_part(position, position.mover(), part)).map(move |bit| first(part) + bit);
    (0..PARTS).flat_map(on).chain(of_turn(position))
}

#[inline(always)]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}
