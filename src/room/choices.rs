//! The choices for a new room, as they are read from a form and remembered by a device.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::People;
use super::state::{Guest, Preferences, Setup, TakebackRule};
use crate::common::Name;
use crate::page::{FieldError, Form, Viewer, links};
use crate::rules::series::{OpenerRule, PerSeat, Seat, Target};
use crate::rules::solver::Level;
use crate::rules::{Difficulty, Variant};

/// In bytes. Proxies allow about 4 KiB of headers, and two names of emoji in the cookie could take all of it.
const LONGEST_REMEMBERED_NAME: usize = 160;
const SETTINGS: [&str; 8] =
    ["opponent", "level", "first", "variant", "target", ULTIMATE_TARGET, "opener", "takeback"];
/// A round of Ultimate is as long as a match of the other variants, so the lobby keeps a target for it alone.
const ULTIMATE_TARGET: &str = "ultimate_target";
pub const FACE_TO_FACE: &str = "face_to_face";
const NAMES: [&str; 2] = ["name1", "name2"];
/// A tap on a known name, in a lobby that has no script.
const KNOWN: PerSeat<&str> = PerSeat(["known1", "known2"]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Opponent {
    #[default]
    Friend,
    Link,
    Computer,
}

/// Who moves first against the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum First {
    #[default]
    You,
    Computer,
}

/// What the lobby's form is filled in with.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub opponent: Opponent,
    pub level: Level,
    /// For Ultimate. It is `None` until the player has picked one.
    pub step: Option<Difficulty>,
    pub first: First,
    pub variant: Variant,
    pub target: Target,
    pub ultimate_target: Target,
    pub opener: OpenerRule,
    pub takeback: TakebackRule,
    /// As typed, so that a name that is too long can be shortened and not typed again.
    pub names: PerSeat<String>,
    /// These two are chosen in a room, and no form of the lobby has them.
    pub people: People,
    pub is_face_to_face: bool,
}

impl Choices {
    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat]
    }

    /// A name that is in the other place already changes places with this one.
    pub fn set_name(&mut self, place: Seat, name: &str) {
        let former = std::mem::replace(&mut self.names[place], name.into());
        if Name::cleaned(name).is_some_and(|name| name.looks_like(&self.names[place.other()])) {
            self.names[place.other()] = former;
        }
    }

    pub fn preferences(&self, place: Seat) -> Preferences {
        self.people.preferences(Name::cleaned(&self.names[place]).as_ref(), place)
    }
}

/// The choices, and the first field that was wrong. A wrong choice is left at its default.
pub fn read(viewer: Viewer, form: &Form) -> (Choices, Option<FieldError>) {
    let mut error = None;
    let opponent = or_default(form.choice("opponent"), &mut error);
    let remembered = remembered_form(viewer);
    let variant = or_default(form.choice("variant"), &mut error);
    let asked = or_default(form.choice("target"), &mut error);
    let kept = |field| remembered.choice(field).unwrap_or_default().unwrap_or_default();
    let (target, ultimate_target) = match form.choice(ULTIMATE_TARGET).transpose() {
        Some(own) => (asked, or_default(own.map(Some), &mut error)),
        None if variant == Variant::Ultimate => (kept("target"), asked),
        None => (asked, kept(ULTIMATE_TARGET)),
    };
    let difficulty = or_default(form.difficulty(variant).map(Some), &mut error);
    let has_steps = opponent == Opponent::Computer && variant == Variant::Ultimate;
    let level = form.choice("level").unwrap_or_default().or(difficulty.map(Difficulty::level));
    let choices = Choices {
        opponent,
        level: level.unwrap_or_default(),
        // The lobby always posts a step, which is the player's choice only if they play it.
        step: if has_steps { difficulty } else { remembered.step().unwrap_or_default() },
        first: or_default(form.choice("first"), &mut error),
        variant,
        target,
        ultimate_target,
        opener: or_default(form.choice("opener"), &mut error),
        takeback: or_default(form.choice("takeback"), &mut error),
        names: PerSeat(NAMES.map(|field| {
            // Against anyone else the lobby hides the second field, which still holds the last friend's name.
            let applies = field == "name1" || opponent == Opponent::Friend;
            error = error.or(form.name(field).err().filter(|_| applies));
            form.hint(field).unwrap_or_default().to_owned()
        })),
        people: People::parse(viewer.choices),
        is_face_to_face: remembered.switch(FACE_TO_FACE).unwrap_or_default(),
    };
    (choices, error)
}

pub fn remembered(viewer: Viewer) -> Choices {
    read(viewer, &remembered_form(viewer)).0
}

