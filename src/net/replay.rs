//! Brings a side whose save is behind up to date, by playing again what the other side holds.
//!
//! What this side has done since that save gives way, and is done anew afterwards if it still can be.

use std::collections::VecDeque;

use crate::core::notation::read_event;
use crate::core::{Battle, Event, Phase, Seat};
use crate::net::draw::Draw;
use crate::net::line::Recall;
use crate::net::mailbox::Letter;
use crate::net::moves::{move_text, read_move};
use crate::net::signer::Signer;
use crate::net::{Farewell, Frame, Heard, Message, News, Seating};

pub struct Replay {
    /// How many of our messages the other side holds.
    count: u64,
    held_back: VecDeque<Frame>,
    /// Our messages that gave way, and the game that they were for.
    undone: VecDeque<Message>,
    undone_in: Option<[String; 2]>,
    /// Whether a turn of ours is among the recalled messages, so that a newer one is void.
    has_fired: bool,
    has_lost_a_move: bool,
    /// Where the last step left off, to notice one that led nowhere.
    progress: Option<(usize, u64)>,
}

pub enum ReplayStep {
    /// Something of ours, for the game to take.
    Own(Option<Heard>),
    Theirs(Box<Frame>),
    Done(News),
}

impl Replay {
    /// With the battle as it was before the undone moves. `None` if the two sides do not fit.
    pub fn begin(recall: Recall, seating: &mut Seating, battle: &Battle) -> Option<(Self, Battle)> {
        let undone = seating.mailbox.take_back(recall.returned, recall.count, recall.digest)?;
        let earlier = undo(&undone, seating, battle)?;
        let mut undone: VecDeque<Message> = undone.into_iter().map(|it| it.message).collect();
        // Whoever has left gives up the battle that turns out to be under way.
        if let Some(leave) = undone.pop_back_if(|it| matches!(it, Message::Leave { .. })) {
            undone.extend([Message::Move { text: "resigns".to_owned(), locked: None }, leave]);
        }
        let is_order = |letter: &Letter| {
            matches!(own_event(&letter.message, battle), Some(Event::Ordered(..)))
        };
        let replay = Self {
            count: recall.count,
            held_back: recall.held_back.into(),
            undone,
            undone_in: seating.bindings.clone(),
            has_fired: seating.mailbox.recalled.iter().any(is_order),
            has_lost_a_move: false,
            progress: None,
        };
        Some((replay, earlier))
    }

    /// `None` if the two sides do not fit.
    pub fn step(&mut self, seating: &mut Seating, battle: &Battle) -> Option<ReplayStep> {
        let mailbox = &mut seating.mailbox;
        if let Some(next) = mailbox.recalled.front() {
            if next.after > mailbox.received {
                return self.held_back.pop_front().map(|frame| ReplayStep::Theirs(frame.into()));
            }
            let progress = Some((mailbox.recalled.len(), mailbox.received));
            if std::mem::replace(&mut self.progress, progress) == progress {
                return None;
            }
            return redo(next.message.clone(), seating, battle).map(ReplayStep::Own);
        }
        if mailbox.delivered() < self.count && !mailbox.confirm(self.count) {
            return None;
        }
        Some(if let Some(frame) = self.held_back.pop_front() {
            ReplayStep::Theirs(frame.into())
        } else if let Some(message) = self.undone.pop_front() {
            let is_due = self.is_still_due(&message, seating, battle);
            ReplayStep::Own(is_due.then(|| redo(message, seating, battle)).flatten().flatten())
        } else {
            ReplayStep::Done(News::CaughtUp { has_lost_a_move: self.has_lost_a_move })
        })
    }

