//! An organiser and some phones around a relay in memory.

use std::ops::{Index, IndexMut};

use baghchal_club_app::organiser;
use baghchal_live_client::Input;
use baghchal_live_testing::Network;

use crate::tab::{Storage, Tab};

pub const DESK: usize = 0;
const MOST_DEVICES: usize = 8;

/// Each tab is the network's device of the same number.
pub struct Hall {
    pub network: Network,
    tabs: Vec<Tab>,
}

impl Hall {
    pub fn with_members(names: &[&str]) -> Self {
        let mut hall = Self { network: Network::new(MOST_DEVICES, 1), tabs: vec![Tab::new()] };
        hall[DESK].send(organiser::Message::OpenNew);
        hall.settle();
        for name in names {
            hall.join(name);
        }
        hall
    }

    pub fn open(&mut self, storage: &Storage, link: Option<&str>) -> usize {
        self.tabs.push(Tab::open(storage, 1 + self.tabs.len() as u64, link));
        self.settle();
        self.tabs.len() - 1
    }

    /// A new phone scans the code and gives a name.
    pub fn join(&mut self, name: &str) -> usize {
        let phone = self.open(&Storage::default(), Some(&self[DESK].room_link()));
        self[phone].join(name, false);
        self.settle();
        phone
    }

    /// A new phone says that it belongs to somebody on the list.
    pub fn claim(&mut self, name: &str) -> usize {
        let phone = self.join(name);
        self[phone].join(name, true);
        self.settle();
        phone
    }

    pub fn reload(&mut self, tab: usize) {
        self.network.reload(tab);
        self.network.take_replies(tab);
        self[tab].reload();
        self.settle();
    }

    /// Passes requests and replies on until there are no more.
    pub fn settle(&mut self) {
        let mut is_quiet = false;
        while !is_quiet {
            is_quiet = true;
            for (device, tab) in self.tabs.iter_mut().enumerate() {
                for request in tab.take_requests() {
                    self.network.input(device, Input::Packed(request.pack()));
                    is_quiet = false;
                }
                for reply in self.network.take_replies(device) {
                    tab.hear(reply);
                    is_quiet = false;
                }
            }
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.network.wait(1000);
            self.settle();
        }
    }

    /// Of two phones that are in one game: the goats' and the tigers'.
    pub fn by_side(&self, [one, other]: [usize; 2]) -> [usize; 2] {
        let goats = self[one].live().expect("a game is open").fixture().unwrap().goats;
        if self[one].club().seat().unwrap().key == goats { [one, other] } else { [other, one] }
    }

    pub fn play(&mut self, phones: [usize; 2], moves: usize) {
        for _ in 0..moves {
            let can_move = |&phone: &usize| self[phone].live().unwrap().report().unwrap().can_move;
            let mover = phones.into_iter().find(can_move).expect("somebody can move");
            self[mover].play_towards_tigers_win();
            self.settle();
        }
    }
}

impl Index<usize> for Hall {
    type Output = Tab;

    fn index(&self, tab: usize) -> &Tab {
        &self.tabs[tab]
    }
}

impl IndexMut<usize> for Hall {
    fn index_mut(&mut self, tab: usize) -> &mut Tab {
        &mut self.tabs[tab]
    }
}
