//! Figures that the network could not easily work out for itself.
//!
//! Each small board gives each side a chance of winning it. A line of the large board is as likely as its three boards together.

use std::sync::LazyLock;

use crate::Position;
use crate::grid::{self, ALL, LINES, places};

pub const FEATURES: usize = 5;

/// How often a player takes the best square of a small board, though it decides where the opponent goes.
const FREEDOM: f32 = 0.5;

/// Each side's chance of winning a small board, by [`pattern`].
static BY_PATTERN: LazyLock<Vec<[f32; 2]>> = LazyLock::new(|| {
    let mut chances = vec![[0.0; 2]; 3_usize.pow(9)];
    // A move only adds a bit, so what follows a pattern is always worked out before it.
    for x in (0..=ALL).rev() {
        for o in (0..=ALL).rev().filter(|o| o & x == 0) {
            chances[pattern(x, o)] = chances_in(x, o, &chances);
        }
    }
    chances
});

/// Numbers the ways to fill a small board, in base three.
fn pattern(x: u16, o: u16) -> usize {
    static TERNARY: [u16; 512] = {
        let mut table = [0; 512];
        let mut set = 1;
        while set < 512 {
            table[set] = table[set / 2] * 3 + (set % 2 == 1) as u16;
            set += 1;
        }
        table
    };
    usize::from(TERNARY[usize::from(x & ALL)] + 2 * TERNARY[usize::from(o & ALL)])
}

/// Each side's chance of winning a small board, as if a coin toss chose who plays there next.
fn chances_in(x: u16, o: u16, known: &[[f32; 2]]) -> [f32; 2] {
    let empty = ALL & !(x | o);
    if grid::has_line(x) || grid::has_line(o) || empty == 0 {
        return [x, o].map(|marks| f32::from(grid::has_line(marks)));
    }
    let count: f32 = places(empty).map(|_| 1.0).sum();
    let mut chances = [0.0; 2];
    for side in 0..2 {
        let after = |square: usize| match side {
            0 => known[pattern(x | 1 << square, o)],
            _ => known[pattern(x, o | 1 << square)],
        };
        let lead = |chances: &[f32; 2]| chances[side] - chances[1 - side];
        let options = places(empty).map(after);
        let best = options.clone().max_by(|a, b| lead(a).total_cmp(&lead(b))).unwrap_or_default();
        for (whose, chance) in chances.iter_mut().enumerate() {
            let mean = options.clone().map(|option| option[whose]).sum::<f32>() / count;
            *chance += 0.5 * (mean + FREEDOM * (best[whose] - mean));
        }
    }
    chances
}

/// Each side's chance of winning each small board.
#[derive(Clone, Copy)]
pub struct Chances([[f32; 9]; 2]);

impl Chances {
    pub fn of(position: &Position) -> Self {
        (0..9).fold(Self([[0.0; 9]; 2]), |chances, board| chances.updated(position, board))
    }

    /// For a position that differs from this one's in one board.
    #[must_use]
    #[inline(always)]
    pub fn updated(mut self, position: &Position, board: usize) -> Self {
        let [x, o] = &position.marks;
        [self.0[0][board], self.0[1][board]] = BY_PATTERN[pattern(x[board], o[board])];
        self
    }

    /// For the player to move. The factors keep their weights within the network's range.
    #[inline(always)]
    pub fn features(&self, position: &Position) -> [f32; FEATURES] {
        let (my_lines, my_best) = lines(&self.0[position.mover()]);
        let (your_lines, your_best) = lines(&self.0[1 - position.mover()]);
        // What is still to play for, and so what having the move is worth.
        let stakes = my_lines + your_lines;
        let lead = my_lines - your_lines;
        let is_free = !position.playable.is_power_of_two();
        [
            stakes,
            4.0 * lead,
            2.0 * lead / (stakes + 0.1),
            2.0 * (my_best - your_best),
            f32::from(is_free) * stakes,
        ]
    }
}

/// How many lines of the large board a side can expect, and the chance of its likeliest.
#[inline(always)]
#[allow(clippy::many_single_char_names, reason = "they are the eight lines")]
fn lines(chances: &[f32; 9]) -> (f32, f32) {
    let mut each = [0.0; 8];
    for (chance, [a, b, c]) in each.iter_mut().zip(LINES) {
        *chance = chances[a] * chances[b] * chances[c];
    }
    // In pairs, so that no step waits for more than two others.
    let [a, b, c, d, e, f, g, h] = each;
    let max = |one: f32, other: f32| if one > other { one } else { other };
    (
        ((a + b) + (c + d)) + ((e + f) + (g + h)),
        max(max(max(a, b), max(c, d)), max(max(e, f), max(g, h))),
    )
}