    fn is_still_due(&mut self, message: &Message, seating: &Seating, battle: &Battle) -> bool {
        let is_same_game = seating.bindings == self.undone_in;
        let is_legal = |event: &Event| battle.clone().apply(event.clone()).is_ok();
        match (message, own_event(message, battle)) {
            _ if seating.farewell.is_some() => false,
            (Message::Chat { .. } | Message::Leave { .. }, _) => true,
            (Message::Coach { .. }, _) => battle.seal(Seat::One).is_none(),
            (_, Some(Event::Resigned(_))) => {
                let is_leaving = matches!(self.undone.front(), Some(Message::Leave { .. }));
                (is_same_game || is_leaving) && battle.phase() == Phase::Battle
            }
            (_, Some(event @ (Event::Sealed(..) | Event::Ordered(..)))) => {
                let is_due = is_same_game && !self.has_fired && is_legal(&event);
                self.has_lost_a_move |= !is_due;
                is_due
            }
            (_, Some(answer @ Event::Answered(_))) => is_same_game && is_legal(&answer),
            // The game makes the rest by itself.
            _ => false,
        }
    }
}

fn own_event(message: &Message, battle: &Battle) -> Option<Event> {
    let Message::Move { text, .. } = message else { return None };
    read_move(text, Seat::One, battle)
}

/// A move can be undone only if nothing has come since, as what came was judged with it in place.
fn undo(letters: &[Letter], seating: &mut Seating, battle: &Battle) -> Option<Battle> {
    let mut events: Vec<Event> = battle.events().collect();
    for Letter { after, message } in letters.iter().rev() {
        match message {
            Message::Chat { .. } => {}
            Message::Leave { .. } => seating.farewell = None,
            Message::Coach { .. } => {
                seating.allows_coaching[0] =
                    seating.mailbox.own_latest().find(|it| matches!(it, Message::Coach { .. }))
                        == Some(&Message::Coach { allowed: true });
            }
            _ if *after != seating.mailbox.received => return None,
            Message::Terms(_) => seating.draw = None,
            Message::Draw { .. } | Message::Open { .. } => return None,
            Message::Move { .. } => {
                let event = own_event(message, battle)?;
                let place = events.iter().rposition(|it| *it == event)?;
                // A surrender has taken the place of an order that was yet to be answered.
                let order =
                    seating.unanswered.as_deref().filter(|_| event == Event::Resigned(Seat::One));
                events.splice(place..=place, order.and_then(|it| read_move(it, Seat::One, battle)));
                seating.unanswered.take_if(|order| *order == move_text(&event));
            }
        }
    }
    let mut earlier = battle.unbegun();
    events.into_iter().try_for_each(|event| earlier.apply(event)).ok()?;
    Some(earlier)
}

/// Does what this side did when it wrote `message`. The game itself posts a move that it is given.
fn redo(message: Message, seating: &mut Seating, battle: &Battle) -> Option<Option<Heard>> {
    match &message {
        Message::Move { locked, .. } => match own_event(&message, battle)? {
            event if battle.clone().apply(event.clone()).is_err() => {
                // The move has crossed with one that ended the battle.
                (battle.phase() == Phase::Over).then_some(())?;
            }
            Event::Sealed(_, seal) => {
                let text = Signer(seating.own_key).unlock_fleet(&seal, locked.as_ref()?)?;
                let Event::Revealed(_, opening) = read_event(&format!("1 reveals {text}"), battle)?
                else {
                    return None;
                };
                return Some(Some(Heard::OwnFleet(opening)));
            }
            event => return Some(Some(Heard::OwnMove(event))),
        },
        Message::Terms(terms) => {
            seating.draw = Some(Draw { terms: terms.clone(), own_bytes: seating.draw_bytes() });
        }
        &Message::Coach { allowed } => seating.allows_coaching[0] = allowed,
        Message::Leave { .. } => seating.farewell = Some(Farewell::Leaving),
        Message::Chat { .. } => {}
        // Each follows by itself from a message of the other side's.
        Message::Draw { .. } | Message::Open { .. } => return None,
    }
    seating.mailbox.post(message);
    Some(None)
}
