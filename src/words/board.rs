//! The grids and the state of play, in words.

use std::iter::once;

use crate::core::{
    BySeat, Cell, CellMap, CellSet, Choice as _, Deployment, Hits, Line, Misses, Observation,
    Orientation, Outcome, Rules, Seat, SeatView, Ship, ShipKind, Size, Status,
};
use crate::language::{Text, Transpose as _, key, notation, t};
use crate::words::lines::row;
use crate::words::{
    charge_sentence, mode_title, rank_and_name, rules_as_typed, seat_names, ship_list, turn_key,
    waters_title, who_and_name, with_commas,
};

/// The most columns of two grids that are written side by side.
const WIDEST_PAIR: u8 = 10;

pub fn describe_game(view: &SeatView) -> Text {
    let (rules, BySeat { one, two }) = (rules_as_typed(view.rules()), seat_names(view));
    let (rank, name) = rank_and_name(view.rival());
    match mode_title(view.setup.mode) {
        Some(title) => title,
        None if view.battle.is_one_sided() => t!(state_game_one_sided, rules),
        None if view.setup.is_at_one_screen() => t!(state_game_of_two, rules, one, two),
        None => t!(state_game, rules, rank, name),
    }
}

pub fn state_of_play(view: &SeatView) -> Text {
    let battle = &view.battle;
    let turn = match battle.status() {
        Status::Deploying(seat) if seat != view.seat => return t!(state_sealed),
        Status::Deploying(_) => return state_of_deployment(view),
        Status::ToFire(_) if view.ended.is_some() => t!(state_abandoned),
        Status::ToFire(seat) => match who_and_name(view, seat) {
            ("you", _) if battle.unanswered().is_some() => t!(state_unanswered),
            (who, name) => t!(state_turn, shots = battle.volley_size(view.seat), who, name),
        },
        Status::Won { winner, .. } => {
            let (who, name) = who_and_name(view, winner);
            return Text::sentences([t!(state_won, who, name), ships_afloat(view)]);
        }
    };
    let left = match [Seat::One, Seat::Two].map(|seat| battle.turns_left(seat)) {
        [Some(turns), _] => Some(t!(state_turns_left, turn = turn_key(view.rules()), turns)),
        [_, Some(turns)] => Some(t!(state_turns_to_outlast, turn = turn_key(view.rules()), turns)),
        _ => None,
    };
    let charge = view.rules().has_arsenal().then(|| charge_sentence(view));
    Text::sentences([turn, ships_afloat(view)].into_iter().chain(left).chain(charge))
}

fn state_of_deployment(view: &SeatView) -> Text {
    let turn = view
        .setup
        .is_at_one_screen()
        .then(|| t!(state_turn_to_deploy, name = &seat_names(view)[view.seat]));
    let task = view.own_fleet.as_ref().map(|fleet| match &fleet.left_to_place()[..] {
        [] => t!(state_ready),
        left => t!(state_to_place, ships = ship_list(left)),
    });
    Text::sentences(turn.into_iter().chain(task))
}

fn ships_afloat(view: &SeatView) -> Text {
    let afloat = BySeat::from_fn(|seat| view.battle.seen_by(seat.other()).afloat_count());
    if view.setup.is_at_one_screen() {
        let BySeat { one, two } = seat_names(view);
        t!(state_afloat_of_two, first = afloat.one, second = afloat.two, one, two)
    } else if view.battle.is_one_sided() {
        t!(state_enemy_afloat, enemy = afloat.two)
    } else {
        t!(state_afloat, own = afloat[view.seat], enemy = afloat[view.seat.other()])
    }
}

pub fn board_lines(view: &SeatView) -> Vec<Text> {
    let summary = t!(state_of_board, game = describe_game(view), state = state_of_play(view));
    [grid_lines(view), vec![summary]].concat()
}