/// The choices that the device remembers, overridden by any in the query of the lobby's link.
pub fn preset(viewer: Viewer, query: &Form) -> (Choices, Option<FieldError>) {
    let word = |field| Some((field, links::trimmed(query.hint(field)?.trim()).to_lowercase()));
    let name = |field| Some((field, query.hint(field)?.to_owned()));
    let is_ultimate = word("variant").is_some_and(|(_, it)| it == "ultimate");
    let has_one_target = word(ULTIMATE_TARGET).is_none();
    let settings = SETTINGS.into_iter().filter_map(word).map(|(field, text)| match field {
        "target" if is_ultimate && has_one_target => (ULTIMATE_TARGET, text),
        _ => (field, text),
    });
    let given = settings.chain(word("step")).chain(NAMES.into_iter().filter_map(name));
    let over = |form: Form| given.clone().fold(form, |form, (field, text)| form.with(field, text));
    let (mut choices, _) = read(viewer, &over(remembered_form(viewer)));
    let link_alone = over(Form::default());
    let (linked, error) = read(viewer, &link_alone);
    // A link's level or step, whichever it names, outranks both of the device's.
    let asked = link_alone.difficulty(Variant::Ultimate).unwrap_or_default();
    choices.step = asked.or(remembered(viewer).step);
    if asked.is_some() {
        choices.level = linked.level;
    }
    for place in Seat::BOTH {
        if let Some(name) = query.hint(KNOWN[place]) {
            choices.set_name(place, name);
        }
    }
    (choices, error)
}

/// What the device is to remember, once a room has been started with these choices.
pub fn after_starting(viewer: Viewer, mut choices: Choices) -> String {
    let Setup { names, .. } = setup(&choices);
    if choices.opponent != Opponent::Friend {
        let PerSeat([own, _]) = std::mem::replace(&mut choices.names, remembered(viewer).names);
        choices.set_name(Seat::One, &own);
    }
    for place in [Seat::Two, Seat::One] {
        choices.people.playing(names[place].as_ref(), place);
    }
    encode(&choices)
}

fn remembered_form(viewer: Viewer) -> Form {
    let form = Form::parse(viewer.choices.as_bytes());
    match (form.hint(ULTIMATE_TARGET), form.hint("variant"), form.hint("target")) {
        (Some(_), ..) => form,
        // An earlier release kept one target, which was that of the latest match.
        (None, Some("ultimate"), Some(target)) => {
            let target = target.to_owned();
            form.with(ULTIMATE_TARGET, target).with("target", String::new())
        }
        _ => form.with(ULTIMATE_TARGET, "1".into()),
    }
}

/// For a room with an empty board.
pub fn setup(choices: &Choices) -> Setup {
    Setup {
        guest: match choices.opponent {
            Opponent::Friend => Guest::SameDevice,
            Opponent::Link => Guest::Open,
            Opponent::Computer => {
                let step = choices.step.filter(|_| choices.variant == Variant::Ultimate);
                Guest::Computer(step.unwrap_or(choices.level.into()))
            }
        },
        variant: choices.variant,
        target: match choices.variant {
            Variant::Ultimate => choices.ultimate_target,
            _ => choices.target,
        },
        opener_rule: choices.opener,
        takeback_rule: choices.takeback,
        names: PerSeat::from_fn(|seat| {
            Name::cleaned(&choices.names[seat])
                .filter(|_| seat == Seat::One || choices.opponent == Opponent::Friend)
        }),
        preferences: PerSeat::from_fn(|place| choices.preferences(place)),
        from: None,
        first: match (choices.opponent, choices.first) {
            (Opponent::Computer, First::Computer) => Seat::Two,
            _ => Seat::One,
        },
        first_move: None,
    }
}

/// The text that [`remembered`] makes these choices from.
pub fn encode(choices: &Choices) -> String {
    let settings: [&str; 8] = [
        choices.opponent.into(),
        choices.level.into(),
        choices.first.into(),
        choices.variant.into(),
        choices.target.into(),
        choices.ultimate_target.into(),
        choices.opener.into(),
        choices.takeback.into(),
    ];
    let names = choices.names.0.each_ref();
    let names = names.map(|name| if name.len() > LONGEST_REMEMBERED_NAME { "" } else { name });
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(SETTINGS.into_iter().zip(settings))
        .extend_pairs(NAMES.into_iter().zip(names))
        .extend_pairs(choices.people.fields())
        .extend_pairs(choices.step.map(|it| ("step", it.step().to_string())))
        .extend_pairs(choices.is_face_to_face.then_some((FACE_TO_FACE, "on")))
        .finish()
}

fn or_default<T: Default>(
    read: Result<Option<T>, FieldError>,
    first_error: &mut Option<FieldError>,
) -> T {
    read.unwrap_or_else(|error| {
        first_error.get_or_insert(error);
        None
    })
    .unwrap_or_default()
}
