//! KDE Naval Battle's protocol, against messages written as its game writes them.
//! `scripts/test-network kde` plays the real one.

use battleship::core::{Phase, Seat};
use battleship::net::{Network as _, Output, Plan, Signal, Wire};
use battleship::session::Due;

use super::ether::Ether;
use super::{GUEST, HOST, Pair, Side};
use crate::support::Viewed as _;
use crate::support::assert_has;

const DEPLOY: &str =
    "clear; put battleship a1 h; put destroyer c1 h; put cruiser e1 v; put patrol j10; begin";

/// Our game as the guest, with the test in KDE's place.
struct Kde {
    ether: Ether,
    wire: Box<dyn Wire>,
    ours: Side,
    received: String,
}

impl Kde {
    fn new(may_touch: bool) -> Self {
        let mut ether = Ether::default();
        let (wire, mut ours) = (ether.open(Plan::HostKde { port: 1 }), Side::new("Zoë <3", &ether));
        ours.run("join <KBattleship://192.0.2.1>.");
        let mut kde = Self { ether, wire, ours, received: String::new() };
        kde.settle();
        let ships: String = (1..=4)
            .map(|size| format!("<ships name=\"x\" number=\"1\" size=\"{size}\"/>"))
            .collect();
        kde.send(0, "<clientName>KBattleship</clientName>");
        kde.send(9, &format!("<enabledAdjacentShips>{may_touch}</enabledAdjacentShips>{ships}"));
        kde.send(2, "<nickname>Konqi</nickname>");
        kde
    }

    fn fighting(may_touch: bool) -> Self {
        let mut kde = Self::new(may_touch);
        kde.run(DEPLOY);
        kde.send(3, "");
        kde
    }

    fn settle(&mut self) -> String {
        let start = self.received.len();
        while self.ether.step() {
            self.ours.hear();
            while let Some(signal) = self.wire.poll() {
                if let Signal::Data(_, bytes) = signal {
                    self.received += str::from_utf8(&bytes).unwrap();
                }
            }
        }
        self.received[start..].to_owned()
    }

    /// Returns the answer.
    fn send(&mut self, kind: u8, fields: &str) -> String {
        let text = format!(
            "<!DOCTYPE kmessage>\n<kmessage>\n <msgtype type=\"X\">{kind}</msgtype>\n {fields}\n</kmessage>\n\n"
        );
        self.wire.send(Output::Send(battleship::net::Call(0), text.into_bytes()));
        self.settle()
    }

    fn run(&mut self, script: &str) -> String {
        self.ours.run(script);
        self.settle()
    }

    fn fire(&mut self, x: u8, y: u8) -> String {
        self.send(4, &format!("<fieldx>{x}</fieldx><fieldy>{y}</fieldy>"))
    }

    fn is_missed(&mut self, column: u8) {
        assert_has(
            &self.run(&format!("h{}", column + 1)),
            &format!("<fieldx>{column}</fieldx><fieldy>7</fieldy>"),
        );
        self.send(
            5,
            &format!("<fieldx>{column}</fieldx><fieldy>7</fieldy><fieldstate>99</fieldstate>"),
        );
    }
}

#[test]
fn the_hosts_options_hold_and_all_is_written_in_ascii() {
    let mut kde = Kde::new(false);
    assert_eq!(
        kde.ours.player.session.view().rules().to_string(),
        "10 fleet/4-3-2-1 alternate apart"
    );
    assert_eq!(kde.ours.lines("Joined: "), ["Konqi"]);
    let order = ["\"Header\">0", "\"GameOptions\">9", "<nickname>Zo&#235; &#60;3</nickname>"]
        .map(|it| kde.received.find(it).unwrap());
    assert!(order.is_sorted() && kde.received.is_ascii());
    kde.send(8, "<chat>a &lt;b> &amp; é</chat><nickname>other</nickname>");
    assert_eq!(kde.ours.lines("Chat from "), ["Konqi: a <b> & é"]);
    assert_eq!(kde.run(DEPLOY), "", "a Begin is only ever an answer");
    assert_has(&kde.send(3, ""), "\"Begin\">3");
}

