//! Random actions for every screen. A screen that has none here fails to compile.

use parity_activities::{
    codes::{block, digits, hamming, parity, send, vote},
    exhibit::{self, LoneQuestion},
    games::{
        nim, pattern,
        turtles::{self, hunt},
    },
    groups::{board, bottles, hats, small, trick},
    learn::{self, assignment, path, practice},
    model::{
        Activity, Named,
        dice::Dice,
        game::{Command, Rules},
        typed::bits,
    },
    questions::{attempt, paper},
    teach::{self, editor, homework, lesson, marking, pack, worksheet},
};
use parity_core::{Group, Size, Square, block::Verdict, nim::Move};

use crate::support::{any, jumble};

pub trait AnyAction: Activity {
    fn any_action(&self, dice: &mut Dice) -> Self::Action;
}

/// Implements [`AnyAction`] by picking one of a list. The variants of `$actions` are in scope in the list.
macro_rules! one_of {
    ($activity:ty, $($actions:ident)::+, |$state:pat_param, $dice:ident| $choices:expr) => {
        impl AnyAction for $activity {
            fn any_action(&self, $dice: &mut Dice) -> Self::Action {
                use $($actions)::+::*;
                let $state = self;
                let choices = $choices;
                choices[$dice.below(choices.len())].clone()
            }
        }
    };
}

macro_rules! no_actions {
    ($($activity:ty),+) => {
        $(impl AnyAction for $activity {
            fn any_action(&self, _: &mut Dice) {}
        })+
    };
}

pub fn any_limit(dice: &mut Dice) -> nim::Limit {
    nim::Limit::to(&(1..=5).filter(|_| dice.below(3) == 0).collect::<Vec<u16>>())
}

pub fn any_command(dice: &mut Dice) -> Command {
    use Command::*;
    let choices = [
        ComputerMoves,
        ComputerMoves,
        Rewind(dice.below(9)),
        Rematch,
        MoveUp,
        Opponent(any(dice)),
        First(any(dice)),
    ];
    dice.pick(&choices).unwrap()
}

fn any_size(dice: &mut Dice) -> Size {
    Size::new(2 << dice.below(6)).unwrap()
}

fn any_group(size: Size, dice: &mut Dice) -> Group {
    dice.pick(&size.groups().collect::<Vec<_>>()).unwrap()
}

fn any_attempt(dice: &mut Dice) -> attempt::Action {
    use attempt::Action::*;
    let choices =
        [Type(dice.below(8).to_string()), Note(dice.below(20) as u8, "1".into()), Check, Check, Hint];
    choices[dice.below(choices.len())].clone()
}

fn any_paper_change(dice: &mut Dice) -> paper::Action {
    use paper::Action::*;
    let choices = [Toggle(any(dice)), Level(any(dice)), Count(dice.below(9) as u8), Reseed];
    dice.pick(&choices).unwrap()
}

one_of!(board::Chessboard, board::Action, |state, dice| {
    let size = state.position.board.size();
    [
        Click(dice.square(size)),
        HideKey(dice.square(size)),
        Shuffle,
        Resize(any_size(dice)),
        MakeFlip,
        Reveal(any(dice)),
        Labels(any(dice)),
        Method(any(dice)),
        Tool(any(dice)),
        ChooseGroup(any_group(size, dice)),
        XorUpTo(dice.between(0, 9)),
    ]
});

one_of!(nim::Nim, nim::Action, |state, dice| {
    let pick = Pick(Move { pile: dice.below(state.game().start.piles().len()), take: dice.between(1, 3) });
    [
        pick.clone(),
        pick,
        Take,
        Take,
        Game(any_command(dice)),
        SetUp(state.game().start, any_limit(dice)),
        SetUpAtRandom,
        Rule(any(dice)),
        GiveValue(dice.between(0, 2)),
        Reveal(any(dice)),
        Panel(any(dice)),
    ]
});

one_of!(trick::Trick, trick::Action, |state, dice| {
    let (click, finish) = (Click(dice.square(state.round().start.size())), Finish(state.round().stage));
    [
        click,
        click,
        finish,
        finish,
        finish,
        Tool(any(dice)),
        Shuffle,
        Resize(any_size(dice)),
        Cast(any(dice), any(dice)),
        Hint,
        Explain,
        Replay(any(dice)),
    ]
});

