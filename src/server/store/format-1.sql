CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    played INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    record BLOB NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX rooms_by_age ON rooms (played, changed_at);

-- One row. The count is kept here so that start-up need not read every room.
CREATE TABLE status (rooms INTEGER NOT NULL, trial_writes INTEGER NOT NULL) STRICT;
INSERT INTO status VALUES (0, 0);

CREATE TRIGGER count_new_room AFTER INSERT ON rooms
BEGIN UPDATE status SET rooms = rooms + 1; END;

CREATE TRIGGER count_deleted_room AFTER DELETE ON rooms
BEGIN UPDATE status SET rooms = rooms - 1; END;
