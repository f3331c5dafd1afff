//! Links: a list of `name=value` parameters, read leniently and written canonically.

mod address;
mod error;
mod options;
mod param;
mod params;
mod writer;

pub(crate) use self::param::parameters;
pub use self::{
    address::Address,
    error::{BadParameter, LinkError, OwnProblem, Problem, SetError},
    options::Options,
    param::{Param, Value},
    params::Params,
    writer::Link,
};
use crate::model::named;

named! {
    pub enum Switch { Off = "no", On = "yes" }
}

named! {
    /// `reveal`, on a screen that shows either all of its working or none.
    pub enum Shown { None = "none", All = "all" }
}

named! {
    /// How every board draws its coins.
    #[derive(serde::Serialize, serde::Deserialize)]
    pub enum Faces { Coins = "coins", Bits = "bits" }
}
