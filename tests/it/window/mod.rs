//! The window, driven as a player would drive it, with no display and no sound device.

mod access;
mod answers;
mod arsenal;
mod battle;
mod browser_taps;
mod campaign;
mod chat;
mod clipboard;
mod coach;
mod command_line;
mod debrief;
mod deployment;
mod faces;
mod figures;
mod first_screen;
mod forms;
mod friend;
mod games;
mod home;
mod languages;
mod lettering;
mod life;
mod made_up;
mod monkey;
mod network;
mod new_game;
mod one_screen;
mod presses;
mod puzzle;
mod reading;
mod right_to_left;
mod screens;
mod small;
mod switching;
mod typing;
mod voyage;

use std::sync::{Arc, LazyLock, Mutex};

use battleship::core::notation::{short_ship, spaced};
use battleship::core::{Cell, Seat, SeatView};
use battleship::gui::App;
use battleship::platform::{Clip, Sound, Speaker, SystemFonts};
use battleship::session::Session;
use battleship::store::Tone;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use crate::support::Viewed as _;
use crate::support::{Peeked, Player, Spy};

const FRAME: f32 = 1.0 / 30.0;

#[derive(Clone, Default)]
struct Ear {
    clips: Arc<Mutex<Vec<Clip>>>,
    sea: Arc<Mutex<f32>>,
}

impl Speaker for Ear {
    fn play(&mut self, clip: Clip) {
        self.clips.lock().unwrap().push(clip);
    }

    fn set_sea(&mut self, volume: f32) {
        *self.sea.lock().unwrap() = volume;
    }
}

/// A real window keeps its pixels when it is zoomed. The harness would keep its points, and grow.
struct FixedPixels;

impl egui::Plugin for FixedPixels {
    fn debug_name(&self) -> &'static str {
        "fixed pixels"
    }

    fn input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        input.screen_rect = input.screen_rect.map(|rect| rect / ctx.zoom_factor());
    }
}

struct Window {
    harness: Harness<'static, App>,
    ear: Ear,
    spy: Arc<Spy>,
}

impl Window {
    /// Opens on the game that `script` leaves.
    fn after(script: &str) -> Self {
        let mut player = Player::new(1);
        player.run(script);
        Self::of(player, vec2(1200.0, 820.0), 1.0)
    }

    /// On the game, past the first screen.
    fn of(mut player: Player, size: Vec2, scale: f32) -> Self {
        // Quick battle would give a newcomer other rules than the script was played on.
        if player.session.is_newcomer() {
            player.session.preferences_mut().remember("opponent", "captain".to_owned());
        }
        let mut window = Self::as_it_opens(player, size, scale);
        if window.shows("Quick battle") {
            window.press("Quick battle");
        }
        window
    }

    fn as_it_opens(player: Player, size: Vec2, scale: f32) -> Self {
        let (ear, spy) = (Ear::default(), player.spy);
        let builder =
            Harness::builder().with_size(size).with_pixels_per_point(scale).with_step_dt(FRAME);
        let harness = builder.build_eframe(|cc| {
            cc.egui_ctx.add_plugin(FixedPixels);
            App::new(&cc.egui_ctx, player.session, Box::new(ear.clone()))
        });
        let mut window = Self { harness, ear, spy };
        window.wait(0.2);
        window
    }

    /// As the desktop does. Without this, only the game's own fonts are there.
    fn use_system_fonts(&mut self) {
        static FONTS: LazyLock<Arc<SystemFonts>> = LazyLock::new(Arc::default);
        self.harness.ctx.add_font_provider(Arc::<SystemFonts>::clone(&FONTS));
        self.breathe();
    }

    fn session(&self) -> &Session {
        self.harness.state().session()
    }

    fn view(&self) -> SeatView {
        self.session().view()
    }

    fn game(&self) -> Peeked {
        self.spy.peek(self.view())
    }

    fn shots(&self) -> Vec<String> {
        self.view()
            .battle
            .seen_by(Seat::One)
            .shots()
            .iter()
            .map(|shot| shot.cell.to_string())
            .collect()
    }

    fn fleet(&self) -> String {
        spaced(self.view().own_fleet.unwrap().ships().into_iter().map(short_ship))
    }

    fn log(&self) -> String {
        self.harness
            .state()
            .session()
            .log()
            .lines()
            .map(|line| format!("{}\n", line.text))
            .collect()
    }

    fn has_logged_an_error(&self) -> bool {
        self.harness.state().session().log().lines().any(|line| line.tone == Tone::Error)
    }

