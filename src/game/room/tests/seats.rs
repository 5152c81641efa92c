use super::*;

fn resume(rig: &mut Rig, seat: Seat, device: Device) -> Token {
    let token = rig.room.seats.player(seat).unwrap().token;
    rig.send(device, &Command::Resume { token }).unwrap();
    token
}

#[test]
fn a_join_leaves_a_move_form_valid_and_a_release_form_stale() {
    let mut rig = Rig::two_devices();
    assert_eq!(rig.send(HOST, &Command::Release { version: 1 }), Err(Refusal::Stale));
    assert_eq!(
        rig.send(HOST, &Command::Move { version: 3, square: square(5) }),
        Err(Refusal::Stale)
    );
    assert_eq!(rig.send(HOST, &Command::Move { version: 1, square: square(5) }), Ok(()));
}

#[test]
fn a_repeated_join_changes_nothing() {
    let mut rig = Rig::two_devices();
    let before = rig.room.clone();
    rig.send(FRIEND, &Command::Join { name: Name::cleaned("Other"), first_move: None }).unwrap();
    assert_eq!(rig.join(HOST), Err(Refusal::RoomFull));
    assert_eq!(rig.room, before);
}

#[test]
fn one_phone_becomes_two_devices_and_back_mid_round() {
    let mut rig = Rig::new(setup(Guest::SameDevice));
    rig.play(&[5, 1]);
    rig.release(HOST).unwrap();
    rig.join(FRIEND).unwrap();
    assert_eq!(rig.undo(FRIEND), Err(Refusal::NothingToUndo), "the host made that move");
    rig.play(&[9, 3]);
    rig.release(FRIEND).unwrap();
    rig.join(HOST).unwrap();
    assert_eq!((rig.role(HOST), rig.role(FRIEND)), (Role::Both, Role::Unseated));
    assert_eq!(rig.digits(), "5193");
}

#[test]
fn a_resume_link_moves_both_seats_of_one_phone_and_works_once() {
    let mut rig = Rig::new(setup(Guest::SameDevice));
    let token = resume(&mut rig, Seat::One, FRIEND);
    assert_eq!((rig.role(FRIEND), rig.role(HOST)), (Role::Both, Role::Unseated));
    assert_eq!(rig.send(HOST, &Command::Resume { token }), Err(Refusal::SpentToken));
}

#[test]
fn resuming_on_the_opponents_device_makes_it_one_phone() {
    for (seat, device) in [(Seat::One, FRIEND), (Seat::Two, HOST)] {
        let mut rig = Rig::two_devices();
        resume(&mut rig, seat, device);
        assert_eq!((rig.role(device), rig.room.seats.guest), (Role::Both, Guest::SameDevice));
    }
}

#[test]
fn releasing_a_seat_voids_its_token() {
    let mut rig = Rig::two_devices();
    let token = rig.room.seats.token(rig.role(FRIEND)).unwrap();
    rig.release(HOST).unwrap();
    assert_eq!(rig.send(FRIEND, &Command::Resume { token }), Err(Refusal::SpentToken));
}
