mod chapters;
mod listings;
mod mistaken_listings;
mod mistakes;
mod practice;
mod step_work;
