//! The odds, against brute force, a known count, and the ships that were really there.

use battleship::core::ai::Opponent;
use battleship::core::deduction::{Constraints, dead_water, is_possible};
use battleship::core::odds::{Census, Odds, fitting_fleet};
use battleship::core::{
    Battle, Cell, CellMap, CellSet, Event, FleetSpec, Layout, Observation, Order, OwnFleet, Prices,
    RevealedFleet, Rng, Rules, Sea, Seat, Seed, Ship, ShipKind, Size, Status, Target, Turns,
};

use crate::arsenal::fought;

fn stream(number: u64) -> Rng {
    Seed::from_number(number).stream("odds test", 0)
}

fn even_fleet(rules: Rules, rng: &mut Rng) -> Target {
    let sea = Sea::generate(rules, rng);
    Target::new(Layout::random(sea, rng).unwrap(), sea)
}

/// Fires at random, stopping short of the last sinking.
fn shell(target: &mut Target, shots: usize, rng: &mut Rng) {
    for _ in 0..shots {
        let mut next = target.clone();
        next.receive(&[target.seen().targets().choose(rng).unwrap()]).unwrap();
        if !next.is_destroyed() {
            *target = next;
        }
    }
}

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(|cell| Cell::parse(cell).unwrap()).collect()
}

pub fn position(rules: &str, layout: &str, shots: &str) -> Observation {
    let sea = Sea::open(rules.parse().unwrap());
    let mut target = Target::new(Layout::parse(layout, sea).unwrap(), sea);
    target.receive(&cells(shots)).unwrap();
    target.seen().clone()
}

/// Every legal layout that answers the shots as they were answered. It asks the rules, and
/// shares no reasoning with the engine.
pub fn layouts_that_fit(seen: &Observation) -> Vec<CellSet> {
    let fits = |layout: &Layout| {
        let mut target = Target::new(layout.clone(), seen.sea());
        seen.shots().iter().all(|shot| target.receive(&[shot.cell]) == Ok(&[*shot]))
    };
    candidates(seen).filter(fits).map(|layout| layout.cells()).collect()
}

/// Every legal layout that has the wrecks and avoids the misses.
fn candidates(seen: &Observation) -> impl Iterator<Item = Layout> {
    let sea = seen.sea();
    let grow = |fleets: Vec<Vec<Ship>>, kind: ShipKind| {
        let mut longer = Vec::new();
        for ship in Ship::placements(kind, sea.water() - seen.misses()) {
            let with_room = fleets.iter().filter(|fleet| sea.admit(ship, fleet).is_ok());
            longer.extend(with_room.map(|fleet| [fleet, &[ship][..]].concat()));
        }
        longer
    };
    let unshown = sea.rules.ships().without(seen.shown_wrecks().iter().map(|ship| ship.kind));
    let fleets = unshown.into_iter().fold(vec![seen.shown_wrecks().to_vec()], grow);
    fleets.into_iter().map(move |ships| Layout::new(ships, sea).unwrap())
}

fn assert_matches_brute_force(seen: &Observation) {
    assert_odds_are_shares_of(&layouts_that_fit(seen), seen);
}

fn assert_odds_are_shares_of(layouts: &[CellSet], seen: &Observation) {
    let mut covering = CellMap::filled(0.0);
    layouts.iter().flat_map(|&layout| layout).for_each(|cell| covering[cell] += 1.0);
    let odds = Odds::of(seen);
    assert!(odds.is_exact(), "{seen:?}");
    for (cell, chance) in odds.iter() {
        assert_eq!(chance, covering[cell] / layouts.len() as f64, "{cell} in {seen:?}");
    }
}

#[test]
fn on_the_smallest_grid_the_odds_are_those_of_brute_force() {
    let smallest = Rules::all().into_iter().filter(|rules| rules.size().rows() == 6);
    for (number, rules) in (0..).zip(smallest) {
        let mut rng = stream(number);
        let mut target = even_fleet(rules, &mut rng);
        for _ in 0..6 {
            assert_matches_brute_force(target.seen());
            shell(&mut target, 4, &mut rng);
        }
    }
}

