//! Matches on one device.

use serde_json::json;

use crate::support::{DRAW, Device, Server, X_WINS, eventually};

#[tokio::test]
async fn a_new_room_has_the_documented_shape_and_defaults() {
    let server = Server::new();
    let answer =
        Device::new(&server.url).post("/rooms", &[("variant", ""), ("name1", " Ana ")]).await;
    let room = answer.json();
    let code = room["code"].as_str().unwrap();
    assert_eq!((answer.status, answer.header("location")), (201, &*format!("/r/{code}")));
    assert!(code.len() == 12 && code.chars().all(|c| "234679CDFHJKMNPQRTVWX".contains(c)));
    assert!(room["resume"].as_str().unwrap().starts_with(&format!("/r/{code}/resume/")));
    let seat = |name, mark| json!({"name": name, "holder": "person", "present": false, "mark": mark, "score": 0, "slips": 0, "takebacks": 0, "matches": 0, "piece": null, "helper": false});
    let expected = json!({
        "code": code, "version": 1, "you": [1, 2],
        "settings": {"level": null, "step": null, "opener": "alternate", "takeback": "timed"},
        "target": 3, "draws": 0, "winner": null, "tournament": null,
        "seats": [seat("Ana", "X"), seat("Player 2", "O")],
        "round": {
            "number": 1, "variant": "classic", "opener": 1, "moves": [], "board": ".........", "boards": null, "legal": [1, 2, 3, 4, 5, 6, 7, 8, 9],
            "turn": 1, "doomed": null, "result": null, "winner": null, "line": null, "resigned": false, "takebacks": 0
        },
        "history": [], "undo": {"allowed": false, "ms_left": null}, "resume": room["resume"],
    });
    assert_eq!(room, expected);
}

#[tokio::test]
async fn a_match_runs_through_a_draw_and_vanish_to_a_rematch() {
    let server = Server::new();
    let phone = server.device().await;
    let room = phone.create(&[("target", "1"), ("opener", "loser")]).await;
    assert_eq!(phone.play(&room, DRAW).await["round"]["result"], "draw");
    phone.act(&room, "next", &[("variant", "vanish")]).await.room();
    assert_eq!(phone.play(&room, "537129").await["round"]["doomed"], 5);

    let end = phone.play(&room, "85").await;
    let round = json!({
        "number": 2, "variant": "vanish", "opener": 2, "moves": [5, 3, 7, 1, 2, 9, 8, 5], "board": "OX..O.XXO", "boards": null, "legal": [],
        "turn": null, "doomed": null, "result": "win", "winner": 1, "line": [1, 5, 9], "resigned": false, "takebacks": 0
    });
    assert_eq!((&end["round"], &end["winner"], &end["draws"]), (&round, &json!(1), &json!(1)));
    assert_eq!(
        end["history"],
        json!([{"number": 1, "variant": "classic", "moves": [5, 1, 9, 3, 2, 8, 7, 4, 6]}])
    );

    let again = phone.act(&room, "rematch", &[]).await.room();
    let facts = json!([
        again["round"]["opener"],
        again["round"]["variant"],
        again["draws"],
        again["history"]
    ]);
    assert_eq!(facts, json!([2, "vanish", 0, []]));
}

#[tokio::test]
async fn the_computers_reply_is_part_of_the_same_change() {
    let server = Server::new();
    let phone = server.device().await;
    let room =
        phone.create(&[("opponent", "computer"), ("level", "hard"), ("opener", "loser")]).await;
    let moved = phone.tap(&room, '1').await.room();
    assert_eq!(
        json!([moved["version"], moved["round"]["moves"], moved["you"]]),
        json!([2, [1, 5], [1]])
    );
    assert_eq!(
        moved["settings"],
        json!({"level": "hard", "step": null, "opener": "alternate", "takeback": "timed"})
    );
    assert_eq!(
        json!([moved["seats"][1]["name"], moved["seats"][1]["holder"]]),
        json!(["Computer", "computer"])
    );
    assert_eq!(moved["undo"], json!({"allowed": true, "ms_left": null}));

    let undone = phone.act(&room, "undo", &[]).await.room();
    assert_eq!(json!([undone["round"]["moves"], undone["round"]["takebacks"]]), json!([[], 1]));
    assert_eq!(phone.act(&room, "release", &[]).await.refusal(), "409 computer-seat");
}

