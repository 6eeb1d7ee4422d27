//! Asks the system for a file, one dialog at a time.

use std::sync::mpsc;

use egui::Context;
use jiff::Timestamp;

use crate::language::t;
use crate::platform::{FileDialogs, Picked, time_zone_at};
use crate::session::commands::{BackUp, Export, Import, Incoming, Outgoing, Restore};
use crate::session::{AnyCommand, shared};
use crate::store::{MAX_BACKUP, MAX_FILE};

/// What the file is for. One that is written is named by a date.
#[derive(Clone, Copy, Debug)]
pub enum FileTask {
    Import,
    Export(Timestamp),
    Restore,
    BackUp(Timestamp),
}

impl FileTask {
    pub fn command(self, file: Incoming, overwrite: bool) -> AnyCommand {
        let outgoing = Outgoing { path: file.name().to_owned(), overwrite };
        match self {
            Self::Import => shared(Import(file)),
            Self::Restore => shared(Restore(file)),
            Self::Export(_) => shared(Export(outgoing)),
            Self::BackUp(_) => shared(BackUp(outgoing)),
        }
    }

    fn file_name(self) -> String {
        let (start, when) = match self {
            Self::Import | Self::Restore => return String::new(),
            Self::Export(when) => ("battleship", when),
            Self::BackUp(when) => ("battleship-backup", when),
        };
        format!("{start}-{}.json", when.to_zoned(time_zone_at(when)).strftime("%Y-%m-%d-%H%M"))
    }

    fn open(self, ctx: &Context, frame: &eframe::Frame) -> mpsc::Receiver<Picked> {
        let ((sender, answer), ctx) = (mpsc::channel(), ctx.clone());
        // The window may have closed in the meantime.
        let chosen =
            move |picked| sender.send(picked).into_iter().for_each(|()| ctx.request_repaint());
        let dialogs = FileDialogs::new(frame);
        match self {
            Self::Import => dialogs.open(&t!(dialog_import), MAX_FILE, chosen),
            Self::Restore => dialogs.open(&t!(dialog_restore), MAX_BACKUP, chosen),
            Self::Export(_) => dialogs.save(&t!(dialog_export), &self.file_name(), chosen),
            Self::BackUp(_) => dialogs.save(&t!(dialog_back_up), &self.file_name(), chosen),
        }
        answer
    }
}

pub enum FileDialog {
    Closed,
    Wanted(FileTask),
    /// The dialog answers on another thread, or in a later frame.
    Open(FileTask, mpsc::Receiver<Picked>),
}

impl FileDialog {
    /// Does nothing while another is wanted or open.
    pub fn want(&mut self, task: FileTask) {
        if matches!(self, Self::Closed) {
            *self = Self::Wanted(task);
        }
    }

    /// Opens the dialog that is wanted, or gives the answer of the one that is open.
    pub fn poll(&mut self, ctx: &Context, frame: &eframe::Frame) -> Option<(FileTask, Picked)> {
        match std::mem::replace(self, Self::Closed) {
            Self::Wanted(task) => *self = Self::Open(task, task.open(ctx, frame)),
            Self::Open(task, answer) => match answer.try_recv() {
                Err(mpsc::TryRecvError::Empty) => *self = Self::Open(task, answer),
                picked => return Some((task, picked.ok()?)),
            },
            Self::Closed => {}
        }
        None
    }
}
