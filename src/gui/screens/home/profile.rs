//! The player's avatar, name and rank, on the first screen.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2};

use crate::gui::action::Action;
use crate::gui::arrange::take_left;
use crate::gui::context::ViewContext;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{bar, line_in, pressable};
use crate::language::{Punctuation, Text, key, t};
use crate::view::Control;
use crate::words::{how_rank_comes, printable, rank, shortened, way_to_next_rank};

pub fn show(ui: &Ui, cx: &mut ViewContext<'_>, rect: Rect) {
    let (player, progress, palette) = (cx.session.player(), cx.session.progress(), Palette::of(ui));
    let name = if player.is_unnamed() {
        t!(home_add_name)
    } else {
        Text::verbatim(printable(&player.name))
    };
    let way = way_to_next_rank(progress);
    let response =
        pressable(ui, rect, &t!(home_player, name = &name, rank = key(progress.rank())), &way);
    let response =
        response.on_hover_text(Text::punctuated([way, how_rank_comes()], Punctuation::Stop));
    cx.actions.extend(response.clicked().then_some(Action::Use(Control::Players)));
    let edge = Stroke::new(1.0, if response.hovered() { palette.focus } else { palette.outline });
    let painter = ui.painter();
    painter.rect(rect, rect.height() / 2.0, palette.panel, edge, StrokeKind::Inside);

    let mut inner = rect.with_max_x(rect.right() - rect.height() * 0.33);
    let avatar = Sprite::avatar(cx.session.avatar());
    avatar.at(take_left(&mut inner, rect.height()), rect.height() - 12.0).paint(painter);
    inner.min.x += 2.0;
    if player.is_unnamed() && rect.width() < 200.0 {
        line_in(
            painter,
            inner.shrink2(Vec2::Y * 3.0),
            Align2::LEFT_CENTER,
            &name,
            theme::bold(15.0),
            palette.text,
        );
        return;
    }
    let (mut top, foot) = inner.shrink2(Vec2::Y * 5.0).split_top_bottom_at_fraction(0.6);
    if inner.width() > 110.0 && !player.is_unnamed() {
        let own = rank(progress.rank());
        top.max.x = line_in(
            painter,
            top.with_min_x(top.center().x - 4.0),
            Align2::RIGHT_CENTER,
            &own,
            theme::bold(12.5),
            palette.focus,
        )
        .left()
            - 6.0;
    }
    let name = if player.is_unnamed() { name.into() } else { shortened(&name, 10) };
    line_in(painter, top, Align2::LEFT_CENTER, &name, theme::bold(15.0), palette.text);
    bar(
        painter,
        foot.with_min_y(foot.top() + 2.0).with_max_y(foot.top() + 8.0),
        progress.share_of_next_rank(),
    );
}