#[test]
fn on_the_smallest_grid_sonar_answers_and_torpedo_tracks_count_exactly() {
    let (mut with_contacts, mut with_tracks) = (0, 0);
    for (number, words) in (0..24).zip(["", "apart", "islands"].iter().cycle()) {
        let battle = with_sonars_and_torpedoes(&format!("6 alternate arsenal {words}"), number);
        let (mut fleets, mut before): (Vec<OwnFleet>, _) = (Vec::new(), battle.position_before(0));
        fleets.extend(candidates(&before.seen.one).map(OwnFleet::new));
        for (index, turn) in battle.turns().iter().enumerate().filter(|it| it.1.seat == Seat::One) {
            fleets.retain(|fleet| fleet.answer(&before.seen.one, &turn.order) == turn.report);
            before = battle.position_before(index + 1);
            let layouts: Vec<CellSet> = fleets.iter().map(|fleet| fleet.layout().cells()).collect();
            assert_odds_are_shares_of(&layouts, &before.seen.one);
            with_contacts += usize::from(!before.seen.one.contacts().is_empty());
            with_tracks += usize::from(!before.seen.one.marked_empty().is_empty());
        }
    }
    assert!(with_contacts > 30 && with_tracks > 30, "{with_contacts} and {with_tracks}");
}

/// Follows every layout of a small sea through the same volleys, and keeps those that answer alike.
#[test]
fn under_every_rule_of_what_is_told_the_odds_are_those_of_brute_force() {
    let seas = ["6 fleet/3-3-2", "6x7 fleet/4-2-2 apart islands", "6 fleet/3-2-1 salvo/3"];
    let answers =
        ["named", "hidden", "near", "range", "named range", "hidden near", "hidden range"];
    let mixes = seas.into_iter().flat_map(|sea| answers.map(|words| format!("{sea} {words}")));
    for (number, words) in (0..).zip(mixes) {
        let (mut rules, mut rng) = (words.parse::<Rules>().unwrap(), stream(number));
        if words.contains("3-3-2") {
            // Only names tell these two ships of three cells apart.
            let ships = [ShipKind::Destroyer, ShipKind::Submarine, ShipKind::Cruiser];
            rules = rules.with_own_fleet(rules.size(), FleetSpec::listed(ships));
        }
        let mut target = even_fleet(rules, &mut rng);
        let mut fleets: Vec<OwnFleet> = candidates(target.seen()).map(OwnFleet::new).collect();
        let opponent = [Opponent::Cadet, Opponent::Captain][number as usize % 2];
        while !target.is_destroyed() {
            let layouts: Vec<CellSet> = fleets.iter().map(|fleet| fleet.layout().cells()).collect();
            assert_odds_are_shares_of(&layouts, target.seen());
            assert!(is_possible(target.seen()), "{words}");
            let fresh = fitting_fleet(target.seen(), &mut rng).unwrap();
            assert!(fleets.iter().any(|fleet| *fleet.layout() == fresh), "{words}");

            let before = target.seen().clone();
            let volley =
                opponent.volley(&before, target.volley_size(), &Default::default(), &mut rng);
            let told = target.receive(&volley).unwrap();
            let order = Order::Volley(volley);
            fleets.retain(|fleet| fleet.answer(&before, &order).shots == told);
        }
    }
}

#[test]
fn a_sample_with_rings_and_unseen_wrecks_is_within_two_points_of_the_exact_odds() {
    let mut estimates = 0;
    for (number, words) in (0..12).zip(["range", "near hidden", "near named"].iter().cycle()) {
        let mut rng = stream(number);
        let mut target =
            even_fleet(format!("8 fleet/4-3-3-2-2 {words}").parse().unwrap(), &mut rng);
        shell(&mut target, 4 + number as usize / 2, &mut rng);
        let odds = Odds::of(target.seen());
        let exact = Census::take(&Constraints::of(target.seen()), Census::EXHAUSTIVE, &mut rng);
        estimates += usize::from(!odds.is_exact());
        for (cell, chance) in odds.iter() {
            assert!(
                (chance - exact.covering[cell] / exact.layouts).abs() < 0.02,
                "{cell} in {number}"
            );
        }
    }
    assert!(estimates >= 4, "{estimates}");
}

