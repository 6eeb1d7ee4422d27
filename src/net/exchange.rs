//! The frames of a connection after its greetings.

use crate::net::mailbox::{Letter, MOST_KEPT};
use crate::net::replay::{Replay, ReplayStep};
use crate::net::{
    Breach, Farewell, Frame, Heard, Message, News, OUT_OF_STEP, Parting, ProtocolState, Rebuff,
    Stage,
};

impl ProtocolState {
    pub(super) fn take_frame(&mut self, frame: Frame, stage: Stage<'_>) -> Result<(), Parting> {
        let is_recalling = self.line.as_ref().is_some_and(|line| line.recall.is_some());
        let is_giving_up = self.connection.farewell == Some(Farewell::OutOfStep);
        match frame {
            Frame::Saved { have: OUT_OF_STEP } => {
                self.part(Parting::OutOfStep);
                self.connection.farewell = Some(Farewell::Done);
            }
            Frame::Refuse { why: Rebuff::Replaced } => self.heard.push_back(Heard::Replaced),
            Frame::Message { message: Message::Leave { .. }, .. } if is_giving_up => {
                self.connection.farewell = Some(Farewell::Done);
            }
            _ if is_giving_up => {}
            frame if is_recalling => self.take_while_recalling(frame, stage)?,
            frame => {
                if !self.take_in_step(frame, stage)? && !self.idle_talk.spend(self.now) {
                    return Err(Breach::Flood.into());
                }
            }
        }
        Ok(())
    }

    fn take_while_recalling(&mut self, frame: Frame, stage: Stage<'_>) -> Result<(), Parting> {
        let Some(line) = &mut self.line else { return Ok(()) };
        let Some(recall) = &mut line.recall else { return Ok(()) };
        let is_last = match frame {
            _ if recall.returned.len().max(recall.held_back.len()) > 2 * MOST_KEPT => {
                return Err(Breach::Flood.into());
            }
            // Both can be behind only if they have saves of two different courses of the game.
            Frame::Recall { .. } => return Err(Parting::OutOfStep),
            Frame::Returned { number, after, message } => {
                recall.returned.push(Letter { after, message });
                number >= recall.count
            }
            frame => {
                recall.held_back.push(frame);
                false
            }
        };
        if let Some(recall) = line.recall.take_if(|_| is_last) {
            let (replay, earlier) =
                Replay::begin(recall, &mut self.connection, stage).ok_or(Parting::OutOfStep)?;
            self.replay = Some(replay);
            self.heard.extend(earlier.map(Box::new).map(Heard::Rewound));
        }
        Ok(())
    }

    pub(super) fn replay_one(&mut self, stage: Stage<'_>) -> Result<(), Parting> {
        let Some(replay) = &mut self.replay else { return Ok(()) };
        match replay.step(&mut self.connection, stage).ok_or(Parting::OutOfStep)? {
            ReplayStep::Own(heard) => self.heard.extend(heard),
            ReplayStep::Theirs(frame) => match self.take_in_step(*frame, stage) {
                // The fault may lie with this side's save.
                Err(Parting::Breach(_)) => return Err(Parting::OutOfStep),
                taken => drop(taken?),
            },
            ReplayStep::Done(news) => {
                self.replay = None;
                self.say(news);
            }
        }
        Ok(())
    }

    /// Returns whether the frame moved things on. The rules limit how often that can be.
    fn take_in_step(&mut self, frame: Frame, stage: Stage<'_>) -> Result<bool, Parting> {
        let Some(line) = &mut self.line else { return Ok(false) };
        let (connection, is_over) = (&mut self.connection, stage.is_over());
        let mailbox = &mut connection.mailbox;
        match frame {
            Frame::Saved { have } => {
                let before = mailbox.delivered();
                if have < before || !mailbox.confirm(have) {
                    return Err(Parting::OutOfStep);
                }
                Ok(have > before)
            }
            Frame::Message { number, after, message, proof }
                if mailbox.received.checked_add(1) == Some(number) =>
            {
                mailbox.receive(Letter { after, message: message.clone() }, proof);
                let heard = connection.take(message, stage)?;
                let moves_on = matches!(heard, Some(Heard::Move(_) | Heard::Game(_)));
                line.told.wants_rematch &= !matches!(heard, Some(Heard::Game(_)));
                self.heard.extend(heard);
                Ok(moves_on || number <= line.backlog)
            }
            // Once is enough, as the answer may be long.
            Frame::Recall { after } if !std::mem::replace(&mut line.has_returned, true) => {
                if mailbox.frames_to_return(after).is_empty() {
                    return Err(Parting::OutOfStep);
                }
                line.to_return = Some(after);
                Ok(false)
            }
            Frame::Rematch { wanted } => {
                if is_over && connection.draw.is_none() {
                    let own = connection.wants_rematch[0] && wanted;
                    connection.wants_rematch = [own, wanted];
                    line.told.wants_rematch &= own;
                    // A yes to our own offer needs no word: the game follows.
                    if !own {
                        self.say(News::Rematch(wanted));
                    }
                }
                Ok(false)
            }
            Frame::Address { address } if !connection.is_host => {
                connection.update_address(address);
                Ok(false)
            }
            _ => Err(Breach::OutOfTurn.into()),
        }
    }
}
