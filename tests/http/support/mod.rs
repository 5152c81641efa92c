mod device;
mod folder;
mod server;
mod volume;

use std::time::Duration;

pub use device::{Answer, Device, Match};
pub use folder::{FORMAT_1, Folder, codes_in};
pub use server::{Server, command, failed_start, printed, under};
pub use volume::Volume;

pub const X_WINS: &str = "14253";
pub const DRAW: &str = "519328746";

/// Only a broken test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// For what the server does in its own time, such as noticing that a client has gone.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    };
    assert!(tokio::time::timeout(PATIENCE, wait).await.is_ok(), "never happened: {what}");
}
