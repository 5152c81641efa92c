//! A guess at who stands better, by a small neural network. It is the same on every processor: the vectors hold whole numbers,
//! and the few fractions are only added, multiplied and divided, in a fixed order.
//!
//! The rows of the [inputs](crate::inputs) that are on are added up. Each sum is clipped and squared, and the results are weighed by
//! a row that depends on where the mover must play. A move changes few inputs, so the sums follow from those before it.

use std::sync::LazyLock;

use fearless_simd::prelude::*;

use crate::chances::Chances;
use crate::inputs::{self, LARGE_BOARD, PARTS, bits};
use crate::{Move, Position};

pub const UNITS: usize = 192;
/// There is a row for each input, then one for each target, and then this one, which begins with the weights of the [features](crate::chances).
pub const FEATURE_ROW: usize = inputs::COUNT + PARTS;
pub const ROWS: usize = FEATURE_ROW + 1;
/// The weight, and the sum, that stands for 1.
pub const ONE: i16 = 64;
/// The score that stands for log-odds of 1.
pub const SCALE: i16 = 512;

/// `examples/train.rs` writes this file: a signed byte for each weight.
static WEIGHTS: &[u8; ROWS * UNITS] = include_bytes!("network.bin");

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; UNITS]);

pub(crate) struct Network(Vec<Row>);

/// As much of a position as its score needs.
#[derive(Clone, Copy)]
pub(crate) struct Glance {
    /// From the mover's point of view.
    sums: Row,
    chances: Chances,
}

/// As much of a position as the positions after it need.
pub(crate) struct View {
    pub position: Position,
    glance: Glance,
    /// From the point of view of the side that moves next.
    other_sums: Row,
}

impl Network {
    pub fn get() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let widened = |row: &[u8; UNITS]| Row(row.map(|byte| byte.cast_signed().into()));
            Network(WEIGHTS.as_chunks().0.iter().map(widened).collect())
        });
        &NETWORK
    }

    pub fn view(&self, position: &Position) -> View {
        let [sums, other_sums] = [position.mover(), 1 - position.mover()].map(|side| {
            let mut sums = Row([0; UNITS]);
            for part in 0..PARTS {
                self.switch(&mut sums, part, 0, inputs::of_part(position, side, part));
            }
            sums
        });
        let glance = Glance { sums, chances: Chances::of(position) };
        View { position: *position, glance, other_sums }
    }

    /// `position` is the parent's after the move `played`.
    #[inline(always)]
    pub fn glance(&self, parent: &View, played: Move, position: &Position) -> Glance {
        let sums = self.updated(parent.other_sums, parent, played, position, position.mover());
        Glance { sums, chances: parent.glance.chances.updated(position, played.board()) }
    }

    /// Most positions in a search are only glanced at, and never need this.
    #[inline(always)]
    pub fn complete(
        &self,
        parent: &View,
        played: Move,
        position: &Position,
        glance: &Glance,
    ) -> View {
        let other_sums =
            self.updated(parent.glance.sums, parent, played, position, 1 - position.mover());
        View { position: *position, glance: *glance, other_sums }
    }

    #[inline(always)]
    fn updated(
        &self,
        mut sums: Row,
        parent: &View,
        played: Move,
        position: &Position,
        side: usize,
    ) -> Row {
        for part in [played.board(), LARGE_BOARD] {
            let old = inputs::of_part(&parent.position, side, part);
            self.switch(&mut sums, part, old, inputs::of_part(position, side, part));
        }
        sums
    }

    #[inline(always)]
    fn switch(&self, sums: &mut Row, part: usize, old: u64, new: u64) {
        let rows = &self.0[inputs::first(part)..];
        for input in bits(new & !old) {
            for (sum, weight) in sums.0.iter_mut().zip(&rows[input].0) {
                *sum += weight;
            }
        }
        for input in bits(old & !new) {
            for (sum, weight) in sums.0.iter_mut().zip(&rows[input].0) {
                *sum -= weight;
            }
        }
    }

    /// For the player to move.
    #[inline(always)]
    #[allow(clippy::cast_possible_truncation, reason = "the cast saturates")]
    pub fn score<S: Simd>(&self, simd: S, position: &Position, glance: &Glance) -> i16 {
        let [target, choice] = inputs::of_turn(position);
        let [target, choice] = [&self.0[target], &self.0[choice]];
        let weights = &self.0[inputs::COUNT + inputs::target(position)];
        let mut totals = S::i32s::splat(simd, 0);
        for start in (0..UNITS).step_by(S::i16s::LEN) {
            let part = |row: &Row| S::i16s::from_slice(simd, &row.0[start..][..S::i16s::LEN]);
            let active = (part(&glance.sums) + part(target) + part(choice)).max(0).min(ONE);
            // In this order the first product fits 16 bits, and processors have one instruction for the rest.
            totals += (active * part(weights)).pairwise_dot_product(active);
        }
        let by_units = f64::from(totals.reduce_sum()) / f64::from(i32::from(ONE).pow(3));
        let features = glance.chances.features(position).into_iter().zip(&self.0[FEATURE_ROW].0);
        let by_features: f32 = features.map(|(feature, &weight)| feature * f32::from(weight)).sum();
        ((by_units + f64::from(by_features) / f64::from(ONE)) * f64::from(SCALE)) as i16
    }
}
