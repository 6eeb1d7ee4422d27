//! A puzzle's id. It is that of the program Boats, so that puzzles pass between the two.

use std::fmt;
use std::str::FromStr;

use crate::core::puzzle::clues::{Clues, Given};
use crate::core::{Choice as _, FleetSpec, LONGEST_SHIP, Line, MOST_SHIPS, ShipKind, Size};

/// The cells that the letter `z` skips.
const LONGEST_SKIP: usize = 26;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IdError {
    /// The text does not start with a size.
    NotAnId,
    /// Boats' other kind of id, which only its own generator can read.
    RandomSeed,
    /// Nothing follows the fleet.
    NoTotals,
    /// The sides, as the id writes them.
    Size {
        columns: String,
        rows: String,
    },
    ShipTooLong(usize),
    /// The fleet does not give one number for each length.
    FleetCounts {
        found: usize,
        longest: usize,
    },
    NoShips,
    TooManyShips,
    /// The text that stands where a number should.
    NotANumber(String),
    Totals {
        found: usize,
        wanted: usize,
    },
    TotalTooLarge(Line),
    NotACell(char),
    TooManyCells,
}

impl fmt::Display for Clues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        write!(f, "{}x{}f{}", size.columns(), size.rows(), self.longest())?;
        for count in &self.prepared.counts[..self.longest().into()] {
            write!(f, ",{count}")?;
        }
        f.write_str(":")?;
        for line in Line::all(size) {
            match self.total(line) {
                Some(total) => write!(f, "{total},")?,
                None => f.write_str("-,")?,
            }
        }
        let mut blanks = 0_usize;
        for cell in size.cells() {
            let Some(given) = self.given_at(cell) else {
                blanks += 1;
                continue;
            };
            while blanks > 0 {
                let skip = blanks.min(LONGEST_SKIP);
                write!(f, "{}", char::from(b'a' + skip as u8 - 1))?;
                blanks -= skip;
            }
            f.write_str(given.word())?;
        }
        Ok(())
    }
}

/// Reads an id and nothing else. `syntax::find_puzzle_id` takes one out of pasted text.
impl FromStr for Clues {
    type Err = IdError;

    fn from_str(id: &str) -> Result<Self, IdError> {
        let (heading, body) = id.split_at(id.find([':', '#']).unwrap_or(id.len()));
        let (size, fleet) = read_heading(heading)?;
        if body.starts_with('#') {
            return Err(IdError::RandomSeed);
        }
        let body = body.strip_prefix(':').ok_or(IdError::NoTotals)?;
        let (totals, cells) = body.split_at(body.find(char::is_alphabetic).unwrap_or(body.len()));
        // With more totals after it, a letter is a slip among them, such as O for 0.
        if let Some((slip, rest)) = cells.split_once(',')
            && rest.contains(|it: char| it.is_ascii_digit())
        {
            return Err(IdError::NotANumber(slip.to_owned()));
        }
        let mut clues = Self::new(size, fleet, read_totals(totals, size)?.into_iter());
        read_cells(cells, &mut clues)?;
        Ok(clues)
    }
}

/// A number too large to hold is past every limit anyway.
fn read_number(text: &str) -> Result<usize, IdError> {
    match !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
        true => Ok(text.parse().unwrap_or(usize::MAX)),
        false => Err(IdError::NotANumber(text.to_owned())),
    }
}

/// As in `6x6f3dnS,3,2,1`. Boats' own level and its `S` say nothing about the puzzle itself.
fn read_heading(heading: &str) -> Result<(Size, FleetSpec), IdError> {
    let heading = heading.to_ascii_lowercase();
    let mut parts = heading.split(',');
    let shape = parts.next().unwrap_or_default().trim_end_matches('s');
    let shape =
        ["de", "dn", "dt", "dh"].iter().find_map(|it| shape.strip_suffix(it)).unwrap_or(shape);
    // Where they are left out, Boats takes 4 for the longest ship, and one more ship of each shorter length.
    let (sides, longest) = shape.split_once('f').unwrap_or((shape, "4"));
    let (columns, rows) = sides.split_once('x').ok_or(IdError::NotAnId)?;
    let side = |text| read_number(text).map(|side| u8::try_from(side).unwrap_or(u8::MAX));
    let out_of_range = || IdError::Size { columns: columns.to_owned(), rows: rows.to_owned() };
    let (size, longest) =
        (Size::new(side(rows)?, side(columns)?).ok_or_else(out_of_range)?, read_number(longest)?);
    let mut counts: Vec<usize> = parts.map(read_number).collect::<Result<_, _>>()?;
    match counts.len() {
        0 if longest > LONGEST_SHIP => return Err(IdError::ShipTooLong(longest)),
        0 => counts.extend((1..=longest).rev()),
        found if found != longest => return Err(IdError::FleetCounts { found, longest }),
        _ => {}
    }
    Ok((size, fleet_of(&counts)?))
}

/// `counts` are of the ships of each length, from 1.
pub(super) fn fleet_of(counts: &[usize]) -> Result<FleetSpec, IdError> {
    let mut ships = Vec::new();
    for (length, &count) in (1_usize..).zip(counts).filter(|(_, count)| **count > 0) {
        let kind = length.try_into().ok().and_then(ShipKind::of_length);
        let kind = kind.ok_or(IdError::ShipTooLong(length))?;
        if count > MOST_SHIPS - ships.len() {
            return Err(IdError::TooManyShips);
        }
        ships.extend(std::iter::repeat_n(kind, count));
    }
    FleetSpec::new(&ships).ok_or(IdError::NoShips)
}

fn read_totals(text: &str, size: Size) -> Result<Vec<Option<u8>>, IdError> {
    let read = |total| if total == "-" { Ok(None) } else { read_number(total).map(Some) };
    let totals = text.split(',').filter(|it| !it.is_empty()).map(read);
    let totals: Vec<Option<usize>> = totals.collect::<Result<_, _>>()?;
    let (found, wanted) = (totals.len(), Line::all(size).count());
    if found != wanted {
        return Err(IdError::Totals { found, wanted });
    }
    let within = |(line, total): (Line, Option<usize>)| match total {
        Some(total) if total > line.cells(size).len() => Err(IdError::TotalTooLarge(line)),
        _ => Ok(total.map(|total| total as u8)),
    };
    Line::all(size).zip(totals).map(within).collect()
}

fn read_cells(text: &str, clues: &mut Clues) -> Result<(), IdError> {
    let mut cells = clues.size().cells().iter();
    for letter in text.chars() {
        if letter.is_ascii_lowercase() {
            cells.nth(usize::from(letter as u8 - b'a')).ok_or(IdError::TooManyCells)?;
        } else {
            let given = Given::from_word(&letter.to_string()).ok_or(IdError::NotACell(letter))?;
            clues.give(cells.next().ok_or(IdError::TooManyCells)?, given);
        }
    }
    Ok(())
}
