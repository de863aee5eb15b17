mod counts;
mod drawing;
mod graph;
mod helpers;
mod networks;
mod sentences;
