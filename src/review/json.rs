//! A review's public JSON. Its names and meanings are a promise: see `docs/interface.md`.

use serde::Serialize;

use super::Assessments;
use super::coach::{Coach, Mistake};
use crate::rules::solver::SOLVER;
use crate::rules::ultimate::UltimateStep;
use crate::rules::{AnyRound, AnyStep, Ending, Move, Position, SlipKind, SmallStep};

#[derive(Serialize)]
pub struct ReviewJson {
    moves: Vec<PlayedMove>,
    result: Option<&'static str>,
    options: Vec<OpenMove>,
}

#[derive(Serialize)]
struct PlayedMove {
    square: Move,
    slip: Option<SlipKind>,
    #[serde(flatten)]
    cost: Option<Cost>,
}

/// Only in Ultimate.
#[derive(Default, Serialize)]
struct Cost {
    loss: f64,
    better: Option<Move>,
    reason: Option<&'static str>,
}

impl Cost {
    fn of(mistake: &Mistake) -> Self {
        Self {
            loss: f64::from(mistake.cost) / 100.0,
            better: Some(mistake.better.square.into()),
            reason: mistake.reason.map(Into::into),
        }
    }
}

#[derive(Serialize)]
struct OpenMove {
    square: Move,
    outcome: Option<&'static str>,
    r#in: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
}

impl OpenMove {
    fn exact(step: SmallStep) -> Self {
        let square = step.square.into();
        let value = SOLVER.value(step);
        Self { square, outcome: Some(value.word()), r#in: value.length(), chance: None }
    }

    fn assessed(step: UltimateStep, assessments: &Assessments) -> Self {
        let after = step.after();
        let worth = assessments.worth(step);
        Self {
            square: step.square.into(),
            outcome: worth.proved.map(Into::into),
            r#in: after.win().map(|_| 1).or(after.winning_move().map(|_| 2)),
            chance: Some(f64::from(worth.percent) / 100.0),
        }
    }
}

impl ReviewJson {
    /// Ultimate has a `coach`.
    pub fn new(round: &AnyRound, coach: Option<Coach>) -> Self {
        let mistakes = coach.map(Coach::mistakes).unwrap_or_default();
        let played = |step: AnyStep| {
            let mistake = mistakes.iter().find(|it| it.played.number == step.number);
            PlayedMove {
                square: step.square,
                slip: step.slip().map(|slip| slip.kind),
                cost: coach.map(|_| mistake.map(Cost::of).unwrap_or_default()),
            }
        };
        let moves = round.steps().map(played);
        let options = match (round.small(), coach) {
            (Some(round), _) => {
                round.legal_moves().map(|it| OpenMove::exact(round.next_step(it))).collect()
            }
            (_, Some(Coach { round, assessments, .. })) => round
                .legal_moves()
                .map(|it| OpenMove::assessed(round.next_step(it), assessments))
                .collect(),
            _ => Vec::new(),
        };
        Self { moves: moves.collect(), result: round.ending().map(Ending::word), options }
    }
}
