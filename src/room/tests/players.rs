//! Pieces, the helper, the host's name and the count of matches.

use super::states::Page;
use crate::common::{Device, Piece};
use crate::lobby;
use crate::page::tests::{snapshot_of, viewer};
use crate::page::{Action, CookieUpdate, Reply, Viewer};
use crate::puzzle::Badge;
use crate::room::state::tests::{FRIEND, HOST, Rig, STRANGER, setup};
use crate::room::state::{Guest, Refusal, Setup};
use crate::room::{Post, Snapshot, show};
use crate::rules::Variant;
use crate::rules::series::{PerSeat, Target};
use crate::rules::solver::{Level, SOLVER};
use crate::tests::{A_MONTH, form};

/// Gives the choices that the device then remembers.
pub fn post(rig: &mut Rig, who: Viewer, action: Action, fields: &str) -> Result<String, Refusal> {
    let fields = form(&format!("version={}&{fields}", rig.room.version()));
    let post = Post::read(who, action, &fields, &rig.room);
    let (device, command) = post.order(&rig.room).unwrap();
    rig.send(device, &command)?;
    Ok(choices_in(post.reply(None, &snapshot_of(rig), None, A_MONTH)).unwrap_or(who.choices.into()))
}

pub fn choices_in(reply: Reply) -> Option<String> {
    reply.cookies.into_iter().find_map(|update| match update {
        CookieUpdate::Choices(choices) => Some(choices),
        _ => None,
    })
}

fn drawings(rig: &Rig, device: Device) -> Vec<String> {
    Page::of(rig, device).attributes(".stage .mark use", "href").map(String::from).collect()
}

#[test]
fn a_piece_stays_with_its_player_in_every_round_and_on_every_device() {
    let mut rig = Rig::two_devices();
    post(&mut rig, viewer(FRIEND), Action::PickPiece, "piece=otter").unwrap();
    let taken = post(&mut rig, viewer(HOST), Action::PickPiece, "piece=otter");
    let anothers = post(&mut rig, viewer(HOST), Action::PickPiece, "seat=2&piece=cat");
    assert_eq!([taken, anothers], [Refusal::PieceTaken, Refusal::NotSeated].map(Err));
    rig.play(&[1, 4, 2, 5, 3]);
    assert_eq!(drawings(&rig, HOST), ["#X", "#X", "#X", "#otter", "#otter"]);
    rig.next(Some(Variant::Ultimate)).unwrap();
    rig.play(&[11, 12]);
    assert_eq!(drawings(&rig, STRANGER), ["#otter", "#O"]);
}

#[test]
fn a_device_brings_its_piece_to_the_next_room_unless_the_host_has_it() {
    let choices =
        post(&mut Rig::two_devices(), viewer(FRIEND), Action::PickPiece, "piece=owl").unwrap();
    let friend = Viewer { choices: &choices, ..viewer(FRIEND) };
    let own = lobby::NewRoom::read(friend, &form("")).setup.unwrap();
    assert_eq!(own.preferences.0.map(|it| it.piece), [Some(Piece::Owl), None]);
    for (hosts, guests) in [(Piece::Cat, Some(Piece::Owl)), (Piece::Owl, None)] {
        let mut rig = Rig::new(setup(Guest::Open));
        post(&mut rig, viewer(HOST), Action::PickPiece, &format!("piece={}", <&str>::from(hosts)))
            .unwrap();
        post(&mut rig, friend, Action::Join, "").unwrap();
        assert_eq!(rig.room.seats().pieces.0, [Some(hosts), guests]);
    }
}

#[test]
fn the_helper_shows_on_its_own_seats_turn_and_to_everyone() {
    let mut rig = Rig::new(setup(Guest::SameDevice));
    post(&mut rig, viewer(HOST), Action::SwitchHelper, "seat=2&helper=on").unwrap();
    rig.play(&[1, 4, 2]);
    for device in [HOST, STRANGER] {
        let page = Page::of(&rig, device);
        assert_eq!(page.attribute(".cell:has(.advice)", "value"), Some("3"));
        assert!(page.texts(".player.p2")[0].contains("helper on"));
    }
    rig.play(&[5]);
    assert!(Page::of(&rig, HOST).texts(".advice").is_empty());
    let refused = post(&mut Rig::two_devices(), viewer(HOST), Action::SwitchHelper, "helper=on");
    assert_eq!(refused, Err(Refusal::TwoDevices));
}

