//! What the room's page says and offers, state by state.

use std::sync::Arc;

use scraper::{Html, Selector};

use super::*;
use crate::game::room::tests::{FRIEND, HOST, Rig, STRANGER, setup};
use crate::game::room::{Device, Guest, Setup};
use crate::game::rules::Variant;
use crate::game::series::Target;
use crate::game::solver::Level;
use crate::view::tests::{snapshot_of, viewer};

pub struct Page(Html);

impl Page {
    pub fn of(rig: &Rig, device: Device) -> Self {
        Self::kept(rig, device, A_MONTH)
    }

    fn kept(rig: &Rig, device: Device, keeping: Keeping) -> Self {
        let viewer = Viewer { now: rig.now, ..viewer(device) };
        let reply = room::show(viewer, Arc::new(snapshot_of(rig)), keeping, &form(""), None);
        Self(Html::parse_document(&body(viewer, reply)))
    }

    /// The text of each element that matches.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let selector = Selector::parse(selector).unwrap();
        let texts = self.0.select(&selector).map(|element| element.text().collect::<String>());
        texts.map(|text| text.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    }
}

#[test]
fn each_role_is_told_the_turn_in_its_own_terms() {
    let rig = Rig::two_devices();
    for (device, turn, hint, free_squares) in [
        (HOST, "Your move, as X", "First to 2, classic rules", 9),
        (FRIEND, "Player 1’s move, as X", "First to 2, classic rules", 0),
        (STRANGER, "Player 1’s move, as X", "You are watching.", 0),
    ] {
        let page = Page::of(&rig, device);
        assert_eq!(page.texts(".turn, .hint"), [turn, hint]);
        assert_eq!(page.texts("[name=square]:not([aria-disabled])").len(), free_squares);
    }
}

#[test]
fn the_take_back_counts_down_on_the_viewers_clock() {
    let mut rig = Rig::two_devices();
    rig.play(&[5]);
    assert!(Page::of(&rig, FRIEND).texts("#undo button").is_empty());
    for (wait, tenths) in [(0, 25), (1250, 12), (1250, 0)] {
        rig.wait(wait);
        assert_eq!(
            Page::of(&rig, HOST).texts(&format!("[data-tenths='{tenths}'] button")).len(),
            1
        );
    }
    rig.wait(1);
    assert!(Page::of(&rig, HOST).texts("#undo button").is_empty());
}

#[test]
fn a_result_offers_the_other_variant_only_where_it_helps() {
    for (variant, target, moves, offers) in [
        (Variant::Classic, Target::Two, &[1, 4, 2, 5, 3][..], &["Next round"][..]),
        (
            Variant::Classic,
            Target::Two,
            &[5, 1, 9, 3, 2, 8, 7, 4, 6],
            &["Next round", "Try vanish"],
        ),
        (Variant::Vanish, Target::Two, &[1, 4, 2, 5, 3], &["Next round", "Back to classic"]),
        (Variant::Classic, Target::One, &[1, 4, 2, 5, 3], &["Rematch", "Switch to vanish"]),
    ] {
        let mut rig = Rig::new(Setup { variant, target, ..setup(Guest::SameDevice) });
        rig.play(moves);
        assert_eq!(Page::of(&rig, HOST).texts(":is(#result, #summary) button"), offers);
        assert!(Page::of(&rig, STRANGER).texts(":is(#result, #summary) button").is_empty());
    }
}

#[test]
fn a_watcher_is_told_why_they_cannot_play() {
    for (rig, why) in [
        (Rig::new(setup(Guest::SameDevice)), "This match is on one phone."),
        (Rig::new(setup(Guest::Computer(Level::Easy))), "Player 1 is playing the computer."),
        (Rig::two_devices(), "Both seats are taken."),
    ] {
        assert!(Page::of(&rig, STRANGER).texts("#watching p")[0].starts_with(why));
    }
}

#[test]
fn the_page_says_how_long_the_room_is_kept() {
    let rig = Rig::two_devices();
    for (seconds, until_restart, told) in [
        (30 * 86_400, false, "30 days after its last change (1 day if nobody moves)."),
        (3_600, true, "1 hour after its last change, or until the server restarts."),
        (90, false, "90 seconds after its last change."),
    ] {
        let keeping = Keeping { retention: Retention(Duration::from_secs(seconds)), until_restart };
        let sentence = format!("This room is kept for {told}");
        assert!(Page::kept(&rig, HOST, keeping).texts(".quiet").contains(&sentence), "{sentence}");
    }
}
