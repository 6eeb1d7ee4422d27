//! Choosing a puzzle: a lesson, today's, a new one, or one by its id.

use egui::{Align2, Color32, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use jiff::ToSpan as _;
use jiff::civil::Date;

use crate::core::puzzle::{FIRST_PUZZLE, IdError, Level, Origin, fleet_for, puzzle_on};
use crate::core::{Orientation, Size};
use crate::gui::action::Action;
use crate::gui::arrange::{FINGER, divide, ships_in_rows};
use crate::gui::context::ViewContext;
use crate::gui::input::{scrolled, was_entered};
use crate::gui::screens::puzzle::lessons;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::{
    at_right, button, card, choice, fitted_label, form_box, icons, large_button, line_in, note,
    option, pressable, screen_heading, section, strong, text, text_box,
};
use crate::language::{Punctuation, Text, t};
use crate::session::Session;
use crate::session::commands::{ShareDailyPuzzle, StartPuzzle};
use crate::syntax::MAX_LINE;
use crate::words::{
    About as _, Explain as _, puzzle_kind, puzzle_title, solve_in_brief, streak_name,
};

pub struct PuzzlesScreen {
    size: Size,
    level: Level,
    pasted: String,
}

impl PuzzlesScreen {
    pub fn new(session: &Session) -> Self {
        let (size, level) = StartPuzzle::last_choices(session);
        Self { size, level, pasted: String::new() }
    }

    /// What the screen's one bright button does.
    pub fn play(&self, cx: &ViewContext<'_>) -> Action {
        match Lead::of(cx.session) {
            Lead::Continue(_) => Action::ShowGame,
            Lead::Learn(number) => Action::run(StartPuzzle::Lesson(number)),
            Lead::New => Action::run(self.start()),
        }
    }

    const fn start(&self) -> StartPuzzle {
        StartPuzzle::New(Some(self.size), Some(self.level))
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let width = ui.available_width().min(980.0);
        let room = Align2::CENTER_TOP
            .align_size_within_rect(vec2(width, ui.available_height()), ui.max_rect());
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("puzzles").max_rect(room));
        let solved = cx.session.progress().puzzles.count();
        let is_leaving = screen_heading(ui, &t!(puzzles_title), |ui| {
            let status = match solved {
                _ if cx.session.is_puzzle_coming() => t!(puzzles_making),
                0 => Text::default(),
                solved => t!(puzzle_count, solved),
            };
            at_right(ui, |ui| note(ui, status));
        });
        cx.actions.extend(is_leaving.then_some(Action::LeaveScreen));
        let lead = Lead::of(cx.session);
        scrolled(ScrollArea::vertical().auto_shrink(false), ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(10.0);
            if let Lead::Continue(origin) = lead {
                let label = Text::punctuated(
                    [t!(puzzles_continue), puzzle_title(origin)],
                    Punctuation::Colon,
                );
                let is_pressed = ui
                    .add(large_button(ui, &label, vec2(ui.available_width(), 48.0), !cx.is_small))
                    .clicked();
                cx.actions.extend(is_pressed.then_some(Action::ShowGame));
            }
            let is_learning = matches!(lead, Lead::Learn(_));
            if is_learning {
                show_lessons(ui, cx, lead);
            }
            if width >= 740.0 {
                ui.columns_const(|[left, right]| {
                    self.show_new(left, cx, lead);
                    show_today(right, cx);
                    self.show_pasted(right, cx);
                });
            } else {
                show_today(ui, cx);
                self.show_new(ui, cx, lead);
                self.show_pasted(ui, cx);
            }
            if !is_learning {
                show_lessons(ui, cx, lead);
            }
        });
    }

    fn show_new(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, lead: Lead) {
        titled_card(ui, &t!(puzzles_new), |ui| {
            section(ui, &t!(puzzles_size));
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(4.0);
                for size in Size::SIDES.filter_map(Size::square) {
                    let side = option(&size.to_string(), size == self.size)
                        .min_size(vec2(if cx.is_small { FINGER } else { 36.0 }, 28.0));
                    if ui.add(side).clicked() {
                        self.size = size;
                    }
                }
            });
            let (fleet, (_, room)) =
                (fleet_for(self.size), ui.allocate_space(vec2(ui.available_width(), 66.0)));
            for (&kind, rect) in fleet.iter().zip(ships_in_rows(&fleet, room, 30.0)) {
                Sprite::Ship(kind).within(rect, Orientation::Horizontal).paint(ui.painter());
            }
            section(ui, &t!(solitaire_level));
            self.level = choice(ui, &t!(solitaire_level), self.level).unwrap_or(self.level);
            // Two lines at every level, so that the button stays put.
            ui.vertical(|ui| {
                ui.set_min_height(34.0);
                note(ui, self.level.about());
            });
            let (label, size) = (t!(puzzles_start), vec2(ui.available_width(), FINGER));
            let start = match lead {
                Lead::New => ui.add(large_button(ui, &label, size, !cx.is_small)),
                _ => ui.add_sized(size, button(&label)),
            };
            if start.clicked() {
                cx.run(self.start());
            }
        });
    }

    fn show_pasted(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        titled_card(ui, &t!(puzzles_pasted), |ui| {
            let found = StartPuzzle::find(&self.pasted);
            let row = ui.horizontal(|ui| {
                at_right(ui, |ui| {
                    let open =
                        ui.add_enabled(matches!(found, Some(Ok(_))), button(&t!(puzzles_open)));
                    let (name, width) = (t!(puzzles_id_box), ui.available_width());
                    let edit = form_box(ui, &mut self.pasted, &name, width).char_limit(MAX_LINE);
                    was_entered(&text_box(ui, &name, edit).response) || open.clicked()
                })
            });
            let problem = match found {
                Some(Ok(start)) => return cx.actions.extend(row.inner.then(|| Action::run(start))),
                Some(Err(error)) => error.sentence(),
                None if self.pasted.trim().is_empty() => return,
                None => IdError::NotAnId.sentence(),
            };
            ui.label(text(problem, theme::regular(13.0), Palette::of(ui).bad));
        });
    }
}

