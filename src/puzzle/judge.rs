//! What a position has to find, and whether a try finds it. The small boards are solved, and Ultimate is searched.

use super::{Goal, Improvement, NoPuzzle, State};
use crate::rules::solver::{SOLVER, Value};
use crate::rules::ultimate::{Place, UltimatePosition};
use crate::rules::{AnyRound, ByBoard, Move, Position, SmallRound, Square};

/// In percentage points of chance. A move that falls no further short is about as good.
pub(super) const TOLERANCE: u8 = 5;

/// The state after a try, and the reply to it.
type Verdict = (State, Option<Move>);

/// `allowance` bounds the search, in Ultimate.
pub fn solve(round: &AnyRound, allowance: u32) -> Result<(Goal, Move), NoPuzzle> {
    match round.by_board() {
        ByBoard::Small(round) => {
            let best = SOLVER.best_step(&round).ok_or(NoPuzzle::Finished)?;
            match SOLVER.value(best) {
                Value::Win(length) => Ok((Goal::Win(length), best.square.into())),
                Value::Draw => Ok((Goal::Draw, best.square.into())),
                Value::Loss(_) => Err(NoPuzzle::Lost),
            }
        }
        ByBoard::Ultimate(round) if round.is_over() => Err(NoPuzzle::Finished),
        ByBoard::Ultimate(round) => {
            let (first, length) =
                round.position().fastest_win(allowance)?.ok_or(NoPuzzle::Unproved)?;
            Ok((Goal::Win(length), first.into()))
        }
    }
}

pub fn judge(round: &AnyRound, goal: Goal, tried: Move) -> Result<Verdict, NoPuzzle> {
    match (round.by_board(), tried) {
        (ByBoard::Small(round), _) => Ok(on_small_board(&round, goal, tried.square())),
        (ByBoard::Ultimate(round), Move::Ultimate(place)) => {
            in_ultimate(round.position(), goal, place)
        }
        (ByBoard::Ultimate(_), Move::Small(_)) => Ok((State::Wrong, None)),
    }
}

fn on_small_board(round: &SmallRound, goal: Goal, tried: Square) -> Verdict {
    let value = SOLVER.value(round.next_step(tried));
    let reply = SOLVER.best_step(&round.then(tried)).map(|step| step.square.into());
    match (goal, value) {
        (Goal::Draw, Value::Draw) | (_, Value::Win(1)) => (State::Solved, None),
        (_, Value::Win(length)) if goal == Goal::Win(length) => (State::Open, reply),
        // A slower win has no refutation to show.
        (_, Value::Win(_)) => (State::Wrong, None),
        _ => (State::Wrong, reply),
    }
}

fn in_ultimate(position: UltimatePosition, goal: Goal, tried: Place) -> Result<Verdict, NoPuzzle> {
    let after = position.after(tried);
    if after.win().is_some() {
        return Ok((State::Solved, None));
    }
    if let Goal::Better(improvement) = goal {
        return Ok(improves(position, improvement, tried));
    }
    Ok(match after.defence(goal.length().unwrap_or(0).saturating_sub(2))? {
        Some((reply, false)) => (State::Open, Some(reply.into())),
        escape => (State::Wrong, escape.map(|(reply, _)| reply.into())),
    })
}

fn improves(position: UltimatePosition, goal: Improvement, tried: Place) -> Verdict {
    let worth = |place| position.after(place).assess().reversed().percent;
    let loses_at_once = |place| position.after(place).winning_move().is_some();
    let (theirs, reply) = position.after(tried).assess_with_move();
    let ours = theirs.reversed().percent;
    let is_good = tried == goal.better
        || ours + TOLERANCE >= worth(goal.better)
            && goal.played.is_none_or(|played| ours > worth(played))
            && (!loses_at_once(tried) || loses_at_once(goal.better));
    if is_good { (State::Solved, None) } else { (State::Wrong, reply.map(Into::into)) }
}
