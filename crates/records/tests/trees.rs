//! Games with variations and comments: edited, written and read again.

use baghchal::{Game, IllegalMove, Move, Position, Repetition, Side};
use baghchal_records::{Error, GameResult, MAX_INPUT_BYTES, NodeId, Record, Tree, TreeError, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const ROOT: NodeId = NodeId::ROOT;

/// Whatever means something to the reader, parted by `~`.
const ODD: &str = "{~}~｛~｝~(~)~[~]~\\~\"~;~%~&~#~&#125;~&#~&amp;~ ~  ~\t~\n~\n\n~\r\n~\r~\u{2028}~\u{85}~\0~\u{1B}~\
    \u{FEFF}~\u{202E}~\u{200B}~\u{A0}~c3~a1-~1. c3 a1-b2~\n\n1. a3~1-0~*~\n[FEN \"T3T/5/5/5/T3T g 20 0\"]\n~\
    https://example.org/#moves=c3,a1-b2~#move=f6~\nmoves=c3~:)~:(~🐯~👨‍👩‍👧~बाघ फस्यो।~र्‍य~–~…~“good”~word";

fn written(tree: &Tree) -> String {
    tree.to_record(&Record::new(Game::default()))
}

fn tree_of(text: &str) -> Result<Tree, Error> {
    let mut games = read(text)?;
    assert_eq!(games.len(), 1, "{text}");
    let found = games.remove(0)?;
    found.tree.unwrap_or_else(|| Ok(Tree::new(&found.game)))
}

/// The moves of a tree's record, on one line.
fn moves(tree: &Tree) -> String {
    written(tree).split_once("\n\n").unwrap().1.replace('\n', " ")
}

fn follow(tree: &mut Tree, line: &str) -> NodeId {
    line.split(' ').fold(ROOT, |node, played| tree.play(node, played.parse().unwrap()).unwrap())
}

fn legal(tree: &Tree, node: NodeId) -> Vec<Move> {
    tree.game(node).legal_moves().into_iter().collect()
}

/// A tree of so many moves, in long lines that branch anywhere, and its nodes.
fn grown(size: usize) -> (Tree, Vec<NodeId>) {
    let mut tree = Tree::new(&Game::default());
    let mut nodes = vec![ROOT];
    let mut node = ROOT;
    let mut seed = 1_u64;
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    while tree.len() < size {
        let moves = legal(&tree, node);
        if moves.is_empty() || below(20) == 0 {
            node = nodes[below(nodes.len())];
            continue;
        }
        node = tree.play(node, moves[below(moves.len())]).unwrap();
        if tree.len() == nodes.len() {
            nodes.push(node);
        }
    }
    (tree, nodes)
}

/// Plays so many more moves, with a choice at every turn, and says whether it could.
fn prolong(game: &mut Game, moves: usize) -> bool {
    let mut choices: Vec<Move> = game.legal_moves().into_iter().collect();
    if choices.len() < 2 || moves == 0 {
        return choices.len() >= 2;
    }
    // Only a capture now and then keeps the 80-move rule away.
    choices.sort_by_key(|played| {
        matches!(played, Move::Capture { .. }) != (game.moves_until_draw() < 60)
    });
    choices.into_iter().any(|played| {
        game.play(played).unwrap();
        prolong(game, moves - 1) || game.undo().is_none()
    })
}

fn comment() -> impl Strategy<Value = String> {
    let pieces: Vec<&str> = ODD.split('~').collect();
    prop_oneof![4 => vec(select(pieces), 0..12).prop_map(|pieces| pieces.concat()), 1 => any::<String>()]
}

/// A tree made by random edits, from any start and under either rule.
fn tree() -> impl Strategy<Value = Tree> {
    let start = select(
        &[
            "T3T/5/5/5/T3T g 20 0",
            "T3T/5/2G2/5/T3T t 19 0",
            "TGGGT/GGGGG/GGGGG/GGGG1/TG2T g 0 2",
            "T3T/5/2G2/1T3/4T t 15 4",
        ][..],
    );
    let rule = select(&[Repetition::Draw, Repetition::Forbid, Repetition::Strict][..]);
    (start, rule, vec((0..20, any::<Index>(), comment()), 0..90)).prop_map(
        |(start, rule, edits)| {
            let mut tree = Tree::new(&Game::new(start.parse::<Position>().unwrap(), rule));
            let mut nodes = vec![ROOT];
            let mut node = ROOT;
            for (kind, choice, comment) in edits {
                let moves = legal(&tree, node);
                match kind {
                    0 => tree.remove(node),
                    1 => tree.promote(node).unwrap(),
                    2..=5 => tree.set_comment(node, &comment).unwrap(),
                    10.. if !moves.is_empty() => {
                        node = tree.play(node, *choice.get(&moves)).unwrap();
                        nodes.push(node);
                    }
                    _ => node = *choice.get(&nodes),
                }
                if !tree.contains(node) {
                    nodes.retain(|&node| tree.contains(node));
                    node = ROOT;
                }
            }
            tree
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_tree_comes_back_the_same(tree in tree(), declared in select(&[None, Some(GameResult::Won(Side::Goats))][..])) {
        let mut about = Record::new(Game::default());
about.goats = Some("Sita {1}".into());
about.declared = declared;
        let text = tree.to_record(&about);
        for text in [&text, &text.replace('\n', "\r\n")] {
            prop_assert_eq!(&tree_of(text), &Ok(tree.clone()), "{}", text);
        }
        let record = read(&text).unwrap().remove(0).unwrap();
        prop_assert_eq!(&tree.to_record(&record), &text);

        let twice = read(&format!("{text}\n\n{text}")).unwrap();
        prop_assert_eq!(&twice, &[read(&text).unwrap(), read(&text).unwrap()].concat(), "{}", text);
    }
}

#[test]
fn a_comment_loses_only_the_white_space_at_its_ends() {
    let mut tree = tree_of("1. c3").unwrap();
    for piece in ODD.split('~') {
        let comment = format!("a{piece}\n  b");
        tree.set_comment(ROOT, &format!("  {comment}\n")).unwrap();
        assert_eq!(tree_of(&written(&tree)).unwrap().comment(ROOT), comment);
    }
}

#[test]
fn a_diagram_in_a_comment_is_only_a_comment() {
    let mut tree = Tree::new(&Game::default());
    tree.set_comment(ROOT, "From:\nT***T\n*****\n*****\n*****\nT***T\nWhat now?").unwrap();
    assert_eq!(tree_of(&written(&tree)), Ok(tree));
}

#[test]
fn a_record_without_variations_or_comments_has_no_tree() {
    for text in [
        "1. c3 a1-b2 *",
        "1. c3!? {} a1-b2 $4 :) *",
        "#moves=c3 (your move)",
        "Our game (final)\n1. c3",
    ] {
        assert_eq!(read(text).unwrap()[0].as_ref().unwrap().tree, None, "{text}");
    }
    let found = read("1. c3 a1-b2 2. d5").unwrap().remove(0).unwrap();
    assert_eq!(Tree::new(&found.game).to_record(&found), found.to_string());
}

#[test]
fn typed_variations_and_remarks_find_their_moves() {
    for (text, tidy) in [
        ("c3 (a3 a1-b2 (a1-a2)) a1-b2", "1. c3 (1. a3 a1-b2 (1... a1-a2)) 1... a1-b2 *"),
        ("1.C3(1.A3)(1.C1)A1–B2", "1. c3 (1. a3) (1. c1) 1... a1-b2 *"),
        ("1. c3 (1. a3 (1. c1)) *", "1. c3 (1. a3) (1. c1) *"),
        ("1. c3 a1-b2 (1. a3 a1-a2) 2. d5", "1. c3 (1. a3 a1-a2) 1... a1-b2 2. d5 *"),
        ("1. c3 a1-b2 (2. d4) 2. d5", "1. c3 a1-b2 2. d5 (2. d4) *"),
        ("1. c3 (1. a3 was safer) a1-b2", "1. c3 (1. a3 {was safer}) 1... a1-b2 *"),
        ("1. c3 (a3 was safer) a1-b2", "1. c3 {a3 was safer} 1... a1-b2 *"),
        (
            "{Start} 1. c3 {one} {two} a1-b2 ; three\n2. d5",
            "{Start} 1. c3 {one two} 1... a1-b2 {three} 2. d5 *",
        ),
        (
            "1. c3\n{bold}\n\n(1. a3)\n1... a1-b2 0-1 {on time}",
            "1. c3 {bold} (1. a3) 1... a1-b2 {on time} *",
        ),
        ("1. G33 (1. G31 B5142) B5142", "1. c3 (1. a3 a1-b2) 1... a1-b2 *"),
    ] {
        assert_eq!(tree_of(text).map(|tree| moves(&tree)).as_deref(), Ok(tidy), "{text}");
    }
}

#[test]
fn a_faulty_variation_is_named_and_spares_the_game() {
    let fault = |text: &str| {
        let found = read(text).unwrap().remove(0).unwrap();
        assert_eq!(found.game.moves().len(), 2);
        found.tree.unwrap().unwrap_err()
    };
    assert!(matches!(fault("1. c3 (1. a1) a1-b2"), Error::Illegal { .. }));
    assert!(matches!(fault("1. c3 (1. a3 f6) a1-b2"), Error::NotAMove { .. }));
    assert_eq!(fault("1. c3 (7. a3) a1-b2"), Error::Variation("7. a3".into()));
    let long = format!("1. c3 {{{}}} a1-b2", "a".repeat(Tree::MAX_COMMENT + 1));
    assert_eq!(fault(&long), TreeError::CommentTooLong.into());
}

#[test]
fn lines_are_promoted_and_removed() {
    let mut tree = tree_of("1. c3 (1. a3 a1-b2 (1... a1-a2 {odd} 2. c1)) (1. c1) a1-b2").unwrap();
    let before = tree.clone();
    let odd = follow(&mut tree, "a3 a1-a2");
    tree.promote(odd).unwrap();
    assert_eq!(moves(&tree), "1. a3 (1. c3 a1-b2) (1. c1) 1... a1-a2 {odd} (1... a1-b2) 2. c1 *");
    assert!(tree != before && tree.includes(&before) && before.includes(&tree));

    tree.remove(odd);
    assert_eq!(moves(&tree), "1. a3 (1. c3 a1-b2) (1. c1) 1... a1-b2 *");
    assert_eq!(
        (tree.len(), tree.contains(odd), tree.parent(odd), tree.comment(odd)),
        (5, false, None, "")
    );
    assert!(before.includes(&tree) && !tree.includes(&before));
    assert_ne!(follow(&mut tree, "a3 a1-a2"), odd);
    assert!(!tree.includes(&tree_of("1. a3 {new}").unwrap()));
    assert!(!tree.includes(&tree_of("[Repetition \"forbid\"] 1. a3").unwrap()));
}

#[test]
fn an_illegal_move_or_a_long_comment_changes_nothing() {
    let mut tree = tree_of("1. c3 {kept}").unwrap();
    let before = tree.clone();
    let node = follow(&mut tree, "c3");
    let refused = tree.play(node, "a3".parse().unwrap());
    assert_eq!(refused, Err(TreeError::Illegal(IllegalMove::WrongTurn(Side::Tigers))));
    assert_eq!(
        tree.set_comment(node, &"🐐".repeat(Tree::MAX_COMMENT + 1)),
        Err(TreeError::CommentTooLong)
    );
    assert_eq!(tree, before);
    tree.set_comment(node, &"}".repeat(Tree::MAX_COMMENT)).unwrap();
    assert_eq!(tree_of(&written(&tree)), Ok(tree));
}

#[test]
fn the_fullest_tree_refuses_more_and_still_comes_back() {
    let (mut tree, nodes) = grown(Tree::MAX_MOVES);
    // Every move has a comment, and together they take all the room there is.
    for &node in &nodes[1..] {
        tree.set_comment(node, &"a".repeat(80)).unwrap();
    }
    let before = tree.clone();
    let leaf = *nodes
        .iter()
        .find(|&&node| tree.children(node).is_empty() && !legal(&tree, node).is_empty())
        .unwrap();
    assert_eq!(tree.play(leaf, legal(&tree, leaf)[0]), Err(TreeError::TooManyMoves));
    assert_eq!(tree.play(ROOT, tree.played(nodes[1]).unwrap()), Ok(nodes[1]));
    assert_eq!(tree.set_comment(ROOT, "a"), Err(TreeError::TooLarge));
    assert!(tree == before);

    let text = written(&tree);
    assert!(text.len() <= MAX_INPUT_BYTES);
    assert!(tree_of(&text).unwrap() == tree);

    tree.remove(nodes[1]);
    assert_eq!(tree.set_comment(ROOT, "a"), Ok(()));
}

#[test]
fn a_record_with_too_many_moves_keeps_its_main_line() {
    let (tree, nodes) = grown(Tree::MAX_MOVES);
    let second = legal(&tree, nodes[1])
        .into_iter()
        .map(|played| format!("(1. {} {played})", tree.played(nodes[1]).unwrap()));
    let first = legal(&tree, ROOT).into_iter().map(|played| format!("(1. {played})"));
    let more: String = first.chain(second).collect();
    let text = written(&tree);
    let (moves, result) = text.split_at(text.rfind([' ', '\n']).unwrap());
    let found = read(&format!("{moves} {more}{result}")).unwrap().remove(0).unwrap();
    assert_eq!(found.tree.unwrap().err(), Some(TreeError::TooManyMoves.into()));
}

#[test]
fn variations_nest_only_as_deep_as_they_can_be_read() {
    let mut tree = Tree::new(&Game::default());
    let mut node = ROOT;
    let mut game = Game::default();
    assert!(prolong(&mut game, 100));
    for &played in game.moves() {
        tree.play(node, legal(&tree, node).into_iter().find(|&other| other != played).unwrap())
            .unwrap();
        node = tree.play(node, played).unwrap();
    }
    let moves = legal(&tree, node);
    tree.play(node, moves[0]).unwrap();
    let before = tree.clone();
    assert_eq!(tree.play(node, moves[1]), Err(TreeError::TooDeep));
    assert!(tree == before && tree_of(&written(&tree)).unwrap() == tree);

    // The deep line may go on from the main line, until another move takes its place there.
    let other = tree.children(ROOT)[0];
    let deep = tree.children(ROOT)[1];
    tree.promote(deep).unwrap();
    tree.play(node, moves[1]).unwrap();
    let before = tree.clone();
    assert_eq!(tree.promote(other), Err(TreeError::TooDeep));
    assert!(tree == before);
}
