//! A doctrine or a flagship in a battle: the fleet keeps to it, and all who advise allow for it.

use battleship::arena::play_mission;
use battleship::core::ai::{Opponent, advise};
use battleship::core::campaign::Mission;
use battleship::core::odds::Odds;
use battleship::core::{Cell, CellSet, End, Outcome, RandomPlacer, Seat, Seed, ShipKind};
use battleship::store::{missions, read_ended_game, write_game};

use crate::support::Viewed as _;
use crate::support::{Player, assert_has};

fn with_doctrine() -> impl Iterator<Item = &'static Mission> {
    missions().iter().filter(|it| it.conditions.sides.two.doctrine.is_some())
}

#[test]
fn every_fleet_keeps_its_doctrine_and_is_easily_drawn() {
    assert_eq!(with_doctrine().map(|it| it.number).collect::<Vec<_>>(), [8, 10, 14, 15]);
    for mission in with_doctrine() {
        let doctrine = mission.conditions.sides.two.doctrine.unwrap();
        let sea = mission.battle().sea_of(Seat::Two);
        // With 50 fleets to be expected, drawing one never fails.
        let rng = &mut Seed::from_number(1).stream("", 0);
        assert!(
            RandomPlacer::under(doctrine, sea, RandomPlacer::MOST_TRIES, rng).nth(50).is_some()
        );
        for seed in (0..20).map(Seed::from_number) {
            let game = play_mission(mission, Opponent::Cadet, seed).unwrap();
            assert!(doctrine.holds(sea, &game.secrets.fleets.two.ships()), "{}", mission.number);
        }
    }
}

#[test]
fn no_officer_above_the_cadet_fires_where_the_doctrine_leaves_no_ship() {
    let atoll = &missions()[7];
    let in_reach = atoll.sea.land.within_steps(4);
    let corner = Cell::parse("a1").unwrap();
    assert!(!in_reach.contains(corner));
    assert_eq!(Odds::of(atoll.battle().seen_by(Seat::One)).chance(corner), Some(0.0));
    for officer in [Opponent::Lieutenant, Opponent::Captain, Opponent::Commodore, Opponent::Admiral]
    {
        for seed in (0..10).map(Seed::from_number) {
            let seen =
                play_mission(atoll, officer, seed).unwrap().battle.seen_by(Seat::One).clone();
            assert!(in_reach.contains_all(seen.misses()), "{officer:?}");
        }
    }
}

#[test]
fn a_hint_leaves_a_wounded_escort_and_looks_for_the_flagship() {
    let mut left = 0;
    for seed in 0..10 {
        let mut player = Player::new(seed);
        player.win_missions(1..=13);
        player.run("mission 14; quickStart");
        let ships = player.game().layout(Seat::Two).ships().to_vec();
        let escort = ships.iter().find(|ship| ship.kind == ShipKind::Submarine).unwrap();
        let cells: Vec<Cell> = escort.cells().iter().collect();
        player.run(&format!("{}; {}", cells[0], cells[1]));
        let battle = player.session.view().battle;
        let seen = battle.seen_by(Seat::One);
        assert_eq!(seen.shots()[0].outcome, Outcome::Named(ShipKind::Submarine));
        let advised = advise(seen, 1)[0];
        assert!(CellSet::from(advised).within_steps(5).intersects(escort.cells()), "{advised}");
        left += usize::from(Odds::of(seen).chance(advised) < Some(0.95 * Odds::of(seen).best()));
    }
    assert!(left >= 7, "{left}");
}

#[test]
fn a_stored_game_whose_fleet_breaks_its_doctrine_is_refused() {
    let mut game = play_mission(&missions()[7], Opponent::Captain, Seed::from_number(1)).unwrap();
    let at = "2027-01-01T00:00:00Z".parse().unwrap();
    (game.id, game.ended) = ("a".into(), Some(End { at, order: at }));
    let file = String::from_utf8(write_game(&game)).unwrap();
    assert_eq!(read_ended_game(file.as_bytes()).unwrap().battle, game.battle);
    let changed = file.replace("\"coast\"", "\"edge\"");
    assert_has(&format!("{:?}", read_ended_game(changed.as_bytes()).unwrap_err()), "doctrine");
}
