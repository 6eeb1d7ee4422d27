//! The grids and the state of play, in words.

use crate::core::{BySeat, CellSet, Deployment, Observation, Seat, SeatView, Ship, Status};
use crate::words::{
    called, charge_sentence, count, mode_title, rules_as_typed, seat_names, ship_list, turns_left,
    waters_title,
};

const LEGEND: &str = " # ship  X hit  * sunk  o miss  - empty  ^ land";

pub fn describe_game(view: &SeatView) -> String {
    let (rules, BySeat { one, two }) = (rules_as_typed(view.rules()), seat_names(view));
    if let Some(title) = mode_title(view.setup.mode) {
        title
    } else if view.battle.is_one_sided() {
        format!("{rules}, with nobody firing back")
    } else if view.setup.is_at_one_screen() {
        format!("{rules}, {one} against {two}")
    } else {
        format!("{rules}, against {}", called(view.rival()))
    }
}

pub fn state_of_play(view: &SeatView) -> String {
    let (battle, names) = (&view.battle, seat_names(view));
    let afloat = BySeat::from_fn(|seat| battle.seen_by(seat.other()).afloat_count());
    let shots = count(battle.volley_size(view.seat), "shot");
    let is_shared = view.setup.is_at_one_screen();
    let fleets = if is_shared {
        format!(
            "Ships afloat: {} for {}, and {} for {}.",
            afloat.one, names.one, afloat.two, names.two
        )
    } else if battle.is_one_sided() {
        format!("The enemy has {} afloat.", count(afloat.two, "ship"))
    } else {
        let (own, enemy) = (count(afloat[view.seat], "ship"), afloat[view.seat.other()]);
        format!("You have {own} afloat, and the enemy {enemy}.")
    };
    let fleets = match turns_left(battle).filter(|_| battle.winner().is_none()) {
        Some(left) => format!("{fleets} You have {left}."),
        None => fleets,
    };
    let has_charge = view.rules().has_arsenal() && battle.winner().is_none();
    let fleets = if has_charge { format!("{fleets} {}", charge_sentence(view)) } else { fleets };
    match battle.status() {
        Status::Deploying(seat) if seat != view.seat => {
            "Your fleet is sealed, and the enemy is still deploying.".to_owned()
        }
        Status::Deploying(seat) => {
            let turn = if is_shared {
                format!("It is {}'s turn to deploy. ", names[seat])
            } else {
                String::new()
            };
            match view.own_fleet.as_ref().map(Deployment::left_to_place).as_deref() {
                None => turn.trim_end().to_owned(),
                Some([]) => format!("{turn}Your fleet is ready to begin."),
                Some(left) => format!("{turn}Place {}.", ship_list(left)),
            }
        }
        Status::ToFire(_) if view.ended.is_some() => format!("The battle was abandoned. {fleets}"),
        Status::ToFire(seat) if is_shared => {
            format!("It is {}'s turn, with {shots}. {fleets}", names[seat])
        }
        Status::ToFire(seat) if seat != view.seat => format!("It is the enemy's turn. {fleets}"),
        Status::ToFire(_) if battle.unanswered().is_some() => {
            format!("Your move awaits its answer. {fleets}")
        }
        Status::ToFire(_) => format!("Your turn, with {shots}. {fleets}"),
        Status::Won { winner, .. } if is_shared => {
            format!("The battle is won by {}. {fleets}", names[winner])
        }
        Status::Won { winner, .. } if winner == view.seat => format!("The battle is won. {fleets}"),
        Status::Won { .. } => format!("The battle is lost. {fleets}"),
    }
}

pub fn board_lines(view: &SeatView) -> Vec<String> {
    [grid_lines(view), vec![format!("{}. {}", describe_game(view), state_of_play(view))]].concat()
}

/// Side by side, and narrow enough for the smallest window's log.
pub fn grid_lines(view: &SeatView) -> Vec<String> {
    let title_width = waters_title(view, Seat::One).chars().count() + 5;
    let width = title_width.max(2 * usize::from(view.rules().size().side()) + 6);
    let [left, right] = Seat::BOTH.map(|owner| {
        let ships =
            view.fleet(owner).into_iter().flat_map(Deployment::ships).map(Ship::cells).collect();
        grid(&waters_title(view, owner), view.battle.seen_by(owner.other()), ships)
    });
    let rows = left.iter().zip(&right).map(|(left, right)| {
        if view.battle.is_one_sided() { right.clone() } else { format!("{left:<width$}{right}") }
    });
    let contact = if view.rules().has_arsenal() { "  ? contact" } else { "" };
    rows.chain([format!("{LEGEND}{contact}")]).collect()
}

fn grid(title: &str, seen: &Observation, ships: CellSet) -> Vec<String> {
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
    [format!("   {title}"), format!("  {numbers}")].into_iter().chain(rows).collect()
}
