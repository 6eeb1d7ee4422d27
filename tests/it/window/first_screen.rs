//! What the first screen offers a newcomer, and two people who have played.

use battleship::core::ai::Opponent;
use battleship::core::{Avatar, BySeat, Phase, Preset};
use egui::vec2;

use super::Window;
use crate::support::Player;

fn opened(player: Player) -> Window {
    let mut window = Window::as_it_opens(player, vec2(1200.0, 820.0), 1.0);
    window.finish_work();
    window
}

#[test]
fn a_newcomer_is_one_press_from_the_board_game_against_the_lieutenant() {
    let mut window = opened(Player::new(1));
    window.press("Quick battle");
    let view = window.view();
    assert_eq!(
        (view.rules(), view.rival().computer()),
        (Preset::BoardGame.rules(), Some(Opponent::Lieutenant))
    );
    assert!(window.shows("Deploy your fleet") && !window.has_logged_an_error());
}

#[test]
fn a_typed_start_and_someone_who_has_played_get_the_released_game() {
    let mut typed = opened(Player::new(1));
    typed.enter("quickStart");
    let mut player = Player::new(1);
    player.run("quickStart; surrender");
    player = player.restarted();
    let mut veteran = opened(player);
    veteran.press("Quick battle");
    for view in [typed.view(), veteran.view()] {
        assert_eq!(
            (view.rules(), view.rival().computer()),
            (Preset::Original.rules(), Some(Opponent::Captain))
        );
    }
}

#[test]
fn a_name_and_an_avatar_are_offered() {
    let mut window = opened(Player::new(1));
    window.press("Add your name, Cadet");
    window.enter("Ann");
    window.press("Walrus");
    window.press("Close");
    let session = window.session();
    assert!(window.shows("Ann, Cadet") && session.players().len() == 1);
    assert_eq!(session.preferences().avatar(session.player()), Avatar::Walrus);
}

#[test]
fn a_new_name_keeps_the_avatar() {
    let mut player = Player::new(1);
    for (choice, renaming) in [("player", "rename Ann Marie"), ("player Bob", "rename Rob Roy")] {
        player.run(choice);
        let avatar = player.session.avatar();
        player.run(renaming);
        player = player.restarted();
        assert_eq!(player.session.avatar(), avatar);
    }
}

#[test]
fn the_players_dialog_says_why_nobody_else_can_be_chosen() {
    let mut player = Player::new(1);
    player.run("versus Sam; quickStart");
    let mut window = opened(player);
    window.enter("player");
    assert!(window.paints("The player cannot change while two people have fleets hidden"));
}

#[test]
fn two_people_go_on_with_their_score_from_the_first_screen_after_a_restart() {
    let mut player = Player::new(1);
    player.run("init 6; versus Sam; quickStart; quickStart; surrender");
    player = player.restarted();
    let mut window = opened(player);
    window.press("Rematch Sam, 0–1");
    assert_eq!(
        (window.view().phase(), window.view().wins()),
        (Phase::Deployment, BySeat { one: 0, two: 1 })
    );
    assert!(window.shows("Lift the curtain"));
}

#[test]
fn the_menus_are_short() {
    let mut window = opened(Player::new(1));
    for menu in ["Game", "View"] {
        let before = window.buttons();
        window.press(menu);
        assert!((1..=8).contains(&(window.buttons() - before)), "{menu}");
        window.keys(&[egui::Key::Escape]);
    }
}

impl Window {
    fn buttons(&self) -> usize {
        egui_kittest::kittest::Queryable::query_all_by_role(&self.harness, egui::Role::Button)
            .count()
    }
}
