//! The review: a finished game, volley by volley, with the odds as they stood before each.

mod position;
mod verdict;

use egui::{Key, Label, ProgressBar, Rect, ScrollArea, Slider, Ui, vec2};

use super::controls::Control;
use super::input::{scrolled_by_keys, take_key};
use super::playback::stretch;
use super::theme::{self, Palette};
use super::widgets::{self, card, icon_button, region, screen_heading, text};
use super::{Action, Scene, icons};
use crate::core::Game;
use crate::session::describe_rules;

/// Seconds a step, at normal speed.
const AUTOPLAY: f64 = 1.1;

const SIDEBAR: f32 = 290.0;

#[derive(Clone, Copy, Debug)]
pub struct ReviewScreen {
    /// The volley about to be fired. One past the last is the end of the game.
    step: usize,
    /// When autoplay takes its next step.
    autoplay: Option<f64>,
}

impl ReviewScreen {
    pub const fn new(from_the_end: bool) -> Self {
        Self { step: if from_the_end { usize::MAX } else { 0 }, autoplay: None }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, has_keys: bool) {
        let Some((study, game)) =
            scene.session.study().and_then(|study| Some((study, study.record.game()?)))
        else {
            return scene.actions.push(Action::LeaveScreen);
        };
        let record = &study.record;
        let is_leaving = screen_heading(ui, "Review", |ui| {
            widgets::at_right(ui, |ui| {
                scene.offer(ui, Control::Export, widgets::button("Export"));
                let title = crate::core::wording::capitalised(&study.title);
                let about = format!(
                    "{title}: {}, vs {}. {}.",
                    record.ending().word(),
                    record.opponent,
                    describe_rules(record.rules())
                );
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    ui.add(
                        Label::new(text(about, theme::regular(14.0), Palette::of(ui).muted))
                            .truncate(),
                    );
                });
            });
        });
        scene.actions.extend(is_leaving.then_some(Action::LeaveScreen));
        if has_keys && ui.is_enabled() {
            self.read_keys(ui);
        }
        self.advance(ui, scene, game);

        let room = ui.available_rect_before_wrap();
        if room.width() >= room.height().max(740.0) && room.height() >= 380.0 {
            let (main, sidebar) =
                room.split_left_right_at_x(room.right() - SIDEBAR.min(room.width() * 0.33));
            self.show_game(
                &mut region(ui, "game", main.with_max_x(main.right() - 14.0)),
                scene,
                game,
                main.height(),
            );
            card(ui).show(&mut region(ui, "verdict", sidebar), |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    scrolled_by_keys(ui, |ui| {
                        verdict::show(ui, study, game, &mut self.step);
                    });
                });
            });
        } else {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                scrolled_by_keys(ui, |ui| {
                    self.show_game(ui, scene, game, room.height() - 6.0);
                    card(ui).show(ui, |ui| verdict::show(ui, study, game, &mut self.step));
                });
            });
        }
    }

    fn read_keys(&mut self, ui: &Ui) {
        // A focused slider has a use of its own for these keys.
        if ui
            .memory(|memory| memory.focused())
            .is_some_and(|id| id != super::command_box::CommandBox::id())
        {
            return;
        }
        let (back, on) = (self.step.saturating_sub(1), self.step.saturating_add(1));
        for (key, step) in
            [(Key::ArrowLeft, back), (Key::ArrowRight, on), (Key::Home, 0), (Key::End, usize::MAX)]
        {
            if take_key(ui, key) {
                (self.step, self.autoplay) = (step, None);
            }
        }
    }

    fn advance(&mut self, ui: &Ui, scene: &Scene<'_>, game: &Game) {
        if self.autoplay.is_some_and(|due| due <= scene.now) {
            self.step = self.step.saturating_add(1);
            self.autoplay =
                Some(scene.now + AUTOPLAY * stretch(scene.session.settings().speed).max(0.3));
        }
        self.step = self.step.min(game.volleys_fired());
        self.autoplay = self.autoplay.filter(|_| self.step < game.volleys_fired());
        if let Some(due) = self.autoplay {
            ui.ctx().request_repaint_after_secs((due - scene.now) as f32);
        }
    }

    /// The slider, the grids and the grade, in `height`.
    fn show_game(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, game: &Game, height: f32) {
        let Some(study) = scene.session.study() else { return };
        let top = ui.cursor().top();
        ui.horizontal(|ui| self.show_transport(ui, scene, game));
        let progress = study.review().map_or(0.0, |review| review.progress());
        if progress < 1.0 {
            let rect = Rect::from_min_size(
                ui.cursor().min - vec2(0.0, 4.0),
                vec2(ui.available_width(), 3.0),
            );
            region(ui, "progress", rect).add(ProgressBar::new(progress).desired_height(3.0));
        }
        position::show(ui, scene, study, game, self.step, height - (ui.cursor().top() - top));
    }

    fn show_transport(&mut self, ui: &mut Ui, scene: &Scene<'_>, game: &Game) {
        let (before, last) = (self.step, game.volleys_fired());
        ui.spacing_mut().item_spacing.x = 4.0;
        if icon_button(ui, "Previous shot", |painter, at, ink| {
            icons::chevron(painter, at, ink, -1.0)
        })
        .clicked()
        {
            self.step = self.step.saturating_sub(1);
        }
        if self.autoplay.is_some() {
            self.autoplay.take_if(|_| icon_button(ui, "Pause", icons::pause).clicked());
        } else if icon_button(ui, "Play", icons::play).clicked() {
            self.autoplay = Some(scene.now + if self.step == last { AUTOPLAY } else { 0.0 });
            self.step %= last.max(1);
            return ui.ctx().request_repaint();
        }
        if icon_button(ui, "Next shot", |painter, at, ink| icons::chevron(painter, at, ink, 1.0))
            .clicked()
        {
            self.step = (self.step + 1).min(last);
        }
        ui.add_space(6.0);
        ui.spacing_mut().slider_width = ui.available_width() - 4.0;
        let slider = ui.add(Slider::new(&mut self.step, 0..=last).step_by(1.0).show_value(false));
        slider.widget_info(|| egui::WidgetInfo::slider(true, self.step as f64, "Shot"));
        if self.step != before {
            self.autoplay = None;
        }
    }
}
