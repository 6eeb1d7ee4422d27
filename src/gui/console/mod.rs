//! The foot of every screen: the command box, the last reply and, on request, the log.

mod command_box;
mod log;
mod reply;

use egui::{Align2, Rect, Ui, Vec2, vec2};

pub use command_box::CommandBox;

use crate::gui::action::Action;
use crate::gui::arrange::{FINGER, line_height, take_foot};
use crate::gui::console::log::Rows;
use crate::gui::context::ViewContext;
use crate::gui::input::Intent;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{icons, line_in, pressable};
use crate::language::{Text, t};
use crate::session::{LogPane, Reply};
use crate::store::{Line, Talker, Tone};
use crate::words::{due_sentence, printable};

/// An answer of more rows than this takes a while to read.
const SHORT_ANSWER: usize = 4;
const MOST_UNREAD: usize = 12;

#[derive(Default)]
pub struct Console {
    pub command_box: CommandBox,
    /// Whether the last answer may rise over the screen, if it is not whole below it.
    pub is_unfolded: bool,
    /// Whether the log is open over the screen, in a window with no room for it below.
    pub is_raised: bool,
    /// Refusals, warnings and chat since the player last acted.
    pub unread: Vec<Line>,
    /// Whether the log was over the screen in the last frame, so that a press there only folds it.
    pub takes_next_press: bool,
}

#[derive(Clone, Copy)]
pub struct ConsoleSetting {
    /// The rows that an open log has below the screen.
    pub log_rows: usize,
    /// Whether the screen is one that games are chosen on.
    pub is_menu: bool,
    pub is_reviewing: bool,
    /// Nothing else on screen scrolls.
    pub has_page_keys: bool,
    pub has_dialog_over: bool,
}

/// The parts of the foot.
struct Places {
    /// Has no height while the log is closed.
    log: Rect,
    line: Rect,
    handle: Rect,
}

impl Places {
    fn of(mut foot: Rect, is_small: bool) -> Self {
        let line = take_foot(&mut foot, line_height(is_small), 0.0);
        let line = line.shrink2(if is_small { vec2(4.0, 2.0) } else { vec2(12.0, 5.0) });
        let (line, handle) =
            line.split_left_right_at_x(line.right() - if is_small { FINGER } else { 76.0 });
        Self { log: foot, line, handle }
    }
}

impl Console {
    /// Keeps in view the lines of `reply` that the player must not miss.
    pub fn keep_in_view(&mut self, reply: &Reply) {
        self.unread.extend(reply.window_lines().filter(|line| line.is_urgent).cloned());
        self.unread.drain(..self.unread.len().saturating_sub(MOST_UNREAD));
    }

