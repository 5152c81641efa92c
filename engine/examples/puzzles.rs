//! Draws Ultimate's puzzles from self-play: `puzzles COUNT > FILE`, with `COUNT` of each length.
//!
//! Each is a forced win with exactly one first move that wins at all. A round gives one puzzle at most.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_engine::{Move, Outcome, Player, Position, Prover, WinFinder};

const PLAYER: Player = Player::Amateur { depth: 2, error: 250 };
const MOST_SQUARES_LEFT: u32 = 28;
const LEAST_CHOICE: usize = 3;
/// A win whose first move takes a small board is what anyone would try, so only this share of them is kept.
const GREEDY_SHARE: f64 = 0.1;

/// The answer and the length, if the position is a puzzle.
fn puzzle(position: &Position) -> Option<(Move, u8)> {
    if position.squares_left() > MOST_SQUARES_LEFT || position.legal_moves().count() < LEAST_CHOICE
    {
        return None;
    }
    // Well within what the game allows itself, so that every try is quick to judge.
    let finder = || WinFinder::within(WinFinder::ALLOWANCE / 2);
    let mut prover = Prover::within(200_000);
    prover.outcome(position).filter(|&outcome| outcome == Outcome::Win)?;
    let (answer, length @ 3..) = finder().fastest(position, WinFinder::LONGEST).ok()?? else {
        return None;
    };
    for other in position.legal_moves() {
        let after = position.after(other);
        prover.outcome(&after).filter(|&theirs| other == answer || theirs != Outcome::Loss)?;
        finder().slowest(&after, length - 2).ok()?;
    }
    Some((answer, length))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count: usize = std::env::args().nth(1).ok_or("give COUNT")?.parse()?;
    let lengths = (3..=WinFinder::LONGEST).step_by(2);
    let mut found: BTreeMap<_, _> = lengths.map(|length| (length, Vec::new())).collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    while found.values().any(|puzzles| puzzles.len() < count) {
        let mut position = Position::EMPTY;
        let mut moves = Vec::new();
        while let Some(played) = PLAYER.choose(&position, &mut rng) {
            position = position.after(played);
            moves.push(played.to_string());
            let Some((answer, length)) = puzzle(&position) else { continue };
            let is_greedy = position.after(answer).owner(answer.board()).is_some();
            let puzzles = found.entry(length).or_default();
            if puzzles.len() < count && (!is_greedy || rng.random_bool(GREEDY_SHARE)) {
                puzzles.push(moves.concat());
                break;
            }
        }
    }
    for (length, puzzles) in found {
        println!("ultimate {length}: {}", puzzles.join(" "));
    }
    Ok(())
}