#[tokio::test]
async fn the_take_back_runs_out_however_often_the_page_is_reloaded() {
    let server = Server::new();
    let phone = server.device().await;
    let room = phone.create(&[]).await;
    let left = phone.tap(&room, '5').await.room()["undo"]["ms_left"].as_u64().unwrap();
    assert!(left <= 2500);
    eventually("the window shuts", async || {
        !phone.page(&room).await.text.contains("ask your opponent first")
    })
    .await;
    assert_eq!(phone.act(&room, "undo", &[]).await.refusal(), "409 too-late");
}

#[tokio::test]
async fn each_refusal_by_the_game_has_its_code_and_changes_nothing() {
    let server = Server::new();
    let phone = server.device().await;
    for (moves, opponent, action, refusal) in [
        ("", "friend", "undo", "409 nothing-to-undo"),
        ("1", "friend", "move", "409 occupied"),
        ("1", "link", "move", "409 not-your-turn"),
        ("1", "friend", "next", "409 round-not-over"),
        (DRAW, "friend", "move", "409 round-over"),
        (DRAW, "friend", "rematch", "409 match-not-over"),
        (X_WINS, "friend", "next", "409 match-over"),
        ("", "computer", "join", "409 room-full"),
    ] {
        let room =
            phone.create(&[("opponent", opponent), ("target", "1"), ("takeback", "untimed")]).await;
        let before = phone.play(&room, moves).await;
        assert_eq!(phone.act(&room, action, &[("square", "1")]).await.refusal(), refusal);
        if action != "join" {
            let future = phone
                .post(&format!("{room}/{action}"), &[("square", "1"), ("version", "99")])
                .await;
            assert_eq!(future.refusal(), "409 stale");
        }
        assert_eq!(phone.room(&room).await, before);
    }
}

#[tokio::test]
async fn a_browser_is_told_of_an_old_tab_but_not_of_a_double_tap() {
    let server = Server::new();
    let phone = server.device().await;
    let room = phone.create(&[("takeback", "untimed")]).await;
    let submit = async |action: &str, version: &str, square: &str| {
        let answer = phone
            .submit(&format!("{room}/{action}"), &[("version", version), ("square", square)])
            .await;
        assert!(answer.status == 303 && answer.header("location").starts_with(&room));
        phone.page(answer.header("location")).await.text.contains("The game had moved on.")
    };
    assert!(!submit("move", "1", "1").await && !submit("move", "1", "1").await);
    assert!(submit("move", "1", "9").await);

    phone.play(&room, "4253").await;
    phone.act(&room, "undo", &[]).await.room();
    assert!(!submit("undo", "6", "").await && submit("undo", "5", "").await);
    assert!(submit("next", "6", "").await, "the win was taken back, so no round has begun");
    phone.play(&room, "3").await;
    assert!(!submit("next", "8", "").await && !submit("next", "8", "").await);
    assert_eq!(phone.room(&room).await["round"]["number"], 2);
}

#[tokio::test]
async fn a_miscounted_line_is_explained_even_when_the_computer_punishes_it() {
    let server = Server::with(&["--rate-limit", "0"]);
    let phone = server.device().await;
    // The left column, with a spare move before its third square. Easy's replies are random.
    for _ in 0..2000 {
        let room = phone
            .create(&[("opponent", "computer"), ("level", "easy"), ("variant", "vanish")])
            .await;
        let mut answers = Vec::new();
        for square in "1674".chars() {
            answers.push(phone.tap(&room, square).await);
        }
        if answers.iter().all(|answer| answer.status == 200)
            && answers[3].json()["round"]["winner"] == 2
        {
            return assert!(
                phone.page(&room).await.text.contains(">Your line needed the piece that left.<")
            );
        }
    }
    panic!("the computer never won on that reply");
}

#[tokio::test]
async fn a_room_can_start_with_its_first_move() {
    let server = Server::new();
    let phone = server.device().await;
    let long = "x".repeat(25);
    let fields = [("opponent", "computer"), ("level", "hard"), ("square", "1"), ("name2", &long)];
    let room = phone.post("/rooms", &fields).await.room();
    assert_eq!(
        json!([room["version"], room["round"]["moves"], room["undo"]["allowed"]]),
        json!([2, [1, 5], true])
    );
    assert_eq!(phone.post("/rooms", &[("square", "10")]).await.refusal(), "400 bad-request");
}

#[tokio::test]
async fn a_tap_on_the_ringed_piece_is_explained() {
    let server = Server::new();
    let phone = server.device().await;
    let room = phone.create(&[("variant", "vanish")]).await;
    phone.play(&room, "152378").await;
    let refused = phone.submit(&format!("{room}/move"), &[("version", "7"), ("square", "1")]).await;
    assert!(
        phone
            .page(refused.header("location"))
            .await
            .text
            .contains(">Still taken: it leaves after you move.<")
    );
}
