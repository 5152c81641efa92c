//! What the room's page says and offers, state by state.

use std::sync::Arc;
use std::time::Duration;

use scraper::{Html, Selector};

use crate::common::{Device, Moment, Name, Retention};
use crate::page::tests::{snapshot_of, viewer};
use crate::page::{Reply, Viewer};
use crate::room::state::tests::{FRIEND, HOST, Rig, STRANGER, setup};
use crate::room::state::{Command, Guest, Setup};
use crate::room::{Expiry, Snapshot, ask_to_resume, show};
use crate::rules::Variant;
use crate::rules::series::{PerSeat, Target};
use crate::rules::solver::Level;
use crate::tests::{A_MONTH, body, form};

pub struct Page(Html);

impl Page {
    pub fn of(rig: &Rig, device: Device) -> Self {
        Self::kept(rig, device, A_MONTH)
    }

    fn kept(rig: &Rig, device: Device, expiry: Expiry) -> Self {
        Self::showing(&snapshot_of(rig), Viewer { now: rig.now, ..viewer(device) }, expiry)
    }

    pub fn showing(snapshot: &Snapshot, viewer: Viewer, expiry: Expiry) -> Self {
        Self::from(show(viewer, snapshot, expiry, &form("")))
    }

    pub fn from(reply: Reply) -> Self {
        Self::parse(&body(reply))
    }

    pub fn parse(html: &str) -> Self {
        Self(Html::parse_document(html))
    }

    pub fn attributes(&self, selector: &str, name: &str) -> impl Iterator<Item = &str> {
        let selector = Selector::parse(selector).unwrap();
        self.0
            .select(&selector)
            .filter_map(|element| element.attr(name))
            .collect::<Vec<_>>()
            .into_iter()
    }

    pub fn attribute(&self, selector: &str, name: &str) -> Option<&str> {
        self.attributes(selector, name).next()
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
        assert_eq!(Page::of(&rig, HOST).texts(".onward button"), offers);
        assert!(Page::of(&rig, STRANGER).texts(":is(#result, #summary) button").is_empty());
    }
}

#[test]
fn a_watcher_is_told_why_they_cannot_play() {
    for (rig, why) in [
        (
            Rig::new(setup(Guest::SameDevice)),
            "If you are Player 1, open this link in the browser that you began in.",
        ),
        (Rig::new(setup(Guest::Computer(Level::Easy.into()))), "Player 1 is playing the computer."),
        (Rig::two_devices(), "Both seats are taken"),
    ] {
        assert!(Page::of(&rig, STRANGER).texts("#watching p")[0].starts_with(why));
    }
}

#[test]
fn the_page_says_how_long_the_room_is_kept() {
    let rig = Rig::two_devices();
    for (seconds, until_restart, told) in [
        (30 * 86_400, false, "30 days after its last change."),
        (3_600, true, "1 hour after its last change, or until the server restarts."),
        (90, false, "90 seconds after its last change."),
    ] {
        let expiry = Expiry { retention: Retention(Duration::from_secs(seconds)), until_restart };
        let sentence = format!("This room is kept for {told}");
        assert!(Page::kept(&rig, HOST, expiry).texts(".quiet").contains(&sentence), "{sentence}");
    }
}

#[test]
fn a_miscount_says_whose_line_it_was() {
    let mut rig = Rig::new(Setup { variant: Variant::Vanish, ..setup(Guest::Open) });
    rig.join(FRIEND).unwrap();
    rig.play(&[1, 5, 2, 3, 7, 8, 4]);
    assert_eq!(Page::of(&rig, HOST).texts(".hint"), ["Your line needed the piece that left."]);
    assert_eq!(
        Page::of(&rig, FRIEND).texts(".hint"),
        ["Player 1’s line needed the piece that left."]
    );
}

#[test]
fn a_match_is_celebrated_by_all_but_its_loser_and_a_round_by_nobody() {
    for (target, won) in [(Target::One, "match-won"), (Target::Two, "round-won")] {
        let mut rig = Rig::new(Setup { target, ..setup(Guest::Open) });
        rig.join(FRIEND).unwrap();
        rig.play(&[1, 4, 2, 5]);
        assert_eq!(Page::of(&rig, HOST).attribute("#live", "data-cues"), Some("place your-turn"));
        rig.play(&[3]);
        for (device, mood) in [(HOST, won), (STRANGER, won), (FRIEND, "lost")] {
            let page = Page::of(&rig, device);
            assert_eq!(page.attribute("#live", "data-cues"), Some(&*format!("place {mood}")));
            assert_eq!(page.texts(".confetti").is_empty(), mood != "match-won");
        }
    }
}

