//! Who gets the seat.

use battleship::net::{Hex, Invitation, Plan};
use battleship::session::Due;

use super::{GUEST, HOST, Pair, Side};
use crate::support::assert_has;

/// Returns what Cy is told.
fn call(pair: &mut Pair, invitation: &str) -> String {
    let mut stranger = Side::new("Cy", &pair.ether);
    stranger.run(&format!("join {invitation}"));
    while pair.step() {
        stranger.hear();
    }
    assert_eq!(stranger.due(), None);
    stranger.said
}

#[test]
fn a_wrong_secret_and_a_third_party_get_no_seat_and_disturb_nobody() {
    let mut pair = Pair::hosting("6");
    let (true_one, said) = (pair.invitation(), pair.sides[HOST].said.clone());
    let forged =
        Invitation { secret: Hex::random(), ..Invitation::find(&true_one).unwrap().remove(0) };
    assert_has(
        &call(&mut pair, &forged.to_string()),
        "error: the host does not know this invitation",
    );
    assert_eq!(pair.sides[HOST].said, said);

    pair.join();
    pair.settle();
    pair.sides[HOST].kill(&pair.ether);
    pair.settle();
    assert_has(&call(&mut pair, &true_one), "error: someone else has the seat");
    assert!(pair.sides.iter().all(|side| side.due() == Some(Due::Deployment)));
}

#[test]
fn two_versions_tell_each_other_so() {
    for is_host_newer in [false, true] {
        let mut pair = Pair::hosting("6");
        pair.ether.tamper(move |is_hosts, frame| {
            match frame.contains("version\":1") && is_hosts == is_host_newer {
                true => "{\"type\":\"new\",\"version\":2000}\n".to_owned(),
                false => frame,
            }
        });
        pair.join();
        pair.settle();
        assert_has(&pair.sides[GUEST].said, "the host has another version");
        assert_eq!(pair.sides[HOST].said.contains("another version"), !is_host_newer);
    }
}

#[test]
fn a_name_that_is_no_name_is_not_seated() {
    let mut pair = Pair::hosting("6");
    pair.ether.tamper(|_, frame| frame.replace("\"Bo\"", "\"Bo\\nYou win\""));
    pair.join();
    assert!((0..30).all(|_| pair.step()), "it calls again and again");
    assert!(pair.sides[HOST].lines("Joined").is_empty());
}

#[test]
fn from_the_local_list_only_the_one_whom_the_host_accepts_is_seated() {
    let mut pair = Pair::hosting("6");
    for (answer, told) in [("decline", "the host has declined"), ("accept", "Joined: Ann")] {
        pair.sides[GUEST].run("join");
        assert_has(&pair.sides[GUEST].said, "\"join 1\" asks to play Ann");
        pair.run(GUEST, "join 1");
        assert_eq!(pair.sides[HOST].due(), Some(Due::Admission));
        pair.run(HOST, answer);
        assert_has(&pair.sides[GUEST].said, told);
    }
    assert!(
        !pair
            .ether
            .open_plans()
            .iter()
            .any(|plan| matches!(plan, Plan::List { .. } | Plan::Browse))
    );
    pair.ether.cut();
    pair.settle();
    assert!(pair.sides.iter().all(|side| side.due() == Some(Due::Deployment)));
}
