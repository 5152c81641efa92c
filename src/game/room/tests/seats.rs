use super::*;

fn resume(table: &mut Table, seat: Seat, device: Device) -> Token {
    let token = table.room.seats.player(seat).unwrap().token;
    table.send(device, &Command::Resume { token }).unwrap();
    token
}

#[test]
fn a_join_leaves_a_move_form_valid_and_a_release_form_stale() {
    let mut table = Table::two_devices();
    assert_eq!(table.send(HOST, &Command::Release { version: 1 }), Err(Refusal::Stale));
    assert_eq!(
        table.send(HOST, &Command::Move { version: 3, square: square(5) }),
        Err(Refusal::Stale)
    );
    assert_eq!(table.send(HOST, &Command::Move { version: 1, square: square(5) }), Ok(()));
}

#[test]
fn a_repeated_join_changes_nothing() {
    let mut table = Table::two_devices();
    let before = table.room.clone();
    table.send(FRIEND, &Command::Join { name: Name::cleaned("Other") }).unwrap();
    assert_eq!(table.join(HOST), Err(Refusal::RoomFull));
    assert_eq!(table.room, before);
}

#[test]
fn one_phone_becomes_two_devices_and_back_mid_round() {
    let mut table = Table::new(setup(Guest::Host));
    table.play(&[5, 1]);
    table.release(HOST).unwrap();
    table.join(FRIEND).unwrap();
    assert_eq!(table.undo(FRIEND), Err(Refusal::NothingToUndo), "the host made that move");
    table.play(&[9, 3]);
    table.release(FRIEND).unwrap();
    table.join(HOST).unwrap();
    assert_eq!((table.role(HOST), table.role(FRIEND)), (Role::Both, Role::Unseated));
    assert_eq!(table.digits(), "5193");
}

#[test]
fn a_resume_link_moves_both_seats_of_one_phone_and_works_once() {
    let mut table = Table::new(setup(Guest::Host));
    let token = resume(&mut table, Seat::One, FRIEND);
    assert_eq!((table.role(FRIEND), table.role(HOST)), (Role::Both, Role::Unseated));
    assert_eq!(table.send(HOST, &Command::Resume { token }), Err(Refusal::SpentToken));
}

#[test]
fn resuming_on_the_opponents_device_makes_it_one_phone() {
    for (seat, device) in [(Seat::One, FRIEND), (Seat::Two, HOST)] {
        let mut table = Table::two_devices();
        resume(&mut table, seat, device);
        assert_eq!((table.role(device), table.room.seats.guest), (Role::Both, Guest::Host));
    }
}

#[test]
fn releasing_a_seat_voids_its_token() {
    let mut table = Table::two_devices();
    let token = table.room.seats.token(table.role(FRIEND)).unwrap();
    table.release(HOST).unwrap();
    assert_eq!(table.send(FRIEND, &Command::Resume { token }), Err(Refusal::SpentToken));
}
