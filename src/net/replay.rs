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
use crate::net::{Farewell, Frame, Heard, Message, News, SavedConnection, Stage};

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
    /// Also returns any battle as it was before the undone moves. `None` if the two sides do not fit.
    pub fn begin(
        recall: Recall,
        connection: &mut SavedConnection,
        stage: Stage<'_>,
    ) -> Option<(Self, Option<Battle>)> {
        let undone = connection.mailbox.take_back(recall.returned, recall.count, recall.digest)?;
        let earlier = undo(&undone, connection, stage)?;
        let mut undone: VecDeque<Message> = undone.into_iter().map(|it| it.message).collect();
        // Whoever has left gives up the battle that turns out to be under way.
        if let Some(leave) = undone.pop_back_if(|it| matches!(it, Message::Leave { .. })) {
            undone.extend([Message::Move { text: "resigns".to_owned(), locked: None }, leave]);
        }
        let is_order =
            |letter: &Letter| matches!(own_event(&letter.message, stage), Some(Event::Ordered(..)));
        let replay = Self {
            count: recall.count,
            held_back: recall.held_back.into(),
            undone,
            undone_in: connection.bindings.clone(),
            has_fired: connection.mailbox.recalled.iter().any(is_order),
            has_lost_a_move: false,
            progress: None,
        };
        Some((replay, earlier))
    }

    /// `None` if the two sides do not fit.
    pub fn step(
        &mut self,
        connection: &mut SavedConnection,
        stage: Stage<'_>,
    ) -> Option<ReplayStep> {
        let mailbox = &mut connection.mailbox;
        if let Some(next) = mailbox.recalled.front() {
            if next.after > mailbox.received {
                return self.held_back.pop_front().map(|frame| ReplayStep::Theirs(frame.into()));
            }
            let progress = Some((mailbox.recalled.len(), mailbox.received));
            if std::mem::replace(&mut self.progress, progress) == progress {
                return None;
            }
            return redo(next.message.clone(), connection, stage).map(ReplayStep::Own);
        }
        if mailbox.delivered() < self.count && !mailbox.confirm(self.count) {
            return None;
        }
        Some(if let Some(frame) = self.held_back.pop_front() {
            ReplayStep::Theirs(frame.into())
        } else if let Some(message) = self.undone.pop_front() {
            let is_due = self.is_still_due(&message, connection, stage);
            ReplayStep::Own(is_due.then(|| redo(message, connection, stage)).flatten().flatten())
        } else {
            ReplayStep::Done(News::CaughtUp { has_lost_a_move: self.has_lost_a_move })
        })
    }

    fn is_still_due(
        &mut self,
        message: &Message,
        connection: &SavedConnection,
        stage: Stage<'_>,
    ) -> bool {
        let is_same_game = connection.bindings == self.undone_in;
        let is_legal = |event: &Event| accepts(stage, event);
        match (message, own_event(message, stage)) {
            _ if connection.farewell.is_some() => false,
            (Message::Chat { .. } | Message::Leave { .. }, _) => true,
            (Message::Coach { .. }, _) => stage.battle().is_some_and(|it| !it.is_ready(Seat::One)),
            (_, Some(Event::Resigned(_))) => {
                let is_leaving = matches!(self.undone.front(), Some(Message::Leave { .. }));
                (is_same_game || is_leaving)
                    && stage.battle().map(Battle::phase) == Some(Phase::Battle)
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

fn own_event(message: &Message, stage: Stage<'_>) -> Option<Event> {
    let Message::Move { text, .. } = message else { return None };
    read_move(text, Seat::One, stage.battle()?)
}

fn accepts(stage: Stage<'_>, event: &Event) -> bool {
    stage.battle().is_some_and(|battle| battle.clone().apply(event.clone()).is_ok())
}

/// A move can be undone only if nothing has come since, as what came was judged with it in place.
fn undo(
    letters: &[Letter],
    connection: &mut SavedConnection,
    stage: Stage<'_>,
) -> Option<Option<Battle>> {
    let mut events: Vec<Event> = stage.battle().into_iter().flat_map(Battle::events).collect();
    for Letter { after, message } in letters.iter().rev() {
        match message {
            Message::Chat { .. } => {}
            Message::Leave { .. } => connection.farewell = None,
            Message::Coach { .. } => {
                connection.allows_coaching[0] =
                    connection.mailbox.own_latest().find(|it| matches!(it, Message::Coach { .. }))
                        == Some(&Message::Coach { allowed: true });
            }
            _ if *after != connection.mailbox.received => return None,
            Message::Terms(_) => connection.draw = None,
            Message::Draw { .. } | Message::Open { .. } => return None,
            Message::Move { .. } => {
                let event = own_event(message, stage)?;
                let place = events.iter().rposition(|it| *it == event)?;
                // A surrender has taken the place of an order that was yet to be answered.
                let order = connection
                    .unanswered
                    .as_deref()
                    .filter(|_| event == Event::Resigned(Seat::One));
                events.splice(
                    place..=place,
                    order.and_then(|it| read_move(it, Seat::One, stage.battle()?)),
                );
                connection.unanswered.take_if(|order| *order == move_text(&event));
            }
        }
    }
    let Some(mut earlier) = stage.battle().map(Battle::unbegun) else { return Some(None) };
    events.into_iter().try_for_each(|event| earlier.apply(event)).ok()?;
    Some(Some(earlier))
}

/// Does what this side did when it wrote `message`. The game itself posts a move that it is given.
fn redo(
    message: Message,
    connection: &mut SavedConnection,
    stage: Stage<'_>,
) -> Option<Option<Heard>> {
    match &message {
        Message::Move { locked, .. } => match own_event(&message, stage)? {
            event if !accepts(stage, &event) => {
                // The move has crossed with one that ended the battle.
                stage.is_over().then_some(())?;
            }
            Event::Sealed(_, seal) => {
                let text = Signer(connection.own_key).unlock_fleet(&seal, locked.as_ref()?)?;
                let Event::Revealed(_, revealed) =
                    read_event(&format!("1 reveals {text}"), stage.battle()?)?
                else {
                    return None;
                };
                return Some(Some(Heard::OwnFleet(revealed)));
            }
            event => return Some(Some(Heard::OwnMove(event))),
        },
        Message::Terms(terms) => {
            connection.draw =
                Some(Draw { terms: terms.clone(), own_bytes: connection.draw_bytes() });
        }
        &Message::Coach { allowed } => connection.allows_coaching[0] = allowed,
        Message::Leave { .. } => connection.farewell = Some(Farewell::Leaving),
        Message::Chat { .. } => {}
        // Each follows by itself from a message of the other side's.
        Message::Draw { .. } | Message::Open { .. } => return None,
    }
    connection.mailbox.post(message);
    Some(None)
}