#[test]
fn kde_may_fire_beside_a_wreck_and_is_told_when_it_has_won() {
    let mut kde = Kde::fighting(false);
    assert_has(&kde.fire(9, 9), "<death>true</death><xstart>9</xstart><xstop>9</xstop>");
    kde.is_missed(0);
    assert_has(&kde.fire(8, 8), "<fieldstate>99</fieldstate>");
    let mut last = String::new();
    for (column, (x, y)) in
        (1..).zip([(0, 0), (1, 0), (2, 0), (3, 0), (0, 2), (1, 2), (2, 2), (0, 4), (0, 5)])
    {
        kde.is_missed(column);
        last = kde.fire(x, y);
    }
    assert_has(&last, "<ystart>4</ystart><ystop>5</ystop>");
    assert_has(&last, "You win");
    assert_eq!(kde.ours.lines("Verdict: "), ["unsealed"]);

    // It did not notice, so it thinks that we have the turn.
    assert_has(&kde.run("rematch"), "\"Restart\">7");
    kde.send(3, "");
    assert_has(&kde.run("begin"), "\"Begin\">3");
    assert_eq!(kde.ours.due(), Some(Due::Shot));
}

#[test]
fn a_begin_in_mid_battle_starts_anew_with_whoever_had_the_turn() {
    let mut kde = Kde::fighting(true);
    kde.fire(5, 5);
    kde.send(3, "");
    assert_has(&kde.ours.said, "has restarted");
    let view = kde.ours.player.session.view();
    assert_eq!((view.phase(), view.battle.opener()), (Phase::Deployment, Seat::One));
    assert_has(&kde.ours.player.run("history"), "abandoned");
}

#[test]
fn all_that_kde_sends_is_checked() {
    let sunk = "<fieldx>0</fieldx><fieldy>7</fieldy><fieldstate>1</fieldstate><death>true</death>";
    for (kind, fields, cause) in [
        (4, "<fieldx>1</fieldx><fieldy>1</fieldy>", "out of turn"),
        (
            5,
            "<fieldx>10</fieldx><fieldy>7</fieldy><fieldstate>1</fieldstate>",
            "no part of the protocol",
        ),
        (
            5,
            &format!("{sunk}<xstart>0</xstart><xstop>3</xstop><ystart>7</ystart><ystop>7</ystop>"),
            "no fleet could",
        ),
        (8, &"x".repeat(20_000), "over the limit"),
    ] {
        let mut kde = Kde::fighting(true);
        kde.fire(5, 5);
        kde.run("h1");
        kde.send(kind, fields);
        assert_has(&kde.ours.said, cause);
        assert_eq!(kde.ours.due(), None);
    }
}

#[test]
fn rules_that_kde_cannot_play_are_refused_with_the_reason() {
    let mut side = Side::new("Ann", &Ether::default());
    for (rules, cause) in [
        ("9 fleet/4-3-2-1 alternate", "10 × 10"),
        ("10 classic alternate", "only the fleet"),
        ("10 russian", "alternate turns"),
        ("10 russian alternate islands", "the rule \"islands\""),
        ("10 russian alternate arsenal", "the rule \"arsenal\""),
        ("10 russian alternate toss", "the rule \"toss\""),
    ] {
        side.run(&format!("init {rules}"));
        side.player.is_refused("host kde", cause);
    }
}

#[test]
fn two_copies_of_this_game_can_speak_it_too() {
    let ether = Ether::default();
    let mut pair = Pair { sides: ["Ann", "Bo"].map(|name| Side::new(name, &ether)), ether };
    pair.run(HOST, "init 10 russian alternate apart; host kde 4000");
    pair.join();
    pair.settle();
    for _ in 0..2 {
        pair.both("quickStart");
        pair.play_out();
        assert!(
            pair.sides.iter().all(|side| side
                .player
                .session
                .view()
                .fleet(Seat::Two)
                .unwrap()
                .layout()
                .is_ok())
        );
        pair.both("rematch");
    }
    assert_eq!(pair.sides[HOST].lines("You fire at "), pair.sides[GUEST].lines("Enemy fires at "));
    assert_eq!(pair.sides[GUEST].lines("Verdict: "), ["unsealed"; 2]);
}
