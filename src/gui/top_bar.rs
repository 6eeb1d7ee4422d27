//! The menus, and the rules and the clock in force.

use egui::{Atom, AtomExt as _, Button, MenuBar, Response, Role, Ui, WidgetInfo, vec2};

use crate::core::{Phase, Verdict};
use crate::gui::action::Action;
use crate::gui::arrange::Bands;
use crate::gui::context::{BattleContext, ViewContext};
use crate::gui::theme::Palette;
use crate::gui::widgets::{
    at_right, fitted_label, icon_button, icons, option, strip, text, text_size,
};
use crate::gui::{game_card, menu, theme};
use crate::language::{Text, t};
use crate::session::commands::{Resume, Save};
use crate::view::Control;
use crate::words::{Explain as _, due_sentence, game_turn, voyage_heading};

/// A menu's title, and its groups of items.
type Menu = (fn() -> Text, &'static [&'static [Control]]);

const MENUS: [Menu; 3] = {
    use Control::*;
    [
        (|| t!(bar_game), &[&[Home, NewGame, Games], &[TwoPlayers, Host, Join], &[Players, Quit]]),
        (
            || t!(bar_view),
            &[&[Career, Review, Calendar], &[ZoomIn, ZoomOut, FullScreen], &[Language, Settings]],
        ),
        (|| t!(bar_help), &[&[Help, Seal]]),
    ]
};

/// A small window has `title` in place of the rules.
pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    bands: &Bands,
    [shows_game, is_home]: [bool; 2],
    title: impl FnOnce(&mut Ui, &BattleContext<'_>),
) {
    let palette = Palette::of(ui);
    ui.painter().rect_filled(bands.top_bar, 0, palette.panel);
    ui.painter().hline(bands.top_bar.x_range(), bands.top_bar.bottom(), (1.0, palette.rule()));
    let mut ui = strip(ui, "top bar", bands.top_bar.shrink2(vec2(bands.margin, 0.0)));
    let width = ui.available_width();
    if !cx.is_small {
        ui.spacing_mut().interact_size.y = 28.0;
    }
    MenuBar::new().ui(&mut ui, |ui| {
        if width > 760.0 {
            let name = text(t!(bar_name).to_uppercase(), theme::heavy(14.0), palette.accent)
                .extra_letter_spacing(1.0);
            let response = cx.offer(ui, Control::Home, Button::new(name));
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!(bar_home)));
        }
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = if width > 600.0 { 10.0 } else { 7.0 };
        for (title, groups) in MENUS {
            ui.menu_button(title(), |ui| {
                let height = ui.ctx().content_rect().height() - bands.top_bar.height() - 24.0;
                egui::ScrollArea::vertical()
                    .max_height(height)
                    .min_scrolled_height(height)
                    .show(ui, |ui| menu::show(ui, cx, groups))
            });
        }
        at_right(ui, |ui| {
            status(ui, cx, width, shows_game, is_home);
            cx.in_battle(|cx| title(ui, cx));
        });
    });
}

