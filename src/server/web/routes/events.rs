//! Server-Sent Events: the whole room, again after every change.

use std::convert::Infallible;
use std::io::Write;
use std::time::Duration;

use axum::body::Body;
use axum::response::IntoResponse;
use bytes::Bytes;
use futures_util::stream;

use crate::app::headers::in_language;
use crate::app::room;
use crate::game::room::Seats;
use crate::game::series::PerSeat;
use crate::server::hub::Follower;
use crate::server::limits::Place;
use crate::server::web::call::{Answer, Call};
use crate::server::web::visit::Visit;
use crate::view::{Format, Shape};

/// Proxies cut a silent stream. It is an event and not a comment so that scripts can see it.
const PING: Bytes = Bytes::from_static(b"event: ping\ndata: {}\n\n");
const QUIET_TIME: Duration = Duration::from_secs(15);

pub async fn stream(call: Call) -> Answer {
    let live = call.room().await?;
    let format = room::event_format(call.visit.viewer(), &call.form)?;
    let visit = call.visit;
    let place = visit.place_to_follow(&live.snapshot().room)?;
    let follower = live.follow(visit.device);
    live.note_page(visit.device, None);
    let language = (format == Format::Html).then(|| in_language(visit.language));
    let reader = Reader { follower, visit, format, seats_sent: None, last_shown: None, place };

    let events = stream::unfold(reader, async |mut reader| {
        Some((Ok::<_, Infallible>(reader.next_event().await?), reader))
    });
    let headers = [("content-type", "text/event-stream"), ("x-accel-buffering", "no")];
    Ok((headers, language, Body::from_stream(events)).into_response())
}

struct Reader {
    visit: Visit,
    follower: Follower,
    format: Format,
    seats_sent: Option<Seats>,
    last_shown: Option<(u64, PerSeat<bool>)>,
    place: Place,
}

impl Reader {
    /// `None` when the room has expired or the stream is to end.
    async fn next_event(&mut self) -> Option<Bytes> {
        let change = tokio::time::timeout(QUIET_TIME, async {
            loop {
                let snapshot = self.follower.next().await?;
                // JSON shows nothing else, and promises an event only when one of these changes.
                let shown = Some((snapshot.room.version(), snapshot.present));
                if std::mem::replace(&mut self.last_shown, shown) != shown
                    || self.format == Format::Html
                {
                    return Some(snapshot);
                }
            }
        });
        let snapshot = match self.place.ending.run_until_cancelled(change).await? {
            Ok(snapshot) => snapshot?,
            Err(_quiet) => return Some(PING),
        };
        let seats_differ = self.seats_sent.as_ref() != Some(snapshot.room.seats());
        if seats_differ {
            self.seats_sent = Some(snapshot.room.seats().clone());
        }
        let shape = Shape::of(self.format, seats_differ);
        let data = self.visit.app.renderings.room_data(self.visit.viewer(), &snapshot, shape);
        Some(room_event(snapshot.room.version(), &data))
    }
}

/// Each line of the data is a field of its own, and the reader joins them again.
fn room_event(version: u64, data: &[u8]) -> Bytes {
    let mut event = Vec::with_capacity(data.len() * 3 / 2);
    writeln!(event, "event: room\nid: {version}").ok();
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', data).chain([data.len()]) {
        event.extend_from_slice(b"data: ");
        event.extend_from_slice(data.get(start..end).unwrap_or_default());
        event.push(b'\n');
        start = end + 1;
    }
    event.push(b'\n');
    event.into()
}
