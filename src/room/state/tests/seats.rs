use super::*;
use crate::common::{Device, Token};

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
    rig.join_as(FRIEND, "Other").unwrap();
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
    assert_eq!((rig.role(HOST), rig.role(FRIEND)), (Role::Both, Role::Unseated(Seat::Two)));
    assert_eq!(rig.digits(), "5193");
}

#[test]
fn a_resume_link_moves_both_seats_of_one_phone_and_works_once() {
    let mut rig = Rig::new(setup(Guest::SameDevice));
    let token = resume(&mut rig, Seat::One, FRIEND);
    assert_eq!((rig.role(FRIEND), rig.role(HOST)), (Role::Both, Role::Unseated(Seat::One)));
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

#[test]
fn finished_rounds_stay_with_the_guest_who_played_them() {
    let mut rig = Rig::new(setup(Guest::Open));
    let replace = |rig: &mut Rig, device, name| {
        rig.release(HOST).unwrap();
        rig.join_as(device, name).unwrap();
    };
    let name = |guest: Option<&FormerGuest>| {
        guest.map(|guest| guest.0.clone().unwrap().as_str().to_owned())
    };
    let credits = |rig: &Rig| -> Vec<_> {
        rig.room
            .series
            .rounds()
            .map(|played| name(rig.room.former_guest_in(played)).unwrap_or_default())
            .collect()
    };
    replace(&mut rig, FRIEND, "Ben");
    rig.play(&[1, 4, 2, 5, 3]);
    replace(&mut rig, STRANGER, "BEN");
    assert!(credits(&rig) == [""] && rig.room.predecessor().is_none(), "he only came back");

    replace(&mut rig, FRIEND, "Cy");
    assert_eq!(
        (credits(&rig), name(rig.room.predecessor())),
        (vec!["Ben".into()], Some("Ben".into()))
    );
    rig.next(None).unwrap();
    rig.play(&[1, 4, 2, 5, 9, 6]);
    assert!(credits(&rig) == ["Ben", ""] && rig.room.predecessor().is_none());

    replace(&mut rig, STRANGER, "Di");
    assert_eq!(credits(&rig), ["Ben", "Cy"]);
    let finished = rig.room.clone();
    rig.undo(HOST).unwrap();
    assert_eq!(credits(&rig), ["Ben", ""]);

    rig.room = finished;
    rig.send(
        HOST,
        &Command::Rematch { version: rig.room.version(), variant: None, difficulty: None },
    )
    .unwrap();
    assert_eq!(
        (credits(&rig), name(rig.room.former_guest_in_past_match())),
        (vec![String::new()], Some("Cy".into()))
    );
}
