use std::sync::Arc;

use super::states::Page;
use super::*;
use crate::app::lobby::{self, NewRoom};
use crate::game::room::Guest;
use crate::game::room::tests::{HOST, Rig, setup};
use crate::view::tests::viewer;

#[test]
fn matches_that_wait_for_this_player_are_listed_first() {
    let mut waiting = Rig::two_devices();
    waiting.play(&[5]);
    let rigs = [waiting, Rig::new(setup(Guest::SameDevice)), Rig::two_devices()];
    let reply = lobby::show(viewer(HOST), &form(""), rigs.map(|rig| Arc::new(rig.room)).into());
    let standings = Page::from(viewer(HOST), reply).texts(".unfinished small");
    assert_eq!(standings, ["Your move", "Player 1’s move", "Player 2’s move"]);
}

#[test]
fn a_names_error_stands_beside_it_in_the_open() {
    let request = NewRoom::read(&form(&format!("name2={}", "x".repeat(25))));
    let problem = request.setup().unwrap_err();
    let page = Page::from(viewer(HOST), request.failed(viewer(HOST), problem, Vec::new()));
    assert_eq!(page.texts("[open] #name2 + .warning"), ["A name can be 24 characters at most."]);
    assert_eq!(page.texts(".warning").len(), 1);
}

#[test]
fn a_second_press_on_a_plain_lobby_leads_to_the_room_of_the_first() {
    let mut rig = Rig::two_devices();
    rig.play(&[5]);
    let (room, code) = (&rig.room, rig.room.code());
    let answer = |viewer, fields: &str, seconds| {
        let date = room.changed_at() + Duration::from_secs(seconds);
        lobby::repeated(viewer, &form(fields), room, date).and_then(|reply| reply.location)
    };
    let (plain, url) = (viewer(HOST), viewer(HOST).urls.room(code));
    assert_eq!(answer(plain, "newest=none&square=5", 1).unwrap(), url);
    assert_eq!(answer(plain, "newest=none&square=6", 1).unwrap(), url + "?notice=stale");

    assert_eq!(answer(plain, "newest=none", 5), None, "a lobby left open in another tab");
    assert_eq!(answer(plain, &format!("newest={}", code.as_str()), 1), None, "a fresh lobby");
    assert_eq!(answer(plain, "square=5", 1), None, "a program");
    assert_eq!(answer(Viewer { is_scripted: true, ..plain }, "newest=none", 1), None);
}
