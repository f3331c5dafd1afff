mod board;
mod links;
mod support;
mod typed_coins;
