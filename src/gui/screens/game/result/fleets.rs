//! What stands round a grid at the end: whose it is, and what became of each ship.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::core::{Deployment, Orientation, Seat};
use crate::gui::arrange::{take_foot, take_left, take_top};
use crate::gui::context::BattleContext;
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{card_at, describe, line_in};
use crate::language::{Text, decimal, key, t};
use crate::words::{name_of, rank, ship_key, waters_title, who_and_name};

pub fn show_owner(ui: &Ui, cx: &BattleContext<'_>, mut rect: Rect, owner: Seat, afloat: &Text) {
    let (view, palette, painter) = (cx.view, Palette::of(ui), ui.painter());
    let (controller, title) = (&view.setup.controllers[owner], waters_title(view, owner));
    describe(ui, rect, &Text::joined([title.clone(), afloat.clone()], ", "));
    let is_player = controller.person() == Some(cx.session.player());
    let insignia = controller.computer().or(is_player.then(|| cx.session.progress().rank()));
    if let Some(insignia) = insignia.filter(|_| !view.battle.is_one_sided()) {
        Sprite::Insignia(insignia).at(take_left(&mut rect, 46.0), 44.0).paint(painter);
        rect.min.x += 6.0;
    }
    let name = match insignia {
        _ if view.battle.is_one_sided() => Text::default(),
        Some(own) if is_player => Text::joined([name_of(controller), rank(own)], " · "),
        _ => name_of(controller),
    };
    let rect = rect.shrink2(Vec2::Y * 6.0);
    let end = line_in(painter, rect, Align2::RIGHT_CENTER, afloat, theme::bold(13.0), palette.text)
        .left();
    line_in(
        painter,
        rect.with_max_x(end),
        Align2::LEFT_TOP,
        &title,
        theme::bold(17.0),
        palette.text,
    );
    line_in(
        painter,
        rect.with_max_x(end),
        Align2::LEFT_BOTTOM,
        &name,
        theme::regular(13.0),
        palette.muted,
    );
}

/// Returns whether there was room for a line each.
pub fn show_fates(ui: &Ui, cx: &BattleContext<'_>, rect: Rect, owner: Seat) -> bool {
    let (palette, painter, seen) =
        (Palette::of(ui), ui.painter(), cx.view.battle.seen_by(owner.other()));
    let Some(ships) = cx.view.fleet(owner).map(Deployment::ships) else { return false };
    let pitch = ((rect.height() - 46.0) / ships.len() as f32).min(34.0);
    if pitch < 17.0 || rect.width() < 260.0 {
        return false;
    }
    let rect = rect.with_max_y(rect.top() + pitch * ships.len() as f32 + 46.0);
    card_at(ui, rect);
    let mut room = rect.shrink2(vec2(12.0, 7.0));
    let (foot, tally) = (take_foot(&mut room, 26.0, 0.0), cx.view.battle.tally(owner.other()));
    let (who, firer) = who_and_name(cx.view, owner.other());
    let name = t!(result_fire, who, name = firer);
    let fire = t!(
        result_tally,
        hits = tally.hits,
        shots = tally.shots,
        share = decimal(tally.accuracy(), 0)
    );
    painter.hline(foot.x_range(), foot.top(), (1.0, palette.outline));
    let end =
        line_in(painter, foot, Align2::RIGHT_CENTER, &fire, theme::regular(13.0), palette.text)
            .left();
    line_in(
        painter,
        foot.with_max_x(end),
        Align2::LEFT_CENTER,
        &name,
        theme::regular(13.0),
        palette.muted,
    );
    describe(ui, foot, &Text::joined([name, fire], ": "));
    for ship in ships {
        let (row, unit) = (take_top(&mut room, pitch, 0.0), pitch.min(rect.width() / 17.0));
        let sunk_at = seen
            .shots()
            .iter()
            .position(|shot| shot.outcome.sunk().is_some() && ship.cells().contains(shot.cell));
        let (sprite, fate, colour) = match (sunk_at, (ship.cells() & seen.hits()).len()) {
            (Some(shot), _) => {
                (Sprite::Wreck(ship.kind), t!(result_sunk_on, shot = shot + 1), palette.muted)
            }
            (None, 0) => (Sprite::Ship(ship.kind), t!(result_untouched), palette.focus),
            (None, hits) => (Sprite::Ship(ship.kind), t!(result_afloat, hits), palette.accent),
        };
        let picture = Align2::LEFT_CENTER
            .align_size_within_rect(vec2(ship.kind.length().into(), 1.0) * unit, row);
        sprite.within(picture, Orientation::Horizontal).paint(painter);
        let end =
            line_in(painter, row, Align2::RIGHT_CENTER, &fate, theme::regular(13.0), colour).left();
        let name = row.with_min_x(row.left() + 5.4 * unit).with_max_x(end - 4.0);
        line_in(
            painter,
            name,
            Align2::LEFT_CENTER,
            &t!(ship_title, ship = ship_key(ship.kind, cx.view.rules())),
            theme::regular(13.5),
            palette.text,
        );
        let ((who, name), way) = (who_and_name(cx.view, owner), key(ship.orientation));
        describe(
            ui,
            row,
            &t!(
                result_ship_spoken,
                who,
                name,
                ship = ship_key(ship.kind, cx.view.rules()),
                cell = ship.head,
                way,
                fate
            ),
        );
    }
    true
}