/// From the right.
fn status(ui: &mut Ui, cx: &mut ViewContext<'_>, width: f32, shows_game: bool, is_home: bool) {
    let is_on = cx.session.settings().sound;
    let speaker =
        |painter: &egui::Painter, centre, colour| icons::speaker(painter, centre, colour, is_on);
    if icon_button(ui, &cx.label(Control::Mute), speaker).clicked() {
        cx.actions.push(Action::Use(Control::Mute));
    }
    // A picture, for someone who cannot read the menus. A small window's battle needs the room.
    if !(shows_game && cx.is_small && cx.session.battle().is_some())
        && icon_button(ui, &cx.label(Control::Language), icons::globe).clicked()
    {
        cx.actions.push(Action::Use(Control::Language));
    }
    cx.in_battle(|cx| {
        // A small window has room for the seal only at the end, when a larger one has it on the card.
        if shows_game
            && cx.is_small == cx.shown.has_result
            && cx.has_seal()
            && cx.shown.phase() != Phase::Deployment
            && seal_mark(ui, cx, width > 760.0).clicked()
        {
            cx.actions.push(Action::Use(Control::Seal));
        }
    });
    if let Some(trouble) = cx.session.save_trouble() {
        let warning = Button::new(text(t!(bar_not_saved), theme::bold(13.0), Palette::of(ui).bad));
        if ui.add(warning).on_hover_text(trouble.sentence()).clicked() {
            cx.run(Save);
        }
    }
    // The first screen has a card for each game.
    if !is_home {
        show_hidden_game(ui, cx, width, shows_game);
    }
    if shows_game && !cx.is_small {
        cx.in_battle(|cx| show_facts(ui, cx));
        let of_puzzle = cx.session.puzzle().map(|it| it.clues().size()).map(|size| {
            let size = t!(bar_size, rows = size.rows(), columns = size.columns());
            Text::joined([t!(puzzles_title), size], " · ")
        });
        if let Some(words) =
            of_puzzle.or(cx.session.sailing().map(|it| voyage_heading(it.voyage())))
        {
            ui.add_space(6.0);
            fitted_label(ui, &words, theme::regular(13.0), Palette::of(ui).muted);
        }
    }
}

/// The way to the most urgent network game that is not on the screen.
fn show_hidden_game(ui: &mut Ui, cx: &mut ViewContext<'_>, width: f32, shows_game: bool) {
    let is_on_screen = shows_game && cx.link.is_some();
    if cx.session.links().count() <= usize::from(is_on_screen) {
        return;
    }
    let mut games = game_card::by_urgency(cx.session).into_iter();
    let Some(card) = games.find(|it| it.link.is_some() && !(is_on_screen && it.is_in_play)) else {
        return;
    };
    let sentence = card.link.as_ref().map(due_sentence).unwrap_or_default();
    let fits = width > 760.0 && text_size(ui, &sentence, 13.5, f32::INFINITY).x < 0.3 * width;
    let label = match card.needs_player() {
        _ if fits => sentence.clone(),
        true if width > 760.0 || !shows_game => game_turn(&card),
        _ => t!(bar_resume),
    };
    if ui.add(option(&label, card.needs_player())).on_hover_text(sentence).clicked() {
        cx.run(Resume(Some((&card).into())));
    }
    ui.add_space(4.0);
}

/// The game's name and its time, as fully as there is room for.
fn show_facts(ui: &mut Ui, cx: &BattleContext<'_>) {
    let (time, size) =
        (t!(bar_minutes, minutes = cx.session.played().as_secs() / 60), cx.view.rules().size());
    let in_full = Text::joined([cx.mode.title.clone(), time.clone()], " · ");
    let short =
        Text::joined([t!(bar_size, rows = size.rows(), columns = size.columns()), time], " · ");
    ui.add_space(4.0);
    let fits = text_size(ui, &in_full, 13.0, f32::INFINITY).x + 10.0 <= ui.available_width();
    let words = if fits { &in_full } else { &short };
    fitted_label(ui, words, theme::regular(13.0), Palette::of(ui).muted).on_hover_text(&in_full);
}

pub fn seal_mark(ui: &mut Ui, cx: &BattleContext<'_>, has_words: bool) -> Response {
    let palette = Palette::of(ui);
    let (words, colour) = match (cx.shown.phase() == Phase::Over).then(|| cx.view.verdict()) {
        None => (t!(bar_sealed), palette.focus),
        Some(Verdict::Verified) => (t!(bar_seal_checked), palette.focus),
        Some(verdict) if verdict.is_cheating() => (t!(bar_cheated), palette.bad),
        Some(_) => (t!(bar_not_revealed), palette.muted),
    };
    if !has_words {
        return icon_button(ui, &words, |painter, centre, _| {
            icons::padlock(painter, centre, colour)
        });
    }
    let room_for_icon = Atom::default().atom_size(vec2(12.0, 12.0));
    let response = ui.add(Button::new((room_for_icon, text(words, theme::regular(13.0), colour))));
    icons::padlock(ui.painter(), response.rect.left_center() + vec2(15.0, 0.0), colour);
    response.on_hover_text(Control::Seal.tip())
}
