//! What a host and a guest see until the other is there.

use egui::{Align, FontId, Label, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::gui::context::ViewContext;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{button, card, field, fitted_label, note, primary, strong, text};
use crate::language::t;
use crate::net::{Presence, Standing, kde};
use crate::platform::{HAS_LOCAL_NETWORK, can_copy, invitation_to_share};
use crate::view::Control;
use crate::words::{describe_rules, no_relay_sentence, printable, what_a_relay_sees};

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, standing: &Standing) {
    let room = ui.max_rect().shrink2(vec2(0.0, 8.0));
    let size = vec2(room.width().min(620.0), room.height().min(430.0));
    let place =
        UiBuilder::new().id_salt("lobby").max_rect(Rect::from_center_size(room.center(), size));
    let ui = &mut ui.new_child(place.layout(Layout::top_down(Align::Min)));
    card(ui).inner_margin(16).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink([false, true]).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 9.0;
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
        });
    });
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
    if ui.max_rect().height() > 360.0 {
        let (_, ship) = ui.allocate_space(vec2(ui.available_width(), 44.0));
        Sprite::Ship(cx.session.rules().ships()[0])
            .at(ship.center(), ship.height())
            .paint(ui.painter());
    }
    fitted_label(ui, &title, theme::bold(22.0), Palette::of(ui).text);
    if standing.is_host {
        note(ui, describe_rules(cx.session.rules()));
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
    show_copy(ui, &shared);
    note(ui, what_a_relay_sees(&cx.session.preferences().relay()));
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
