//! KDE's messages, read and written.

use std::fmt::{Display, Write as _};

use roxmltree::{Document, Node, ParsingOptions};

use crate::core::{
    Cell, MOST_SHIPS, Orientation, Outcome, Rules, Ship, ShipKind, Shot, Size, Spacing, by_length,
};
use crate::net::kde::options::rules_from;

pub const END: &[u8] = b"</kmessage>";

const MISS: &str = "99";

/// KDE skips a field that it does not know. By this one, a copy of this game knows another.
const TWIN_FIELD: &str = "beginsUnasked";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KdeMessage {
    Header {
        is_twin: bool,
    },
    Nick(String),
    Begin,
    Move(Cell),
    Notification(Shot),
    /// The sender's ships that are afloat.
    GameOver(Vec<Ship>),
    Restart,
    Chat {
        name: String,
        text: String,
    },
    /// `None` if they cannot be played.
    Options(Option<Rules>),
    /// Of a kind that is to be skipped.
    Other,
}

impl KdeMessage {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes);
        let options = ParsingOptions { allow_dtd: true, nodes_limit: 200, ..Default::default() };
        // KDE declares no entities, and they could grow a small message into a huge one.
        let text = Some(text.trim_start()).filter(|text| !text.contains("<!ENTITY"))?;
        let document = Document::parse_with_options(text, options).ok()?;
        let fields = Fields(document.root_element());
        Some(match fields.number("msgtype")? {
            0 => Self::Header { is_twin: fields.text(TWIN_FIELD) == "true" },
            2 => Self::Nick(fields.text("nickname").to_owned()),
            3 => Self::Begin,
            4 => Self::Move(fields.cell("fieldx", "fieldy")?),
            5 => Self::Notification(fields.shot()?),
            6 => Self::GameOver(fields.survivors()?),
            7 => Self::Restart,
            8 => Self::Chat {
                name: fields.text("nickname").to_owned(),
                text: fields.text("chat").to_owned(),
            },
            9 => Self::Options(fields.rules()),
            _ => Self::Other,
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let place = |cell: Cell| field("fieldx", cell.column()) + &field("fieldy", cell.row());
        let (number, kind, fields) = match self {
            // Any other name or version brings up a warning about an old opponent.
            Self::Header { is_twin } => (
                0,
                "Header",
                [
                    field("protocolVersion", "0.1.0"),
                    field("clientName", "KBattleship"),
                    field("clientVersion", "4.0"),
                    field("clientDescription", "Battleship"),
                    field(TWIN_FIELD, is_twin),
                ]
                .concat(),
            ),
            Self::Nick(name) => (2, "Nick", field("nickname", name)),
            Self::Begin => (3, "Begin", String::new()),
            Self::Move(cell) => (4, "Move", place(*cell)),
            Self::Notification(shot) => {
                (5, "Notification", place(shot.cell) + &write_outcome(shot.outcome))
            }
            Self::GameOver(ships) => {
                (6, "GameOver", ships.iter().copied().map(write_survivor).collect())
            }
            Self::Restart => (7, "Restart", String::new()),
            Self::Chat { name, text } => {
                (8, "Chat", field("chat", text) + &field("nickname", name))
            }
            Self::Options(rules) => {
                (9, "GameOptions", rules.map(write_options).unwrap_or_default())
            }
            Self::Other => return Vec::new(),
        };
        format!("<!DOCTYPE kmessage>\n<kmessage><msgtype type=\"{kind}\">{number}</msgtype>{fields}</kmessage>\n").into_bytes()
    }
}

/// In ASCII, as KDE garbles a character that is split between two reads.
fn field(name: &str, value: impl Display) -> String {
    let mut text = String::new();
    for letter in value
        .to_string()
        .chars()
        .filter(|it| !it.is_control() && !matches!(it, '\u{fffe}' | '\u{ffff}'))
    {
        if letter.is_ascii() && !"<>&".contains(letter) {
            text.push(letter);
        } else {
            let _ = write!(text, "&#{};", u32::from(letter));
        }
    }
    format!("<{name}>{text}</{name}>")
}

