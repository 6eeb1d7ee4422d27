//! What a host and a guest see until the other is there.

use egui::{
    Align, Align2, Color32, FontId, Label, Layout, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2,
};

use crate::core::Avatar;
use crate::gui::arrange::divide;
use crate::gui::context::ViewContext;
use crate::gui::screens::title_picture::Picture;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{
    button, card, field, fitted_label, line_in, note, option, primary, strong, text,
};
use crate::language::t;
use crate::net::{Presence, Standing, kde};
use crate::platform::{HAS_LOCAL_NETWORK, can_copy, invitation_to_share};
use crate::view::Control;
use crate::words::{
    no_relay_sentence, person_name, printable, rules_by_play, shortened, what_a_relay_sees,
};

#[derive(Default)]
pub struct LobbyScreen {
    picture: Picture,
}

impl LobbyScreen {
    pub fn paint_backdrop(&mut self, ui: &Ui, cx: &ViewContext<'_>, rect: Rect) {
        self.picture.paint(&ui.painter_at(rect), rect, cx.session.queue(), Color32::from_gray(170));
    }

    pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, standing: &Standing) {
        let room = ui.max_rect().shrink2(vec2(0.0, 8.0));
        let size = vec2(room.width().min(560.0), room.height().min(480.0));
        // A wide window keeps the battleship in view.
        let side = if room.width() > 1000.0 { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        let rect = side.align_size_within_rect(
            size,
            room.shrink2(Vec2::X * (room.width() - size.x).min(52.0) / 2.0),
        );
        let place = UiBuilder::new().id_salt("lobby").max_rect(rect);
        let ui = &mut ui.new_child(place.layout(Layout::top_down(Align::Min)));
        card(ui).inner_margin(16).show(ui, |ui| {
            ScrollArea::vertical()
                .auto_shrink([false, true])
                .show(ui, |ui| show_card(ui, cx, standing));
        });
    }
}

fn show_card(ui: &mut Ui, cx: &mut ViewContext<'_>, standing: &Standing) {
    ui.spacing_mut().item_spacing.y = 9.0;
    if ui.max_rect().height() > 400.0 {
        show_seats(ui, cx, standing);
    }
    show_heading(ui, cx, standing);
    if standing.has_no_relay {
        ui.label(text(no_relay_sentence(), theme::regular(14.0), Palette::of(ui).bad));
    }
    match (&standing.knock, &standing.invitation) {
        (Some(name), _) => show_knock(ui, cx, name),
        (None, Some(word)) if standing.is_kde => show_address_for_kde(ui, word),
        (None, Some(word)) => show_invitation(ui, cx, word),
        (None, None) if standing.has_no_relay => {}
        (None, None) if standing.is_host => drop(note(ui, t!(lobby_opening))),
        (None, None) => drop(note(ui, t!(lobby_calling_note))),
    }
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        cx.offer(ui, Control::NewGame, button(&t!(lobby_meanwhile)));
        cx.offer(ui, Control::Leave, button(&t!(lobby_leave)));
    });
}

/// The player, and the seat that is kept for the friend.
fn show_seats(ui: &mut Ui, cx: &ViewContext<'_>, standing: &Standing) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 116.0));
    let (painter, palette, player) = (ui.painter(), Palette::of(ui), cx.session.player());
    let friend = standing.knock.as_ref().unwrap_or(&standing.name);
    let own_name = String::from(person_name(player));
    let own = Some((cx.session.avatar(), &own_name));
    let other =
        (!friend.is_empty()).then(|| (standing.avatar.unwrap_or(Avatar::for_name(friend)), friend));
    let row = row.shrink2(Vec2::X * row.width() * 0.12);
    for (person, rect) in [own, other].into_iter().zip(divide(row, 2, 2, 60.0)) {
        let centre = rect.center_top() + Vec2::Y * 44.0;
        let name = match person {
            Some((avatar, name)) => {
                Sprite::avatar(avatar).at(centre, 86.0).paint(painter);
                shortened(&printable(name), 16)
            }
            None => {
                painter.circle(centre, 42.0, palette.control, (2.0, palette.outline));
                painter.text(centre, Align2::CENTER_CENTER, "?", theme::heavy(38.0), palette.muted);
                t!(lobby_friend).into()
            }
        };
        line_in(painter, rect, Align2::CENTER_BOTTOM, &name, theme::bold(16.0), palette.text);
    }
    let between = Rect::from_center_size(row.center_top() + Vec2::Y * 44.0, vec2(60.0, 30.0));
    line_in(
        painter,
        between,
        Align2::CENTER_CENTER,
        &t!(lobby_versus),
        theme::heavy(22.0),
        palette.accent,
    );
}

