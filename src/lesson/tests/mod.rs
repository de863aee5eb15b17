mod chapters;
mod listings;
mod mistakes;
mod practice;
mod step_work;
