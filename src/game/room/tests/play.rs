use super::*;
use crate::game::solver::Level;

#[test]
fn the_window_is_open_at_2500_ms_and_shut_at_2501() {
    for (elapsed, expected) in [(2500, Ok(())), (2501, Err(Refusal::TooLate))] {
        let mut table = Table::two_devices();
        table.play(&[5]);
        table.wait(elapsed);
        assert_eq!(table.undo(HOST), expected);
    }
}

#[test]
fn a_take_back_is_judged_by_when_it_arrived() {
    let mut table = Table::two_devices();
    table.play(&[5]);
    let undo = Command::Undo { version: table.room.version, received: table.now };
    table.wait(9000);
    assert_eq!(table.send(HOST, &undo), Ok(()));
}

#[test]
fn only_the_mover_may_take_back_and_only_once() {
    let mut table = Table::two_devices();
    table.play(&[5, 1]);
    assert_eq!(table.undo(HOST), Err(Refusal::NothingToUndo));
    assert_eq!(table.undo(STRANGER), Err(Refusal::NotSeated));
    assert_eq!(table.undo(FRIEND), Ok(()));
    assert_eq!(table.undo(HOST), Err(Refusal::NothingToUndo));
    assert_eq!(table.digits(), "5");
}

#[test]
fn an_untimed_take_back_lasts_until_the_next_round() {
    let mut table =
        Table::new(Setup { takeback_rule: TakebackRule::Untimed, ..setup(Guest::Host) });
    table.play(&[1, 4, 2, 5, 3]);
    table.wait(3_600_000);
    assert_eq!(
        table.room.takeback(Role::Both, table.now),
        Ok(Takeback { seat: Seat::One, time_left: None })
    );
    table.next(None).unwrap();
    assert_eq!(table.undo(HOST), Err(Refusal::NothingToUndo));
}

#[test]
fn taking_back_the_match_point_takes_back_the_score_and_counts() {
    let mut table = Table::new(Setup { target: Target::One, ..setup(Guest::Host) });
    table.play(&[1, 4, 2, 5, 3]);
    assert_eq!(table.next(None), Err(Refusal::MatchOver));
    table.undo(HOST).unwrap();
    let host = table.room.series.tally().seats[Seat::One];
    assert_eq!((table.room.series.winner(), host.score, host.takebacks), (None, 0, 1));
}

#[test]
fn a_move_taken_back_is_no_slip() {
    let mut table = Table::two_devices();
    table.play(&[1, 4, 2, 9]);
    assert_eq!(table.room.series.tally().seats[Seat::Two].slips, 1);
    table.undo(FRIEND).unwrap();
    assert_eq!(table.room.series.tally().seats[Seat::Two].slips, 0);
}

#[test]
fn the_variant_stays_unless_given() {
    let mut table = Table::new(setup(Guest::Host));
    for given in [Some(Variant::Vanish), None] {
        table.play(&[1, 4, 2, 5, 3]);
        table.next(given).unwrap();
        assert_eq!(table.room.series.current.round.variant(), Variant::Vanish);
    }
}

#[test]
fn undo_against_the_computer_rewinds_exchanges_to_its_opening_mark() {
    let mut table =
        Table::new(Setup { opener_rule: OpenerRule::Loser, ..setup(Guest::Computer(Level::Hard)) });
    for opening_moves in [0, 1] {
        let mut before_each_move = Vec::new();
        while let Some(square) = table.room.series.current.round.legal_moves().iter().next() {
            before_each_move.push(table.digits());
            table.play(&[square.number()]);
        }
        let finished = table.room.clone();
        table.wait(3_600_000);
        while let Some(digits) = before_each_move.pop() {
            table.undo(HOST).unwrap();
            assert_eq!(table.digits(), digits);
        }
        assert_eq!(table.digits().len(), opening_moves);
        assert_eq!(table.undo(HOST), Err(Refusal::NothingToUndo));
        table.room = finished;
        table.next(None).ok();
    }
}

#[test]
fn a_room_without_a_move_expires_within_a_day() {
    let month = Retention(Duration::from_hours(720));
    let mut table = Table::two_devices();
    let expired_after =
        |room: &Room, hours| month.has_expired(room, room.changed_at + Duration::from_hours(hours));
    assert!(!expired_after(&table.room, 23) && expired_after(&table.room, 24));
    table.play(&[5]);
    table.undo(HOST).unwrap();
    assert!(!expired_after(&table.room, 719) && expired_after(&table.room, 720));
}
