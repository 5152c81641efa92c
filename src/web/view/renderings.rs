//! Render once per viewpoint: a move's answer and its event share one, as do all watchers.
//!
//! Readers of a change all come within moments of it, so a small table of the latest renderings
//! serves any number of rooms, and an idle room holds none.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use bytes::Bytes;
use parking_lot::Mutex;

use crate::config::Origin;
use crate::game::room::{Code, Moment, Role};

const SLOTS: u16 = 256;
/// A rendering may hold a countdown, which moves in steps of twice this.
const SHELF_LIFE: Duration = Duration::from_millis(50);

/// Everything that a rendering depends on, but the time.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Viewpoint {
    pub code: Code,
    pub stamp: u64,
    pub role: Role,
    pub is_json: bool,
    /// Only players are shown whole links.
    pub origin: Option<Origin>,
}

struct Rendering {
    viewpoint: Viewpoint,
    made_at: Moment,
    bytes: Bytes,
}

pub struct Renderings(Box<[Mutex<Option<Rendering>>]>);

impl Renderings {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| Mutex::new(None)).collect())
    }

    pub fn get_or_render(
        &self,
        viewpoint: Viewpoint,
        now: Moment,
        render: impl FnOnce() -> Bytes,
    ) -> Bytes {
        let mut hasher = DefaultHasher::new();
        viewpoint.hash(&mut hasher);
        let index = usize::try_from(hasher.finish() % u64::from(SLOTS)).unwrap_or(0);
        let Some(mut slot) = self.0.get(index).map(Mutex::lock) else { return render() };
        match &*slot {
            Some(kept) if kept.viewpoint == viewpoint && now < kept.made_at + SHELF_LIFE => {
                kept.bytes.clone()
            }
            _ => slot.insert(Rendering { viewpoint, made_at: now, bytes: render() }).bytes.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::series::Seat;

    fn viewpoint(stamp: u64, role: Role) -> Viewpoint {
        Viewpoint {
            code: Code::parse("K7MQ4XWD2HNP").unwrap(),
            stamp,
            role,
            is_json: false,
            origin: None,
        }
    }

    #[test]
    fn five_hundred_watchers_share_a_rendering_while_it_is_fresh() {
        let (renderings, start, mut count) = (Renderings::new(), Moment::default(), 0);
        for now in [[start; 500], [start + SHELF_LIFE; 500]].concat() {
            renderings.get_or_render(viewpoint(1, Role::Watcher), now, || {
                count += 1;
                Bytes::new()
            });
        }
        assert_eq!(count, 2);
    }

    #[test]
    fn viewpoints_that_share_a_slot_never_share_a_rendering() {
        let (renderings, now) = (Renderings::new(), Moment::default());
        for stamp in 0..1000 {
            for role in [Role::Only(Seat::One), Role::Only(Seat::Two), Role::Watcher] {
                let own = Bytes::from(format!("{stamp} {role:?}"));
                assert_eq!(
                    renderings.get_or_render(viewpoint(stamp, role), now, || own.clone()),
                    own
                );
            }
        }
    }
}
