//! Several network games that wait at once.

use battleship::core::Seat;
use battleship::session::{Due, Turn};

use super::ether::Ether;
use super::{DEPLOY, GUEST, HOST, Pair, Side};
use crate::support::{Player, Viewed as _, assert_has};

const FRIENDS: [&str; 3] = ["Bo", "Cy", "Di"];

/// Ann, and her friends.
struct Circle {
    ether: Ether,
    ann: Side,
    friends: [Side; 3],
}

impl Circle {
    /// Ann has a battle with each friend, in which they are to fire, and is playing alone.
    fn new() -> Self {
        let ether = Ether::default();
        let (ann, friends) =
            (Side::new("Ann", &ether), FRIENDS.map(|name| Side::new(name, &ether)));
        let mut circle = Self { ether, ann, friends };
        for friend in 0..FRIENDS.len() {
            circle.ann_runs("init 6 alternate; host");
            let line = format!("join {}", circle.ann.lines("Invitation: ").last().unwrap());
            circle.friend_runs(friend, &line);
            circle.friend_runs(friend, DEPLOY);
            circle.ann_runs(DEPLOY);
            circle.ann_runs("f6; pause");
        }
        circle.ann_runs("quickStart");
        circle
    }

    fn settle(&mut self) {
        loop {
            self.friends.iter_mut().chain([&mut self.ann]).for_each(Side::hear);
            if !self.ether.step() {
                break;
            }
        }
    }

    #[track_caller]
    fn ann_runs(&mut self, script: &str) {
        self.ann.run(script);
        self.settle();
    }

    #[track_caller]
    fn friend_runs(&mut self, friend: usize, script: &str) {
        self.friends[friend].run(script);
        self.settle();
    }

    fn restart_ann(&mut self) {
        self.ann.player.session.leave();
        self.ann.kill(&self.ether);
        self.settle();
    }

    fn turns(&self) -> Vec<Turn> {
        self.ann.player.session.games().iter().map(|card| card.turn).collect()
    }
}

const OWN_TURN: Turn = Turn::Fire(Seat::One);

#[test]
fn every_waiting_game_connects_at_the_start_answers_from_behind_and_calls_the_player() {
    let mut circle = Circle::new();
    circle.restart_ann();
    assert!(circle.ann.player.session.link().is_none(), "the game on view is the one played last");
    assert_eq!(circle.turns(), [Turn::OtherSide, Turn::OtherSide, Turn::OtherSide, OWN_TURN]);
    for (friend, name) in FRIENDS.into_iter().enumerate() {
        circle.friend_runs(friend, "a1");
        assert_eq!(circle.friends[friend].lines("You fire at "), ["a1: hit."]);
        assert_has(&circle.ann.said, &format!("Your turn against {name}"));
    }
    assert_eq!(circle.turns(), [OWN_TURN; 4]);
    circle.ann_runs("resume 2; c1");
    assert_eq!(circle.friends.each_ref().map(|it| it.lines("Enemy fires at ").len()), [1, 2, 1]);
}

#[test]
fn a_rematch_offer_waits_like_a_move() {
    let mut circle = Circle::new();
    circle.friend_runs(1, "surrender; rematch");
    circle.restart_ann();
    assert_eq!(circle.turns()[1], Turn::Rematch);
    assert_has(&circle.ann.player.run("games"), "vs Cy · Network game · Rematch?");
    circle.ann_runs("resume; accept");
    assert_eq!(circle.friends[1].due(), Some(Due::Deployment));
    assert_eq!(circle.ann.player.session.view().wins(), [1, 0].into());
}

#[test]
fn a_result_that_came_out_of_sight_waits_through_a_restart() {
    let mut circle = Circle::new();
    circle.friend_runs(1, "surrender");
    circle.restart_ann();
    assert_has(&circle.ann.player.run("games"), "vs Cy · Network game · You won");
    circle.ann_runs("resume 2");
    assert_eq!(circle.ann.player.session.view().battle.winner(), Some(Seat::One));
}

#[test]
fn a_friends_rules_do_not_become_the_quick_battles() {
    let mut pair = Pair::hosting("6 alternate");
    pair.sides[GUEST].run("init 8 salvo");
    let own = pair.sides[GUEST].player.session.view().rules();
    pair.join();
    pair.settle();
    pair.sides[GUEST].run("pause");
    assert_eq!(pair.sides[GUEST].player.session.view().rules(), own);
}

