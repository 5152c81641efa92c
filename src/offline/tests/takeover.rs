use std::sync::Arc;
use std::time::UNIX_EPOCH;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

use super::*;
use crate::common::Name;
use crate::lobby::LobbyData;
use crate::offline::store::DeviceStore;
use crate::page::Form;
use crate::page::tests::viewer;
use crate::room::Post;
use crate::room::state::tests::{FRIEND, STRANGER, setup};
use crate::room::state::{Guest, Setup};
use crate::rules::series::{PerSeat, Seat};
use crate::rules::solver::Level;
use crate::tests::lobby_of;

/// Ana has won a round, and Ben has opened the next.
fn servers_match() -> Rig {
    let mut rig = Rig::new(Setup {
        names: PerSeat(["Ana", "Ben"].map(Name::cleaned)),
        ..setup(Guest::SameDevice)
    });
    rig.play(&[1, 4, 2, 5, 3]);
    rig.next(None).unwrap();
    rig.play(&[5]);
    rig
}

fn online_lobby(phone: &mut Phone, rig: &Rig) -> Page {
    let room = rig.room.clone().with_date(UNIX_EPOCH);
    let data = LobbyData::of(lobby_of(viewer(HOST), vec![Arc::new(room)]).games);
    Page::parse(&phone.ask(json!({ "serversLobby": data })).body)
}

/// As the worker does, with the rig as the server. Gives the module's last word.
fn hand_back(phone: &mut Phone, rig: &mut Rig) -> u64 {
    let form = send_journal(phone, rig);
    phone.post(&format!("{}/settle", path(rig.room.code())), &form).status
}

/// Gives the form with the server's status added.
fn send_journal(phone: &mut Phone, rig: &mut Rig) -> String {
    let fields = phone.get(&format!("{}/journal", path(rig.room.code()))).body;
    let form = Form::parse(fields.as_bytes());
    let (device, command) = Post::hand_back(viewer(HOST), &form).order(&rig.room).unwrap();
    format!("{fields}&status={}", if rig.send(device, &command).is_ok() { 200 } else { 409 })
}

fn assert_same(phone: &Phone, rig: &Rig) {
    let store = DeviceStore::read(phone.store.as_deref()).unwrap();
    let own = store.copies.get(rig.room.code()).unwrap().room();
    assert_eq!(
        own.map(|room| room.with_date(UNIX_EPOCH)),
        copy::read(&copy::write(&rig.room, rig.role(HOST)))
    );
    assert!(store.copies.unsettled().is_empty());
}

#[test]
fn the_taps_that_a_closed_page_left_are_played_at_the_same_link() {
    for (waiting, moves) in [
        ("", "5"),
        ("move?version=8&square=1\nmove?version=8&square=9", "519"),
        ("undo?version=8\nmove?square=2", "2"),
        ("move?square=1\nmove?square=5\nmove?square=9", "51"),
    ] {
        let mut phone = Phone::default();
        let mut rig = servers_match();
        let room = phone.note(&rig, waiting);
        let is_ahead = phone.get(&format!("{room}/is-ahead")).status == 200;
        assert_eq!((is_ahead, listed(&phone.page(""))), (!waiting.is_empty(), vec![room]));
        assert_eq!((hand_back(&mut phone, &mut rig), &*rig.digits()), (200, moves));
    }
}

#[test]
fn whatever_is_played_and_whichever_answers_are_lost_both_end_with_the_same_room() {
    for seed in 0..24 {
        let mut dice = StdRng::seed_from_u64(seed);
        let guest =
            [Guest::SameDevice, Guest::Computer(Level::Medium.into())][usize::from(seed % 2 == 0)];
        let mut phone = Phone::default();
        let mut rig = Rig::new(setup(guest));
        let room = phone.note(&rig, "");
        for _ in 0..60 {
            let json = phone.json(&room);
            let variant = ["classic", "vanish", "ultimate"].choose(&mut dice).unwrap();
            let square = json["round"]["legal"].as_array().unwrap().choose(&mut dice);
            let (action, fields) = match (dice.random_range(0..20), square) {
                (0, _) => ("undo", String::new()),
                (1, _) => ("rename", format!("seat=1&name=Zo%C3%AB+*.{variant}")),
                (2, _) => ("piece", "seat=1&piece=cat".into()),
                (3, _) => ("helper", "seat=1&helper=on".into()),
                (_, Some(square)) => ("move", format!("square={square}")),
                _ if json["winner"].is_null() => ("next", format!("variant={variant}")),
                _ => ("rematch", format!("variant={variant}&level=easy")),
            };
            // The server had this move before it fell silent.
            if action == "move" && json["version"] == rig.room.version() && dice.random_bool(0.5) {
                rig.tap(HOST, square.unwrap().as_u64().unwrap().try_into().unwrap()).unwrap();
            }
            phone.act(&room, action, &fields);
            match dice.random_range(0..8) {
                0 => assert_eq!(hand_back(&mut phone, &mut rig), 200),
                1 => assert!(send_journal(&mut phone, &mut rig).ends_with("=200")),
                _ => {}
            }
        }
        assert_eq!(hand_back(&mut phone, &mut rig), 200);
        assert_same(&phone, &rig);
    }
}

#[test]
fn what_is_played_while_the_journal_is_on_its_way_is_still_owed() {
    let mut phone = Phone::default();
    let mut rig = servers_match();
    let room = phone.note(&rig, "");
    phone.play(&room, "1");
    let answered = send_journal(&mut phone, &mut rig);
    phone.play(&room, "9");
    assert_eq!(phone.post(&format!("{room}/settle"), &answered).body, "9");
    assert_eq!(format!("r/{}", phone.get("owed").body), room);
    hand_back(&mut phone, &mut rig);
    assert_same(&phone, &rig);
}

