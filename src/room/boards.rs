//! How a room's rounds are drawn, and where each is reviewed.

use super::state::Room;
use crate::page::{AnyBoard, ReviewSource, Sides, Urls};
use crate::rules::series::SeatedRound;
use crate::text::Language;

impl Room {
    pub fn sides(&self, played: &SeatedRound) -> Sides {
        Sides { opener: played.opener, pieces: self.seats().pieces }
    }

    pub fn thumbnail(&self, t: Language, played: &SeatedRound) -> AnyBoard {
        AnyBoard::thumbnail(t, &played.round, self.sides(played))
    }

    pub fn review_url(&self, urls: &Urls, played: &SeatedRound) -> String {
        let source = ReviewSource { room: Some(self.code()), opener: played.opener };
        urls.turning_point(&played.round, source)
    }
}
