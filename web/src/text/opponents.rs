//! The ten opponents: who each is, and what it says.

use baghchal::Level;
use baghchal_app::screens::play::Occasion;

use super::game::with_download_size;
use super::table::Text::{self, *};

struct Opponent {
    name: Text,
    place: Text,
    about: Text,
    /// In the order of [`Occasion`].
    remarks: [Text; 8],
}

#[rustfmt::skip]
const OPPONENTS: [Opponent; 10] = [
    Opponent { name: HareName, place: Rung1, about: AboutRung1, remarks: [
        HareGreets, HareCaptures, HareLosesGoat, HareTraps,
        HareIsTrapped, HareWins, HareLoses, HareDraws,
    ] },
    Opponent { name: BabblerName, place: Rung2, about: AboutRung2, remarks: [
        BabblerGreets, BabblerCaptures, BabblerLosesGoat, BabblerTraps,
        BabblerIsTrapped, BabblerWins, BabblerLoses, BabblerDraws,
    ] },
    Opponent { name: LangurName, place: Rung3, about: AboutRung3, remarks: [
        LangurGreets, LangurCaptures, LangurLosesGoat, LangurTraps,
        LangurIsTrapped, LangurWins, LangurLoses, LangurDraws,
    ] },
    Opponent { name: MonalName, place: Rung4, about: AboutRung4, remarks: [
        MonalGreets, MonalCaptures, MonalLosesGoat, MonalTraps,
        MonalIsTrapped, MonalWins, MonalLoses, MonalDraws,
    ] },
    Opponent { name: PandaName, place: Rung5, about: AboutRung5, remarks: [
        PandaGreets, PandaCaptures, PandaLosesGoat, PandaTraps,
        PandaIsTrapped, PandaWins, PandaLoses, PandaDraws,
    ] },
    Opponent { name: YakName, place: Rung6, about: AboutRung6, remarks: [
        YakGreets, YakCaptures, YakLosesGoat, YakTraps,
        YakIsTrapped, YakWins, YakLoses, YakDraws,
    ] },
    Opponent { name: DeerName, place: Rung7, about: AboutRung7, remarks: [
        DeerGreets, DeerCaptures, DeerLosesGoat, DeerTraps,
        DeerIsTrapped, DeerWins, DeerLoses, DeerDraws,
    ] },
    Opponent { name: WolfName, place: Rung8, about: AboutRung8, remarks: [
        WolfGreets, WolfCaptures, WolfLosesGoat, WolfTraps,
        WolfIsTrapped, WolfWins, WolfLoses, WolfDraws,
    ] },
    Opponent { name: LeopardName, place: Rung9, about: AboutRung9, remarks: [
        LeopardGreets, LeopardCaptures, LeopardLosesGoat, LeopardTraps,
        LeopardIsTrapped, LeopardWins, LeopardLoses, LeopardDraws,
    ] },
    Opponent { name: VultureName, place: Rung10, about: AboutRung10, remarks: [
        VultureGreets, VultureCaptures, VultureLosesGoat, VultureTraps,
        VultureIsTrapped, VultureWins, VultureLoses, VultureDraws,
    ] },
];

fn opponent(level: Level) -> &'static Opponent {
    &OPPONENTS[usize::from(level.number() - 1)]
}

pub fn name(level: Level) -> Text {
    opponent(level).name
}

/// Where on the trail it lives.
pub fn place(level: Level) -> Text {
    opponent(level).place
}

/// How it plays.
pub fn about(level: Level) -> String {
    with_download_size(opponent(level).about)
}

pub fn remark(level: Level, occasion: Occasion) -> Text {
    opponent(level).remarks[occasion as usize]
}

/// Easy, Normal, Hard or Master, for the four opponents that mark the scale.
pub fn landmark(level: Level) -> Option<Text> {
    match level {
        Level::Easy => Some(LevelEasy),
        Level::Normal => Some(LevelNormal),
        Level::Hard => Some(LevelHard),
        Level::Master => Some(LevelMaster),
        _ => None,
    }
}

/// "Langur", or for a landmark "Babbler (Easy)".
pub fn title(level: Level) -> String {
    match landmark(level) {
        Some(landmark) => format!("{} ({landmark})", name(level)),
        None => name(level).to_string(),
    }
}

/// "Computer", or for a landmark "Computer · Easy".
pub fn role(level: Level) -> String {
    landmark(level).map_or(Computer.to_string(), |landmark| ComputerAt.with(&[&landmark]))
}

/// Whatever starts a game against Master must say this first.
pub fn download(level: Level) -> Option<String> {
    if level == Level::Master { Some(with_download_size(MasterSize)) } else { None }
}
