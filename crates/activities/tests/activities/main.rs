mod board;
mod explore;
mod lesson;
mod links;
mod nim;
mod support;
mod typed_coins;
mod typed_piles;
