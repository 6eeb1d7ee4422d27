//! The grids and the state of play, in words.

use crate::core::wording::{count, spaced};
use crate::core::{Cell, CellSet, Observation, Phase, Record, Rules, ShipKind, Side, Status};

const LEGEND: &str = " # ship  X hit  * sunk  o miss  - empty  ^ land";

/// "10 × 10, Classic rules", or with the words that were chosen.
pub fn describe_rules(rules: Rules) -> String {
    let (size, words) = (rules.size(), spaced(rules.chosen_words()));
    match rules.preset_name() {
        Some(name) => format!("{size} × {size}, {name} rules"),
        None if words.is_empty() => format!("{size} × {size}, Original rules"),
        None => format!("{size} × {size}, {words}"),
    }
}

pub fn describe_game(record: &Record) -> String {
    format!("{}, against the {}", describe_rules(record.rules()), record.opponent)
}

pub fn state_of_play(record: &Record) -> String {
    let Some(game) = record.game() else {
        return match &record.deployment.left_to_place()[..] {
            [] => "Your fleet is ready to begin.".to_owned(),
            left => format!("Place {}.", ShipKind::list(left)),
        };
    };
    let afloat = |side: Side| game.seen_by(side.other()).afloat_count();
    let fleets = format!(
        "You have {} afloat, and the enemy {}.",
        count(afloat(Side::Player), "ship"),
        afloat(Side::Enemy)
    );
    match game.status() {
        Status::ToFire(_) if record.ended.is_some() => {
            format!("The battle was abandoned. {fleets}")
        }
        Status::ToFire(_) => {
            format!("Your turn, with {}. {fleets}", count(game.volley_size(Side::Player), "shot"))
        }
        Status::Won { winner: Side::Player, .. } => format!("The battle is won. {fleets}"),
        Status::Won { winner: Side::Enemy, .. } => format!("The battle is lost. {fleets}"),
    }
}

pub fn board(record: &Record) -> Vec<String> {
    let state = format!("{}. {}", describe_game(record), state_of_play(record));
    [grids(record), vec![state]].concat()
}

/// Side by side, and narrow enough for the smallest window's log.
pub fn grids(record: &Record) -> Vec<String> {
    let untouched = Observation::new(record.sea());
    let seen_by = |side| record.game().map_or(&untouched, |game| game.seen_by(side));
    let own_ships = record.deployment.ships().into_iter().map(|ship| ship.cells()).collect();
    let revealed =
        record.game().filter(|_| record.phase() == Phase::Over || record.ended.is_some());
    let enemy_ships = revealed.map_or(CellSet::EMPTY, |game| game.layout(Side::Enemy).cells());

    let own = grid("Your fleet", seen_by(Side::Enemy), own_ships);
    let enemy = grid("Enemy waters", seen_by(Side::Player), enemy_ships);
    let width = 2 * usize::from(record.rules().size().side()) + 6;
    let rows = own.iter().zip(&enemy).map(|(own, enemy)| format!("{own:<width$}{enemy}"));
    rows.chain([LEGEND.to_owned()]).collect()
}

fn grid(title: &str, seen: &Observation, ships: CellSet) -> Vec<String> {
    let marks = [
        (seen.wrecks(), '*'),
        (seen.hits(), 'X'),
        (ships, '#'),
        (seen.misses(), 'o'),
        (seen.sea().land, '^'),
        (seen.marked_empty(), '-'),
    ];
    let mark = |cell| marks.iter().find(|(cells, _)| cells.contains(cell)).map_or('.', |it| it.1);
    let size = seen.rules().size();
    let numbers: String = (1..=size.side()).map(|column| format!(" {column}")).collect();
    let rows = rows(size.cells()).into_iter().map(|row| {
        let marks: String = row.iter().map(|&cell| format!(" {}", mark(cell))).collect();
        format!(" {}{marks}", row[0].row_letter())
    });
    [format!("   {title}"), format!("  {numbers}")].into_iter().chain(rows).collect()
}

pub fn rows(cells: CellSet) -> Vec<Vec<Cell>> {
    let cells: Vec<Cell> = cells.iter().collect();
    cells.chunk_by(|a, b| a.row() == b.row()).map(<[Cell]>::to_vec).collect()
}
