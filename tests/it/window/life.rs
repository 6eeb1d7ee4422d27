//! The moving sea: when it runs, when it rests, and what it may not show.

use std::time::Duration;

use battleship::gui::App;
use egui::{Event, ViewportId, pos2, vec2};

use super::{FRAME, Window};
use crate::support::Player;

impl Window {
    /// Until the frame that it asks for next.
    fn pause(&self) -> Duration {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    }

    /// Every shape as it was painted, so that a change inside a mesh counts.
    fn shapes(&self) -> Vec<egui::Shape> {
        self.harness.output().shapes.iter().map(|it| it.shape.clone()).collect()
    }

    fn is_moving(&mut self) -> bool {
        let before = self.shapes();
        self.wait(0.2);
        self.shapes() != before
    }

    fn sea_volume(&self) -> f32 {
        *self.ear.sea.lock().unwrap()
    }
}

#[test]
fn the_sea_moves_at_30_frames_a_second_and_rests_15_seconds_after_the_last_input() {
    let mut window = Window::after("quickStart; a1; b2");
    window.hover(pos2(5.0, 300.0));
    window.wait(12.0);
    assert!(window.is_moving() && window.sea_volume() > 0.0);
    assert!(
        (FRAME * 0.99..FRAME * 1.5).contains(&window.pause().as_secs_f32()),
        "{:?}",
        window.pause()
    );
    window.wait(3.0);
    assert!(!window.is_moving() && window.sea_volume() == 0.0);
    assert!(window.pause().as_secs() > 30, "{:?}", window.pause());
    window.hover(pos2(5.0, 310.0));
    assert!(window.is_moving());
}

#[test]
fn it_rests_at_once_behind_another_window_and_with_reduced_motion() {
    let mut window = Window::after("quickStart");
    window.wait(1.0);
    window.harness.input_mut().viewports.get_mut(&ViewportId::ROOT).unwrap().focused = Some(false);
    window.harness.event(Event::WindowFocused(false));
    window.breathe();
    assert!(!window.is_moving() && window.sea_volume() == 0.0);

    let mut window = Window::after("set motion reduced; quickStart");
    window.wait(1.0);
    assert!(!window.is_moving() && window.pause().as_secs() > 30);
}

#[test]
fn the_sea_has_a_volume_of_its_own_and_is_muted_with_the_rest() {
    let volume = |settings| Window::after(&format!("{settings}; quickStart")).sea_volume();
    assert!(volume("set sea 100") > volume("set sea 30") && volume("set sea 30") > 0.0);
    assert_eq!([volume("set sea 0"), volume("set sound off")], [0.0; 2]);
}

#[test]
fn the_water_moves_in_the_same_way_whatever_it_hides() {
    let [mut one, mut two] = [1, 2].map(|seed| {
        let mut player = Player::new(seed);
        player.run("set remarks off; init 6; put carrier a1 h; put destroyer b1 h; put cruiser c1 h; begin; stats");
        Window::of(player, vec2(1200.0, 820.0), 1.0)
    });
    assert_ne!(one.game(), two.game());
    let meshes = |window: &Window| {
        window
            .shapes()
            .into_iter()
            .filter(|it| matches!(it, egui::Shape::Mesh(_)))
            .collect::<Vec<_>>()
    };
    for _ in 0..5 {
        assert!(one.is_moving() && two.is_moving());
        assert!(!meshes(&one).is_empty() && meshes(&one) == meshes(&two));
    }
}

#[test]
fn the_frame_after_a_rehearsal_delivers_every_texture_that_it_draws() {
    for script in ["home", "quickStart; a1"] {
        let (mut player, ctx) = (Player::new(1), egui::Context::default());
        player.run(script);
        let mut app = App::new(&ctx, player.session, Box::new(super::Ear::default()));
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, vec2(1200.0, 820.0));
        let input = egui::RawInput { screen_rect: Some(screen), ..Default::default() };
        app.rehearse(&ctx, input.clone());
        let prepared = ctx.tex_manager().read().num_allocated();

        let frame = &mut eframe::Frame::_new_kittest();
        let mut output = ctx.run_ui(input, |ui| eframe::App::ui(&mut app, ui, frame));
        assert!(prepared > 1 && ctx.tex_manager().read().num_allocated() == prepared, "{script}");
        for shape in ctx.tessellate(output.shapes, output.pixels_per_point) {
            let egui::epaint::Primitive::Mesh(mesh) = shape.primitive else { continue };
            assert!(output.textures_delta.set[&mesh.texture_id][0].is_whole(), "{script}");
        }
        output.textures_delta.clear();
    }
}