    /// The button that opens the log is shown apart, so that it is not the first tab stop after the command box.
    pub fn show_handle(
        &mut self,
        ui: &Ui,
        cx: &mut ViewContext<'_>,
        foot: Rect,
        setting: ConsoleSetting,
    ) {
        let (places, palette) = (Places::of(foot, cx.is_small), Palette::of(ui));
        let is_open = self.is_raised || places.log.is_positive();
        let name = if is_open { t!(console_fold) } else { t!(console_unfold) };
        let response = pressable(ui, places.handle, &name, "");
        let ink = if response.hovered() { palette.text } else { palette.muted };
        let (words, arrow) = match cx.is_small {
            true => places.handle.split_top_bottom_at_fraction(0.55),
            false => places.handle.split_left_right_at_x(places.handle.right() - 26.0),
        };
        let align = if cx.is_small { Align2::CENTER_BOTTOM } else { Align2::RIGHT_CENTER };
        let words = words.shrink2(egui::Vec2::X * if cx.is_small { 3.0 } else { 0.0 });
        line_in(ui.painter(), words, align, &t!(console_log), theme::regular(12.5), ink);
        icons::fold(ui.painter(), arrow.center(), ink, if is_open { 1.0 } else { -1.0 });
        if response.clicked() && setting.log_rows == 0 {
            self.is_raised = !is_open;
            ui.ctx().request_repaint();
        } else if response.clicked() {
            cx.actions.push(Action::ShowLog(if is_open { LogPane::Closed } else { LogPane::Open }));
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        foot: Rect,
        setting: ConsoleSetting,
    ) {
        let has_dialog = setting.has_dialog_over;
        self.is_unfolded &=
            !has_dialog && !Intent::Back.is_pressed(ui) && !Intent::Next.is_pressed(ui);
        self.is_raised &= !has_dialog && setting.log_rows == 0;
        let (palette, places) = (Palette::of(ui), Places::of(foot, cx.is_small));
        ui.painter().rect_filled(foot, 0, palette.background.lerp_to_gamma(palette.panel, 0.5));
        ui.painter().hline(foot.x_range(), foot.top(), (1.0, palette.rule()));

        let is_shown =
            |line: &&Line| cx.battle.is_none_or(|it| line.after_steps <= it.shown.landed);
        let lines = cx.session.log().lines().take_while(is_shown);
        // The player's own chat is in the log already, as a command.
        let lines: Vec<&Line> = lines.filter(|it| it.spoken_by != Some(Talker::Player)).collect();
        let is_whole = self.show_line(ui, cx, &places, &lines, setting);

        let across = foot.shrink2(Vec2::X * if cx.is_small { 10.0 } else { 22.0 });
        if places.log.is_positive() {
            let room = across.with_max_y(places.log.bottom());
            Rows::of(ui, &lines, across.width()).show(ui, room, setting.has_page_keys);
        }
        let rows_below = if places.log.is_positive() { setting.log_rows } else { 0 };
        let unread: Vec<&Line> = self.unread.iter().collect();
        let sheet = match () {
            () if self.is_raised => Some((Rows::of(ui, &lines, across.width()), usize::MAX)),
            () if is_whole => None,
            () if self.is_unfolded => {
                let rows = Rows::of(ui, &lines, across.width());
                let answer = rows.since_command();
                // A short answer has been read by the time that the hand is back on the mouse.
                self.is_unfolded = answer > SHORT_ANSWER
                    || ui.input(|input| input.any_touches() || input.pointer.delta() == Vec2::ZERO);
                (answer > rows_below).then_some((rows, answer))
            }
            () if !unread.is_empty() => Some((Rows::of(ui, &unread, across.width()), usize::MAX)),
            () => None,
        };
        self.takes_next_press = false;
        let mut is_left = Intent::Back.is_pressed(ui);
        if let Some((rows, count)) = sheet {
            let bar = foot.with_min_y(places.log.bottom());
            let risen = rows.show_risen(
                ui,
                bar,
                across.x_range(),
                count,
                setting.has_page_keys,
                has_dialog,
            );
            // A mouse can be seen to be on a cell. A finger may be aimed at nothing.
            self.takes_next_press = cx.has_touch || self.is_raised || risen.rows > SHORT_ANSWER;
            // The sheet may hide a button, which a tap on the sheet then uncovers.
            is_left |= risen.is_pressed_beside
                || (risen.is_pressed && !unread.is_empty() && !self.is_raised);
        }
        if is_left {
            (self.is_unfolded, self.is_raised) = (false, false);
            self.unread.clear();
            ui.ctx().request_repaint();
        }
    }

    /// The command box, and the reply beside it. Returns whether all of the reply is there.
    fn show_line(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        places: &Places,
        lines: &[&Line],
        setting: ConsoleSetting,
    ) -> bool {
        let since = lines.iter().rposition(|line| line.tone == Tone::Echo).map_or(0, |at| at + 1);
        // A large window has a speech bubble for an officer's words.
        let is_wanted = |line: &&Line| cx.is_small || line.spoken_by != Some(Talker::Officer);
        let mut told: Vec<&Line> = lines[since..].iter().copied().filter(is_wanted).collect();
        let is_log_open = places.log.is_positive();
        let is_filler = self.unread.is_empty()
            && (is_log_open || (told.is_empty() && setting.is_menu && !cx.is_small));
        let filler = is_filler.then(|| match is_log_open {
            true => CommandBox::keys(ui, setting.is_menu || setting.is_reviewing),
            false => greeting(cx),
        });
        let filler = filler.map(|words| Line::new(Tone::Plain, words));
        if let Some(filler) = &filler {
            told = vec![filler];
        } else if !self.unread.is_empty() {
            told = self.unread.iter().collect();
        }

        let suggestion = command_box::suggestion(cx, setting.is_reviewing, setting.is_menu);
        let mut width = self.command_box.width(ui, places.line.width(), &suggestion, cx.is_small);
        let beside = |width: f32| {
            places
                .line
                .with_min_x(places.line.left() + width + if cx.is_small { 8.0 } else { 18.0 })
        };
        let room = beside(width).expand2(Vec2::Y * if cx.is_small { 1.0 } else { 4.0 });
        // A dialog may cover the line, so what must be read then rises over the dialog.
        let is_covered = setting.has_dialog_over && !self.unread.is_empty();
        let reply = reply::lay_out(ui, &told, room.size()).filter(|_| !is_covered);
        if cx.is_small && reply.is_none() {
            width = places.line.width();
        }
        let field = places.line.with_max_x(places.line.left() + width);
        let suggestion = if width < 200.0 { t!(console_command_box) } else { suggestion };
        self.command_box.show(ui, cx, field, &suggestion);
        reply::announce(ui, lines, room.with_min_x(room.left().min(room.right() - 1.0)));
        let shown = reply.map_or(0, |reply| reply.show(ui, room));
        shown == told.len() && !(is_log_open && self.is_unfolded)
    }
}

/// What a screen of games to choose from says, until something has been done.
fn greeting(cx: &ViewContext<'_>) -> Text {
    let player = cx.session.player();
    let welcome = match player.is_unnamed() {
        true => t!(console_welcome),
        false => t!(console_welcome_back, name = printable(&player.name)),
    };
    let waiting = cx.session.links().find(|link| link.due.needs_player());
    Text::sentences([welcome].into_iter().chain(waiting.as_ref().map(due_sentence)))
}
