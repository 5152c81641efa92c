mod room;
mod rules;
mod series;
mod solver;
