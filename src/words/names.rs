//! What ships, rules, opponents and people are called.

use crate::core::ai::Opponent;
use crate::core::notation::spaced;
use crate::core::{
    Armament, BySeat, Choice as _, Controller, Fleet, Hits, Map, Misses, OWN_FLEET, Opener, Person,
    Preset, Rules, Seat, SeatView, Ship, ShipKind, Spacing, Turns,
};
use crate::language::{Meaning, Text, drawn_key, key, t};
use crate::session::{Allowed, Setting, Subject};
use crate::words::{all_of, one_of, printable, with_commas};

/// "an aircraft carrier and 2 cruisers", for kinds that are in order.
pub fn ship_list(kinds: &[ShipKind]) -> Text {
    let groups = kinds.chunk_by(|a, b| a == b);
    all_of(groups.map(|group| t!(ship_count, ship = key(group[0]), count = group.len())))
}

/// The `ship` of a message in the window.
pub fn ship_key(kind: ShipKind, rules: Rules) -> Meaning {
    key(rules.name_on_the_box(kind))
}

/// `text`, with its ships named as [`ship_key`] names them.
pub fn as_on_the_box(text: Text, rules: Rules) -> Text {
    let (old, new) = (key(ShipKind::Cruiser), ship_key(ShipKind::Cruiser, rules));
    if old == new { text } else { text.with_value_swapped("ship", &old, &new) }
}

/// The fleet of `rules`, as the window names it.
pub fn fleet_list(rules: Rules) -> Text {
    as_on_the_box(ship_list(&rules.ships()), rules)
}

/// "the cruiser at b5 horizontal".
pub(super) fn placed_ship(ship: Ship) -> Text {
    t!(ship_placed, ship = key(ship.kind), head = ship.head, way = drawn_key(ship.orientation))
}

/// "Captain", as a rank that the player holds.
pub fn rank(opponent: Opponent) -> Text {
    t!(rank, rank = key(opponent))
}

/// "Captain", as the person, who has a gender.
pub fn officer_name(opponent: Opponent) -> Text {
    t!(officer, rank = key(opponent))
}

pub fn person_name(person: &Person) -> Text {
    match person.is_unnamed() {
        true => t!(name_of_first_player),
        false => Text::verbatim(printable(&person.name)),
    }
}

/// "Captain" or "Sam".
pub fn name_of(controller: &Controller) -> Text {
    match controller {
        Controller::Computer(opponent) => officer_name(*opponent),
        Controller::Person(person) => person_name(person),
        Controller::Remote(name) => Text::verbatim(printable(name)),
    }
}

/// The `rank` and the `name` of a message that refers to `{ rival }`.
pub fn rank_and_name(controller: &Controller) -> (Meaning, Text) {
    match controller.computer() {
        Some(opponent) => (key(opponent), Text::default()),
        None => ("none".into(), name_of(controller)),
    }
}

/// For a message to select by: `you`, `enemy`, or at one screen `named`, with the name.
pub fn who_and_name(view: &SeatView, seat: Seat) -> (&'static str, Text) {
    match seat == view.seat {
        _ if view.setup.is_at_one_screen() => ("named", name_of(&view.setup.controllers[seat])),
        true => ("you", Text::default()),
        false => ("enemy", Text::default()),
    }
}

/// What a turn is called under `rules`: the `turn` of a message that refers to `{ turn_count }`.
pub fn turn_key(rules: Rules) -> &'static str {
    match rules.turns {
        Turns::Salvo => "salvo",
        _ if rules.has_arsenal() => "turn",
        _ => "shot",
    }
}

/// For the head of a column: the two names at one screen, and otherwise "You" and "Enemy".
pub fn seat_names(view: &SeatView) -> BySeat<Text> {
    BySeat::from_fn(|seat| {
        let (who, name) = who_and_name(view, seat);
        t!(name_of_seat, who, name)
    })
}

/// The title of a seat's grid.
pub fn waters_title(view: &SeatView, owner: Seat) -> Text {
    let (who, name) = who_and_name(view, owner);
    t!(name_of_waters, who, name)
}

