mod chapters;
mod listings;
mod mistaken_listings;
mod mistakes;
mod practice;
mod small_example;
mod step_work;
