use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::rules::SmallVariant::{self, Classic, Vanish};
use crate::rules::tests::{all_positions, round, square};
use crate::rules::{
    Ending, MOVE_CAP, Mark, Position, SmallPosition, SmallRound, SmallStep, Square,
};

/// A shortest round that leads to each unfinished position.
fn all_rounds(variant: SmallVariant) -> Vec<SmallRound> {
    let mut rounds = vec![SmallRound::new(variant)];
    let mut seen = HashSet::new();
    let mut visited = 0;
    while let Some(round) = rounds.get(visited).cloned() {
        visited += 1;
        let next = round.legal_moves().map(|square| round.then(square));
        rounds.extend(next.filter(|next| !next.is_over() && seen.insert(next.position())));
    }
    rounds
}

fn best_value(solver: &Solver, round: &SmallRound) -> Value {
    round.legal_moves().map(|square| solver.value(round.next_step(square))).max().unwrap()
}

#[test]
fn values_match_the_reference() {
    let solver = Solver::new();
    for (variant, expected, longest) in
        [(Classic, (2_836, 1_052, 632), 5), (Vanish, (78_613, 13_193, 24_268), 17)]
    {
        let unfinished =
            all_positions(variant).into_iter().filter(|p| p.legal_moves().next().is_some());
        let lengths: Vec<_> = unfinished.map(|position| solver.forced_length(position)).collect();
        let count = |parity| lengths.iter().filter(|n| n.map(|n| n % 2) == parity).count();
        assert_eq!((count(Some(1)), count(None), count(Some(0))), expected);
        assert_eq!(lengths.iter().flatten().filter(|&n| n % 2 == 1).max(), Some(&longest));
    }
}

#[test]
fn only_a_vanish_edge_wins_from_the_empty_board() {
    let solver = Solver::new();
    for square in Square::ALL {
        let value = |variant| solver.value(SmallRound::new(variant).next_step(square));
        let is_edge = square.number() % 2 == 0;
        assert_eq!(value(Classic), Value::Draw);
        assert_eq!(value(Vanish), if is_edge { Value::Win(13) } else { Value::Draw });
    }
}

/// Plain minimax to the cap, sharing nothing with the table. `known` is by position, and then by the moves left.
fn search(step: SmallStep, known: &mut [Vec<Option<Value>>]) -> Value {
    let before = step.after();
    if step.wins() {
        return Value::Win(1);
    }
    if step.number == MOVE_CAP {
        return Value::Draw;
    }
    let index = before.index();
    known[index].resize(18, None);
    if let Some(value) = known[index][MOVE_CAP - step.number] {
        return value;
    }
    let replies = before.legal_moves();
    let best =
        replies.map(|square| search(SmallStep { number: step.number + 1, before, square }, known));
    let value = match best.max().unwrap() {
        Value::Win(n) => Value::Loss(n + 1),
        Value::Draw => Value::Draw,
        Value::Loss(n) => Value::Win(n + 1),
    };
    known[index][MOVE_CAP - step.number] = Some(value);
    value
}

#[test]
fn values_near_the_cap_agree_with_a_forward_search() {
    let solver = Solver::new();
    let mut known = vec![Vec::new(); SmallPosition::INDEXES];
    for before in all_positions(Vanish).into_iter().filter(|p| p.turn() == Mark::X) {
        for number in [43, 44, 55, 58, 59, 60] {
            for square in before.legal_moves() {
                let step = SmallStep { number, before, square };
                assert_eq!(solver.value(step), search(step, &mut known), "{step:?}");
            }
        }
    }
}

#[test]
fn hard_never_loses_classic_from_either_seat() {
    let solver = Solver::new();
    for hard in [Mark::X, Mark::O] {
        let mut pending = vec![SmallRound::new(Classic)];
        while let Some(round) = pending.pop() {
            assert!(!matches!(round.ending(), Some(Ending::Win(win)) if win.mark != hard));
            let level = if round.turn() == Some(hard) { Level::Hard } else { Level::Easy };
            pending.extend(solver.candidates(level, &round).into_iter().map(|s| round.then(s)));
        }
    }
}

