//! Each refit, hazard and danger does what its sentence says.

use battleship::core::coach::Grade;
use battleship::core::odds::Odds;
use battleship::core::voyage::{Advice, Aim, Deed, Encounter, GradedAim, Store};
use battleship::core::{Cell, Doctrine, Layout, Sea};
use battleship::store::voyage_data;
use battleship::words::told_sentences;

use super::{effect, hunt};

/// A battleship on b2 to b5, a destroyer on e7 to g7, and a cruiser on g2 and g3.
fn hunt_with(names: &str) -> Encounter {
    let sea = Sea::open("8 fleet/4-3-2 range".parse().unwrap());
    let effects = Vec::from_iter(names.split_whitespace().map(effect));
    hunt(Layout::parse("b2h4 e7v3 g2h2", sea).unwrap(), sea, Doctrine::Apart(1), &effects)
}

fn aim(text: &str) -> Aim {
    match Deed::parse(text) {
        Some(Deed::Aim(aim)) => aim,
        _ => Aim::Shot(Cell::parse(text).unwrap()),
    }
}

/// The hull that the `moves` cost less what they repaired, and all that was told.
fn play(names: &str, moves: &str) -> (i32, String) {
    let mut hunt = hunt_with(names);
    let (mut cost, mut told) = (0, hunt.opening().to_vec());
    for aim in moves.split(", ").filter(|it| !it.is_empty()).map(aim) {
        hunt.pursuit().check(aim).unwrap();
        let exchange = hunt.play(aim);
        cost += i32::from(exchange.price) - i32::from(exchange.repaired());
        told.extend(exchange.told.clone());
    }
    (cost, Vec::from_iter(told_sentences(&told).map(String::from)).join(" "))
}

#[rustfmt::skip]
const CASES: &[(&str, &str, i32, &str)] = &[
    ("spotter", "b3, f7", 0, "Spotter: The ship at b3 lies horizontally. The ship at f7 lies vertically."),
    ("radar", "b7, g2", 1, "Radar: 4 ship cells are left in row b. 3 ship cells are left in column 7."),
    ("compass", "c2, d5, h5, d1", 4, "Compass: The ring of d5 holds a ship to the north. The ring of h5 holds a ship to the east and west."),
    ("salvage", "g2, g3, e7, f7, g7", -1, "Salvage: Up to 1 hull is repaired."),
    ("salvage", "g2, f2, g3", 1, ""),
    ("plating", "g2, g3, a2, e7, f7, g7, a3", 1, "Plating: That miss was free."),
    ("plating", "g2, g3, b2, a2", 1, ""),
    ("flotsam", "g2, g3, e7, f7, g7", 0, "Flotsam: The range from g3 is 4. The range from g7 is 7."),
    ("buoys", "", 0, "Buoys: The range from a1 is 2. The range from h8 is 2."),
    ("searchlight", "c3, d1", 2, "Searchlight: The ring of c3 holds a ship to the north."),
    ("plotter", "d2, a3, b2, b3", 2, ""),
    ("plotter", "c2, a2, b2", 1, "Plotter: Up to 1 hull is repaired."),
    ("standoff", "d4, e1, a8", 2, "Long gun: That miss was free."),
    ("pilot", "c2, a2, a3", 2, "Pilot: That miss was free."),
    ("leadline", "c2, c3, a4, a5", 4, "Lead line: 2 ship cells are left in column 2. 2 ship cells are left in column 3. 1 ship cell is left in column 4."),
    ("codebook", "g2, g3, e7, f7, g7", 0, "Codebook: 4 ship cells are left in row b."),
    ("ricochet", "e5, a2", 2, "Ricochet: The shell skips on to e7, and hits. The shell skips on to a3, and misses."),
    ("ambush", "a2, b2, b3", -1, "Ambush: Up to 2 hull is repaired."),
    ("ambush", "a2, a3, b2", 2, ""),
    ("magazine", "", 0, "Magazine: You have a new store: Broadside."),
    ("divers", "b2, b3, b4, b5", 0, "Divers: No ship is near."),
    ("trophy", "b2, b3, b4, b5", -2, "Trophy: Up to 2 hull is repaired."),
    ("trophy", "g2, g3, b2, b3, b4, b5", 0, ""),
    ("gunship", "a2, b2, b3, b4, b5, f2", 3, "Gunship: That miss cost 1 more hull."),
    ("minefield", "c2, f2", 3, "Minefield: That miss cost 1 more hull."),
    ("crossfire", "a2, a3, b2, c3", 4, "Crossfire: That miss cost 1 more hull."),
    ("last-stand", "a2, g2, g3, a3", 3, "Last stand: That miss cost 1 more hull."),
    ("gunship minefield", "f2", 3, "Gunship: That miss cost 1 more hull. Minefield: That miss cost 1 more hull."),
    ("gunship pilot standoff", "a8, e1", 0, "Pilot: That miss was free. Long gun: That miss was free."),
    ("gunship", "barrage d4, sonar g5, torpedo a1 e", 0, ""),
    ("", "use count 7", 0, "Count: 3 ship cells are left in column 7."),
];

