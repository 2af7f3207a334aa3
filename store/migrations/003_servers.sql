-- Each commit gives its server a new version, by which any process can tell that what it read is out of date.
CREATE TABLE servers (
    server  TEXT PRIMARY KEY,
    version BIGINT NOT NULL
) /*clustered*/;
INSERT INTO servers SELECT DISTINCT server, 1 FROM campaigns;

ALTER TABLE entries ADD COLUMN day BIGINT NOT NULL DEFAULT 0;
-- Only an entry whose day differs from the one before it is indexed, which spares the rest a write.
ALTER TABLE entries ADD COLUMN opens_day BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX entries_by_day ON entries (campaign, day, number) WHERE opens_day;
ALTER TABLE campaigns ADD COLUMN day BIGINT NOT NULL DEFAULT 0; -- of the latest entry

-- The bytes that count against the server's quota, reckoned as in quota.go.
ALTER TABLE campaigns ADD COLUMN stored BIGINT NOT NULL DEFAULT 0;

-- An entry's reply and effects move into one compressed column, as in body.go. Its size is that of its text, unpacked.
ALTER TABLE entries ADD COLUMN size BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN body BYTEA;