/// Side by side, and narrow enough for the smallest window's log. Wider grids are stacked.
pub fn grid_lines(view: &SeatView) -> Vec<Text> {
    let (rules, [own, enemy]) = (view.rules(), Seat::BOTH.map(|owner| waters_title(view, owner)));
    let [left, right] = Seat::BOTH.map(|owner| {
        grid(
            view.battle.seen_by(owner.other()),
            &view.fleet(owner).map(Deployment::ships).unwrap_or_default(),
        )
    });
    let titled = |title, rows: Vec<String>| {
        once(row("   ", title)).chain(rows.into_iter().map(Text::verbatim))
    };
    let mut lines: Vec<Text> = if view.battle.is_one_sided() {
        titled(enemy, right).collect()
    } else if drawn_columns(rules.size()) > WIDEST_PAIR {
        titled(own, left).chain(titled(enemy, right)).collect()
    } else {
        let title_width = own.chars().count() + 3;
        let width = (title_width + 2).max(2 * usize::from(drawn_columns(rules.size())) + 6);
        let rows = left.iter().zip(right).map(|(left, right)| format!("{left:<width$}{right}"));
        titled(Text::joined([own, enemy], &" ".repeat(width - title_width + 3)), rows.collect())
            .collect()
    };
    let telling = Seat::BOTH.into_iter().map(|it| view.battle.seen_by(it).telling()).max();
    let ships = rules.ships();
    let names = ships.chunk_by(|a, b| a == b).map(|kinds| {
        t!(state_legend_name, initial = initial(kinds[0], rules).to_string(), ship = key(kinds[0]))
    });
    lines.push(row(" ", t!(state_legend, sonar = rules.has_arsenal())));
    lines.extend(
        (telling > Some(Misses::Blind))
            .then(|| row(" ", t!(state_legend_ranges, far = telling == Some(Misses::Range)))),
    );
    lines.extend(
        (rules.hits == Hits::Named)
            .then(|| row(" ", t!(state_legend_names, ships = with_commas(names)))),
    );
    lines
}

pub(super) fn grid(seen: &Observation, ships: &[Ship]) -> Vec<String> {
    let mut marks = CellMap::filled('.');
    let rings = seen.rings().map(|ring| ring.cells);
    let wrecks = ships.iter().map(|ship| ship.cells()).filter(|&it| seen.hits().contains_all(it));
    // A later mark covers an earlier one.
    for (cells, mark) in [
        (seen.contact_areas().chain(rings).collect(), '?'),
        (seen.marked_empty(), '-'),
        (seen.sea().land, '^'),
        (ships.iter().map(|ship| ship.cells()).collect::<CellSet>(), '#'),
    ] {
        cells.iter().for_each(|cell| marks[cell] = mark);
    }
    seen.shots().iter().for_each(|shot| marks[shot.cell] = mark_of(shot.outcome, seen.rules()));
    wrecks.chain([seen.wrecks()]).flatten().for_each(|cell| marks[cell] = '*');

    let size = seen.rules().size();
    let pitch = if drawn_columns(size) > WIDEST_PAIR { 3 } else { 2 };
    let columns = Line::along(Orientation::Vertical.as_drawn(), size);
    let heads: String = columns.map(|it| format!(" {:>1$}", notation(it), pitch - 1)).collect();
    once(format!("  {heads}"))
        .chain(rows_of(size, |cell| format!("{:>pitch$}", marks[cell])))
        .collect()
}

fn drawn_columns(size: Size) -> u8 {
    (size.rows(), size.columns()).as_drawn().1
}

/// Each row as it is drawn, after its label.
pub(super) fn rows_of(size: Size, entry: impl Fn(Cell) -> String) -> impl Iterator<Item = String> {
    Line::along(Orientation::Horizontal.as_drawn(), size).map(move |line| {
        format!("{:>2}{}", notation(line), line.cells(size).iter().map(&entry).collect::<String>())
    })
}

/// A ship's initial in the text grid: the letter that the window's tag has in English.
fn initial(kind: ShipKind, rules: Rules) -> char {
    rules.name_on_the_box(kind).word().to_uppercase().chars().next().unwrap_or('X')
}

fn mark_of(outcome: Outcome, rules: Rules) -> char {
    match outcome {
        Outcome::Miss => 'o',
        Outcome::Near => '1',
        Outcome::Range(range) => char::from_digit(range.into(), 10).unwrap_or('+'),
        Outcome::Hit => 'X',
        Outcome::Named(kind) => initial(kind, rules),
        Outcome::Sunk(_) | Outcome::SunkUnseen(_) => '*',
    }
}
