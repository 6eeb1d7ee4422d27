//! Shots, weapons, ships and figures: the fixed lines, each with its words for the window.

use crate::core::{Attack, CellSet, Outcome, Seat, SeatView, Ship, Shot, Step, TaggedShip, Tally};
use crate::language::{Text, decimal, drawn_key, key, t};
use crate::store::{Line, Tone};
use crate::words::fixed::{attack_line, charge_lines, ship_line, shot_line, stats_lines};
use crate::words::lines::{for_window, many, paired};
use crate::words::{all_of, charge_sentence, name_of, seat_names, who_and_name, who_by_name};

pub(super) fn step_lines(view: &SeatView, step: Step) -> Vec<Line> {
    let name = if view.setup.is_remote() { who_by_name } else { who_and_name };
    let by = name(view, step.seat());
    match step {
        Step::Shot(fired) => paired(shot_line(view, fired), shot_sentence(by, fired.shot)),
        Step::Attack(made) => attack_lines(
            attack_line(view, made),
            by,
            made.attack,
            made.contact,
            made.struck.is_some(),
        ),
    }
}

/// The first argument is as [`who_and_name`] gives it.
pub(super) fn shot_sentence((who, name): (&str, Text), Shot { cell, outcome }: Shot) -> Text {
    match outcome {
        Outcome::Miss => t!(step_miss, who, cell, name),
        Outcome::Near => t!(step_near, who, cell, name),
        Outcome::Range(range) => t!(step_range, who, cell, name, range),
        Outcome::Hit => t!(step_hit, who, cell, name),
        Outcome::Named(kind) => t!(step_named, ship = key(kind), who, cell, name),
        Outcome::Sunk(Ship { kind, .. }) | Outcome::SunkUnseen(kind) => {
            t!(step_sunk, ship = key(kind), who, cell, name)
        }
    }
}

pub(super) fn attack_lines(
    fixed: Line,
    (who, name): (&str, Text),
    attack: Attack,
    contact: bool,
    has_struck: bool,
) -> Vec<Line> {
    let used = t!(step_weapon, who, name, weapon = key(attack.weapon()), cell = attack.cell());
    let found = matches!(attack, Attack::Sonar(_)).then(|| t!(step_contact, contact));
    let ran_clear = matches!(attack, Attack::Torpedo(..)) && !has_struck;
    let text = Text::sentences([used].into_iter().chain(found));
    [paired(fixed, text), many(ran_clear.then(|| t!(step_ran_clear)))].concat()
}

/// `hits` are those that the ship's owner has taken.
pub(super) fn ship_lines(tagged: &TaggedShip, hits: CellSet) -> Vec<Line> {
    let TaggedShip { ship, tags } = tagged;
    let (whole, length) = ((ship.cells() - hits).len(), ship.kind.length());
    let (head, way) = (ship.head, drawn_key(ship.orientation));
    let state = t!(step_ship, ship = key(ship.kind), head, way, whole, length);
    let tags = (!tags.is_empty()).then(|| t!(step_ship_tags, tags = all_of(tags)));
    paired(ship_line(tagged, hits), Text::sentences([state].into_iter().chain(tags)))
}

pub(super) fn figure_lines(view: &SeatView) -> Vec<Line> {
    let [own, enemy] = Seat::BOTH.map(|seat| view.battle.tally(seat));
    let mut lines = Vec::new();
    if view.setup.is_at_one_screen() {
        let [one, two] = Seat::BOTH.map(|seat| name_of(&view.setup.controllers[seat]));
        lines.push(Line::for_scripts(Tone::Plain, t!(step_figures_of_two, one, two)));
    }
    lines.extend(stats_lines(own, enemy));
    lines.extend(Seat::BOTH.map(|seat| {
        let (side, tally) = (&seat_names(view)[seat], view.battle.tally(seat));
        let Tally { shots, hits, sunk, .. } = tally;
        let (misses, accuracy) = (tally.misses(), decimal(tally.accuracy(), 1));
        for_window(Tone::Plain, t!(step_figures, side, shots, hits, misses, sunk, accuracy))
    }));
    if view.rules().has_arsenal() {
        let charge = view.battle.position().charge;
        lines.extend(charge_lines(charge.one, charge.two));
        lines.push(for_window(Tone::Plain, charge_sentence(view)));
    }
    lines
}
