//! Doctrines and the odds, against a count of every fleet on a small sea.

use std::sync::LazyLock;

use battleship::core::odds::Odds;
use battleship::core::voyage::{Encounter, NamedDoctrine, Sailor, Store};
use battleship::core::{
    Cell, CellMap, CellSet, Choice as _, Doctrine, Layout, RandomPlacer, Sea, Seed, Ship,
};
use battleship::store::voyage_data;

use super::{effect, hunt, sure_deed, voyage};

fn small_sea() -> Sea {
    let land = ["c3", "c4"].map(|it| Cell::parse(it).unwrap()).into_iter().collect();
    Sea { rules: "6 fleet/4-3-2 islands range".parse().unwrap(), land }
}

static EVERY_FLEET: LazyLock<Vec<Layout>> = LazyLock::new(|| {
    let (sea, mut fleets) = (small_sea(), vec![Vec::new()]);
    for &kind in sea.rules.ships().iter() {
        let longer = |ships: &Vec<Ship>| {
            let taken: CellSet = ships.iter().map(|ship| ship.cells()).collect();
            Vec::from_iter(
                Ship::placements(kind, sea.water() - taken).map(|it| [&ships[..], &[it]].concat()),
            )
        };
        fleets = fleets.iter().flat_map(longer).collect();
    }
    fleets.into_iter().map(|ships| Layout::new(ships, sea).unwrap()).collect()
});

/// What the doctrine's sentence says, cell by cell.
fn is_true(doctrine: &NamedDoctrine, sea: Sea, ships: &[Ship]) -> bool {
    let last = sea.rules.size().last_cell().row();
    let on_edge = |cell: Cell| [cell.row(), cell.column()].iter().any(|it| [0, last].contains(it));
    let each_has = |is: &dyn Fn(Cell) -> bool| ships.iter().all(|ship| ship.cells().iter().any(is));
    let steps = |a: &Ship, b: &Ship| {
        a.cells()
            .iter()
            .flat_map(|a| b.cells().iter().map(move |b| a.distance_to(b)))
            .min()
            .unwrap()
    };
    let mut pairs =
        ships.iter().enumerate().flat_map(|(at, a)| ships[..at].iter().map(move |b| (a, b)));
    let (longest, mut others) = (&ships[0], ships[1..].iter());
    match doctrine.name.as_str() {
        "abreast" => others.all(|ship| ship.orientation == longest.orientation),
        "athwart" => others.all(|ship| ship.orientation != longest.orientation),
        "escort" => others.all(|ship| steps(ship, longest) <= 2),
        "dispersed" => pairs.all(|(a, b)| steps(a, b) > 2),
        "echelon" => pairs
            .all(|(a, b)| a.cells().iter().all(|a| b.cells().iter().all(|b| a.row() != b.row()))),
        "edge" => each_has(&on_edge),
        "offshore" => ships.iter().all(|ship| !ship.cells().iter().any(on_edge)),
        "anchored" => each_has(&|cell| sea.land.iter().any(|land| land.distance_to(cell) == 1)),
        "blockade" => {
            each_has(&|cell| cell.row() == cell.column() || cell.row() + cell.column() == last)
        }
        "lanes" => ships.iter().all(|ship| {
            let is_along = |line: fn(Cell) -> i32| {
                ship.cells().iter().all(|it| line(it) == line(ship.head) && line(it) % 2 == 0)
            };
            is_along(Cell::row) || is_along(Cell::column)
        }),
        name => panic!("{name} has no check"),
    }
}

fn fleets_under(doctrine: &NamedDoctrine) -> Vec<&'static Layout> {
    EVERY_FLEET.iter().filter(|it| is_true(doctrine, small_sea(), it.ships())).collect()
}

/// The share of `fleets` that covers each cell.
fn cover(fleets: &[CellSet]) -> CellMap<f64> {
    let mut cover = CellMap::filled(0.0);
    fleets.iter().copied().flatten().for_each(|cell| cover[cell] += 1.0 / fleets.len() as f64);
    cover
}

#[test]
fn the_doctrine_holds_of_every_fleet_of_a_voyage() {
    for number in 0..40 {
        let mut voyage = voyage(number, 1 + number as usize % 5);
        while let Some(deed) = sure_deed(&voyage) {
            voyage.apply(deed).unwrap();
        }
        for (index, visit) in voyage.visits().iter().enumerate() {
            let (stop, fleet) = (voyage.chart().stop(visit.at), voyage.revealed(index).unwrap());
            assert!(
                is_true(&stop.doctrine, stop.sea, fleet.layout().ships()),
                "{}",
                fleet.layout()
            );
        }
    }
}

#[test]
fn fleets_are_drawn_evenly_under_each_doctrine() {
    const DRAWS: usize = 20_000;
    for doctrine in &voyage_data().doctrines {
        let rng = &mut Seed::from_number(1).stream("", 0);
        let drawn = RandomPlacer::under(doctrine.rule, small_sea(), usize::MAX, rng).take(DRAWS);
        let drawn =
            cover(&Vec::from_iter(drawn.map(|ships| ships.iter().map(|it| it.cells()).collect())));
        let exact = cover(&Vec::from_iter(fleets_under(doctrine).iter().map(|it| it.cells())));
        for cell in small_sea().water() {
            // Four standard errors.
            assert!((drawn[cell] - exact[cell]).abs() < 0.015, "{} at {cell}", doctrine.name);
        }
    }
}

/// A fleet fits if it would have told the player all the same things. So the odds may neither use
/// more than was told, nor leave any of it out.
#[test]
fn the_odds_are_those_of_the_fleets_that_would_have_given_every_answer() {
    let (data, sea, mut positions) = (voyage_data(), small_sea(), 0);
    let names = data.refits.iter().chain(&data.hazards).map(|it| it.name.as_str());
    for (number, (name, doctrine)) in (0..).zip(names.zip(data.doctrines.iter().cycle())) {
        let other = ["compass", "searchlight", "leadline", "spotter"][number as usize % 4];
        let effects =
            Vec::from_iter([name].into_iter().chain((other != name).then_some(other)).map(effect));
        let (rule, rng): (Doctrine, _) =
            (doctrine.rule, &mut Seed::from_number(number).stream("", 0));
        let mut played = Encounter::new(sea, rule, effects.clone(), rng).unwrap();
        let mut rivals: Vec<(CellSet, Encounter)> = fleets_under(doctrine)
            .into_iter()
            .map(|it| (it.cells(), hunt(it.clone(), sea, rule, &effects)))
            .collect();
        rivals.retain(|(_, rival)| rival.opening() == played.opening());
        while !played.is_won() {
            let odds = Odds::of(played.pursuit().seen());
            let exact = cover(&Vec::from_iter(rivals.iter().map(|it| it.0)));
            assert!(odds.is_exact());
            for (cell, chance) in odds.iter() {
                assert!((chance - exact[cell]).abs() < 1e-9, "{name}, {}: {cell}", doctrine.name);
            }
            let store = [Store::ALL[number as usize % 6]];
            let stores = if played.exchanges().len() == 1 { &store[..] } else { &[] };
            let aim = Sailor::Careless.aim(played.pursuit(), stores, rng).unwrap();
            let answer = played.play(aim);
            rivals.retain_mut(|(_, rival)| rival.play(aim) == answer);
            positions += 1;
        }
    }
    assert!(positions > 200, "{positions}");
}
