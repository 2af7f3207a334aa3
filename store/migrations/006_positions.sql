-- Entries are ordered by when they took effect, as in position.go. Only a released entry stores its position.
ALTER TABLE entries ADD COLUMN released BIGINT;
CREATE UNIQUE INDEX entries_by_release ON entries (campaign, released) WHERE released IS NOT NULL;
CREATE INDEX entries_waiting ON entries (campaign, number) WHERE state = 'waiting';
ALTER TABLE campaigns ADD COLUMN released BIGINT; -- the position of the latest release

CREATE TABLE touches_by_position (
    campaign BIGINT NOT NULL,
    target   TEXT NOT NULL,
    place    BIGINT NOT NULL, -- the entry's position
    field    TEXT NOT NULL,   -- empty for the whole target
    entry    BIGINT NOT NULL,
    PRIMARY KEY (campaign, target, place, field)
) /*clustered*/;
INSERT INTO touches_by_position SELECT campaign, target, entry * 16777216, field, entry FROM touches;
DROP TABLE touches;
ALTER TABLE touches_by_position RENAME TO touches;
