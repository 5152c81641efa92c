//! Plays the engine against itself, and writes the games for `train` to learn from.
//!
//! `self_play SEED GAMES POSITIONS > FILE`, where `POSITIONS` is the allowance for each move. A move is three bytes: its index,
//! plus 128 if it was random, and then the search's score for the position before it, low byte first.

use std::io::{BufWriter, Write};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tictactoe_engine::{Position, Search};

const LONGEST_RANDOM_OPENING: usize = 10;
/// A few random moves later on show it the lopsided positions that a search meets, and that people get into.
const LAPSES: f64 = 0.08;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Vec<u32> =
        std::env::args().skip(1).map(|it| it.parse()).collect::<Result<_, _>>()?;
    let [seed, games, allowance] = *numbers else { return Err("give SEED GAMES POSITIONS".into()) };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut output = BufWriter::new(std::io::stdout().lock());
    for _ in 0..games {
        let opening = rng.random_range(1..=LONGEST_RANDOM_OPENING);
        let mut position = Position::EMPTY;
        for number in 0.. {
            let mut moves: Vec<_> = position.legal_moves().collect();
            moves.shuffle(&mut rng);
            let Some(&random) = moves.first() else { break };
            let (Some(best), scores) = Search::within(allowance).best(&position, moves) else {
                break;
            };
            let played = if number < opening || rng.random_bool(LAPSES) { random } else { best };
            let index = u8::try_from(played.index())? + 128 * u8::from(played != best);
            let [low, high] = scores.last().unwrap_or(&0).to_le_bytes();
            output.write_all(&[index, low, high])?;
            position = position.after(played);
        }
    }
    Ok(output.flush()?)
}
