//! The lobby's presets, and a room that starts from a position.

use crate::lobby::NewRoom;
use crate::page::tests::{snapshot_of, viewer};
use crate::page::{CookieUpdate, Problem, Viewer, Wants};
use crate::room::choices;
use crate::room::state::Refusal;
use crate::room::state::tests::{HOST, Rig};
use crate::room::tests::Page;
use crate::rules::series::{Seat, Target};
use crate::tests::{form, lobby_of};

#[test]
fn a_link_presets_the_form_over_what_is_remembered_and_stores_nothing() {
    let viewer = Viewer { choices: "target=2&level=hard&name1=Ana", ..viewer(HOST) };
    for (query, checked, warnings) in [
        ("", "classic friend hard 2", 0),
        ("variant=vanish&opponent=computer&level=easy", "vanish computer easy 2", 0),
        (
            "utm_source=chat&variant=Vanish&opponent=computer&level=easy).",
            "vanish computer easy 2",
            0,
        ),
        ("variant=ultimate", "ultimate friend hard 1", 0),
        ("variant=ultimate&target=3", "ultimate friend hard 3", 0),
        ("step=1", "classic friend easy 2", 0),
        ("variant=chess&level=easy", "classic friend easy 2", 1),
    ] {
        let reply = lobby_of(viewer, Vec::new()).show(&form(query), None);
        assert_eq!(reply.cookies, []);
        let page = Page::from(reply);
        let target = if checked.starts_with("ultimate") { "ultimate_target" } else { "target" };
        let values = ["variant", "opponent", "level", target]
            .map(|name| page.attribute(&format!("[name={name}][checked]"), "value").unwrap());
        assert_eq!((&*values.join(" "), page.texts(".warning").len()), (checked, warnings));
        assert_eq!(page.attribute("[name=target][checked]", "value"), Some("2"));
        assert_eq!(page.attribute("#name1", "value"), Some("Ana"));
    }
}

#[test]
fn the_ladder_marks_the_beaten_steps_and_starts_at_the_next_until_one_is_chosen() {
    let progress = "beaten=ultimate-easy.ultimate-medium.ultimate-2.vanish-hard";
    for (choices, query, checked) in [
        ("", "", "5"),
        ("level=hard", "", "5"),
        ("variant=ultimate&opponent=computer&level=hard", "", "10"),
        ("level=hard", "variant=ultimate&opponent=computer", "5"),
        ("step=3", "", "3"),
        ("step=3", "step=8", "8"),
        ("step=3", "variant=ultimate&level=tough", "6"),
    ] {
        let viewer = Viewer { choices, progress, ..viewer(HOST) };
        let page = Page::from(lobby_of(viewer, Vec::new()).show(&form(query), None));
        assert_eq!(page.attribute("[name=step][checked]", "value"), Some(checked), "{choices}");
        assert_eq!(page.texts(".ladder label:has(.icon)"), ["1", "2", "4"]);
        assert_eq!(page.texts(".ladder .next"), ["5"]);
    }
}

fn playing_on(fields: &str) -> Result<Rig, String> {
    let viewer = Viewer { wants: Wants::JSON, ..viewer(HOST) };
    let setup = NewRoom::read(viewer, &form(fields)).setup;
    setup.map(Rig::new).map_err(Problem::for_programs)
}

#[test]
fn a_position_is_played_on_from_the_side_to_move_and_undo_stops_there() {
    for (fields, given, square) in [
        ("from=1529", "1529", 7),
        ("variant=vanish&from=152", "152", 3),
        ("variant=ultimate&from=55", "55", 51),
    ] {
        let mut rig = playing_on(&format!("opponent=computer&{fields}")).unwrap();
        assert_eq!(rig.room.series().current.turn(), Some(Seat::One));
        rig.play(&[square]);
        rig.undo(HOST).unwrap();
        assert_eq!((&*rig.digits(), rig.undo(HOST)), (given, Err(Refusal::NothingToUndo)));
        assert_eq!(rig.room.series().tally().seats.0.map(|seat| seat.slips), [0, 0]);
    }
}

#[test]
fn playing_on_earns_no_badge_and_changes_no_choice() {
    let fields = "opponent=computer&level=hard&target=1&from=1425";
    let mut rig = playing_on(fields).unwrap();
    let made =
        NewRoom::read(viewer(HOST), &form(fields)).made(viewer(HOST), HOST, &snapshot_of(&rig));
    assert!(!made.cookies.iter().any(|update| matches!(update, CookieUpdate::Choices(_))));
    rig.play(&[3]);
    assert_eq!((rig.room.series().winner(), rig.room.badge()), (Some(Seat::One), None));
}

#[test]
fn a_list_that_cannot_be_played_on_is_refused_with_its_cause() {
    for (fields, cause) in [
        ("opponent=computer&from=55", "cannot be played: that square is taken"),
        ("opponent=computer&from=14253", "\"from\" is a finished round"),
        ("opponent=computer&from=5&square=5", "\"square\" is a move that cannot be played"),
        ("opponent=computer&first=computer&square=5", "\"square\" is a move that cannot be played"),
        ("from=5", "\"from\" is only for a match against the computer"),
    ] {
        assert!(playing_on(fields).err().unwrap().contains(cause), "{fields}");
    }
}

#[test]
fn the_computer_can_go_first_and_its_opening_stays() {
    for (fields, moves) in [("opponent=computer", 1), ("opponent=computer&from=15", 3), ("", 0)] {
        let mut rig = playing_on(&format!("first=computer&{fields}")).unwrap();
        let current = &rig.room.series().current;
        assert_eq!((current.round.move_count(), current.turn()), (moves, Some(Seat::One)));
        assert_eq!((rig.room.version(), rig.undo(HOST)), (1, Err(Refusal::NothingToUndo)));
    }
}

#[test]
fn a_match_of_ultimate_leaves_the_other_games_target_alone() {
    let targets = |choices: &str, fields: &str| {
        let (read, _) = choices::read(Viewer { choices, ..viewer(HOST) }, &form(fields));
        let kept = choices::remembered(Viewer { choices: &choices::encode(&read), ..viewer(HOST) });
        [choices::setup(&read).target, kept.target, kept.ultimate_target].map(Target::points)
    };
    assert_eq!(targets("", "variant=ultimate&target=3&ultimate_target=1"), [1, 3, 1]);
    assert_eq!(targets("target=2", "variant=ultimate&target=1"), [1, 2, 1]);
    assert_eq!(targets("target=2", "variant=ultimate"), [3, 2, 3], "a program's default");
    assert_eq!(targets("variant=ultimate&target=2", "variant=ultimate&target=1"), [1, 3, 1]);
}
