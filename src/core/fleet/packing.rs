//! Packs a fleet that fills nearly all of its sea, as a jigsaw is laid: from the first gap on.

use rand::seq::SliceRandom as _;

use crate::core::deduction::Constraints;
use crate::core::{Cell, Orientation, Placement, Rng, Ship, Spacing};

/// A start that has gone wrong shows only near the end, so many short tries beat one long one.
const TRIES: usize = 60;
const STEPS_A_TRY: usize = 2_500;

/// The free cells of each row, with a row and a column to spare for the margins.
type Rows = [u16; 16];

/// `None` proves nothing.
pub fn pack(constraints: &Constraints, rng: &mut Rng) -> Option<Vec<Ship>> {
    // Ships lie apart just if they do not overlap with a margin to the right and below.
    let margin = u8::from(constraints.spacing == Spacing::Apart);
    let (mut free, mut needed) = (Rows::default(), 0);
    for class in &constraints.classes {
        needed += u32::from(class.ships * (1 + margin)) * u32::from(class.kind.length() + margin);
        for (rows, bits) in class.places.iter().map(|placement| footprint(placement, margin)) {
            free[rows].iter_mut().for_each(|row| *row |= bits);
        }
    }
    let slack = free.iter().map(|row| row.count_ones()).sum::<u32>().checked_sub(needed)?;
    let left = constraints.classes.iter().map(|class| class.ships).collect();
    let mut packing = Packing { constraints, margin, left, steps: 0, rng };
    (0..TRIES).find_map(|_| {
        packing.steps = STEPS_A_TRY;
        packing.fill(free, slack)
    })
}

/// The rows that a ship and its margin take, and the cells of each.
fn footprint(placement: Placement, margin: u8) -> (std::ops::Range<usize>, u16) {
    let (head, tail, margin) = (placement.head, placement.tail(), i32::from(margin));
    let columns = (1 << (tail.column() - head.column() + 1 + margin)) - 1;
    (head.row() as usize..(tail.row() + 1 + margin) as usize, columns << head.column())
}

struct Packing<'a> {
    constraints: &'a Constraints,
    margin: u8,
    /// For each class, its ships that are still to be placed.
    left: Vec<u8>,
    steps: usize,
    rng: &'a mut Rng,
}

impl Packing<'_> {
    /// The first free cell is the head of a ship, or one of the `slack` cells that stay empty.
    fn fill(&mut self, mut free: Rows, slack: u32) -> Option<Vec<Ship>> {
        if self.left.iter().all(|&ships| ships == 0) {
            return Some(Vec::new());
        }
        self.steps = self.steps.checked_sub(1)?;
        let row = free.iter().position(|&row| row != 0)?;
        let column = free[row].trailing_zeros();
        let mut choices = self.choices(Cell::new(row as i32, column as i32), &free);
        choices.shuffle(self.rng);
        // Short ships are best kept for the gaps that long ones leave, but one step in three may differ.
        if !self.steps.is_multiple_of(3) {
            choices.sort_by_key(|&(class, _)| class);
        }
        for (class, placement) in choices {
            let (mut rest, (rows, bits)) = (free, footprint(placement, self.margin));
            rest[rows].iter_mut().for_each(|row| *row &= !bits);
            self.left[class] -= 1;
            let packed = self.fill(rest, slack);
            self.left[class] += 1;
            if let Some(mut ships) = packed {
                ships.push(placement.ship(self.constraints.classes[class].kind));
                return Some(ships);
            }
        }
        free[row] &= !(1 << column);
        self.fill(free, slack.checked_sub(1)?)
    }

    /// Each class with a ship left, and each way for that ship to lie with its head at `head`.
    fn choices(&self, head: Option<Cell>, free: &Rows) -> Vec<(usize, Placement)> {
        let mut choices = Vec::new();
        for (index, class) in self.constraints.classes.iter().enumerate() {
            for orientation in Orientation::BOTH.into_iter().filter(|_| self.left[index] > 0) {
                let placement =
                    head.map(|head| Placement { length: class.kind.length(), orientation, head });
                let fits = |&placement: &Placement| {
                    class.places.contains(placement) && {
                        let (rows, bits) = footprint(placement, self.margin);
                        free[rows].iter().all(|row| row & bits == bits)
                    }
                };
                choices.extend(placement.filter(fits).map(|placement| (index, placement)));
            }
        }
        choices
    }
}
