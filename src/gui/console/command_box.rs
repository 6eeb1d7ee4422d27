//! The line that commands are typed on: history, completion and a hint at the syntax.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, Context, EventFilter, FocusDirection, FontId, Frame, Id, Popup, Rect, Stroke,
    StrokeKind, TextEdit, Ui, pos2, vec2,
};

use crate::core::voyage::Awaited;
use crate::core::{Direction, Phase, Rules, Turns};
use crate::gui::action::Action;
use crate::gui::context::{BattleView, ViewContext};
use crate::gui::input::{Intent, edit_continues_line, edit_pastes};
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::{fitted_font, strip, text, text_box};
use crate::language::{Text, notation, t};
use crate::session::Command as _;
use crate::session::commands::{Join, complete, syntax_hint};
use crate::syntax::MAX_LINE;

#[derive(Default)]
pub struct CommandBox {
    line: String,
    /// How many lines back the history has been walked, and what was being typed before.
    recalled: usize,
    draft: String,
    /// What further presses of Tab offer, with the one on show first.
    completions: Vec<String>,
    /// Where the selection starts, if the cursor is to go to the end of a new line.
    select_from: Option<usize>,
    /// Whether the line is a refused one that has not been touched since.
    is_offered: bool,
    /// The last line that was refused.
    refused: String,
}

impl CommandBox {
    pub fn id() -> Id {
        Id::unique("command box")
    }

    pub const fn is_empty(&self) -> bool {
        self.line.is_empty()
    }

    /// A refused line stays, selected: it can be put right, or typed over.
    pub fn offer_again(&mut self, line: &str) {
        self.replace(line.trim_end().to_owned());
        (self.select_from, self.is_offered, self.refused) = (Some(0), true, self.line.clone());
    }

    /// For a player who has gone on to something else.
    pub fn drop_refused(&mut self) {
        if std::mem::take(&mut self.refused) == self.line {
            self.line.clear();
        }
    }

    /// Forgets all that was typed, down to the text field's own undo.
    pub fn wipe(&mut self, ctx: &Context) {
        *self = Self::default();
        TextEdit::store_state(ctx, Self::id(), egui::text_edit::TextEditState::default());
    }

    /// The box has the keyboard whenever nothing else does.
    pub fn reclaim_focus(ctx: &Context) {
        let is_tabbing = Intent::Next.is_pressed(ctx) || ctx.input(|input| input.any_touches());
        if ctx.memory(|memory| memory.focused().is_none())
            && !is_tabbing
            && !Popup::is_any_open(ctx)
        {
            ctx.memory_mut(|memory| memory.request_focus(Self::id()));
            ctx.request_repaint();
        }
    }

    fn replace(&mut self, line: String) {
        (self.select_from, self.line) = (Some(line.chars().count()), line);
    }

    /// Of a line that is `room` wide. The box takes more while something is being typed.
    pub fn width(&self, ui: &Ui, room: f32, suggestion: &str, is_small: bool) -> f32 {
        let letters = suggestion.chars().count() as f32;
        let needed = letters * ui.fonts_mut(|fonts| fonts.glyph_width(&font(), 'm')) + 48.0;
        match (self.is_empty() || self.is_offered, is_small) {
            (true, true) => 108.0,
            (true, false) => needed.max(340.0).min(room * 0.48),
            (false, true) => room,
            (false, false) => room * 0.62,
        }
    }

