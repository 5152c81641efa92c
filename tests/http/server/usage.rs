//! The counts that tell an operator whether the game is used.

use crate::support::{Match, PATIENCE, Server};

#[tokio::test]
async fn rounds_tournaments_and_puzzles_are_counted_in_the_metrics_and_the_log() {
    let mut server = Server::with(&["--metrics-listen", "127.0.0.1:0"]);
    let game = Match::new(&server, &[("variant", "vanish"), ("takeback", "untimed")]).await;
    game.play("14253").await;
    game.host.act(&game.room, "undo", &[]).await.room();
    game.play("3").await;
    let phone = &game.host;
    let room = phone.create(&[("opponent", "computer")]).await;
    phone.act(&room, "resign", &[]).await.room();
    phone.post("/tournaments", &[]).await.room();
    for square in ["3", "9"] {
        phone.submit("/puzzle/classic/1425", &[("square", square)]).await;
    }

    for name in [
        r#"rounds_total{variant="vanish",opponent="link"}"#,
        r#"rounds_total{variant="classic",opponent="computer"}"#,
        "tournaments_total",
        "puzzles_solved_total",
    ] {
        assert_eq!(server.metric(name).await, 1, "{name}");
    }
    server.terminate(PATIENCE).await;
    server.logs("tournaments=1 puzzles_solved=1 rounds=2 classic.computer=1 vanish.link=1").await;
}
