//! The review, as its page shows it.

pub mod coach;

use crate::lobby::NewRoom;
use crate::page::tests::viewer;
use crate::puzzle::tests::{named_round, reviewed, split};
use crate::room::state::Command;
use crate::room::state::tests::{FRIEND, HOST, Rig};
use crate::room::tests::Page;
use crate::rules::solver::SOLVER;
use crate::tests::{form, review_of};

#[test]
fn a_rooms_link_leads_to_the_turning_point() {
    let link = Page::of(&named_round(), HOST).attribute("#result a", "href").unwrap().to_owned();
    let (shown, query) = split(link.trim_start_matches("/play/review/"));
    let place = review_of(viewer(HOST), shown, &query, None).location.unwrap();
    assert!(place.starts_with("/play/review/classic/52?round=5219743&room="), "{place}");
    assert_eq!(reviewed("classic/519328746?turning=1", None).texts(".turn"), ["A draw"]);
}

#[test]
fn a_player_who_is_offered_the_better_move_is_not_shown_it() {
    let mut rig = Rig::two_devices();
    rig.play(&[1, 5, 2, 9, 3]);
    let (shown, query) = split("classic/1529?round=15293");
    let page = Page::from(review_of(viewer(FRIEND), shown, &query, Some(&rig.room)));
    assert_eq!(page.texts(".hint, .flagged"), ["The last move was the turning point."]);
    assert_eq!(page.attribute("#play-on [name=from]", "value"), Some("152"));
    assert_eq!(
        page.texts(".takeaway + details:not([open]) p"),
        ["The top right square would have saved a draw."]
    );
}

#[test]
fn a_review_says_whose_values_it_shows() {
    let page = reviewed("classic/14257", None);
    assert_eq!(
        page.texts(".hint, .flagged"),
        ["Slip: X missed a win at top right.", "top right, empty, marked: Draw for O"]
    );
}

#[test]
fn a_review_names_the_players_of_its_room_and_its_shared_link_does_not() {
    let room = named_round().room;
    let page = reviewed(&format!("classic/52?round=5219743&room={}", room.code()), Some(&room));
    assert_eq!(page.texts(".hint"), ["Ζωή can force a win in 5."]);
    assert_eq!(
        reviewed("classic/52", Some(&room)).texts(".hint"),
        ["X can force a win in 5."],
        "not that room's round"
    );
    let what_if = reviewed("classic/54?round=5219743", Some(&room)).texts("main").concat();
    assert!(!crate::tests::NAMES.iter().any(|name| what_if.contains(name)));

    let page = reviewed("classic/528?round=5219743&room=222222222222&opener=2", None);
    assert_eq!(
        page.texts(".link"),
        ["https://example.test/play/review/classic/528?round=5219743&opener=2"]
    );
}

#[test]
fn stepping_back_in_a_what_if_keeps_the_way_forward() {
    let mut link = "/play/review/classic/5281?round=5219743".to_owned();
    let start = link.clone();
    for step in ["#back", "#back", "#back", "#forward", "#forward", "#forward"] {
        let page = reviewed(&link, None);
        link = page.attribute(step, "href").unwrap().strip_suffix(step).unwrap().to_owned();
    }
    assert_eq!(link, start);
}

#[test]
fn a_damaged_round_is_told_of() {
    for (query, warnings) in
        [("round=5219743.", 0), ("round=52x9743", 1), ("round=5255", 1), ("round=521&round=523", 1)]
    {
        assert_eq!(
            reviewed(&format!("classic/52?{query}"), None).texts(".warning").len(),
            warnings,
            "{query}"
        );
    }
}

#[test]
fn the_card_tells_of_the_move_that_its_button_opens() {
    let mut rig = Rig::two_devices();
    rig.play(&[2, 5, 8, 1, 9, 7, 3, 6, 4]);
    let page = reviewed("classic/258197364", Some(&rig.room));
    assert!(page.texts("#turning-point > p")[0].starts_with("On move 3,"));
    assert_eq!(page.attribute(".takeaway", "action"), Some("/play/puzzle/classic/25"));
}

/// Played on from a position that was lost already.
pub fn lost_from_a_given_position() -> Rig {
    let fields = form("opponent=computer&level=hard&target=1&from=521");
    let mut rig = Rig::new(NewRoom::read(viewer(HOST), &fields).setup.ok().unwrap());
    while let Some(step) = SOLVER.best_step(&rig.room.series().current.round.small().unwrap()) {
        rig.play(&[step.square.number()]);
    }
    rig
}

#[test]
fn a_given_move_is_nobodys_mistake_even_after_a_rematch() {
    let mut rig = lost_from_a_given_position();
    let link = format!("classic/{}?opener=2", rig.digits());
    assert_eq!(Page::of(&rig, HOST).texts(".takeaway"), ["Play the winner’s last moves"]);
    let before = rig.room.clone();
    let rematch = Command::Rematch { version: before.version(), variant: None, difficulty: None };
    rig.send(HOST, &rematch).unwrap();
    for room in [&before, &rig.room] {
        let page = reviewed(&link, Some(room));
        assert_eq!(page.texts("#turning-point h2"), ["No turning point"]);
        assert_eq!(page.attribute(".takeaway [name=keep]", "value"), None);
    }
    assert_eq!(rig.room.series().given_in(&rig.room.series().current), 0);
}
