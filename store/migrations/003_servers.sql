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
UPDATE campaigns SET stored =
    (SELECT COALESCE(SUM(100 + octet_length(summary) + octet_length(reply) + octet_length(effects)), 0)
        FROM entries WHERE campaign = campaigns.id) +
    (SELECT COALESCE(SUM(100 + octet_length(key) + octet_length(data)), 0) FROM records WHERE campaign = campaigns.id) +
    (SELECT COALESCE(SUM(100 + octet_length(name)), 0) FROM counts WHERE campaign = campaigns.id) +
    (SELECT COALESCE(SUM(100 + octet_length(name) + octet_length(hunter)), 0) FROM people WHERE campaign = campaigns.id) +
    (SELECT COALESCE(SUM(100 + octet_length(target) + octet_length(field)), 0) FROM touches WHERE campaign = campaigns.id);
