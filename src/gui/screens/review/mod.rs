//! The review: a finished game, volley by volley, with the odds as they stood before each.

pub mod finds;
mod moves;
mod position;
mod verdict;

use egui::style::HandleShape;
use egui::{ProgressBar, Rect, ScrollArea, Slider, Ui, vec2};

use crate::core::{Battle, Direction};
use crate::gui::action::Action;
use crate::gui::animation::stretch;
use crate::gui::console::CommandBox;
use crate::gui::context::ViewContext;
use crate::gui::input::{Intent, scrolled};
use crate::gui::theme::Palette;
use crate::gui::widgets::{card, fitted, icon_button, icons, region, screen_heading};
use crate::gui::{theme, widgets};
use crate::language::t;
use crate::session::ReviewedGame;
use crate::view::Control;
use crate::words::describe_reviewed;

/// Seconds a step, at normal speed.
const AUTOPLAY: f64 = 1.1;

const SIDEBAR: f32 = 310.0;

#[derive(Clone, Copy, Debug)]
pub struct ReviewScreen {
    /// The volley about to be fired. One past the last is the end of the game.
    step: usize,
    /// When autoplay takes its next step.
    autoplay: Option<f64>,
    shows_moves: bool,
    /// The step that the list of moves last scrolled to.
    listed: Option<usize>,
}

