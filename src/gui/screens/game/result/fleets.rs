//! What stands round a grid at the end: whose it is, and what became of each ship.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::core::{Choice as _, Deployment, Orientation, Outcome, Seat};
use crate::gui::arrange::{take_foot, take_left, take_top};
use crate::gui::context::ViewContext;
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{card_at, describe, line_in};
use crate::words::{capitalised, count, name_of, rank, waters_title, whose};

pub fn show_owner(ui: &Ui, cx: &ViewContext<'_>, mut rect: Rect, owner: Seat, afloat: &str) {
    let (view, palette, painter) = (cx.view, Palette::of(ui), ui.painter());
    let (controller, title) = (&view.setup.controllers[owner], waters_title(view, owner));
    describe(ui, rect, &format!("{title}, {afloat}"));
    let is_player = controller.person() == Some(cx.session.player());
    let insignia = controller.computer().or(is_player.then(|| cx.session.progress().rank()));
    if let Some(insignia) = insignia.filter(|_| !view.battle.is_one_sided()) {
        Sprite::Insignia(insignia).at(take_left(&mut rect, 46.0), 44.0).paint(painter);
        rect.min.x += 6.0;
    }
    let name = match insignia {
        _ if view.battle.is_one_sided() => String::new(),
        Some(own) if is_player => format!("{} · {}", name_of(controller), rank(own)),
        _ => name_of(controller).into(),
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
pub fn show_fates(ui: &Ui, cx: &ViewContext<'_>, rect: Rect, owner: Seat) -> bool {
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
    let (name, fire) = (
        format!("{} fire", whose(cx.view, owner.other())),
        format!(
            "{} in {} · {:.0}%",
            count(tally.hits, "hit"),
            count(tally.shots, "shot"),
            tally.accuracy()
        ),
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
    describe(ui, foot, &format!("{name}: {fire}"));
    for ship in ships {
        let (row, unit) = (take_top(&mut room, pitch, 0.0), pitch.min(rect.width() / 17.0));
        let sunk_at = seen.shots().iter().position(|shot| shot.outcome == Outcome::Sunk(ship));
        let (sprite, fate, colour) = match (sunk_at, (ship.cells() & seen.hits()).len()) {
            (Some(shot), _) => {
                (Sprite::Wreck(ship.kind), format!("Sunk on shot {}", shot + 1), palette.muted)
            }
            (None, 0) => (Sprite::Ship(ship.kind), "Untouched".to_owned(), palette.focus),
            (None, hits) => {
                (Sprite::Ship(ship.kind), format!("Afloat, {}", count(hits, "hit")), palette.accent)
            }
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
            &capitalised(ship.kind.word()),
            theme::regular(13.5),
            palette.text,
        );
        describe(ui, row, &format!("{} {ship}: {fate}", whose(cx.view, owner)));
    }
    true
}
