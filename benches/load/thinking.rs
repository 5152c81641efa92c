//! What the computer's thinking in Ultimate costs its own games, and other people's.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use rand::RngExt;

use crate::Result;
use crate::browser::Site;
use crate::figures::{milliseconds, percentile, print};
use crate::pair::{Pair, open_many, play_all, together};
use crate::server::{Server, data_folder};

const ROOMS_AGAINST_HARD: usize = 100;
const PAIRS: usize = 100;
/// Between the moves of a pair.
const PAUSE: Duration = Duration::from_secs(1);
/// Long enough to cover the pairs' round.
const BUSY_FOR: Duration = Duration::from_secs(13);

const CLASS: usize = 30;
const LESSON: Duration = Duration::from_mins(1);
/// How long a quick player looks at the board, in milliseconds.
const LOOKING: RangeInclusive<u64> = 1000..=6000;

/// A class makes its first moves all at once, and then plays Hard at a person's pace.
pub async fn class() -> Result {
    let folder = data_folder()?;
    let metrics = std::net::TcpListener::bind("127.0.0.1:0")?.local_addr()?;
    let flags = ["--metrics-listen", &metrics.to_string()];
    let server = Server::start(Some(folder.path()), &flags).await?;
    let pupils = (0..CLASS).map(|_| play_hard(server.site.apart(), LESSON, LOOKING));
    print_replies(&together(pupils).await?.concat());
    let figures = Site::new(metrics).new_browser().text("/metrics").await?;
    let hurried =
        figures.lines().find_map(|it| it.strip_prefix("tictactoe_hurried_searches_total "));
    print("hurried searches", hurried.ok_or("no such metric")?.parse()?, "");
    Ok(())
}

pub async fn thinking() -> Result {
    let folder = data_folder()?;
    let server = Server::start(Some(folder.path()), &[]).await?;
    server.site.fill_pool().await?;
    let between_people = async || -> Result<f64> {
        let pairs = open_many(PAIRS, || Pair::open(&server.site)).await?;
        Ok(percentile(&play_all(pairs, PAUSE).await?.1, 99))
    };
    let quiet = between_people().await?;
    let crowd =
        together((0..ROOMS_AGAINST_HARD).map(|_| play_hard(server.site.apart(), BUSY_FOR, 0..=0)));
    let (replies, busy) = tokio::try_join!(crowd, between_people())?;

    print("a move between people, 99th percentile, quiet", quiet, "ms");
    print("the same, while 100 rooms play Hard", busy, "ms");
    print_replies(&replies.concat());
    Ok(())
}

fn print_replies(replies: &[f64]) {
    print(&format!("Hard's reply, median of {}", replies.len()), percentile(replies, 50), "ms");
    print("Hard's reply, slowest", percentile(replies, 100), "ms");
}

/// Takes the first legal square, round after round, with a pause after each reply. Returns each reply's time in ms.
async fn play_hard(
    site: Site,
    length: Duration,
    pause_ms: RangeInclusive<u64>,
) -> Result<Vec<f64>> {
    let mut browser = site.new_browser();
    let mut times = Vec::new();
    let end = Instant::now() + length;
    let path = browser.create_room("opponent=computer&level=hard&variant=ultimate").await?;
    let mut room = browser.json(&path, None).await?;
    while Instant::now() < end {
        let version = room.get("version").ok_or("no version")?;
        let (action, form) = match room.pointer("/round/legal/0") {
            Some(square) => ("move", format!("version={version}&square={square}")),
            None if room.get("winner").is_some_and(serde_json::Value::is_null) => {
                ("next", format!("version={version}"))
            }
            None => ("rematch", format!("version={version}")),
        };
        let start = Instant::now();
        room = browser.json(&format!("{path}/{action}"), Some(form)).await?;
        times.push(milliseconds(start.elapsed()));
        let pause = rand::rng().random_range(pause_ms.clone());
        tokio::time::sleep(Duration::from_millis(pause)).await;
    }
    Ok(times)
}