/// What the player most likely wants.
#[derive(Clone, Copy)]
enum Lead {
    Continue(Origin),
    Learn(usize),
    New,
}

impl Lead {
    fn of(session: &Session) -> Self {
        match (
            session.puzzle().filter(|it| it.outcome().is_none()),
            StartPuzzle::next_lesson(session),
        ) {
            (Some(solving), _) => Self::Continue(solving.origin()),
            (None, Some(number)) => Self::Learn(number),
            (None, None) => Self::New,
        }
    }
}

fn titled_card(ui: &mut Ui, title: &str, content: impl FnOnce(&mut Ui)) {
    card(ui).inner_margin(14).show(ui, |ui| {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = vec2(8.0, 7.0);
            fitted_label(ui, title, theme::bold(18.0), Palette::of(ui).text);
            content(ui);
        })
    });
}

fn show_lessons(ui: &mut Ui, cx: &mut ViewContext<'_>, lead: Lead) {
    let next = if let Lead::Learn(number) = lead { Some(number) } else { None };
    titled_card(ui, &t!(puzzles_learn), |ui| lessons::show(ui, cx, next));
}

fn show_today(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let (progress, today) = (cx.session.progress(), cx.session.today());
    let days = progress.puzzles.days();
    titled_card(ui, &t!(puzzles_today), |ui| {
        let (size, level) = puzzle_on(today);
        let state =
            days.get(&today).map_or_else(|| puzzle_kind(size, level), |it| solve_in_brief(it));
        strong(ui, Text::joined([state, streak_name(progress.puzzle_streak(today))], " · "));
        note(ui, t!(puzzles_today_note));
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), 56.0));
        let week = (0..7).rev().map(|back| today.saturating_sub(back.days()));
        for (date, rect) in
            week.zip(divide(room, 7, 7, 4.0)).filter(|&(date, _)| date >= FIRST_PUZZLE)
        {
            let result = days
                .get(&date)
                .map_or_else(|| t!(puzzles_day_unsolved), |solve| solve_in_brief(solve));
            if show_day(ui, rect, date, &result, days.contains_key(&date), date == today) {
                cx.run(StartPuzzle::Daily(Some(date)));
            }
        }
        ui.horizontal(|ui| {
            let is_solved = days.contains_key(&today);
            if is_solved && ui.add(button(&t!(control_share))).clicked() {
                cx.run(ShareDailyPuzzle(None));
            }
            if ui
                .add(button(&if is_solved {
                    t!(puzzles_play_again)
                } else {
                    t!(puzzles_play_today)
                }))
                .clicked()
            {
                cx.run(StartPuzzle::Daily(None));
            }
        });
    });
}

/// Returns whether the day was pressed.
fn show_day(
    ui: &Ui,
    rect: egui::Rect,
    date: Date,
    result: &Text,
    is_solved: bool,
    is_today: bool,
) -> bool {
    let (palette, painter, (size, level)) = (Palette::of(ui), ui.painter(), puzzle_on(date));
    let (name, detail) = (
        t!(puzzle_daily, date),
        Text::punctuated([puzzle_kind(size, level), result.clone()], Punctuation::Stop),
    );
    let response =
        pressable(ui, rect, &name, &detail).on_hover_text(Text::joined([name, detail], "\n"));
    let edge = if is_today { palette.accent_fill } else { Color32::TRANSPARENT };
    let fill = if response.hovered() { palette.control_hovered } else { palette.control };
    painter.rect(rect, RADIUS, fill, (1.5, edge), egui::StrokeKind::Inside);
    let (top, foot) = rect.shrink(3.0).split_top_bottom_at_fraction(0.42);
    let weekday = t!(puzzles_weekday, weekday = i32::from(date.weekday().to_monday_one_offset()));
    line_in(painter, top, Align2::CENTER_CENTER, &weekday, theme::bold(12.0), palette.muted);
    if is_solved {
        painter.circle_filled(foot.center(), 9.5, palette.accent_fill);
        icons::tick(painter, foot.center(), palette.on_accent);
    } else {
        painter.circle_stroke(foot.center(), 8.5, (1.5, palette.muted));
    }
    response.clicked()
}