#[test]
fn a_refusal_of_an_earlier_journal_does_not_part_the_match() {
    let mut phone = Phone::default();
    let mut rig = servers_match();
    let room = phone.note(&rig, "");
    rig.play(&[1]);
    let refused = send_journal(&mut phone, &mut rig);
    phone.play(&room, "19");
    assert_eq!(phone.post(&format!("{room}/settle"), &refused).status, 200);
    hand_back(&mut phone, &mut rig);
    assert_same(&phone, &rig);
}

#[test]
fn neither_the_lobby_nor_an_older_page_overwrites_what_is_owed() {
    let mut phone = Phone::default();
    let rig = servers_match();
    let room = phone.note(&rig, "");
    phone.play(&room, "1");
    phone.note(&rig, "");
    phone.post("copies", "");
    assert_eq!(online_lobby(&mut phone, &rig).texts(".unfinished .standing"), ["Ben’s move"]);
}

#[test]
fn a_lobby_from_before_the_hand_back_does_not_roll_the_copy_back() {
    let mut phone = Phone::default();
    let mut rig = servers_match();
    let room = phone.note(&rig, "");
    let old = copy::write(&rig.room, rig.role(HOST));
    phone.play(&room, "19");
    hand_back(&mut phone, &mut rig);
    phone.post("copies", &old);
    assert_same(&phone, &rig);
}

#[test]
fn a_match_that_the_server_has_moved_on_from_is_kept_apart_and_told_of_once() {
    for is_lobby_first in [false, true] {
        let mut phone = Phone::default();
        let mut rig = servers_match();
        let room = phone.note(&rig, "");
        phone.play(&room, "19");
        rig.play(&[2]);
        assert_eq!((hand_back(&mut phone, &mut rig), &*rig.digits()), (404, "52"));

        let own = phone.get(&room).location;
        let is_told = |phone: &mut Phone, link| phone.get(link).body.contains("could not take");
        assert!(is_told(&mut phone, if is_lobby_first { "" } else { &own }));
        assert!(!is_told(&mut phone, "") && !is_told(&mut phone, &own));
        assert_eq!(phone.get(&format!("{room}/journal")).body, format!("/play/{own}"));
        assert_eq!(phone.json(&own)["round"]["moves"], json!([5, 1, 9]));
        assert_eq!(listed(&online_lobby(&mut phone, &rig)), [own, room]);
    }
}

#[test]
fn a_device_that_has_played_nothing_gives_way_unless_the_room_is_gone() {
    let mut phone = Phone::default();
    let mut rig = servers_match();
    let room = phone.note(&rig, "");
    rig.play(&[2]);
    assert_eq!(hand_back(&mut phone, &mut rig), 200);
    assert_eq!(phone.post(&format!("{room}/settle"), "version=8&status=404").status, 404);
    assert!(listed(&phone.page(""))[0].starts_with("r/Z"));
}

#[test]
fn a_room_on_two_devices_is_listed_online_and_never_taken_over() {
    let mut phone = Phone::default();
    let mut rig = servers_match();
    phone.note(&rig, "");
    rig.release(HOST).unwrap();
    rig.join(FRIEND).unwrap();
    let room = phone.note(&rig, "");
    assert!(listed(&phone.page("")).is_empty() && phone.page(&room).texts("main form").is_empty());
    let own = phone.start("");
    assert_eq!(listed(&online_lobby(&mut phone, &rig)), [room, own]);
}

#[test]
fn only_a_room_that_the_device_knows_can_be_removed_offline() {
    let mut phone = Phone::default();
    assert_eq!(phone.post("r/K7MQ4XWD2HNP/forget", "").status, 503);
    let known = phone.note(&servers_match(), "");
    assert_eq!(phone.post(&format!("{known}/forget"), "").status, 303);
    assert!(listed(&online_lobby(&mut phone, &servers_match())).is_empty());
}

#[test]
fn a_copy_holds_no_key_to_a_seat() {
    let mut rig = Rig::two_devices();
    rig.release(HOST).unwrap();
    rig.join(STRANGER).unwrap();
    let copied = copy::read(&copy::write(&rig.room, rig.role(STRANGER))).unwrap();
    let players = Seat::BOTH.map(|seat| copied.seats().player(seat).unwrap());
    let keys = players.map(|player| (player.device.0, player.token.0));
    assert_eq!(keys, [(Uuid::nil(), Uuid::nil()), (copy::OWNER.0, Uuid::nil())]);
    assert_eq!(copied.seats().unseated, PerSeat::default());
}

#[test]
fn the_servers_lobby_is_drawn_again_only_if_there_is_something_to_add_and_it_can_be_read() {
    let mut phone = Phone::default();
    assert_eq!(phone.get("changes-lobby").status, 204);
    phone.start("");
    assert_eq!(phone.get("changes-lobby").status, 200);
    let mut status = |copies| {
        let data = json!({ "language": "en", "choices": "", "progress": "", "rooms": copies, "tournaments": [] });
        phone.ask(json!({ "serversLobby": data })).status
    };
    assert_eq!([status(json!([])), status(json!([["K7MQ4XWD2HNP.CQ", UNIX_EPOCH]]))], [200, 503]);
}

#[test]
fn the_third_store_opens_whole_and_its_journal_is_accepted() {
    let fixture = include_str!("../../../tests/fixtures/shelf-3.json");
    let mut phone =
        Phone { store: Some(fixture.into()), now: 1_798_003_600_000, ..Phone::default() };
    let page = phone.page("games");
    assert_eq!(page.texts(".entry small")[1], "Mia won · on this device 1 hour ago");
    let mut rig = servers_match();
    assert_eq!(hand_back(&mut phone, &mut rig), 200);
    assert_same(&phone, &rig);
}