#[test]
fn namesakes_are_told_apart() {
    for (names, told) in [
        (["Sam", "s\u{200b}am"], "Sam (1) v s\u{200b}am (2)"),
        (["Player 2", ""], "Player 2 (1) v Player 2"),
        (["Sam", "Sami"], "Sam v Sami"),
    ] {
        let rig = Rig::new(Setup {
            names: PerSeat(names.map(Name::cleaned)),
            ..setup(Guest::SameDevice)
        });
        assert_eq!(Page::of(&rig, HOST).texts("h1"), [told]);
    }
}

#[test]
fn a_newcomer_is_told_whose_seat_it_was_and_gets_none_of_their_credit() {
    let names = PerSeat(["Ana", "Ben"].map(Name::cleaned));
    let mut rig = Rig::new(Setup { names, target: Target::One, ..setup(Guest::Open) });
    rig.join(FRIEND).unwrap();
    rig.play(&[1, 4, 2, 5, 9, 6]);
    rig.release(FRIEND).unwrap();
    let page = Page::of(&rig, STRANGER);
    assert_eq!(page.texts(".hint"), ["This was Ben’s seat. Join below."]);
    assert_eq!(page.attribute("#name", "value"), Some(""));

    rig.join_as(STRANGER, "Cy").unwrap();
    let page = Page::of(&rig, STRANGER);
    assert_eq!(
        page.texts(".turn, .hint"),
        ["Ben wins the match!", "You have Ben’s seat and score."]
    );
    assert!(
        !page.texts(".scores, #summary").concat().contains("Cy")
            && page.texts(".confetti").is_empty()
    );
    assert!(!page.attribute("#live", "data-say").unwrap().contains("Cy"));

    rig.send(
        HOST,
        &Command::Rematch { version: rig.room.version(), variant: None, difficulty: None },
    )
    .unwrap();
    assert_eq!(
        Page::of(&rig, HOST).texts(".player.p2 .name, #last-match h2"),
        ["Cy", "Last match: Ben won"]
    );
}

#[test]
fn a_host_whose_seat_moved_is_not_offered_the_friends() {
    let mut rig = Rig::new(setup(Guest::Open));
    let token = rig.room.seats().host.token;
    rig.send(FRIEND, &Command::Resume { token }).unwrap();
    let page = Page::of(&rig, HOST);
    assert!(
        page.texts("#join").is_empty()
            && page.texts("#watching p")[0].starts_with("Your seat moved")
    );
}

#[test]
fn a_guest_who_opens_the_hosts_private_link_is_warned() {
    let rig = Rig::two_devices();
    let snapshot = Arc::new(snapshot_of(&rig));
    let token = rig.room.seats().host.token.0.to_string();
    let warnings =
        |device| Page::from(ask_to_resume(viewer(device), &snapshot, &token)).texts(".warning");
    assert!(warnings(FRIEND)[0].contains("You would hold both") && warnings(STRANGER).is_empty());
}

#[test]
fn an_absent_mover_can_be_called_unless_they_are_thinking_without_a_script() {
    let mut rig = Rig::two_devices();
    rig.play(&[5]);
    for (page_sent, minutes, is_away) in
        [(None, 0, true), (Some(Moment::default()), 9, false), (Some(Moment::default()), 10, true)]
    {
        let snapshot = Snapshot {
            present: PerSeat([true, false]),
            scriptless_page_at: PerSeat([None, page_sent]),
            ..snapshot_of(&rig)
        };
        let page = Page::showing(
            &snapshot,
            Viewer { now: Moment(Duration::from_mins(minutes)), ..viewer(HOST) },
            A_MONTH,
        );
        assert_eq!(page.texts(".hint") == ["Your opponent is not connected."], is_away);
        assert_eq!(page.texts("#nudge button") == ["Tell Player 2 it’s their move"], is_away);
        assert_eq!(
            page.attribute("[property='og:title']", "content"),
            Some("It’s Player 2’s move")
        );
    }
}
