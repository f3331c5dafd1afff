use parity_core::{Bits, bottles, hats};

#[test]
fn the_groups_tell_all_bottles_apart_and_no_fewer_strips_could() {
    for count in 2..=1024u16 {
        let strips: Vec<_> = bottles::strips_for(count).collect();
        let reading = |bottle| {
            strips.iter().filter(|strip| strip.contains(bottle)).map(|strip| strip.value()).sum::<u16>()
        };
        assert!((0..count).all(|bottle| reading(bottle) == bottle));
        assert!(1 << (strips.len() - 1) < count);
    }
}

#[test]
fn a_plan_works_exactly_when_each_bottle_has_its_own_strips() {
    let mut working = 0;
    for number in 0..256 {
        let plan = [Bits::of_number(number >> 4, 4), Bits::of_number(number, 4)];
        let marks = |bottle| plan.map(|strip| strip.is_one(bottle));
        match bottles::confused(&plan, 4) {
            Some((first, second)) => assert!(first != second && marks(first) == marks(second)),
            None => working += 1,
        }
    }
    assert_eq!(working, 4 * 3 * 2);
}

#[test]
fn only_the_first_call_is_a_gamble_and_a_slip_costs_two() {
    for count in 2..=9 {
        let mut first_was_right = 0;
        for line in (0..1 << count).map(|number| Bits::of_number(number, count)) {
            let wrong = |slip| {
                let calls = hats::calls(line, |wearer| Some(wearer) == slip);
                (1..count).filter(|&wearer| calls.is_one(wearer) != line.is_one(wearer)).collect::<Vec<_>>()
            };
            let first = hats::calls(line, |_| false).is_one(0);
            assert_eq!(first, line.iter().skip(1).filter(|&dark| dark).count() % 2 == 1);
            first_was_right += usize::from(first == line.is_one(0));
            assert_eq!((wrong(None), wrong(Some(0))), (vec![], vec![1]));
            for slip in 1..count {
                assert_eq!(wrong(Some(slip)), (slip..count).take(2).collect::<Vec<_>>());
            }
        }
        assert_eq!(first_was_right, 1 << (count - 1));
    }
}
