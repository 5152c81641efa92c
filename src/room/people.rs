//! The people whom a device remembers, each by name, with their piece and their helper.
//!
//! They are stored data, among the fields of the device's choices: `person=cat.off.Ana`, and `unnamed1=owl.on` for whoever gives no name.

use super::state::Preferences;
use crate::common::Name;
use crate::page::Form;
use crate::rules::series::{PerSeat, Seat};

const MOST_KEPT: usize = 6;
/// In bytes, before a cookie's escapes treble them. Proxies allow about 4 KiB of headers.
const LONGEST_NAMES_TOGETHER: usize = 200;
const UNNAMED: PerSeat<&str> = PerSeat(["unnamed1", "unnamed2"]);

#[derive(Clone, Debug)]
pub struct Person {
    pub name: Name,
    pub preferences: Preferences,
}

#[derive(Clone, Debug, Default)]
pub struct People {
    /// The latest to play comes first.
    pub named: Vec<Person>,
    /// For whoever leaves the lobby's first or second name empty.
    unnamed: PerSeat<Preferences>,
}

impl People {
    /// From the text of a device's choices.
    pub fn parse(choices: &str) -> Self {
        let form = Form::parse(choices.as_bytes());
        let person = |text: &str| {
            let words: Vec<_> = text.splitn(3, '.').collect();
            let (name, rest) = words.split_last()?;
            Some(Person { name: Name::cleaned(name)?, preferences: Preferences::from_words(rest)? })
        };
        let unnamed = |seat| {
            let words: Vec<_> = form.hint(UNNAMED[seat]).unwrap_or_default().split('.').collect();
            Preferences::from_words(&words).unwrap_or_default()
        };
        let named = form.all("person").filter_map(person).take(MOST_KEPT).collect();
        let mut people = Self { named, unnamed: PerSeat::from_fn(unnamed) };
        // An earlier release kept only a piece beside each of the lobby's two names.
        for (seat, name, piece) in [(Seat::Two, "name2", "piece2"), (Seat::One, "name1", "piece1")]
        {
            if form.all(piece).next().is_some() {
                let name = form.hint(name).and_then(Name::cleaned);
                let kept = &mut people.playing(name.as_ref(), seat).piece;
                *kept = form.choice(piece).unwrap_or_default().or(*kept);
            }
        }
        people
    }

    pub fn fields(&self) -> impl Iterator<Item = (&'static str, String)> {
        let mut bytes = 0;
        let fits = move |person: &&Person| {
            let length = person.name.as_str().len();
            (bytes + length <= LONGEST_NAMES_TOGETHER).then(|| bytes += length).is_some()
        };
        let field = |it: &Person| ("person", format!("{}.{}", it.preferences, it.name.as_str()));
        let unnamed =
            Seat::BOTH.into_iter().filter(|&it| self.unnamed[it] != Preferences::default());
        let unnamed = unnamed.map(|seat| (UNNAMED[seat], self.unnamed[seat].to_string()));
        self.named.iter().filter(fits).map(field).chain(unnamed)
    }

    /// `None` for a name that the device does not know.
    pub fn known_as(&self, name: &Name) -> Option<Preferences> {
        self.named.iter().find(|it| it.name.looks_like(name.as_str())).map(|it| it.preferences)
    }

    /// `place` is which of the lobby's two names is theirs.
    pub fn preferences(&self, name: Option<&Name>, place: Seat) -> Preferences {
        name.map_or(self.unnamed[place], |name| self.known_as(name).unwrap_or_default())
    }

    /// Makes this person the latest to play, and gives their preferences to change.
    pub fn playing(&mut self, name: Option<&Name>, place: Seat) -> &mut Preferences {
        let Some(name) = name else { return &mut self.unnamed[place] };
        let preferences = self.known_as(name).unwrap_or_default();
        self.named.retain(|it| !it.name.looks_like(name.as_str()));
        self.named.truncate(MOST_KEPT - 1);
        &mut self.named.insert_mut(0, Person { name: name.clone(), preferences }).preferences
    }

    /// Someone has given a name to a seat that has these preferences. A new name gets them, unless they are another's.
    pub fn name_given(&mut self, name: &Name, place: Seat, in_seat: Preferences) {
        let is_new = self.known_as(name).is_none();
        if is_new && self.named.iter().all(|it| it.preferences != in_seat) {
            if self.unnamed[place] == in_seat {
                self.unnamed[place] = Preferences::default();
            }
            *self.playing(Some(name), place) = in_seat;
        } else {
            self.playing(Some(name), place);
        }
    }
}
