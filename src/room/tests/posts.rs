//! What a post is answered with.

use super::states::Page;
use crate::common::Name;
use crate::lobby;
use crate::page::tests::{snapshot_of, viewer};
use crate::page::{Action, CookieUpdate, Failure, Format, Problem, Reply, Viewer, Wants};
use crate::room::problems::ALREADY_RESUMED;
use crate::room::state::tests::{FRIEND, HOST, Rig, STRANGER, setup};
use crate::room::state::{Guest, Refusal, Setup};
use crate::room::{Post, show};
use crate::rules::series::{PerSeat, Seat};
use crate::tests::{A_MONTH, body, form};

/// Does as a backend does.
fn send(rig: &mut Rig, post: &Post) -> Reply {
    let order = post.order(&rig.room);
    let applied =
        order.and_then(|(device, command)| rig.send(device, &command).map_err(Failure::Refused));
    post.reply(None, &snapshot_of(rig), applied.err(), A_MONTH)
}

#[test]
fn one_refusal_reaches_each_kind_of_client_in_its_own_way() {
    let mut rig = Rig::two_devices();
    let fields = form("version=2&square=5");
    let room = rig.room.clone();
    let [page, script, program] =
        [Wants::Page, Wants::Data(Format::Html), Wants::JSON].map(|wants| {
            let reply = send(
                &mut rig,
                &Post::read(Viewer { wants, ..viewer(FRIEND) }, Action::Move, &fields, &room),
            );
            assert_eq!(reply.problem, Some(Problem::from(Refusal::NotYourTurn)));
            reply
        });
    assert!(page.status == 303 && page.location.unwrap().ends_with("?notice=not-your-turn"));
    assert!(script.status == 200 && script.notice.unwrap() == "It is not your move yet.");
    assert_eq!(program.status, 409);
    assert_eq!(body(program), r#"{"error":"not-your-turn","message":"It is not your move yet."}"#);
}

#[test]
fn the_loser_of_a_race_for_one_private_link_is_told_that_they_are_seated() {
    let mut rig = Rig::two_devices();
    let token = rig.room.seats().player(Seat::Two).unwrap().token.0.to_string();
    let no_fields = form("");
    let post = Post::resume(viewer(STRANGER), &token, &no_fields);
    assert_eq!(send(&mut rig, &post).problem, None);
    assert_eq!(send(&mut rig, &post).problem, Some(ALREADY_RESUMED));
    let pressed = Viewer { came_from: Some("r/"), ..viewer(STRANGER) };
    assert_eq!(
        send(&mut rig, &Post::resume(pressed, &token, &no_fields)).status,
        303,
        "a double tap"
    );
    let former = send(&mut rig, &Post::resume(viewer(FRIEND), &token, &no_fields));
    assert_eq!(former.problem, Some(Problem::from(Refusal::SpentToken)));
}

#[test]
fn only_a_device_that_sat_down_has_its_id_renewed() {
    let mut rig = Rig::new(setup(Guest::Open));
    let fields = form("");
    let room = rig.room.clone();
    let mut join =
        |device| send(&mut rig, &Post::read(viewer(device), Action::Join, &fields, &room)).cookies;
    let first = join(FRIEND);
    let second = join(STRANGER);
    assert_eq!(first, [CookieUpdate::Device(FRIEND)]);
    assert_eq!(second, []);
}

fn ana_and_ben(guest: Guest) -> Rig {
    Rig::new(Setup { names: PerSeat(["Ana", "Ben"].map(Name::cleaned)), ..setup(guest) })
}

#[test]
fn only_its_owner_gets_the_name_that_a_seat_was_left_with() {
    for (guest, joiner, wants, name) in [
        (Guest::Open, STRANGER, Wants::Page, "Player 2"),
        (Guest::Open, FRIEND, Wants::Page, "Ben"),
        (Guest::Open, STRANGER, Wants::JSON, "Player 2"),
        (Guest::SameDevice, STRANGER, Wants::Page, "Player 2"),
        (Guest::SameDevice, HOST, Wants::Page, "Ben"),
    ] {
        let mut rig = ana_and_ben(guest);
        rig.join(FRIEND).ok();
        rig.release(HOST).unwrap();
        let room = rig.room.clone();
        let fields = form("");
        if joiner == FRIEND {
            assert_eq!(Page::of(&rig, joiner).attribute("#name", "value"), Some(name));
        }
        send(
            &mut rig,
            &Post::read(Viewer { wants, ..viewer(joiner) }, Action::Join, &fields, &room),
        );
        assert_eq!(Page::of(&rig, HOST).texts(".player.p2 .name"), [name], "{guest:?}");
    }
}

#[test]
fn the_lobbys_remembered_name_is_not_given_to_an_invited_guest() {
    let second_name = |wants| {
        let asked = form("opponent=link&name2=Ben");
        let new_room = lobby::NewRoom::read(Viewer { wants, ..viewer(HOST) }, &asked);
        new_room.setup.unwrap().names[Seat::Two].clone()
    };
    assert_eq!([Wants::Page, Wants::JSON].map(second_name), [None, None]);
}

#[test]
fn the_host_is_told_that_the_guest_left_and_of_no_take_back() {
    let mut rig = ana_and_ben(Guest::Open);
    rig.join(FRIEND).unwrap();
    rig.play(&[5]);
    rig.undo(HOST).unwrap();
    rig.play(&[5, 1]);
    rig.release(FRIEND).unwrap();
    let page = Page::of(&rig, HOST);
    assert_eq!(page.texts(".hint"), ["Ben is out. Invite someone below."]);
    assert!(page.attribute("#live", "data-seat-status").unwrap().contains("no longer in"));
    assert!(!page.attribute("#live", "data-say").unwrap().contains("taken back"));
}

#[test]
fn a_refused_join_keeps_the_name_that_was_typed() {
    let mut rig = Rig::new(setup(Guest::Open));
    let room = rig.room.clone();
    let fields = form("version=1&square=5&name=Zo%C3%AB+%26+co");
    let reply = send(&mut rig, &Post::read(viewer(FRIEND), Action::Join, &fields, &room));
    let query = form(reply.location.unwrap().split_once('?').unwrap().1);
    let page = show(viewer(FRIEND), &snapshot_of(&rig), A_MONTH, &query);
    assert_eq!(Page::from(page).attribute("#name", "value"), Some("Zoë & co"));
}
