//! What the review of Ultimate says, and that it is true.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::IteratorRandom;

use crate::page::tests::viewer;
use crate::page::{Reply, Viewer};
use crate::puzzle::tests::reviewed;
use crate::puzzle::{Lesson, Reason};
use crate::review::Assessments;
use crate::review::coach::{Coach, Mistake};
use crate::room::state::tests::HOST;
use crate::rules::ultimate::{
    BoardState, FULL_SEARCH, Place, UltimatePosition, UltimateRound, choose,
};
use crate::rules::{Difficulty, Line, Position, Square};
use crate::tests::{body, form, review_of};

/// Between two steps of the computer.
fn round(seed: u64, steps: [u8; 2]) -> UltimateRound {
    let dice = &mut Dice::seed_from_u64(seed);
    let mut round = UltimateRound::new(());
    for step in steps.into_iter().cycle() {
        let difficulty = Difficulty::new(step).unwrap();
        let Some(place) = choose(difficulty, round.position(), FULL_SEARCH, dice) else { break };
        round.play(place).unwrap();
    }
    round
}

/// The loser played the review's best square at every turn.
fn followed_the_review() -> UltimateRound {
    let moves = "555333377774466662288882244999966881111665511221133997733883322993344772233552222776589895";
    UltimateRound::from_digits((), moves).unwrap()
}

fn costliest(round: &UltimateRound) -> Vec<Mistake> {
    let assessments = &Assessments::gather(|assessments| {
        Coach { round, given: 0, resigner: None, assessments }.wanted()
    });
    let listed = Coach { round, given: 0, resigner: None, assessments }.costliest();
    listed.into_iter().flat_map(|(_, mistakes)| mistakes).collect()
}

/// Between them, these have every reason.
pub fn every_reply(viewer: Viewer) -> Vec<Reply> {
    let start = Lesson::FreeChoice.exercises().next().unwrap().start().ultimate().unwrap();
    let frees = |round: &UltimateRound| round.position().playable().iter().count() > 1;
    let gifts = start.legal_moves().map(|it| start.then(it)).filter(frees);
    let rounds = [1, 2].map(|seed| round(seed, [3, 4])).into_iter().chain(gifts);
    rounds.map(|round| review_of(viewer, (&round).into(), &form(""), None)).collect()
}

#[test]
fn each_reason_is_a_fact_of_the_rules() {
    let dice = &mut Dice::seed_from_u64(0);
    let mut seen = BTreeMap::<&str, u32>::new();
    for seed in 0..2000 {
        let mut round = UltimateRound::new(());
        while let Some(place) = round.legal_moves().choose(dice) {
            round.play(place).unwrap();
        }
        for played in round.steps().skip(seed % 8).step_by(8) {
            let others = played.alternatives().filter(|&it| it != played);
            let after = round.rewound_to(played.number);
            let (Some(better), Some(reply)) =
                (others.choose(dice), after.legal_moves().choose(dice))
            else {
                continue;
            };
            let Some(reason) = Reason::by_rules(played, better, after.next_step(reply)) else {
                continue;
            };
            let (mover, opponent, after) = (played.mark(), played.mark().other(), played.after());
            let is_won_by = |mark, position: UltimatePosition, board| {
                position.board_state(board) == BoardState::Won(mark)
            };
            let is_true = match reason {
                Reason::GaveBoard(board) => {
                    after.legal_moves().all(|it| it.board == board)
                        && after.legal_moves().any(|it| is_won_by(opponent, after.after(it), board))
                }
                Reason::GaveFreeChoice => after.legal_moves().any(|it| it.board != reply.board),
                Reason::MissedBoard(board) => {
                    is_won_by(mover, better.after(), board) && !is_won_by(mover, after, board)
                }
                Reason::MissedBlock(board) => {
                    let holder = |square: Square| after.mark_at(Place { board, square });
                    let is_open_threat = |line: &Line| {
                        let held = line.squares.iter().filter(|&it| holder(it) == Some(opponent));
                        held.count() == 2 && line.squares.contains(better.square.square)
                    };
                    after.board_state(board) == BoardState::Open
                        && holder(better.square.square).is_none()
                        && Line::ALL.iter().any(is_open_threat)
                }
                Reason::MissedForcedWin | Reason::AllowedForcedWin => false,
            };
            assert!(is_true, "{reason:?} at move {} of {}", played.number, round.digits());
            *seen.entry(reason.into()).or_default() += 1;
        }
    }
    assert!(seen.len() == 4 && seen.values().all(|&count| count > 200), "{seen:?}");
}

#[test]
fn a_lost_round_has_a_costly_move_however_well_it_was_played() {
    let rounds = (0..6).map(|seed| round(seed, [8, 9])).chain([followed_the_review()]);
    let lost: Vec<_> =
        rounds.filter_map(|round| Some((round.win()?.mark.other(), round))).collect();
    assert!(lost.len() >= 4);
    for (loser, round) in &lost {
        assert!(costliest(round).iter().any(|it| it.played.mark() == *loser), "{}", round.digits());
    }
}

#[test]
fn a_listed_move_is_compared_with_the_best_square() {
    let moves = "8116622669922336666117755991111222288997744555544227799888866444411552244882211331199557766339993551";
    let round = &UltimateRound::from_digits((), moves).unwrap();
    let missed = costliest(round).into_iter().find(|it| it.played.number == 48).unwrap();
    assert_eq!((missed.cost, missed.reason), (100, Some(Reason::MissedForcedWin)));
}

#[test]
fn the_page_and_the_json_tell_of_the_same_moves() {
    let round = round(1, [3, 4]);
    let link = format!("ultimate/{}", round.digits());
    let program = Viewer { wants: crate::page::Wants::JSON, ..viewer(HOST) };
    let json = body(review_of(program, (&round).into(), &form(""), None));
    let moves = serde_json::from_str::<serde_json::Value>(&json).unwrap()["moves"].take();
    let headings = reviewed(&link, None).texts(".costly h3");
    assert!(!headings.is_empty());
    for heading in headings {
        let number: usize = heading.split([' ', ':']).nth(1).unwrap().parse().unwrap();
        let entry = &moves[number - 1];
        assert!(entry["loss"].as_f64() >= Some(0.1) && entry["better"].is_u64(), "{entry}");
    }
    assert_eq!(moves[0].as_object().unwrap().len(), 5);
}

#[test]
fn the_best_line_can_be_stepped_through_even_where_the_round_followed_it() {
    let link = format!("ultimate/{}", round(1, [3, 4]).digits());
    let whole = reviewed(&link, None);
    let follow = |link: &str| reviewed(link.split('#').next().unwrap(), None);
    for link in whole.attributes(".costly a", "href") {
        let mut page = follow(link);
        for _ in 0..2 {
            assert_eq!(page.texts("#what-if").len(), 1, "{link}");
            assert_eq!(page.texts(".costly h3"), whole.texts(".costly h3"));
            let Some(forward) = page.attribute("#forward", "href") else { break };
            let path = |link: &str| link.split('?').next().unwrap().to_owned();
            assert!(
                page.attributes("a:is(.shade0, .shade1)", "href")
                    .any(|it| path(it) == path(forward))
            );
            page = follow(forward);
        }
    }
}