/// The range that the last of the shots tells.
#[rustfmt::skip]
const RANGES: &[(&str, &str, Option<u8>)] = &[
    ("fog", "d3", None), ("fog", "c3", Some(1)),
    ("jammer", "g2, d3", None), ("jammer", "g2, g3, d3", Some(2)),
    ("deeps", "c3", None), ("deeps", "d2", Some(2)),
];

#[test]
fn each_effect_costs_repairs_and_tells_what_it_says() {
    for &(names, moves, cost, told) in CASES {
        assert_eq!(play(names, moves), (cost, told.to_owned()), "{names}: {moves}");
    }
    for &(name, shots, range) in RANGES {
        let mut hunt = hunt_with(name);
        let ranges = shots.split(", ").map(|it| hunt.play(aim(it)).report.shots[0].outcome.range());
        assert_eq!(ranges.fold(None, |_, range| range), range, "{name}: {shots}");
    }
    let tried = || CASES.iter().map(|case| case.0).chain(RANGES.iter().map(|case| case.0));
    for effect in voyage_data().refits.iter().chain(&voyage_data().hazards) {
        assert!(tried().any(|name| name == effect.name), "{} has no case", effect.name);
    }
}

fn advice(hunt: &Encounter, stores: &[Store]) -> Aim {
    match Advice::in_hunt(hunt.pursuit(), stores, &Odds::of(hunt.pursuit().seen())).unwrap().deed()
    {
        Deed::Aim(aim) => aim,
        deed => panic!("{deed}"),
    }
}

#[test]
fn a_hint_allows_for_the_price_of_a_miss_and_spends_a_store_on_a_guess() {
    let hinted = |names| match advice(&hunt_with(names), &[]) {
        Aim::Shot(cell) => cell,
        aim => panic!("{aim:?}"),
    };
    let rim = hunt_with("").pursuit().seen().rules().size().rim();
    assert!(!rim.contains(hinted("")) && rim.contains(hinted("pilot")));
    assert_eq!(hinted("minefield").row() % 2, 0);

    let mut hunt = hunt_with("spotter");
    assert_eq!(advice(&hunt, &[Store::Barrage]).store(), Some(Store::Barrage));
    hunt.play(aim("b3"));
    assert!(matches!(advice(&hunt, &[Store::Barrage]), Aim::Shot(cell) if cell.row() == 1));
}

#[test]
fn a_review_finds_the_shot_that_the_doctrine_or_a_refit_had_ruled_out() {
    for (names, moves, is_wasted) in [
        ("", "b3, c3", false),
        ("spotter", "b3, c3", true),
        ("", "g2, g3, f2", true),
        ("pilot", "a1", false),
    ] {
        let mut hunt = hunt_with(names);
        let last = moves
            .split(", ")
            .map(|it| hunt.play(aim(it)).clone())
            .fold(None, |_, it| Some(it))
            .unwrap();
        let graded = GradedAim::new(last.aim, &last.before, Odds::of(last.before.seen()));
        let grade = graded.shot.unwrap().grade;
        assert!(
            if is_wasted { grade == Grade::Wasted } else { !grade.is_mistake() },
            "{names}: {grade:?}"
        );
    }
}
