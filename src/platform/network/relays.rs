//! Which relays an endpoint uses, and the watch on whether it has one.

use std::sync::Arc;
use std::time::Duration;

use iroh::{Endpoint, RelayMode, RelayUrl, Watcher as _};
use n0_future::time::timeout;
use url::Url;

use crate::net::{Relay, Signal};
use crate::platform::network::{Reach, Switchboard};

const RELAY_PATIENCE: Duration = Duration::from_secs(8);

pub struct Relays {
    /// The relays where the other side expects this side, or else those of the setting.
    pub first: Vec<RelayUrl>,
    /// The setting's relays, for when the first do not answer.
    pub spare: Vec<RelayUrl>,
}

impl Relays {
    pub fn new(reach: Reach, setting: &Relay, known: impl IntoIterator<Item = Url>) -> Self {
        let usable = |urls: Vec<Url>| -> Vec<RelayUrl> {
            let is_allowed =
                |url: &Url| reach == Reach::Anywhere || url.host_str() == Some("127.0.0.1");
            urls.into_iter().filter(is_allowed).map(callable).collect()
        };
        let (known, chosen) = match setting {
            Relay::Off => Default::default(),
            Relay::At(url) => (known.into_iter().collect(), vec![url.clone()]),
            Relay::Default => {
                let public: Vec<RelayUrl> = RelayMode::Default.relay_map().urls();
                (known.into_iter().collect(), public.into_iter().map(Url::from).collect())
            }
        };
        match (usable(known), usable(chosen)) {
            (known, chosen) if known.is_empty() => Self { first: chosen, spare: Vec::new() },
            (first, spare) => Self { first, spare },
        }
    }

    pub fn mode(&self) -> RelayMode {
        if self.first.is_empty() {
            RelayMode::Disabled
        } else {
            RelayMode::custom(self.first.clone())
        }
    }

    /// Returns whether a relay answered in time. If none did, the spare ones are tried from now on.
    pub async fn reach(&self, board: &Switchboard, endpoint: &Endpoint) -> bool {
        if self.first.is_empty() || timeout(RELAY_PATIENCE, endpoint.online()).await.is_ok() {
            return true;
        }
        for url in &self.spare {
            endpoint.insert_relay(url.clone(), Arc::new(url.clone().into())).await;
        }
        board.signal(Signal::HasRelay(false)).await;
        false
    }

    /// Tells of each loss and return of a relay, until the endpoint ends. Call [`Self::reach`] first.
    pub async fn watch(&self, board: &Switchboard, endpoint: &Endpoint) -> Option<()> {
        let mut status = endpoint.home_relay_status();
        loop {
            endpoint.online().await;
            board.signal(Signal::HasRelay(true)).await;
            while status.get().iter().any(|relay| relay.is_connected()) {
                status.updated().await.ok()?;
            }
            self.reach(board, endpoint).await;
        }
    }
}

/// Safari refuses a name that ends in a dot, as those of the public relays do.
fn callable(url: Url) -> RelayUrl {
    if cfg!(target_arch = "wasm32") { without_last_dot(url) } else { url }.into()
}

fn without_last_dot(mut url: Url) -> Url {
    if let Some(name) = url.domain().and_then(|name| name.strip_suffix('.')).map(String::from) {
        // A name that is refused stays as it was.
        let _ = url.set_host(Some(&name));
    }
    url
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(text: &str) -> Url {
        text.parse().unwrap()
    }

    #[test]
    fn a_browser_is_given_no_name_that_ends_in_a_dot() {
        assert_eq!(
            without_last_dot(url("https://eu.relay.example.:8443/")),
            url("https://eu.relay.example:8443/")
        );
    }

    #[test]
    fn a_games_own_relay_comes_first_and_the_settings_is_spare() {
        let [old, new] = ["http://old.example/", "http://127.0.0.1:3340/"].map(url);
        let chosen = |reach, setting: &Relay, known: Option<&Url>| {
            let Relays { first, spare } = Relays::new(reach, setting, known.cloned());
            [first, spare].map(|urls| urls.into_iter().map(Url::from).collect::<Vec<_>>())
        };
        let setting = Relay::At(new.clone());
        assert_eq!(chosen(Reach::Anywhere, &setting, Some(&old)), [[old.clone()], [new.clone()]]);
        assert_eq!(chosen(Reach::Anywhere, &setting, None), [vec![new.clone()], vec![]]);
        assert_eq!(chosen(Reach::ThisComputer, &setting, Some(&old)), [vec![new], vec![]]);
        assert_eq!(chosen(Reach::Anywhere, &Relay::Off, Some(&old)), [[], []]);
        assert_eq!(chosen(Reach::ThisComputer, &Relay::Default, None), [[], []]);
    }
}
