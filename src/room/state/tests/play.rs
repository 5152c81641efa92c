use super::*;
use crate::rules::solver::Level;

#[test]
fn the_window_is_open_at_2500_ms_and_shut_at_2501() {
    for (elapsed, expected) in [(2500, Ok(())), (2501, Err(Refusal::TooLate))] {
        let mut rig = Rig::two_devices();
        rig.play(&[5]);
        rig.wait(elapsed);
        assert_eq!(rig.undo(HOST), expected);
    }
}

#[test]
fn a_take_back_is_judged_by_when_it_arrived() {
    let mut rig = Rig::two_devices();
    rig.play(&[5]);
    let undo = Command::Undo { version: rig.room.version(), received: rig.now };
    rig.wait(9000);
    assert_eq!(rig.send(HOST, &undo), Ok(()));
}

#[test]
fn only_the_mover_may_take_back_and_only_once() {
    let mut rig = Rig::two_devices();
    rig.play(&[5, 1]);
    assert_eq!(rig.undo(HOST), Err(Refusal::NothingToUndo));
    assert_eq!(rig.undo(STRANGER), Err(Refusal::NotSeated));
    assert_eq!(rig.undo(FRIEND), Ok(()));
    assert_eq!(rig.undo(HOST), Err(Refusal::NothingToUndo));
    assert_eq!(rig.digits(), "5");
}

#[test]
fn an_untimed_take_back_lasts_until_the_next_round() {
    let mut rig =
        Rig::new(Setup { takeback_rule: TakebackRule::Untimed, ..setup(Guest::SameDevice) });
    rig.play(&[1, 4, 2, 5, 3]);
    rig.wait(3_600_000);
    assert_eq!(
        rig.room.takeback(Role::Both, rig.now),
        Ok(Takeback { seat: Seat::One, time_left: None })
    );
    rig.next(None).unwrap();
    assert_eq!(rig.undo(HOST), Err(Refusal::NothingToUndo));
}

#[test]
fn taking_back_the_match_point_takes_back_the_score_and_counts() {
    let mut rig = Rig::new(Setup { target: Target::One, ..setup(Guest::SameDevice) });
    rig.play(&[1, 4, 2, 5, 3]);
    assert_eq!(rig.next(None), Err(Refusal::MatchOver));
    rig.undo(HOST).unwrap();
    let host = rig.room.series.tally().seats[Seat::One];
    assert_eq!((rig.room.series.winner(), host.score, host.takebacks), (None, 0, 1));
}

#[test]
fn a_move_taken_back_is_no_slip() {
    let mut rig = Rig::two_devices();
    rig.play(&[1, 4, 2, 9]);
    assert_eq!(rig.room.series.tally().seats[Seat::Two].slips, 1);
    rig.undo(FRIEND).unwrap();
    assert_eq!(rig.room.series.tally().seats[Seat::Two].slips, 0);
}

#[test]
fn the_variant_stays_unless_given() {
    let mut rig = Rig::new(setup(Guest::SameDevice));
    for given in [Some(Variant::Vanish), None] {
        rig.play(&[1, 4, 2, 5, 3]);
        rig.next(given).unwrap();
        assert_eq!(rig.room.series.current.round.variant(), Variant::Vanish);
    }
}

#[test]
fn undo_against_the_computer_rewinds_exchanges_to_its_opening_mark() {
    let mut rig = Rig::new(Setup {
        opener_rule: OpenerRule::Loser,
        ..setup(Guest::Computer(Level::Hard.into()))
    });
    for opening_moves in [0, 1] {
        let mut before_each_move = Vec::new();
        while let Some(square) = rig.room.series.current.round.legal_moves().next() {
            before_each_move.push(rig.digits());
            rig.play(&[square.number()]);
        }
        let finished = rig.room.clone();
        rig.wait(3_600_000);
        while let Some(digits) = before_each_move.pop() {
            rig.undo(HOST).unwrap();
            assert_eq!(rig.digits(), digits);
        }
        assert_eq!(rig.digits().len(), opening_moves);
        assert_eq!(rig.undo(HOST), Err(Refusal::NothingToUndo));
        rig.room = finished;
        rig.next(None).ok();
    }
}

#[test]
fn either_player_may_resign_and_on_one_phone_it_is_the_player_to_move() {
    let one_phone = || Rig::new(setup(Guest::SameDevice));
    for (mut rig, device, winner) in [
        (Rig::two_devices(), HOST, Seat::Two),
        (Rig::two_devices(), FRIEND, Seat::One),
        (one_phone(), HOST, Seat::One),
    ] {
        rig.play(&[5]);
        assert_eq!(rig.resign(STRANGER), Err(Refusal::NotSeated));
        rig.resign(device).unwrap();
        assert_eq!(
            (rig.room.series.current.winner(), rig.room.series.score(winner)),
            (Some(winner), 1)
        );
        assert_eq!([rig.undo(HOST), rig.undo(FRIEND)].map(|it| it.is_err()), [true; 2]);
        assert_eq!([rig.resign(device), rig.tap(device, 1)], [Err(Refusal::RoundOver); 2]);
        rig.next(None).unwrap();
        assert_eq!(rig.room.series.score(winner), 1);
    }
}

#[test]
fn undo_takes_back_a_resignation_to_the_computer_and_nothing_more() {
    let mut rig = Rig::new(setup(Guest::Computer(Level::Easy.into())));
    rig.play(&[5]);
    let before = rig.digits();
    rig.resign(HOST).unwrap();
    rig.undo(HOST).unwrap();
    assert_eq!((rig.digits(), rig.room.series.current.turn()), (before, Some(Seat::One)));
}
