use std::collections::BTreeSet;

use super::*;

const FIXTURE: &str = include_str!("../../../tests/fixtures/shelf-1.json");

#[test]
fn the_first_store_opens_whole() {
    let fixture: Value = serde_json::from_str(FIXTURE).unwrap();
    let now = fixture["now"].as_u64().unwrap();
    let mut phone = Phone { store: Some(fixture["shelf"].to_string()), now, ..Phone::default() };
    let lobby = phone.page("");
    // A server's room now goes on at its own link.
    let links = fixture["listed"].to_string().replace("?continue=1", "");
    let links: BTreeSet<String> = serde_json::from_str(&links).unwrap();
    assert_eq!(BTreeSet::from_iter(listed(&lobby)), links);
    assert_eq!(lobby.attribute("#name1", "value"), Some("Zoë"));
    for (room, expected) in fixture["rooms"].as_object().unwrap() {
        let mut opened = phone.json(room);
        // The JSON has gained these since.
        opened["round"]
            .as_object_mut()
            .unwrap()
            .retain(|name, _| !["boards", "legal", "resigned"].contains(&name.as_str()));
        opened["settings"].as_object_mut().unwrap().remove("step");
        for seat in opened["seats"].as_array_mut().unwrap() {
            let is_new = |name: &str| ["matches", "piece", "helper"].contains(&name);
            seat.as_object_mut().unwrap().retain(|name, _| !is_new(name));
        }
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&opened[field], value, "{field} of {room}");
        }
    }
    // The other copy's taps went into a match of the device's own.
    assert_eq!(phone.get("owed").body, "XJNWMF3VPPCW");
    assert_eq!(phone.json("r/XJNWMF3VPPCW")["round"]["moves"], json!([5, 1, 9]));
}

#[test]
fn the_second_store_opens_whole_and_its_computer_plays_on() {
    let fixture = include_str!("../../../tests/fixtures/shelf-2.json");
    let mut phone = Phone { store: Some(fixture.into()), ..Phone::default() };
    let mut rooms = listed(&phone.page(""));
    rooms.sort_by_key(|room| phone.json(room)["round"]["moves"].as_array().unwrap().len());
    let rounds: Vec<_> = rooms.iter().map(|room| phone.json(room)["round"].clone()).collect();
    assert_eq!(rounds[1]["moves"], json!([51, 15, 52, 25, 53]));
    assert_eq!(rounds[1]["boards"], "....X....");
    phone.act(&rooms[0], "move", &format!("square={}", rounds[0]["legal"][0]));
    assert_eq!(phone.json(&rooms[0])["round"]["moves"].as_array().unwrap().len(), 4);
}

#[test]
fn the_oldest_finished_match_makes_way_before_any_unfinished_one() {
    let mut phone = Phone::default();
    let rooms: Vec<_> = (0..50).map(|_| phone.start("target=1")).collect();
    for room in [&rooms[30], &rooms[20]] {
        phone.play(room, "14253");
    }
    for gone in [30, 20, 0, 1] {
        assert_eq!(phone.get(&rooms[gone]).status, 200);
        phone.start("");
        assert_eq!(phone.get(&rooms[gone]).status, 404);
    }
    assert_eq!(listed(&phone.page("")).len(), 50);
}

#[test]
fn a_second_tab_cannot_play_over_the_firsts_move() {
    let mut phone = Phone::default();
    let room = phone.start("");
    let leads_to = [5, 1].map(|square| {
        phone.post(&format!("{room}/move"), &format!("version=1&square={square}")).location
    });
    assert_eq!(leads_to, [room.clone(), format!("{room}?notice=stale")]);
    assert_eq!(phone.json(&room)["round"]["moves"], json!([5]));
}

#[test]
fn storage_that_fails_or_cannot_be_read_is_told_of_and_left_alone() {
    for (store, storage_failed) in
        [(None, true), (Some(r#"{"V99":{}}"#), false), (Some("{"), false)]
    {
        let mut phone =
            Phone { store: store.map(String::from), storage_failed, ..Phone::default() };
        for response in [phone.get(""), phone.post("rooms", ""), phone.get("r/Z7MQ4XWD2HNP")] {
            assert!(response.body.contains("This device cannot keep matches"));
        }
        assert_eq!(phone.get("rules").status, 200);
        assert_eq!(phone.store.as_deref(), store);
    }
}

#[test]
fn a_damaged_match_costs_no_other() {
    let mut phone = Phone::default();
    let sound = phone.start("");
    let damaged = phone.start("");
    let start = damaged.replace("r/", "") + ".";
    phone.store = phone.store.map(|store| store.replace(&start, &format!("{start}!")));
    phone.play(&sound, "5");
    assert_eq!(listed(&phone.page("")), [sound]);
    assert!(phone.store.unwrap().contains(".!"));
}

#[test]
fn a_match_that_is_removed_is_gone() {
    let mut phone = Phone::default();
    let room = phone.start("");
    assert_eq!(phone.post(&format!("{room}/forget"), "").status, 303);
    assert_eq!(phone.page(&room).texts("h1"), ["Not on this device"]);
}
