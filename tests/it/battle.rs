//! The battle of public facts, driven by its events.

use battleship::core::notation::read_event;
use battleship::core::{
    Battle, Cell, Choice as _, Event, Layout, Need, OwnFleet, Prices, Refusal, RevealedFleet, Sea,
    Seat, Status, Verdict, audit,
};

const FLEET: &str = "a1h5 c1h3 e1v2";

pub fn revealed_fleet(layout: &str, sea: Sea) -> RevealedFleet {
    RevealedFleet::new(Layout::parse(layout, sea).unwrap(), "5a17").unwrap()
}

/// With both seats' fleets sealed.
fn begun(rules: &str, opener: Seat) -> Battle {
    let sea = Sea::open(rules.parse().unwrap());
    let mut battle = Battle::new(sea, opener, Prices::CURRENT);
    for seat in [Seat::Two, Seat::One] {
        assert_eq!(battle.awaiting(), Need::Seal(Seat::One));
        battle.apply(Event::Sealed(seat, revealed_fleet(FLEET, sea).digest())).unwrap();
    }
    battle
}

/// Events in their notation, with semicolons between.
pub fn apply(battle: &mut Battle, events: &str) -> Result<Status, Refusal> {
    for text in events.split("; ") {
        let (before, event) = (battle.clone(), read_event(text, battle).unwrap());
        assert_eq!(event.to_string(), text);
        battle.apply(event).inspect_err(|_| assert_eq!(*battle, before, "{text}"))?;
    }
    Ok(battle.status())
}

/// The seat to fire does so, and is answered truly.
fn fire(battle: &mut Battle, cells: &str) -> Result<Status, Refusal> {
    let Status::ToFire(seat) = battle.status() else { return Err(Refusal::Over) };
    apply(battle, &format!("{} fires {cells}", seat.word()))?;
    assert_eq!(battle.awaiting(), Need::Answer(seat.other()));
    let fleet = OwnFleet::new(Layout::parse(FLEET, battle.sea()).unwrap());
    let report = fleet.answer(battle.seen_by(seat), battle.unanswered().unwrap());
    apply(battle, &Event::Answered(report).to_string())
}

#[test]
fn a_streak_lasts_through_a_sinking_until_a_miss_for_either_seat() {
    for seat in Seat::BOTH {
        let mut battle = begun("6", seat);
        assert_eq!(fire(&mut battle, "e1"), Ok(Status::ToFire(seat)));
        assert_eq!(fire(&mut battle, "f1"), Ok(Status::ToFire(seat)));
        assert_eq!(fire(&mut battle, "f6"), Ok(Status::ToFire(seat.other())));
    }
}

#[test]
fn alternate_turns_pass_after_a_hit() {
    assert_eq!(fire(&mut begun("6 alternate", Seat::One), "a1"), Ok(Status::ToFire(Seat::Two)));
}

#[test]
fn a_salvo_shrinks_with_the_fleet_and_is_refused_whole() {
    let mut battle = begun("6 salvo", Seat::One);
    assert_eq!(fire(&mut battle, "a1 a2 a1"), Err(Refusal::Repeated(Cell::A1)));
    assert_eq!(fire(&mut battle, "a1"), Err(Refusal::WrongVolley { due: 3, given: 1 }));
    fire(&mut battle, "e1 f1 f6").unwrap();
    assert_eq!(Seat::BOTH.map(|seat| battle.volley_size(seat)), [3, 2]);
}

#[test]
fn water_round_a_wreck_is_refused_when_ships_lie_apart() {
    let mut battle = begun("6 apart", Seat::One);
    fire(&mut battle, "e1").unwrap();
    fire(&mut battle, "f1").unwrap();
    assert_eq!(battle.seen_by(Seat::One).marked_empty().len(), 4);
    assert!(matches!(fire(&mut battle, "d2"), Err(Refusal::KnownEmpty(_))));
}

#[test]
fn an_event_out_of_turn_or_at_odds_with_the_facts_is_refused() {
    let cruiser = "1 fires e1; report e1 hit; 1 fires f1; report f1 sunk cruiser at e1 vertical";
    for (events, refusal) in [
        ("2 fires a1", Refusal::OutOfTurn),
        ("report a1 hit", Refusal::OutOfTurn),
        ("1 fires a1; 1 fires a2", Refusal::OutOfTurn),
        ("1 reveals a1h5 c1h3 e1v2 5a17", Refusal::OutOfTurn),
        ("1 fires a1; report a2 hit", Refusal::WrongCells),
        ("1 fires a1; report a1 sunk cruiser at a1 vertical", Refusal::Impossible(Cell::A1)),
        ("1 fires a1; report a1 sunk patrol boat at a1 vertical", Refusal::Impossible(Cell::A1)),
        (
            &format!(
                "{cruiser}; 1 fires a2; report a2 hit; 1 fires a1; report a1 sunk cruiser at a1 horizontal"
            ),
            Refusal::Impossible(Cell::A1),
        ),
        ("2 resigns; 1 fires a1", Refusal::Over),
    ] {
        assert_eq!(apply(&mut begun("6", Seat::One), events), Err(refusal), "{events}");
    }
}

#[test]
fn either_seat_may_resign_at_any_time_and_both_then_reveal() {
    let mut battle = begun("6", Seat::One);
    assert_eq!(
        apply(&mut battle, "1 fires a1; 2 resigns"),
        Ok(Status::Won { winner: Seat::One, by_surrender: true })
    );
    for seat in Seat::BOTH {
        assert_eq!(battle.awaiting(), Need::Reveal(seat));
        apply(&mut battle, &format!("{} reveals {FLEET} 5a17", seat.word())).unwrap();
    }
    assert_eq!(battle.awaiting(), Need::Nothing);

    let mut replayed = Battle::new(battle.sea(), Seat::One, Prices::CURRENT);
    battle.events().for_each(|event| replayed.apply(event).unwrap());
    assert_eq!(replayed, battle);
}

#[test]
fn the_audit_finds_a_moved_ship_and_the_shot_at_which_a_lie_was_told() {
    let mut battle = begun("6", Seat::One);
    let sea = battle.sea();
    apply(&mut battle, "1 fires e1; report e1 hit").unwrap();
    assert_eq!(audit(&battle, Seat::Two, &revealed_fleet(FLEET, sea)), Verdict::Verified);
    assert_eq!(
        audit(&battle, Seat::Two, &revealed_fleet("a1h5 c1h3 e1h2", sea)),
        Verdict::SealBroken
    );
    for lie in
        ["1 fires a1; report a1 miss", "1 fires b1; report b1 hit", "1 fires f1; report f1 hit"]
    {
        let mut battle = battle.clone();
        apply(&mut battle, lie).unwrap();
        assert_eq!(
            audit(&battle, Seat::Two, &revealed_fleet(FLEET, sea)),
            Verdict::Lied { shot: 2 },
            "{lie}"
        );
    }
}