/// Cadets with cheap weapons. No typed fleet on `6` has a submarine, so this one is given one.
fn with_sonars_and_torpedoes(rules: &str, number: u64) -> Battle {
    let (rules, rng) = (rules.parse::<Rules>().unwrap(), &mut stream(number));
    let ships = FleetSpec::listed([ShipKind::Carrier, ShipKind::Submarine, ShipKind::Cruiser]);
    let sea = Sea::generate(rules.with_own_fleet(rules.size(), ships), rng);
    let fleet = OwnFleet::new(Layout::random(sea, rng).unwrap());
    let mut battle = Battle::new(sea, Seat::One, Prices::new(|_| Some(1)).unwrap());
    for seat in Seat::BOTH {
        let digest = RevealedFleet::salted(fleet.layout().clone(), rng).digest();
        battle.apply(Event::Sealed(seat, digest)).unwrap();
    }
    while let Status::ToFire(seat) = battle.status()
        && battle.turns().len() < 20
    {
        let order = Opponent::Cadet.order(&battle, seat, &Default::default(), rng);
        let report = fleet.answer(battle.seen_by(seat), &order);
        battle.apply(Event::Ordered(seat, order)).unwrap();
        battle.apply(Event::Answered(report)).unwrap();
    }
    battle
}

#[test]
fn in_a_sonar_contact_about_the_promised_share_of_cells_hold_a_ship() {
    let (mut cells, mut promised, mut held) = (0.0, 0.0, 0.0);
    for number in 0..250 {
        let record =
            fought("8 classic alternate arsenal".parse().unwrap(), [Opponent::Cadet; 2], number);
        let ships = record.secrets.fleets.two.layout().unwrap().cells();
        let mut positions = (0..24).map(|turn| record.battle.position_before(turn).seen.one);
        let Some(seen) = positions.find(|seen| !seen.contacts().is_empty()) else { continue };
        let odds = Odds::of(&seen);
        for cell in seen.contact_areas().collect::<CellSet>() {
            cells += 1.0;
            promised += odds.chance(cell).unwrap();
            held += f64::from(ships.contains(cell));
        }
    }
    assert!(
        cells > 1_000.0 && (promised - held).abs() / cells < 0.025,
        "{promised} and {held} of {cells}"
    );
}

#[test]
fn twins_and_one_cell_ships_are_counted_as_brute_force_counts_them() {
    for rules in ["7", "8 classic", "10 apart", "10 russian", "10 russian apart islands"] {
        for number in 0..4 {
            let mut rng = stream(number);
            let mut target = even_fleet(rules.parse().unwrap(), &mut rng);
            while target.seen().afloat_count() > 3 || target.seen().targets().len() > 30 {
                shell(&mut target, 1, &mut rng);
            }
            assert_matches_brute_force(target.seen());
        }
    }
}

/// Counting them all takes too long for a test. The bench does, and demands this very number.
#[test]
fn a_sample_finds_the_known_number_of_classic_layouts() {
    let seen = Observation::new(Sea::open("10 classic".parse().unwrap()));
    let census = Census::take(&Constraints::of(&seen), 400_000, &mut stream(1));
    assert!((census.layouts / 30_093_975_536.0 - 1.0).abs() < 0.0003, "{}", census.layouts);
}

#[test]
fn an_estimate_is_within_two_points_of_the_exact_odds() {
    let packed = "a1h5 b1h3 c1h3 d1h2 b4h2 c4h2 d3h2 e1h2";
    let russian = "a1h4 c1h3 e1h3 g1h2 i1h2 a6h2 c6h1 e6h1 g6h1 i6h1";
    for seen in [
        position("7", "a1h5 c1h3 e1v2 g4h2", ""),
        position("8 apart", "a1h5 c1h3 e1h3 g1h2 c6v2 g6h2", "a3 e2 d4 h8"),
        position("10", packed, "a2 a3 a4 b2 b3 c2 c3 d2 b4 e2"),
        position("10 russian apart", russian, "a1 a2 a3 a4 c2 e1 e3 g1 g2 i2 c6 h8 d9"),
    ] {
        let odds = Odds::of(&seen);
        let exact = Census::take(&Constraints::of(&seen), Census::EXHAUSTIVE, &mut stream(0));
        assert!(exact.is_exact && !odds.is_exact(), "{}", seen.rules());
        for (cell, chance) in odds.iter() {
            let truth = exact.covering[cell] / exact.layouts;
            assert!((chance - truth).abs() < 0.02, "{cell} on {}", seen.rules());
            assert!(chance == truth || (chance > 0.0 && chance < 1.0), "{cell}");
        }
    }
}