fn write_outcome(outcome: Outcome) -> String {
    let Outcome::Sunk(ship) = outcome else {
        return field("fieldstate", if outcome == Outcome::Miss { MISS } else { "1" });
    };
    let (head, tail) = (ship.head, ship.cells().iter().last().unwrap_or(ship.head));
    let ends = [
        ("xstart", head.column()),
        ("xstop", tail.column()),
        ("ystart", head.row()),
        ("ystop", tail.row()),
    ];
    field("fieldstate", 1)
        + &field("death", true)
        + &ends.map(|(name, line)| field(name, line)).concat()
}

fn write_survivor(Ship { kind, head, orientation }: Ship) -> String {
    let way = u8::from(orientation == Orientation::Horizontal);
    field(&format!("ship{}", kind.length()), format!("{} {} {way}", head.column(), head.row()))
}

fn write_options(rules: Rules) -> String {
    let fleet = rules.ships();
    let ships = by_length(&fleet).filter_map(|(length, number)| {
        let kind = ShipKind::of_length(length)?;
        Some(format!("<ships size=\"{length}\" number=\"{number}\" name=\"{kind}\" pluralName=\"{kind}s\"></ships>"))
    });
    let (longest, has_twins) = (fleet[0].length(), by_length(&fleet).any(|class| class.1 > 1));
    let mut ships: Vec<String> = ships.collect();
    ships.reverse();
    format!(
        "{}<oneOrSeveralShips longestShip=\"{longest}\">{has_twins}</oneOrSeveralShips>{}{}{}",
        field("enabledAdjacentShips", rules.spacing == Spacing::Touch),
        field("boardWidth", rules.size()),
        field("boardHeight", rules.size()),
        ships.concat(),
    )
}

struct Fields<'a>(Node<'a, 'a>);

impl Fields<'_> {
    fn text(&self, name: &str) -> &str {
        let found = self.0.children().find(|node| node.has_tag_name(name));
        found.and_then(|node| node.text()).unwrap_or_default().trim()
    }

    fn number(&self, name: &str) -> Option<i32> {
        self.text(name).parse().ok()
    }

    fn cell(&self, x: &str, y: &str) -> Option<Cell> {
        Cell::new(self.number(y)?, self.number(x)?).filter(|&it| Size::USUAL.cells().contains(it))
    }

    fn shot(&self) -> Option<Shot> {
        let outcome = match (self.text("fieldstate"), self.text("death")) {
            ("", _) => return None,
            (MISS, _) => Outcome::Miss,
            (_, "true") => Outcome::Sunk(ship_between(
                self.cell("xstart", "ystart")?,
                self.cell("xstop", "ystop")?,
            )?),
            _ => Outcome::Hit,
        };
        Some(Shot { cell: self.cell("fieldx", "fieldy")?, outcome })
    }

    fn survivors(&self) -> Option<Vec<Ship>> {
        let read = |length: &str, place: &str| {
            let numbers = place.split_whitespace().map(|number| number.parse().ok());
            let [x, y, way] = numbers.collect::<Option<Vec<i32>>>()?[..] else { return None };
            let orientation =
                if way == 0 { Orientation::Vertical } else { Orientation::Horizontal };
            Some(Ship {
                kind: ShipKind::of_length(length.parse().ok()?)?,
                head: Cell::new(y, x)?,
                orientation,
            })
        };
        let ships = self
            .0
            .children()
            .filter_map(|node| Some((node.tag_name().name().strip_prefix("ship")?, node.text()?)));
        ships.map(|(length, place)| read(length, place)).collect()
    }

    fn rules(&self) -> Option<Rules> {
        let mut ships = Vec::new();
        for node in self.0.children().filter(|node| node.has_tag_name("ships")) {
            let number = |name| node.attribute(name)?.parse::<u8>().ok();
            ships.extend(vec![
                ShipKind::of_length(number("size")?)?;
                usize::from(number("number")?).min(MOST_SHIPS + 1)
            ]);
        }
        let is_apart = self.text("enabledAdjacentShips") == "false";
        rules_from(&ships, if is_apart { Spacing::Apart } else { Spacing::Touch })
    }
}

/// The ends may come in either order.
fn ship_between(one: Cell, other: Cell) -> Option<Ship> {
    let (orientation, span) =
        match ((other.row() - one.row()).abs(), (other.column() - one.column()).abs()) {
            (0, span) => (Orientation::Horizontal, span),
            (span, 0) => (Orientation::Vertical, span),
            _ => return None,
        };
    Some(Ship { kind: ShipKind::of_length(span as u8 + 1)?, head: one.min(other), orientation })
}
