use parity_core::{Board, Group, Size, Square};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn xor_of_heads(faces: &[bool]) -> u16 {
    (0..faces.len()).filter(|&at| faces[at]).fold(0, |total, at| total ^ at as u16)
}

fn check_working(faces: &[bool]) -> Board {
    let board = Board::from_faces(faces).unwrap();
    assert_eq!(board.checksum().number(), xor_of_heads(faces));
    assert_eq!(board.running_xor().last().map_or(Square::ZERO, |(_, total)| total), board.checksum());
    for group in board.size().groups() {
        let is_member = |at: usize| at / usize::from(group.value()) % 2 == 1;
        let counted = (0..faces.len()).filter(|&at| faces[at] && is_member(at)).count();
        assert_eq!(usize::from(board.heads_in(group)), counted);
    }
    board
}

fn check_flip(board: Board, faces: &mut [bool], key: Square) {
    let flip = board.flip_for(key);
    faces[usize::from(flip.number())] ^= true;
    assert_eq!(xor_of_heads(faces), key.number());
    faces[usize::from(flip.number())] ^= true;
    assert_eq!(board.turned(flip).checksum(), key);
}

#[test]
fn every_board_and_key_up_to_16_squares() {
    for squares in [2, 4, 8, 16] {
        for coins in 0..1u32 << squares {
            let mut faces: Vec<bool> = (0..squares).map(|at| coins >> at & 1 == 1).collect();
            let board = check_working(&faces);
            // One flip a key, and as many keys as squares: so no other flip can work.
            for key in board.size().squares() {
                check_flip(board, &mut faces, key);
            }
        }
    }
}

#[test]
fn random_boards_of_every_size() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for size in Size::all() {
        for _ in 0..200 {
            let mut faces: Vec<bool> = size.squares().map(|_| random.random()).collect();
            let board = check_working(&faces);
            let square = size.square(random.random_range(0..size.count())).unwrap();
            check_flip(board, &mut faces, square);

            let changed = |&group: &Group| board.heads_in(group) != board.turned(square).heads_in(group);
            assert!(size.groups().filter(changed).eq(square.groups()));
        }
    }
}

#[test]
fn checksum_10_and_key_42_give_flip_32() {
    let size = Size::CHESSBOARD;
    let board = Board::from_fn(size, |square| [3, 9].contains(&square.number()));
    assert_eq!(board.checksum().number(), 10);
    assert_eq!(board.flip_for(size.square(42).unwrap()).number(), 32);
    assert_eq!(board.flip_for(board.checksum()), Square::ZERO);
}

#[test]
fn only_powers_of_two_from_2_to_1024_are_sizes() {
    let sizes: Vec<usize> = (0..70_000).filter(|&squares| Size::new(squares).is_some()).collect();
    assert_eq!(sizes, [2, 4, 8, 16, 32, 64, 128, 256, 512, 1024]);
}

#[test]
#[should_panic(expected = "beyond the board")]
fn a_key_from_a_larger_board_is_refused() {
    Board::from_faces(&[true, false]).unwrap().flip_for(Size::CHESSBOARD.square(2).unwrap());
}
