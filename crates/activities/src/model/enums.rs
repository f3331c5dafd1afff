//! Enums whose values have names in links and files.

/// An enum whose values have names in links.
pub trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn index(self) -> usize {
        Self::ALL.iter().position(|&value| value == self).expect("ALL lists every value")
    }

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    fn from_name(name: &str) -> Option<Self> {
        Some(Self::ALL[Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?])
    }
}

/// Declares an enum together with its names in links.
macro_rules! named {
    ($(#[$doc:meta])* pub enum $name:ident { $($(#[$about:meta])* $value:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { $($(#[$about])* $value),+ }

        impl $crate::model::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$value),+];
            const NAMES: &'static [&'static str] = &[$($word),+];
        }
    };
}
pub(crate) use named;
