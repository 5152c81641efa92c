mod rules;
mod solver;
