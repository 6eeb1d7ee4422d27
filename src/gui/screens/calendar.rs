//! The daily hunt's calendar: a month of results, and the day that is chosen.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use jiff::ToSpan as _;
use jiff::civil::Date;

use crate::core::campaign::{FIRST_HUNT, hunt_on};
use crate::gui::action::Action;
use crate::gui::arrange::{FINGER, divide, take_foot, take_top};
use crate::gui::context::ViewContext;
use crate::gui::theme;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::{
    at_right, button, card_at, describe, icon_button, icons, large_button, line_in, note,
    pressable, region, screen_heading, strip, strong, text,
};
use crate::language::t;
use crate::session::commands::{PlayHunt, Share};
use crate::view::unfinished_hunts;
use crate::words::{day_sentence, describe_hunt, hunt_score, streak_name};

pub struct CalendarScreen {
    chosen: Date,
}

impl CalendarScreen {
    pub fn new(today: Date) -> Self {
        Self { chosen: today.max(FIRST_HUNT) }
    }

    /// What the large button does.
    pub fn play(&self) -> Action {
        Action::start(PlayHunt(Some(self.chosen)))
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let (today, accent) = (cx.session.today(), Palette::of(ui).accent);
        let streak = streak_name(cx.session.progress().streak(today));
        let is_leaving = screen_heading(ui, &t!(calendar_title), |ui| {
            drop(at_right(ui, |ui| ui.label(text(streak, theme::bold(14.0), accent))))
        });
        cx.actions.extend(is_leaving.then_some(Action::LeaveScreen));
        let mut month = ui.available_rect_before_wrap();
        let day = if month.width() >= 640.0 {
            let day = month.with_min_x(month.right() - 290.0);
            month.max.x = day.left() - 10.0;
            day.with_max_y(day.bottom().min(day.top() + 300.0))
        } else {
            let height = if month.height() > 500.0 { 200.0 } else { 2.0 * FINGER };
            take_foot(&mut month, height, 4.0)
        };
        self.show_day(ui, cx, day, today);
        self.show_month(ui, cx, month, today);
    }

    fn show_day(&self, ui: &mut Ui, cx: &mut ViewContext<'_>, rect: Rect, today: Date) {
        card_at(ui, rect);
        let (result, (rules, par)) =
            (cx.session.progress().hunts.get(&self.chosen), hunt_on(self.chosen));
        let is_roomy = rect.height() > 120.0;
        let mut inner = rect.shrink(if is_roomy { 12.0 } else { 4.0 });
        let buttons: Vec<Rect> = match take_foot(&mut inner, FINGER, 2.0) {
            row if result.is_some() => divide(row, 2, 2, 6.0).collect(),
            row => vec![row],
        };
        let begun = unfinished_hunts(cx.session).find(|hunt| hunt.date == self.chosen);
        let counts = begun.is_some_and(|hunt| hunt.counts);
        let label = match begun {
            Some(_) if counts => t!(calendar_resume),
            Some(_) => t!(calendar_resume_practice),
            None if self.chosen == today && result.is_none() => t!(calendar_start),
            None => t!(calendar_practise),
        };
        let play = large_button(ui, &label, buttons[0].size(), false);
        if region(ui, "play", buttons[0]).add(play).clicked() {
            cx.actions.push(self.play());
        }
        if let Some(&rect) = buttons.get(1)
            && ui.place(rect, button(&t!(calendar_copy))).clicked()
        {
            cx.run(Share(Some(self.chosen)));
        }

        let ui = &mut region(ui, "day", inner.shrink2(Vec2::X * 4.0));
        ui.spacing_mut().item_spacing.y = if is_roomy { 6.0 } else { 0.0 };
        let [year, month, day, weekday] = numbers(self.chosen);
        strong(ui, t!(calendar_date, year, month, day, weekday));
        if is_roomy {
            note(ui, t!(calendar_rules, rules = describe_hunt(rules), par));
        }
        match result {
            Some(result) if is_roomy => ui.label(text(
                hunt_score(result).raised(),
                theme::bold(16.0),
                Palette::of(ui).accent,
            )),
            Some(result) => note(ui, hunt_score(result).raised()),
            None if counts => note(ui, t!(calendar_under_way)),
            None if !is_roomy => note(ui, day_sentence(cx.session.progress(), self.chosen)),
            None if self.chosen == today => note(ui, t!(calendar_about_today)),
            None => note(ui, t!(calendar_about_earlier)),
        };
    }

