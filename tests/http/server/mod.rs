//! Starting, storing, limiting and stopping.

mod backups;
mod damage;
mod disks;
mod durability;
mod faults;
mod fuzz;
mod limits;
mod proxies;
mod settings;
mod startup;
mod storage;
mod usage;