    /// The keys that are of use just now.
    pub fn keys(ctx: &Context, has_no_grid: bool) -> Text {
        match ctx.memory(|memory| memory.has_focus(Self::id())) {
            true if has_no_grid => t!(console_keys),
            true => t!(console_keys_in_game),
            false => t!(console_keys_from_grid),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, rect: Rect, suggestion: &str) {
        let (palette, font) = (Palette::of(ui), font());
        let rules = cx.session.rules();
        let has_focus = ui.memory(|memory| memory.has_focus(Self::id()));
        if has_focus {
            edit_pastes(ui, keep_invitation);
        }
        if has_focus && !cx.menu_was_open {
            self.read_keys(ui, cx, rules);
        }
        if let Some(start) = self.select_from.take() {
            let mut state = TextEdit::load_state(ui, Self::id()).unwrap_or_default();
            let selection =
                CCursorRange::two(CCursor::new(start), CCursor::new(self.line.chars().count()));
            state.cursor.set_char_range(Some(selection));
            TextEdit::store_state(ui, Self::id(), state);
        }

        // The box has the focus nearly always, so its ring is bright only once it is in use.
        let border = match has_focus {
            true if self.is_empty() => palette.outline.lerp_to_gamma(palette.focus, 0.3),
            true => palette.focus,
            false => palette.outline,
        };
        let border = Stroke::new(1.0, border);
        ui.painter().rect(rect, RADIUS, palette.background, border, StrokeKind::Inside);
        ui.painter().text(
            pos2(rect.left() + 12.0, rect.center().y),
            Align2::LEFT_CENTER,
            "›",
            font.clone(),
            palette.focus,
        );
        let field = rect.with_min_x(rect.left() + 24.0).with_max_x(rect.right() - 10.0);
        let mut ui = strip(ui, "command box", field);
        ui.visuals_mut().selection.bg_fill = palette.accent_fill;
        let keys = EventFilter {
            tab: !self.is_empty(),
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
        };
        let placeholder = format!(" {suggestion}");
        let small = fitted_font(ui.painter(), field.width() - 1.0, &placeholder, font.clone());
        let edit = TextEdit::singleline(&mut self.line)
            .id(Self::id())
            .font(font.clone())
            .frame(Frame::NONE)
            .hint_text(text(placeholder, small, palette.muted))
            .return_key(None)
            .event_filter(keys)
            // One over the limit, so that a huge paste is refused and not silently cut to fit.
            .char_limit(MAX_LINE + 1)
            .desired_width(field.width())
            .min_size(field.size())
            .align(Align2::LEFT_CENTER);
        let output = text_box(&mut ui, &t!(console_command_box), edit);

        let end = output.galley_pos + vec2(output.galley.size().x, 0.0);
        let hint = syntax_hint(&self.line, rules);
        if field.width() > 200.0 {
            ui.painter_at(field).text(end, Align2::LEFT_TOP, hint, font, palette.muted);
        }
        // After the text field, which may have just taken the last letter.
        if has_focus && Intent::Confirm.take(&ui) && !self.line.trim().is_empty() {
            self.recalled = 0;
            cx.actions.push(Action::Submit(std::mem::take(&mut self.line)));
        }
    }

    fn read_keys(&mut self, ui: &Ui, cx: &ViewContext<'_>, rules: Rules) {
        if let Some(continues) = edit_continues_line(ui)
            && std::mem::take(&mut self.is_offered)
            && continues
        {
            self.select_from = Some(self.line.chars().count());
        }
        let history = || cx.session.preferences().typed_lines();
        if Intent::Move(Direction::North).take(ui) {
            self.recall(&history(), self.recalled + 1);
        } else if Intent::Move(Direction::South).take(ui) {
            self.recall(&history(), self.recalled.saturating_sub(1));
        } else if Intent::Back.take(ui) {
            (self.line, self.recalled) = (String::new(), 0);
        } else if !self.is_empty() && Intent::Next.take(ui) {
            self.complete(rules);
        } else {
            return;
        }
        ui.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.request_focus(Self::id());
        });
    }

    fn recall(&mut self, history: &[&str], steps_back: usize) {
        let steps_back = steps_back.min(history.len());
        if self.recalled == 0 {
            self.draft.clone_from(&self.line);
        }
        self.recalled = steps_back;
        self.replace(
            history.get(history.len() - steps_back).copied().unwrap_or(&self.draft).to_owned(),
        );
    }

    fn complete(&mut self, rules: Rules) {
        if self.completions.len() > 1 && self.completions.first() == Some(&self.line) {
            self.completions.rotate_left(1);
        } else {
            self.completions = complete(&self.line, rules);
        }
        match &self.completions[..] {
            [] => {}
            [only] => self.replace(format!("{only} ")),
            [first, ..] => self.replace(first.clone()),
        }
    }
}

fn font() -> FontId {
    FontId::monospace(13.0)
}

/// Of a paste that is too long for a line, keeps just the invitation, if it holds one.
fn keep_invitation(paste: &mut String) {
    if paste.chars().nth(MAX_LINE).is_some()
        && let Ok(join) = Join::find(paste)
    {
        *paste = join.line();
    }
}

/// What the empty box suggests.
pub fn suggestion(cx: &ViewContext<'_>, is_reviewing: bool, is_menu: bool) -> Text {
    let type_command = |commands: &str| {
        let commands = Text::joined(commands.split(", ").map(notation), ", ");
        match cx.is_small {
            true => t!(console_type_command_short, commands),
            false => t!(console_type_command, commands),
        }
    };
    let BattleView { view, shown, mode } = match cx.battle {
        _ if is_menu => return type_command("new, daily, help"),
        _ if is_reviewing => return type_command("retry 12, back, help"),
        None if let Some(solving) = cx.session.puzzle() => {
            return type_command(if solving.outcome().is_some() {
                "puzzle, share, help"
            } else {
                "b4 ship, fill d, hint, help"
            });
        }
        None if let Some(sailing) = cx.session.sailing() => {
            return match sailing.voyage().awaited() {
                Awaited::Sail => type_command("sail 1, chart, help"),
                Awaited::Hunt => t!(console_type_cell),
                Awaited::Take => type_command("take 1, review, help"),
                Awaited::Over => type_command("voyage, review, share"),
            };
        }
        None => return type_command("leave, help"),
        Some(battle) => battle,
    };
    match shown.phase() {
        Phase::Deployment if view.own_fleet.is_none() => t!(console_type_ready),
        Phase::Deployment => type_command("put, random, begin, help"),
        Phase::Battle if view.rules().turns == Turns::Salvo => t!(console_type_volley),
        Phase::Battle => t!(console_type_cell),
        Phase::Over => type_command(mode.result.commands),
    }
}
