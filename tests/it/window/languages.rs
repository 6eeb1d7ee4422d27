//! Every screen in every language, with no text cut. The harness itself fails on a missing glyph.
//!
//! A scene is played in a made-up language that is 40% longer and shows up any English. It then
//! changes to each translation, or only to the one that `ONLY_LANGUAGE` names.

use std::collections::BTreeSet;

use battleship::core::Phase;
use battleship::core::notation::spaced;
use battleship::core::voyage::Awaited::{self, Hunt, Over, Take};
use battleship::language::{Language, Side, Tag, Text, chosen};
use battleship::store::Tone;
use battleship::view::Control::{self, *};
use egui::{Key, Role, Vec2, vec2};
use egui_kittest::kittest::Queryable as _;

use super::friend::Friend;
use super::made_up::{Untranslatable, made_up_language, stretched};
use super::{Window, small};
use crate::practice::stray;
use crate::support::{Player, empty_enemy_cells, unhit_enemy_cells};
use Step::*;

const SIZES: [Vec2; 2] = [vec2(450.0, 480.0), vec2(1280.0, 800.0)];

#[derive(Clone, Copy)]
enum Step {
    /// As the first step: a lost game with mistakes in it.
    Stray,
    /// Commands, with `; ` between them.
    Type(&'static str),
    /// By its shortcut, its button or a menu.
    Use(Control),
    /// The button whose label is the message with this id.
    Press(&'static str),
    /// The cross on the last card of a game.
    Discard,
    /// Opens a menu of the top bar, counted from the left.
    Menu(usize),
    Keys(&'static [Key]),
    /// Fires at ships until the game is over.
    Win,
    /// Marks the puzzle's ships.
    Solve,
    /// Sails without a miss until the voyage awaits this at the stop of this number, or is over.
    Sail(Awaited, usize),
    /// A friend hosts, and the player joins.
    JoinFriend,
    /// Commands that the friend types.
    FriendTypes(&'static str),
}

macro_rules! scenes {
    ($($name:ident: $($step:expr),*;)+) => {$(
        #[test]
        fn $name() {
            let faults = SIZES.map(|size| faults(size, &[$($step),*]).into_iter().map(move |fault| {
                format!("{} at {} × {}: {fault}\n", stringify!($name), size.x, size.y)
            }));
            let faults: String = faults.into_iter().flatten().collect();
            assert!(faults.is_empty(), "\n{faults}");
        }
    )+};
}

/// A dialog over the calendar is checked apart from the first screen and the game.
const ASIDE: Step = Type("calendar");
const LOST: Step = Type("init 6 alternate; quickStart; a1; a2; f6; f5; surrender");
const FIVE_GAMES: &str = "pause; mission 1; quickStart; a1; pause; init 8 fleet/4-3-2 arsenal \
    islands; versus Bo; pause; daily; a1; pause; host; home";

scenes! {
    home: ;
    home_with_games: LOST, Type("daily; a1; mission 1; home");
    home_with_one_game: Type("quickStart; a1; home");
    home_with_five_games: JoinFriend, Type(FIVE_GAMES);
    games: JoinFriend, Type(FIVE_GAMES), Type("games");
    no_games: Use(Games);
    discard: Type("quickStart; a1; home"), Discard;
    discard_network_game: JoinFriend, Type("home"), Discard;
    home_with_rematch: Type("rename Ann; versus Bo; quickStart; ready; quickStart; surrender; home");
    home_with_hunt_won: Type("daily"), Win, Type("home");
    first_menu: Type("random"), Menu(0);
    second_menu: Type("random"), Menu(1);
    third_menu: Type("random"), Menu(2);

    deployment: Type("init 10 russian; put battleship a1 h");
    deployed: Type("random");
    battle: Type("init 6; quickStart; a1; f6; note c3; hint; odds");
    arsenal: Type("init 10 classic arsenal; quickStart; a1; a3; a5; a7; a9; j2; j4");
    weapon_in_hand: Type("init 10 classic arsenal; quickStart; a1; a3; a5; a7; a9; j2; j4"), Use(Sonar);
    salvo: Type("init 6 salvo; quickStart; shoot a1 b2 c3");
    log_closed: Type("init 10 classic alternate named; quickStart; set log closed; a1");
    more_menu: Type("quickStart"), Press("widget_more");
    arsenal_deployment: Type("init 10 classic arsenal");
    ranging: Type("init 10 classic range named; quickStart; a1; hint");
    large_sea: Type("init 15 fleet/5-4-4-3-3-3-2-2-2-2-1-1-1-1 salvo/3 apart hidden; quickStart");
    oblong_deployment: Type("init 8x14 fleet/5-4-4-3-3-3-2-2-2-2-1-1-1-1");
    handicap: Type("init 6; versus Bo; handicap Bo; quickStart; ready; quickStart; a1");
    mission: Type("mission 1; quickStart; a1");
    hunt: Type("daily");
    curtain: Type("init 6; versus Bo; quickStart");
    one_screen: Type("init 6; versus Bo; quickStart; ready; quickStart; a1");
    practice: LOST, Type("retry 2");
    drill: Stray, Type("drill");
    lobby: Type("host");
    kde_lobby: Type("init 10 russian alternate; host kde 4000");
    network_deployment: JoinFriend, Type("quickStart");
    network_battle: JoinFriend, Type("quickStart"), FriendTypes("quickStart"), FriendTypes("a1");
    chat: JoinFriend, Type("quickStart; say Hello"), FriendTypes("say Hello"), Use(Chat), Use(MuteChat);
    empty_chat: JoinFriend, Use(Chat);

    victory: Type("init 6; quickStart"), Win;
    defeat: LOST;
    mission_result: Type("mission 1; quickStart"), Win;
    hunt_result: Type("daily"), Win;
    one_screen_result: Type("init 6; versus Bo; quickStart; ready; quickStart; surrender");
    practice_result: LOST, Type("retry 2; surrender");
    network_result: JoinFriend, Type("quickStart"), FriendTypes("quickStart"), FriendTypes("surrender; rematch");

    voyage: Type("voyage");
    voyage_harbour: Type("voyage"), Press("sailing_harbour");
    voyage_hunt: Type("voyage; sail 1; d4");
    voyage_hint: Type("voyage; sail 1; hint; odds");
    voyage_menu: Type("voyage; sail 1"), Press("widget_more");
    voyage_reward: Type("voyage"), Sail(Take, 1);
    voyage_late_stop: Type("voyage"), Sail(Awaited::Sail, 7);
    voyage_late_hunt: Type("voyage"), Sail(Hunt, 8);
    voyage_late_reward: Type("voyage"), Sail(Take, 8);
    voyage_review: Type("voyage; sail 1; a1; surrender; review");
    voyage_lost: Type("voyage; sail 1; surrender");
    voyage_won: Type("voyage"), Sail(Over, 9);
    voyage_help: Type("voyage"), Use(Help);
    voyage_seal: Type("voyage; sail 1"), Use(Seal);
    home_with_voyage: Type("voyage; sail 1; home");
    career_voyages: Type("voyage; sail 1; surrender; voyage"), Sail(Over, 9), Use(Career);

    puzzles: Type("puzzles");
    puzzles_with_results: Type("puzzle"), Solve, Type("puzzle daily"), Solve, Type("puzzle 15; puzzles");
    puzzle: Type("puzzle 15 expert");
    puzzle_hint: Type("puzzle 10 easy; hint");
    puzzle_what_if: Type("puzzle 6x6f3,3,2,1:1,1,3,1,3,1,2,1,1,1,1,4,; hint");
    puzzle_check: Type("puzzle lesson 1; mark b1 ship; check");
    puzzle_menu: Type("puzzle 6"), Press("solitaire_more");
    puzzle_paused: Type("puzzle 6"), Press("solitaire_more"), Press("solitaire_pause");
    puzzle_help: Type("puzzle 6"), Use(Help);
    lesson: Type("puzzle lesson 2");
    lesson_step: Type("puzzle"), Press("solitaire_show_me");
    lesson_result: Type("puzzle lesson 3"), Solve;
    puzzle_result: Type("puzzle daily"), Solve;
    hinted_result: Type("puzzle daily; hint"), Solve;
    home_with_puzzle: Type("puzzle daily; hint; home");
    career_puzzles: Type("puzzle 12 hard; hint"), Solve, Type("puzzle daily"), Solve, Use(Career), Press("career_tab_puzzles");

    campaign: Type("campaign");
    briefing: Type("mission 1; quickStart"), Win, Use(NextMission);
    calendar: Type("calendar");
    calendar_under_way: Type("daily; calendar");
    calendar_with_result: Type("daily; surrender; calendar");
    empty_career: Use(Career);
    career: Stray, Type("new; quickStart"), Win, Type("versus Bo; quickStart; ready; quickStart; surrender"), Use(Career);
    history: LOST, Type("new; quickStart; hint; surrender; mission 1; quickStart; surrender; history");
    high_scores: Type("init 6; quickStart"), Win, Use(Career), Press("career_tab_high_scores");
    review: Stray, Type("review"), Keys(&[Key::ArrowRight]);
    review_end: LOST, Type("review"), Keys(&[Key::End]);
    review_moves: LOST, Type("review"), Press("replay_tab_moves");
    salvo_review: Type("init 6 salvo; quickStart; shoot a1 b2 c3; surrender; review");
    one_screen_review: Type("init 6; versus Bo; quickStart; ready; quickStart; a1; surrender; review");

    new_game: ASIDE, Use(NewGame);
    house_rules: Type("init 8 fleet/4-3-2 arsenal islands"), ASIDE, Use(NewGame);
    oblong_rules: Type("init 8x12 classic salvo/3 range"), ASIDE, Use(NewGame);
    handicap_form: Type("versus Bo; handicap Bo"), ASIDE, Use(TwoPlayers);
    kept_rules: Type("init 7 apart; rules save Mine"), ASIDE, Use(NewGame), Press("new_game_house_rules");
    two_players: ASIDE, Use(TwoPlayers);
    host: ASIDE, Use(Host);
    host_for_kde: ASIDE, Use(Host), Press("new_game_kde");
    join: ASIDE, Use(Join);
    no_patterns: Type("random"), Use(Patterns);
    patterns: Type("random; pattern save Corners; init 6"), Use(Patterns), Press("picker_delete");
    players: Type("player Bo"), ASIDE, Use(Players);
    settings: ASIDE, Use(Settings);
    statistics: Type("init 6; quickStart; a1; stats");
    seal: Type("quickStart"), Use(Seal);
    opened_seal: LOST, Use(Seal);
    help: Type("init 10 classic arsenal"), ASIDE, Use(Help);
    help_on_ranges: Type("init 10 classic salvo range named islands"), ASIDE, Use(Help);
    help_on_commands: ASIDE, Use(Help), Press("guide_tab_commands");
    help_on_keys: ASIDE, Use(Help), Press("guide_tab_keys");
    surrender: Type("quickStart"), Use(Surrender);
    leave: JoinFriend, Use(Leave);
    clear_history: LOST, Type("history"), Press("career_clear");
}

fn faults(size: Vec2, steps: &[Step]) -> BTreeSet<String> {
    made_up_language().choose();
    Side::Rows.choose();
    let mut player = Player::new(1);
    player.clock.set_today("2027-09-29");
    player.run("set speed instant; set motion reduced");
    if matches!(steps.first(), Some(Stray)) {
        stray(&mut player, 3);
    }
    let mut friend = Friend::of(&mut player);
    let mut window = Window::as_it_opens(player, size, 1.0);
    window.use_system_fonts();
    let mut typed = vec!["set speed instant; set motion reduced".to_owned()];
    for &step in steps {
        match step {
            Type(script) => {
                typed.push(script.to_owned());
                for line in script.split("; ") {
                    window.enter(line);
                    window.finish_work();
                }
            }
            Stray => {}
            Use(control) => window.use_control(control),
            Press(id) => assert!(window.activate(&Text::named(id.to_owned()).unwrap()), "{id}"),
            Discard => {
                let label = stretched("Discard game ");
                window.harness.query_all_by_label_contains(&label).last().unwrap().click();
                window.breathe();
            }
            Menu(place) => window.open_menu(place),
            Keys(keys) => window.keys(keys),
            Win => window.win(),
            Solve => window.solve_puzzle(),
            Sail(awaited, stop) => {
                window.sail_until(|it| it.awaited() == awaited && it.visits().len() == stop)
            }
            JoinFriend => {
                let script = "init 6 alternate; host";
                typed.push(script.to_owned());
                friend.run(&mut window, script);
                window.enter(&format!("join {}", friend.invitation()));
                friend.run(&mut window, "wait");
            }
            FriendTypes(script) => friend.run(&mut window, script),
        }
        window.finish_work();
    }
    let is_refused = window.session().log().lines().any(|line| line.tone == Tone::Error);
    assert!(!is_refused, "{}", window.log());
    let exceptions = Untranslatable::new(&window.harness.ctx, &typed);
    window.wait(0.4);
    let mut faults = window.faults(|window| window.untranslated(&exceptions));
    let only = std::env::var("ONLY_LANGUAGE").ok();
    for tag in Tag::all().skip(1).filter(|it| only.as_ref().is_none_or(|only| only == it.code())) {
        window.harness.state_mut().set_system_languages(vec![tag]);
        let found = window.faults(Window::left_behind);
        assert_eq!(chosen(), tag, "a font is missing: run scripts/test");
        faults.extend(found.into_iter().map(|fault| format!("in {}, {fault}", tag.code())));
    }
    faults
}

impl Window {
    /// As a screen reader would, which reaches what is scrolled away. Returns whether there is such a button.
    fn activate(&mut self, label: &str) -> bool {
        let button = self.harness.query_all_by_role_and_label(Role::Button, label).last();
        let is_found = button.inspect(|button| button.click_accesskit()).is_some();
        self.breathe();
        is_found
    }

    fn open_menu(&mut self, place: usize) {
        let buttons = self.harness.query_all_by_role(Role::Button).map(|button| button.rect());
        let mut bar: Vec<_> = buttons.filter(|rect| rect.center().y < 40.0).collect();
        bar.sort_by(|a, b| a.left().total_cmp(&b.left()));
        // A wide window has the game's name before the menus.
        let first = usize::from(self.harness.ctx.content_rect().width() > 800.0);
        self.click(bar[first + place].center());
    }

    fn use_control(&mut self, control: Control) {
        if let Some(keys) = control.shortcut() {
            return self.key_with(keys.modifiers, keys.logical_key);
        }
        let label = control.label();
        let more = Text::named("widget_more".to_owned()).unwrap();
        let is_used = self.activate(&label)
            || (self.activate(&more) && self.activate(&label))
            || (0..3).any(|place| {
                self.open_menu(place);
                let is_found = self.activate(&label);
                if egui::Popup::is_any_open(&self.harness.ctx) {
                    egui::Popup::close_all(&self.harness.ctx);
                    self.breathe();
                }
                is_found
            });
        assert!(is_used, "{control:?} is not on offer");
    }

    fn win(&mut self) {
        while self.view().phase() != Phase::Over {
            let game = self.game();
            let cells = unhit_enemy_cells(&game).into_iter().chain(empty_enemy_cells(&game));
            self.enter(&format!(
                "shoot {}",
                spaced(cells.take(game.volley_size(self.view().seat)))
            ));
        }
    }

    /// Of each page down to the last, and then of the tips. It leaves the first page on view.
    fn faults(&mut self, wrong_words: impl Fn(&Self) -> Vec<String>) -> BTreeSet<String> {
        let (mut faults, mut page, mut pages) = (BTreeSet::new(), Vec::new(), 0);
        while pages < 30 {
            self.harness.run_steps(2);
            let places = self.texts().into_iter().map(|(text, _)| text.pos).collect();
            if std::mem::replace(&mut page, places) == page {
                break;
            }
            faults.extend(self.cut().into_iter().chain(wrong_words(self)));
            self.harness.key_press(Key::PageDown);
            pages += 1;
        }
        for _ in 1..pages {
            self.harness.key_press(Key::PageUp);
        }
        self.harness.ctx.memory_mut(|memory| memory.set_everything_is_visible(true));
        self.harness.run_steps(2);
        faults.extend(wrong_words(self));
        self.harness.ctx.memory_mut(|memory| memory.set_everything_is_visible(false));
        faults
    }
}

/// The card is at its narrowest beside the grids, and a network game has the most buttons on it.
#[test]
fn results_fit_a_middling_window() {
    let won = [JoinFriend, Type("quickStart"), FriendTypes("quickStart"), FriendTypes("surrender")];
    for steps in [&[LOST][..], &won] {
        assert_eq!(faults(vec2(800.0, 600.0), steps), BTreeSet::new());
    }
}

#[test]
fn the_made_up_language_is_longer_and_the_fonts_have_its_letters() {
    assert_eq!(stretched("Fire now!"), "Ƒííŕéé ñóóŵŵ!");
    let window = Window::after("");
    let letters = stretched("abcdefghijklmnopqrstuvwxyz");
    let font = egui::FontId::proportional(14.0);
    assert!(
        window
            .harness
            .ctx
            .fonts_mut(|fonts| fonts.has_glyphs(&font, &(letters.to_uppercase() + &letters)))
    );
}

#[test]
fn english_and_text_with_no_room_are_found() {
    let window = Window::after("quickStart");
    let exceptions = Untranslatable::new(&window.harness.ctx, &[]);
    assert!(window.untranslated(&exceptions).iter().any(|it| it.contains("\"Hint\"")));
    assert_eq!(["b4, miss", "shoot b4"].map(|it| exceptions.english_in(it)), [Some("miss"), None]);

    let long = "Abcdefghij".repeat(12);
    let file =
        format!("calendar_practise = {long}\ncalendar_title = {long}\ncalendar_date = {long}");
    Language::new(Tag::ENGLISH, [file]).choose();
    let mut window = small::at(SIZES[0], "daily; surrender");
    window.enter("calendar");
    let faults = window.cut();
    for kind in ["is elided", "leaves", "runs into"] {
        assert!(faults.iter().any(|it| it.contains(kind)), "{kind}: {faults:?}");
    }
}
