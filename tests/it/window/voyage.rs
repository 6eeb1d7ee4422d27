//! A voyage in the hand: by mouse, by keys, by touch and by screen reader.

use battleship::core::Choice as _;
use battleship::core::voyage::{Aim, Awaited, Store, Voyage};
use battleship::platform::Sound;
use battleship::words::{doctrine_sentence, reward_name, reward_sentence, supply_name};
use egui::{Key, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable as _;

use super::{Window, small};
use crate::support::Player;
use crate::voyage::{code, on_view, peek, sure_deed};

impl Window {
    fn voyage(&self) -> &Voyage {
        on_view(self.session())
    }

    /// Types the deeds of a player who never misses, until the voyage is over or `is_there`.
    pub(super) fn sail_until(&mut self, is_there: impl Fn(&Voyage) -> bool) {
        while let Some(deed) = sure_deed(self.voyage()).filter(|_| !is_there(self.voyage())) {
            self.enter(&deed.to_string());
        }
        self.wait(2.2);
    }

    fn last_aim(&self) -> Aim {
        self.voyage().visit().unwrap().encounter.exchanges().last().unwrap().aim
    }

    /// In a hunt, with some of `store`.
    fn with_store(store: Store) -> Self {
        let has_store = |it: &Voyage| it.pursuit().is_some() && it.stock(store) > 0;
        let player = (0..20).find_map(|number| {
            let mut player = Player::new(1);
            player.run(&format!("voyage {}", code(number)));
            player.sail_until(has_store);
            has_store(player.voyage()).then_some(player)
        });
        Self::of(player.unwrap(), vec2(1200.0, 820.0), 1.0)
    }

    fn press_store(&mut self, store: Store) {
        let supply = self.voyage().supplies().find(|it| it.store == store).unwrap();
        self.press(&supply_name(supply));
    }
}

#[test]
fn the_mouse_goes_from_the_first_screen_through_a_hunt_to_its_reward() {
    let mut window = Window::as_it_opens(Player::new(1), vec2(1200.0, 820.0), 1.0);
    window.press("Voyage");
    assert!(window.shows("Win nine hunts"));
    window.press("Stop 9, Admiral");
    assert!(window.shows(&doctrine_sentence(&window.voyage().chart().legs()[8][0].doctrine)));
    window.press("Choose a stop");
    window.press("Sail here");
    let (ships, water) = peek(window.voyage());
    window.heard();
    window.right_click(window.enemy(water[1]));
    assert_eq!(window.session().notes().water, water[1].into());
    [water[0]; 2].into_iter().for_each(|cell| window.click(window.enemy(cell)));
    assert!(
        window.shows("Hull 23 of 24") && window.paints("−1 hull") && !window.has_logged_an_error()
    );
    assert_eq!(window.heard(), [Sound::Splash]);

    ships.iter().for_each(|&cell| window.click(window.enemy(cell)));
    assert!(window.shows("Enemy grid") && window.heard().contains(&Sound::Sinking));
    window.wait(2.1);
    let rewards = window.voyage().rewards();
    assert!(window.shows("Hunt won") && window.paints(&reward_sentence(&rewards[1])));
    window.press(&format!("Take 2: {}", reward_name(&rewards[1])));
    assert_eq!(window.voyage().visit().unwrap().reward.as_ref(), Some(&rewards[1]));
}

#[test]
fn keys_sail_fire_look_at_the_chart_and_take_a_hint() {
    let mut window = Window::after("voyage");
    window.key_with(Modifiers::COMMAND, Key::Enter);
    window.enter("chart");
    assert!(window.shows("Stop 9, Admiral") && !window.shows("Enemy grid"));
    window.keys(&[Key::Escape, Key::F2]);
    window.finish_work();
    assert!(window.shows("no cell risks less hull"));
    let hinted = window.session().sailing().unwrap().hint().unwrap().deed();
    window.keys(&[Key::F6, Key::Enter]);
    assert_eq!(window.voyage().deeds().last(), Some(&hinted));
    window.keys(&[Key::F4]);
    window.finish_work();
    assert!(
        window.session().coach().odds().is_some()
            && window.session().sailing().unwrap().saved().assisted
    );
}

#[test]
fn a_weapon_is_aimed_on_the_grid_and_a_count_from_its_menu() {
    let mut window = Window::with_store(Store::Torpedo);
    let supply = window.voyage().supplies().find(|it| it.store == Store::Torpedo).unwrap();
    window.double_click(window.rect(&supply_name(supply)).center());
    assert!(window.shows("Runs in from the edge"));
    let cell = window.voyage().pursuit().unwrap().seen().targets().nth(9).unwrap();
    window.hover(window.enemy(cell));
    window.click(window.enemy(cell));
    assert_eq!(window.last_aim().store().map(Store::word), Some("torpedo"));

    let mut window = Window::with_store(Store::Count);
    window.press_store(Store::Count);
    window.press("Count of column 3");
    assert!(matches!(window.last_aim(), Aim::Count(line) if line.to_string() == "3"));
    assert!(window.shows("left in column 3."));
}

#[test]
fn a_finger_and_a_screen_reader_can_do_it_all() {
    let mut window = small::at(small::PHONE, "voyage");
    window.tap(window.rect("The next sea").center());
    assert!(window.shows("Stop 6, Commodore"));
    window.wait(0.6);
    window.tap(window.rect("Sail here").center());
    window.wait(0.6);
    let (ships, _) = peek(window.voyage());
    window.tap(window.enemy(ships[0]));
    for cell in &ships[1..] {
        let name = format!("Enemy {},", cell.to_string().to_uppercase());
        window.harness.get_by_label_contains(&name).click_accesskit();
        window.breathe();
    }
    window.wait(2.1);
    window.harness.get_by_label_contains("Take 1: ").click_accesskit();
    window.breathe();
    assert_eq!((window.voyage().awaited(), window.voyage().hull()), (Awaited::Sail, 24));
}

#[test]
fn the_end_shows_where_the_hull_went_and_leads_to_a_review_and_the_next_danger() {
    let mut window = Window::after("voyage; sail 2");
    window.enter(&peek(window.voyage()).1[0].to_string());
    window.sail_until(|_| false);
    assert!(
        window.shows("Voyage won")
            && window.shows("Misses cost 1,")
            && window.heard().contains(&Sound::Victory)
    );
    window.press("Review of stop 1");
    window.finish_work();
    assert!(window.shows("This hunt cost 1 hull.") && window.shows("Move 1 of"));
    window.keys(&[Key::ArrowRight]);
    assert!(window.shows("Move 2 of 10 ·"));
    window.press("Back");
    window.press("Danger 2");
    assert_eq!((window.voyage().charter().danger, window.voyage().deeds().len()), (2, 0));

    window.press("Danger 1");
    window.harness.get_by_role_and_label(Role::TextInput, "A friend's code").click();
    window.breathe();
    window.enter(&code(5).to_string());
    assert_eq!((window.voyage().charter().code, window.voyage().charter().danger), (code(5), 1));
    window.keys(&[Key::F7]);
    window.finish_work();
    assert!(window.shows("Resolute · danger 1 · won with"));
}

#[test]
fn the_window_rests_in_a_hunt_and_on_the_chart() {
    let mut window = Window::after("set motion reduced; voyage; sail 1");
    for _ in 0..2 {
        window.wait(1.0);
        assert!(!window.harness.ctx.has_requested_repaint());
        window.sail_until(|it| it.awaited() == Awaited::Take);
    }
}
