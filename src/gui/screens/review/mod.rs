//! The review: a finished game, volley by volley, with the odds as they stood before each.

mod position;
mod verdict;

use egui::{Key, Label, ProgressBar, Rect, ScrollArea, Slider, Ui, vec2};

use crate::core::Battle;
use crate::gui::action::Action;
use crate::gui::animation::stretch;
use crate::gui::command_box::CommandBox;
use crate::gui::context::ViewContext;
use crate::gui::controls::Control;
use crate::gui::input::{scrolled_by_keys, take_key};
use crate::gui::theme::Palette;
use crate::gui::widgets::{card, icon_button, icons, region, screen_heading, text};
use crate::gui::{theme, widgets};
use crate::words::{
    capitalised, describe_ending, describe_rules, name_of, seat_names, subject_title,
};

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
    pub const fn at(step: usize) -> Self {
        Self { step, autoplay: None }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, has_keys: bool) {
        let Some(reviewed) = cx.session.coach().reviewed() else {
            return cx.actions.push(Action::LeaveScreen);
        };
        let (view, game) = (&reviewed.view, &reviewed.view.battle);
        let is_leaving = screen_heading(ui, "Review", |ui| {
            widgets::at_right(ui, |ui| {
                cx.offer(ui, Control::Export, widgets::button("Export"));
                let (title, ending) =
                    (capitalised(&subject_title(reviewed.subject)), describe_ending(view));
                let rules = describe_rules(view.rules());
                let about = if view.setup.is_at_one_screen() {
                    let names = seat_names(view);
                    format!("{title}: {ending}. {} against {}. {rules}.", names.one, names.two)
                } else {
                    format!("{title}: {ending}, vs {}. {rules}.", name_of(view.rival()))
                };
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    ui.add(
                        Label::new(text(about, theme::regular(14.0), Palette::of(ui).muted))
                            .truncate(),
                    );
                });
            });
        });
        cx.actions.extend(is_leaving.then_some(Action::LeaveScreen));
        if has_keys && ui.is_enabled() {
            self.read_keys(ui);
        }
        self.advance(ui, cx, game);

        let room = ui.available_rect_before_wrap();
        if room.width() >= room.height().max(740.0) && room.height() >= 380.0 {
            let (main, sidebar) =
                room.split_left_right_at_x(room.right() - SIDEBAR.min(room.width() * 0.33));
            self.show_game(
                &mut region(ui, "game", main.with_max_x(main.right() - 14.0)),
                cx,
                game,
                main.height(),
            );
            card(ui).show(&mut region(ui, "verdict", sidebar), |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    scrolled_by_keys(ui, |ui| {
                        verdict::show(ui, reviewed, &mut self.step);
                    });
                });
            });
        } else {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                scrolled_by_keys(ui, |ui| {
                    self.show_game(ui, cx, game, room.height() - 6.0);
                    card(ui).show(ui, |ui| verdict::show(ui, reviewed, &mut self.step));
                });
            });
        }
    }

    fn read_keys(&mut self, ui: &Ui) {
        // A focused slider has a use of its own for these keys.
        if ui.memory(|memory| memory.focused()).is_some_and(|id| id != CommandBox::id()) {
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

    fn advance(&mut self, ui: &Ui, cx: &ViewContext<'_>, game: &Battle) {
        if self.autoplay.is_some_and(|due| due <= cx.now) {
            self.step = self.step.saturating_add(1);
            self.autoplay = Some(cx.now + AUTOPLAY * stretch(cx.session.settings().speed).max(0.3));
        }
        self.step = self.step.min(game.turns().len());
        self.autoplay = self.autoplay.filter(|_| self.step < game.turns().len());
        if let Some(due) = self.autoplay {
            ui.ctx().request_repaint_after_secs((due - cx.now) as f32);
        }
    }

    /// The slider, the grids and the grade, in `height`.
    fn show_game(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, game: &Battle, height: f32) {
        let Some(reviewed) = cx.session.coach().reviewed() else { return };
        let top = ui.cursor().top();
        ui.horizontal(|ui| self.show_transport(ui, cx, game));
        let progress = reviewed.review().map_or(0.0, |review| review.progress());
        if progress < 1.0 {
            let rect = Rect::from_min_size(
                ui.cursor().min - vec2(0.0, 4.0),
                vec2(ui.available_width(), 3.0),
            );
            region(ui, "progress", rect).add(ProgressBar::new(progress).desired_height(3.0));
        }
        position::show(ui, cx, reviewed, self.step, height - (ui.cursor().top() - top));
    }

    fn show_transport(&mut self, ui: &mut Ui, cx: &ViewContext<'_>, game: &Battle) {
        let (before, last) = (self.step, game.turns().len());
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
            self.autoplay = Some(cx.now + if self.step == last { AUTOPLAY } else { 0.0 });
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
