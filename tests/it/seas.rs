//! Large and oblong seas, and crowded fleets.

use battleship::core::{
    Choice as _, Fleet, Layout, Map, Preset, Rules, Sea, Seat, Seed, Size, Spacing,
};

use crate::support::{Player, Viewed as _, assert_has, further_rules};

#[test]
fn a_size_or_a_salvo_reads_the_same_however_it_is_typed() {
    let mut player = Player::new(1);
    for size in [
        "10x14",
        "10X14",
        "10 x 14",
        "10 × 14",
        "10×14",
        "10*14",
        "10 x14",
        "10x 14",
        "１０ｘ１４",
        "10х14",
    ] {
        for salvo in ["salvo/3", "SALVO/3", "salvo 3", "salvo/ 3", "salvo3"] {
            player.run(&format!("init {salvo} {size}"));
            assert_eq!(
                player.session.rules().to_string(),
                "10x14 classic salvo/3",
                "{size} {salvo}"
            );
        }
    }
    player.run("init Large Sea");
    assert_eq!(player.session.rules(), Preset::LargeSea.rules());
    for (typed, rules) in [("salvo 8", "8 salvo"), ("9x9", "9"), ("fleet 3 2 12", "12 fleet/3-2")] {
        assert_eq!(typed.parse::<Rules>().unwrap().to_string(), rules);
    }
}

#[test]
fn every_rule_set_and_preset_reads_back_and_has_room() {
    for rules in further_rules().chain(Preset::ALL.iter().map(|preset| preset.rules())) {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert_eq!(Sea::check_room(rules), Ok(rules));
    }
}

#[test]
fn every_built_in_fleet_that_is_allowed_on_a_size_fits_it_apart_and_among_islands() {
    let sizes = Size::SIDES.flat_map(|rows| Size::SIDES.flat_map(move |it| Size::new(rows, it)));
    for (number, size) in (0..).zip(sizes) {
        for mut rules in Fleet::ALL.iter().flat_map(|&it| Rules::default().with_fleet(size, it)) {
            (rules.spacing, rules.map) = (Spacing::Apart, Map::Islands);
            let mut rng = Seed::from_number(number).stream("seas", 0);
            let sea = Sea::generate(rules, &mut rng);
            assert_eq!(sea.land.len(), rules.map.land_cells(size), "{rules}");
            assert!(Layout::random(sea, &mut rng).is_ok(), "{rules}");
        }
    }
}

#[test]
fn a_crowded_fleet_among_islands_gets_land_and_new_layouts() {
    let rules =
        Sea::check_room("10 fleet/5-4-4-3-3-3-2-2-2-2 apart islands".parse().unwrap()).unwrap();
    let [one, other] = [1, 2].map(|number| {
        let mut rng = Seed::from_number(number).stream("seas", 0);
        let sea = Sea::generate(rules, &mut rng);
        assert_eq!(sea.land.len(), 10);
        (sea.land, Layout::random(sea, &mut rng).unwrap())
    });
    assert!(one.0 != other.0 && one.1 != other.1);
}

#[test]
fn an_oblong_sea_has_its_own_edges() {
    let mut player = Player::new(1);
    player.run("init 8x14 alternate arsenal; opponent cadet");
    player.is_refused("put carrier i1 h", "rows are a to h and columns 1 to 14");
    player.is_refused("put carrier e14 v", "rows are a to h");
    player.run("put carrier h10 h; rotate h10; random; begin");
    assert_has(&player.run("list"), "aircraft carrier (5/5) at d10 vertical");
    let odds = player.run("odds");
    let rows: Vec<&str> = odds.lines().filter(|line| line.starts_with("Odds ")).collect();
    assert!(rows.len() == 8 && rows.iter().all(|row| row.split(' ').count() == 2 + 14), "{odds}");
    assert_has(&player.run("board"), " 9 10 11 12 13 14\n");
}

#[test]
fn a_fixed_salvo_does_not_shrink_with_the_fleet() {
    let mut player = crate::answers::at_one_screen("6 salvo/4", crate::answers::SHIPS);
    player.run("e1 f1 f2 f3");
    assert_eq!(player.session.view().battle.volley_size(Seat::Two), 4);
    player.is_refused("a1 a2", "4");
}

#[test]
fn a_rule_set_that_was_kept_before_a_preset_took_its_name_stays_the_players() {
    use battleship::store::Storage as _;
    let storage = std::sync::Arc::new(battleship::store::Memory::default());
    Player::with(storage.clone(), 1).run("rules save Rangers = 7 apart");
    let profile = String::from_utf8(storage.read("settings.json").unwrap().unwrap()).unwrap();
    let renamed = profile.replace("angers", "anging");
    assert_ne!(renamed, profile);
    storage.write("settings.json", renamed.as_bytes()).unwrap();
    let mut player = Player::with(storage, 1);
    player.run("rules load ranging");
    assert_eq!(player.session.rules().to_string(), "7 apart");
    player.run("rules delete ranging; rules load ranging");
    assert_eq!(player.session.rules(), Preset::Ranging.rules());
}