#[test]
fn even_the_smallest_sample_counts_right_on_average() {
    const SAMPLES: u32 = 4_000;
    let constraints = Constraints::of(&position("7", "a1h5 b1h3 c2v2 c3h2", "a2 b2 c2 c3 e5"));
    let mut rng = stream(2);
    let exact = Census::take(&constraints, Census::EXHAUSTIVE, &mut rng).layouts;
    let total: f64 = (0..SAMPLES).map(|_| Census::take(&constraints, 2, &mut rng).layouts).sum();
    assert!((total / f64::from(SAMPLES) / exact - 1.0).abs() < 0.02);
}

#[test]
fn of_the_cells_given_a_chance_about_that_share_hold_a_ship() {
    #[derive(Clone, Copy, Debug, Default)]
    struct Band {
        cells: f64,
        promised: f64,
        held: f64,
    }
    let mut bands = [Band::default(); 5];
    for (number, rules) in (0..1_200).zip(["6", "7 apart", "7 islands"].iter().cycle()) {
        let mut rng = stream(number);
        let mut target = even_fleet(rules.parse().unwrap(), &mut rng);
        shell(&mut target, 12, &mut rng);
        for (cell, chance) in Odds::of(target.seen()).iter() {
            let band = &mut bands[((chance * 5.0) as usize).min(4)];
            band.cells += 1.0;
            band.promised += chance;
            band.held += f64::from(target.layout().cells().contains(cell));
        }
    }
    for band in bands {
        assert!((band.promised - band.held).abs() / band.cells < 0.025, "{band:?}");
    }
}

#[test]
fn on_every_rule_set_the_odds_add_up_and_never_deny_the_truth() {
    for (number, rules) in (0..).zip(Rules::all()) {
        let mut rng = stream(number);
        let mut target = even_fleet(rules, &mut rng);
        // Turns do not change the odds, so the three kinds share out the stages of a game.
        let fifths = match rules.turns {
            Turns::Streak => 0,
            Turns::Alternate => 1,
            Turns::Salvo => 3,
        };
        shell(&mut target, rules.size().cells().len() * fifths / 5, &mut rng);

        let (seen, ships) = (target.seen(), target.layout().cells());
        let odds = Odds::of(seen);
        let total: f64 = odds.iter().map(|(_, chance)| chance).sum();
        assert!((total - (ships - seen.hits()).len() as f64).abs() < 0.05, "{rules}");
        for cell in Size::LARGEST.cells() {
            let wrong = if ships.contains(cell) { 0.0 } else { 1.0 };
            assert_ne!(odds.chance(cell), Some(wrong), "{cell} on {rules}");
            assert_eq!(odds.chance(cell).is_some(), seen.targets().contains(cell));
        }
        assert!(dead_water(seen).iter().all(|cell| odds.chance(cell) == Some(0.0)), "{rules}");
    }
}

#[test]
fn an_estimate_is_certain_where_there_is_proof_and_the_same_each_time() {
    let seen = position("10", "a1h5 c1h3 e1h3 g1h2 i1h2 c6h2 e6h2 g6h2", "a1 b1 j9 i10");
    let odds = Odds::of(&seen);
    assert!(!odds.is_exact());
    assert_eq!(odds.chance(cells("a2")[0]), Some(1.0));
    assert_eq!(odds.chance(cells("j10")[0]), Some(0.0));
    assert_eq!(odds, Odds::of(&seen));
}

#[test]
fn water_is_dead_in_a_gap_too_small_and_at_the_corners_of_a_hit_when_ships_lie_apart() {
    let dead = |rules| dead_water(&position(rules, "a1h5 c1h3 e1v2", "c2 f5 e6"));
    assert_eq!(dead("6"), cells("f6").into_iter().collect());
    assert_eq!(dead("6 apart"), cells("b1 b3 d1 d3 f6").into_iter().collect());
}

#[test]
fn nothing_is_left_to_hit_once_the_fleet_is_sunk() {
    let seen = position("6", "a1h5 c1h3 e1v2", "a1 a2 a3 a4 a5 c1 c2 c3 e1 f1");
    assert_eq!(Odds::of(&seen).best(), 0.0);
    assert_eq!(dead_water(&seen), seen.targets());
}
