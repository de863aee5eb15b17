mod counts;
mod drawing;
mod graph;
mod helpers;
mod sentences;