impl ReviewScreen {
    pub const fn at(step: usize) -> Self {
        Self { step, autoplay: None, shows_moves: false, listed: None }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, has_keys: bool) {
        let Some(reviewed) = cx.session.coach().reviewed() else {
            return cx.actions.push(Action::LeaveScreen);
        };
        let game = &reviewed.view.battle;
        let is_leaving = screen_heading(ui, &t!(replay_title), |ui| {
            widgets::at_right(ui, |ui| {
                cx.offer(ui, Control::Export, widgets::button(&t!(replay_export)));
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    let (font, colour) = (theme::regular(14.0), Palette::of(ui).muted);
                    let about = describe_reviewed(&reviewed.view, reviewed.subject);
                    ui.label(fitted(ui.painter(), ui.available_size(), &about, font, colour));
                });
            });
        });
        cx.actions.extend(is_leaving.then_some(Action::LeaveScreen));
        if has_keys && ui.is_enabled() {
            self.read_keys(ui, &moves::mistakes(reviewed));
        }
        self.advance(ui, cx, game);

        let room = ui.available_rect_before_wrap();
        let area = ScrollArea::vertical().auto_shrink(false);
        if room.width() >= room.height().max(740.0) && room.height() >= 380.0 {
            let (main, sidebar) =
                room.split_left_right_at_x(room.right() - SIDEBAR.min(room.width() * 0.33));
            let left = main.with_max_x(main.right() - 14.0);
            self.show_game(&mut region(ui, "game", left), cx, game, main.height());
            card(ui).show(&mut region(ui, "verdict", sidebar), |ui| {
                verdict::show_reason(ui, reviewed, 15.5);
                ui.add_space(4.0);
                if self.choose_tab(ui) {
                    return self.show_moves(ui, reviewed, ui.available_height() - 24.0);
                }
                scrolled(area, ui, |ui| verdict::show(ui, reviewed, &mut self.step));
            });
        } else {
            scrolled(area, ui, |ui| {
                let top = ui.cursor().top();
                verdict::show_reason(ui, reviewed, 14.0);
                // A low window keeps its room for the grid, and scrolls.
                let taken = (ui.cursor().top() - top).min((room.height() - 290.0).max(0.0));
                self.show_game(ui, cx, game, room.height() - 6.0 - taken);
                card(ui).show(ui, |ui| {
                    if self.choose_tab(ui) {
                        self.show_moves(ui, reviewed, 150.0);
                    } else {
                        verdict::show(ui, reviewed, &mut self.step);
                    }
                });
            });
        }
    }

    /// Returns whether the moves are chosen.
    fn choose_tab(&mut self, ui: &mut Ui) -> bool {
        ui.horizontal(|ui| {
            for (name, shows_moves) in
                [(t!(replay_tab_summary), false), (t!(replay_tab_moves), true)]
            {
                if ui.add(widgets::option(&name, shows_moves == self.shows_moves)).clicked() {
                    (self.shows_moves, self.listed) = (shows_moves, None);
                }
            }
        });
        self.shows_moves
    }

    fn show_moves(&mut self, ui: &mut Ui, reviewed: &ReviewedGame, height: f32) {
        let has_moved = self.listed != Some(self.step);
        moves::show(ui, reviewed, &mut self.step, has_moved, height);
        self.listed = Some(self.step);
    }

    /// The mistakes before and after this step.
    fn mistakes_round(&self, mistakes: &[usize]) -> [Option<usize>; 2] {
        let mut turns = mistakes.iter().copied();
        [turns.clone().rfind(|&turn| turn < self.step), turns.find(|&turn| turn > self.step)]
    }

    fn read_keys(&mut self, ui: &Ui, mistakes: &[usize]) {
        let ways = [Direction::West, Direction::East];
        for (way, step) in ways.into_iter().zip(self.mistakes_round(mistakes)) {
            if Intent::Skip(way).take(ui)
                && let Some(step) = step
            {
                (self.step, self.autoplay) = (step, None);
            }
        }
        // A focused slider has a use of its own for these keys.
        if ui.memory(|memory| memory.focused()).is_some_and(|id| id != CommandBox::id()) {
            return;
        }
        let (back, on) = (self.step.saturating_sub(1), self.step.saturating_add(1));
        let [left, right] = ways.map(Intent::Move);
        for (intent, step) in
            [(left, back), (right, on), (Intent::First, 0), (Intent::Last, usize::MAX)]
        {
            if intent.take(ui) {
                (self.step, self.autoplay) = (step, None);
            }
        }
    }

    fn advance(&mut self, ui: &Ui, cx: &ViewContext<'_>, game: &Battle) {
        if self.autoplay.is_some_and(|due| due <= cx.now) {
            self.step = self.step.saturating_add(1);
            self.autoplay = Some(cx.now + AUTOPLAY * stretch(cx.session.settings().speed).max(0.3));
        }
        self.step = self.step.max(game.conditions().joined_at).min(game.turns().len());
        self.autoplay = self.autoplay.filter(|_| self.step < game.turns().len());
        if let Some(due) = self.autoplay {
            ui.ctx().request_repaint_after_secs((due - cx.now) as f32);
        }
    }

    /// The slider, the grids and the grade, in `height`.
    fn show_game(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, game: &Battle, height: f32) {
        let Some(reviewed) = cx.session.coach().reviewed() else { return };
        let top = ui.cursor().top();
        ui.horizontal(|ui| self.show_transport(ui, cx, game, &moves::mistakes(reviewed)));
        let progress = reviewed.review().map_or(0.0, |review| review.progress());
        if progress < 1.0 {
            let corner = ui.cursor().min - vec2(0.0, 4.0);
            let rect = Rect::from_min_size(corner, vec2(ui.available_width(), 3.0));
            region(ui, "progress", rect).add(ProgressBar::new(progress).desired_height(3.0));
        }
        position::show(ui, cx, reviewed, self.step, height - (ui.cursor().top() - top));
    }

    fn show_transport(
        &mut self,
        ui: &mut Ui,
        cx: &ViewContext<'_>,
        game: &Battle,
        mistakes: &[usize],
    ) {
        let (before, last) = (self.step, game.turns().len());
        ui.spacing_mut().item_spacing.x = 4.0;
        let chevron = |way| move |painter: &_, at, ink| icons::chevron(painter, at, ink, way);
        if icon_button(ui, &t!(replay_previous_shot), chevron(-1.0)).clicked() {
            self.step = self.step.saturating_sub(1);
        }
        if self.autoplay.is_some() {
            self.autoplay.take_if(|_| icon_button(ui, &t!(replay_pause), icons::pause).clicked());
        } else if icon_button(ui, &t!(replay_play), icons::play).clicked() {
            self.autoplay = Some(cx.now + if self.step == last { AUTOPLAY } else { 0.0 });
            self.step %= last.max(1);
            return ui.ctx().request_repaint();
        }
        if icon_button(ui, &t!(replay_next_shot), chevron(1.0)).clicked() {
            self.step = (self.step + 1).min(last);
        }
        let buttons = [(t!(replay_previous_mistake), -1.0), (t!(replay_next_mistake), 1.0)];
        for ((name, way), step) in buttons.into_iter().zip(self.mistakes_round(mistakes)) {
            let bad = Palette::of(ui).bad;
            let paint = |painter: &_, at, _| icons::skip(painter, at, bad, way);
            let button =
                ui.add_enabled_ui(step.is_some(), |ui| icon_button(ui, &name, paint)).inner;
            self.step = step.filter(|_| button.clicked()).unwrap_or(self.step);
        }
        ui.add_space(6.0);
        ui.spacing_mut().slider_width = ui.available_width() - 4.0;
        let slider = ui.add(Slider::new(&mut self.step, 0..=last).step_by(1.0).show_value(false));
        slider.widget_info(|| egui::WidgetInfo::slider(true, self.step as f64, t!(replay_slider)));
        // As egui insets the handle's run.
        let handle = match ui.visuals().handle_shape {
            HandleShape::Circle => 1.0,
            HandleShape::Rect { aspect_ratio } => aspect_ratio,
        } * slider.rect.height()
            / 2.5;
        moves::paint_marks(ui, slider.rect.shrink2(vec2(handle, 0.0)), last, mistakes);
        if self.step != before {
            self.autoplay = None;
        }
    }
}
