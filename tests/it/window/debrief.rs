//! The result, the review, a drill and the career: what they say, and that it fits.

use battleship::core::{Phase, Seed};
use battleship::words::Square;
use egui::{Key, Role, Vec2, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use super::Window;
use super::made_up::{Untranslatable, made_up_language};
use super::small::PHONE;
use crate::support::{Player, empty_enemy_cells, settled_mode, unhit_enemy_cells};

const LARGE: Vec2 = vec2(1280.0, 800.0);
const SIZES: [Vec2; 5] = [vec2(450.0, 480.0), PHONE, vec2(844.0, 390.0), vec2(900.0, 620.0), LARGE];
const BATTLE: &str = "init 6; opponent cadet; quickStart";
const SHARED: &str = "init 6; versus Bo; quickStart; quickStart";

fn player() -> Player {
    let mut player = Player::new(1);
    player.clock.set_today("2027-01-04");
    player.run("set speed instant; set motion reduced");
    player
}

/// Begins a game by `script`, misses so often, and then sinks the fleet.
fn result(size: Vec2, script: &str, misses: usize) -> Window {
    let mut player = player();
    player.run(script);
    let mut window = Window::of(player, size, 1.0);
    for move_number in 0.. {
        if window.view().phase() == Phase::Over {
            break;
        }
        let cells = match move_number < misses {
            true => empty_enemy_cells(&window.game()),
            false => unhit_enemy_cells(&window.game()),
        };
        window.enter(&cells[0].to_string());
    }
    window.wait(1.0);
    window
}

/// Someone who has played a little of everything but the network.
fn veteran() -> Player {
    let mut player = player();
    for script in [BATTLE, BATTLE, BATTLE, "mission 1; quickStart", "daily", SHARED] {
        player.run(script);
        (0..2).for_each(|_| drop(player.miss()));
        player.win();
    }
    player.run("voyage; sail 1; surrender");
    player
}

fn showing(player: Player, size: Vec2, line: &str) -> Window {
    let mut window = Window::as_it_opens(player, size, 1.0);
    window.enter(line);
    window.finish_work();
    window.finish_work();
    window
}

#[test]
fn a_result_is_never_blank_and_leads_with_the_reason_that_the_log_and_the_review_give() {
    let mut window = result(LARGE, BATTLE, 2);
    if window.session().is_working() {
        assert!(window.paints("You sank the Cadet's fleet") || window.log().contains("Why: "));
        assert!(window.paints("Working out par") || window.paints("Par is "));
    }
    window.finish_work();
    let log = window.log();
    let reason = log.lines().find_map(|line| line.strip_prefix("Why: ")).unwrap();
    assert_eq!(log.matches("Why: ").count(), 1);
    assert!(window.rect(reason).bottom() < window.rect("Skill, out of 100").top());
    assert!(window.paints("the Admiral's average") && window.paints("than the odds promised"));
    window.press("Review");
    window.finish_work();
    assert!(window.rect(reason).left() > 800.0 && window.shows("YOUR SHIPS, FIRST HIT TO SINKING"));
}

#[test]
fn two_good_shots_and_a_surrender_earn_no_skill_and_no_praise() {
    let mut window =
        Window::after("set speed instant; init 10 classic alternate; quickStart; e5; f6");
    for line in ["surrender", "review"] {
        window.enter(line);
        window.wait(1.0);
        window.finish_work();
        assert!(window.paints("You gave up after 2 shots, too soon"), "{line}");
        assert!(
            ["Skill, out of", "Skill is 100", "mistake"].iter().all(|it| !window.paints(it)),
            "{line}"
        );
    }
}

#[test]
fn only_par_or_better_is_cheered_and_the_shared_squares_have_glyphs() {
    for (misses, is_cheered) in [(15, true), (16, false)] {
        // Par is 32, and the fleet has 17 cells.
        let mut window = result(LARGE, "daily 2026-03-09", misses);
        assert_eq!(settled_mode(window.session()).result.is_cheerful, is_cheered);

        window.finish_work();
        window.enter("share");
        assert!(window.log().contains(Square::Red.sign()) && window.paints("■■■"));
        assert!(Square::ALL.iter().all(|it| !window.paints(&it.sign().to_string())));
        let font = egui::FontId::proportional(13.0);
        assert!(window.harness.ctx.fonts_mut(|fonts| fonts.has_glyphs(&font, "■")));
    }
}

#[test]
fn the_odds_give_figures_to_a_few_cells_only() {
    let mut window = Window::after("init 10 classic; quickStart");
    let figures = |window: &Window| {
        window.texts().iter().filter(|it| it.0.galley.text().parse::<u8>().is_ok()).count()
    };
    let before = figures(&window);
    window.enter("odds");
    window.finish_work();
    assert!((4..=12).contains(&(figures(&window) - before)), "{before}, {}", figures(&window));
}

#[test]
fn the_career_shows_each_mode_and_invites_to_those_not_yet_played() {
    let mut window = showing(veteran(), LARGE, "habits");
    for tile in [
        "Battles: 3 wins. in 3 games",
        "Missions: ",
        "Hunts: 1 finished. 1-day streak",
        "One screen: 1 win. in 1 game",
        "Voyages: 0 wins. in 1 voyage",
        "Network: none yet",
    ] {
        assert!(window.shows(tile), "{tile}: {:?}", window.tree());
    }
    assert!(window.shows("SKILL") && !window.shows("Missions: none yet"));
    window.press("Puzzles: none yet. Solve a puzzle");
    assert!(!window.shows("Overview"));

    let mut player = player();
    player.run("mission 1; quickStart");
    player.win();
    let window = showing(player, LARGE, "habits");
    assert!(window.shows("1 of 15 won") && window.shows("Battles: none yet"));
    assert_eq!(window.harness.query_all_by_role(Role::Figure).count(), 0);
}

/// Answers every position of a drill.
fn drilled(size: Vec2) -> Window {
    let mut window = Window::as_it_opens(player(), size, 1.0);
    for number in 0..5 {
        window.enter("drill");
        let mistake = window.session().drill().unwrap().exercise().mistake.clone();
        window.enter(
            &if number < 4 { mistake.best_cell } else { mistake.fired.shot.cell }.to_string(),
        );
    }
    window.wait(1.0);
    window
}

#[test]
fn a_drill_ends_on_its_score_and_a_way_out() {
    let mut window = drilled(LARGE);
    assert!(window.shows("You scored 4 of 5") && window.shows("Drill again"));
    window.press("End drill");
    assert!(window.session().drill().is_none());
}

const SCREENS: [fn(Vec2) -> Window; 11] = [
    drilled,
    |size| result(size, BATTLE, 3),
    |size| result(size, BATTLE, 26),
    |size| result(size, "daily", 9),
    |size| result(size, "mission 1; quickStart", 2),
    |size| result(size, SHARED, 16),
    |size| showing(veteran(), size, "review 4"),
    |size| showing(veteran(), size, "habits"),
    |size| showing(player(), size, "habits"),
    |size| showing(player(), size, "stats highscore"),
    |size| showing(player(), size, "history"),
];

#[test]
fn each_screen_fits_at_each_size_in_a_longer_language() {
    made_up_language().choose();
    let mut faults = Vec::new();
    for (number, open) in SCREENS.iter().enumerate() {
        let mut window = open(LARGE);
        let typed = ["set speed instant motion reduced", BATTLE].map(String::from);
        let exceptions = Untranslatable::new(&window.harness.ctx, &typed);
        for size in SIZES {
            window.harness.set_size(size);
            window.finish_work();
            let mut found = window.untranslated(&exceptions);
            for key in [Key::PageDown, Key::PageUp].into_iter().flat_map(|key| [key; 4]) {
                found.extend(window.cut());
                window.keys(&[key]);
                window.wait(0.4);
            }
            for button in window.harness.query_all_by_role(Role::Button) {
                if size.min_elem() < 500.0 && button.rect().size().min_elem() < 43.5 {
                    found.push(format!("{:?} is too small", button.accesskit_node().label()));
                }
            }
            faults.extend(found.iter().map(|fault| format!("{number} at {size}: {fault}")));
        }
    }
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn random_input_on_each_screen_breaks_nothing() {
    use Key::*;
    for (seed, open) in (0..).zip(SCREENS) {
        let (mut window, rng) = (open(LARGE), &mut Seed::from_number(seed).stream("debrief", 0));
        for _ in 0..25 {
            let buttons = window.harness.query_all_by_role(Role::Button);
            // The menus and these buttons open the system's file dialog, or quit.
            let places: Vec<_> = (buttons.filter(|it| it.rect().top() > 44.0))
                .filter(|it| !it.accesskit_node().label().unwrap_or_default().contains("port"))
                .map(|it| it.rect().center())
                .collect();
            match (rng.random_range(0..8), places.choose(rng)) {
                (0..3, Some(&at)) if window.harness.ctx.content_rect().contains(at) => {
                    window.click(at)
                }
                (3, _) => {
                    window.enter(["drill", "review", "habits", "c3", "back"].choose(rng).unwrap())
                }
                (4, _) => _ = window.harness.set_size(*SIZES.choose(rng).unwrap()),
                _ => window.keys(&[*[Tab, Escape, ArrowRight, End, PageDown].choose(rng).unwrap()]),
            }
            window.wait(0.1);
        }
        window.harness.set_size(LARGE);
        window.keys(&[Escape, Escape, F7]);
        window.finish_work();
        assert!(window.picture().len() > 20, "{seed}");
    }
}
