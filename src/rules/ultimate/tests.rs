use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::room::state::Refusal::{self, Occupied, WrongBoard};
use crate::room::state::tests::{HOST, Rig, STRANGER, setup};
use crate::room::state::{Command, Guest, Setup};
use crate::rules::series::Seat;
use crate::rules::solver::Level;
use crate::rules::{AnyRound, AnyStep, IllegalMove, Move, SlipKind, Variant};

/// X wins the centre board with move 5, and the middle row with move 17.
pub const WON: [u8; 17] = [51, 15, 52, 25, 53, 35, 61, 16, 62, 26, 63, 36, 47, 74, 48, 84, 49];

pub fn room(guest: Guest, moves: &[u8]) -> Rig {
    let mut rig = Rig::new(Setup { variant: Variant::Ultimate, ..setup(guest) });
    rig.play(moves);
    rig
}

pub fn random_round(seed: u64) -> AnyRound {
    let mut round = AnyRound::new(Variant::Ultimate);
    let mut rng = StdRng::seed_from_u64(seed);
    while let Some(square) = round.legal_moves().choose(&mut rng) {
        round.play(square).unwrap();
    }
    round
}

/// One that has a full board with no line, and ends in a draw.
pub fn drawn_round() -> AnyRound {
    let draws_a_board = |step: AnyStep| step.board_state() == Some(BoardState::Drawn);
    (0..10_000)
        .map(random_round)
        .find(|it| it.win().is_none() && it.steps().any(draws_a_board))
        .unwrap()
}

#[test]
fn a_taken_square_is_refused_before_a_wrong_or_closed_board() {
    let mut rig = room(Guest::SameDevice, &WON[..5]);
    let refusals = [51, 15, 11, 59].map(|square| rig.tap(HOST, square).unwrap_err());
    assert_eq!(refusals, [Occupied, Occupied, WrongBoard, WrongBoard]);
    rig.play(&[35]);
    assert_eq!(rig.tap(HOST, 59), Err(WrongBoard), "a free move is still not in a closed board");
    assert_eq!(rig.tap(HOST, 99), Ok(()));
}

#[test]
fn a_line_of_boards_scores_and_a_take_back_reopens_the_round() {
    let mut rig = room(Guest::SameDevice, &WON);
    assert_eq!(rig.tap(HOST, 99), Err(Refusal::RoundOver));
    assert_eq!(rig.room.series().tally().seats.0.map(|seat| seat.score), [1, 0]);
    rig.undo(HOST).unwrap();
    assert_eq!(
        rig.room.series().current.round,
        room(Guest::SameDevice, &WON[..16]).room.series().current.round
    );
}

#[test]
fn the_computer_replies_in_the_same_change_and_undo_takes_both_back() {
    for &level in Level::ALL {
        let mut rig = room(Guest::Computer(level.into()), &[57]);
        assert!(rig.digits().starts_with("577") && rig.digits().len() == 4);
        rig.undo(HOST).unwrap();
        assert_eq!(rig.digits(), "");
    }
}

#[test]
fn every_reply_is_known_to_search_and_no_refused_command_is() {
    let mut rig = room(Guest::Computer(Level::Medium.into()), &[]);
    let mut rematches = 0;
    while rematches == 0 {
        let room = rig.room.clone();
        let version = rig.room.version();
        let square = room.series().current.round.legal_moves().next();
        let command = match (square, room.series().winner()) {
            (Some(square), _) => Command::Move { version, square },
            (None, None) => Command::Next { version, variant: None },
            (None, Some(_)) => Command::Rematch { version, variant: None, difficulty: None },
        };
        rematches += usize::from(matches!(command, Command::Rematch { .. }));
        rig.send(HOST, &command).unwrap();
        let has_replied = rig.room.last_move().is_some_and(|last| last.seat == Seat::Two);
        assert!(!has_replied || room.may_be_slow(HOST, &command));
        assert!(!room.may_be_slow(STRANGER, &command) && !rig.room.may_be_slow(HOST, &command));
    }
}

#[test]
fn a_slip_is_about_the_round_and_never_about_a_small_board() {
    let mut seen = Vec::new();
    for whole in (0..12).map(random_round) {
        for (count, (played, slip)) in
            whole.steps().map(|it| (it.square, it.slip().map(|slip| slip.kind))).enumerate()
        {
            let before = whole.rewound_to(count);
            let wins = |round: &AnyRound, square: Move| round.then(square).win().is_some();
            let can_win = |round: &AnyRound| round.legal_moves().any(|it| wins(round, it));
            let is_safe = |square: Move| !can_win(&before.then(square));
            let expected = if wins(&before, played) {
                None
            } else if can_win(&before) {
                Some(SlipKind::MissedWin)
            } else {
                let allowed = !is_safe(played) && before.legal_moves().any(is_safe);
                allowed.then_some(SlipKind::AllowedWin)
            };
            assert_eq!(slip, expected);
            seen.extend(slip);
        }
    }
    assert!(seen.contains(&SlipKind::MissedWin) && seen.contains(&SlipKind::AllowedWin));
}

#[test]
fn a_written_round_comes_back_or_names_its_first_bad_move() {
    let read = |digits: &str| AnyRound::from_digits(Variant::Ultimate, digits);
    let drawn = drawn_round();
    assert_eq!(read(&drawn.digits()), Ok(drawn));
    for (digits, written, reason) in [
        ("555", "'5'", IllegalMove::NotAPair),
        ("5550", "'50'", IllegalMove::NotAPair),
        ("5555", "'55'", IllegalMove::Occupied),
        ("5511", "'11'", IllegalMove::WrongBoard),
    ] {
        let bad = read(digits).unwrap_err();
        assert_eq!((bad.number, &*bad.written.to_string(), bad.reason), (2, written, reason));
    }
}
