use baghchal_club::{Error, Roster, name};

use crate::names;

fn read(text: &str) -> Vec<String> {
    Roster::read(text).unwrap().names
}

#[test]
fn reads_lists_as_people_have_them() {
    for text in [
        "Ram Thapa\nसीता\n李明",
        "\u{feff}  Ram \u{a0}Thapa \r\n\r\n\u{200e}सीता\r李明\n\n",
        "1. Ram Thapa\n2) सीता\n(3) 李明\n4.",
        "1.Ram Thapa\n2 - सीता\n3、李明",
        "1 Ram Thapa\n2 सीता\n#3 李明",
        "१. Ram Thapa\n२) सीता\n१०। 李明",
        "a) Ram Thapa\n(ख) सीता\nc) 李明",
        "• Ram Thapa\n-सीता\n* 李明",
        "•\tRam Thapa\n•\tसीता\n•\t李明",
        "1.\tRam Thapa\n2.\tसीता\n李明",
        "\tRam Thapa\nसीता\n李明",
        "\"Ram\nThapa\"\n“सीता”\n\"李明\"",
        "\"Ram Thapa\nसीता\n李明",
        "Name\nRam Thapa\nसीता\n李明",
        "Class 7\nक्र.सं.\tविद्यार्थीको नाम\tकक्षा\n१\tRam Thapa\t७\n२\tसीता\t७\n३\t李明\t७\n४\t\t",
        "Student ID\tFather's name\tStudent's Name\n1\tA\tRam Thapa\n2\tB\tसीता\n3\tC\t李明",
        "First name\tSurname\nRam\tThapa\nसीता\t\n李明\t",
        "7A\tM\tRam Thapa\tPatan\n7A\tF\tसीता\tPokhara\n7B\tM\t李明\tIlam",
        "No,Name\n1,Ram Thapa\n2,सीता\n3,李明",
        "1,Ram Thapa,7A\n2,सीता,7A\n3,李明,7B",
        "Class 7 players:\nRam Thapa\nसीता\n李明",
        "कक्षा ७\n१. Ram Thapa\n२. सीता\n३. 李明",
        "Ram Thapa\n2. सीता\n3. 李明",
        "a. Ram Thapa\nb. सीता\nग. 李明",
        "1. Ram Thapa 2. सीता  3) 李明",
        "1. Ram Thapa, 2. सीता, 3. 李明",
        "Ram Thapa, सीता, 李明",
        "Ram Thapa\tसीता\t李明",
        "Ram Thapa,\n\"सीता\", \n李明;",
    ] {
        assert_eq!(read(text), ["Ram Thapa", "सीता", "李明"], "{text:?}");
    }
    assert_eq!(read("Ram, Sita, Hari,\nGita, Maya"), ["Ram", "Sita", "Hari", "Gita", "Maya"]);
}

#[test]
fn keeps_what_belongs_to_a_name() {
    let names = [
        "Thapa, Ram",
        "A. Sharma",
        "50 Cent",
        "Player 1",
        "Hari \"Tiger\"",
        "O'Neil (7B)",
        "आचार्\u{200d}य",
        "=1+1",
        "-2+3",
        "🐐",
        "Name",
    ];
    assert_eq!(read(&names.join("\n")), names);
    assert_eq!(read("11\n12\n13"), ["11", "12", "13"]);
}

#[test]
fn says_what_it_left_out() {
    let roster = Roster::read("No\tName\tTown\n1\tRam\tIlam\n2\t\tPatan\n3\tSita\tIlam").unwrap();
    assert_eq!(roster.names, ["Ram", "Sita"]);
    assert_eq!(roster.left_out, ["No Name Town", "2 Patan"]);
    for heading in ["", "No\tName\tNo\tName\n"] {
        let roster = Roster::read(&format!("{heading}1\tRam\t3\tSita\n2\tHari\t4\tGita")).unwrap();
        assert_eq!(roster.names, ["Ram", "Hari"]);
        assert_eq!(roster.left_out.last().unwrap(), "Sita, Gita");
    }
}

#[test]
fn asks_about_namesakes() {
    let roster = Roster::read("Ram\nJos\u{e9}\nSita\nRAM\nJose\u{301}\n ram").unwrap();
    assert_eq!(
        name::namesakes(roster.names.iter().map(String::as_str)),
        [vec![0, 3, 5], vec![1, 4]]
    );
}

/// The other players may be in a room. It is the tournament that refuses too few.
#[test]
fn reads_a_list_of_one_or_of_none() {
    assert_eq!((read(" \n").len(), read("Name\nRam").len()), (0, 1));
}

#[test]
fn refuses_with_the_cause() {
    assert_eq!(read(&names(256).join("\n")).len(), 256);
    assert_eq!(Roster::read(&names(257).join("\n")), Err(Error::TooManyPlayers(257)));
    let long = "x".repeat(101);
    assert_eq!(Roster::read(&format!("Ram\n{long}")), Err(Error::LongName(long)));
}
