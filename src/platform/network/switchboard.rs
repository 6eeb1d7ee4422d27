//! The two ends of a wire: the session's, and that of the tasks that do its work.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use tokio::io::{AsyncRead, AsyncReadExt as _, AsyncWrite, AsyncWriteExt as _};
use tokio::sync::mpsc;

use crate::net::{Call, Key, MOST_SIGNALS, Output, Signal, Wire};
use crate::store::lock;

/// A caller that lets so many writes pile up is not reading, and is hung up on.
const MOST_WRITES: usize = 256;

/// Has the front end poll its session soon.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Who may be called, and may call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Anywhere,
    ThisComputer,
}

type Writers = Arc<Mutex<BTreeMap<Call, mpsc::Sender<Vec<u8>>>>>;

#[derive(Clone)]
pub struct Switchboard {
    pub reach: Reach,
    signals: mpsc::Sender<Signal>,
    wake: Waker,
    writers: Writers,
    calls_made: Arc<AtomicU64>,
}

pub struct Receiver {
    signals: mpsc::Receiver<Signal>,
    writers: Writers,
}

impl Switchboard {
    pub fn new(reach: Reach, wake: Waker) -> (Self, Receiver) {
        let ((sender, signals), writers) = (mpsc::channel(MOST_SIGNALS), Writers::default());
        let board = Self {
            reach,
            signals: sender,
            wake,
            writers: Arc::clone(&writers),
            calls_made: Arc::default(),
        };
        (board, Receiver { signals, writers })
    }

    /// Waits while the session is behind, which slows a peer that floods. Returns whether the wire
    /// is still held.
    pub async fn signal(&self, signal: Signal) -> bool {
        self.signals.send(signal).await.inspect(|()| (self.wake)()).is_ok()
    }

    /// Runs `work`, unless the wire is dropped first.
    pub async fn while_held<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            () = self.signals.closed() => None,
            result = work => Some(result),
        }
    }

    /// Carries a call's bytes until either side hangs up. Returns whether this side did.
    pub async fn carry(
        &self,
        key: Option<Key>,
        mut reader: impl AsyncRead + Unpin,
        mut writer: impl AsyncWrite + Unpin,
    ) -> bool {
        let call = Call(self.calls_made.fetch_add(1, Ordering::Relaxed));
        let (sender, mut writes) = mpsc::channel(MOST_WRITES);
        lock(&self.writers).insert(call, sender);
        let reading = async {
            let mut bytes = [0; 2048];
            while let Ok(count @ 1..) = reader.read(&mut bytes).await {
                self.signal(Signal::Data(call, bytes[..count].to_vec())).await;
            }
        };
        let writing = async {
            while let Some(bytes) = writes.recv().await {
                // What has come in may still say why the other side has gone.
                let _ = writer.write_all(&bytes).await;
            }
            let _ = writer.shutdown().await;
        };
        let has_hung_up = self.signal(Signal::Connected(call, key)).await
            && tokio::select! {
                () = reading => false,
                () = writing => true,
            };
        lock(&self.writers).remove(&call);
        self.signal(Signal::Closed(call)).await;
        has_hung_up
    }
}

impl Wire for Receiver {
    fn poll(&mut self) -> Option<Signal> {
        self.signals.try_recv().ok()
    }

    fn send(&mut self, output: Output) {
        let mut writers = lock(&self.writers);
        let (call, is_sent) = match output {
            Output::Send(call, bytes) => {
                (call, writers.get(&call).is_some_and(|it| it.try_send(bytes).is_ok()))
            }
            Output::HangUp(call) => (call, false),
        };
        if !is_sent {
            writers.remove(&call);
        }
    }
}

impl Drop for Receiver {
    fn drop(&mut self) {
        self.signals.close();
        lock(&self.writers).clear();
    }
}
