//! Plays two builds, or two settings, of `answer` against each other, and says how the first scores.
//!
//! `duel ROUNDS "FIRST COMMAND" "SECOND COMMAND" [--until-sure]`. Each random opening is played from both sides. With `--until-sure`,
//! a sequential test stops it as soon as the first is shown to score 51.5% and not 50%, or the reverse, with 95% confidence.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use tictactoe_engine::{Move, Position};

const OPENING_MOVES: usize = 4;
/// The gain in score that the sequential test looks for.
const GAIN: f64 = 0.015;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

struct Engine {
    process: Child,
    answers: BufReader<ChildStdout>,
    moves: u32,
}

impl Engine {
    fn start(command: &str) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut command = Command::new(words.next().ok_or("an empty command")?);
        let mut process =
            command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(process.stdout.take().ok_or("no output")?);
        Ok(Self { process, answers, moves: 0 })
    }

    /// `moves` are those that led to the position, each after a space.
    fn choose(&mut self, seed: u64, moves: &str, position: &Position) -> Result<Move> {
        self.process
            .stdin
            .as_mut()
            .ok_or("no input")?
            .write_all(format!("{seed}{moves}\n").as_bytes())?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        self.moves += 1;
        let chosen = answer.split(' ').nth(1).unwrap_or_default();
        Ok(position.legal_moves().find(|it| it.to_string() == chosen).ok_or("an illegal move")?)
    }

    /// Linux only.
    fn milliseconds_a_move(&self) -> Result<f64> {
        let figures = std::fs::read_to_string(format!("/proc/{}/schedstat", self.process.id()))?;
        let nanoseconds: f64 = figures.split(' ').next().unwrap_or_default().parse()?;
        Ok(nanoseconds / 1e6 / f64::from(self.moves))
    }
}

/// The score of the first engine, which plays `side`.
fn play([first, second]: &mut [Engine; 2], opening: u32, side: usize) -> Result<f64> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(opening.into());
    let mut position = Position::EMPTY;
    let mut moves = String::new();
    for number in 0.. {
        let Some(random) = position.legal_moves().choose(&mut rng) else { break };
        let engine = if position.mover() == side { &mut *first } else { &mut *second };
        let seed = rand::Rng::next_u64(&mut rng);
        let played =
            if number < OPENING_MOVES { random } else { engine.choose(seed, &moves, &position)? };
        moves = format!("{moves} {played}");
        position = position.after(played);
    }
    Ok(position.winner().map_or(0.5, |winner| f64::from(u8::from(winner == side))))
}

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [rounds, first, second, flags @ ..] = &*arguments else {
        return Err("give ROUNDS and two commands".into());
    };
    let mut engines = [Engine::start(first)?, Engine::start(second)?];
    // The two rounds of an opening are not independent, so the pair is the sample.
    let (mut pairs, mut sum, mut squares) = (0.0, 0.0, 0.0);
    let (mut mean, mut variance) = (0.0, 0.0);
    for opening in 0..rounds.parse::<u32>()? / 2 {
        let score = f64::midpoint(play(&mut engines, opening, 0)?, play(&mut engines, opening, 1)?);
        (pairs, sum, squares) = (pairs + 1.0, sum + score, squares + score * score);
        mean = sum / pairs;
        variance = squares / pairs - mean * mean;
        let evidence = pairs * GAIN * (mean - 0.5 - GAIN / 2.0) / variance;
        if !flags.is_empty() && pairs >= 50.0 && evidence.abs() > 19_f64.ln() {
            break;
        }
    }
    let margin = 1.96 * (variance / pairs).sqrt();
    let [ours, theirs] = [engines[0].milliseconds_a_move()?, engines[1].milliseconds_a_move()?];
    println!(
        "{:.1}% ± {:.1} over {} rounds, with {ours:.2} ms a move against {theirs:.2} ms",
        100.0 * mean,
        100.0 * margin,
        2.0 * pairs
    );
    Ok(())
}
