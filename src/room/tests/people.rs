//! A person keeps their name, their piece, their helper and their count of matches.

use super::players::{choices_in, post};
use super::states::Page;
use crate::common::{Device, Piece};
use crate::lobby::NewRoom;
use crate::page::tests::{snapshot_of, viewer};
use crate::page::{Action, Viewer};
use crate::room::choices;
use crate::room::state::tests::{FRIEND, HOST, Rig, STRANGER};
use crate::room::state::{Preferences, Room};
use crate::rules::series::Seat;
use crate::tests::{A_MONTH, form};

/// A browser, with its cookie of choices.
struct Phone(Device, String);

impl Phone {
    fn viewer(&self) -> Viewer<'_> {
        Viewer { choices: &self.1, ..viewer(self.0) }
    }

    fn start(&mut self, fields: &str) -> Rig {
        let new = NewRoom::read(self.viewer(), &form(fields));
        let rig = Rig::new(new.setup.clone().unwrap());
        self.1 = choices_in(new.made(self.viewer(), self.0, &snapshot_of(&rig))).unwrap();
        rig
    }

    fn post(&mut self, rig: &mut Rig, action: Action, fields: &str) {
        self.1 = post(rig, self.viewer(), action, fields).unwrap();
    }

    fn page(&self, rig: &Rig) -> Page {
        Page::showing(&snapshot_of(rig), self.viewer(), A_MONTH)
    }
}

const MIAS: Preferences = Preferences { piece: Some(Piece::Rabbit), has_helper: true };

#[test]
fn a_piece_and_the_helper_go_with_a_name_from_seat_to_seat() {
    let mut phone = Phone(HOST, String::new());
    let mut rig = phone.start("name1=Mum&name2=Mia");
    phone.post(&mut rig, Action::PickPiece, "seat=2&piece=rabbit");
    phone.post(&mut rig, Action::SwitchHelper, "seat=2&helper=on");

    let alone = phone.start("opponent=computer&name1=mia&name2=Mia");
    assert_eq!(alone.room.seats().preferences(Seat::One), MIAS);
    assert_eq!(choices::remembered(phone.viewer()).names.0, ["mia", "Mum"]);

    let mut rig = phone.start("name1=Mum&name2=Dad");
    let both = |room: &Room| Seat::BOTH.map(|seat| room.seats().preferences(seat));
    assert_eq!(both(&rig.room), [Preferences::default(); 2]);
    phone.post(&mut rig, Action::Rename, "seat=2&name=Dad&known=Mia");
    assert_eq!(both(&rig.room), [Preferences::default(), MIAS]);
    phone.post(&mut rig, Action::Rename, "seat=1&known=Mia");
    assert_eq!(both(&rig.room), [MIAS, Preferences::default()], "they have changed places");
    assert_eq!(choices::remembered(phone.viewer()).names.0, ["Mia", "Mum"]);
    phone.post(&mut rig, Action::Rename, "seat=1&name=Grandpa");
    assert_eq!(choices::remembered(phone.viewer()).preferences(Seat::One), Preferences::default());

    // A match on two devices has no helper, and must not make the device forget it.
    phone.start("opponent=link&name1=Mia");
    assert_eq!(choices::remembered(phone.viewer()).preferences(Seat::One), MIAS);
}

#[test]
fn the_pieces_of_an_earlier_release_go_to_the_names_that_stood_beside_them() {
    let twice = Phone(HOST, "name1=Mia&name2=Mia&piece1=&piece2=rabbit".into());
    assert_eq!(choices::remembered(twice.viewer()).preferences(Seat::One).piece, MIAS.piece);
    let mut phone = Phone(HOST, "name1=&name2=Mia&piece1=owl&piece2=rabbit".into());
    for _ in 0..2 {
        let pieces = |rig: Rig| rig.room.seats().pieces.0;
        assert_eq!(pieces(phone.start("name1=Mia")), [Some(Piece::Rabbit), None]);
        assert_eq!(pieces(phone.start("name2=Dad")), [Some(Piece::Owl), None]);
    }
}

#[test]
fn the_latest_six_names_are_offered_and_the_devices_own_is_filled_in() {
    let mut phone = Phone(FRIEND, String::new());
    for name in ["A", "B", "C.", "D", "E", "F%26G", "B", "H"] {
        phone.start(&format!("name1={name}"));
    }
    let page = phone.page(&Phone(HOST, String::new()).start("opponent=link"));
    assert_eq!(page.attribute("#join #name", "value"), Some("H"));
    assert_eq!(page.texts("#join .known :not([hidden]) > bdi"), ["B", "F&G", "E", "D", "C."]);
}

/// Ben, as the owl, has won a match on Ana's phone, and his seat is open.
fn split(ana: &mut Phone) -> Rig {
    let mut rig = ana.start("name1=Ana&name2=Ben&target=1");
    ana.post(&mut rig, Action::PickPiece, "seat=2&piece=owl");
    rig.play(&[1, 4, 2, 5, 9, 6]);
    ana.post(&mut rig, Action::Release, "");
    rig
}

fn guest(rig: &Rig) -> (String, Option<Piece>, u32) {
    let seats = rig.room.seats();
    let name = seats.who(viewer(HOST).language)[Seat::Two].bare(viewer(HOST).language);
    (name, seats.pieces[Seat::Two], rig.room.matches_won()[Seat::Two])
}

#[test]
fn a_seat_keeps_its_things_for_the_same_person_and_starts_afresh_for_another() {
    let ben = ("Ben".into(), Some(Piece::Owl), 1);
    for (fields, expected) in [
        ("name=+ben", &ben),
        ("returning=on", &ben),
        ("name=Cy", &("Cy".into(), None, 0)),
        ("", &("Player 2".into(), None, 0)),
    ] {
        let mut rig = split(&mut Phone(HOST, String::new()));
        Phone(FRIEND, String::new()).post(&mut rig, Action::Join, fields);
        assert_eq!(&guest(&rig), expected, "{fields}");
    }

    let mut ana = Phone(HOST, String::new());
    let mut rig = split(&mut ana);
    rig.join_as(FRIEND, "Ben").unwrap();
    ana.post(&mut rig, Action::Release, "");
    assert_eq!(ana.page(&rig).texts("#play-on-one p"), ["Is the second player still Ben?"]);
    ana.post(&mut rig, Action::Join, "returning=on");
    assert_eq!(guest(&rig), ben);
}

#[test]
fn the_page_asks_who_it_is_only_if_it_cannot_tell() {
    let rig = split(&mut Phone(HOST, String::new()));
    for (choices, questions) in [("", 1), ("name1=Cy", 1), ("name1=Ben", 0)] {
        let page = Phone(STRANGER, choices.into()).page(&rig);
        assert_eq!(page.texts(".are-you b"), vec!["Are you Ben?"; questions], "{choices}");
    }
}

#[test]
fn a_guests_tap_on_the_hosts_turn_takes_the_seat_and_makes_no_move() {
    let mut rig = Phone(HOST, String::new()).start("opponent=link");
    let mut guest = Phone(FRIEND, String::new());
    let field =
        guest.page(&rig).attribute("form:has(.stage) > [value='1'][id]", "name").map(String::from);
    guest.post(&mut rig, Action::Join, &format!("square=5&{}=1", field.unwrap()));
    assert_eq!((rig.role(FRIEND).is_seated(), &*rig.digits()), (true, ""));
}
