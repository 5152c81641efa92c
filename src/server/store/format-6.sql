-- Which devices have a place in each room and tournament. It can be worked out again from the records.
CREATE TABLE places (
    code TEXT NOT NULL,
    device BLOB NOT NULL,
    since INTEGER NOT NULL,
    PRIMARY KEY (code, device)
) STRICT, WITHOUT ROWID;

CREATE INDEX places_by_device ON places (device, since);

CREATE TRIGGER delete_places AFTER DELETE ON rooms
BEGIN DELETE FROM places WHERE code = OLD.code; END;