/// As `who_and_name`, with the other side by its name.
pub fn who_by_name(view: &SeatView, seat: Seat) -> (&'static str, Text) {
    match who_and_name(view, seat) {
        ("enemy", _) => ("named", name_of(&view.setup.controllers[seat])),
        own => own,
    }
}

/// `text`, with its presets named as [`name_by_play`] names them.
pub fn as_played(text: Text) -> Text {
    text.with_value_swapped("naming", &"typed".into(), &"play".into())
}

/// The name that commands and the log have for a preset.
pub fn preset_name(preset: Preset) -> Text {
    t!(name_of_preset, preset = key(preset))
}

/// The window's name for a preset, which says how it plays.
pub fn name_by_play(preset: Preset) -> Text {
    t!(name_by_play, preset = key(preset))
}

/// "10 × 10 · Hot streak", or as `describe_rules` for rules with no name.
pub fn rules_by_play(rules: Rules) -> Text {
    let size = rules.size();
    let plain = (Rules::default().with_size(size).ok() == Some(rules)).then_some(Preset::Original);
    match Preset::of(rules).or(plain) {
        Some(preset) => t!(name_of_sized_play, size, name = name_by_play(preset)),
        None => describe_rules(rules),
    }
}

/// "10 × 10, Classic rules", or "8 × 8, classic fleet, salvo, islands".
pub fn describe_rules(rules: Rules) -> Text {
    let [fleet, ..] = rules.all_words();
    let details = [
        match fleet.strip_prefix(OWN_FLEET) {
            Some(lengths) => Some(t!(name_of_own_fleet, lengths)),
            None => (fleet != Fleet::Original.word()).then(|| t!(name_of_fleet, fleet)),
        },
        match rules.fixed_volley {
            Some(shots) => Some(t!(name_of_fixed_salvo, shots)),
            None => {
                (rules.turns != Turns::Streak).then(|| t!(name_of_turns, turns = key(rules.turns)))
            }
        },
        (rules.spacing == Spacing::Apart).then(|| t!(name_of_apart)),
        (rules.map == Map::Islands).then(|| t!(name_of_islands)),
        (rules.opener != Opener::First).then(|| t!(name_of_opener, opener = key(rules.opener))),
        (rules.armament == Armament::Arsenal).then(|| t!(name_of_arsenal)),
        (rules.hits != Hits::Shown).then(|| t!(name_of_hits, hits = key(rules.hits))),
        name_of_misses(rules),
    ];
    sized(rules, with_commas(details.into_iter().flatten()))
}

/// An item in a list of rules, unless misses are blind.
pub(super) fn name_of_misses(rules: Rules) -> Option<Text> {
    (rules.misses != Misses::Blind).then(|| t!(name_of_misses, misses = key(rules.misses)))
}

/// For the log, in the words that would start the same game again.
pub fn rules_as_typed(rules: Rules) -> Text {
    sized(rules, Text::verbatim(spaced(rules.chosen_words())))
}

fn sized(rules: Rules, details: Text) -> Text {
    let size = rules.size();
    match Preset::of(rules).or(details.is_empty().then_some(Preset::Original)) {
        Some(preset) => t!(name_of_preset_rules, naming = "typed", preset = key(preset), size),
        None => t!(name_of_house_rules, size, details),
    }
}

/// The `game` and the `number` of a message that refers to `{ name_of_game }`.
pub(super) const fn game_and_number(subject: Subject) -> (&'static str, usize) {
    match subject {
        Subject::LastGame => ("last", 0),
        Subject::Numbered(number) => ("numbered", number),
        Subject::Imported => ("imported", 0),
    }
}

pub fn subject_title(subject: Subject) -> Text {
    let (game, number) = game_and_number(subject);
    t!(name_of_game, game, number)
}

/// "on or off", or "0 to 100".
pub fn allowed_values(setting: Setting) -> Text {
    match setting.allowed() {
        Allowed::Words(words) => one_of(words),
        Allowed::Range(range) => t!(name_of_range, least = *range.start(), most = *range.end()),
    }
}