/// By induction on the length: any of Hard's moves, and any reply, leaves a shorter forced win.
#[test]
fn hard_converts_every_forced_win_in_vanish() {
    let solver = Solver::new();
    let mut wins = 0;
    for round in all_rounds(Vanish) {
        let Value::Win(length) = best_value(&solver, &round) else { continue };
        wins += 1;
        for square in solver.candidates(Level::Hard, &round) {
            let moved = round.then(square);
            assert_eq!(moved.position().win().is_some(), length == 1);
            for reply in moved.legal_moves().map(|reply| moved.then(reply)) {
                assert!(matches!(best_value(&solver, &reply), Value::Win(n) if n <= length - 2));
            }
        }
    }
    assert_eq!(wins, 78_613);
}

#[test]
fn only_easy_ever_slips() {
    let solver = Solver::new();
    for round in [Classic, Vanish].into_iter().flat_map(all_rounds) {
        for level in [Level::Medium, Level::Tough, Level::Hard] {
            let candidates = solver.candidates(level, &round);
            assert!(!candidates.is_empty());
            assert!(candidates.iter().all(|&square| round.next_step(square).slip().is_none()));
        }
    }
}

#[test]
fn a_forked_computer_still_blocks_one_threat() {
    let solver = Solver::new();
    for level in [Level::Medium, Level::Tough, Level::Hard] {
        assert_eq!(solver.candidates(level, &round(Classic, "52197")), [square(3), square(4)]);
    }
}

#[test]
fn hard_varies_among_equal_moves() {
    let solver = Solver::new();
    let mut rng = StdRng::seed_from_u64(1);
    let empty = SmallRound::new(Vanish);
    let chosen: HashSet<_> =
        (0..100).filter_map(|_| solver.choose(Level::Hard, &empty, &mut rng)).collect();
    assert_eq!(chosen, [2, 4, 6, 8].map(square).into());
}

#[test]
fn a_player_who_never_slips_wins_most_rounds_against_easy() {
    let solver = Solver::new();
    let mut rng = StdRng::seed_from_u64(1);
    for variant in [Classic, Vanish] {
        for careful in [Mark::X, Mark::O] {
            let wins = (0..2_000).filter(|_| {
                let mut round = SmallRound::new(variant);
                while let Some(turn) = round.turn() {
                    let level = if turn == careful { Level::Medium } else { Level::Easy };
                    round.play(solver.choose(level, &round, &mut rng).unwrap()).unwrap();
                }
                matches!(round.ending(), Some(Ending::Win(win)) if win.mark == careful)
            });
            let wins = wins.count();
            assert!(wins > 1_000, "{variant:?} as {careful:?}: {wins} of 2,000");
        }
    }
}

#[test]
fn the_turning_point_is_the_last_move_that_changed_the_outcome() {
    let solver = Solver::new();
    let number =
        |digits| solver.turning_point(&round(Classic, digits), None, 0).map(|t| t.played.number);
    assert_eq!(number("5219743"), Some(2));
    assert_eq!(number("528"), Some(3), "X hands the win back");
    assert_eq!(number("519328746"), None, "a perfect draw");
}

#[test]
fn tough_stands_between_medium_and_hard() {
    let mut rng = StdRng::seed_from_u64(1);
    for (variant, winner, loser, wins_in_a_thousand) in [
        (Vanish, Level::Tough, Level::Medium, 740..860),
        (Classic, Level::Hard, Level::Tough, 340..460),
    ] {
        let wins = [Mark::X, Mark::O].into_iter().cycle().take(1000).filter(|&mark| {
            let mut round = SmallRound::new(variant);
            while let Some(turn) = round.turn() {
                let level = if turn == mark { winner } else { loser };
                round.play(SOLVER.choose(level, &round, &mut rng).unwrap()).unwrap();
            }
            round.position().win().is_some_and(|win| win.mark == mark)
        });
        let wins = wins.count();
        assert!(wins_in_a_thousand.contains(&wins), "{variant:?}: {wins}");
    }
}

#[test]
fn tough_sees_four_moves_ahead_and_no_further() {
    // After a corner, all but the centre lose in 6. Against opposite corners, a corner loses in 4.
    assert_eq!(SOLVER.candidates(Level::Tough, &round(Classic, "1")).len(), 8);
    assert_eq!(SOLVER.candidates(Level::Tough, &round(Classic, "159")), [2, 4, 6, 8].map(square));
}
