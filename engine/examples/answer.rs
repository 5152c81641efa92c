//! Answers `duel` and `benches/openspiel.py`: `answer [STEP]`. Each line that it reads is a seed and the moves so far, as in `7 55 57`.
//!
//! It writes the result (`X`, `O`, `draw` or `open`), the step's move, and every legal move. With a seed
//! of `-` it does not think, and the move is `-` too.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tictactoe_engine::{Player, Position};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let step: usize = std::env::args().nth(1).map_or(Ok(Player::STEPS.len()), |it| it.parse())?;
    let computer = Player::STEPS.get(step.wrapping_sub(1)).ok_or("there is no such step")?;
    for line in std::io::stdin().lines() {
        let line = line?;
        let mut words = line.split_whitespace();
        let mut rng =
            words.next().and_then(|seed| seed.parse().ok()).map(Xoshiro256PlusPlus::seed_from_u64);
        let mut position = Position::EMPTY;
        for word in words {
            let played = position.legal_moves().find(|&legal| legal.to_string() == word);
            position = position.after(played.ok_or("an illegal move")?);
        }
        let result = match position.winner() {
            Some(0) => "X",
            Some(_) => "O",
            None if position.is_over() => "draw",
            None => "open",
        };
        let chosen = rng.as_mut().and_then(|rng| computer.choose(&position, rng));
        let legal: Vec<_> = position.legal_moves().map(|it| it.to_string()).collect();
        println!("{result} {} {}", chosen.map_or("-".into(), |it| it.to_string()), legal.join(" "));
    }
    Ok(())
}
