//! Marking cells, by pointer, by keys and by screen reader.

use egui::{CursorIcon, Id, Pos2, Rect, Role, Sense, Ui, WidgetInfo};

use crate::core::puzzle::{Attempt, LineState, Move, Picture};
use crate::core::{Cell, CellSet, Line, Mark, Marks, Orientation, Size};
use crate::gui::board::{Grid, along, cell_id};
use crate::gui::context::ViewContext;
use crate::gui::input::{CANCELLED_AT, Intent, Pointer, take_arrows, take_shifted_arrows};
use crate::language::{Text, drawn_key, is_drawn_row, label, t};
use crate::session::commands::EditMarks;

/// A place that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Cell(Cell),
    Total(Line),
}

pub struct Pen {
    /// What a first click marks.
    pub tool: Mark,
    /// The row and the column of the keys. One past the last is a total.
    cursor: (i32, i32),
    stroke: Option<Stroke>,
}

/// A press that is still held.
#[derive(Clone, Copy)]
struct Stroke {
    from: Cell,
    to: Cell,
    mark: Option<Mark>,
    is_right_button: bool,
}

impl Default for Pen {
    fn default() -> Self {
        Self { tool: Mark::Ship, cursor: (0, 0), stroke: None }
    }
}

impl Spot {
    fn at((row, column): (i32, i32), size: Size) -> Option<Self> {
        let (rows, columns) = (i32::from(size.rows()), i32::from(size.columns()));
        let total = |way, index: i32| Some(Self::Total(Line { way, index: index as u8 }));
        match ((0..rows).contains(&row), (0..columns).contains(&column)) {
            (true, true) => Cell::new(row, column).map(Self::Cell),
            (true, false) if column == columns => total(Orientation::Horizontal, row),
            (false, true) if row == rows => total(Orientation::Vertical, column),
            _ => None,
        }
    }

    pub fn rect(self, grid: Grid) -> Rect {
        match self {
            Self::Cell(cell) => grid.cell_rect(cell),
            Self::Total(line) => {
                let corner = grid.line_rect(line).min + along(line.way) * grid.rect.size();
                Rect::from_min_size(corner, egui::Vec2::splat(grid.unit))
            }
        }
    }

    pub fn is_in(self, line: Line) -> bool {
        match self {
            Self::Cell(cell) => Line::through(cell, line.way) == line,
            Self::Total(own) => own == line,
        }
    }

    fn id(self, grid: Id) -> Id {
        match self {
            Self::Cell(cell) => cell_id(grid, cell),
            Self::Total(line) => grid.with((line.way, line.index)),
        }
    }
}

impl Stroke {
    /// The stroke keeps to one line, and changes only the cells that were like its first.
    fn to_move(self, attempt: &Attempt) -> Move {
        let (down, across) =
            (self.to.row() - self.from.row(), self.to.column() - self.from.column());
        let (down, across) = if down.abs() > across.abs() { (down, 0) } else { (0, across) };
        let first = Cell::new(self.from.row() + down.min(0), self.from.column() + across.min(0));
        let run = CellSet::block(
            first.unwrap_or(self.from),
            down.unsigned_abs() as u8 + 1,
            across.unsigned_abs() as u8 + 1,
        );
        let own = attempt.own_marks();
        let is_like = |&cell: &Cell| own.at(cell) == own.at(self.from);
        Move {
            cells: (run & attempt.free_cells()).iter().filter(is_like).collect(),
            mark: self.mark,
        }
    }
}

/// With the ship as the tool, a click goes round ship, water and none. Water only goes on and off.
fn next_mark(attempt: &Attempt, cell: Cell, tool: Mark) -> Option<Mark> {
    match (tool, attempt.own_marks().at(cell)) {
        (_, Some(Mark::Water)) => None,
        (Mark::Ship, None) => Some(Mark::Ship),
        _ => Some(Mark::Water),
    }
}

impl Pen {
    /// The marks as they would be if the press ended now.
    pub fn preview(&self, attempt: &Attempt) -> Option<Marks> {
        let Move { cells, mark } = self.stroke?.to_move(attempt);
        Some(attempt.marks().changed(cells, mark))
    }