#[test]
fn a_game_that_another_copy_lets_go_is_connected() {
    let (folder, ether) = (tempfile::tempdir().unwrap(), Ether::default());
    let open = || {
        let mut player = Player::at(folder.path());
        player.session.use_network(Box::new(ether.clone()));
        player
    };
    let mut first = open();
    first.run("host");
    let mut second = open().session;
    second.checkpoint(true);
    assert!(second.awaits_other_copy() && second.games()[0].link.is_none());
    drop(first);
    second.checkpoint(true);
    assert!(!second.awaits_other_copy() && second.games()[0].link.is_some());
}

#[test]
fn discarding_a_waiting_game_is_leaving_it() {
    let mut circle = Circle::new();
    let on_view = circle.ann.player.session.view().id;
    circle.ann_runs("discard 2");
    assert_eq!(circle.friends.each_ref().map(|it| it.lines("You win").len()), [0, 1, 0]);
    assert_eq!(circle.friends[1].lines("Verdict: "), ["verified"]);
    assert_eq!((circle.turns().len(), circle.ann.player.session.view().id), (3, on_view));
    assert_has(&circle.ann.player.run("stats all"), "Head to head with Cy: 0 won, 1 lost");
}

#[test]
fn chat_goes_to_no_friend_by_guess() {
    let mut circle = Circle::new();
    circle.ann.player.is_refused("say hello", "several network games");
    circle.ann_runs("resume 3; say hello");
    assert_eq!(circle.friends.each_ref().map(|it| it.lines("Chat from ").len()), [0, 0, 1]);
}

#[test]
fn mute_hides_one_games_chat_through_a_restart() {
    let mut circle = Circle::new();
    circle.ann_runs("resume 1; mute; resume 4");
    circle.restart_ann();
    (0..2).for_each(|friend| circle.friend_runs(friend, "say psst"));
    circle.ann_runs("resume 1");
    assert!(circle.ann.player.session.log().lines().all(|line| !line.text.contains("psst")));
    circle.ann_runs("mute off");
    circle.friend_runs(0, "say again");
    assert_eq!(circle.ann.lines("Chat from "), ["Cy: psst", "Bo: again"]);
}

#[test]
fn invitations_that_are_set_aside_all_stand() {
    let ether = Ether::default();
    let (ann, friends) = (Side::new("Ann", &ether), FRIENDS.map(|name| Side::new(name, &ether)));
    let mut circle = Circle { ether, ann, friends };
    for size in 6..9 {
        circle.ann_runs(&format!("init {size}; host"));
        assert!(circle.ann.player.session.battle().is_none(), "a lobby has no battle");
        circle.ann.run("pause");
    }
    let invitations: Vec<String> =
        circle.ann.lines("Invitation: ").into_iter().map(String::from).collect();
    circle.restart_ann();
    for (friend, invitation) in invitations.iter().enumerate() {
        circle.friend_runs(friend, &format!("join {invitation}"));
    }
    assert_eq!(
        circle.friends.each_ref().map(|it| it.player.session.rules().size().rows()),
        [6, 7, 8]
    );
    assert_eq!(circle.turns(), [Turn::Deploy(Seat::One); 3]);
}

#[test]
fn the_score_with_a_friend_goes_on_in_a_new_game() {
    let mut pair = Pair::fighting();
    pair.run(GUEST, "surrender");
    pair.run(HOST, "leave");
    pair.sides.iter_mut().for_each(|side| side.kill(&pair.ether));
    pair.run(HOST, "host");
    pair.join();
    pair.settle();
    let scores = pair.sides.each_ref().map(|side| side.player.session.view().wins());
    assert_eq!(scores, [[1, 0].into(), [0, 1].into()]);
}

#[test]
fn playing_alone_opens_no_socket() {
    let ether = Ether::default();
    let mut side = Side::new("Ann", &ether);
    side.run("quickStart; pause; daily; a1; games; resume 1; discard 2");
    side.kill(&ether);
    assert!(ether.open_plans().is_empty());
}
