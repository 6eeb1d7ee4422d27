//! The grids and the state of play, in words.

use crate::core::{BySeat, CellSet, Deployment, Observation, Seat, SeatView, Ship, Status};
use crate::language::{Text, t};
use crate::words::lines::row;
use crate::words::{
    charge_sentence, mode_title, rank_and_name, rules_as_typed, seat_names, ship_list, turn_key,
    waters_title, who_and_name,
};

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

/// Side by side, and narrow enough for the smallest window's log.
pub fn grid_lines(view: &SeatView) -> Vec<Text> {
    let titles = Seat::BOTH.map(|owner| waters_title(view, owner));
    let title_width = titles[0].chars().count() + 3;
    let width = (title_width + 2).max(2 * usize::from(view.rules().size().side()) + 6);
    let [left, right] = Seat::BOTH.map(|owner| {
        let ships =
            view.fleet(owner).into_iter().flat_map(Deployment::ships).map(Ship::cells).collect();
        grid(view.battle.seen_by(owner.other()), ships)
    });
    let ([own, enemy], is_one_sided) = (titles, view.battle.is_one_sided());
    let gap = " ".repeat(width - title_width + 3);
    let heading = if is_one_sided { enemy } else { Text::joined([own, enemy], &gap) };
    let rows = left.iter().zip(right).map(|(left, right)| {
        Text::verbatim(if is_one_sided { right } else { format!("{left:<width$}{right}") })
    });
    let legend = t!(state_legend, sonar = view.rules().has_arsenal());
    std::iter::once(row("   ", heading)).chain(rows).chain([row(" ", legend)]).collect()
}

fn grid(seen: &Observation, ships: CellSet) -> Vec<String> {
    let marks = [
        (seen.wrecks(), '*'),
        (seen.hits(), 'X'),
        (ships, '#'),
        (seen.misses(), 'o'),
        (seen.sea().land, '^'),
        (seen.marked_empty(), '-'),
        (seen.contact_areas().collect(), '?'),
    ];
    let mark = |cell| marks.iter().find(|(cells, _)| cells.contains(cell)).map_or('.', |it| it.1);
    let size = seen.rules().size();
    let numbers: String = (1..=size.side()).map(|column| format!(" {column}")).collect();
    let rows = size.rows().into_iter().map(|row| {
        let marks: String = row.iter().map(|&cell| format!(" {}", mark(cell))).collect();
        format!(" {}{marks}", row[0].row_letter())
    });
    std::iter::once(format!("  {numbers}")).chain(rows).collect()
}