fn show_heading(ui: &mut Ui, cx: &ViewContext<'_>, standing: &Standing) {
    let title = match standing.presence {
        Presence::Expected if standing.has_no_relay && !HAS_LOCAL_NETWORK => {
            t!(lobby_no_connection)
        }
        Presence::Expected if standing.is_host => t!(lobby_waiting),
        Presence::Expected => t!(lobby_calling),
        _ => t!(lobby_setting_up, name = printable(&standing.name)),
    };
    fitted_label(ui, &title, theme::bold(22.0), Palette::of(ui).text);
    if standing.is_host {
        note(ui, rules_by_play(cx.session.rules()));
    }
}

fn show_knock(ui: &mut Ui, cx: &mut ViewContext<'_>, name: &str) {
    strong(ui, t!(lobby_knock, name = printable(name)));
    ui.horizontal(|ui| {
        cx.offer(ui, Control::Accept, primary(ui, &t!(lobby_accept)));
        cx.offer(ui, Control::Decline, button(&t!(lobby_decline)));
    });
}

/// KDE's dialog has a box for each.
fn show_address_for_kde(ui: &mut Ui, invitation: &str) {
    let place = invitation.trim_start_matches(kde::SCHEME);
    let (host, port) = place.rsplit_once(':').unwrap_or((place, ""));
    ui.label(t!(lobby_kde));
    for (name, value) in [(t!(lobby_hostname), host), (t!(lobby_port), port)] {
        field(ui, &name, |ui| {
            drop(ui.label(text(value, FontId::monospace(16.0), Palette::of(ui).accent)))
        });
    }
    show_copy(ui, &t!(lobby_kde_copied, host, port, invitation));
}

fn show_invitation(ui: &mut Ui, cx: &ViewContext<'_>, word: &str) {
    ui.label(t!(lobby_invitation));
    let shared = invitation_to_share(word);
    let (font, colour) = (FontId::monospace(12.0), Palette::of(ui).accent);
    let mut job = egui::text::LayoutJob::simple(shared.clone(), font, colour, ui.available_width());
    (job.wrap.break_anywhere, job.wrap.max_rows) = (true, 3);
    ui.add(Label::new(ui.painter().layout_job(job)));
    let id = ui.scope_id().with("shows relay");
    let mut shows_relay: bool = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.horizontal_wrapped(|ui| {
        show_copy(ui, &shared);
        shows_relay ^= ui.add(option(&t!(lobby_privacy), shows_relay)).clicked();
    });
    ui.data_mut(|data| data.insert_temp(id, shows_relay));
    if shows_relay {
        note(ui, what_a_relay_sees(&cx.session.relay_in_use()));
    }
}

fn show_copy(ui: &mut Ui, words: &str) {
    ui.horizontal(|ui| {
        let id = ui.scope_id().with(("copied", words));
        if ui.add(primary(ui, &t!(lobby_copy)).min_size(vec2(120.0, 34.0))).clicked() {
            ui.ctx().copy_text(words.to_owned());
            ui.data_mut(|data| data.insert_temp(id, can_copy()));
        }
        if ui.data(|data| data.get_temp(id)) == Some(true) {
            note(ui, t!(lobby_copied));
        }
    });
}
