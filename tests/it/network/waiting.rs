//! What waits for a side that is away, what lapses, and how a game is found again.

use std::sync::Arc;

use battleship::core::{Phase, Seat};
use battleship::net::{Address, Plan, Relay, Signal};
use battleship::session::{Due, Focus};
use tempfile::tempdir;

use super::disk::Disk;
use super::ether::Ether;
use super::{GUEST, HOST, Pair, Side};
use crate::support::Viewed as _;
use crate::support::{Player, TestClock, assert_has, project_path};

const DAY: u64 = 24 * 60 * 60;

fn is_listed(ether: &Ether) -> bool {
    ether.open_plans().iter().any(|plan| matches!(plan, Plan::List { .. }))
}

/// Whether a start so many days from now would open a socket.
fn connects_after(side: &Side, days: u64) -> bool {
    let (ether, clock) = (Ether::default(), TestClock::default());
    clock.set_ahead(days * DAY);
    let mut player = Player::on(Disk::holding(side.disk.state().files.clone()), 1, clock);
    player.session.use_network(Box::new(ether.clone()));
    !ether.open_plans().is_empty()
}

#[test]
fn leaving_one_who_is_away_is_a_surrender_that_arrives_when_both_are_back() {
    let mut pair = Pair::fighting();
    pair.ether.set_down(true);
    pair.settle();
    pair.run(HOST, "leave; player Cy; quickStart");
    assert!(connects_after(&pair.sides[HOST], 29) && !connects_after(&pair.sides[HOST], 31));
    pair.sides.iter_mut().for_each(|side| side.kill(&pair.ether));
    pair.ether.set_down(false);
    pair.settle();
    assert_eq!(pair.sides[GUEST].lines("You win").len(), 1);
    assert_eq!(pair.sides[GUEST].lines("Verdict: "), ["verified"]);
    assert!(pair.ether.open_plans().is_empty());
    let records = pair.sides[HOST].player.run("player Ann; stats all; review 1");
    assert_has(&records, "Head to head with Bo: 0 won, 1 lost");
    assert_has(&records, "every answer was true");
    assert!(!connects_after(&pair.sides[HOST], 0));
}

#[test]
fn the_result_the_chat_the_score_and_an_offer_outlast_a_restart() {
    let mut pair = Pair::fighting();
    pair.run(GUEST, "surrender; say well done");
    pair.sides[HOST].kill(&pair.ether);
    let session = &pair.sides[HOST].player.session;
    assert_eq!(session.view().battle.winner(), Some(Seat::One));
    assert!(session.log().lines().any(|line| &*line.text == "Chat from Bo: well done"));

    pair.ether.set_down(true);
    pair.run(GUEST, "rematch");
    pair.sides[GUEST].player.session.leave();
    pair.sides[GUEST].kill(&pair.ether);
    pair.ether.set_down(false);
    pair.settle();
    pair.sides[HOST].kill(&pair.ether);
    assert_eq!(pair.sides[HOST].due(), Some(Due::Rematch));
    pair.run(HOST, "accept");
    pair.both("begin");
    pair.run(GUEST, "surrender");
    assert_has(&pair.sides[HOST].said, "You lead 2–0.");
    assert_eq!(pair.sides[HOST].lines("Verdict: "), ["verified"; 2]);
}

#[test]
fn an_offer_of_a_rematch_waits_behind_another_game() {
    let mut pair = Pair::fighting();
    pair.run(GUEST, "surrender; rematch; daily");
    pair.run(HOST, "accept");
    assert_has(&pair.sides[GUEST].said, "Time to deploy against Ann");
    pair.run(GUEST, "resume");
    assert_eq!(pair.sides[GUEST].due(), Some(Due::Deployment));
}

#[test]
fn a_name_is_announced_only_while_its_lobby_is_on_the_screen() {
    let mut pair = Pair::hosting("6");
    assert!(is_listed(&pair.ether));
    pair.sides[HOST].player.session.set_screen(Focus::Menu);
    assert!(!is_listed(&pair.ether));
    pair.sides[HOST].player.session.set_screen(Focus::Game { with_odds: false });
    assert!(is_listed(&pair.ether));
    pair.run(HOST, "init 7; random");
    assert!(!is_listed(&pair.ether));
    pair.sides[HOST].kill(&pair.ether);
    pair.settle();
    assert!(!is_listed(&pair.ether));

    assert!(connects_after(&pair.sides[HOST], 0) && !connects_after(&pair.sides[HOST], 2));
    pair.join();
    pair.settle();
    assert_eq!(pair.sides[GUEST].due(), Some(Due::Deployment));
    assert!(connects_after(&pair.sides[HOST], 400));
}

