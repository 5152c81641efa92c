//! Ultimate, as its room and its review show it.

use std::sync::Arc;

use super::states::Page;
use crate::page::tests::{snapshot_of, viewer};
use crate::page::{Reply, Viewer, links};
use crate::room::state::tests::{HOST, Rig};
use crate::room::state::{Command, Guest};
use crate::rules::series::Seat;
use crate::rules::ultimate::tests::{WON, drawn_round, room};
use crate::tests::{A_MONTH, form, review_of};

fn reviewed(viewer: Viewer, moves: &str, query: &str) -> Reply {
    match links::round("ultimate", moves) {
        Ok(shown) => review_of(viewer, shown, &form(query), None),
        Err(problem) => Reply::problem(viewer, problem, None),
    }
}

fn digits(count: usize) -> String {
    WON.iter().take(count).map(u8::to_string).collect()
}

fn with_helpers(moves: &[u8]) -> Rig {
    let mut rig = room(Guest::SameDevice, moves);
    for seat in Seat::BOTH {
        rig.send(HOST, &Command::SwitchHelper { seat, is_on: true }).unwrap();
    }
    rig
}

#[test]
fn the_helper_tells_a_board_from_the_round_and_marks_the_squares_that_lose() {
    for (count, icon, square, words) in [
        (4, "bulb", "53", "wins a small board"),
        (15, "warning", "84", "loses the round"),
        (16, "bulb", "49", "a winning square"),
    ] {
        let page = Page::of(&with_helpers(&WON[..count]), HOST);
        assert_eq!(page.attribute(&format!(".cell:has(.icon-{icon})"), "value"), Some(square));
        assert!(page.texts(".hint")[0].contains(words) && page.texts(".meant").len() == 1);
    }
}

/// For the check that no word bypasses the catalogue.
pub fn every_reply(viewer: Viewer) -> Vec<Reply> {
    let drawn: Vec<_> = drawn_round().moves().iter().map(|square| square.number()).collect();
    let rounds = [&WON[..0], &WON[..1], &WON[..4], &WON[..5], &WON[..6], &WON, &drawn];
    let show = |moves| {
        let snapshot = Arc::new(snapshot_of(&room(Guest::SameDevice, moves)));
        crate::room::show(viewer, &snapshot, A_MONTH, &form(""))
    };
    let helped = [4, 15].map(|count| {
        let snapshot = Arc::new(snapshot_of(&with_helpers(&WON[..count])));
        crate::room::show(viewer, &snapshot, A_MONTH, &form(""))
    });
    let nearly_drawn = drawn_round().rewound_to(drawn.len() - 1).digits();
    let reviews = ["55", &nearly_drawn, &digits(16), &digits(17), "5511", "5"]
        .map(|it| reviewed(viewer, it, ""));
    rounds.map(show).into_iter().chain(helped).chain(reviews).collect()
}

#[test]
fn the_board_says_where_to_play_and_where_each_square_leads() {
    let page = Page::of(&room(Guest::SameDevice, &WON[..5]), HOST);
    let labelled = |selector| page.attributes(selector, "aria-label").collect::<Vec<_>>();
    assert_eq!(labelled(".small:has(.frame)"), ["top right board, play here"]);
    assert_eq!(labelled(".small:has(.owner)"), ["centre board, won by X"]);
    assert_eq!(page.texts("[name=square]:not([aria-disabled])").len(), 9);
    assert_eq!(page.attribute("[value='31']", "data-to"), Some("1"));
    assert_eq!(page.attribute("[value='35']", "data-to"), Some("12346789"));
    assert_eq!(labelled("[value='35']"), ["centre, empty, opens every board"]);
    assert_eq!(page.attribute("#live", "data-cues"), Some("place board-won"));
    assert_eq!(
        page.attribute("#live", "data-say"),
        Some(
            "Player 1 played X: centre board, top right. X wins the centre board. \
             Player 2’s move, as O. Next move: top right board."
        )
    );
}

#[test]
fn a_thumbnail_has_the_won_boards_and_the_marks_in_the_others() {
    let mut rig = room(Guest::SameDevice, &WON);
    rig.next(None).unwrap();
    let page = Page::of(&rig, HOST);
    let points = |path| page.attribute(path, "d").unwrap().matches('M').count();
    assert_eq!([points("#last-round .p1 .large"), points("#last-round .p2 path")], [3, 8]);
}

#[test]
fn a_review_tells_proof_from_estimate() {
    let page = |moves: &str, query: &str| Page::from(reviewed(viewer(HOST), moves, query));
    let early = page("55", "");
    assert!(early.texts(".hint")[0].starts_with("Estimated chances: X "));
    assert_eq!(early.texts("a.cell").len(), 8);

    let late = page(&digits(16), &format!("round={}", digits(17)));
    assert!(
        late.attributes(".shade0", "aria-label").any(|it| it == "bottom right: a proved win for X")
    );
    assert_eq!(late.attribute(".area", "d").unwrap().matches('L').count(), 18);
    assert_eq!(late.texts(".graph a").len(), 18);
}