    fn heard(&self) -> Vec<Sound> {
        self.ear.clips.lock().unwrap().drain(..).map(|clip| clip.sound).collect()
    }

    fn wait(&mut self, seconds: f32) {
        self.harness.run_steps((seconds / FRAME).ceil() as usize);
    }

    /// Long enough for what was done to be drawn.
    fn breathe(&mut self) {
        self.harness.run_steps(3);
    }

    fn finish_work(&mut self) {
        while self.harness.state().session().is_working() {
            self.harness.state().session().queue().run_all();
            self.harness.step();
        }
        self.breathe();
    }

    /// All that a screen reader could say.
    fn tree(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    /// Where everything was painted.
    fn picture(&self) -> Vec<Rect> {
        let shapes = self.harness.output().shapes.iter();
        shapes.map(|it| it.shape.visual_bounding_rect()).filter(|rect| rect.is_finite()).collect()
    }

    fn shows(&self, words: &str) -> bool {
        self.tree().iter().any(|name| name.contains(words))
    }

    /// Every text that was painted, with what it was clipped to.
    fn texts(&self) -> Vec<(egui::epaint::TextShape, Rect)> {
        let shapes = self.harness.output().shapes.iter();
        let texts = shapes.filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => Some((text.clone(), clipped.clip_rect)),
            _ => None,
        });
        texts.collect()
    }

    /// Whether `words` were painted, which covers text that has no node.
    fn paints(&self, words: &str) -> bool {
        let is_text = |shape: &egui::Shape| matches!(shape, egui::Shape::Text(text) if text.galley.text().contains(words));
        self.harness.output().shapes.iter().any(|clipped| is_text(&clipped.shape))
    }

    #[track_caller]
    fn rect(&self, label: &str) -> Rect {
        self.harness.get_all_by_label(label).next().unwrap().rect()
    }

    /// Such as "Your A1" or "Enemy J10".
    #[track_caller]
    fn cell(&self, name: &str) -> Rect {
        self.harness.get_by_label_contains(&format!("{name},")).rect()
    }

    fn enemy(&self, cell: Cell) -> Pos2 {
        self.cell(&format!("Enemy {}", cell.to_string().to_uppercase())).center()
    }

    /// The first cell of a ship in the dock.
    fn docked(&self, kind: &str) -> Pos2 {
        self.rect(&format!("Dock, {kind}")).left_center() + vec2(6.0, 0.0)
    }

    fn hover(&mut self, at: Pos2) {
        self.harness.hover_at(at);
        self.breathe();
    }

    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.harness.event(Event::PointerMoved(pos));
        self.harness.event(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.harness.step();
    }

    fn hold(&mut self, from: Pos2, over: Pos2) {
        self.button(from, PointerButton::Primary, true);
        self.hover(over);
    }

    fn release(&mut self, at: Pos2) {
        self.button(at, PointerButton::Primary, false);
        self.breathe();
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.hold(from, to);
        self.release(to);
    }

    fn click(&mut self, at: Pos2) {
        self.button(at, PointerButton::Primary, true);
        self.release(at);
    }

    fn right_click(&mut self, at: Pos2) {
        [true, false]
            .into_iter()
            .for_each(|pressed| self.button(at, PointerButton::Secondary, pressed));
        self.breathe();
    }

    /// Clicks the button with this name, behind More if need be, too long after any other click to be a double one.
    #[track_caller]
    fn press(&mut self, label: &str) {
        if self.harness.query_all_by_label(label).next().is_none() && label != "More" {
            self.press("More");
        }
        self.wait(0.55);
        let mut named = self.harness.get_all_by_label(label);
        let button =
            named.find(|node| node.accesskit_node().role() != egui::Role::Label).unwrap().rect();
        drop(named);
        self.click(button.center());
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.key_with(Modifiers::NONE, key));
    }

    fn key_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.breathe();
    }

    /// To whatever has the keyboard.
    fn write(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.harness.step();
    }

    fn enter(&mut self, line: &str) {
        self.write(line);
        self.keys(&[Key::Enter]);
    }

    /// What a screen reader speaks when it changes.
    fn announcement(&self) -> String {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let live = nodes.filter(|node| node.data().live().is_some());
        live.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    fn typed(&self) -> String {
        self.harness.get_by_label("Command").value().unwrap_or_default()
    }

    fn focused(&self) -> String {
        let focus = self.harness.root().children_recursive().find(|node| node.is_focused());
        focus.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }
}