#[test]
fn a_backup_that_was_made_in_a_lobby_hosts_nothing() {
    let (mut pair, folder) = (Pair::hosting("6"), tempdir().unwrap());
    let file = folder.path().join("all.json");
    pair.run(HOST, &format!("backup {}; leave", file.display()));
    for file in [file, project_path("tests/fixtures/v3-network/lobby-backup.json")] {
        pair.run(HOST, &format!("restore {}", file.display()));
        pair.sides[HOST].player.is_refused("resume", "no other unfinished game");
        assert!(pair.ether.open_plans().is_empty());
    }
}

#[test]
fn of_several_invitations_in_any_line_the_one_that_answers_is_joined() {
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let mut taken = Pair::joined("6");
        let mut host = Side::new("Cy", &taken.ether);
        for _ in 0..2 {
            host.run("host");
            host.hear();
            host.run("new");
        }
        let invitations =
            [host.lines("Invitation: "), vec![&taken.invitation()]].concat().join(" ");
        let invitations: Vec<&str> = invitations.split(' ').collect();
        let mut guest = Side::new("Di", &taken.ether);
        guest.run(&format!("New game: {}", order.map(|place| invitations[place]).join(" or ")));
        while taken.step() | taken.step() {
            [&mut host, &mut guest].into_iter().for_each(Side::hear);
        }
        assert_eq!((guest.lines("Joined: "), guest.due()), (vec!["Cy"], Some(Due::Deployment)));
    }
    let mut pair = Pair::fighting();
    let line = format!("say {}", pair.invitation());
    pair.run(GUEST, &line);
    assert_eq!(pair.sides[HOST].lines("Chat from ").len(), 1);
}

#[test]
fn the_guest_learns_each_new_address_and_no_relay_is_forgotten() {
    let mut pair = Pair::fighting();
    let hosts = |ether: &Ether| {
        let mut plans = ether.open_plans().into_iter();
        plans
            .find_map(|it| if let Plan::Join { hosts, .. } = it { Some(hosts) } else { None })
            .unwrap()
    };
    let (relay, known) = ("https://relay.example/".parse().ok(), hosts(&pair.ether).remove(0));
    let moved = Address { relay, direct: vec!["192.0.2.9:7".parse().unwrap()], ..known };
    pair.ether.tell_host(Signal::Listening { address: moved.clone(), port: 1 });
    pair.settle();
    pair.ether.cut();
    pair.settle();
    assert_eq!(hosts(&pair.ether), std::slice::from_ref(&moved));

    pair.run(HOST, "set relay off");
    pair.sides[HOST].kill(&pair.ether);
    pair.run(HOST, "set relay https://other.example");
    pair.ether.cut();
    pair.settle();
    let other = Relay::parse("https://other.example").unwrap();
    assert!(pair.ether.open_plans().iter().any(|plan| {
        matches!(plan, Plan::Host { relay, last_relay, .. } if *relay == other && *last_relay == moved.relay)
    }));
    assert_eq!(hosts(&pair.ether)[0].relay, moved.relay);
    assert_eq!(pair.sides[HOST].due(), Some(Due::Shot));
}

#[test]
fn a_battle_with_kde_that_a_crash_cuts_short_is_kept_as_abandoned() {
    let ether = Ether::default();
    let sides = [(); 2].map(|()| Side::open(Arc::default(), &ether));
    let mut pair = Pair { ether, sides };
    pair.run(HOST, "init 10 russian alternate; host kde");
    pair.join();
    pair.settle();
    pair.both("quickStart");
    pair.run(HOST, "a1");
    pair.sides[HOST].kill(&pair.ether);
    assert_eq!(pair.sides[HOST].player.session.view().phase(), Phase::Deployment);
    assert_has(&pair.sides[HOST].player.run("history"), "abandoned");
    assert_eq!(pair.sides[HOST].history()[0].battle.turns().len(), 1);
}
