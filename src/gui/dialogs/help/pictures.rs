//! A small picture for each rule.

use egui::{Align2, Painter, Rect, Shape, Stroke, Vec2, vec2};

use crate::core::{Hits, Map, Misses, Orientation, Rules, ShipKind, Spacing, Turns, Weapon};
use crate::gui::board::{CORNER, marks};
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, on_sea};
use crate::gui::widgets::weapon_icons;
use crate::language::{Side, label, letters_side, t};
use crate::words::{RuleTopic, ship_key};

/// A picture's width and height, in cells.
pub const CELLS: Vec2 = vec2(5.0, 3.0);

/// Three rows of five cells. `paint_cell` has the key.
pub type Plan = [&'static str; 3];

pub fn plan_of(topic: RuleTopic, rules: Rules) -> Plan {
    match topic {
        RuleTopic::Aim => ["Wxx.o", ".o...", "..o*+"],
        RuleTopic::Fleet => match (rules.map, rules.spacing) {
            (Map::Islands, _) => ["D...V", ".....", "L...."],
            (Map::Open, Spacing::Apart) => ["D..-V", "----.", "..C.."],
            (Map::Open, Spacing::Touch) => ["D...V", ".C...", "....."],
        },
        RuleTopic::Cells if letters_side() == Side::Columns => ["abc..", ".....", ".+..."],
        RuleTopic::Cells => ["a....", "b..+.", "c...."],
        RuleTopic::Turns => match rules.turns {
            Turns::Streak => [".....", ".**+.", "....."],
            Turns::Alternate => ["..o..", "o....", "...+."],
            Turns::Salvo => [".1...", "...2.", "3...."],
        },
        RuleTopic::Hits(Hits::Shown) => [".....", "oWxxo", "....."],
        RuleTopic::Hits(Hits::Named) => [".....", ".nn..", "...o."],
        RuleTopic::Hits(Hits::Hidden) => [".....", "o**h.", "....."],
        RuleTopic::Misses(Misses::Near) => [".....", "..N..", "....."],
        RuleTopic::Misses(_) => ["..d..", ".dRd.", "..d.."],
        RuleTopic::Charge => [".....", "o.z.*", "....."],
        RuleTopic::Weapon(Weapon::Barrage) => [".ttt.", ".twt.", ".ttt."],
        RuleTopic::Weapon(Weapon::Strike) => [".t.t.", "..w..", ".t.t."],
        RuleTopic::Weapon(Weapon::Torpedo) => [".....", "w---*", "....."],
        RuleTopic::Weapon(Weapon::Broadside) => [".....", ".twt.", "....."],
        RuleTopic::Weapon(Weapon::Sonar) => [".....", "..S..", "....."],
    }
}

pub fn paint(painter: &Painter, rect: Rect, plan: Plan, weapon: Option<Weapon>, rules: Rules) {
    let (palette, unit) = (Palette::of(painter.ctx()), rect.width() / CELLS.x);
    painter.rect_filled(rect, CORNER, palette.sea.one);
    let stroke = Stroke::new(1.0, palette.sea_lines);
    for column in 1..5_u8 {
        painter.vline(rect.left() + f32::from(column) * unit, rect.y_range(), stroke);
    }
    for row in 1..3_u8 {
        painter.hline(rect.x_range(), rect.top() + f32::from(row) * unit, stroke);
    }
    for (row, line) in (0_u8..).zip(plan) {
        for (column, sign) in (0_u8..).zip(line.chars()) {
            let corner = rect.min + vec2(column.into(), row.into()) * unit;
            paint_cell(
                painter,
                Rect::from_min_size(corner, Vec2::splat(unit)),
                sign,
                weapon,
                rules,
            );
        }
    }
}

fn paint_cell(painter: &Painter, cell: Rect, sign: char, weapon: Option<Weapon>, rules: Rules) {
    let (unit, centre, destroyer) = (cell.width(), cell.center(), ShipKind::Destroyer);
    let ship = |sprite: Sprite, cells: Vec2| {
        let way = if cells.x > cells.y { Orientation::Horizontal } else { Orientation::Vertical };
        sprite.within(Rect::from_min_size(cell.min, cells * unit), way).paint(painter);
    };
    let letter = |words: &str, ink| {
        painter.text(centre, Align2::CENTER_CENTER, words, theme::bold(unit * 0.5), ink);
    };
    let initial = || t!(ship_initial, ship = ship_key(destroyer, rules));
    match sign {
        'D' => ship(Sprite::Ship(destroyer), vec2(3.0, 1.0)),
        'C' => ship(Sprite::Ship(ShipKind::Cruiser), vec2(2.0, 1.0)),
        'V' => ship(Sprite::Ship(ShipKind::Submarine), vec2(1.0, 3.0)),
        'W' => ship(Sprite::Wreck(destroyer), vec2(3.0, 1.0)),
        'L' => Sprite::named("scenery", "isle").at(cell.right_center(), unit).paint(painter),
        'o' => marks::miss(painter, cell),
        '*' | 'n' => Sprite::Flame.at(centre, unit * 0.9).paint(painter),
        '+' => marks::crosshair(painter, cell, on_sea::AIM),
        '-' => marks::known_empty(painter, cell),
        'd' => {
            painter.rect_filled(cell, 0, on_sea::INK.gamma_multiply(0.55));
        }
        'R' | 'N' => {
            let range: u8 = if sign == 'R' { 2 } else { 1 };
            let ring = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
                .map(|way| centre + way * unit * f32::from(range));
            painter.add(Shape::closed_line(ring.to_vec(), Stroke::new(1.5, on_sea::LEGAL)));
            painter.circle(centre, unit * 0.36, on_sea::INK, (1.5, on_sea::LEGAL));
            letter(&range.to_string(), on_sea::LEGAL);
        }
        'a'..='c' => letter(&label(sign), on_sea::FOAM),
        '1'..='3' => marks::marked(painter, cell, usize::from(sign as u8 - b'0')),
        'z' => weapon_icons::charge(painter, centre, unit * 0.4, on_sea::LEGAL),
        't' | 'w' => {
            painter.rect_filled(cell.shrink(2.0), 4, on_sea::AIM);
        }
        'S' => marks::contact(painter, cell.expand(unit)),
        _ => {}
    }
    match (sign, weapon) {
        ('W' | 'x', _) => marks::wrecked(painter, cell),
        ('n', _) => marks::initial(painter, cell, &initial(), on_sea::AIM),
        ('h', _) => {
            marks::wrecked(painter, cell);
            marks::initial(painter, cell, &initial(), on_sea::ILLEGAL);
        }
        ('t', _) => marks::target(painter, cell),
        ('w', Some(weapon)) => {
            weapon_icons::weapon(painter, weapon, centre, unit * 0.35, on_sea::INK)
        }
        _ => {}
    }
}
