use super::*;
use crate::common::Device;
use crate::rules::solver::Level;

fn hand_back(rig: &mut Rig, device: Device, entries: &str, end: &Room) -> Result<(), Refusal> {
    let entries = entries.split(' ').map(String::from).collect();
    rig.send(device, &Command::HandBack(Journal::leading_to(end, entries)))
}

fn after(squares: &[u8]) -> Room {
    let mut rig = Rig::new(setup(Guest::SameDevice));
    rig.play(squares);
    rig.room
}

#[test]
fn a_journal_is_taken_whole_and_once_and_opens_no_take_back() {
    let mut rig = Rig::new(setup(Guest::SameDevice));
    for _ in 0..2 {
        assert_eq!(hand_back(&mut rig, HOST, "5 1 9", &after(&[5, 1, 9])), Ok(()));
        assert_eq!((&*rig.digits(), rig.room.version()), ("519", 4));
    }
    assert_eq!(rig.undo(HOST), Err(Refusal::TooLate));
}

#[test]
fn a_journal_that_breaks_a_rule_or_does_not_fit_changes_nothing() {
    let end = after(&[5, 1, 9]);
    for entries in ["5 5 9", "5 1", "5 1 2", "5*1 9 2", "5 1 next.classic", "5 1 release", "5 1 55"]
    {
        let mut rig = Rig::new(setup(Guest::SameDevice));
        assert_eq!(hand_back(&mut rig, HOST, entries, &end), Err(Refusal::Stale), "{entries}");
    }
    let mut rig = Rig::new(setup(Guest::Computer(Level::Easy.into())));
    for entries in ["5 1 9", "5*5 1*2 9*3"] {
        assert_eq!(hand_back(&mut rig, HOST, entries, &end), Err(Refusal::Stale), "{entries}");
    }
}

#[test]
fn only_a_device_that_holds_every_persons_seat_may_hand_back() {
    let end = after(&[5]);
    let mut rig = Rig::new(setup(Guest::SameDevice));
    assert_eq!(hand_back(&mut rig, STRANGER, "5", &end), Err(Refusal::NotSeated));
    for mut rig in [Rig::new(setup(Guest::Open)), Rig::two_devices()] {
        assert_eq!(hand_back(&mut rig, HOST, "5", &end), Err(Refusal::TwoDevices));
    }
}

#[test]
fn the_stored_forms_of_entries_and_the_digest_keep_their_meaning() {
    let mut rig =
        Rig::new(Setup { target: Target::One, ..setup(Guest::Computer(Level::Easy.into())) });
    let text = "name.1.QW5h piece.1.cat helper.1.on 9*8 undo 1*4 2*5 3 rematch.ultimate.hard 57*73";
    let entries = text.split(' ').map(String::from).collect();
    let journal = Journal { entries, version: 11, digest: 4_131_626_275_838_605_477 };
    assert_eq!(rig.send(HOST, &Command::HandBack(journal)), Ok(()));
    assert_eq!((&*rig.digits(), rig.room.difficulty()), ("5773", Some(Level::Hard.into())));
    assert_eq!(rig.room.series.current.opener, Seat::One, "as on the device that wrote it");
}

#[test]
fn a_winning_move_that_is_sent_again_in_the_next_round_is_no_news() {
    let mut rig = Rig::two_devices();
    rig.play(&[1, 4, 2, 5]);
    let [winning, other] = [3, 9].map(|it| Command::Move { version: 6, square: square(it) });
    rig.send(HOST, &winning).unwrap();
    rig.next(None).unwrap();
    assert!(rig.room.already_shows(&winning) && !rig.room.already_shows(&other));
}

#[test]
fn the_digest_is_the_hash_that_released_devices_use() {
    assert_eq!(crate::room::state::journal::stable_hash("foobar"), 0x8594_4171_f739_67e8);
}