    fn show_month(&mut self, ui: &mut Ui, cx: &ViewContext<'_>, mut room: Rect, today: Date) {
        let (palette, first) = (Palette::of(ui), self.chosen.first_of_month());
        // After a clock is put back, days that were played or begun may lie ahead.
        let begun: Vec<Date> = unfinished_hunts(cx.session).map(|hunt| hunt.date).collect();
        let days = cx.session.progress().hunts.keys().chain(&begun);
        let last_day = days.copied().fold(today.max(FIRST_HUNT), Date::max);
        // Where a month is too tall for fingers, the pages are of three weeks.
        let is_month = room.height() >= 7.0 * FINGER + 18.0;
        let monday =
            |date: Date| date.saturating_sub(date.weekday().to_monday_zero_offset().days());
        let (start, weeks, page) = if is_month {
            let days = (first.last_of_month() - monday(first)).get_days();
            (monday(first), days as usize / 7 + 1, 1.month())
        } else {
            let pages_back = (monday(last_day) - monday(self.chosen)).get_days() / 21;
            (monday(last_day).saturating_sub((21 * pages_back + 14).days()), 3, 3.weeks())
        };
        let heading = &mut strip(ui, "month", take_top(&mut room, FINGER, 0.0));
        heading.add_space(8.0);
        let [year, month, ..] = numbers(first);
        let title = t!(calendar_month_of_year, year, month);
        heading.label(text(title, theme::bold(17.0), palette.text));
        at_right(heading, |ui| {
            for (name, way, to) in [
                (t!(calendar_later), 1.0, self.chosen.saturating_add(page)),
                (t!(calendar_earlier), -1.0, self.chosen.saturating_sub(page)),
            ] {
                let chevron = |painter: &_, at, ink| icons::chevron(painter, at, ink, way);
                if icon_button(ui, &name, chevron).clicked() {
                    self.chosen = to.clamp(FIRST_HUNT, last_day);
                }
            }
        });
        let weekdays = divide(take_top(&mut room, 18.0, 0.0), 7, 7, 0.0);
        for (rect, day) in weekdays.zip(start.series(1.day())) {
            let name = t!(calendar_weekday_short, weekday = numbers(day)[3]);
            line_in(
                ui.painter(),
                rect,
                Align2::CENTER_TOP,
                &name,
                theme::bold(11.5),
                palette.muted,
            );
        }
        for (rect, date) in divide(room, 7 * weeks, 7, 0.0).zip(start.series(1.day())) {
            let is_open = (FIRST_HUNT..=today).contains(&date)
                || begun.contains(&date)
                || cx.session.progress().hunts.contains_key(&date);
            if (!is_month || date.first_of_month() == first)
                && self.show_date(ui, cx, rect, date, (is_open, date == today))
            {
                self.chosen = date;
            }
        }
    }

    /// Returns whether the date was pressed.
    fn show_date(
        &self,
        ui: &Ui,
        cx: &ViewContext<'_>,
        rect: Rect,
        date: Date,
        (is_open, is_today): (bool, bool),
    ) -> bool {
        let (palette, painter, progress) = (Palette::of(ui), ui.painter(), cx.session.progress());
        let result = progress.hunts.get(&date);
        let ([_, month, day, _], under_way) = (numbers(date), has_first_try(cx, date));
        let response = if is_open {
            let hunt = day_sentence(progress, date);
            let name = t!(calendar_day, month, day, today = is_today, under_way, hunt);
            pressable(ui, rect, &name, "")
        } else {
            describe(ui, rect, &t!(calendar_day_of_month, month, day))
        };
        let (fill, ink) = match result {
            Some(result) if result.is_won => (palette.accent_fill, palette.on_accent),
            _ if !is_open => (egui::Color32::TRANSPARENT, palette.muted.gamma_multiply(0.6)),
            _ if response.hovered() => (palette.control_hovered, palette.text),
            _ => (palette.panel, palette.text),
        };
        let edge = match () {
            () if date == self.chosen => Stroke::new(3.0, palette.focus),
            () => Stroke::new(1.0, if is_today { palette.accent } else { palette.edge }),
        };
        let face = rect.shrink(2.0);
        painter.rect(face, RADIUS, fill, edge, StrokeKind::Inside);
        let (inner, is_large) = (face.shrink2(vec2(7.0, 4.0)), face.size().min_elem() > 64.0);
        let font = theme::regular(if is_large { 14.0 } else { 11.5 });
        line_in(painter, inner, Align2::LEFT_TOP, &date.day().to_string(), font, ink);
        if is_large && is_open {
            let par = t!(calendar_par, par = hunt_on(date).1);
            let ink = if result.is_some() { ink } else { palette.muted };
            line_in(painter, inner, Align2::RIGHT_BOTTOM, &par, theme::regular(12.0), ink);
        }
        let score = match result {
            Some(it) if it.is_won => {
                &format!("{}{}", it.shots.len(), if it.assisted { "*" } else { "" })
            }
            Some(_) => "–",
            None if under_way => "…",
            None => "",
        };
        let place = if is_large { Align2::CENTER_CENTER } else { Align2::RIGHT_BOTTOM };
        let font = theme::bold(if is_large { 24.0 } else { 15.0 });
        line_in(painter, inner, place, score, font, ink);
        response.clicked()
    }
}

/// Whether the try that counts for `date` is begun and unfinished.
fn has_first_try(cx: &ViewContext<'_>, date: Date) -> bool {
    unfinished_hunts(cx.session).any(|hunt| hunt.counts && hunt.date == date)
}

/// The year, month, day and weekday, as messages take them.
fn numbers(date: Date) -> [i32; 4] {
    let weekday = date.weekday().to_monday_one_offset();
    [date.year().into(), date.month().into(), date.day().into(), weekday.into()]
}
