-- A clustered table keeps whole rows in its inner pages, and records are so large that its tree grew twice as deep.
-- The key leads the kind, so that all that one entry leaves waiting is indexed on one page.
CREATE TABLE records_unclustered (
    campaign BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    key      TEXT NOT NULL,
    last_day BIGINT, -- of something that spoils
    data     TEXT NOT NULL,
    PRIMARY KEY (campaign, key, kind)
);
INSERT INTO records_unclustered SELECT * FROM records;
DROP TABLE records;
ALTER TABLE records_unclustered RENAME TO records;

CREATE INDEX records_by_last_day ON records (campaign, kind, last_day, key) WHERE last_day IS NOT NULL;
CREATE INDEX records_by_kind ON records (campaign, kind, key) WHERE last_day IS NULL;
