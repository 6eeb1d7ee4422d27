//! The rules, the keys and the commands.

use egui::{FontId, Label, Sense, Ui, vec2};

use crate::gui::context::ViewContext;
use crate::gui::controls::Control;
use crate::gui::dialogs::parts::scrolling;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{note, option, section, strip, text};
use crate::session::commands::Topic;
use crate::words::{join, rules_in_brief, topic_title};

const MOUSE: [(&str, &str); 7] = [
    ("Place a ship", "Drag it from the dock, or click it and then the grid."),
    ("Move it", "Drag it again, or back to the dock."),
    ("Rotate it", "Right-click it or scroll over it, also while dragging. By touch, tap it."),
    ("Fire", "Click a cell in enemy waters."),
    ("Fire a salvo", "Click a cell for each shot, then Fire volley."),
    ("Pencil a note", "Right-click an enemy cell, or rest a finger on it."),
    (
        "Use a weapon",
        "Click its button, then the grid. By touch, tap once to aim and again to launch.",
    ),
];

const KEYS: [(&str, &[(&str, &str)]); 3] = [
    (
        "On a grid",
        &[
            ("Arrows", "Move the cursor."),
            (
                "Enter",
                "Pick a ship up or drop it. On open water, take the next from the dock. In battle, fire or mark.",
            ),
            ("Shift+Enter", "Pencil a note on the enemy cell."),
            ("R or Space", "Rotate the ship. R also rotates a weapon."),
            ("Delete", "Return the ship to the dock."),
            ("Esc", "Put the ship or the weapon back."),
        ],
    ),
    (
        "In the command box",
        &[
            ("Up, Down", "Recall earlier lines."),
            ("Tab", "Complete the line. When it is empty, move on to the grids and buttons."),
            ("Esc", "Close what is open, or else clear the line."),
        ],
    ),
    (
        "In the review, lists and the log",
        &[
            ("Left, Right", "Step through the shots."),
            ("Shift+Left, Right", "Go to the mistake before, or the next."),
            ("Home, End", "Go to the first or the last."),
            ("PgUp, PgDn", "Scroll."),
        ],
    ),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HelpTab {
    Rules,
    Keys,
    Commands,
}

impl HelpTab {
    pub fn show(&mut self, ui: &mut Ui, cx: &ViewContext<'_>, height: f32) {
        ui.horizontal(|ui| {
            for (page, name) in
                [(Self::Rules, "Rules"), (Self::Commands, "Commands"), (Self::Keys, "Keys")]
            {
                if ui.add(option(name, page == *self)).clicked() {
                    *self = page;
                }
            }
        });
        let height = (height - 36.0).min(520.0);
        ui.push_id(*self as u8, |ui| {
            scrolling(ui, height, |ui| {
                // The same for every page, so that the tabs stay under the pointer.
                ui.set_min_height(height);
                match self {
                    Self::Rules => rules(ui, cx),
                    Self::Keys => keys(ui),
                    Self::Commands => commands(ui),
                }
            });
        });
    }
}

fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    section(ui, title);
}

fn entry(ui: &mut Ui, term: &str, meaning: &str) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(96.0, 17.0), Sense::hover());
        strip(ui, term, rect).label(text(term, theme::bold(13.5), Palette::of(ui).accent));
        ui.add(Label::new(meaning).wrap());
    });
}

fn rules(ui: &mut Ui, cx: &ViewContext<'_>) {
    heading(ui, "This game");
    for point in rules_in_brief(cx.view) {
        ui.label(point);
    }
    heading(ui, "By mouse");
    MOUSE.iter().for_each(|(term, meaning)| entry(ui, term, meaning));
    heading(ui, "By command");
    entry(ui, "Deploy", "put carrier a1 h, or random. Then begin.");
    entry(ui, "Fire", "shoot b4, or just b4.");
    heading(ui, "Two players");
    ui.label("Game › Two players, or versus NAME. Each deploys while the other looks away, and then both fleets stay hidden until the end.");
    heading(ui, "Over a network");
    ui.label("Game › Host a game gives an invitation to send. Your friend pastes it in Game › Join a game. Either of you can close the window and go on later.");
    heading(ui, "Saving");
    ui.label(
        "Every move is saved. Close the window at any time, and the game resumes when you return.",
    );
}

fn keys(ui: &mut Ui) {
    for (title, keys) in KEYS {
        heading(ui, title);
        keys.iter().for_each(|(term, meaning)| entry(ui, term, meaning));
    }
    heading(ui, "Anywhere");
    for control in Control::ALL {
        if let Some(shortcut) = control.shortcut() {
            entry(
                ui,
                &ui.ctx().format_shortcut(&shortcut),
                &format!("{}: {}", control.label(), control.tip()),
            );
        }
    }
}

fn commands(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 1.0;
    for topic in Topic::ALL {
        heading(ui, topic_title(topic));
        for spec in topic.commands() {
            ui.add_space(5.0);
            ui.label(text(spec.in_full(), FontId::monospace(13.0), Palette::of(ui).accent));
            let aliases = if spec.aliases.is_empty() {
                String::new()
            } else {
                format!(" Also {}.", join(spec.aliases, "or"))
            };
            note(ui, format!("{}{aliases}", (spec.summary)()));
        }
    }
}
