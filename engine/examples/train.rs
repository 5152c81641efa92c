//! Trains the network on games from `self_play`, and writes its weights.
//!
//! `train PASSES GAMES... > weights`. The result replaces `src/network.bin`.

#![allow(clippy::indexing_slicing, reason = "every index is a row or a unit")]
#![allow(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "the numbers are small"
)]

use std::io::Write;

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tictactoe_engine::chances::Chances;
use tictactoe_engine::network::{FEATURE_ROW, ONE, ROWS, SCALE, UNITS};
use tictactoe_engine::{Move, Position, inputs};

const BATCH: usize = 2048;
/// The positions of this many games are shuffled together.
const GAMES_AT_ONCE: usize = 8192;
const GAMES_HELD_OUT: usize = 4000;
const RATE: f32 = 0.0015;
/// How much of a position's label comes from later in its game, and not from its own search.
const HINDSIGHT: f32 = 0.85;

type Rows = Vec<[f32; UNITS]>;
/// Each move, with the label of the position before it: the score that its player can expect.
type Game = Vec<(Move, f32)>;
type Sample = (Position, f32);

fn expected_score(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn read_games(bytes: &[u8], games: &mut Vec<Game>) {
    let mut position = Position::EMPTY;
    let mut moves = Vec::new();
    for &[index, low, high] in bytes.as_chunks().0 {
        let played = Move::new(usize::from(index % 128) / 9, usize::from(index % 128));
        let searched =
            expected_score(f32::from(i16::from_le_bytes([low, high])) / f32::from(SCALE));
        moves.push((played, index >= 128, searched));
        position = position.after(played);
        if !position.is_over() {
            continue;
        }
        let mut later = if position.winner().is_some() { 0.0 } else { 0.5 };
        let label = |(played, was_random, searched): (Move, bool, f32)| {
            // What follows a random move says nothing of the position before it.
            let hindsight = if was_random { 0.0 } else { HINDSIGHT };
            later = searched + hindsight * (1.0 - later - searched);
            (played, later)
        };
        let mut game: Game = moves.drain(..).rev().map(label).collect();
        game.reverse();
        games.push(game);
        position = Position::EMPTY;
    }
}

/// The positions of some games, each game turned or mirrored at random.
fn samples(games: &[Game], dice: &mut Dice) -> Vec<Sample> {
    let mut samples = Vec::new();
    for game in games {
        let [flips_across, flips_down, swaps]: [bool; 3] = dice.random();
        let turned = |place: usize| {
            let column = if flips_across { 2 - place % 3 } else { place % 3 };
            let row = if flips_down { 2 - place / 3 } else { place / 3 };
            if swaps { 3 * column + row } else { 3 * row + column }
        };
        let mut position = Position::EMPTY;
        for &(played, label) in game {
            // The search never guesses at a position that can be won at once.
            samples.extend(position.winning_move().is_none().then_some((position, label)));
            position = position.after(Move::new(turned(played.board()), turned(played.square())));
        }
    }
    samples.shuffle(dice);
    samples
}

/// Adam, on a network whose weights are rounded as the engine's will be.
struct Trainer {
    exact: Rows,
    rounded: Rows,
    gradient: Rows,
    momentum: Rows,
    variance: Rows,
    on: Vec<usize>,
}

impl Trainer {
    fn new(dice: &mut Dice) -> Self {
        let zeros = vec![[0.0; UNITS]; ROWS];
        let mut exact = zeros.clone();
        exact.as_flattened_mut().fill_with(|| dice.random_range(-0.08..0.1));
        let rounded = exact.clone();
        Self {
            exact,
            rounded,
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            variance: zeros,
            on: Vec::new(),
        }
    }

    /// Adds a sample to the gradient, and gives its squared error.
    fn learn(&mut self, (position, label): &Sample) -> f32 {
        self.on.clear();
        inputs::all(position).for_each(|input| self.on.push(input));
        let mut sums = [0.0; UNITS];
        for &input in &self.on {
            add(&mut sums, &self.rounded[input]);
        }
        let output = inputs::COUNT + inputs::target(position);
        let weights = &self.rounded[output];
        let squares = sums.map(|sum| sum.clamp(0.0, 1.0).powi(2));
        // Sixteen totals side by side let the compiler use vectors.
        let mut totals = [0.0; 16];
        for (squares, weights) in
            squares.as_chunks::<16>().0.iter().zip(weights.as_chunks::<16>().0)
        {
            add(&mut totals, &std::array::from_fn(|lane| squares[lane] * weights[lane]));
        }
        let features = Chances::of(position).features(position);
        let by_features = features.iter().zip(&self.rounded[FEATURE_ROW]).map(|(a, b)| a * b);
        let error = expected_score(totals.into_iter().chain(by_features).sum()) - label;
        for (gradient, feature) in self.gradient[FEATURE_ROW].iter_mut().zip(features) {
            *gradient += error * feature;
        }

        let slope = |unit: usize| if sums[unit] < 1.0 { 2.0 * sums[unit].max(0.0) } else { 0.0 };
        let blame = std::array::from_fn(|unit| error * weights[unit] * slope(unit));
        add(&mut self.gradient[output], &squares.map(|square| error * square));
        for &input in &self.on {
            add(&mut self.gradient[input], &blame);
        }
        error * error
    }

    fn step(&mut self, rate: f32) {
        let one = f32::from(ONE);
        let limit = f32::from(i8::MAX) / one;
        for row in 0..ROWS {
            let gradient = std::mem::replace(&mut self.gradient[row], [0.0; UNITS]);
            let (momentum, variance, exact, rounded) = (
                &mut self.momentum[row],
                &mut self.variance[row],
                &mut self.exact[row],
                &mut self.rounded[row],
            );
            for unit in 0..UNITS {
                // The tiny terms keep an idle weight's figures from shrinking to where arithmetic is slow.
                momentum[unit] += 0.1 * (gradient[unit] + 1e-12 - momentum[unit]);
                variance[unit] += 0.005 * (gradient[unit].powi(2) + 1e-8 - variance[unit]);
                exact[unit] = (exact[unit] - rate * momentum[unit] / variance[unit].sqrt())
                    .clamp(-limit, limit);
                rounded[unit] = (exact[unit] * one).round_ties_even() / one;
            }
        }
    }
}

fn add<const N: usize>(sums: &mut [f32; N], more: &[f32; N]) {
    for (sum, more) in sums.iter_mut().zip(more) {
        *sum += more;
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let passes: usize = arguments.next().ok_or("give PASSES GAMES...")?.parse()?;
    let mut games = Vec::new();
    for file in arguments {
        read_games(&std::fs::read(file)?, &mut games);
    }
    let dice = &mut Dice::seed_from_u64(1);
    let held_out = games.split_off(games.len().checked_sub(GAMES_HELD_OUT).ok_or("too few games")?);
    let held_out = samples(&held_out, dice);
    let mut trainer = Trainer::new(dice);
    let mut games_seen = 0;
    let all = passes * games.len();
    for pass in 1..=passes {
        games.shuffle(dice);
        for some in games.chunks(GAMES_AT_ONCE) {
            let rate = RATE * (1.0 - games_seen as f32 / all as f32);
            for batch in samples(some, dice).chunks(BATCH) {
                for sample in batch {
                    trainer.learn(sample);
                }
                trainer.step(rate);
            }
            games_seen += some.len();
        }
        let error: f32 = held_out.iter().map(|sample| trainer.learn(sample)).sum();
        trainer.gradient.fill([0.0; UNITS]);
        eprintln!(
            "pass {pass}: squared error {:.5} on held-out games",
            error / held_out.len() as f32
        );
    }
    let byte = |weight: &f32| ((weight * f32::from(ONE)) as i8).cast_unsigned();
    let bytes: Vec<u8> = trainer.rounded.as_flattened().iter().map(byte).collect();
    Ok(std::io::stdout().write_all(&bytes)?)
}
