//! Writes endings whose outcome is known, for `estimates`. Each line is the mover's score with perfect play, and then the moves.
//!
//! `endings COUNT > FILE`. They come from games that `self_play` never plays, one from each, with 20 to 26 squares left.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use tictactoe_engine::{Outcome, Player, Position, Prover};

/// Strong enough to play as a keen person might, with games that differ.
const PLAYER: Player = Player::Amateur { depth: 3, error: 200 };
const PROOF_ALLOWANCE: u32 = 3_000_000;

fn ending(seed: u64) -> Option<String> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut position = Position::EMPTY;
    let mut moves = String::new();
    let mut endings = Vec::new();
    while let Some(played) = PLAYER.choose(&position, &mut rng) {
        position = position.after(played);
        moves = format!("{moves} {played}");
        if (20..=26).contains(&position.squares_left()) && !position.is_over() {
            endings.push((position, moves.clone()));
        }
    }
    let (position, moves) = endings.choose(&mut rng)?;
    let score = match Prover::within(PROOF_ALLOWANCE).outcome(position)? {
        Outcome::Win => 1.0,
        Outcome::Draw => 0.5,
        Outcome::Loss => 0.0,
    };
    Some(format!("{score}{moves}"))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count = std::env::args().nth(1).ok_or("give COUNT")?.parse()?;
    (0..).filter_map(ending).take(count).for_each(|line| println!("{line}"));
    Ok(())
}