one_of!(small::Small, small::Action, |state, dice| {
    [
        Cycle(dice.below(state.strategy().corners().len()) as u8),
        Toggle(dice.below(state.strategy().corners().len()) as u8, dice.below(2) as u8),
        Squares(dice.between(2, 3) as u8),
        Preset(any(dice)),
        Clear,
        ShowFound(dice.below(3)),
        Rule(any(dice)),
        View(any(dice)),
        Reveal(any(dice)),
        ArgumentSquares(dice.below(70) as u8),
    ]
});

one_of!(parity::ParityBit, parity::Action, |_, dice| {
    [
        FlipData(dice.below(9)),
        Answer(dice.toss()),
        Damage(dice.below(9)),
        NewData,
        Parity(any(dice)),
        ParityAt(any(dice)),
        Reveal(any(dice)),
    ]
});

one_of!(digits::Digits, digits::Action, |state, dice| {
    [
        Type(jumble(dice, &["978", "030", "640", "615", "7", "X", ", ", "-"], 8)),
        Type(state.field_text() + "2"),
        Enter,
        Scheme(any(dice)),
        NewNumber,
        Change(dice.below(14)),
        Swap(dice.below(14)),
        PutBack,
        Reveal(any(dice)),
    ]
});

one_of!(block::CardTrick, block::Action, |state, dice| {
    let (press, finish) = (Press(dice.below(7), dice.below(7)), Finish(state.stage));
    let table = bits::read_block(
        "\tParity bit\tBit 1\tBit 2\nByte 0\t1\t0\t1\nByte 1\t0\t1\t1\nParity byte\t1\t1\t0",
    );
    [
        press.clone(),
        press,
        finish.clone(),
        finish,
        Answer(Verdict::Intact),
        Start(any(dice)),
        Again,
        Resize(dice.below(18), dice.below(18)),
        Load(table.unwrap()),
        ParityAt(any(dice)),
        Parity(any(dice)),
        View(any(dice)),
        Reveal(any(dice)),
    ]
});

one_of!(vote::Vote, vote::Action, |_, dice| {
    [
        Answer(true),
        Answer(false),
        Damage(dice.below(13)),
        Damage(dice.below(3)),
        NewMessage,
        Reveal(any(dice)),
    ]
});

one_of!(hamming::Hamming, hamming::Action, |state, dice| {
    let size = state.now().received.board().size();
    let length = dice.between(3, 17).into();
    let word = bits::write(dice.bits(length));
    let click = Click(size.square(dice.between(1, size.count() - 1)).unwrap());
    [
        click.clone(),
        click,
        Order(any(dice)),
        Load(any::<hamming::Content>(dice).read(&word).unwrap()),
        Noise(dice.between(1, 3) as u8),
        Repair,
        Length(dice.pick(&hamming::LENGTHS).unwrap()),
        Hunt(dice.pick(&hamming::LENGTHS).unwrap()),
        RandomMessage,
        Tool(any(dice)),
        Reveal(any(dice)),
        ChooseGroup(any_group(size, dice)),
    ]
});

one_of!(send::Sending, send::Action, |_, dice| {
    let typed = jumble(dice, &["a", " ", "é", "&", "#", "%", "+", ".", ")", "中", "😀", "&amp;", "?"], 16);
    [
        Type(typed),
        TurnPixel(dice.below(65)),
        ClearPicture,
        Kind(any(dice)),
        Noise(dice.below(30) as u8),
        Send,
        SendMany,
        Resend(dice.toss()),
    ]
});

one_of!(bottles::Bottles, bottles::Action, |_, dice| {
    [
        Drop(dice.below(4), dice.below(9)),
        Type(jumble(dice, &["1", "7", "x", "-"], 4)),
        Check,
        Choose(dice.between(0, 9)),
        Part(any(dice)),
        Poison(dice.between(0, 1100)),
        Reveal(any(dice)),
    ]
});

one_of!(hats::Hats, hats::Action, |_, dice| {
    [
        Call(dice.toss()),
        Hint,
        Plan(dice.toss()),
        NewLine(dice.below(18)),
        Slip(dice.below(8).checked_sub(1)),
        Reveal(any(dice)),
    ]
});

