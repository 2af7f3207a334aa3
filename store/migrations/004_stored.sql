-- This follows the rewriting of records and entries by package upgrade, which changes their sizes.
ALTER TABLE entries DROP COLUMN reply;
ALTER TABLE entries DROP COLUMN effects;

UPDATE campaigns SET stored =
    (SELECT COALESCE(SUM(100 + size), 0) FROM entries WHERE campaign = campaigns.id) +
    (SELECT COALESCE(SUM(100 + octet_length(key) + octet_length(data)), 0) FROM records WHERE campaign = campaigns.id) +
    (SELECT COALESCE(SUM(100 + octet_length(name)), 0) FROM counts WHERE campaign = campaigns.id) +
    (SELECT COALESCE(SUM(100 + octet_length(name) + octet_length(hunter)), 0) FROM people WHERE campaign = campaigns.id) +
    (SELECT COALESCE(SUM(100 + octet_length(target) + octet_length(field)), 0) FROM touches WHERE campaign = campaigns.id);