    /// Returns the place that the keys or the pointer are on.
    pub fn interact(
        &mut self,
        ui: &Ui,
        cx: &mut ViewContext<'_>,
        id: Id,
        grid: Grid,
        picture: &Picture<'_>,
        attempt: &Attempt,
    ) -> Option<Spot> {
        let response = ui.interact(grid.rect, id, Sense::click_and_drag());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Grid, ui.is_enabled(), t!(solitaire_grid)));
        let (moved, carried) = (take_arrows(&response), take_shifted_arrows(&response));
        let left = self.spot(grid.size);
        moved.or(carried).into_iter().for_each(|step| self.step(step, grid.size));
        let spot = self.spot(grid.size);
        let read_out = grid.expose(ui, id, spot.id(id), |cell| describe_cell(picture, cell));
        let total = show_totals(ui, id, grid, picture);
        let by_keys = response.has_focus().then_some(spot);
        if attempt.is_solved() {
            self.stroke = None;
            return by_keys;
        }

        let is_struck = || Intent::Confirm.take_once(ui) || Intent::Select.take_once(ui);
        let struck = by_keys
            .filter(|_| is_struck())
            .or(read_out.map(Spot::Cell))
            .or(total.filter(|_| !cx.log_was_raised));
        let edit = match (struck, by_keys, left) {
            (Some(Spot::Total(line)), ..) => Some(EditMarks::Fill(line)),
            (Some(Spot::Cell(cell)), ..) => {
                Some(mark_one(cell, next_mark(attempt, cell, self.tool)))
            }
            (_, Some(Spot::Cell(cell)), _) if Intent::Note.take_once(ui) => {
                Some(mark_one(cell, next_mark(attempt, cell, Mark::Water)))
            }
            (_, Some(Spot::Cell(cell)), _) if Intent::Remove.take_once(ui) => {
                Some(mark_one(cell, None))
            }
            (_, Some(Spot::Cell(cell)), Spot::Cell(from))
                if carried.is_some() && attempt.free_cells().contains(cell) =>
            {
                Some(mark_one(cell, attempt.marks().at(from)))
            }
            _ => None,
        };
        let pointer = Pointer::read(ui, cx.menu_was_open || cx.log_was_raised);
        edit.or(self.draw(&pointer, grid, attempt)).into_iter().for_each(|edit| cx.run(edit));
        // The button may have come up while another screen was in front.
        self.stroke.take_if(|_| !ui.input(|input| input.pointer.any_down()));

        let hovered = pointer
            .at
            .filter(|_| !pointer.is_touch)
            .and_then(|at| Spot::at(grid.locate(at), grid.size));
        match hovered {
            Some(Spot::Cell(cell)) if attempt.free_cells().contains(cell) => {
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand)
            }
            Some(Spot::Cell(cell)) => {
                drop(response.on_hover_text_at_pointer(describe_cell(picture, cell)))
            }
            _ => {}
        }
        self.stroke.map(|stroke| Spot::Cell(stroke.to)).or(by_keys).or(hovered)
    }

    fn spot(&self, size: Size) -> Spot {
        Spot::at(self.cursor, size).unwrap_or(Spot::Cell(Cell::A1))
    }

    fn step(&mut self, (down, right): (i32, i32), size: Size) {
        let next = (self.cursor.0 + down, self.cursor.1 + right);
        if Spot::at(next, size).is_some() {
            self.cursor = next;
        }
    }

    /// A stroke is one move, made when it ends, so that one Undo takes it back.
    fn draw(&mut self, pointer: &Pointer, grid: Grid, attempt: &Attempt) -> Option<EditMarks> {
        let right = pointer.at.filter(|_| pointer.right_clicked && !pointer.is_touch);
        if let Some(from) = pointer.pressed.or(right).and_then(|at| grid.cell_at(at)) {
            let is_right_button = pointer.pressed.is_none();
            let mark =
                next_mark(attempt, from, if is_right_button { Mark::Water } else { self.tool });
            (self.stroke, self.cursor) = (
                Some(Stroke { from, to: from, mark, is_right_button }),
                (from.row(), from.column()),
            );
        }
        let stroke = self.stroke.as_mut()?;
        let released =
            if stroke.is_right_button { pointer.right_released } else { pointer.released };
        let nearest = |at: Pos2| grid.step(Cell::A1, grid.locate(at));
        stroke.to = released.or(pointer.at).map_or(stroke.to, nearest);
        let stroke = self
            .stroke
            .take_if(|_| released.is_some())
            .filter(|_| released != Some(CANCELLED_AT))?;
        let made = stroke.to_move(attempt);
        match made.cells.is_empty() {
            // The refusal says why a given does not answer.
            true => (stroke.from == stroke.to).then(|| mark_one(stroke.from, None)),
            false => Some(EditMarks::Mark(made)),
        }
    }
}

fn mark_one(cell: Cell, mark: Option<Mark>) -> EditMarks {
    EditMarks::Mark(Move { cells: cell.into(), mark })
}

/// The totals can be pressed, but are no tab stops, as the arrow keys reach them. Returns one that was pressed.
fn show_totals(ui: &Ui, grid_id: Id, grid: Grid, picture: &Picture<'_>) -> Option<Spot> {
    let is_pressed = |&line: &Line| {
        let spot = Spot::Total(line);
        let response = ui.interact(spot.rect(grid), spot.id(grid_id), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::GridCell, ui.is_enabled(), describe_total(picture, line))
        });
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_description(t!(solitaire_total_action).as_str())
        });
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    };
    Line::all(grid.size).filter(is_pressed).last().map(Spot::Total)
}

fn describe_cell(picture: &Picture<'_>, at: Cell) -> Text {
    let cell = label(at);
    match picture.clues().given_at(at) {
        Some(given) => t!(solitaire_given_cell, cell, given = drawn_key(given)),
        None => t!(solitaire_cell, cell, mark = Mark::word_or_off(picture.marks().at(at))),
    }
}

fn describe_total(picture: &Picture<'_>, line: Line) -> Text {
    let total = picture.clues().total(line).map_or("?".to_owned(), |total| total.to_string());
    let marked = (line.cells(picture.clues().size()) & picture.marks().ship).len();
    let state = match picture.state(line) {
        LineState::Unmet => "unmet",
        LineState::Met => "met",
        LineState::Broken => "broken",
    };
    t!(solitaire_total, is_row = is_drawn_row(line), name = label(line), total, state, marked)
        .raised()
}