one_of!(pattern::Pattern, pattern::Action, |_, dice| {
    [
        Brush(any(dice)),
        Paint(dice.below(70)),
        FillWins,
        Check,
        Third(dice.below(9)),
        Piles(dice.below(5)),
        Next,
        Limit(any_limit(dice)),
        Rule(any(dice)),
        Reveal(any(dice)),
    ]
});

one_of!(turtles::TurtleGame, turtles::Action, |state, dice| {
    let legal = dice.pick(&self::Rules::moves(&state.game().rules, &state.game().position()));
    [
        legal.map_or(Turn, Pick),
        Press(dice.below(9) as u8),
        Turn,
        Turn,
        Game(any_command(dice)),
        NewRow(dice.below(12)),
        Rules(any(dice)),
        Reveal(any(dice)),
        Review(dice.toss()),
    ]
});

one_of!(hunt::Hunt, hunt::Action, |_, dice| {
    [Turn(dice.below(10) as u8), Claim, Claim, Refute, Lay(dice.bits(8)), Rules(any(dice)), Reveal(any(dice))]
});

impl AnyAction for LoneQuestion {
    fn any_action(&self, dice: &mut Dice) -> attempt::Action {
        any_attempt(dice)
    }
}

one_of!(path::Path, path::Action, |_, dice| {
    use path::{
        challenge::Action::{Check, Click, Fill, Hint, TurnCard},
        invention::Action::{Choose, Tell, Test},
    };
    let card = any_group(Size::new(16).unwrap(), dice);
    [
        Invent(Choose(dice.below(4) as u8, dice.toss().into())),
        Invent(if dice.toss() { Test } else { Tell }),
        Try(Fill(dice.toss())),
        Try(Click(Square::ZERO)),
        Try(TurnCard(card)),
        Try(Check),
        Try(Hint),
        Next,
        Skip,
        Skip,
        Skip,
    ]
});

one_of!(lesson::Lesson, lesson::Action, |state, dice| {
    let click = Play(exhibit::Action::of::<board::Chessboard>(board::Action::Click(Square::ZERO)));
    [
        Forward,
        Back,
        Jump(dice.below(state.steps.len())),
        Reset,
        Length(any(dice)),
        ToggleNotes,
        ToggleSettingUp,
        Letters(dice.toss()),
        Count(dice.below(4), dice.between(0, 30)),
        Another,
        click,
    ]
});

one_of!(practice::Practice, practice::Action, |_, dice| {
    [
        Attempt(any_attempt(dice)),
        Attempt(any_attempt(dice)),
        Next,
        Next,
        View(any(dice)),
        Topic(any(dice)),
        Level(any(dice)),
    ]
});

one_of!(editor::Editor, editor::Action, |_, dice| {
    [
        AddGenerated(any(dice), any(dice)),
        Type(editor::Field::Title, dice.below(9).to_string()),
        Move(0, 1),
        Remove(dice.below(3)),
        Discard,
    ]
});

one_of!(worksheet::Worksheet, worksheet::Action, |_, dice| {
    [
        Paper(any_paper_change(dice)),
        Variants(dice.below(5) as u8),
        Variant(dice.below(5) as u8),
        Pages(any(dice)),
        Rule(dice.pick(parity_core::nim::Rule::ALL)),
        Text(any(dice)),
        Language(dice.toss().then(|| "uk".into())),
    ]
});

one_of!(homework::Homework, homework::Action, |_, dice| [
    Paper(any_paper_change(dice)),
    Path(dice.toss().then(|| any(dice))),
    HandOut
]);

one_of!(assignment::Assignment, assignment::Action, |_, dice| {
    [Start("Ann".into()), Attempt(any_attempt(dice)), Next]
});

one_of!(assignment::path::PathHomework, assignment::path::Action, |_, dice| {
    let name = if dice.toss() { "Ann" } else { "Bo" };
    [Work(assignment::Action::Start(name.into())), Task(path::Action::Skip), Task(path::Action::Next)]
});

one_of!(pack::Pack, pack::Action, |_, dice| [Pupils(dice.below(200)), Enlarge(dice.below(20))]);

one_of!(marking::Marking, marking::Action, |_, dice| [Paste("PL1-0".into()), Mark]);

no_actions!(
    learn::pages::Puzzles,
    learn::pages::Glossary,
    teach::teachers::Teachers,
    teach::pages::UnpluggedKit,
    lesson::Plan
);
