use proptest::prelude::*;

use super::*;
use crate::room::state::tests::seeded;

#[test]
fn a_match_is_played_to_its_summary_and_reviewed() {
    let mut phone = Phone::default();
    let room = phone.start("target=1&name1=Ana&square=1");
    phone.play(&room, "4253");
    let page = phone.page(&room);
    assert_eq!(page.texts(".turn"), ["Ana wins the match!"]);

    let link = page.attribute("#summary a[rel]", "href").unwrap().strip_prefix("/play/").unwrap();
    let turning_point = phone.get(link).location;
    assert_eq!(
        phone.page(&turning_point).attribute(".heading a", "href"),
        Some(&*format!("/play/{room}"))
    );
    assert_eq!(phone.page("").attribute("#name1", "value"), Some("Ana"));
}

#[test]
fn the_take_back_runs_on_the_devices_clock() {
    for (pressed_at, notice) in
        [(12_500, ""), (12_501, "?notice=too-late"), (9_999, "?notice=too-late")]
    {
        let mut phone = Phone { now: 10_000, ..Phone::default() };
        let room = phone.start("square=5");
        phone.now = pressed_at;
        assert_eq!(phone.act(&room, "undo", ""), room + notice);
    }
}

#[test]
fn nothing_that_needs_a_second_device_is_offered_or_done() {
    let mut phone = Phone::default();
    let refusal = Page::parse(&phone.post("rooms", "opponent=link").body);
    assert!(refusal.texts(".warning")[0].ends_with("needs a connection."));

    let room = phone.start("");
    assert!(phone.page(&room).texts("#split, #resume, #sharing").is_empty());
    assert_eq!(phone.post(&format!("{room}/release"), "version=1").status, 503);
    assert_eq!(phone.json(&room)["you"], json!([1, 2]));
}

#[test]
fn a_page_that_only_the_server_has_waits_for_it_and_repeats_no_post() {
    let mut phone = Phone::default();
    for link in ["r/K7MQ4XWD2HNP", "r/K7MQ4XWD2HNP/resume/00", "join?code=K7MQ"] {
        assert_eq!(
            phone.page(link).attribute("main", "data-next"),
            Some(&*format!("/play/{link}"))
        );
    }
    let page = Page::parse(&phone.post("r/K7MQ4XWD2HNP/join", "name=Ben").body);
    assert_eq!(page.attribute("main", "data-next"), Some("/play/r/K7MQ4XWD2HNP"));
    assert!(page.texts("main form").is_empty());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_request_is_answered_and_costs_no_match(
        is_post: bool,
        start in "(ROOM/|rooms|review/vanish/|r/K7MQ4XWD2HNP/|copies)?",
        rest in "(move|undo|copy|continue|next|\\PC{0,9})",
        fields in "((version|square|copy|waiting|name)=[0-9A-Z.%]{0,14}&|\\PC){0,4}",
    ) {
        let mut phone = Phone::default();
        let room = phone.start("square=5");
        let method = if is_post { "POST" } else { "GET" };
        let path = start.replace("ROOM", &room) + &rest;
        phone.ask(json!({ "method": method, "path": path, "fields": fields }));
        prop_assert_eq!(&phone.json(&room)["round"]["moves"][0], 5);
    }
}

#[test]
fn the_daily_is_that_of_the_devices_own_date() {
    let mut phone = Phone { now: 1_798_243_199_000, ..Phone::default() };
    for (zone, date) in [(0, "2026-12-25"), (3_600_000, "2026-12-26")] {
        let today = phone.ask(json!({ "path": "puzzle/daily", "zone": zone })).location;
        assert_eq!(today, phone.get(&format!("puzzle/daily?date={date}")).location);
    }
}

#[test]
fn progress_goes_from_the_cookie_to_the_device_and_back() {
    let mut phone = Phone::default();
    assert_eq!(phone.post("cookies/en", "a=b; ttt_progress=vanish=9").body, "");
    phone.post("puzzle/classic/5", "keep=1");
    let newer = phone.post("cookies/en", "a=b; ttt_progress=vanish=9").body;
    assert!(newer.contains("vanish=9&ultimate=3&mistakes=classic-5"));
    assert_eq!(phone.post("cookies/en", &newer).body, "");
    assert_eq!(phone.post("cookies/en", "").body, newer, "a lost cookie is restored");
    assert_eq!(phone.post("cookies/en", &newer).body, "");
    // From then on the cookie leads again.
    assert_eq!(phone.post("cookies/en", "ttt_progress=vanish=9").body, "");
    assert!(phone.page("puzzles").texts(".mistakes").is_empty());
}

#[test]
fn the_device_speaks_as_the_last_page_did_until_a_language_is_picked() {
    let mut phone = Phone::default();
    phone.post("cookies/es", "");
    assert_eq!(phone.page("").texts("[lang=es] > body h1"), ["Tres en raya"]);

    assert_eq!(phone.post("language", "language=ja&back=rules").location, "rules");
    assert_eq!(phone.post("cookies/es", "ttt_language=es").body, "ttt_language=ja");
    assert_eq!(phone.page("").texts("[lang=ja] > body h1"), ["マルバツゲーム"]);
    assert_eq!(phone.post("cookies/ja", "ttt_language=ja").body, "");
}