#[test]
fn a_glance_at_the_helper_costs_the_badge_of_that_match_alone() {
    let guest = Guest::Computer(Level::Easy.into());
    let mut rig = Rig::new(Setup { variant: Variant::Vanish, target: Target::One, ..setup(guest) });
    for state in ["helper=on", "helper=off"] {
        post(&mut rig, viewer(HOST), Action::SwitchHelper, state).unwrap();
    }
    for badge in [None, Some(Badge::Beat(Variant::Vanish, Level::Medium.into()))] {
        while let Some(step) = SOLVER.best_step(&rig.room.series().current.round.small().unwrap()) {
            rig.play(&[step.square.number()]);
        }
        assert_eq!(rig.room.badge(), badge);
        let choices = post(&mut rig, viewer(HOST), Action::Rematch, "level=medium").unwrap();
        assert!(choices.contains("level=medium"));
    }
}

#[test]
fn the_host_is_asked_for_a_name_once_and_the_chat_never_says_player_1() {
    for (answer, preview) in
        [("name=Ana", "Ana invites you to tic-tac-toe"), ("", "You are invited to tic-tac-toe")]
    {
        let mut rig = Rig::new(setup(Guest::Open));
        let shown = |rig: &Rig| {
            ["#host-name", "#invite .link"].map(|it| Page::of(rig, HOST).texts(it).len())
        };
        assert_eq!(shown(&rig), [1, 0]);
        post(&mut rig, viewer(HOST), Action::Rename, answer).unwrap();
        assert_eq!(shown(&rig), [0, 1]);
        let page = Page::of(&rig, STRANGER);
        assert_eq!(page.attribute("[property='og:title']", "content"), Some(preview));
    }
}

#[test]
fn matches_are_counted_until_the_second_seat_changes_hands() {
    let mut rig = Rig::new(Setup { target: Target::One, ..setup(Guest::Open) });
    rig.join(FRIEND).unwrap();
    for _ in 0..2 {
        rig.play(&[1, 4, 2, 5, 3]);
        post(&mut rig, viewer(HOST), Action::Rematch, "").unwrap();
    }
    rig.play(&[1, 4, 2, 5, 3]);
    assert_eq!(Page::of(&rig, HOST).texts("#matches"), ["Matches won Player 1: 2, Player 2: 1"]);
    for (guest, won) in [(FRIEND, [2, 1]), (STRANGER, [0, 0])] {
        rig.release(HOST).unwrap();
        rig.join(guest).unwrap();
        assert_eq!(rig.room.matches_won().0, won);
    }
    post(&mut rig, viewer(HOST), Action::Rematch, "").unwrap();
    assert_eq!(rig.room.matches_won().0, [0, 0]);
}

#[test]
fn a_result_is_shared_with_its_review_and_without_its_room() {
    let mut rig = Rig::two_devices();
    rig.play(&[1, 4, 2, 5, 3]);
    let page = Page::of(&rig, FRIEND);
    assert_eq!(
        ["data-text", "data-link"].map(|name| page.attribute("#share-result", name).unwrap()),
        [
            "We played tic-tac-toe. Player 1:\u{a0}1, Player 2:\u{a0}0. See how the round went:",
            "https://example.test/play/review/classic/14253"
        ]
    );
}

#[test]
fn each_move_has_its_own_link_whose_preview_shows_the_position_and_who_is_next_or_has_won() {
    let mut rig = Rig::two_devices();
    for (device, moves, title, picture) in [
        (HOST, &[1][..], "It’s Player 2’s move", "1"),
        (FRIEND, &[4], "It’s Player 1’s move", "14"),
        (HOST, &[2, 5, 3], "Player 1 wins!", "14253"),
    ] {
        rig.play(moves);
        let alone = Snapshot { present: PerSeat([false; 2]), ..snapshot_of(&rig) };
        let page = Page::showing(&alone, viewer(device), A_MONTH);
        let link = page.attribute("#nudge", "data-link").unwrap();
        let query = link.split_once('?').unwrap().1;
        assert_eq!(query, format!("move={}", rig.room.version()));

        let preview = Page::from(show(viewer(STRANGER), &alone, A_MONTH, &form(query)));
        let tag = |name| preview.attribute(&format!("[property='og:{name}']"), "content").unwrap();
        let picture =
            format!("https://example.test/play/board.png?variant=classic&moves={picture}");
        assert_eq!(["url", "title", "image"].map(tag), [link, title, &picture]);
    }
}
