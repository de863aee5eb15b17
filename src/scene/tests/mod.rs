mod counts;
mod drawing;
mod helpers;
mod sentences;
